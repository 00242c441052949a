// config.toml, and the commands with no page that it names.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { call, connect, textOf, toolNames } from "./support/client.mjs";
import { configPath, isRunning, writeConfig } from "./support/config.mjs";
import { ROOT, sandbox } from "./support/gateway.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { NEWEST, textIn, wire } from "./support/wire.mjs";

const EVERYTHING = [
  process.execPath,
  join(ROOT, "tests/node_modules/@modelcontextprotocol/server-everything/dist/index.js"),
];

/** Runs as a command: a server of one revision that ignores the end of its input and SIGTERM. */
function server(revision) {
  const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
  const isStateless = revision === "2026-07-28";
  const tools = ["about", "hang", "crash", "grow"].map((name) => ({ name }));
  const seen = [];
  console.log("A banner that is not JSON");
  setInterval(() => {}, 1000);
  process.on("SIGTERM", () => {});
  require("node:readline")
    .createInterface(process.stdin)
    .on("line", (line) => {
      const { id, method, params } = JSON.parse(line);
      const capabilities = { tools: { listChanged: true } };
      seen.push(method);
      if (method === "initialize" && isStateless) send({ id, error: { code: -32601, message: "No handshake" } });
      else if (method === "initialize") send({ id, result: { protocolVersion: revision, capabilities } });
      else if (method === "server/discover") send({ id, result: { supportedVersions: [revision], capabilities } });
      else if (method === "tools/list") send({ id, result: { tools } });
      else if (params?.name === "crash") process.stderr.write("Out of ink\n", () => process.exit(3));
      else if (params?.name === "grow") {
        tools.push({ name: "grown" });
        send({ method: "notifications/tools/list_changed" });
      }
      if (params?.name !== "about" && params?.name !== "grow") return;
      const text = JSON.stringify({
        pid: process.pid,
        cwd: process.cwd(),
        env: process.env,
        argv: process.argv.slice(1),
        seen,
      });
      send({ id, result: { content: [{ type: "text", text }] } });
    });
}

const command = (revision = "2024-11-05", ...more) => [process.execPath, "-e", `(${server})("${revision}")`, ...more];

async function start(t, apps, env) {
  const box = sandbox(t, env);
  writeConfig(box, apps);
  const gateway = await box.serve();
  const client = await wire(gateway);
  return { box, gateway, client, about: async (app) => JSON.parse(await client.say(`${app}_about`)) };
}

describe("config.toml", { concurrency: 3 }, () => {
  test("the official server-everything joins as a command, with its tools, progress, prompts and resources", async (t) => {
    const { box, gateway } = await start(t, { everything: { command: EVERYTHING } });
    const client = await connect(box, gateway);
    assert.match(textOf(await call(client, "craft_open", { app: "everything" })), /- echo: /);
    assert.equal(textOf(await call(client, "everything_echo", { message: "hi" })), "Echo: hi");
    const steps = [];
    const long = (await toolNames(client)).find((name) => /long-running/.test(name));
    await call(client, long, { duration: 0.2, steps: 2 }, { onprogress: ({ progress }) => steps.push(progress) });
    assert.equal(steps[0], 1);
    assert.ok((await client.getPrompt({ name: "everything_simple-prompt" })).messages.length);
    const [{ uri }] = (await client.listResources()).resources;
    assert.equal((await client.readResource({ uri })).contents[0].uri, uri);
  });

  for (const revision of ["2024-11-05", NEWEST]) {
    test(`a command at ${revision} is called, cancelled and heard when its list changes`, async (t) => {
      const { client, about } = await start(t, { app: { command: command(revision) } });
      const hanging = client.startCall("app_hang");
      await until(async () => (await about("app")).seen.filter((method) => method === "tools/call").length > 1);
      await client.cancel(hanging);
      await until(async () => (await about("app")).seen.includes("notifications/cancelled"));
      assert.equal((await about("app")).seen.includes("subscriptions/listen"), revision === NEWEST);
      await client.say("app_grow");
      await until(async () => (await client.names()).includes("app_grown"));
    });
  }

  test("a command gets its arguments as text, its variables and its folder, but not our secrets", async (t) => {
    const app = { command: command(undefined, "a b; $(c)"), env: { MODE: "quiet" }, cwd: "~" };
    const { box, about } = await start(t, { app }, { CRAFT_MCP_TOKEN: "made-up", CRAFT_RELAY_TOKEN: "made-up" });
    const { argv, env, cwd } = await about("app");
    assert.deepEqual([argv, env.MODE, cwd], [["a b; $(c)"], "quiet", box.env.HOME]);
    assert.doesNotMatch(JSON.stringify(env), /made-up/);
  });

  test("a command that crashes or is missing is explained, and the next call starts it again", async (t) => {
    const { client, about } = await start(t, {
      app: { command: command() },
      missing: { command: ["no-such-program"] },
    });
    const { pid } = await about("app");
    assert.match(await client.say("app_crash"), /outcome unknown.*exit status: 3.*Out of ink/);
    assert.notEqual((await about("app")).pid, pid);
    assert.match(await client.say("missing_anything"), /not run.*no-such-program is not on the gateway's PATH/);
  });

  for (const end of ["stop", "SIGKILL"]) {
    test(`even a stubborn command ends with the gateway, on ${end}`, async (t) => {
      const { box, gateway, about } = await start(t, { app: { command: command() } });
      const { pid } = await about("app");
      await (end === "stop" ? box.run(["stop"]) : gateway.kill());
      await until(() => !isRunning(pid));
    });
  }

  test("a change applies without a restart, and touches only the apps that changed", async (t) => {
    const kept = { command: command() };
    const { box, gateway, client, about } = await start(t, { kept, dropped: kept, changed: kept });
    const window = await linkWindow(box, gateway);
    const before = await Promise.all(["kept", "dropped", "changed"].map(about));
    const running = client.startCall("dropped_hang");
    await until(async () => (await about("dropped")).seen.length > before[1].seen.length + 1);
    writeConfig(box, {
      kept,
      changed: { ...kept, env: { NEW: "1" } },
      notes: { page: "https://notes.example.com/", title: "Notes" },
    });
    await until(() => window.last("apps").apps.some(({ title }) => title === "Notes"));
    assert.match(textIn(await running.done), /outcome unknown.*config\.toml changed/);
    assert.deepEqual([(await about("kept")).pid, (await about("changed")).env.NEW], [before[0].pid, "1"]);
    assert.ok(!(await client.names()).includes("dropped_about"));
    await until(() => !isRunning(before[1].pid) && !isRunning(before[2].pid));
  });

  test("a bad config names the line, quotes no value, and leaves the running apps alone", async (t) => {
    const { box, gateway, about } = await start(t, { app: { command: command() } });
    const window = await linkWindow(box, gateway);
    const { pid } = await about("app");
    const faults = [
      ['# apps\n[apps.a]\npage = "secret-value\n', /line 3: /],
      ['[apps.a]\n\nfoldr = "web"\n', /line 3: the key `foldr` is not known here; use one of .*`folder`/],
      ['[apps.a]\ncommand = "run secret-value"\n', /line 2: `apps.a.command` must be a list/],
      ['[apps.a]\ncommand = ["run", 2]\n', /line 2: `apps.a.command\[1\]` must be text in quotes/],
      ['version = "secret-value"\n', /line 1: `version` must be a positive whole number, with no quotes/],
      ["[chat]\nport = 65536\n", /line 2: `chat.port` must be at most 65535/],
      ['[policy.tools]\na_b = "secret-value"\n', /line 2: `policy.tools.a_b` must be one of `allow`, `ask`/],
      ['[apps.a]\nfolder = "C:\\Users"\n', /line 2: a backslash .* single quotes/],
      ['[apps.a]\nfolder = "C:\\temp"\n', /line 2: `folder` has a control character; .* single quotes/],
      ["[apps.a]\nfolder = “web”\n", /line 2: it has curly quotes/],
      ['[apps.a]\nfolder\u00a0= "web"\n', /line 2: it has a no-break/],
      ["```toml\n[apps.a]\n```\n", /line 1: it has a Markdown fence/],
      ['\n[apps.a]\npage = "secret-value"\n', /line 3: `page` cannot be used: it is not a URL/],
      ['[apps.a]\nfolder = "web"\n[apps.b_c]\nfolder = "web"\n', /line 3: the app id "b_c" must be/],
      ['\n[apps.a]\nfolder = "web"\nurl = "http://127.0.0.1:1/"\n', /line 2: an app takes only one of/],
      ["[apps.a]\n", /line 1: an app needs a `folder`/],
      ['[apps.a]\ncommand = ["cli", "{port}"]\n', /line 2: a control socket needs/],
      ["\nversion = 2\nnovel = true\n", /line 2: it is for a newer craft-gateway/],
      [Array.from({ length: 64 }, (_, index) => `apps.a${index}.folder = "web"\n`).join(""), /limit of 64 apps/],
    ];
    for (const [text, cause] of faults) {
      writeConfig(box, text);
      const { notice } = JSON.parse((await box.run(["status", "--json"])).stdout);
      assert.match(notice, cause);
      assert.doesNotMatch(notice, /secret-value/);
      await until(() => window.last("apps").notice === notice);
    }
    assert.equal((await about("app")).pid, pid);
    assert.match((await box.run(["doctor"])).stdout, /config\.toml, line \d+: it goes past/);
  });

  test("apps add and remove change only their own entry, in a file as people save it", async (t) => {
    const saved = '\ufeff# Mine\r\n[apps.mine]  # keep\r\npage = "https://mine.example.com/"\r\n';
    const { box, client } = await start(t, saved);
    assert.equal((await client.status("mine")).state, "closed");
    assert.equal((await box.run(["apps", "add", "notes", 'https://notes.example.com/?q="\\'])).code, 0);
    assert.equal((await client.status("notes")).state, "closed");
    const added = readFileSync(configPath(box), "utf8");
    assert.ok(added.startsWith(saved) && !/[^\r]\n/.test(added), added);
    for (const [args, cause] of [
      [["add", "mine", "https://other.example.com/"], /mine is in .* already/],
      [["add", "a_b", "https://a.example.com/"], /"a_b" must be/],
      [["add", "a", "notes"], /not a URL/],
      [["remove", "other"], /no app other/],
    ]) {
      assert.match((await box.run(["apps", ...args])).stderr, cause);
    }
    assert.equal(readFileSync(configPath(box), "utf8"), added);
    await box.run(["apps", "remove", "notes"]);
    assert.equal(readFileSync(configPath(box), "utf8").trimEnd(), saved.trimEnd());
    writeFileSync(configPath(box), "[apps\n");
    assert.match((await box.run(["apps", "add", "notes", "https://notes.example.com/"])).stderr, /line 1.*left alone/);
  });
});
