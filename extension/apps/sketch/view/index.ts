import type { Files, OpenedFile } from "../../../embed";
import type { Drawing } from "../model/drawing";
import { MAX_SHAPES } from "../model/shapes";
import { Canvas } from "./canvas";
import { watchCommands } from "./commands";
import { byId } from "../../dom";
import { Editor } from "./editor";
import { Filing } from "./filing";
import { mountInspector } from "./inspector";
import { watchPointers } from "./pointer";
import { Typing } from "./typing";
import { Viewport } from "./viewport";

export interface View {
  /** Ends what the person is doing, before another drawing takes this one's place. */
  settle(): void;
  showWorkspace(name: string): void;
  /** Opens a file for the person, who is told if it fails. */
  open(file: OpenedFile): void;
}

export function mountView(drawing: Drawing, files: Files): View {
  let { lineage } = drawing.artwork;
  // First to hear, so that a new drawing is never shown through the old one's page or under its gesture.
  drawing.onChange(() => {
    if (lineage === drawing.artwork.lineage) return;
    ({ lineage } = drawing.artwork);
    cancelGesture();
    viewport.fit(drawing.page);
  });
  const editor = new Editor(drawing);
  const viewport = new Viewport(byId("stage"), () => editor.changed());
  const canvas = new Canvas();
  const typing = new Typing(editor, viewport);
  const updateInspector = mountInspector(editor);
  const cancelGesture = watchPointers(editor, viewport, canvas, typing);
  const filing = new Filing(editor, files);
  watchCommands(editor, viewport, typing, filing, cancelGesture);
  const buttons = [...document.querySelectorAll<HTMLButtonElement>("[data-command], [data-mode]")];

  function updateControls(): void {
    const { selected, mode } = editor;
    const enabled: Record<string, boolean> = { undo: drawing.canUndo, redo: drawing.canRedo, ...filing.enabled };
    for (const button of buttons) {
      const { command = "", mode: own } = button.dataset;
      if (own) button.setAttribute("aria-pressed", String(own === mode));
      else button.disabled = button.closest("#arrange") ? selected.length === 0 : enabled[command] === false;
    }
    byId("app").inert = !drawing.key;
    byId("stage").dataset.tool = mode;
    setText("zoom", `${Math.round(viewport.scale * 100)}%`);
    setText("status", statusOf(editor));
    setText("notice", filing.failure || noticeOf(editor));
    setText("file-name", drawing.artwork.file?.name ?? "");
    setText("file-state", filing.state);
    byId("file-name").title = drawing.artwork.file?.path ?? "";
    setText("hint", hintOf(editor));
  }

  editor.onChange(() => {
    canvas.render(editor, viewport);
    typing.render();
    updateInspector();
    updateControls();
  });
  files.onLending(() => editor.changed());

  return {
    settle() {
      typing.finish();
      cancelGesture();
      editor.select([]);
    },
    open: (file) => filing.open(file),
    showWorkspace: (name) => setText("workspace", name),
  };
}

/** Leaves unchanged text alone, or a screen reader would announce it again. */
function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function statusOf({ selected, drawing: { shapes } }: Editor): string {
  const total = `${shapes.length} ${shapes.length === 1 ? "shape" : "shapes"}`;
  if (selected.length > 1) return `${selected.length} of ${total} selected`;
  return selected[0] ? `Selected: ${selected[0].shape} ${selected[0].id}` : total;
}

function noticeOf({ drawing, isFull }: Editor): string {
  if (drawing.problem) return `${drawing.problem} Download the drawing to keep it.`;
  return isFull ? `The drawing is full: it holds at most ${MAX_SHAPES} shapes.` : "";
}

function hintOf({ drawing, mode }: Editor): string {
  if (!drawing.key) return "Waiting for the panel to name its workspace…";
  return drawing.shapes.length === 0 && !drawing.artwork.sheet && mode === "select"
    ? "Pick a tool and drag, or ask an agent to draw."
    : "";
}
