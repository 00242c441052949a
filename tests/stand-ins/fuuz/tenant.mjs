// A stand-in Fuuz tenant on loopback: its MCP server, flow execution and webhooks, with the platform's known habits.
//
//   const tenant = await serveTenant({ platform: "old" });
//   tenant.key; tenant.issueKey({ denied: ["configuration"] }); tenant.expire(key);
//   tenant.endpoints;                       // { mcp, flow, webhook }
//   tenant.requests; tenant.calls; tenant.flowRuns; tenant.webhooks; tenant.deploys; tenant.counters;
//
// `tenant.habits` may be changed at any time:
//   platform     "new" wants `where` as an object and answers queries in JSON; "old" wants a string and answers in TRON
//   toolList     "full", "empty" or "failing"; the tools run either way
//   mcp, flows, webhooks   an HTTP status with which that endpoint turns the key away; 404 is a subscription without it
//   initializes  how many `initialize` requests are answered before the rest get 429
import { randomBytes, randomUUID } from "node:crypto";
import { json as readJson } from "node:stream/consumers";
import { setImmediate as breathe } from "node:timers/promises";
import { listen } from "../http.mjs";
import { plant } from "./plant.mjs";
import { listTools, runTool } from "./tools.mjs";

/** A JWT with a made-up signature. */
function makeKey(claims) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  return [encode({ alg: "RS256", typ: "JWT" }), encode(claims), randomBytes(48).toString("base64url")].join(".");
}

export async function serveTenant({ id = "plantOne", name = "Plant One", data = plant(), ...chosen } = {}) {
  const habits = { platform: "new", toolList: "full", initializes: Infinity, ...chosen };
  const counters = { initializes: 0, throttled: 0, refused: 0, mostAtOnce: 0 };
  const seen = { requests: [], calls: [], flowRuns: [], webhooks: [], deploys: [] };
  const [keys, sessions] = [new Map(), new Set()];
  let running = 0;

  /** Permissions are bound to a key when it is issued. */
  function issueKey({ denied = [], claims } = {}) {
    const key = makeKey({ tenantId: id, enterpriseId: "acme", aud: "https://build.stand-in.fuuz.app", ...claims });
    keys.set(key, { denied });
    return key;
  }

  async function answer({ method, params }, grant) {
    if (method === "ping") return { result: {} };
    if (method === "tools/list") {
      if (habits.toolList === "failing") return { error: { code: -32603, message: "Internal error" } };
      return { result: { tools: habits.toolList === "full" ? listTools(habits) : [] } };
    }
    if (method !== "tools/call") return { error: { code: -32601, message: "Method not found" } };
    seen.calls.push(params);
    counters.mostAtOnce = Math.max(counters.mostAtOnce, ++running);
    await breathe();
    running--;
    const text = runTool(params.name, params.arguments ?? {}, { id, habits, data, grant, deploys: seen.deploys });
    return { result: { content: [{ type: "text", text }] } };
  }

  function serveMcp(request, message, grant, send, response) {
    const session = request.headers["mcp-session-id"];
    if (habits.mcp) return send(habits.mcp, { message: "MCP is not part of this subscription" });
    if (request.method === "DELETE") return (sessions.delete(session), send(200, {}));
    if (request.method !== "POST") return send(405, { message: "Method not allowed" });
    const reply = (outcome, headers) => {
      const body = { jsonrpc: "2.0", id: message.id, ...outcome };
      if (habits.platform === "new") return send(200, body, headers);
      response.writeHead(200, { "content-type": "text/event-stream", ...headers });
      response.end(`event: message\ndata: ${JSON.stringify(body)}\n\n`);
    };
    if (message.method === "initialize") {
      if (counters.initializes >= habits.initializes) {
        counters.throttled++;
        return send(429, { message: "Too many requests" });
      }
      counters.initializes++;
      const opened = randomUUID();
      sessions.add(opened);
      const serverInfo = { name: `Fuuz MCP Server: Acme / ${name}`, version: "1.0.0" };
      const result = { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo };
      return reply({ result }, { "mcp-session-id": opened });
    }
    if (!sessions.has(session)) return send(session ? 404 : 400, { message: "No valid session" });
    if (message.id === undefined) return response.writeHead(202).end();
    return answer(message, grant).then(reply);
  }

  /** The payload may ask to `fail` with a message, or to `drop` the connection. */
  function runFlow({ flowId, payload }, send, response) {
    const flow = data.records.DataFlow.find((each) => each.id === flowId);
    if (!flow) return send(400, { message: `NotFoundError: no data flow has the id ${flowId}` });
    if (flow.dataFlowTypeId === "web") return send(400, { message: "A web flow runs in the browser only" });
    seen.flowRuns.push({ flowId, payload });
    if (payload.drop) return response.destroy();
    return payload.fail ? send(500, { error: payload.fail }) : send(200, { ran: flow.name, payload });
  }

  const server = await listen(0, async (request, response) => {
    const send = (status, body, headers) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    const body = request.method === "POST" ? await readJson(request) : undefined;
    const path = new URL(request.url, "http://tenant").pathname;
    seen.requests.push({ method: request.method, path, body });
    const grant = keys.get(request.headers.authorization?.replace(/^Bearer /, ""));
    if (!grant) return (counters.refused++, send(401, { message: "The API key is not active" }));
    if (path === "/mcp") return serveMcp(request, body, grant, send, response);
    if (request.headers["content-type"] !== "application/json") return send(415, { message: "JSON only" });
    const topic = /^\/webhook\/post\/([^/]+)$/.exec(path)?.[1];
    const refusal = topic ? habits.webhooks : path === "/orchestration/executeFlow" ? habits.flows : 404;
    if (refusal) return send(refusal, { message: "This key may not use this endpoint" });
    if (!topic) return runFlow(body, send, response);
    seen.webhooks.push({ topic: decodeURIComponent(topic), body });
    return send(200, { accepted: true });
  });

  const paths = { mcp: "/mcp", flow: "/orchestration/executeFlow", webhook: "/webhook/post" };
  const endpoints = Object.fromEntries(Object.entries(paths).map(([use, path]) => [use, server.url + path]));
  const expire = (key) => keys.delete(key);
  return { ...server, ...seen, id, habits, data, counters, endpoints, key: issueKey(), issueKey, expire };
}
