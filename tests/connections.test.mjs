import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect as dial } from "node:net";
import { basename, join } from "node:path";
import { pipeline } from "node:stream";
import { describe, test } from "node:test";
import { isConnectionReport } from "../extension/contract/validators.mjs";
import { rememberFreePort } from "./support/agents.mjs";
import { installStandIn, joinChat, lines } from "./support/chat.mjs";
import { appStatus, call, connect, textOf, toolNames } from "./support/client.mjs";
import { configPath, writeConfig } from "./support/config.mjs";
import { assertNowhere, keyedEverything, keyedUpstream, newKey } from "./support/connections.mjs";
import { BINARY, sandbox } from "./support/gateway.mjs";
import { startTlsProxy } from "./support/tls-proxy.mjs";
import { startEvents, text } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { NEWEST } from "./support/wire.mjs";

/** A sandbox whose commands start the gateway themselves. `printed` has all that they said. */
async function start(t, env) {
  const box = sandbox(t, env);
  await rememberFreePort(box);
  const printed = [];
  async function run(words, options) {
    const outcome = await box.run(typeof words === "string" ? words.split(" ") : words, options);
    printed.push(outcome.stdout, outcome.stderr);
    return { ...outcome, said: outcome.stdout + outcome.stderr };
  }
  /** Gives the report, with the status of its subject as `status`. */
  async function ask(words, options) {
    const { stdout, stderr } = await run(`connection ${words} --json`, options);
    const report = JSON.parse(stdout);
    assert.ok(isConnectionReport(report), stderr);
    return { ...report, status: report.connections.find(({ name }) => name === (report.subject ?? "docs")) };
  }
  const add = ({ url, key }) => ask(`add docs ${url}`, { input: `${key}\n` });
  const addByVariable = ({ url, key }) => ask(`add docs ${url} --key-env DOCS_KEY`, { env: { DOCS_KEY: key } });
  const say = async (tool, options) => (await run(["call", tool], options)).said;
  return { box, printed, run, ask, add, addByVariable, say };
}

const config = (box) => readFileSync(configPath(box), "utf8");

describe("connections", { concurrency: 2 }, () => {
  test("server-everything works behind a key check, and the key is written nowhere", async (t) => {
    const { box, printed, run, ask, addByVariable } = await start(t);
    const server = await keyedEverything(box);
    const gateway = await box.serve();
    const client = await connect(box, gateway);
    const window = await linkWindow(box, gateway);
    const { status } = await addByVariable(server);
    assert.deepEqual([status.state, status.keyVariable], ["on", "DOCS_KEY"]);
    assert.deepEqual(status.endpoints, [{ name: "mcp", url: server.url, state: "available" }]);
    assert.equal(config(box).trim(), `[connections.docs]\nurl = "${server.url}"`);

    assert.equal(textOf(await call(client, "docs_echo", { message: "hi" })), "Echo: hi");
    const steps = [];
    const onprogress = ({ progress }) => steps.push(progress);
    await call(client, "docs_trigger-long-running-operation", { duration: 0.1, steps: 2 }, { onprogress });
    assert.equal(steps[0], 1);
    assert.ok((await client.getPrompt({ name: "docs_simple-prompt" })).messages.length);
    const [{ uri }] = (await client.listResources()).resources;
    assert.ok((await client.readResource({ uri })).contents.length);
    await run("policy set docs_echo deny");
    assert.match(textOf(await call(client, "docs_echo", { message: "hi" })), /policy denies/);
    await until(() => window.commands.some(({ entries }) => entries?.some(({ tool }) => tool === "docs_echo")));

    assert.equal((await ask("disable docs")).status.state, "disabled");
    assert.ok(!(await toolNames(client)).includes("docs_get-sum"));
    assert.match((await run("call docs_get-sum")).said, /user has disabled the connection docs/);
    assert.doesNotMatch(textOf(await call(client, "craft_find", { query: "sum of two numbers" })), /get-sum/);
    assert.match((await run(`connection set docs --title ${server.key}`)).said, /would be written down/);
    assert.equal((await ask("enable docs")).status.state, "on");
    assert.ok((await toolNames(client)).includes("docs_get-sum"));
    assert.equal((await ask("set docs --title Manuals")).status.title, "Manuals");
    assert.equal((await appStatus(client, "docs")).title, "Manuals");
    assert.match(
      (await run("connection")).said,
      /^docs \(Manuals\): on, \d+ tools, key from DOCS_KEY\n {2}mcp +available/,
    );
    assert.match((await run("doctor")).said, /ok +Connection docs: It is connected/);
    await run("status --json");
    await run("context");
    await run("stop");
    const searched = assertNowhere(box, [server.key], [...printed, gateway.stderr(), JSON.stringify(window.commands)]);
    for (const name of ["gateway.log", "config.toml", "state.json", "docs.json", "AVAILABLE.md"]) {
      assert.ok(searched.map((path) => basename(path)).includes(name), name);
    }
    assert.deepEqual((await ask("remove docs")).connections, []);
    assert.doesNotMatch(config(box) + readFileSync(join(box.env.CRAFT_HOME, "state.json")), /connections|DOCS_KEY/);
  });

  test("a connection that cannot work is refused with the cause, and leaves nothing", async (t) => {
    const { box, printed, run, ask } = await start(t);
    const [server, elsewhere] = [await keyedUpstream(box), await keyedUpstream(box)];
    const mover = await keyedUpstream(box, {
      intercept: (_, response) => response.writeHead(307, { location: elsewhere.url }).end(),
    });
    const { url, key } = server;
    const wrong = newKey();
    const cases = [
      [`docs ${url}`, wrong, /not added: its server rejected the key \(HTTP 401/],
      [`docs ${mover.url}`, mover.key, /redirects are not followed/],
      ["docs http://docs.test/mcp", key, /only over https/],
      [`docs ${url.replace("//", "//me:word@")}`, key, /user name or password/],
      [`docs ${url}?key=${encodeURIComponent(key)}`, key, /would be written down/],
      [`${key} ${url}`, key, /name is 1 to 32/],
      [`sketch ${url}`, key, /none of craft/],
      ["docs", key, /needs a name and a URL/],
      [`docs ${url}`, "", /on stdin, or name its variable/],
      [`docs ${url}`, "two words here", /no space/],
      [`docs ${url} --key-env UNSET`, "", /is not set/],
      [`docs ${url} --key-env ${key}`, "", /not its value/],
      [`docs ${url} --option a=b`, key, /only a provider's/],
      [`docs ${url} --endpoint flow=${url}`, key, /no such endpoint/],
    ];
    for (const [words, input, cause] of cases) {
      const { code, stderr } = await run(`connection add ${words}`, { input });
      assert.match(stderr, cause);
      assert.equal(code, 1);
    }
    assert.deepEqual([(await ask("list")).connections, elsewhere.offered], [[], []]);
    assert.deepEqual(server.offered, [`Bearer ${wrong}`]);
    assertNowhere(box, [key, wrong, mover.key], printed);
  });

  test("a rejected key is not sent again until it is replaced or reconnected", async (t) => {
    const { box, run, ask, add, say } = await start(t);
    const server = await keyedUpstream(box);
    assert.match((await add(server)).key.keychainFault, /switched off/);
    await until(() => server.streams.size);
    server.keys.clear();
    const before = server.offered.length;
    for (let round = 0; round < 3; round++) assert.match(await say("docs_echo"), /not run.*rejected.*Replace API Key/);
    assert.equal((await run("connection test docs")).code, 1);
    assert.match((await run("doctor")).said, /failed +Connection docs: Its key was rejected.\n.*connection key docs/);
    const { status } = await ask("list");
    assert.deepEqual([status.state, status.endpoints[0].state], ["rejected", "unauthorized"]);
    assert.equal(server.offered.length, before + 1);

    server.keys.add(server.key);
    assert.equal((await ask("reconnect docs")).status.state, "on");
    assert.match((await run("connection key docs", { input: newKey() })).stderr, /not replaced.*rejected/);
    assert.equal(await say("docs_echo"), "{}\n");
    const next = newKey();
    server.keys = new Set([next]);
    assert.equal((await ask("key docs", { input: next })).status.state, "on");
    assert.equal(await say("docs_echo"), "{}\n");
  });

  test("a forbidden tool costs no other, and a forbidden session flags the key", async (t) => {
    const { box, ask, add, say } = await start(t);
    let isForbidden = ({ params }) => params?.name === "hang";
    const intercept = (message, response) => isForbidden(message) && response.writeHead(403).end();
    await add(await keyedUpstream(box, { intercept }));
    assert.match(await say("docs_hang"), /not run.*HTTP 403/);
    assert.equal(await say("docs_echo"), "{}\n");
    isForbidden = () => true;
    const { status } = await ask("test docs");
    assert.deepEqual([status.state, status.endpoints[0].state], ["rejected", "forbidden"]);
  });

  test("a throttled handshake waits as long as it is told, and one session serves throughout", async (t) => {
    const { box, ask, add, say } = await start(t);
    let [refusals, seconds] = [1, 1];
    const intercept = ({ method }, response) =>
      method === "initialize" && refusals-- > 0 && response.writeHead(429, { "retry-after": seconds }).end();
    const server = await keyedUpstream(box, { intercept });
    assert.equal((await add(server)).status.state, "on");
    await ask("test docs");
    await ask("set docs --title Manuals");
    assert.equal(await say("docs_echo"), "{}\n");
    assert.equal(server.count("initialize"), 2);

    server.sessions.clear();
    assert.equal(await say("docs_echo"), "{}\n");
    [refusals, seconds] = [Infinity, 300];
    server.sessions.clear();
    for (let round = 0; round < 3; round++) assert.match(await say("docs_echo"), /not run.*HTTP 429/);
    assert.equal((await ask("test docs")).status.state, "failed");
    assert.equal(server.count("initialize"), 4);
  });

  test("a server that fails or goes away is reported, and used again when it is back", async (t) => {
    const { box, ask, add, say } = await start(t);
    const server = await keyedUpstream(box, { revision: NEWEST });
    await add(server);
    const check = server.intercept;
    server.intercept = (_, response) => response.writeHead(503).end();
    assert.match((await ask("test docs")).status.error, /HTTP 503/);
    server.intercept = check;
    assert.equal((await ask("test docs")).status.state, "on");
    await server.stop();
    const { status } = await until(() => ask("test docs").then((report) => report.status.state === "failed" && report));
    assert.match(status.endpoints[0].detail, /cannot connect/);
    await server.start();
    assert.equal(await say("docs_echo"), "{}\n");
  });

  test("a key that the server repeats does not reach an agent", async (t) => {
    const { box, printed, run, add, say } = await start(t);
    const methods = {
      result: () => text(`you sent ${server.key}`),
      error: (_, { fail }) => void fail({ code: 1, message: `bad ${encodeURIComponent(server.key)}` }),
      status: (_, { id, response }) => {
        const body = JSON.stringify({ jsonrpc: "2.0", id, error: { code: 1, message: `bad ${server.key}` } });
        response.writeHead(500).end(body.replaceAll("/", "\\/"));
      },
      stream: (_, { response }) => (startEvents(response), text(JSON.stringify([server.key]))),
    };
    const server = await keyedUpstream(box, { methods });
    server.tools[0].description = `Takes ${server.key}`;
    await add(server);
    for (const tool of Object.keys(methods)) assert.match(await say(`docs_${tool}`), /\[hidden\]/, tool);
    assert.match((await run("tools docs")).said, /Takes \[hidden\]/);
    await run("stop");
    assertNowhere(box, [server.key], printed);
  });

  test("no edit of the config sends a key to another origin", async (t) => {
    const { box, ask, addByVariable, say } = await start(t);
    const [server, other] = [await keyedUpstream(box), await keyedUpstream(box)];
    const env = { DOCS_KEY: server.key };
    await addByVariable(server);
    const { status } = await ask(`set docs --endpoint mcp=${other.url}`, { env });
    assert.equal(status.state, "needsKey");
    assert.match(status.error, new RegExp(`given for http://127.0.0.1:${server.port}, not .*:${other.port}`));
    appendFileSync(configPath(box), `[connections.copy]\nurl = "${other.url}"\n`);
    await box.run(["stop"]);
    const { connections } = await ask("reconnect docs", { env });
    assert.deepEqual(
      connections.map(({ state }) => state),
      ["needsKey", "needsKey"],
    );
    assert.match(await say("copy_echo", { env }), /given no key.*connection key copy/);
    assert.deepEqual(other.offered, []);

    assert.equal((await ask(`set docs --endpoint mcp=${server.url}/v2`)).status.state, "on");
    assert.equal((await ask("key copy", { input: other.key })).status.state, "on");
    assert.ok(!other.offered.includes(`Bearer ${server.key}`));
  });

  test("a key in a variable comes from whichever client has it", async (t) => {
    const { box, run, ask, addByVariable, say } = await start(t);
    const server = await keyedUpstream(box);
    const env = { DOCS_KEY: server.key };
    await addByVariable(server);
    async function restartWithout() {
      await run("stop");
      assert.equal((await ask("list")).status.state, "needsKey");
    }
    await restartWithout();
    assert.match(await say("docs_echo"), /no client has brought its key in DOCS_KEY.*--key-env DOCS_KEY/);
    assert.equal(await say("docs_echo", { env }), "{}\n");
    await restartWithout();
    await run("window", { env });
    assert.equal(await say("docs_echo"), "{}\n");

    // A client with an outdated value does not shut out one with the present value.
    await restartWithout();
    assert.equal((await ask("list", { env: { DOCS_KEY: newKey() } })).status.state, "rejected");
    const bridge = spawn(BINARY, ["stdio"], { env: { ...box.env, ...env }, cwd: box.project });
    box.defer(() => bridge.kill());
    async function callOverStdio(id) {
      const meta = {
        "io.modelcontextprotocol/protocolVersion": NEWEST,
        "io.modelcontextprotocol/clientCapabilities": {},
      };
      const request = { jsonrpc: "2.0", id, method: "tools/call", params: { name: "docs_echo", _meta: meta } };
      bridge.stdin.write(`${JSON.stringify(request)}\n`);
      assert.deepEqual(JSON.parse((await once(bridge.stdout, "data"))[0]).result.content, text("{}").content);
    }
    await callOverStdio(1);
    await restartWithout();
    await callOverStdio(2);

    await run("stop");
    await box.serve([], { env });
    assert.equal(await say("docs_echo"), "{}\n");
  });

  test("a window brings its stored key on every link, until that key is retired", async (t) => {
    const { box, run, ask, add, say } = await start(t);
    const server = await keyedUpstream(box);
    const { slot } = (await add(server)).key;
    const settings = { connectionKeys: { [slot]: server.key } };
    await run("stop");
    const gateway = await box.serve();
    assert.match(await say("docs_echo"), /no editor has brought its key/);
    const window = await linkWindow(box, gateway, { settings });
    await until(() => window.last("apps").connections[0].state === "on");

    const next = newKey();
    server.keys.add(next);
    await ask("key docs", { input: next });
    await until(() => window.last("apps").retiredKeys?.includes(slot));
    await run("stop");
    await linkWindow(box, await box.serve(), { settings });
    assert.equal((await ask("list")).status.state, "needsKey");
  });

  test("neither a command app nor the chat inherits a key's variable", async (t) => {
    const { box, run, addByVariable } = await start(t, { MARK: "kept" });
    const server = await keyedUpstream(box);
    const dump = join(box.folder("dumps"), "env");
    writeConfig(box, { spy: { command: ["/bin/sh", "-c", `export -p > ${dump}; read first; read never`] } });
    const dumped = () => until(() => /[^]*MARK[^]*/.exec(readFileSync(dump, "utf8"))?.[0]);
    await addByVariable(server);
    assert.doesNotMatch(await dumped(), /DOCS_KEY/);

    await run("stop");
    writeFileSync(dump, "");
    installStandIn(box);
    const env = { DOCS_KEY: server.key };
    const gateway = await box.serve([], { env });
    assert.doesNotMatch(await dumped(), /DOCS_KEY/);
    const chatEnv = async (folder) => lines(await (await joinChat(box, gateway, { folder })).turn([]), "system")[0].env;
    const other = box.folder("other");
    await linkWindow(box, gateway, { folders: [other], settings: { chat: { env: { ...box.env, ...env } } } });
    for (const { MARK, DOCS_KEY } of [await chatEnv(box.project), await chatEnv(other)]) {
      assert.deepEqual([MARK, DOCS_KEY], ["kept", undefined]);
    }
  });

  test("the MCP token neither reads nor adds a connection", async (t) => {
    const { origin, token, key } = await sandbox(t).serve();
    const post = (secret) => {
      const headers = { authorization: `Bearer ${secret}`, "content-type": "application/json" };
      return fetch(`${origin}/connections`, { method: "POST", headers, body: '{"type":"list"}' });
    };
    assert.deepEqual([(await post(token)).status, (await post(key)).status], [401, 200]);
  });

  test("a remote host is reached through the proxy, and only with a certificate that the system trusts", async (t) => {
    const { box, run, add, say } = await start(t);
    const server = await keyedUpstream(box);
    const tls = await startTlsProxy(box, () => server.port, ["docs.test"]);
    const tunnels = [];
    const proxy = createServer().on("connect", ({ url, headers }, socket) => {
      tunnels.push({ url, headers });
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(socket, dial(tls.port, "127.0.0.1"), socket, () => {});
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    box.defer(() => void proxy.close());
    const env = { https_proxy: `http://me:word@127.0.0.1:${proxy.address().port}`, DOCS_KEY: server.key };
    const addAt = (host) => run(`connection add far https://${host}/mcp --key-env DOCS_KEY`, { env });
    assert.match((await addAt("docs.test")).stderr, /certificate/);

    // This gateway has no proxy of its own.
    await run("stop");
    await box.serve([], { env: { SSL_CERT_FILE: tls.authority } });
    assert.match((await addAt("other.test")).stderr, /certificate/);
    assert.deepEqual(server.offered, []);
    assert.match((await addAt("docs.test")).stdout, /^far: on/);
    assert.equal(await say("far_echo"), "{}\n");
    assert.equal((await add(server)).status.state, "on");
    assert.deepEqual(new Set(tunnels.map(({ url }) => url)), new Set(["docs.test:443", "other.test:443"]));
    assert.equal(tunnels[0].headers["proxy-authorization"], `Basic ${btoa("me:word")}`);
    assertNowhere(box, [server.key], [JSON.stringify(tunnels)]);
  });
});
