// Sets a field as a person's input would, so that a framework that controls it takes the new value.
import { clip, squeeze } from "../text";
import { is, isField, label, roleOf } from "./elements";
import { focus } from "./focus";
import { point } from "./pointer";

const TOGGLES = new Set(["checkbox", "radio", "switch", "menuitemcheckbox"]);

/** Checks that the element can take the text, and gives the step that sets it. */
export function planInput(given: HTMLElement, text: string): () => void {
  const element = fieldIn(given);
  if (TOGGLES.has(roleOf(element))) return planToggle(element, text);
  if (is(element, "select")) return planChoice(element, text);
  if (element.isContentEditable) {
    return () => {
      focus(element);
      element.ownerDocument.getSelection()?.selectAllChildren(element);
      element.ownerDocument.execCommand(text ? "insertText" : "delete", false, text);
    };
  }
  if (!isField(element) || roleOf(element) === "button")
    throw new Error(`${label(element)} is no field. Use web_click.`);
  if (element.type === "file") throw new Error("A viewed page is lent no files.");
  if (element.readOnly) throw new Error(`${label(element)} is read-only.`);
  const trial = element.cloneNode() as typeof element;
  trial.value = text;
  if (text.trim() && !trial.value) throw new Error(`${label(element)} takes a ${element.type}, and that is not one.`);
  return () => {
    focus(element);
    // Some pages filter on keyup alone.
    const key = { key: "Unidentified", bubbles: true, composed: true };
    element.dispatchEvent(new KeyboardEvent("keydown", key));
    setValue(element, element.maxLength < 0 ? text : text.slice(0, element.maxLength), text);
    element.dispatchEvent(new KeyboardEvent("keyup", key));
    element.dispatchEvent(new Event("change", { bubbles: true }));
  };
}

/** A label, or a custom element around one field, stands for that field. */
export function fieldIn(element: HTMLElement): HTMLElement {
  if (is(element, "label")) return element.control ?? element;
  const inner = element.shadowRoot?.querySelectorAll<HTMLElement>("input, textarea, select");
  return (inner?.length === 1 && inner[0]) || element;
}

export function setValue(field: HTMLInputElement | HTMLTextAreaElement, value: string, data: string | null): void {
  const init = { bubbles: true, composed: true, data, inputType: data ? "insertText" : "deleteContentBackward" };
  if (!field.dispatchEvent(new InputEvent("beforeinput", { ...init, cancelable: true }))) return;
  // React hides the setter with its own, and ignores an event for a value that it has seen being set.
  Reflect.set(Object.getPrototypeOf(field), "value", value, field);
  field.dispatchEvent(new InputEvent("input", init));
}

function planToggle(element: HTMLElement, text: string): () => void {
  const wanted = /^(true|on|yes|checked|1)$/i.test(text);
  if (!wanted && !/^(false|off|no|unchecked|0)$/i.test(text)) throw new Error(`${label(element)} takes true or false.`);
  if (!wanted && roleOf(element) === "radio") throw new Error(`${label(element)} is cleared by choosing another.`);
  const isOn = is(element, "input") ? element.checked : element.getAttribute("aria-checked") === "true";
  return () => void (isOn === wanted || point(element));
}

function planChoice(select: HTMLSelectElement, text: string): () => void {
  const options = [...select.options].filter((option) => !option.matches(":disabled"));
  const find = (wanted: string): HTMLOptionElement | undefined =>
    options.find((option) => squeeze(option.label) === wanted) ??
    options.find((option) => option.value === wanted) ??
    options.find((option) => squeeze(option.label).toLowerCase() === wanted.toLowerCase());
  const chosen = (select.multiple && !find(text) ? text.split(",") : [text]).map((wanted) => find(wanted.trim()));
  if (chosen.includes(undefined)) {
    const labels = clip(options.map((option) => option.label).join(", "), 1500);
    throw new Error(`${label(select)} has no option ${JSON.stringify(text)}. It has: ${labels}`);
  }
  return () => {
    focus(select);
    select.selectedIndex = -1;
    for (const option of chosen) if (option) option.selected = true;
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  };
}
