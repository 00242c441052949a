// A script's key events have no default action, so the common ones are carried out here.
import { is, isDisabled, isField, isShown, queryAll, roleOf } from "./elements";
import { setValue } from "./fields";
import { focus } from "./focus";
import { FOCUSABLE } from "./pointer";

const CODES: Record<string, number> = {
  ...{ Backspace: 8, Tab: 9, Enter: 13, Escape: 27, " ": 32, PageUp: 33, PageDown: 34, End: 35, Home: 36 },
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Delete: 46 },
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
};
const ALIASES: Record<string, string> = { space: " ", esc: "Escape", return: "Enter" };
const MODIFIERS: Record<string, string> = {
  control: "ctrlKey",
  ctrl: "ctrlKey",
  shift: "shiftKey",
  alt: "altKey",
  meta: "metaKey",
  cmd: "metaKey",
};

export function readKey(chord: string): KeyboardEventInit {
  const held = chord.split(/\+(?!$)/).map((part, index, all) => (index < all.length - 1 ? part.toLowerCase() : part));
  const last = held.pop() ?? "";
  const named =
    ALIASES[last.toLowerCase()] ?? Object.keys(CODES).find((key) => key.toLowerCase() === last.toLowerCase());
  const key = named ?? last;
  if ((!named && [...key].length !== 1) || held.some((name) => !MODIFIERS[name])) {
    throw new Error(`${chord} is not a key. Use a character or a name such as Enter, after Control+ or Shift+.`);
  }
  const upper = key.toUpperCase();
  const code = key === " " ? "Space" : (named ?? (/\d/.test(key) ? `Digit${key}` : `Key${upper}`));
  const keyCode = CODES[key] ?? upper.charCodeAt(0);
  return { key, code, keyCode, which: keyCode, ...Object.fromEntries(held.map((name) => [MODIFIERS[name], true])) };
}

export function press(element: HTMLElement, stroke: KeyboardEventInit): void {
  const { key = "" } = stroke;
  const send = (type: string, extra = {}): boolean =>
    element.dispatchEvent(
      new KeyboardEvent(type, { ...stroke, ...extra, bubbles: true, cancelable: true, composed: true }),
    );
  const isCommand = stroke.ctrlKey || stroke.metaKey || stroke.altKey;
  const charCode = key === "Enter" ? 13 : [...key].length === 1 ? key.codePointAt(0) : undefined;
  if (send("keydown") && !isCommand && (!charCode || send("keypress", { charCode })))
    act(element, key, !!stroke.shiftKey);
  send("keyup");
}

function act(element: HTMLElement, key: string, isShifted: boolean): void {
  const role = roleOf(element);
  const isText = isField(element) && !["button", "checkbox", "radio", "slider"].includes(role) && !element.readOnly;
  const typed = key === "Enter" && !is(element, "input") ? "\n" : [...key].length === 1 ? key : undefined;
  if (key === "Tab") {
    const stops = queryAll(FOCUSABLE).filter((stop) => stop.tabIndex >= 0 && isShown(stop) && !isDisabled(stop));
    focus(stops.at((Math.max(stops.indexOf(element), isShifted ? 0 : -1) + (isShifted ? -1 : 1)) % stops.length));
  } else if (key === "Escape") {
    const dialog = queryAll("dialog:modal").at(-1);
    if (is(dialog, "dialog") && dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  } else if (isText && (typed || key === "Backspace")) {
    setValue(element, typed ? element.value + typed : [...element.value].slice(0, -1).join(""), typed ?? null);
  } else if (element.isContentEditable && (typed || key === "Backspace")) {
    element.ownerDocument.execCommand(typed ? "insertText" : "delete", false, typed);
  } else if (key === "Enter" && is(element, "input") && role !== "button") {
    const submitter = [...(element.form?.elements ?? [])].find((each) => Reflect.get(each, "type") === "submit");
    if (submitter) (submitter as HTMLElement).click();
    else element.form?.requestSubmit();
  } else if (element.matches(key === "Enter" ? "a[href], button, input, summary" : "button, input, summary")) {
    if (key === "Enter" || key === " ") element.click();
  }
}
