// Serves a stand-in app over Streamable HTTP on loopback, with no page: an upstream for `--attach`.
//
//   const upstream = await serveApp(createApp("photocraft"), { port: 0, json: false });
//   upstream.url; upstream.port; upstream.app.calls; upstream.app.document.objects;
//   upstream.counters.sessions;      // how many were started
//   await upstream.forgetSessions(); // their next request gets an empty 404
//   await upstream.close();
//
// Replies are event streams, or plain JSON (and so without progress) with `json`. The stream of a cancelled call stays
// open. The two apps built on rmcp also serve 2026-07-28, with no session. Any `{ session() }` as in apps.mjs will do.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json as readJson } from "node:stream/consumers";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { VERSION_KEY } from "./apps.mjs";

export async function serveApp(app, { port, json } = {}) {
  const counters = { sessions: 0 };
  const sessions = createSessions(counters, json);
  const server = await listen(port, async (request, response) => {
    const message = await readMessage(request);
    if (app.rmcp && message?.params?._meta?.[VERSION_KEY] && !request.headers["mcp-session-id"]) {
      return serveAlone(app.session(), message, response);
    }
    await sessions.handle(request, response, message, "", () => app.session());
  });
  const close = () => Promise.all([server.close(), sessions.forget()]);
  return { app, url: `${server.url}/mcp`, port: server.port, counters, forgetSessions: sessions.forget, close };
}

/** A request of the new era, where closing the stream is the cancellation. */
async function serveAlone(session, message, response) {
  response.on("close", session.close);
  response.writeHead(200, { "content-type": "text/event-stream" });
  await session.receive(message, (sent) => response.write(`data: ${JSON.stringify(sent)}\n\n`));
  response.end();
}

export const readMessage = (request) => (request.method === "POST" ? readJson(request) : undefined);

/** Old-era sessions. One is known only under the `scope` in which it began. */
export function createSessions(counters, enableJsonResponse) {
  const transports = new Map();

  function open(scope, session) {
    counters.sessions++;
    const id = randomUUID();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id, enableJsonResponse });
    // A send fails when the client has gone, and then nobody is left to tell.
    const sender = (relatedRequestId) => (sent) => transport.send(sent, { relatedRequestId }).catch(() => {});
    transports.set(scope + id, transport);
    return Object.assign(transport, {
      onmessage: (message) => session.receive(message, sender(message.id)),
      onclose() {
        transports.delete(scope + id);
        session.close();
      },
    });
  }

  async function handle(request, response, message, scope, startSession) {
    const id = request.headers["mcp-session-id"];
    if (!id && message?.method !== "initialize") return response.writeHead(400).end("No session");
    const transport = id ? transports.get(scope + id) : open(scope, startSession());
    if (!transport) return response.writeHead(404).end();
    await transport.handleRequest(request, response, message);
  }

  return { handle, forget: () => Promise.all(Array.from(transports.values(), (transport) => transport.close())) };
}

/** An HTTP server on loopback. Whatever `respond` throws, bad JSON included, becomes a 500. */
export async function listen(port, respond, upgrade) {
  const server = createServer(async (request, response) => {
    try {
      await respond(request, response);
    } catch (error) {
      if (!response.headersSent) response.writeHead(500);
      response.end(error.message);
    }
  });
  if (upgrade) server.on("upgrade", upgrade);
  await once(server.listen(port ?? 0, "127.0.0.1"), "listening");
  const bound = server.address().port;
  const close = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return { url: `http://127.0.0.1:${bound}`, port: bound, close };
}

export const sendJson = (response, value) =>
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(value));
