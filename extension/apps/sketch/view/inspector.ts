import { INK, DEFAULT_STYLES } from "../model/shapes";
import { byId } from "../../dom";
import type { Editor } from "./editor";

const PALETTE = {
  None: "none",
  White: "white",
  Black: INK,
  Red: "#ef4444",
  Gold: "gold",
  Green: "#22b573",
  Blue: DEFAULT_STYLES.figure.fill,
  Purple: "#a855f7",
};

/** Builds the style controls, and returns the function that brings them up to date. */
export function mountInspector(editor: Editor): () => void {
  const palettes = [mountPalette(editor, "fill"), mountPalette(editor, "stroke")];
  const width = byId<HTMLInputElement>("width");
  onAdjust(width, (isFinal) => editor.restyle({ strokeWidth: width.valueAsNumber }, isFinal));
  return () => {
    const { style } = editor;
    for (const update of palettes) update();
    width.valueAsNumber = style.strokeWidth;
    byId("width-value").textContent = String(style.strokeWidth);
  };
}

function mountPalette(editor: Editor, paint: "fill" | "stroke"): () => void {
  const picker = byId(paint).querySelector("input")!;
  const custom = picker.parentElement!;
  onAdjust(picker, (isFinal) => editor.restyle({ [paint]: picker.value }, isFinal));
  const swatches = Object.entries(PALETTE).map(([name, colour]) => {
    const button = Object.assign(document.createElement("button"), { className: "swatch", title: name, value: colour });
    button.setAttribute("aria-label", `${name} ${paint}`);
    button.style.setProperty("--colour", colour);
    button.addEventListener("click", () => editor.restyle({ [paint]: colour }, true));
    return button;
  });
  custom.before(...swatches);
  return () => {
    const colour = editor.style[paint];
    for (const swatch of swatches) swatch.setAttribute("aria-pressed", String(swatch.value === colour));
    const isCustom = swatches.every((swatch) => swatch.value !== colour);
    custom.classList.toggle("chosen", isCustom);
    custom.style.setProperty("--colour", isCustom ? colour : null);
    if (/^#[\da-f]{6}$/i.test(colour)) picker.value = colour;
  };
}

function onAdjust(input: HTMLInputElement, adjust: (isFinal: boolean) => void): void {
  let isPending = false;
  input.addEventListener("input", () => {
    isPending = true;
    adjust(false);
  });
  // A control that ends on the value it began with sends no change event.
  for (const type of ["change", "pointerup", "blur"]) {
    input.addEventListener(type, () => {
      if (isPending) adjust(true);
      isPending = false;
    });
  }
}
