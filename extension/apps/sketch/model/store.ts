import { decode, encode, type Content } from "./format";

/** One workspace's drawing in localStorage. It writes only over what it has read and understood. */
export class Store {
  readonly key: string;
  #seen: string | null = null;
  #unreadable: string | undefined;
  #unwritten: string | undefined;

  constructor(workspaceId: string | undefined) {
    this.key = workspaceId === undefined ? "craft-sketch:default" : `craft-sketch:workspace:${workspaceId}`;
  }

  /** Why the drawing on screen is not the one in storage. */
  get problem(): string | undefined {
    return this.#unreadable ?? this.#unwritten;
  }

  /** Gives the stored drawing if it has changed since this store last read or wrote it. */
  read(): Content | undefined {
    let text: string | null;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      this.#unreadable = "Changes are not saved: the browser blocks storage for this page.";
      return undefined;
    }
    if (text === this.#seen) return undefined;
    this.#seen = text;
    const content = text === null ? undefined : decode(text);
    if (typeof content === "string") {
      this.#unreadable = `Changes are not saved: the stored drawing ${content}, and is left untouched.`;
      return undefined;
    }
    this.#unreadable = undefined;
    if (content) this.#unwritten = undefined;
    return content;
  }

  /** The last drawing with unsaved changes that an opened file took the place of. */
  readDisplaced(): Content | undefined {
    const content = decode(localStorage.getItem(this.#displacedKey) ?? "");
    return typeof content === "string" ? undefined : content;
  }

  writeDisplaced(content: Content): void {
    try {
      localStorage.setItem(this.#displacedKey, encode(content));
    } catch {
      // It is still in the undo history, and `write` reports full or blocked storage.
    }
  }

  get #displacedKey(): string {
    return this.key.replace(":", "-displaced:");
  }

  write(content: Content): void {
    if (this.#unreadable) return;
    const text = encode(content);
    try {
      localStorage.setItem(this.key, text);
      this.#seen = text;
      this.#unwritten = undefined;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#unwritten = `Changes are not saved: the browser's storage ${isFull ? "is full" : "refused them"}.`;
    }
  }
}
