// The person's file commands. Without files to borrow, the browser's own picker and downloads stand in.
import type { Content, Files, OpenedFile } from "../../../embed";
import { messageOf } from "../../../link/text";
import { hasUnsavedChanges, openFile, printOf, startNew } from "../file";
import { exportPng, toSvg } from "../file/write";
import { byId } from "../../dom";
import type { Editor } from "./editor";
import { pickFile } from "./picker";

const DOWNLOAD_MS = 60_000;

export class Filing {
  /** Why the last command failed. */
  failure = "";
  readonly #editor: Editor;
  readonly #files: Files;
  #isBusy = false;

  readonly commands = {
    new: () => this.#attempt(() => startNew(this.#editor.drawing)),
    open: () => this.#attempt(() => this.#choose()),
    save: () => this.#attempt(() => this.#save(this.#editor.drawing.artwork.file?.path)),
    saveAs: () => this.#attempt(() => this.#save()),
    exportPng: () => this.#attempt(() => this.#exportPng()),
    download: () => download(this.#name("svg"), toSvg(this.#editor.drawing.artwork)),
  };

  constructor(editor: Editor, files: Files) {
    this.#editor = editor;
    this.#files = files;
    const input = byId<HTMLInputElement>("upload");
    input.addEventListener("change", async () => {
      const [file] = input.files ?? [];
      if (file) this.open({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      input.value = "";
    });
  }

  get enabled(): Record<string, boolean> {
    const [isFree, canSave] = [!this.#isBusy, !this.#isBusy && this.#canWrite];
    return { new: isFree, open: isFree, exportPng: isFree, save: canSave, saveAs: canSave };
  }

  /** What stands beside the file's name. */
  get state(): string {
    const { artwork } = this.#editor.drawing;
    const hasChanges = (artwork.file || this.#canWrite) && hasUnsavedChanges(artwork);
    return [hasChanges && "Unsaved", this.#files.lending?.readOnly && "Read-only"].filter(Boolean).join(" · ");
  }

  get #canWrite(): boolean {
    return this.#files.lending?.readOnly === false;
  }

  open(file: Omit<OpenedFile, "by">): void {
    try {
      this.failure = "";
      openFile(this.#editor.drawing, file);
    } catch (error) {
      this.#fail(error);
    }
  }

  async #choose(): Promise<void> {
    if (!this.#files.lending) return byId("upload").click();
    const path = await pickFile(this.#files, this.#editor.drawing.artwork.file?.path?.split("/").slice(0, -1) ?? []);
    if (path) this.open({ name: nameIn(path), path, bytes: await this.#files.read(path) });
  }

  async #save(known?: string): Promise<void> {
    const { drawing } = this.#editor;
    // What the person saw when they asked, even if an agent opens another file while they choose a name.
    const { artwork } = drawing;
    const path = known ?? (await this.#files.saveAs(this.#name("svg"), artwork.file?.path));
    if (!path) return;
    await this.#files.write(path, toSvg(artwork));
    drawing.markSaved(artwork, { name: nameIn(path), path, print: printOf(artwork) });
  }

  async #exportPng(): Promise<void> {
    const { artwork } = this.#editor.drawing;
    const [name, png] = [this.#name("png"), await exportPng(artwork)];
    if (!this.#canWrite) return download(name, png);
    const path = await this.#files.saveAs(name, artwork.file?.path);
    if (path) await this.#files.write(path, png);
  }

  #name(extension: string): string {
    return `${this.#editor.drawing.artwork.file?.name.replace(/\.[^.]*$/, "") || "sketch"}.${extension}`;
  }

  async #attempt(command: () => unknown): Promise<void> {
    this.failure = "";
    this.#isBusy = true;
    this.#editor.changed();
    try {
      await command();
    } catch (error) {
      this.#fail(error);
    }
    this.#isBusy = false;
    this.#editor.changed();
  }

  #fail(error: unknown): void {
    this.failure = messageOf(error).replace(/\.?$/, ".");
    this.#editor.changed();
  }
}

function nameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function download(name: string, content: Content): void {
  // A blob's URL has this page's origin, so it must never be shown as an SVG, whose scripts would run.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
