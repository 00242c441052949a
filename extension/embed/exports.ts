// What a page has exported, held until an agent fetches it.
import type { KeptFile, KeptPart } from "../contract/types";
import { toBase64 } from "./base64";

const KEPT_FILES = 32;
const KEPT_BYTES = 1 << 30;
const READ_BYTES = 4 << 20;
const PART_BYTES = 16 << 20;

/** Files that an app holds itself. */
export interface AppFiles {
  list(): Promise<KeptFile[]>;
  read(file: KeptFile, offset: number): Promise<Blob>;
}

export class Exports {
  /** Oldest first. Only the newest of a name can be read, so no other is held. */
  readonly #kept = new Map<string, { blob: Blob; saved: string }>();
  readonly #own: AppFiles | undefined;
  #savedAt = 0;

  constructor(own?: AppFiles) {
    this.#own = own;
  }

  keep(path: string, blob: Blob): void {
    const name = baseName(path);
    if (!name) throw new TypeError("craft-embed: a kept file needs a name.");
    if (blob.size > KEPT_BYTES) throw new RangeError(`craft-embed: ${name} is over the limit of 1 GiB.`);
    // The time tells exports of one name apart, so it never stands still or goes back.
    this.#savedAt = Math.max(Date.now(), this.#savedAt + 1);
    this.#kept.delete(name);
    this.#kept.set(name, { blob, saved: new Date(this.#savedAt).toISOString() });
    let [count, bytes] = [0, 0];
    for (const [each, { blob: held }] of [...this.#kept].toReversed()) {
      if (++count > KEPT_FILES || (bytes += held.size) > KEPT_BYTES) this.#kept.delete(each);
    }
  }

  async list(): Promise<KeptFile[]> {
    const own = (await this.#own?.list()) ?? [];
    return [
      ...Array.from(this.#kept, ([name, { blob, saved }]) => ({ name, size: blob.size, saved, from: "tab" })),
      ...own,
    ];
  }

  async read(path: string, offset = 0, length = READ_BYTES): Promise<KeptPart> {
    const name = baseName(path);
    let blob = this.#kept.get(name)?.blob;
    if (!blob) {
      const file = (await this.#own?.list())?.findLast((each) => each.name === name);
      if (!file) throw new Error(`There is no saved file ${name}`);
      blob = await this.#own!.read(file, offset);
    }
    const part = await bytesOf(blob.slice(offset, offset + Math.min(length, PART_BYTES)));
    return { name, size: blob.size, offset, data: toBase64(part) };
  }
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).pop()!;
}

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}
