// An upstream of any one revision that a test can bend. It is strict about what the gateway sends it.
//
//   const app = await upstream(box, { revision, tools, methods, intercept, capabilities, instructions, port });
//
// `methods[name](params, context)` returns a result, a string of raw JSON for one, or undefined having answered through
// `context`. `tools/call` goes to `methods[tool](arguments, context)`; `echo` and `hang` are there already.
// `intercept(message, response, request)` sees everything first, and returns true if it has dealt with it.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { NEWEST } from "./wire.mjs";

export const text = (value) => ({ content: [{ type: "text", text: value }] });
export const tool = (name, fields) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: "object" },
  ...fields,
});

export async function upstream(box, options = {}) {
  const { revision = "2025-06-18", capabilities = { tools: { listChanged: true } }, instructions } = options;
  const isStateless = revision === NEWEST;
  const handlers = { echo: (args) => text(JSON.stringify(args)), hang: () => undefined, ...options.methods };
  const app = {
    tools: options.tools ?? Object.keys(handlers).flatMap((name) => (name.includes("/") ? [] : tool(name))),
    intercept: options.intercept,
    /** Every POST: { message, body, headers }. */
    seen: [],
    /** Every call that ran: { id, name, arguments, context, cancelled }. */
    calls: [],
    sessions: new Set(),
    streams: new Set(),
    count: (method) => app.seen.filter(({ message }) => message.method === method).length,
    announce: (kind = "tools") =>
      app.streams.forEach((stream) => event(stream, { method: `notifications/${kind}/list_changed` })),
  };
  const greeting = { capabilities, instructions, serverInfo: { name: "test", version: "0" } };
  const methods = {
    [isStateless ? "server/discover" : "initialize"]: () => ({
      ...greeting,
      ...(isStateless ? { supportedVersions: [NEWEST] } : { protocolVersion: revision }),
    }),
    ping: () => ({}),
    "tools/list": () => ({ tools: app.tools }),
    "tools/call"({ name, arguments: args }, context) {
      const call = { id: context.id, name, arguments: args, context, cancelled: false };
      app.calls.push(call);
      context.response.on("close", () => (call.cancelled ||= isStateless && !context.response.writableEnded));
      return (handlers[name] ?? (() => text(name)))(args, context);
    },
    ...handlers,
  };

  function hold(response) {
    startEvents(response).flushHeaders();
    app.streams.add(response.on("close", () => app.streams.delete(response)));
  }

  async function handle(request, response) {
    const { headers } = request;
    // A gateway that is killed may leave a request unfinished.
    const body = await readText(request).catch(() => undefined);
    if (body === undefined) return;
    const message = body ? JSON.parse(body) : {};
    const { id, method, params } = message;
    if (body) app.seen.push({ message, body, headers });
    if (await app.intercept?.(message, response, request)) return;
    if (isStateless && headers["mcp-protocol-version"] !== NEWEST) return response.writeHead(400).end();
    if (method === "initialize" && !isStateless) {
      const session = randomUUID();
      app.sessions.add(session);
      response.setHeader("mcp-session-id", session);
    } else if (isStateless ? !params?._meta : !app.sessions.has(headers["mcp-session-id"])) {
      return response.writeHead(headers["mcp-session-id"] ? 404 : 400).end();
    } else {
      assert.equal(headers["mcp-protocol-version"], revision);
      if (isStateless)
        assert.deepEqual(
          [headers["mcp-method"], params._meta["io.modelcontextprotocol/protocolVersion"]],
          [method, NEWEST],
        );
    }
    if (request.method === "GET" || method === "subscriptions/listen") return hold(response);
    if (request.method === "DELETE") app.sessions.delete(headers["mcp-session-id"]);
    if (method === "notifications/cancelled") {
      app.calls.filter((call) => call.id === params.requestId).forEach((call) => (call.cancelled = true));
    }
    if (id === undefined || !method) return response.writeHead(202).end();
    const context = contextFor(message, response, isStateless);
    if (!methods[method]) return context.fail({ code: -32601, message: "Method not found" });
    const result = await methods[method](params ?? {}, context);
    if (result !== undefined) context.reply(result);
  }

  const server = createServer(handle);
  app.stop = () =>
    new Promise((resolve) => (server.close(resolve), server.closeAllConnections(), app.sessions.clear()));
  app.start = () => once(server.listen(app.port ?? options.port ?? 0, "127.0.0.1"), "listening");
  await app.start();
  app.port = server.address().port;
  app.url = `http://127.0.0.1:${app.port}/secret-key/mcp`;
  box.defer(app.stop);
  return app;
}

function contextFor({ id, params }, response, isStateless) {
  function end(member) {
    const json = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},${member}}`;
    if (response.headersSent) response.end(`data: ${json}\n\n`);
    else response.setHeader("content-type", "application/json").end(json);
  }
  const marked = (result) => JSON.stringify(isStateless ? { resultType: "complete", ...result } : result);
  return {
    id,
    params,
    response,
    send: (message) => event(response, message),
    progress: (progress, total) =>
      event(response, {
        method: "notifications/progress",
        params: { progressToken: params._meta?.progressToken, progress, total },
      }),
    reply: (result) => end(`"result":${typeof result === "string" ? result : marked(result)}`),
    fail: (error) => end(`"error":${JSON.stringify(error)}`),
  };
}

export const startEvents = (response) =>
  response.headersSent ? response : response.writeHead(200, { "content-type": "text/event-stream" });

const event = (response, message) =>
  startEvents(response).write(`data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`);

/** Serves a gateway with these upstreams attached under their keys. */
export const serveWith = (box, apps, options) =>
  box.serve(
    Object.entries(apps).flatMap(([id, app]) => ["--attach", `${id}=${app.url}`]),
    options,
  );

/** A result with a real PNG, and with `padding` bytes of text. */
export function picture({ padding = 0 } = {}) {
  const data = readFileSync(new URL("../../docs/workbench.png", import.meta.url), "base64");
  return { content: [{ type: "image", mimeType: "image/png", data }, ...text("x".repeat(padding)).content] };
}
