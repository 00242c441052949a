// An MCP client with nothing between the test and the bytes, for what an SDK would hide or refuse to send.
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { createInterface } from "node:readline";

export const REVISIONS = ["2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"];
export const NEWEST = "2026-07-28";
export const STATELESS_META = {
  "io.modelcontextprotocol/protocolVersion": NEWEST,
  "io.modelcontextprotocol/clientCapabilities": {},
};

/**
 * Starts one HTTP request. `messages` fills with the JSON of the body or of each event as it comes, `texts` with the
 * same unparsed; `head` resolves with the response, and `done` at its end.
 */
export function exchange(url, { method = "POST", headers = {}, body, agent } = {}) {
  const given = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined));
  const request = httpRequest(url, { method, headers: given, agent });
  const state = { texts: [], messages: [], comments: 0, abort: () => request.destroy() };
  state.head = once(request, "response").then(([response]) => response);
  state.done = state.head.then(async (response) => {
    Object.assign(state, { status: response.statusCode, headers: response.headers });
    const type = response.headers["content-type"] ?? "";
    const keep = (text) => (
      state.texts.push(text),
      type.includes("text/plain") || state.messages.push(JSON.parse(text))
    );
    if (type.includes("event-stream")) {
      for await (const line of createInterface(response)) {
        if (line.startsWith("data: ")) keep(line.slice(6));
        if (line.startsWith(":")) state.comments++;
      }
    } else {
      const text = Buffer.concat(await response.toArray()).toString();
      if (text && type && !type.includes("html")) keep(text);
    }
    return Object.assign(state, state.messages.at(-1));
  });
  state.done.catch(() => {});
  request.on("error", () => {}).end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  return state;
}

/** A client of one revision, past its handshake. */
export async function wire({ mcpUrl, token }, revision = "2025-11-25", query = {}) {
  const url = `${mcpUrl}?${new URLSearchParams(query)}`;
  const isStateless = revision === NEWEST;
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  let lastId = 0;
  const post = (body, extra) => exchange(url, { headers: { ...headers, ...extra }, body });

  function start(method, params = {}, id = ++lastId) {
    if (!isStateless) return Object.assign(post({ jsonrpc: "2.0", id, method, params }), { id });
    const body = { jsonrpc: "2.0", id, method, params: { ...params, _meta: { ...STATELESS_META, ...params._meta } } };
    return Object.assign(post(body, { "mcp-method": method, "mcp-name": params.name ?? params.uri }), { id });
  }
  const client = {
    url,
    headers,
    post,
    start,
    request: (method, params, id) => start(method, params, id).done,
    startCall: (name, args, _meta, id) => start("tools/call", { name, arguments: args, _meta }, id),
    call: (...parts) => client.startCall(...parts).done,
    /** The text of a call's result or error. */
    say: async (...parts) => textIn(await client.call(...parts)),
    tools: async () => (await client.request("tools/list")).result.tools,
    names: async () => (await client.tools()).map((tool) => tool.name),
    status: async (app) => JSON.parse(await client.say("craft_apps")).find((status) => status.app === app),
    cancel: (running) =>
      isStateless
        ? running.abort()
        : post({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: running.id } }).done,
    /** Opens the stream of list changes. */
    async listen(notifications = { toolsListChanged: true }) {
      const stream = isStateless
        ? start("subscriptions/listen", { notifications })
        : exchange(url, { method: "GET", headers });
      await stream.head;
      stream.count = (kind) =>
        stream.messages.filter(({ method }) => method === `notifications/${kind}/list_changed`).length;
      return stream;
    },
  };
  if (!isStateless) {
    const greeted = await client.request("initialize", { protocolVersion: revision, capabilities: {} });
    headers["mcp-session-id"] = greeted.headers["mcp-session-id"];
    client.greeting = greeted.result;
  }
  if (revision !== "2025-03-26") headers["mcp-protocol-version"] = revision;
  return client;
}

export const textIn = ({ result, error }) => error?.message ?? result.content.map((block) => block.text).join("\n");
