import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDoctorReport } from "../extension/contract/validators.mjs";
import { startHub } from "./stand-ins/hub.mjs";
import { rememberFreePort } from "./support/agents.mjs";
import { sandbox } from "./support/gateway.mjs";
import { assertSetUp, lastingCopy, userFile } from "./support/settings.mjs";
import { serveWith, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { listen } from "./support/workbench.mjs";

/** The plain output. Every secret in these tests has the word in it, or is the gateway's own 64 hex digits. */
async function doctor(box, options) {
  const [plain, json] = await Promise.all([box.run(["doctor"], options), box.run(["doctor", "--json"], options)]);
  const report = JSON.parse(json.stdout);
  assert.ok(isDoctorReport(report));
  assert.deepEqual([plain.code, json.code], report.ok ? [0, 0] : [1, 1]);
  assert.equal(/^failed/m.test(plain.stdout), !report.ok);
  for (const check of report.checks) assert.ok(check.verdict === "ok" || check.fix, check.name);
  assert.doesNotMatch(plain.stdout + plain.stderr + json.stdout, /secret|[0-9a-f]{64}/);
  return plain.stdout;
}

async function withHub(t, options) {
  const box = sandbox(t);
  const hub = await startHub(options);
  box.defer(hub.close);
  const settings = { appUrl: `${hub.url}/{app}/?key=secret` };
  const window = await linkWindow(box, await box.serve(), { folders: [box.project], settings });
  return { box, hub, window };
}

test("a sound chain passes, and an origin that the hub does not admit is named", async (t) => {
  const { box, hub, window } = await withHub(t, { origins: "https://*.example.com" });
  userFile(box, "gemini");
  await assertSetUp(box, "register gemini", "missing added");
  assert.equal((await box.run(["open", "vectorcraft"])).code, 0);
  const sound = await doctor(box);
  assert.deepEqual(
    sound.match(/^\w+ +[\w_]+(?=.*: )/gm).map((line) => line.replace(/ +/, " ")),
    ["CRAFT_HOME", "Port", "Token", "Gemini", "Window", "Hub", "Origin", "App"].map((name) => `ok ${name}`),
  );

  hub.setOrigins("https://elsewhere.example.org");
  window.load("vectorcraft", { answer: undefined, silent: true });
  await window.settle();
  const refused = await doctor(box);
  assert.match(refused, /^failed +Origin .*\n +Add https:\/\/ide\.example\.com to EMBED_ORIGINS/m);
  assert.match(refused, /^failed +App VectorCraft .*not connected.*\n.*EMBED_ORIGINS/m);
});

test("a window's faulty setting is named", async (t) => {
  const box = sandbox(t);
  await linkWindow(box, await box.serve(), { settings: { hubUrl: "ftp://127.0.0.1/secret" } });
  assert.match(await doctor(box), /^failed +Window .*craft\.hubUrl.*must start with http/m);
});

test("a hub that asks for sign-in, and one that is down", async (t) => {
  const { box, hub } = await withHub(t, { signIn: true });
  assert.match(await doctor(box), /^note +Hub .*asks for sign-in.*\n +Press Sign in/m);
  await hub.close();
  assert.match(await doctor(box), /^failed +Hub .*cannot reach it.*\n +Check craft\.hubUrl/m);
});

test("with no gateway it says so, starts none, and still checks the hub's address", async (t) => {
  const box = sandbox(t);
  await rememberFreePort(box);
  const before = readdirSync(box.env.CRAFT_HOME);
  assert.match(await doctor(box), /^note +Port \d+: .*not running.*\n.*craft-gateway serve/m);
  assert.deepEqual(readdirSync(box.env.CRAFT_HOME), before);
  assert.match(await doctor(box, { env: { CRAFT_HUB_URL: "ftp://127.0.0.1/secret" } }), /^failed +Hub.*CRAFT_HUB_URL/m);
  const { origin } = await listen(t, (_, response) => response.writeHead(502).end());
  assert.match(await doctor(box, { env: { CRAFT_HUB_URL: `${origin}/secret` } }), /^failed +Hub .*HTTP 502/m);
});

test("whoever holds the port is named, and is sent no credentials", async (t) => {
  const box = sandbox(t);
  const port = await rememberFreePort(box);
  const seen = [];
  let health = "<html>";
  const listener = await listen(t, ({ headers }, response) => (seen.push(headers), response.end(health)), port);
  assert.match(await doctor(box), /^failed +Port \d+: Another program holds it.*\n.*--port N/m);
  health = JSON.stringify({ ok: true, craft: "0.3.0" });
  assert.match(await doctor(box), /^failed +Port .*original Craft Apps.*\n +Uninstall/m);
  assert.deepEqual(new Set(seen.map((headers) => headers.authorization)), new Set([undefined]));
  await listener.close();
  await sandbox(t).serve(["--port", String(port)]);
  assert.match(await doctor(box), /^failed +Port .*another CRAFT_HOME/m);
});

test("a wrong token and a damaged file in CRAFT_HOME", async (t) => {
  const box = sandbox(t);
  await box.serve();
  const env = { CRAFT_MCP_TOKEN: "wrong-secret" };
  assert.match(await doctor(box, { env }), /^failed +Token: .*CRAFT_MCP_TOKEN.*\n.*craft-gateway token/m);
  writeFileSync(join(box.env.CRAFT_HOME, "mcp-token"), "two secret words");
  assert.match(await doctor(box), /^failed +CRAFT_HOME: .*mcp-token/m);
});

test("each stale entry is named, and the command that it gives mends it", async (t) => {
  const box = sandbox(t);
  await rememberFreePort(box);
  async function assertMended(agent, failure) {
    const [, command] = (await doctor(box)).match(
      new RegExp(`^failed +${agent}.*${failure}.*\n.*\`craft-gateway (.*)\``, "m"),
    );
    assert.equal((await box.run(command.split(" "))).code, 0);
    assert.doesNotMatch(await doctor(box), /^failed/m);
  }
  const entry = (craft) => userFile(box, "cursor", { mcpServers: { craft } });
  entry({ url: "http://127.0.0.1:47811/mcp", headers: { Authorization: "Bearer secret" } });
  await assertMended("Cursor", "original Craft Apps");
  entry({ command: lastingCopy(box), args: ["stdio"], env: { CRAFT_HOME: "/elsewhere", KEY: "secret" } });
  await assertMended("Cursor", "another CRAFT_HOME");
  rmSync(lastingCopy(box));
  await assertMended("Cursor", "is missing");
  userFile(box, "vscode");
  await assertSetUp(box, "register vscode", "missing added");
  box.folder("home/.vscode/extensions/someone.craft-gateway-0.1.0");
  await assertMended("VS Code", "listed twice");

  userFile(box, "codex", 'a = 1\nkey = "secret\n');
  assert.match(await doctor(box), /^failed +Codex: .*config\.toml cannot be parsed at line 2/m);
  userFile(box, "codex", "");
  await assertSetUp(box, "register codex --scope project", "missing added");
  assert.match(await doctor(box), /^failed +Codex in this project: .*\n +Put `craft-gateway` on PATH/m);
});

test("an entry of Claude Code's local scope, which hides the user's, is named", async (t) => {
  const box = sandbox(t);
  await rememberFreePort(box);
  writeFileSync(join(box.folder("bin"), "claude"), "", { mode: 0o755 });
  const mcpServers = { craft: { type: "http", url: "http://127.0.0.1:1/secret" } };
  userFile(box, "claude", { projects: { [box.project]: { history: ["\ud83d"], mcpServers } } });
  assert.match(await doctor(box), /^failed +Claude Code in this project: .*\n.*claude mcp remove --scope local craft/m);
  assert.doesNotMatch(await doctor(box, { cwd: box.folder("other") }), /^failed/m);
});

test("an attached app that is down is named without its URL", async (t) => {
  const box = sandbox(t);
  const notes = await upstream(box);
  await notes.stop();
  await serveWith(box, { notes });
  await until(async () => /^failed +App notes: .*not connected.*\n.*check that its server/m.test(await doctor(box)));
});
