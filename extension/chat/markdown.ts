// Markdown as DOM nodes, built from the parser's tokens. No text is ever parsed as HTML, and nothing is loaded.
import markdownIt, { type Token } from "markdown-it";
import { element } from "../panel/dom";

/** Longer text is shown plain, so that one block cannot freeze the page. */
const MAX_LENGTH = 100_000;
const parser = markdownIt({ html: false, linkify: true, breaks: true, maxNesting: 20 });

export function markdown(text: string): Node {
  if (text.length > MAX_LENGTH) return element("p", { class: "chat-plain" }, text);
  return build(parser.parse(text, {}));
}

function build(tokens: Token[]): DocumentFragment {
  const root = document.createDocumentFragment();
  const open: ParentNode[] = [];
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const parent = open.at(-1) ?? root;
    if (token.nesting === -1) open.pop();
    else if (token.nesting === 1) open.push(parent.appendChild(container(token)));
    else parent.append(leaf(token));
  }
  return root;
}

function container(token: Token): HTMLElement {
  if (token.tag === "a") return link(token.attrGet("href"));
  // The tag is the parser's own, never the text's.
  const made = document.createElement(token.tag);
  if (made instanceof HTMLOListElement) made.start = Number(token.attrGet("start") ?? 1);
  if (made instanceof HTMLTableCellElement) made.style.textAlign = String(token.attrGet("style")).split(":")[1] ?? "";
  return made;
}

function leaf(token: Token): Node | string {
  switch (token.type) {
    case "inline":
      return build(token.children ?? []);
    case "code_inline":
      return element("code", {}, token.content);
    case "fence":
    case "code_block":
      return element("pre", { tabindex: "0" }, token.content);
    case "softbreak":
    case "hardbreak":
      return element("br");
    case "hr":
      return element("hr");
    case "image":
      return link(token.attrGet("src"), `Image: ${token.content || "untitled"}`);
    default:
      return token.content;
  }
}

/** Only a web address becomes a link: an editor would run a `command:` one. */
function link(address: unknown, ...children: string[]): HTMLElement {
  const href = String(address);
  if (!/^https?:\/\//i.test(href)) return element("span", {}, ...children);
  return element("a", { href, title: href, target: "_blank", rel: "noopener noreferrer" }, ...children);
}
