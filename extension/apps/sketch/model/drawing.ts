import type { Edit } from "./edits";
import { encodeShape, encodeSheet } from "./format";
import { MAX_SHAPES, type Box, type Draft, type Shape, type Shapes } from "./shapes";
import { pageOf, type Artwork, type SavedFile } from "./sheet";
import type { Store } from "./store";

const UNDO_STEPS = 100;

/** `lineage` is shared by the states between one open or new drawing and the next. */
export type State = Artwork & { readonly lineage: symbol };

/** The document: its shapes and their history. The person and agents share it, and each change is stored at once. */
export class Drawing {
  #store: Store | undefined;
  #state = begin({ shapes: [] });
  #lastId = 0;
  #past: State[] = [];
  #future: State[] = [];
  readonly #listeners: (() => void)[] = [];

  get artwork(): State {
    return this.#state;
  }

  get shapes(): Shapes {
    return this.#state.shapes;
  }

  get page(): Box {
    return pageOf(this.#state);
  }

  get key(): string | undefined {
    return this.#store?.key;
  }

  get problem(): string | undefined {
    return this.#store?.problem;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  open(store: Store): void {
    const content = store.read();
    const displaced = content?.sheet && store.readDisplaced();
    this.#store = store;
    this.#state = begin(content ?? { shapes: [] });
    this.#lastId = content?.lastId ?? 0;
    this.#past = displaced ? [begin(displaced)] : [];
    this.#future = [];
    this.#notify();
  }

  /** Takes in what another tab has stored, as one undo step. Every change starts here, as storage events can lag. */
  refresh(): void {
    if (!this.#store) throw new Error("The workspace's drawing is not loaded yet.");
    const problem = this.problem;
    const content = this.#store.read();
    if (content) {
      const { sheet, file } = this.#state;
      this.#lastId = Math.max(this.#lastId, content.lastId);
      if (
        (sheet && encodeSheet(sheet)) === (content.sheet && encodeSheet(content.sheet)) &&
        file?.path === content.file?.path
      ) {
        // Unchanged shapes keep their identity, so they are neither drawn again nor held twice in the history.
        const known = new Map(this.shapes.map((shape) => [encodeShape(shape), shape]));
        this.#change(content.shapes.map((shape) => known.get(encodeShape(shape)) ?? shape));
        this.#setFile(this.#state.lineage, content.file);
      } else {
        this.#step(begin(content));
      }
    }
    if (content || problem !== this.problem) this.#notify();
  }

  edit(edit: Edit): void {
    this.refresh();
    if (this.#change(edit(this.shapes))) this.#save();
  }

  add(drafts: readonly Draft[]): Shape[] {
    let added: Shape[] = [];
    this.edit((shapes) => {
      if (shapes.length + drafts.length > MAX_SHAPES) {
        throw new RangeError(`A drawing holds at most ${MAX_SHAPES} shapes. Delete some first.`);
      }
      added = this.identify(drafts);
      return [...shapes, ...added];
    });
    return added;
  }

  identify(drafts: readonly Draft[]): Shape[] {
    return drafts.map((draft) => ({ ...draft, id: `s${++this.#lastId}` }));
  }

  /** Puts another drawing in this one's place, as one undo step. With `isPrecious`, that step outlasts a reload. */
  replace(artwork: Artwork, isPrecious: boolean): void {
    const before = this.#state;
    if (![before, artwork].some(({ shapes, file }) => shapes.length > 0 || file)) return;
    this.#step(begin(artwork));
    if (isPrecious) this.#store?.writeDisplaced({ ...before, lastId: this.#lastId });
    this.#save();
  }

  /** Saving is no undo step: earlier and later states of the same drawing belong to the file too. */
  markSaved({ lineage }: State, file: SavedFile): void {
    this.refresh();
    this.#setFile(lineage, file);
    this.#save();
  }

  undo(): boolean {
    this.refresh();
    return this.#travel(this.#past, this.#future);
  }

  redo(): boolean {
    this.refresh();
    return this.#travel(this.#future, this.#past);
  }

  #setFile(lineage: symbol, file: SavedFile | undefined): void {
    const update = (state: State): State => (state.lineage === lineage ? { ...state, file } : state);
    this.#state = update(this.#state);
    this.#past = this.#past.map(update);
    this.#future = this.#future.map(update);
  }

  #travel(from: State[], to: State[]): boolean {
    const state = from.pop();
    if (!state) return false;
    to.push(this.#state);
    this.#state = state;
    this.#save();
    return true;
  }

  #change(shapes: Shapes): boolean {
    const before = this.shapes;
    const isSame = (shape: Shape, index: number): boolean => encodeShape(shape) === encodeShape(before[index]!);
    if (shapes.length === before.length && shapes.every(isSame)) return false;
    this.#step({ ...this.#state, shapes });
    return true;
  }

  #step(state: State): void {
    if (this.#past.push(this.#state) > UNDO_STEPS) this.#past.shift();
    this.#future = [];
    this.#state = state;
  }

  #save(): void {
    this.#store?.write({ ...this.#state, lastId: this.#lastId });
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

function begin({ shapes, sheet, file }: Artwork): State {
  return { shapes, sheet, file, lineage: Symbol() };
}
