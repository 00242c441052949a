import type { Envelope, ProgressParams, RawId, RequestParams, RpcError } from "../contract/types";
import { isEnvelope, isRawId, isRequestMeta, isRequestParams } from "../contract/validators.mjs";
import { runTool, ToolRegistry } from "./tools";

const NEWEST_REVISION = "2025-11-25";
const REVISIONS = ["2025-03-26", "2025-06-18", NEWEST_REVISION];

const INVALID_REQUEST = -32600;
const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;

export interface Identity {
  /** The app's id: lower-case letters, digits and hyphens. */
  app: string;
  /** The app's name, for display. */
  title: string;
  /** Advice that an agent gets when it opens the app. */
  instructions?: string;
}

/** Requests and notifications beyond those for tools. */
export type Methods = Record<string, (params: object) => Promise<object>>;

/** The MCP server of a page in direct mode. */
export class PageServer {
  readonly tools = new ToolRegistry(() => this.#announceTools());
  readonly #running = new Map<RawId, AbortController>();
  readonly #asked = new Map<RawId, (answer: Pick<Envelope, "result" | "error">) => void>();
  readonly #identity: Identity;
  readonly #post: (message: Envelope) => void;
  readonly #methods: Map<string, Methods[string]>;
  #requests = 0;
  #initialized = false;
  #isAnnouncing = false;

  constructor(identity: Identity, post: (message: Envelope) => void, methods: Methods = {}) {
    this.#methods = new Map(Object.entries(methods));
    this.#identity = identity;
    this.#post = post;
  }

  receive(message: object): void {
    if (!isEnvelope(message)) {
      if ("id" in message && isRawId(message.id))
        this.#fail(message.id, INVALID_REQUEST, "Not a JSON-RPC 2.0 request.");
      return;
    }
    const { id, method, params = {} } = message;
    if (method === undefined) return this.#asked.get(id ?? "")?.(message);
    const extra = this.#methods.get(method);
    if (id === undefined || id === null) {
      if (method.startsWith("notifications/")) void extra?.(params);
      if (method === "notifications/cancelled" && isRequestParams(params) && params.requestId !== undefined) {
        this.#abort(params.requestId);
      }
    } else if (extra) {
      void extra(params).then(
        (result) => this.#sendResult(id, result),
        (error: Error) => this.#fail(id, INVALID_PARAMS, error.message),
      );
    } else if (isRequestParams(params)) {
      this.#answer(id, method, params);
    } else {
      this.#fail(id, INVALID_PARAMS, `A parameter of ${method} has the wrong type.`);
    }
  }

  /** Asks the gateway. A new session ends the requests of the one before. */
  request(method: string, params: object): Promise<unknown> {
    const id = ++this.#requests;
    return new Promise((resolve, reject) => {
      this.#asked.set(id, ({ result, error }) => {
        this.#asked.delete(id);
        if (result) resolve(result);
        else reject(new Error((error as RpcError | undefined)?.message ?? "The gateway was away. Try again."));
      });
      this.#send({ id, method, params });
    });
  }

  #answer(id: RawId, method: string, params: RequestParams): void {
    switch (method) {
      case "initialize":
        return this.#send({ id, result: this.#initialize(params) });
      case "ping":
        return this.#send({ id, result: {} });
      case "tools/list":
        return this.#send({ id, result: { tools: this.tools.list() } });
      case "tools/call":
        return void this.#call(id, params);
      default:
        return this.#fail(id, METHOD_NOT_FOUND, `Method not found: ${method}`);
    }
  }

  #initialize({ protocolVersion }: RequestParams): object {
    for (const id of this.#running.keys()) this.#abort(id);
    for (const end of this.#asked.values()) end({});
    this.#initialized = true;
    const { app, title, instructions } = this.#identity;
    return {
      protocolVersion: REVISIONS.find((revision) => revision === protocolVersion) ?? NEWEST_REVISION,
      capabilities: { tools: { listChanged: true }, ...(this.#methods.has("resources/list") && { resources: {} }) },
      serverInfo: { name: app, title, version: "1" },
      ...(instructions && { instructions }),
    };
  }

  async #call(id: RawId, { name = "", arguments: input = {}, _meta }: RequestParams): Promise<void> {
    const tool = this.tools.find(name);
    if (!tool) return this.#fail(id, INVALID_PARAMS, `Unknown tool: ${JSON.stringify(name)}`);
    if (this.#running.has(id)) return this.#fail(id, INVALID_REQUEST, `Request ${id} is already running.`);

    const controller = new AbortController();
    this.#running.set(id, controller);
    // Ids start again after an initialize, so the id alone does not say that this call is still wanted.
    const isWanted = (): boolean => this.#running.get(id) === controller;
    const progressToken = isRequestMeta(_meta) ? _meta.progressToken : undefined;
    const result = await runTool(tool, input, {
      signal: controller.signal,
      progress: (progress, total, message) => {
        if (progressToken === undefined || !isWanted() || !Number.isFinite(progress)) return;
        const params: ProgressParams = { progressToken, progress };
        if (Number.isFinite(total)) params.total = total;
        if (typeof message === "string") params.message = message;
        this.#send({ method: "notifications/progress", params });
      },
    });
    if (!isWanted()) return;
    this.#running.delete(id);
    this.#send({ id, result });
  }

  #abort(id: RawId): void {
    const controller = this.#running.get(id);
    this.#running.delete(id);
    controller?.abort();
  }

  #announceTools(): void {
    if (!this.#initialized || this.#isAnnouncing) return;
    this.#isAnnouncing = true;
    // A task rather than a microtask, so that a run of awaited registrations is one change.
    setTimeout(() => {
      this.#isAnnouncing = false;
      this.#send({ method: "notifications/tools/list_changed" });
    });
  }

  /** A value that `postMessage` cannot clone, such as one with a method, still has a JSON form. */
  #sendResult(id: RawId, result: object): void {
    try {
      this.#send({ id, result });
    } catch {
      this.#send({ id, result: JSON.parse(JSON.stringify(result)) as object });
    }
  }

  #fail(id: RawId, code: number, message: string): void {
    this.#send({ id, error: { code, message } satisfies RpcError });
  }

  #send(message: Omit<Envelope, "jsonrpc">): void {
    this.#post({ jsonrpc: "2.0", ...message });
  }
}
