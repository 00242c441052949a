// Runs tools in the viewed page, across its navigations. A call that has begun to act is never sent again.
import type { JsonObject, WebResult } from "../../../contract/types";
import { Turns } from "../../../panel/turns";
import { textResult } from "../text";
import type { Stage } from "./stage";

const LOAD_MS = 30_000;
/** Longer than any wait of the viewer's own tools. */
const ANSWER_MS = 48_000;
const DOCUMENTS = 10;

export class Driver {
  #calls = 0;
  #nextRef = 1;
  /** Actions take turns, since each reports the changes that follow it. */
  readonly turns = new Turns(1);

  constructor(private readonly stage: Stage) {}

  async run(tool: string, input: object, signal: AbortSignal): Promise<JsonObject> {
    for (let documents = 0; documents < DOCUMENTS; documents++) {
      const document = await this.#loaded(signal);
      const visitsBefore = this.stage.visits;
      const { result, done } = await this.#ask(document, tool, input, signal);
      // A link to another place leaves this document only once the gateway has agreed.
      if (done.length) await this.stage.until(() => !this.stage.isLoading, within(LOAD_MS, signal));
      const refusal = done.length && this.stage.visits !== visitsBefore && this.stage.refusal;
      if (refusal) throw new Error(`${done.join(" ")} ${refusal}`);
      if (result && (!done.length || tool.startsWith("page_") || this.stage.status?.document === document))
        return result;
      if (done.length) return this.#afterLeaving(done, signal);
    }
    throw new Error("The page keeps navigating. Nothing was done.");
  }

  async #afterLeaving(done: string[], signal: AbortSignal): Promise<JsonObject> {
    const did = `${done.join(" ")} The page then navigated.`;
    try {
      return textResult(`${did}\n${textIn(await this.run("arrival", {}, signal))}`);
    } catch (error) {
      throw new Error(`${did} ${(error as Error).message}`, { cause: error });
    }
  }

  async #loaded(signal: AbortSignal): Promise<string> {
    const { stage } = this;
    if (!(await stage.until(() => !stage.isLoading, within(LOAD_MS, signal)))) {
      throw new Error(`${stage.url ?? "The page"} is still loading. Try again.`);
    }
    signal.throwIfAborted();
    if (stage.fault || !stage.status) throw new Error(stage.fault ?? "No page is open. Call web_open with a url.");
    return stage.status.document;
  }

  /** No result means that the document went away. */
  async #ask(
    document: string,
    tool: string,
    input: object,
    signal: AbortSignal,
  ): Promise<{ result?: JsonObject; done: string[] }> {
    const { stage } = this;
    const [id, done, listening] = [++this.#calls, [] as string[], new AbortController()];
    let answer: WebResult | undefined;
    stage.onMessage((message) => {
      if (message.type === "craft-web:acting" && message.id === id) done.push(message.did);
      if (message.type === "craft-web:result" && message.id === id) answer = message;
    }, listening.signal);
    const root = stage.place?.root ?? "";
    stage.post({
      type: "craft-web:call",
      id,
      document,
      root,
      tool,
      input: input as JsonObject,
      firstRef: this.#nextRef,
    });
    const patience = tool.startsWith("page_") ? signal : within(ANSWER_MS, signal);
    const hasEnded = await stage.until(() => !!answer || stage.status?.document !== document, patience);
    listening.abort();
    if (!hasEnded) {
      stage.post({ type: "craft-web:cancel", id });
      throw new Error("The page did not answer, so the outcome is unknown. It may be busy, or showing a dialog.");
    }
    this.#nextRef = Math.max(this.#nextRef, answer?.nextRef ?? 0);
    return { result: answer?.result, done };
  }
}

function within(ms: number, signal: AbortSignal): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), signal.aborted ? 0 : ms);
  signal.addEventListener("abort", () => controller.abort());
  return controller.signal;
}

/** The text of a result. A failure is thrown. */
export function textIn(result: JsonObject): string {
  const { content, isError } = result as { content?: { text?: unknown }[]; isError?: unknown };
  const text = String(content?.[0]?.text);
  if (isError) throw new Error(text);
  return text;
}
