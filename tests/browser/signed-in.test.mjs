// The signed-in browser: real Playwright MCP and Chromium, on a page with a sign-in.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { rememberFreePort } from "../support/agents.mjs";
import { CHROMIUM } from "../support/browser.mjs";
import { call, connect, textOf } from "../support/client.mjs";
import { configPath, writeConfig } from "../support/config.mjs";
import { ROOT, sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";

const PACKAGE = join(ROOT, "tests/node_modules/@playwright/mcp");

async function signInSite(box) {
  const server = createServer(({ method, headers }, response) => {
    const cookies = ["user=ada; Max-Age=3600; HttpOnly", "visit=1; HttpOnly"];
    if (method === "POST") return response.writeHead(303, { location: "/", "set-cookie": cookies }).end();
    const page = headers.cookie ? `<h1>Welcome ${headers.cookie}</h1>` : "<form method=post><button>Sign in</button>";
    response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" }).end(page);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  box.defer(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** A sandbox whose `npm` installs the pinned copy, and only when asked for that version. */
function withPrograms(t) {
  const box = sandbox(t);
  const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  const script = (name, text) =>
    writeFileSync(join(box.folder("bin"), name), `#!/bin/sh\nexport PATH=/usr/bin:/bin\n${text}\n`, { mode: 0o755 });
  symlinkSync(process.execPath, join(box.folder("bin"), "node"));
  script("chromium", `exec "${CHROMIUM}" "$@"`);
  script(
    "npm",
    `case "$*" in *" @playwright/mcp@${version}") mkdir -p node_modules/@playwright; ln -s "${PACKAGE}" node_modules/@playwright/;; *) exit 1;; esac`,
  );
  return box;
}

test("one sign-in serves every agent, and survives a restart of the gateway", async (t) => {
  const box = withPrograms(t);
  const url = await signInSite(box);
  const profile = join(box.env.CRAFT_HOME, "playwright/profile");
  const isClosed = () => !readdirSync(profile).includes("SingletonLock");
  async function succeed(...args) {
    const { code, stdout, stderr } = await box.run(args);
    assert.equal(code, 0, stderr);
    return stdout;
  }
  const use = (name, args = {}) => succeed("call", `playwright_browser_${name}`, JSON.stringify(args));
  await rememberFreePort(box);
  assert.match(await succeed("browser", "--headless", url), /agents share it/);
  box.defer(async () => (await box.run(["stop"]), until(isClosed, "the browser to close", 30_000)));
  const [, target] = /button "Sign in" \[ref=(\w+)\]/.exec(await use("snapshot"));
  await use("click", { target });
  const agent = await connect(box, await box.serve(), { workspace: box.folder("other") });
  assert.match(textOf(await call(agent, "playwright_browser_snapshot")), /Welcome user=ada; visit=1/);
  assert.ok(!existsSync(join(profile, "DevToolsActivePort")), "a debug port is open");
  assert.match(textOf(await call(agent, "playwright_browser_run_code_unsafe")), /needs the user's approval/);

  await succeed("stop");
  await until(isClosed, "the browser to close", 30_000);
  const config = readFileSync(configPath(box), "utf8");
  await succeed("browser", "--headless", url);
  assert.match(await use("snapshot"), /Welcome user=ada; visit=1/);
  assert.doesNotMatch(await use("tabs", { action: "list" }), /- 1:/);
  assert.equal(readFileSync(configPath(box), "utf8"), config);
  assert.deepEqual([readdirSync(box.project), readFileSync(join(profile, "../.gitignore"), "utf8")], [[], "*\n"]);
});

test("what stands in the way is named, and the config is left alone", async (t) => {
  const box = withPrograms(t);
  const refusal = async (...args) => (await box.run(["browser", ...args])).stderr;
  assert.match(await refusal(), /no display.*web viewer/);
  assert.match(await refusal("--headless", "file:///notes"), /cannot open that/);
  assert.match(await refusal("--headless", "--browser=absent"), /absent is not a program/);
  assert.match(await refusal("--headless", "--playwright=absent.js"), /absent\.js is not a file/);
  assert.ok(!existsSync(configPath(box)));
  writeConfig(box, { playwright: { command: ["mine"] } });
  assert.match(await refusal("--headless"), /has another app named playwright/);
});
