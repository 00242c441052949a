// The page's state and markup, and the element that the person picks.
import type { WebPicked, WebPointed, WebState } from "../../../contract/types";
import { clip, squeeze } from "../text";
import { boxOf, childrenOf, isElement, isShown, label, queryAll, refs } from "./elements";
import { control, outline, write } from "./outline";
import { isSecret, scrub } from "./secrets";
import { BRIEF_CHARS, fit } from "./snapshot";
import { remark } from "./activity";

const DOM_CHARS = 50_000;
const UNWRITTEN = new Set(["script", "style", "noscript", "template", "link", "meta"]);
const POINTER_EVENTS = ["pointerover", "pointerdown", "mousedown", "pointerup", "mouseup", "click", "keydown"];

let picked: WebPicked | undefined;
let picking: AbortController | undefined;

const outlineOf = (element: HTMLElement): string => fit(write(outline(element)), BRIEF_CHARS);

export function state(url: string): WebState {
  const shown = (selector: string, limit: number): HTMLElement[] => queryAll(selector).filter(isShown).slice(0, limit);
  const link = (element: HTMLElement): string =>
    `${control(element, "link")} ${clip(element.getAttribute("href") ?? "", 200)}`;
  const [forms, links] = [shown("form", 10).map(outlineOf), shown("a[href]", 40).map(link)];
  return { url, title: document.title, scrollY: Math.round(scrollY), forms, links, picked };
}

export const dom = (): string => clip(markup(document.documentElement), DOM_CHARS);

/** The rendered tree, without scripts and styles. */
function markup(node: Node): string {
  const escape = (text: string): string => scrub(text).replace(/[<&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  if (node.nodeType === Node.TEXT_NODE)
    return escape(node.nodeValue?.trim() ? node.nodeValue.replace(/\s+/g, " ") : "");
  if (!isElement(node) || UNWRITTEN.has(node.localName)) return "";
  const attributes = [...node.attributes]
    .filter(({ name }) => name !== "style" && !(name === "value" && isSecret(node)))
    .map(({ name, value }) => ` ${name}="${clip(escape(squeeze(value)), 120)}"`);
  const inner = node.localName === "svg" ? "" : childrenOf(node).map(markup).join("");
  const isVoid = node.matches("input, img, br, hr");
  return `<${node.localName}${attributes.join("")}>${isVoid ? "" : `${inner}</${node.localName}>`}`;
}

function selectorOf(element: Element): string {
  if (element.id) return `#${CSS.escape(element.id)}`;
  const parent = element.parentElement;
  if (!parent || element.localName === "body") return element.localName;
  const alike = [...parent.children].filter((child) => child.localName === element.localName);
  const place = alike.length > 1 ? `:nth-of-type(${alike.indexOf(element) + 1})` : "";
  return `${selectorOf(parent)} > ${element.localName}${place}`;
}

/** While the person picks, the page gets none of their clicks. */
export function setPicking(isOn: boolean, tell: (message: WebPointed) => void): void {
  picking?.abort();
  if (!isOn) return;
  const { signal } = (picking = new AbortController());
  const hear = (event: Event): void => {
    const [element] = event.composedPath() as Node[];
    if (!event.isTrusted || !isElement(element)) return;
    if (event instanceof KeyboardEvent) {
      if (event.key === "Escape") tell({ type: "craft-web:pointed", label: "", chosen: true });
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    const chosen = event.type === "click";
    if (chosen) {
      const html = clip(markup(element), 1000);
      picked = { ref: refs.of(element), selector: selectorOf(element), outline: outlineOf(element), html };
      remark(`The user picked ${label(element)}; web_get_state has more.`);
    }
    tell({ type: "craft-web:pointed", box: boxOf(element), label: scrub(label(element)), chosen });
  };
  for (const type of POINTER_EVENTS) addEventListener(type, hear, { capture: true, signal });
}
