// The page's requests for the workspace's files.
import type { EmbedFilesReply, EmbedFilesRequest, FileLending } from "../contract/types";
import { randomId } from "../link/text";
import { Listeners } from "./listeners";

const REPLY_MS = 120_000;
const NOT_LENT = "No workspace files are lent to this page.";

export class Lending {
  terms: FileLending | null = null;
  readonly listeners = new Listeners<FileLending | null>();
  readonly #waiting = new Map<string, (reply: Omit<EmbedFilesReply, "type" | "id">) => void>();
  readonly #post: (request: EmbedFilesRequest, transfer?: ArrayBuffer[]) => void;

  constructor(post: (request: EmbedFilesRequest, transfer?: ArrayBuffer[]) => void) {
    this.#post = post;
  }

  setTerms(terms: FileLending | null): void {
    if (JSON.stringify(terms) === JSON.stringify(this.terms)) return;
    this.terms = terms;
    if (!terms) for (const settle of this.#waiting.values()) settle({ ok: false, error: NOT_LENT });
    this.listeners.tell(terms);
  }

  ask(request: Omit<EmbedFilesRequest, "type" | "id">, transfer?: ArrayBuffer[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.terms) throw new Error(NOT_LENT);
      // Random, so that a reply meant for the page before a reload fits no request of this one.
      const id = randomId();
      this.#post({ type: "craft-embed:files", id, ...request }, transfer);
      const late = `The panel did not answer ${request.op} within ${REPLY_MS / 1000} s.`;
      const timer = setTimeout(() => this.#waiting.get(id)?.({ ok: false, error: late }), REPLY_MS);
      this.#waiting.set(id, ({ ok, value, error }) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (ok) resolve(value);
        else reject(new Error(error || `The panel refused ${request.op}.`));
      });
    });
  }

  receive(reply: EmbedFilesReply): void {
    this.#waiting.get(reply.id)?.(reply);
  }
}
