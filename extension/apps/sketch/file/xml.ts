// A file's markup is only ever parsed into an inert document, where nothing runs or loads. No node leaves it.
import { randomId } from "../../../link/text";

export const SVG = "http://www.w3.org/2000/svg";

const DECLARATION = /<\?xml\s[^>]*>/;
/** Any entity but a plain abbreviation, which could make the parser itself fetch something. */
const OUTSIDE_ENTITY = /<!ENTITY(?!\s+[^\s%]+\s+["'])/;

export function decodeXml(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.exec(start)?.[1];
  const wide = start.startsWith("\xff\xfe") ? "utf-16le" : start.startsWith("\xfe\xff") ? "utf-16be" : undefined;
  const encoding = wide ?? declared ?? "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`it is not ${encoding.toUpperCase()} text`);
  }
  // What Sketch writes is UTF-8, which needs no declaration.
  const declaration = DECLARATION.exec(text);
  const isProlog = declaration && !/<[^!?]/.test(text.slice(0, declaration.index));
  return (isProlog ? text.replace(DECLARATION, "") : text).trim();
}

export function parseSvg(text: string): Element {
  if (OUTSIDE_ENTITY.test(text)) throw new Error("it declares an external or parameter entity");
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  const fault = parsed.querySelector("parsererror");
  if (fault) {
    const cause = (fault.querySelector("div") ?? fault).textContent.trim().split("\n")[0];
    throw new Error(text.startsWith("<") ? `it is not well-formed XML (${cause})` : "it is not an SVG image");
  }
  const root = parsed.documentElement;
  if (root.tagName === "svg" && !root.namespaceURI && !root.hasAttribute("xmlns")) {
    return parseSvg(new XMLSerializer().serializeToString(root).replace("<svg", `<svg xmlns="${SVG}"`));
  }
  if (!isSvg(root, "svg")) throw new Error("it is not an SVG image");
  return root;
}

export function isSvg(node: Node, ...names: string[]): boolean {
  return node instanceof Element && node.namespaceURI === SVG && names.includes(node.localName);
}

/** Cuts a document's text at marked places. Serialized alone, each piece would repeat its namespaces. */
export class Cutter {
  readonly #root: Element;
  readonly #mark = randomId();

  constructor(root: Element) {
    this.#root = root;
  }

  mark(): Comment {
    return this.#root.ownerDocument.createComment(this.#mark);
  }

  pieces(): string[] {
    return new XMLSerializer().serializeToString(this.#root.ownerDocument).split(`<!--${this.#mark}-->`);
  }
}

const PIXELS: Record<string, number> = { "": 1, px: 1, pt: 96 / 72, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };

/** NaN for a list, and for a length that depends on something else, such as `50%`. */
export function lengthOf(text: string | null | undefined, absent = 0): number {
  if (text === null || text === undefined) return absent;
  const [, amount, unit = ""] = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i.exec(text.trim()) ?? [];
  return Number(amount) * (PIXELS[unit] ?? NaN);
}

export function numbersOf(text: string | null): number[] {
  return (text?.match(/[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi) ?? []).map(Number);
}
