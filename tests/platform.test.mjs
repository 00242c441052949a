// What differs between systems: detaching, pipes, upgrading a running program, shims and paths.
// The release workflow runs this on each platform's binary, so it needs only Node and assumes no Unix.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { BINARY, sandbox } from "./support/gateway.mjs";
import { until } from "./support/wait.mjs";

const IS_WINDOWS = process.platform === "win32";
const PROGRAM = IS_WINDOWS ? "craft-gateway.exe" : "craft-gateway";
const TIME = { timeout: 120_000 };

/** An MCP server that outlives its stdin. Its one tool gives a port that is open for as long as it runs. */
const STUBBORN_SERVER = `
const listener = require("node:net").createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: [{ name: "port", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: String(listener.address()?.port) }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
setTimeout(process.exit, ${TIME.timeout});`;

async function report(box, args, options) {
  const { code, stdout, stderr } = await box.run([...args, "--json"], options);
  assert.equal(code, 0, stdout + stderr);
  return JSON.parse(stdout);
}

/** A client of `program stdio`, which ends with the sandbox. */
async function stdioClient(box, program) {
  const child = spawn(program, ["stdio"], { env: box.env, cwd: box.project, stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  const end = () => (child.stdin.end(), closed);
  box.defer(end);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function ask(method, params) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: method, method, params })}\r\n`);
    for (;;) {
      const { id, result } = JSON.parse((await lines.next()).value);
      if (id === method) return result;
    }
  }
  await ask("initialize", { protocolVersion: "2025-11-25", clientInfo: { name: "test" } });
  return { ask, end };
}

function isListening(port) {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => (socket.destroy(), resolve(true)));
    socket.on("error", () => resolve(false));
  });
}

test("a detached gateway outlives its starter, and keeps none of its pipes open", TIME, async (t) => {
  const box = sandbox(t);
  const { port } = await report(box, ["window", "--port=0"]);
  assert.equal((await report(box, ["status"])).detached, true);
  assert.deepEqual(await report(box, ["stop"]), { stopped: true });
  assert.equal(await isListening(port), false);

  const client = await stdioClient(box, BINARY);
  assert.match((await client.ask("tools/call", { name: "craft_apps" })).content[0].text, /sketch/);
  await client.end();
  assert.equal(await isListening(port), true);
});

test("a command behind a shim is found on PATH, and all of it ends with the gateway", TIME, async (t) => {
  const box = sandbox(t);
  const script = join(box.folder("a folder é"), "server.cjs");
  writeFileSync(script, STUBBORN_SERVER);
  const shim = IS_WINDOWS ? `@"${process.execPath}" %*\r\n` : `#!/bin/sh\n"${process.execPath}" "$@"\nexit\n`;
  writeFileSync(join(box.folder("bin"), IS_WINDOWS ? "shim.cmd" : "shim"), shim, { mode: 0o755 });
  writeFileSync(join(box.folder("craft"), "config.toml"), `[apps.stubborn]\r\ncommand = ['shim', '${script}']\r\n`);

  await box.serve();
  const port = Number((await report(box, ["call", "stubborn", "port"])).content[0].text);
  assert.equal(await isListening(port), true);
  await report(box, ["stop"]);
  await until(async () => !(await isListening(port)), "the server to end");
});

test("an agent's entry runs, and is upgraded twice while the agent uses it", TIME, async (t) => {
  const box = sandbox(t);
  box.env.CODEX_HOME = box.folder("codex");
  await report(box, ["window", "--port=0"]);
  await report(box, ["register", "codex"]);
  const settings = () => readFileSync(join(box.env.CODEX_HOME, "config.toml"), "utf8");
  const [, command] = /^command = ["'](.+)["']$/m.exec(settings());
  assert.equal(command, join(box.env.CRAFT_HOME, "bin", PROGRAM));

  // The stamp alone makes the copy look old, since a signed program cannot be patched to give another version.
  const clients = [];
  for (let round = 0; round < 2; round++) {
    clients.push(await stdioClient(box, command));
    writeFileSync(join(box.env.CRAFT_HOME, "bin/version"), "0.0.1");
    await report(box, ["register", "codex"]);
    assert.notEqual(readFileSync(join(box.env.CRAFT_HOME, "bin/version"), "utf8"), "0.0.1");
  }
  await report(box, ["stop"]);
  for (const client of clients) {
    assert.match((await client.ask("tools/call", { name: "craft_apps" })).content[0].text, /sketch/);
    await client.end();
  }

  await report(box, ["stop"]);
  await until(async () => {
    await report(box, ["register", "codex"]);
    return readdirSync(join(box.env.CRAFT_HOME, "bin")).length === 2;
  }, "the replaced programs to be cleared away");
  await report(box, ["unregister", "codex"]);
  assert.doesNotMatch(settings(), /craft/);
});
