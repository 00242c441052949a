// The commands behind buttons and keys. A button's `aria-keyshortcuts` is the one record of its keys.
import { withoutId } from "../file/write";
import { changing, deleting, ordering, ORDERS } from "../model/edits";
import { moved } from "../model/geometry";
import type { Draft } from "../model/shapes";
import { unitOf } from "../model/sheet";
import { byId } from "../../dom";
import type { Editor, Mode } from "./editor";
import type { Filing } from "./filing";
import { placeAt } from "./gestures";
import { handlesOf } from "./handles";
import type { Typing } from "./typing";
import type { Viewport } from "./viewport";

const ZOOM_STEP = 1.25;
const COPY_OFFSET = 16;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function watchCommands(
  editor: Editor,
  viewport: Viewport,
  typing: Typing,
  filing: Filing,
  cancelGesture: () => void,
): void {
  const { drawing } = editor;
  const stage = byId("stage");
  const commands: Record<string, () => unknown> = {
    undo: () => drawing.undo(),
    redo: () => drawing.redo(),
    delete: () => editor.apply(deleting(editor.selection)),
    duplicate: () => editor.add(editor.selected.map((shape) => copyOf(shape, COPY_OFFSET * unitOf(drawing.page)))),
    zoomIn: () => viewport.zoomBy(ZOOM_STEP),
    zoomOut: () => viewport.zoomBy(1 / ZOOM_STEP),
    fit: () => viewport.fit(),
    ...filing.commands,
    ...Object.fromEntries(ORDERS.map((order) => [order, () => editor.apply(ordering(editor.selection, order))])),
  };
  const keys: Record<string, () => void> = {
    escape: () => editor.setMode("select"),
    "control+a": () => editor.select(drawing.shapes),
    ".": () => selectNeighbour(1),
    ",": () => selectNeighbour(-1),
  };

  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-command], [data-mode]")) {
    const { command, mode } = button.dataset;
    const shortcuts = button.getAttribute("aria-keyshortcuts")?.split(" ") ?? [];
    button.title =
      (button.getAttribute("aria-label") ?? button.textContent) +
      (shortcuts[0] ? ` (${shortcuts[0].replace("Control", "Ctrl")})` : "");
    for (const shortcut of shortcuts) keys[shortcut.toLowerCase()] = () => button.click();
    button.addEventListener("click", () => {
      typing.finish();
      if (command) commands[command]?.();
      else editor.setMode(mode as Mode);
      if (mode || button.disabled) stage.focus({ preventScroll: true });
    });
  }

  function selectNeighbour(step: number): void {
    const { shapes } = drawing;
    const index = shapes.findIndex((shape) => editor.selection.has(shape.id));
    const next = shapes.at(index < 0 ? Math.min(step, 0) : (index + step) % shapes.length);
    editor.select(next ? [next] : []);
  }

  function enter(): void {
    const [only, another] = editor.selected;
    if (only?.shape === "text" && !another) typing.start(only);
    else placeAt(viewport.centre, editor, typing);
  }

  function nudge([x, y]: [number, number], { shiftKey, altKey }: KeyboardEvent): void {
    const [dx, dy] = shiftKey ? [x * 10, y * 10] : [x, y];
    const handle = handlesOf(editor.selected).at(-1);
    if (!handle) viewport.panBy(x * 40, y * 40);
    else if (altKey) editor.apply(handle.drag(dx, dy, false));
    else editor.apply(changing(editor.selection, (shape) => moved(shape, dx, dy)));
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { key, target } = event;
    const arrow = ARROWS[key];
    if (arrow) return target instanceof HTMLInputElement ? undefined : () => nudge(arrow, event);
    if (key === "Enter") return target === stage || target === document.body ? enter : undefined;
    // Brackets take AltGr or Option on many layouts; only Alt with a letter is left to the browser.
    const isLetter = /^[a-z]$/i.test(key);
    if (event.altKey && isLetter) return undefined;
    const control = (event.ctrlKey && !event.altKey) || event.metaKey ? "control+" : "";
    return keys[control + (event.shiftKey && isLetter ? "shift+" : "") + key.toLowerCase()];
  }

  document.addEventListener("keydown", (event) => {
    if (!drawing.key || byId<HTMLDialogElement>("picker").open || event.target instanceof HTMLTextAreaElement) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    cancelGesture();
    action();
  });
}

function copyOf({ origin, ...shape }: Draft, offset: number): Draft {
  return { ...moved(shape, offset, offset), origin: origin && { ...origin, xml: withoutId(origin.xml) } };
}
