// Joins one document's `craft-embed:files` requests to the link's `files` reports. The gateway decides what is allowed.
import type {
  EmbedFilesReply,
  EmbedFilesRequest,
  EmbedOpenFiles,
  FilesCommand,
  FilesReport,
  HandedFile,
} from "../contract/types";
import { isEmbedFilesRequest, isHandedPaths } from "../contract/validators.mjs";
import { exceeds, MAX_FILE_BYTES, MIB } from "../link/limits";
import { messageOf, randomId, wellFormed } from "../link/text";
import { bytesOf } from "./bytes";
import { type Ask, type FileStep, readFile, writeFile } from "./parts";
import { Turns } from "./turns";

const UNANSWERED_REPORTS = 8;
const OPEN_REQUESTS = 1024;
const READS_AT_ONCE = 4;
const WAITING_BYTES = 2 * MAX_FILE_BYTES;
const DROPPED_URIS = 50;
/** With a part in base64 this stays within the link's frame of 2 MiB. */
const ARGUMENT_BYTES = 256 * 1024;
const RELOADED = "the page was reloaded";

type Outcome = Pick<FilesCommand, "ok" | "value" | "error">;

export interface LendingOwner {
  report(report: FilesReport): void;
  post(message: EmbedFilesReply | EmbedOpenFiles, transfer: ArrayBuffer[]): void;
  /** Shows the person a failure that no page is waiting to hear of. */
  tell(text: string): void;
}

export class Lending {
  private readonly unanswered = new Map<string, (outcome: Outcome) => void>();
  private readonly reports = new Turns(UNANSWERED_REPORTS);
  private readonly reads = new Turns(READS_AT_ONCE);
  /** One at a time, so that of two saves of a file the later one stays. */
  private readonly writes = new Turns(1);
  private openRequests = 0;
  private waitingBytes = 0;
  private ended = false;

  constructor(
    private readonly app: string,
    private readonly page: string,
    private readonly owner: LendingOwner,
  ) {}

  /** Answers a message if it is a request for files, however malformed. */
  async hear(message: unknown): Promise<void> {
    const { type, id } = Object(message) as Record<string, unknown>;
    if (type !== "craft-embed:files" || typeof id !== "string") return;
    const transfer: ArrayBuffer[] = [];
    this.openRequests++;
    const outcome = await this.serve(message, transfer).then(
      (value) => ({ ok: true, value: value ?? null }),
      (error: unknown) => ({ ok: false, error: messageOf(error) }),
    );
    this.openRequests--;
    if (!this.ended) this.owner.post({ type: "craft-embed:files-reply", id, ...outcome }, transfer);
  }

  settle(answer: FilesCommand): void {
    if (answer.page === this.page) this.unanswered.get(answer.id)?.(answer);
  }

  /** One file that cannot be read does not hold back the others. */
  async hand(paths: string[]): Promise<void> {
    const [files, transfer, failures]: [HandedFile[], ArrayBuffer[], string[]] = [[], [], []];
    for (const path of paths) {
      await this.fileAt(path, transfer).then(
        (file) => files.push(file),
        (error: unknown) => failures.push(`${path} was not opened: ${messageOf(error)}.`),
      );
    }
    if (failures.length > 0) this.owner.tell(failures.join("\n"));
    if (files.length > 0 && !this.ended) this.owner.post({ type: "craft-embed:open-files", files }, transfer);
  }

  /** The document has gone. Nothing more is sent for it, or to it. */
  end(): void {
    this.ended = true;
    for (const settle of this.unanswered.values()) settle({ ok: false, error: RELOADED });
  }

  private async serve(request: unknown, transfer: ArrayBuffer[]): Promise<unknown> {
    if (this.openRequests > OPEN_REQUESTS) throw new Error(`more than the limit of ${OPEN_REQUESTS} requests are open`);
    if (!isEmbedFilesRequest(request)) {
      throw new Error("the request is malformed: op, path, name and near must be strings, and uris a list of strings");
    }
    const step = stepOf(request);
    if (step.op === "read") return this.read(step.path, transfer);
    if (step.op === "write") return this.write(step.path, bytesOf(request.bytes));
    const value = await this.ask(step);
    if (step.op !== "drop") return value;
    if (!isHandedPaths(value)) throw new Error("the gateway's answer names no files");
    const files = [];
    for (const path of value.paths) files.push(await this.fileAt(path, transfer));
    return { files };
  }

  private async fileAt(path: string, transfer: ArrayBuffer[]): Promise<HandedFile> {
    return { name: path.slice(path.lastIndexOf("/") + 1), path, bytes: await this.read(path, transfer) };
  }

  private async read(path: string | undefined, transfer: ArrayBuffer[]): Promise<Uint8Array> {
    const bytes = await this.reads.run(() => readFile(this.ask, path));
    transfer.push(bytes.buffer);
    return bytes;
  }

  private async write(path: string | undefined, bytes: Uint8Array): Promise<unknown> {
    if (this.waitingBytes + bytes.length > WAITING_BYTES) {
      throw new Error(`more than the limit of ${WAITING_BYTES / MIB} MiB would be waiting to be written`);
    }
    this.waitingBytes += bytes.length;
    return this.writes.run(() => writeFile(this.ask, path, bytes)).finally(() => (this.waitingBytes -= bytes.length));
  }

  private readonly ask: Ask = (step) =>
    this.reports.run(async () => {
      if (this.ended) throw new Error(RELOADED);
      const id = randomId();
      const { ok, value, error } = await new Promise<Outcome>((resolve) => {
        this.unanswered.set(id, resolve);
        this.owner.report({ type: "files", app: this.app, page: this.page, id, ...step });
      });
      this.unanswered.delete(id);
      if (!ok) throw new Error(error);
      return value;
    });
}

/** A report that the gateway cannot read ends the link of the whole window, so what would make one is refused here. */
function stepOf({ op, path, name, near, uris }: EmbedFilesRequest): FileStep {
  const step = { op, path, name, near, uris: uris?.slice(0, DROPPED_URIS) };
  if (exceeds(JSON.stringify(step), ARGUMENT_BYTES)) {
    throw new Error(`the request's names and paths are over the limit of ${ARGUMENT_BYTES / 1024} KiB`);
  }
  const texts = Object.values(step).flat();
  if (texts.some((text) => text && text !== wellFormed(text))) {
    throw new Error("a name or path is not valid Unicode: it holds half of a character");
  }
  return step;
}
