import type { WebGesture } from "../../../contract/types";
import { until } from "./activity";
import { is, isElement, label, parentOf } from "./elements";
import { focus } from "./focus";

export const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]";
const COVERED_MS = 2000;

let hovered: Element | undefined;

function middleOf(element: Element): { clientX: number; clientY: number } {
  const { left, right, top, bottom } = element.getClientRects()[0] ?? element.getBoundingClientRect();
  return {
    clientX: (Math.max(left, 0) + Math.min(right, innerWidth)) / 2,
    clientY: (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2,
  };
}

function hitAt(element: Element): Element | null {
  const { clientX, clientY } = middleOf(element);
  return (element.getRootNode() as Document | ShadowRoot).elementFromPoint(clientX, clientY);
}

function holds(outer: Element, inner: Element | undefined): boolean {
  return inner !== undefined && (outer === inner || holds(outer, parentOf(inner)));
}

/** Scrolls an element into sight, and waits until a person could click it. */
export async function reach(element: HTMLElement, signal: AbortSignal): Promise<void> {
  const cover = (): Element | undefined => {
    const hit = hitAt(element);
    // A styled checkbox lies under its own label. A panel that is out of sight has nothing to hit.
    const isOwn = !hit || holds(element, hit) || holds(hit, element) || hit.closest("label")?.control === element;
    return isOwn ? undefined : hit;
  };
  reveal(element);
  if (cover()) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  await until(() => !cover(), COVERED_MS, signal);
  const over = cover();
  if (isElement(over)) throw new Error(`${label(element)} is covered by ${label(over)}.`);
}

export const reveal = (element: Element): void =>
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });

export function point(element: HTMLElement, gesture?: WebGesture): void {
  const hit = hitAt(element);
  const receiver = hit && holds(element, hit) ? hit : element;
  const base = { ...middleOf(element), button: gesture === "right" ? 2 : 0, view: window, composed: true };
  const send = (type: string, extra: PointerEventInit = {}, to: Element = receiver): boolean => {
    const Kind = type.startsWith("mouse") ? MouseEvent : PointerEvent;
    const init = { ...base, bubbles: true, cancelable: true, pointerId: 1, pointerType: "mouse", isPrimary: true };
    return to.dispatchEvent(new Kind(type, { ...init, ...extra }));
  };
  const cross = (side: string, from: Element | undefined, other: Element | undefined): void => {
    for (const device of ["pointer", "mouse"]) {
      if (from) send(device + (side === "enter" ? "over" : "out"), { relatedTarget: other }, from);
      for (let each = from; each && !holds(each, other); each = parentOf(each)) {
        send(device + side, { bubbles: false }, each);
      }
    }
  };
  cross("leave", hovered, receiver);
  cross("enter", receiver, hovered);
  hovered = receiver;
  send("pointermove");
  send("mousemove");
  for (const detail of { hover: [], double: [1, 2], right: [1], plain: [1] }[gesture ?? "plain"]) {
    const held = { detail, buttons: gesture === "right" ? 2 : 1 };
    send("pointerdown", held);
    if (send("mousedown", held)) focus(element.closest<HTMLElement>(FOCUSABLE) ?? undefined);
    send("pointerup", { detail });
    send("mouseup", { detail });
    send(gesture === "right" ? "contextmenu" : "click", { detail });
  }
  if (gesture === "double") send("dblclick", { detail: 2 });
}

/** The browser's own word on a form that it would not send, which no element shows. */
export function formFault(element: HTMLElement): string | undefined {
  const form = is(element, "button") || is(element, "input") ? element.form : null;
  const field = form?.noValidate ? null : form?.querySelector<HTMLInputElement>(":is(input, select, textarea):invalid");
  return field ? `The form was not sent. ${label(field)}: ${field.validationMessage}` : undefined;
}
