// A page's files: those that the workspace lends, those that are opened in it, and those that it exports.
import type { FileLending, FolderListing, HandedFile, KeptFiles, PageToPanel, TransferReply } from "../contract/types";
import { isEmbedFilesReply, isEmbedOpenFiles, isTransferRequest } from "../contract/validators.mjs";
import { messageOf } from "../link/text";
import { bytesOf, Exports, type AppFiles } from "./exports";
import { Lending } from "./lending";
import { Uploads } from "./uploads";

/** A string is taken as UTF-8. */
export type Content = Uint8Array<ArrayBuffer> | ArrayBuffer | Blob | string;

export interface OpenedFile extends Omit<HandedFile, "bytes"> {
  bytes: Uint8Array<ArrayBuffer>;
  by: "person" | "agent";
}

/** An agent is told what this throws or returns: a sentence, or an object whose fields join the result. */
export type OpenHandler = (file: OpenedFile) => unknown;

/** Paths are relative to the workspace, with `/` between their parts. */
export interface Files {
  /** The terms on which the workspace is lent, or null while it is not. */
  readonly lending: FileLending | null;
  /** Hears the terms at once, and whenever they change. Returns a function that stops it. */
  onLending(listener: (lending: FileLending | null) => void): () => void;
  list(path?: string): Promise<FolderListing>;
  read(path: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Resolves once the file is on disk. Missing folders are made. */
  write(path: string, content: Content): Promise<void>;
  mkdir(path: string): Promise<void>;
  /** Asks the person where to save, starting beside the file `near`. Gives the path to `write`, or null. */
  saveAs(name: string, near?: string): Promise<string | null>;
  /** Sets the one handler for files that the person or an agent opens here. Returns a function that removes it. */
  onOpen(handler: OpenHandler): () => void;
  /** Holds an export for `craft_get_file`, in place of any earlier one of that name. */
  keep(name: string, content: Content): void;
}

export class PageFiles {
  readonly api: Files;
  readonly lending: Lending;
  readonly #app: string;
  readonly #exports: Exports;
  readonly #uploads = new Uploads();
  #handler: OpenHandler | undefined;

  /** `changed` hears when `takesFiles` may have changed. */
  constructor(
    app: string,
    post: (message: PageToPanel, transfer?: ArrayBuffer[]) => void,
    changed: () => void,
    own?: AppFiles,
  ) {
    const lending = (this.lending = new Lending(post));
    this.#app = app;
    this.#exports = new Exports(own);
    const setHandler = (handler?: OpenHandler): void => {
      this.#handler = handler;
      changed();
    };
    this.api = {
      get lending() {
        return lending.terms;
      },
      onLending(listener) {
        listener(lending.terms);
        return lending.listeners.add(listener);
      },
      list: async (path = "") => (await lending.ask({ op: "list", path })) as FolderListing,
      read: async (path) => asBytes(await lending.ask({ op: "read", path })),
      async write(path, content) {
        // The copy is our own, so it is moved to the panel and not copied again.
        const bytes = content instanceof Uint8Array ? new Uint8Array(content) : await bytesOf(asBlob(content));
        await lending.ask({ op: "write", path, bytes }, [bytes.buffer]);
      },
      mkdir: async (path) => void (await lending.ask({ op: "mkdir", path })),
      saveAs: async (name, near = "") => ((await lending.ask({ op: "saveAs", name, near })) as string | null) || null,
      onOpen: (handler) => {
        setHandler(handler);
        return () => void (this.#handler === handler && setHandler());
      },
      keep: (name, content) => this.#exports.keep(name, asBlob(content)),
    };
  }

  get takesFiles(): boolean {
    return this.#handler !== undefined;
  }

  /** Takes a message from the allowed parent. */
  async receive(data: unknown): Promise<void> {
    if (isEmbedFilesReply(data)) return this.lending.receive(data);
    if (!isEmbedOpenFiles(data)) return;
    for (const file of data.files) {
      try {
        await this.#handler?.({ ...file, bytes: asBytes(file.bytes), by: "person" });
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** Answers the method `craft.files`. */
  async transfer(request: object): Promise<TransferReply> {
    try {
      return { ok: true, result: await this.#answer(request) };
    } catch (error) {
      return { ok: false, error: messageOf(error) };
    }
  }

  async #answer(request: object): Promise<object> {
    if (!isTransferRequest(request)) throw new Error("The request is not a valid put, list or read");
    const { op, name, upload, data = "", done, path, offset, length } = request;
    if (op === "list") return { app: this.#app, files: await this.#exports.list() } satisfies KeptFiles;
    if (!name) throw new Error(`${op} needs a name`);
    if (op === "read") return this.#exports.read(name, offset, length);
    if (!upload) throw new Error("put needs an upload id");
    if (!this.#handler) throw new Error("This page does not open files");
    const size = this.#uploads.add(upload, data);
    if (!done) return { received: size };
    const said = await this.#handler({ name, bytes: this.#uploads.finish(upload), by: "agent", ...(path && { path }) });
    const fields = typeof said === "object" ? JSON.parse(JSON.stringify(said)) : said && { result: String(said) };
    return { result: `Opened ${name}.`, ...fields, name, size };
  }
}

/** `Blob` would turn anything else into text, and save that. */
function asBlob(content: Content): Blob {
  if (
    typeof content === "string" ||
    content instanceof Blob ||
    content instanceof ArrayBuffer ||
    ArrayBuffer.isView(content)
  ) {
    return new Blob([content]);
  }
  throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.");
}

function asBytes(value: unknown): Uint8Array<ArrayBuffer> {
  if (value instanceof Uint8Array) return value as Uint8Array<ArrayBuffer>;
  throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.");
}
