import type { Edit } from "./edits";
import { encodeShape } from "./format";
import { MAX_SHAPES, type Draft, type Shape, type Shapes } from "./shapes";
import type { Store } from "./store";

const UNDO_STEPS = 100;

/** The document: its shapes and their history. The person and agents share it, and each change is saved at once. */
export class Drawing {
  #store: Store | undefined;
  #shapes: Shapes = [];
  #lastId = 0;
  #past: Shapes[] = [];
  #future: Shapes[] = [];
  readonly #listeners: (() => void)[] = [];

  get shapes(): Shapes {
    return this.#shapes;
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
    this.#store = store;
    this.#shapes = content?.shapes ?? [];
    this.#lastId = content?.lastId ?? 0;
    this.#past = [];
    this.#future = [];
    this.#notify();
  }

  /** Takes in what another tab has saved, as one undo step. Every change starts here, as storage events can lag. */
  refresh(): void {
    if (!this.#store) throw new Error("The workspace's drawing is not loaded yet.");
    const problem = this.problem;
    const content = this.#store.read();
    if (content) {
      // Unchanged shapes keep their identity, so they are neither drawn again nor held twice in the history.
      const known = new Map(this.#shapes.map((shape) => [encodeShape(shape), shape]));
      this.#lastId = Math.max(this.#lastId, content.lastId);
      this.#step(content.shapes.map((shape) => known.get(encodeShape(shape)) ?? shape));
    }
    if (content || problem !== this.problem) this.#notify();
  }

  edit(edit: Edit): void {
    this.refresh();
    if (this.#step(edit(this.#shapes))) this.#save();
  }

  add(drafts: readonly Draft[]): Shape[] {
    let added: Shape[] = [];
    this.edit((shapes) => {
      if (shapes.length + drafts.length > MAX_SHAPES) {
        throw new RangeError(`A drawing holds at most ${MAX_SHAPES} shapes. Delete some first.`);
      }
      added = drafts.map((draft) => ({ ...draft, id: `s${++this.#lastId}` }));
      return [...shapes, ...added];
    });
    return added;
  }

  undo(): boolean {
    this.refresh();
    return this.#travel(this.#past, this.#future);
  }

  redo(): boolean {
    this.refresh();
    return this.#travel(this.#future, this.#past);
  }

  #travel(from: Shapes[], to: Shapes[]): boolean {
    const shapes = from.pop();
    if (!shapes) return false;
    to.push(this.#shapes);
    this.#shapes = shapes;
    this.#save();
    return true;
  }

  #step(shapes: Shapes): boolean {
    const before = this.#shapes;
    const isSame = (shape: Shape, index: number): boolean => encodeShape(shape) === encodeShape(before[index]!);
    if (shapes.length === before.length && shapes.every(isSame)) return false;
    if (this.#past.push(before) > UNDO_STEPS) this.#past.shift();
    this.#future = [];
    this.#shapes = shapes;
    return true;
  }

  #save(): void {
    this.#store?.write({ lastId: this.#lastId, shapes: this.#shapes });
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
