import type { Drawing } from "../model/drawing";
import { changing, type Edit, type Ids } from "../model/edits";
import { DEFAULT_STYLES, familyOf, MAX_SHAPES } from "../model/shapes";
import type { Box, Draft, Shape, Shapes, Style } from "../model/shapes";

export type Mode = "select" | Exclude<Draft["shape"], "kept">;

/** Work in progress: shown, but not in the drawing until it is finished. */
export interface Preview {
  edit?: Edit;
  draft?: Draft;
  marquee?: Box;
}

/** What the person is doing to the drawing. None of it is stored or seen by agents. */
export class Editor {
  readonly drawing: Drawing;
  mode: Mode = "select";
  selection: Ids = new Set();
  preview: Preview = {};
  readonly #styles: Record<keyof typeof DEFAULT_STYLES, Style> = { ...DEFAULT_STYLES };
  readonly #listeners: (() => void)[] = [];

  constructor(drawing: Drawing) {
    this.drawing = drawing;
    drawing.onChange(() => this.changed());
  }

  get shown(): Shapes {
    return this.preview.edit?.(this.drawing.shapes) ?? this.drawing.shapes;
  }

  get selected(): Shape[] {
    return this.selection.size > 0 ? this.shown.filter((shape) => this.selection.has(shape.id)) : [];
  }

  get isFull(): boolean {
    return this.drawing.shapes.length >= MAX_SHAPES;
  }

  /** The style of the selection, or else of the next shape. */
  get style(): Style {
    const { fill, stroke, strokeWidth } = this.selected[0] ?? this.#styles[this.#family];
    return { fill, stroke, strokeWidth };
  }

  get #family(): keyof typeof DEFAULT_STYLES {
    return this.selected[0] ? familyOf(this.selected[0].shape) : familyOf(this.mode === "select" ? "rect" : this.mode);
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }

  setMode(mode: Mode): void {
    this.mode = mode;
    this.select([]);
  }

  select(shapes: Shapes): void {
    this.selection = new Set(shapes.map((shape) => shape.id));
    if (shapes.length > 0) this.mode = "select";
    this.changed();
  }

  show(preview: Preview): void {
    this.preview = preview;
    this.changed();
  }

  apply(edit: Edit): void {
    this.show({});
    this.drawing.edit(edit);
  }

  /** Adds shapes and selects them; the pen stays in hand for the next stroke. */
  add(drafts: readonly Draft[]): void {
    this.show({});
    const added = this.drawing.add(drafts.slice(0, Math.max(0, MAX_SHAPES - this.drawing.shapes.length)));
    if (this.mode !== "path") this.select(added);
  }

  /** A slider or colour picker previews while it moves, so that the whole move is one undo step. */
  restyle(change: Partial<Style>, isFinal: boolean): void {
    this.#styles[this.#family] = { ...this.#styles[this.#family], ...change };
    const edit = changing(this.selection, (shape) => (shape.shape === "kept" ? shape : { ...shape, ...change }));
    if (isFinal) this.apply(edit);
    else this.show({ edit });
  }
}
