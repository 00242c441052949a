import { changing, deleting } from "../model/edits";
import { fontSizeOn } from "../model/geometry";
import { INK, MAX_TEXT_LENGTH, printable, round, type Label, type Point } from "../model/shapes";
import { FONT_FAMILY, labelBounds, LINE_HEIGHT } from "../model/text";
import { byId, setPixels } from "../../dom";
import type { Editor } from "./editor";
import type { Viewport } from "./viewport";

/** Edits text in place, in a text area that stands in for the shape. */
export class Typing {
  readonly #field = byId<HTMLTextAreaElement>("typing");
  readonly #editor: Editor;
  readonly #viewport: Viewport;
  #label: (Label & { id?: string }) | undefined;

  constructor(editor: Editor, viewport: Viewport) {
    this.#editor = editor;
    this.#viewport = viewport;
    const field = this.#field;
    field.maxLength = MAX_TEXT_LENGTH;
    field.style.fontFamily = FONT_FAMILY;
    field.style.lineHeight = String(LINE_HEIGHT);
    field.addEventListener("input", () => this.render());
    field.addEventListener("blur", () => this.finish());
    field.addEventListener("keydown", (event) => {
      if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && !event.shiftKey))) return;
      event.preventDefault();
      this.finish();
      byId("stage").focus();
    });
    window.addEventListener("pagehide", () => this.finish());
  }

  get isActive(): boolean {
    return this.#label !== undefined;
  }

  startAt([x, y]: Point): void {
    const fontSize = fontSizeOn(this.#editor.drawing.page);
    const top = round(y - (fontSize * LINE_HEIGHT) / 2);
    this.start({ shape: "text", ...this.#editor.style, x: round(x), y: top, text: "", fontSize });
  }

  start(label: Label & { id?: string }): void {
    this.#label = label;
    this.#field.value = label.text;
    this.#field.style.color = label.fill === "none" ? INK : label.fill;
    this.#editor.show(label.id ? { edit: deleting(new Set([label.id])) } : {});
    this.#field.focus({ preventScroll: true });
    this.#field.select();
  }

  finish(): void {
    const label = this.#label;
    if (!label) return;
    this.#label = undefined;
    const editor = this.#editor;
    const text = printable(this.#field.value).trimEnd();
    const ids = new Set(label.id ? [label.id] : []);
    if (text === label.text) editor.show({});
    else if (!text) editor.apply(deleting(ids));
    else if (editor.drawing.shapes.some((shape) => ids.has(shape.id))) {
      editor.apply(changing(ids, (shape) => ({ ...shape, text })));
    }
    // New text, or text that an agent deleted while the person was typing in it.
    else editor.add([{ ...label, origin: undefined, text }]);
  }

  render(): void {
    this.#field.hidden = !this.#label;
    if (!this.#label) return;
    const { x, y, width, height } = this.#viewport.boxToStage(labelBounds({ ...this.#label, text: this.#field.value }));
    const fontSize = this.#label.fontSize * this.#viewport.scale;
    setPixels(this.#field, { left: x, top: y, width: width + fontSize, height, "font-size": fontSize });
  }
}
