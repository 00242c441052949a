// Joins the parts of files that are on their way to the page.
import { fromBase64 } from "./base64";

const PART_BYTES = 16 << 20;
const UPLOAD_BYTES = 512 << 20;
const IDLE_MS = 300_000;
const AT_ONCE = 4;
const REMEMBERED = 256;

interface Upload {
  parts: Uint8Array[];
  size: number;
  timer?: ReturnType<typeof setTimeout>;
}

export class Uploads {
  /** The one that has been idle longest comes first. */
  readonly #open = new Map<string, Upload>();
  /** Without these, the rest of a dropped upload would pass for a whole file. */
  #dropped: string[] = [];

  /** Gives the size so far. */
  add(id: string, data: string): number {
    if (this.#dropped.includes(id)) throw new Error("The upload was dropped before its end. Send the file again");
    const upload = this.#remove(id) ?? { parts: [], size: 0 };
    try {
      const part = fromBase64(data);
      if (part.length > PART_BYTES) throw new Error("A part is over the limit of 16 MiB");
      if ((upload.size += part.length) > UPLOAD_BYTES) throw new Error("The file is over the limit of 512 MiB");
      upload.parts.push(part);
    } catch (error) {
      this.#drop(id);
      throw error;
    }
    upload.timer = setTimeout(() => this.#drop(id), IDLE_MS);
    this.#open.set(id, upload);
    if (this.#open.size > AT_ONCE) this.#drop(this.#open.keys().next().value!);
    return upload.size;
  }

  finish(id: string): Uint8Array<ArrayBuffer> {
    const { parts, size } = this.#remove(id)!;
    const bytes = new Uint8Array(size);
    let at = 0;
    for (const part of parts) {
      bytes.set(part, at);
      at += part.length;
    }
    return bytes;
  }

  #drop(id: string): void {
    this.#remove(id);
    this.#dropped = [...this.#dropped, id].slice(-REMEMBERED);
  }

  #remove(id: string): Upload | undefined {
    const upload = this.#open.get(id);
    clearTimeout(upload?.timer);
    this.#open.delete(id);
    return upload;
  }
}
