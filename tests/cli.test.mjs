import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sandbox } from "./support/gateway.mjs";
import { serveWith, text, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { exchange, wire } from "./support/wire.mjs";
import { listen } from "./support/workbench.mjs";

const json = async (running) => JSON.parse((await running).stdout);

async function assertFails(running, pattern) {
  const { code, stderr } = await running;
  assert.notEqual(code, 0);
  assert.match(stderr, pattern);
  return stderr;
}

test("status, apps, open, tools and call work on an attached app", async (t) => {
  const box = sandbox(t);
  const methods = { refuse: () => ({ ...text("No.\u001b[2J"), isError: true }) };
  const gateway = await serveWith(box, { notes: await upstream(box, { methods, instructions: "Be brief." }) });
  const status = await json(box.run(["status", "--json"]));
  assert.deepEqual([status.pid, status.mcpUrl, status.apps[0].tools], [gateway.pid, gateway.mcpUrl, 3]);
  assert.match(
    (await box.run(["apps"])).stdout,
    /^sketch +Sketch +closed\nweb +Web +closed\nnotes +notes +on +3 tools\n$/,
  );
  assert.match((await box.run(["open", "notes"])).stdout, /Be brief\.[^]*- echo: Does echo\./);
  const names = async (...args) => (await json(box.run(["tools", "--json", ...args]))).map((tool) => tool.name);
  assert.deepEqual(await names("notes"), ["notes_echo", "notes_hang", "notes_refuse"]);
  assert.ok((await names()).includes("craft_call"));

  assert.equal((await box.run(["call", "notes_echo", '{"a":1}'])).stdout, '{"a":1}\n');
  assert.equal((await box.run(["call", "notes", "echo", "-"], { input: '\ufeff{"a":\r\n2}\r\n' })).stdout, '{"a":2}\n');
  assert.deepEqual((await json(box.run(["call", "--json", "notes_echo"]))).content, text("{}").content);
  assert.equal(await assertFails(box.run(["call", "notes_refuse"]), /No\./), "No.[2J\n");
  await assertFails(box.run(["call", "notes_echo", "{a:1}"]), /must be a JSON object: .*column 2/);
  await assertFails(box.run(["call", "notes_ecko"]), /no tool notes_ecko\. Did you mean echo\?/);
  await assertFails(box.run(["tools", "paint"]), /no app "paint"/);
  await assertFails(box.run(["open", "sketch"]), /no window is open[^]*#ticket=/);

  assert.equal((await box.run(["stop"])).stdout, "Stopped the gateway.\n");
  assert.deepEqual(await gateway.exited, [0, null]);
  await assertFails(box.run(["status"]), /not running/);
  assert.match((await json(box.run(["apps", "--json"]))).error, /not running/);
});

test("serve names what is wrong with its arguments, and never repeats a URL", async (t) => {
  const box = sandbox(t);
  const serve = (...args) => box.run(["serve", "--port", "0", ...args]);
  const { port } = await listen(t, () => {});
  await assertFails(box.run(["serve", "--port", String(port)]), new RegExp(`port ${port}: it is in use.*--port`));
  await assertFails(box.run(["window", "--port", String(port)]), /did not start.*in use.*craft\.mcpPort/);
  await assertFails(serve("--workspace", join(box.root, "nowhere")), /nowhere is not a folder/);
  const url = "http://127.0.0.1:1/secret-key?a=b";
  const refusals = [
    [[url], /NAME=URL/],
    [[`a_b=${url}`], /"a_b" must be/],
    [[`craft=${url}`], /reserved/],
    [["a=ftp://127.0.0.1/secret-key"], /must start with http/],
    [[`a=${url}`, `a=${url}2`], /another app has that id/],
  ];
  for (const [apps, pattern] of refusals) {
    assert.doesNotMatch(await assertFails(serve(...apps.flatMap((app) => ["--attach", app])), pattern), /secret-key/);
  }
});

test("a second serve joins with its apps, takes over when the first dies, and ends on stop", async (t) => {
  const box = sandbox(t);
  const first = await box.serve();
  const client = await wire(first);
  const [second, third] = [
    await serveWith(box, { b: await upstream(box) }),
    await serveWith(box, { c: await upstream(box) }),
  ];
  assert.equal(second.mcpUrl, first.mcpUrl);
  assert.deepEqual([await client.say("b_echo"), await client.say("c_echo")], ["{}", "{}"]);
  await third.kill("SIGINT");
  await until(async () => !(await client.names()).includes("c_echo"));

  await first.kill();
  await until(async () => (await client.say("b_echo")) === "{}");
  const fourth = await box.serve();
  await box.run(["stop"]);
  assert.deepEqual(await Promise.all([second.exited, fourth.exited]), [
    [0, null],
    [0, null],
  ]);
});

test("ten windows that start together end with one gateway, on the remembered port", async (t) => {
  const box = sandbox(t);
  const first = await box.serve();
  await first.kill();
  const starts = await Promise.all(Array.from({ length: 10 }, () => box.run(["window"])));
  assert.deepEqual(new Set(starts.map(({ code, stdout, stderr }) => `${code}${stdout}${stderr}`)).size, 1);
  assert.equal(`http://127.0.0.1:${JSON.parse(starts[0].stdout).port}`, first.origin);
  assert.equal((await json(box.run(["status", "--json"]))).detached, true);
  assert.equal(readFileSync(join(box.env.CRAFT_HOME, "gateway.log"), "utf8").match(/listens/g).length, 2);
});

test("with no window, craft_open sends the workbench to the browser, but not on a remote machine", async (t) => {
  for (const remote of [{}, { SSH_CONNECTION: "made up" }]) {
    const box = sandbox(t, remote);
    const [browser, record] = [join(box.env.PATH, "browser"), join(box.root, "opened")];
    writeFileSync(browser, `#!/bin/sh\necho "$1" >> ${record}\n`, { mode: 0o755 });
    const gateway = await box.serve([], { env: { BROWSER: browser } });
    const opening = (await wire(gateway)).startCall("craft_open", { app: "sketch" });
    if (remote.SSH_CONNECTION) {
      assert.ok((await opening.done).result.isError && !existsSync(record));
      continue;
    }
    const ticket = await until(() => readFileSync(record, "utf8").match(/#ticket=(\w+)\n$/)[1]);
    const signIn = () =>
      exchange(`${gateway.origin}/sign-in`, { headers: { "content-type": "application/json" }, body: { ticket } }).done;
    assert.deepEqual((await signIn()).messages, [{ key: gateway.key, workspace: box.project }]);
    assert.equal((await signIn()).status, 403);
    opening.abort();
  }
});

test("files in CRAFT_HOME are read as people save them, and never overwritten when they cannot be read", async (t) => {
  const box = sandbox(t);
  mkdirSync(box.env.CRAFT_HOME);
  const state = join(box.env.CRAFT_HOME, "state.json");
  for (const [content, pattern] of [
    ['{"version":2}', /newer craft-gateway/],
    ['{"version":1,\n"port"}', /state\.json.*line 2/],
  ]) {
    writeFileSync(state, content);
    await assertFails(box.run(["serve", "--port", "0"]), pattern);
    assert.equal(readFileSync(state, "utf8"), content);
  }
  writeFileSync(state, '\ufeff{\r\n"version": 1\r\n}\r\n');
  writeFileSync(join(box.env.CRAFT_HOME, "mcp-token"), "\ufeffmade-up\r\n");
  assert.equal((await box.serve()).token, "made-up");
});

test("each shell's completions offer the commands, their options and values, and nothing hidden", async (t) => {
  const box = sandbox(t);
  for (const shell of ["bash", "zsh", "fish", "powershell", "elvish"]) {
    const { stdout } = await box.run(["completions", shell]);
    assert.match(stdout, /dry-run/, shell);
    assert.doesNotMatch(stdout, /detached|no-start|if-last/, shell);
  }
  writeFileSync(join(box.root, "completions"), (await box.run(["completions", "bash"])).stdout);
  const complete = async (...words) => {
    const script = `. ../completions; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
      $(complete -p "$1" | grep -o "_craft[^ ]*") "$1" "\${@: -1}" "\${@: -2:1}"; echo "\${COMPREPLY[@]}"`;
    return (
      await box.run(["-c", script, "bash", "craft-gateway", ...words], {
        binary: "/bin/bash",
        env: { PATH: "/usr/bin:/bin" },
      })
    ).stdout;
  };
  assert.equal(await complete("unreg"), "unregister\n");
  assert.equal(await complete("register", "cod"), "codex\n");
  assert.equal(await complete("stdio", "--tools", "b"), "builtin\n");
});
