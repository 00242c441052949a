// Where the viewer has been. A frame's own history is shared with the editor's, so going back in it could leave both.
import type { WebMemory } from "../../../contract/types";
import { isWebMemory } from "../../../contract/validators.mjs";

const VERSION = 1;
const STEPS = 100;
const RECENT = 6;

export class Trail {
  recent: string[] = [];
  #steps: string[] = [];
  #index = -1;
  #key: string | undefined;

  open(workspace = ""): void {
    this.#key = `craft-web:${workspace}`;
    try {
      const memory: unknown = JSON.parse(localStorage.getItem(this.#key) ?? "null");
      if (isWebMemory(memory) && memory.version === VERSION) this.recent = memory.recent;
    } catch {
      // A browser may deny a frame its storage. The viewer then starts on its start page.
    }
  }

  at(offset: number): string | undefined {
    return this.#steps[this.#index + offset];
  }

  move(offset: number): void {
    this.#index += offset;
  }

  note(url: string, root: string, replaces: boolean): void {
    if (url !== this.at(0) && replaces && this.#index >= 0) this.#steps[this.#index] = url;
    if (url !== this.at(0)) {
      this.#steps = [...this.#steps.slice(0, this.#index + 1), url].slice(-STEPS);
      this.#index = this.#steps.length - 1;
    }
    if (url === this.recent[0]) return;
    this.recent = [url, ...this.recent.filter((other) => !other.startsWith(root))].slice(0, RECENT);
    try {
      if (this.#key)
        localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, recent: this.recent } satisfies WebMemory));
    } catch {
      // As above.
    }
  }
}
