import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import WebSocket from "ws";
import { sandbox } from "./support/gateway.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { exchange, wire } from "./support/wire.mjs";
import { impostor } from "./support/workbench.mjs";

const PING = { jsonrpc: "2.0", id: 1, method: "ping" };
const JSON_TYPE = { "content-type": "application/json" };
const bearer = (secret) => ({ ...JSON_TYPE, authorization: `Bearer ${secret}` });
const statusOf = async (url, options) => (await exchange(url, options).done).status;

function upgrade(origin, protocols, headers) {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/link`, protocols, { headers }).on("error", () => {});
  const refused = once(socket, "unexpected-response").then(([, response]) => response.statusCode);
  return Promise.race([refused, once(socket, "open").then(() => 101)]).finally(() => socket.terminate());
}

test("the MCP token and the window key each open only their own routes", async (t) => {
  const { mcpUrl, origin, token, key } = await sandbox(t).serve();
  const mcp = (headers) => statusOf(mcpUrl, { headers, body: PING });
  assert.deepEqual(
    [await mcp(bearer(token)), await mcp(bearer(key)), await mcp(bearer("")), await mcp(JSON_TYPE)],
    [200, 401, 401, 401],
  );
  assert.equal(await statusOf(`${mcpUrl}?token=${token}`, { headers: JSON_TYPE, body: PING }), 401);
  const control = (secret) => statusOf(`${origin}/control`, { headers: bearer(secret), body: { type: "status" } });
  assert.deepEqual([await control(key), await control(token)], [200, 401]);
  const link = (secret) => upgrade(origin, ["craft-link", `craft-key.${secret}`]);
  assert.deepEqual([await link(key), await link(token), await upgrade(origin, ["craft-link"])], [101, 401, 401]);
  assert.equal(await statusOf(`${origin}/sign-in`, { headers: JSON_TYPE, body: { ticket: token } }), 403);
  assert.equal((await exchange(`${origin}/healthz`, { method: "GET" }).done).messages[0].auth, true);
});

test("a foreign Host or Origin is refused on every route, whatever key it brings", async (t) => {
  const { mcpUrl, origin, token, key } = await sandbox(t).serve();
  const port = new URL(origin).port;
  const origins = ["https://other.example", "null", "http://127.0.0.1:1", `http://localhost:${port}.other.example`];
  for (const headers of [
    { host: "other.example" },
    { host: `other.example:${port}` },
    ...origins.map((value) => ({ origin: value })),
  ]) {
    for (const [path, secret] of [["/mcp", token], ["/control", key], ["/sign-in"], ["/healthz"], ["/"]]) {
      const { status, error } = await exchange(origin + path, {
        headers: { ...bearer(secret), ...headers },
        body: PING,
      }).done;
      assert.equal(status, 403, path);
      assert.match(error.message, headers.host ? /Host/ : /Origin/);
    }
    assert.equal(await upgrade(origin, ["craft-link", `craft-key.${key}`], headers), 403);
  }
  assert.equal(
    await statusOf(mcpUrl, { headers: { ...bearer(token), "content-type": "text/plain" }, body: PING }),
    415,
  );
  const electron = { ...bearer(token), host: `localhost:${port}`, "sec-fetch-mode": "cors" };
  assert.equal(await statusOf(mcpUrl, { headers: electron, body: PING }), 200);
});

test("it listens on one loopback address, and keeps its files to their owner", async (t) => {
  const box = sandbox(t);
  const { origin, token } = await box.serve();
  await assert.rejects(once(connect(new URL(origin).port, "127.0.0.2"), "connect"), { code: "ECONNREFUSED" });
  const mode = (name) => statSync(join(box.env.CRAFT_HOME, name)).mode & 0o777;
  assert.deepEqual(["", "mcp-token", "window-key"].map(mode), [0o700, 0o600, 0o600]);
  assert.equal(readFileSync(join(box.env.CRAFT_HOME, "mcp-token"), "utf8"), token);
});

test("CRAFT_MCP_TOKEN overrides the stored token, and a renewed token shuts out the old", async (t) => {
  const box = sandbox(t);
  const first = await box.serve();
  const accepts = async (token) => (await statusOf(first.mcpUrl, { headers: bearer(token), body: PING })) === 200;
  const renewed = (await box.run(["token", "--renew"])).stdout.trim();
  assert.deepEqual([await accepts(first.token), await accepts(renewed)], [false, true]);
  await first.kill();
  await box.serve([], { env: { CRAFT_MCP_TOKEN: "made-up" } });
  assert.deepEqual([await accepts(renewed), await accepts("made-up")], [false, true]);
  assert.equal((await box.run(["apps"])).code, 0);
});

test("no command gives a secret to another program on the gateway's port", async (t) => {
  const box = sandbox(t);
  const { origin, token, key, kill } = await box.serve();
  await kill();
  const { seen } = await impostor(t, Number(new URL(origin).port), () => "0".repeat(64));
  for (const command of [["status"], ["apps"], ["tools"], ["call", "craft_apps"], ["open", "sketch"], ["window"]]) {
    assert.equal((await box.run(command)).code, 1);
  }
  assert.ok(seen.checks >= 6 && !seen.text.includes(token) && !seen.text.includes(key));
});

test("an agent is never given a way into the workbench", async (t) => {
  const gateway = await sandbox(t).serve();
  const said = await (await wire(gateway)).say("craft_open", { app: "sketch" });
  assert.match(said, /no window is open.*craft-gateway open/);
  assert.doesNotMatch(said, /ticket|[0-9a-f]{32}/);
});

test("a site takes loopback Hosts and its window's outside address, and has none of the gateway's routes", async (t) => {
  const box = sandbox(t);
  const gateway = await box.serve();
  const window = await linkWindow(box, gateway);
  window.outside = "https://ide.example.com/proxy/1/";
  window.load("sketch");
  await until(() => window.last("view")?.url === window.outside);
  const site = window.last("locate").url;
  assert.notEqual(new URL(site).port, new URL(gateway.origin).port);
  const get = (path, host) => exchange(site + path, { method: "GET", headers: { host } }).done;
  const statuses = await Promise.all(
    [undefined, "ide.example.com", "other.example"].map(async (host) => (await get("", host)).status),
  );
  assert.deepEqual(statuses, [200, 200, 403]);
  assert.deepEqual((await get("_embed/config.json")).messages, [{ origins: ["https://ide.example.com"], files: true }]);
  assert.equal(await statusOf(`${site}mcp`, { headers: bearer(gateway.token), body: PING }), 404);
});
