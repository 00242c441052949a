// Real focus would take the keyboard from a person who is typing elsewhere in the editor. So unless the page has it
// already, the agent's focus is only told to the page's listeners.
import { isElement } from "./elements";

let pretended: HTMLElement | undefined;

export function focused(): HTMLElement {
  if (pretended?.isConnected && !document.hasFocus()) return pretended;
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return isElement(active) ? active : document.documentElement;
}

export function focus(element: HTMLElement | undefined): void {
  const before = pretended;
  const tell = (target: HTMLElement | undefined, type: string, bubbles: boolean): unknown =>
    target?.dispatchEvent(new FocusEvent(type, { bubbles, composed: true }));
  const isReal = document.hasFocus() || element?.isContentEditable;
  if (before === element && !isReal) return;
  pretended = isReal ? undefined : element;
  tell(before, "blur", false);
  tell(before, "focusout", true);
  if (isReal) return element ? element.focus({ preventScroll: true }) : focused().blur();
  tell(element, "focus", false);
  tell(element, "focusin", true);
}
