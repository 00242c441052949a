// Servers that want an API key, and a search for keys in what the product has written.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, request as send } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { filesBelow } from "./disk.mjs";
import { ROOT } from "./gateway.mjs";
import { upstream } from "./upstream.mjs";
import { until } from "./wait.mjs";

const EVERYTHING = join(ROOT, "tests/node_modules/@modelcontextprotocol/server-everything/dist/index.js");

export const newKey = () => `made-up/${randomBytes(18).toString("hex")}=`;

/** Turns a request away unless it has one of `server.keys`, repeating what it was sent as careless servers do. */
function refuses(server, { headers: { authorization } }, response) {
  server.offered.push(authorization);
  if ([...server.keys].some((key) => authorization === `Bearer ${key}`)) return false;
  response.writeHead(401, { "content-type": "application/json" }).end(JSON.stringify({ error: `${authorization}?` }));
  return true;
}

/** An `upstream` that takes only `key`, or whatever is in `keys`. `offered` has each request's Authorization. */
export async function keyedUpstream(box, { intercept, ...options } = {}) {
  const key = newKey();
  const server = await upstream(box, {
    ...options,
    intercept: (message, response, request) =>
      refuses(server, request, response) || intercept?.(message, response, request),
  });
  return Object.assign(server, { key, keys: new Set([key]), offered: [], url: `http://127.0.0.1:${server.port}/mcp` });
}

/** The official server-everything, behind the same check. Given a port, it would listen on every interface. */
export async function keyedEverything(box) {
  const socketPath = join(box.root, "everything.sock");
  const child = spawn(process.execPath, [EVERYTHING, "streamableHttp"], { env: { PORT: socketPath }, stdio: "ignore" });
  const exited = once(child, "exit");
  box.defer(() => (child.kill("SIGKILL"), exited));
  const key = newKey();
  const server = { key, keys: new Set([key]), offered: [] };
  const door = createServer((request, response) => {
    if (refuses(server, request, response)) return;
    const { method, url: path, headers } = request;
    const onward = send({ socketPath, method, path, headers }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      pipeline(reply, response, () => {});
    });
    request.pipe(onward).on("error", () => response.destroy());
  });
  await once(door.listen(0, "127.0.0.1"), "listening");
  box.defer(() => door.close().closeAllConnections());
  await until(() => existsSync(socketPath), "server-everything to listen", 60_000);
  return Object.assign(server, { url: `http://127.0.0.1:${door.address().port}/mcp` });
}

/** Searches every file of the sandbox, and `texts`. Gives the paths that it read. */
export function assertNowhere(box, keys, texts = []) {
  const files = filesBelow(box.root);
  // The random part, which no escaping changes.
  const cores = keys.map((key) => /[\w-]{16,}(?==*$)/.exec(key)[0]);
  const search = (content, place) =>
    cores.forEach((core) => assert.ok(!content.includes(core), `a key is in ${place}`));
  for (const [path, content] of files) search(content, path);
  for (const text of texts) search(text, text);
  return files.map(([path]) => path);
}
