import { element } from "../panel/dom";

/** An element of index.html. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Shows `text` in `target`, or hides `target` when there is none. */
export function showText(target: HTMLElement, text: string | undefined): void {
  target.hidden = !text;
  target.textContent = text ?? "";
}

/** Colours the dots inside an element that has it as `data-tone`. */
export function dot(): HTMLElement {
  return element("span", { class: "dot" });
}
