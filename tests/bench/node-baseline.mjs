// The Node baseline: an aggregator built the usual way on the official TypeScript SDK, with one SDK client for each
// upstream, one SDK server for each session, and a tool list gathered once.
//
//   node node-baseline.mjs --port N --attach NAME=URL...
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { parseArgs } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { fetch } from "undici";

const IDENTITY = { name: "node-baseline", version: "0" };
const CALL_LIMITS = { timeout: 600_000, resetTimeoutOnProgress: true };

const options = { port: { type: "string" }, attach: { type: "string", multiple: true } };
const { port, attach } = parseArgs({ options }).values;

async function toolsOf(attachment) {
  const [, app, url] = /^(.+?)=(.+)$/.exec(attachment);
  const upstream = new Client(IDENTITY);
  await upstream.connect(new StreamableHTTPClientTransport(new URL(url), { fetch }));
  const { tools } = await upstream.listTools();
  return tools.map((tool) => [`${app}_${tool.name}`, { upstream, tool }]);
}

const catalog = new Map((await Promise.all(attach.map(toolsOf))).flat());
const listing = { tools: Array.from(catalog, ([name, { tool }]) => ({ ...tool, name })) };
const failure = (text) => ({ content: [{ type: "text", text }], isError: true });

function call(request, { signal }) {
  const entry = catalog.get(request.params.name);
  if (!entry) return failure(`No tool is named ${request.params.name}`);
  return entry.upstream
    .callTool({ name: entry.tool.name, arguments: request.params.arguments }, undefined, { ...CALL_LIMITS, signal })
    .catch((error) => failure(error.message));
}

const sessions = new Map();

async function openSession() {
  const server = new Server(IDENTITY, { capabilities: { tools: { listChanged: true } } });
  server.setRequestHandler(CallToolRequestSchema, call);
  server.setRequestHandler(ListToolsRequestSchema, () => listing);
  const session = new StreamableHTTPServerTransport({
    allowedHosts: ["127.0.0.1", "localhost"].map((host) => `${host}:${port}`),
    enableDnsRebindingProtection: true,
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => sessions.set(id, session),
    onsessionclosed: (id) => sessions.delete(id),
  });
  await server.connect(session);
  return session;
}

createServer(async (request, response) => {
  const id = request.headers["mcp-session-id"];
  if (id && !sessions.has(id)) return response.writeHead(404).end();
  await (sessions.get(id) ?? (await openSession())).handleRequest(request, response);
}).listen(Number(port), "127.0.0.1");
