// What the page script knows of one element. Tags are compared by name, since a frame has classes of its own.
import { computeAccessibleName, getRole } from "dom-accessibility-api";
import type { WebBox } from "../../../contract/types";
import { clip, squeeze } from "../text";

const NAME_CHARS = 100;
const FIELD_ROLES = "textbox searchbox combobox listbox spinbutton slider checkbox radio switch";
const CONTROL_ROLES = new Set(
  `${FIELD_ROLES} button link tab option menuitem menuitemcheckbox menuitemradio treeitem`.split(" "),
);

export const is = <Tag extends keyof HTMLElementTagNameMap>(
  node: Node | null | undefined,
  tag: Tag,
): node is HTMLElementTagNameMap[Tag] => isElement(node) && node.localName === tag;

export const isElement = (node: Node | null | undefined): node is HTMLElement => node?.nodeType === Node.ELEMENT_NODE;

export const isField = (node: Node): node is HTMLInputElement | HTMLTextAreaElement =>
  is(node, "input") || is(node, "textarea");

export const isControl = (role: string): boolean => CONTROL_ROLES.has(role);

export const isDisabled = (element: Element): boolean =>
  element.matches(":disabled") || element.closest('[aria-disabled="true"], [inert]') !== null;

export function roleOf(element: HTMLElement): string {
  if (element.isContentEditable && !element.parentElement?.isContentEditable) return "textbox";
  if (is(element, "input") && !element.hasAttribute("role")) return getRole(element) ?? "textbox";
  if (element.localName === "summary") return "button";
  return getRole(element) ?? "";
}

export function nameOf(element: HTMLElement): string {
  const name = computeAccessibleName(element, { computedStyleSupportsPseudoElements: true });
  return clip(squeeze(name || (element.getAttribute("placeholder") ?? "")), NAME_CHARS);
}

/** The children as they are rendered: through open shadow roots, slots and frames of the same origin. */
export function childrenOf(element: HTMLElement): Node[] {
  if (is(element, "iframe")) return element.contentDocument?.body ? [element.contentDocument.body] : [];
  if (is(element, "slot") && element.assignedNodes().length) return element.assignedNodes();
  const children = [...(element.shadowRoot ?? element).childNodes];
  return is(element, "details") && !element.open ? children.filter((child) => is(child, "summary")) : children;
}

export function parentOf(element: Element): HTMLElement | undefined {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return (parent as HTMLElement | undefined) ?? undefined;
}

/** The document, and each open shadow root and frame of the same origin in it. */
export function roots(root: Document | ShadowRoot = document): (Document | ShadowRoot)[] {
  const inner = [...root.querySelectorAll("*")].flatMap(
    (element) => element.shadowRoot ?? (is(element, "iframe") ? (element.contentDocument ?? []) : []),
  );
  return [root, ...inner.flatMap(roots)];
}

export const queryAll = (selector: string): HTMLElement[] =>
  roots().flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)]);

export function isShown(element: HTMLElement): boolean {
  const { display, visibility } = getComputedStyle(element);
  if (display === "contents" || is(element, "option")) return isShown(parentOf(element) ?? document.documentElement);
  const folded = element.parentElement?.closest("details:not([open])");
  const isFolded = folded && element.closest("summary")?.parentElement !== folded;
  return !isFolded && visibility === "visible" && element.getClientRects().length > 0;
}

/** In the top document's viewport. */
export function boxOf(element: Element): WebBox {
  const { x, y, width, height } = element.getBoundingClientRect();
  const frame = element.ownerDocument === document ? null : element.ownerDocument.defaultView?.frameElement;
  const offset = frame ? boxOf(frame) : { x: 0, y: 0 };
  return { x: x + offset.x, y: y + offset.y, width, height };
}

export class Refs {
  next = 1;
  readonly #byElement = new WeakMap<Element, string>();
  readonly #byRef = new Map<string, WeakRef<HTMLElement>>();
  readonly #collected = new FinalizationRegistry<string>((ref) => this.#byRef.delete(ref));

  of(element: HTMLElement): string {
    const known = this.#byElement.get(element);
    if (known) return known;
    const ref = `e${this.next++}`;
    this.#byElement.set(element, ref);
    this.#byRef.set(ref, new WeakRef(element));
    this.#collected.register(element, ref);
    return ref;
  }

  find(ref: string): HTMLElement | undefined {
    const element = this.#byRef.get(ref)?.deref();
    return element?.isConnected ? element : undefined;
  }
}

export const refs = new Refs();

/** Such as `button "Save" [e12]`. */
export function label(element: HTMLElement): string {
  const name = nameOf(element) || (isField(element) ? "" : clip(squeeze(element.innerText ?? ""), 40));
  return `${roleOf(element) || element.localName}${name && ` ${JSON.stringify(name)}`} [${refs.of(element)}]`;
}
