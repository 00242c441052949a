// The page as an agent reads it: a line for each block of text, row or item, with its controls and their refs.
import { clip, squeeze } from "../text";
import { childrenOf, is, isControl, isDisabled, isElement, isField, nameOf, refs, roleOf } from "./elements";
import { scrub, valueOf } from "./secrets";

export interface Line {
  depth: number;
  text: string;
  /** It heads the deeper lines that follow. */
  isGroup?: boolean;
  /** A whole row or item, which makes sense without its neighbours. */
  isWhole?: boolean;
}

/** Text that flows on, a finished line, or the end of a block. */
type Piece = string | Line | null;

const OPTIONS = 12;
const UNREAD = new Set(["script", "style", "noscript", "template", "head", "datalist"]);
const GROUPS = new Set(
  "navigation main form dialog alertdialog table grid treegrid tablist menu tree group radiogroup listbox search".split(
    " ",
  ),
);
const ITEMS: Record<string, string> = { row: "| ", listitem: "- ", alert: "alert: ", status: "status: " };
const CELLS = new Set(["cell", "gridcell", "columnheader", "rowheader"]);
const STATES = ["checked", "selected", "expanded", "pressed", "invalid", "current"];

export function outline(root: HTMLElement): Line[] {
  return toLines(read(root, false)).flatMap((line) => wrap(scrub(line.text)).map((text) => ({ ...line, text })));
}

export const write = (lines: Line[]): string[] => lines.map(({ depth, text }) => " ".repeat(Math.min(depth, 6)) + text);

/** Long text goes on over several lines, so that a budget or a search can take a part of it. */
const wrap = (text: string): string[] => (text.match(/.{1,600}(?: |$)|.{1,600}/gsu) ?? []).map((part) => part.trim());

function toLines(pieces: Piece[]): Line[] {
  const lines: Line[] = [];
  let flow = "";
  for (const piece of [...pieces, null]) {
    if (typeof piece === "string") {
      flow += piece;
      continue;
    }
    if (flow.trim()) lines.push({ depth: 0, text: squeeze(flow) });
    flow = "";
    if (piece) lines.push(piece);
  }
  return lines;
}

/** `isSaid` holds inside a label, whose text its control already gives. */
function read(node: Node, isSaid: boolean, wasPointer = false): Piece[] {
  if (node.nodeType === Node.TEXT_NODE) return isSaid ? [] : [node.nodeValue ?? ""];
  if (!isElement(node) || UNREAD.has(node.localName) || node.getAttribute("aria-hidden") === "true") return [];
  const { display, visibility, cursor } = getComputedStyle(node);
  if (display === "none" || visibility !== "visible") return [];
  const role = roleOf(node);
  const isPointer = cursor === "pointer";
  const labelled = is(node, "label") ? node.control : null;
  const isLabel = !!labelled?.getClientRects().length && !labelled.matches("[aria-label], [aria-labelledby]");
  const inner = (): Piece[] => childrenOf(node).flatMap((child) => read(child, isSaid || isLabel, isPointer));
  // A widget that is not native, such as a list box, holds its options as children.
  const isLeaf = isField(node) || is(node, "select") || !node.querySelector("[role=option], [role=treeitem], input");
  const isClickable = !isLabel && ((isPointer && !wasPointer) || node.onclick || node.matches("[tabindex='0']"));
  const handle = (): string => (isClickable ? ` [${refs.of(node)}] ` : "");

  let pieces: Piece[];
  if (isControl(role) && isLeaf) pieces = [` ${control(node, role)} `];
  else if (role === "img" || is(node, "canvas")) pieces = [picture(node), handle()];
  else if (is(node, "iframe") && !node.contentDocument) pieces = [` frame of another origin [${refs.of(node)}] `];
  else if (is(node, "br")) pieces = [null];
  else if (role === "heading") pieces = item(`${"#".repeat(Number(node.localName[1]) || 2)} `, [...inner(), handle()]);
  else if (Object.hasOwn(ITEMS, role)) pieces = item(ITEMS[role] ?? "", [...inner(), handle()]);
  else if (CELLS.has(role)) return [...flowing(inner()), handle(), " | "];
  else if (GROUPS.has(role) || isControl(role)) pieces = group(node, role, toLines(inner()));
  else pieces = [...inner(), handle()];
  return display.startsWith("inline") || display === "contents" ? pieces : [null, ...pieces, null];
}

const flowing = (pieces: Piece[]): Piece[] => pieces.map((piece) => piece ?? " ");

function item(mark: string, pieces: Piece[]): Piece[] {
  const [first, ...rest] = toLines(flowing(pieces));
  if (!first) return [];
  const text = mark + first.text.replace(/ \|$/, "");
  return [{ depth: 0, text, isWhole: !rest.length, isGroup: rest.length > 0 }, ...indent(rest)];
}

function group(element: HTMLElement, role: string, lines: Line[]): Piece[] {
  if (!lines.length) return [];
  const name = nameOf(element);
  // Such as a form around one button in a table's row.
  if (!name && lines.length === 1 && role === "form") return [` ${lines[0]?.text} `];
  const text = `${role}${name && ` ${JSON.stringify(name)}`} [${refs.of(element)}]:`;
  return [{ depth: 0, text, isGroup: true }, ...indent(lines.filter((line) => line.text !== name))];
}

const indent = (lines: Line[]): Line[] => lines.map((line) => ({ ...line, depth: line.depth + 1 }));

function picture(element: HTMLElement): string {
  const name = nameOf(element);
  if (is(element, "canvas")) return ` canvas [${refs.of(element)}] `;
  return name && ` img ${JSON.stringify(name)} `;
}

export function control(element: HTMLElement, role: string): string {
  const name = nameOf(element);
  const parts = [role, name && JSON.stringify(name), `[${refs.of(element)}]`];
  const value = (text: string): string => text && `= ${JSON.stringify(clip(scrub(text), 200))}`;
  if (is(element, "select")) {
    const labels = [...element.options].map((option) => clip(option.label, 40));
    const more = labels.length > OPTIONS ? `, ${labels.length - OPTIONS} more` : "";
    parts.push(value([...element.selectedOptions].map((option) => option.label).join(", ")));
    parts.push(`(${labels.slice(0, OPTIONS).join(", ")}${more})`);
  } else if (is(element, "input") && (element.type === "checkbox" || element.type === "radio")) {
    parts.push(element.checked ? "checked" : "");
  } else if (isField(element) && role !== "button") {
    parts.push(/^(text|textarea|search|number|range)$/.test(element.type) ? "" : element.type, value(valueOf(element)));
  } else if (element.isContentEditable || role === "combobox") {
    parts.push(value(squeeze(element.innerText)));
  } else if (is(element, "a") && !name) {
    parts.push(clip(element.getAttribute("href") ?? "", 60));
  }
  for (const state of STATES) {
    const given = element.getAttribute(`aria-${state}`);
    if (given && given !== "false") parts.push(given === "mixed" ? "mixed" : state);
  }
  parts.push(value(element.getAttribute("aria-valuenow") ?? ""), element.matches(":required") ? "required" : "");
  return [...parts, isDisabled(element) ? "disabled" : ""].filter(Boolean).join(" ");
}
