// Stand-ins for the five craft apps' MCP servers, with no transport. http.mjs and relay.mjs put them on the wire.
//
//   const app = createApp("vectorcraft", { busyAfterMs: 0 });
//   const { receive, close } = app.session(control); // control(method, params) asks the page; omit it for no page
//   await receive(message, send);                    // send gets the notifications, then the reply if there is one
//   app.calls;                                       // each call that began: { tool, arguments, outcome }
//   app.cancellations;                               // the params of each notifications/cancelled
//
// `outcome` is "running", "done", "failed" or "cancelled". In every app, `command_run` with `slowCall(ms)` takes that
// long, with `slowCall()` it runs until `app.release()`, and with `{ command: "debug.fail" }` it gives `isError`.
// As in the real apps, a cancelled call gets no reply, an unknown argument gets -32602, and progress needs a token.
// Calls wait for each other; behind one that has run for `busyAfterMs` (VectorCraft: 2 s, others: never) they get -32003.
// FilmCraft's list has a bare `true` schema, for which the official SDK's `listTools` rejects all of it.
import { EventEmitter } from "node:events";
import { createEngineLock } from "./apps/engine-lock.mjs";
import { PROFILES } from "./apps/profiles.mjs";
import { resourceMethods } from "./apps/resources.mjs";
import { RpcError } from "./apps/rpc-error.mjs";
import { runTool } from "./apps/run-tool.mjs";
import { listTools } from "./apps/tools.mjs";
import { createDocument } from "./page/document.mjs";

export const APP_IDS = Object.keys(PROFILES);
export const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
export const slowCall = (ms) => ({ command: "debug.wait", params: { ms } });

const NEW_ERA = "2026-07-28";
const OWN_VERSIONS = ["2025-06-18", "2025-03-26", "2024-11-05"];

export function createApp(id, { busyAfterMs = PROFILES[id].busyAfterMs } = {}) {
  const releases = new EventEmitter().setMaxListeners(0);
  const app = {
    id,
    ...PROFILES[id],
    busyAfterMs,
    tools: listTools(id),
    calls: [],
    cancellations: [],
    /** The document that sessions with no page share. */
    document: createDocument(),
    release: () => releases.emit("release"),
    session: (control = app.document.request) => createSession(app, control, releases),
  };
  return app;
}

/** One session is one run of the real app's CLI. */
function createSession(app, control, releases) {
  const lock = createEngineLock(app.busyAfterMs);
  const pending = new Map();
  const versions = app.rmcp ? ["2025-11-25", ...OWN_VERSIONS] : OWN_VERSIONS;
  const serverInfo = { name: app.id, title: app.title, version: "0.7.0" };
  const extras = app.prompts && { prompts: {}, completions: {}, logging: {} };
  const greeting = { capabilities: { tools: {}, resources: {}, ...extras }, instructions: app.instructions };
  let version;

  const methods = {
    initialize({ protocolVersion: asked }) {
      version = versions.includes(asked) || (asked === NEW_ERA && app.initializesNewEra) ? asked : versions[0];
      return { protocolVersion: version, serverInfo, ...greeting };
    },
    ping: () => ({}),
    "tools/list": () => ({ tools: app.tools }),
    "tools/call": callTool,
    ...resourceMethods(app, control),
    ...(app.rmcp && {
      "server/discover": () => ({
        supportedVersions: [NEW_ERA, ...versions],
        ...greeting,
        _meta: { "io.modelcontextprotocol/serverInfo": serverInfo },
      }),
    }),
  };

  async function callTool({ name, arguments: args = {}, _meta }, signal, send) {
    const schema = app.tools.find((tool) => tool.name === name)?.inputSchema;
    if (!schema) throw new RpcError(-32602, `Unknown tool: ${name}`);
    const unknown = schema.properties && Object.keys(args).find((key) => !Object.hasOwn(schema.properties, key));
    if (unknown) throw new RpcError(-32602, `Unknown argument \`${unknown}\` for ${name}`);
    const missing = schema.required?.find((key) => args[key] === undefined);
    if (missing) return failure(`Missing argument \`${missing}\``);

    const progressToken = _meta?.progressToken;
    const report = (progress) =>
      progressToken !== undefined &&
      send({ jsonrpc: "2.0", method: "notifications/progress", params: { progressToken, progress } });
    async function run() {
      signal.throwIfAborted();
      const record = { tool: name, arguments: args, outcome: "running" };
      app.calls.push(record);
      const context = { app, control, signal, report, releases };
      const result = await runTool(name, args, context).catch((error) => failure(error.message));
      record.outcome = signal.aborted ? "cancelled" : result.isError ? "failed" : "done";
      return result;
    }
    return app.overlapping?.test(name) ? run() : lock(run);
  }

  /** The fields of 2026-07-28, where each app really puts them. */
  function markers(method, params) {
    const isNew = (params._meta?.[VERSION_KEY] ?? version) === NEW_ERA;
    const cached = (ttlMs) => ({ resultType: "complete", ttlMs, cacheScope: "private" });
    if (method === "server/discover" || (method.endsWith("/list") && (isNew || app.alwaysMarksLists))) {
      return cached(600_000);
    }
    if (!isNew || (method === "tools/call" && app.leavesCallsUnmarked)) return {};
    return method === "resources/read" ? cached(0) : { resultType: "complete" };
  }

  async function receive({ id, method, params = {} }, send) {
    if (method === "notifications/cancelled") {
      app.cancellations.push(params);
      pending.get(params.requestId)?.abort();
    }
    if (id === undefined || method === undefined) return;
    const controller = new AbortController();
    pending.set(id, controller);
    let answer;
    try {
      if (!Object.hasOwn(methods, method)) throw new RpcError(-32601, `Method not found: ${method}`);
      answer = { result: { ...(await methods[method](params, controller.signal, send)), ...markers(method, params) } };
    } catch (error) {
      answer = { error: { code: error instanceof RpcError ? error.code : -32603, message: error.message } };
    }
    pending.delete(id);
    if (!controller.signal.aborted) send({ jsonrpc: "2.0", id, ...answer });
  }

  return { receive, close: () => pending.forEach((controller) => controller.abort()) };
}

const failure = (text) => ({ content: [{ type: "text", text }], isError: true });
