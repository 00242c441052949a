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
