// The page's side of the craft-embed handshake. Nothing but a refusal ever goes to a parent that is not allowed.
import type { EmbedHello, EmbedSession, PageToPanel } from "../contract/types";
import { isEmbedHello, isEmbedMcp, isEmbedSession } from "../contract/validators.mjs";
import { admitConfigured, admitListed, type Admission } from "./admission";
import type { AppFiles } from "./exports";
import { PageFiles, type Files } from "./files";
import { Listeners } from "./listeners";
import { PageServer, type Identity, type Methods } from "./server";
import type { Tool } from "./tools";

export interface EmbedOptions extends Identity {
  /** Allowed parents, each `scheme://host[:port]`. Without it, the list comes from `_embed/config.json`. */
  origins?: readonly string[];
  /** True for a page that agents reach through a relay: it calls `report` instead of `registerTool`. */
  relay?: boolean;
}

export type RelayReport = Pick<EmbedSession, "state"> & Partial<Pick<EmbedSession, "mcp" | "expires" | "error">>;

export interface Embed {
  /** Offers a tool to agents until `signal` aborts. */
  registerTool(tool: Tool, options?: { signal?: AbortSignal }): Promise<void>;
  /** Replaces what the panel knows of the page's relay. */
  report(report: RelayReport): void;
  /** Hears each allowed hello before it is answered, and the latest one at once. Returns a function that stops it. */
  onHello(listener: (hello: EmbedHello) => void): () => void;
  readonly files: Files;
}

const NO_DIRECT_MODE: RelayReport = {
  state: "unsupported",
  error: "This page serves its tools in direct mode, which the panel does not offer. Update the editor extension.",
};

/** What the gateway's injected script needs beyond an ordinary page. */
export interface Extras {
  admits?: Admission;
  /** Keeps hellos from any handshake that the page has of its own. Otherwise the newest embed answers. */
  isSole?: boolean;
  /** The state in direct mode, which is otherwise always `on`. */
  state?: () => RelayReport;
  methods?: Methods;
  appFiles?: AppFiles;
  /** Has the person's files sent as an agent's are: once the app has started, and with a failure told to them. */
  isTransferOnly?: boolean;
}

const NEWEST = Symbol.for("craft-embed.newest");

/** `announce` tells the panel that `extras.state` has changed. */
export function openEmbed(
  options: EmbedOptions,
  extras: Extras = {},
): { embed: Embed; announce: () => void; server: PageServer } {
  const { app, title, origins, relay = false } = options;
  if (typeof app !== "string" || !/^[a-z0-9-]+$/.test(app) || app === "craft") {
    throw new TypeError(`craft-embed: app is ${JSON.stringify(app)}. Use a-z, 0-9 and -, and not "craft".`);
  }
  if (typeof title !== "string" || !title) throw new TypeError("craft-embed: title must be a non-empty string.");
  if (origins !== undefined && !Array.isArray(origins)) throw new TypeError("craft-embed: origins must be an array.");

  const listed = origins ? admitListed(origins) : extras.admits;
  const files = new PageFiles(app, post, announce, extras.appFiles);
  const methods: Methods = { "craft.files": (request) => files.transfer(request), ...extras.methods };
  const server = new PageServer(options, (message) => post({ type: "craft-embed:mcp", message }), methods);
  const listeners = new Listeners<EmbedHello>();
  let relayReport: RelayReport = { state: "off" };
  let mayBorrow = true;
  let parent: { origin: string; hello: EmbedHello } | undefined;

  function post(message: PageToPanel, transfer?: ArrayBuffer[]): void {
    if (parent) window.parent.postMessage(message, parent.origin, transfer);
  }

  function session({ state, mcp = null, expires = null, error }: RelayReport): EmbedSession {
    const optional = {
      ...(error && { error }),
      ...(mayBorrow && files.takesFiles && !extras.isTransferOnly && { files: true }),
    };
    return { type: "craft-embed:session", app, title, state, mcp, expires, direct: !relay, ...optional };
  }

  function accept(origin: string, hello: EmbedHello): void {
    parent = { origin, hello };
    files.lending.setTerms((mayBorrow && hello.files) || null);
    listeners.tell(hello);
    announce();
  }

  function announce(): void {
    const directReport = parent?.hello.direct ? (extras.state?.() ?? { state: "on" }) : NO_DIRECT_MODE;
    post(session(relay ? relayReport : directReport));
  }

  function listen(): void {
    const admits = listed ?? admitConfigured(undefined, (isAllowed) => (mayBorrow = isAllowed));
    // The newest hello that awaits a verdict; it supersedes those before it.
    let waiting: EmbedHello | undefined;

    async function judge(origin: string): Promise<void> {
      const isAllowed = await admits(origin);
      const hello = waiting;
      waiting = undefined;
      if (isAllowed && hello) return accept(origin, hello);
      // An opaque origin cannot be named as a target.
      const refusal: PageToPanel = { type: "craft-embed:refused", app, origin };
      window.parent.postMessage(refusal, origin === "null" ? "*" : origin);
    }

    // A parent that navigates takes this frame with it, so the parent's origin never changes.
    window.addEventListener("message", (event: MessageEvent<unknown>) => {
      const { source, origin, data } = event;
      if (source !== window.parent || (!extras.isSole && Reflect.get(window, NEWEST) !== server)) return;
      if (isEmbedHello(data)) {
        if (extras.isSole) event.stopImmediatePropagation();
        if (origin === parent?.origin) return accept(origin, data);
        const isJudging = waiting !== undefined;
        waiting = data;
        if (!isJudging) void judge(origin);
      } else if (origin === parent?.origin) {
        if (!isEmbedMcp(data)) void files.receive(data);
        else if (!relay && parent.hello.direct) server.receive(data.message);
      }
    });
  }

  Reflect.set(window, NEWEST, server);
  if (window.parent !== window) listen();

  const embed: Embed = {
    async registerTool(tool, { signal } = {}) {
      if (relay) throw new DOMException("craft-embed: a relay page's tools come from its relay.", "InvalidStateError");
      server.tools.add(tool, signal);
    },
    report(report) {
      if (!relay) throw new TypeError("craft-embed: report is for pages that set `relay`.");
      if (!isEmbedSession(session(report))) {
        throw new TypeError("craft-embed: in a report, state, mcp and error are strings, and expires is a number.");
      }
      relayReport = { ...report };
      post(session(relayReport));
    },
    onHello(listener) {
      if (parent) listener(parent.hello);
      return listeners.add(listener);
    },
    files: files.api,
  };
  return { embed, announce, server };
}
