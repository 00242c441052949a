import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Client as NewerClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewerTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { rememberFreePort } from "./support/agents.mjs";
import { textOf, toolNames } from "./support/client.mjs";
import { BINARY, sandbox } from "./support/gateway.mjs";
import { serveWith, text, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { NEWEST } from "./support/wire.mjs";
import { listen } from "./support/workbench.mjs";

const ERAS = {
  older: { Client: OlderClient, Transport: OlderTransport },
  newer: { Client: NewerClient, Transport: NewerTransport, options: { versionNegotiation: { mode: { pin: NEWEST } } } },
};

/** An official client on `craft-gateway stdio`. `heard` has the tools' names as of the last list change. */
async function connect(box, era, args = []) {
  const { Client, Transport, options } = ERAS[era];
  const agent = { errors: [], heard: [] };
  const onChanged = (_error, tools) => (agent.heard = tools?.map(({ name }) => name) ?? []);
  const listChanged = { tools: { onChanged, debounceMs: 0 } };
  const client = new Client({ name: "test", version: "0" }, { ...options, listChanged });
  const transport = new Transport({ command: BINARY, args: ["stdio", ...args], env: box.env, cwd: box.project });
  box.defer(() => client.close());
  await client.connect(transport);
  Object.assign(client, { onerror: (error) => agent.errors.push(error) });
  const say = async (name, input = {}, settings) =>
    textOf(await client.callTool({ name, arguments: input }, ...(era === "older" ? [undefined] : []), settings));
  return Object.assign(agent, { client, say });
}

/** `craft-gateway stdio` with no client between the test and its pipes. */
function pipes(box) {
  const child = spawn(BINARY, ["stdio"], { env: box.env, cwd: box.project, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  box.defer(() => (child.kill(), exited));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  return {
    stdin: child.stdin,
    exited,
    next,
    ask: (line) => (child.stdin.write(line), child.stdin.write("\n"), next()),
  };
}

const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
const greeting = (name) => request(0, "initialize", { protocolVersion: "2025-11-25", clientInfo: { name } });
const status = async (box) => JSON.parse((await box.run(["status", "--json"])).stdout);

test("ten that start together end with one gateway and no error", async (t) => {
  const box = sandbox(t);
  const port = await rememberFreePort(box);
  const pids = await Promise.all(
    Array.from({ length: 10 }, async (_, index) => {
      const agent = await connect(box, index % 2 ? "older" : "newer");
      assert.match(await agent.say("craft_apps"), /sketch/);
      assert.deepEqual(agent.errors, []);
      return (await status(box)).pid;
    }),
  );
  const { pid, mcpUrl, detached } = await status(box);
  assert.deepEqual([new Set(pids), mcpUrl, detached], [new Set([pid]), `http://127.0.0.1:${port}/mcp`, true]);
});

for (const era of Object.keys(ERAS)) {
  test(`${era} era: a killed gateway costs only the running call, which is not repeated`, async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve();
    const window = await linkWindow(box, gateway, {
      folders: [box.project],
      settings: { hubUrl: "http://127.0.0.1:1" },
    });
    const agent = await connect(box, era);
    await agent.say("craft_open", { app: "sketch" });
    const running = agent.say("sketch_hang");
    await until(() => window.calls.length);

    await gateway.kill();
    assert.match(await running, /^Call outcome unknown/);
    assert.match(await agent.say("craft_apps"), /sketch/);
    await window.link();
    assert.equal(await agent.say("sketch_where"), "window");
    window.load("vectorcraft");
    await until(() => agent.heard.includes("vectorcraft_where"));
    assert.deepEqual(
      window.calls.map(({ name }) => name),
      ["hang", "where"],
    );
    // A second answer to the lost call would be one.
    assert.deepEqual(agent.errors, []);
  });

  test(`${era} era: progress, cancellation and a renewed token`, async (t) => {
    const box = sandbox(t);
    const notes = await upstream(box, { methods: { slow: (_, context) => void context.progress(1, 2) } });
    await serveWith(box, { notes });
    const agent = await connect(box, era);
    const [steps, stop] = [[], new AbortController()];
    const running = agent.say("notes_slow", {}, { signal: stop.signal, onprogress: (step) => steps.push(step) });
    await until(() => steps.some(({ progress, total }) => progress === 1 && total === 2));
    stop.abort();
    await assert.rejects(running);
    await until(() => notes.calls[0].cancelled);

    assert.equal((await box.run(["token", "--renew"])).code, 0);
    assert.equal(await agent.say("notes_echo", { a: 1 }), '{"a":1}');
    notes.tools.pop();
    notes.announce();
    await until(() => agent.heard.includes("notes_echo") && !agent.heard.includes("notes_slow"));
    assert.deepEqual([notes.calls.length, agent.errors], [2, []]);
    assert.ok(!(await toolNames((await connect(box, era, ["--tools", "builtin"])).client)).includes("notes_echo"));
  });

  test(`${era} era: a listener that has taken the port gets no secret, and calls work once it has gone`, async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve();
    const health = await (await fetch(`${gateway.origin}/healthz?nonce=0123456789abcdef`)).text();
    const agent = await connect(box, era);
    await box.run(["stop"]);
    await gateway.exited;
    const seen = [];
    const record = ({ url, rawHeaders }, response) => (seen.push(`${url} ${rawHeaders}`), response.end(health));
    const listener = await listen(t, record, Number(new URL(gateway.origin).port));

    assert.match(await agent.say("craft_apps"), /^Call not run: .*in use.*doctor/);
    assert.ok(seen.length > 0);
    for (const line of seen) {
      assert.match(line, /^\/healthz/);
      assert.doesNotMatch(line, new RegExp(`${gateway.token}|${gateway.key}`));
    }
    await listener.close();
    assert.match(await agent.say("craft_apps"), /sketch/);
  });
}

test("a bad line gets an error, and the next line works", async (t) => {
  const box = sandbox(t);
  await box.serve();
  const { ask } = pipes(box);
  assert.equal((await ask(`\ufeff${greeting("test")}\r`)).result.serverInfo.name, "craft");
  const bad = [
    ["not JSON", -32700],
    [Buffer.from([0xff, 0xfe]), -32700],
    ['{"jsonrpc":"2.0","id":1,"method":', -32700],
    ["42", -32600],
    ["[]", -32600],
    [request(2, "no/such"), -32601],
    [request(3, "no\nsuch é"), -32601],
    [request(4, "tools/call", { name: 7 }), -32602],
  ];
  for (const [line, code] of bad) {
    assert.equal((await ask(line)).error.code, code, String(line));
    assert.deepEqual(await ask(`\n  \r\n${request("next", "ping")}`), { jsonrpc: "2.0", id: "next", result: {} });
  }
});

test("a line just over 64 MiB is refused by its id, and one of 64 MiB is not", async (t) => {
  const box = sandbox(t);
  await box.serve();
  const { ask } = pipes(box);
  const sized = (bytes, shape) => shape.replace("PAD", "x".repeat(bytes - shape.length + 3));
  const idFirst = request(1, "ping", { id: 9, pad: "PAD" });
  const idLast = JSON.stringify({ method: "ping", params: { id: 9, pad: "PAD" }, jsonrpc: "2.0", id: 1 });
  for (const shape of [idFirst, idLast]) {
    const { id, error } = await ask(sized(2 ** 26 + 1, shape));
    assert.equal(id, 1);
    assert.match(error.message, /^Call not run: .*64 MiB/);
  }
  assert.deepEqual((await ask(sized(2 ** 26, idFirst))).result, {});
});

test("when stdin closes it answers what it was sent and exits, and the gateway stays", async (t) => {
  const box = sandbox(t);
  await rememberFreePort(box);
  const { stdin, next, exited } = pipes(box);
  stdin.end(`${greeting("test")}\n${request(1, "ping")}`);
  assert.deepEqual([(await next()).id, (await next()).id, await exited], [0, 1, [0, null]]);
  assert.equal((await status(box)).detached, true);
});

test("only Gemini CLI is given structuredContent for text that is JSON, also after a restart", async (t) => {
  const box = sandbox(t);
  const apps = { notes: await upstream(box, { methods: { list: () => text("[1,\n2]") } }) };
  const gateway = await serveWith(box, apps);
  const [gemini, other] = [pipes(box), pipes(box)];
  await Promise.all([gemini.ask(greeting("gemini-cli-mcp-client")), other.ask(greeting("other"))]);
  await box.run(["stop"]);
  await gateway.exited;
  await serveWith(box, apps);
  async function call({ ask, next }, name) {
    let message = await ask(request(1, "tools/call", { name, arguments: {} }));
    while (message.method) message = await next();
    return message.result;
  }
  assert.deepEqual(await call(gemini, "notes_list"), { ...text("[1,\n2]"), structuredContent: { result: [1, 2] } });
  assert.deepEqual(await call(gemini, "notes_echo"), text("{}"));
  assert.deepEqual(await call(other, "notes_list"), text("[1,\n2]"));
});
