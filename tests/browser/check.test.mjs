// `craft-gateway check` in real Chromium: broken pages, hubs, sign-ins, and the browser's life.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { startHub } from "../stand-ins/hub.mjs";
import { BINARY, sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";
import { listen } from "../support/workbench.mjs";
import { BROKEN } from "./pages/broken.mjs";
import { assertPasses, checkBox, DEFAULT_ORIGIN, example, found, HUB_NOTES, servePage } from "./pages/check.mjs";

const PAGE = example("schemas-only");
const RELAY_KEY = /\d{10}\.[\w-]{12}\./;

function edited(page, [from, to]) {
  const changed = page.replace(from, to);
  assert.notEqual(changed, page, `the example has no ${from}`);
  return changed;
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function startCheck(box, args) {
  const child = spawn(BINARY, ["check", ...args], { env: box.env });
  const exited = once(child, "exit");
  box.defer(() => (child.kill(), exited));
  return { child, exited };
}

async function hubPage(t, options) {
  const hub = await startHub({ origins: DEFAULT_ORIGIN, ...options });
  t.after(hub.close);
  return { hub, url: `${hub.url}/vectorcraft/` };
}

describe("check", { concurrency: 3 }, () => {
  for (const [fault, { edit, serve, origin = DEFAULT_ORIGIN, args = [], finding, says }] of Object.entries(BROKEN)) {
    test(`finds only that a page ${fault}`, async (t) => {
      const page = example("schemas-only", origin);
      const url = await servePage(t, edit ? edited(page, edit) : page, serve);
      const report = await checkBox(t).check(url, ["--origin", origin, ...args]);
      assert.deepEqual(found(report), [finding]);
      assert.match(`${report.findings[0].problem} ${report.findings[0].fix}`, says);
    });
  }

  test("names every failing field of a message, and no value", async (t) => {
    const session = 'const session = { app: 1, state: 2, mcp: ["made-up-secret"], expires: "soon", error: "" };';
    const report = await checkBox(t).check(await servePage(t, edited(PAGE, [/const session = .*/, session])));
    const fields = ["app", "error", "expires", "mcp", "state", "title"];
    assert.deepEqual(
      found(report).toSorted(),
      fields.map((field) => `error message ${field}`),
    );
    assert.doesNotMatch(JSON.stringify(report), /made-up-secret/);
  });

  test("plays an editor's public origin, and tells of the local network rule", async (t) => {
    const origin = "https://code.example.com";
    const page = edited(PAGE, [/origin === "http[^"]+"/, `origin.startsWith("${origin}")`]);
    const report = await checkBox(t).check(await servePage(t, page), ["--origin", `${origin}/?folder=a`]);
    assert.deepEqual(found(report), ["error wrong-origin", "note local-network"]);
    assert.equal(report.tools.length, 1);
  });

  test("passes a dual hub through its relay, and prints no key", async (t) => {
    const { url } = await hubPage(t, { generation: "dual" });
    const report = await checkBox(t).check(url);
    assertPasses(report, HUB_NOTES);
    assert.equal(report.mode, "relay");
    assert.ok(report.tools.some(({ offeredAs }) => offeredAs === "vectorcraft_draw_shape"));
    assert.doesNotMatch(JSON.stringify(report), RELAY_KEY);
  });

  test("passes an embed hub when it can offer a key, and says so when it cannot", async (t) => {
    const { hub, url } = await hubPage(t, { generation: "embed", relay: "separate" });
    const box = checkBox(t, { CRAFT_RELAY_TOKEN: hub.relay.mintToken });
    assertPasses(await box.check(url, ["--relay", hub.relay.url]), HUB_NOTES);
    const keyless = await box.check(url, ["--timeout", "2"]);
    assert.deepEqual(found(keyless), ["error state state"]);
    assert.match(keyless.findings[0].fix, /--relay URL/);
  });

  test("a page's text stays text, and cannot make it print a relay URL", async (t) => {
    const { hub } = await hubPage(t);
    const { mcp, expires } = hub.relay.mint("vectorcraft");
    const title = `\u001b]0;x\u0007\u009b2J\r\nforged\u202e ${mcp}`;
    const session = `const session = ${JSON.stringify({ app: "counter", title, state: "on", mcp, expires })};`;
    const page = edited(PAGE, [/const session = .*/, `alert("Hello"); ${session}`]);
    const { code, stdout } = await checkBox(t).run(["check", `${await servePage(t, page)}?token=made-up-query`]);
    assert.equal(code, 0, stdout);
    assert.match(stdout, /^\]0;x 2J forged \[hidden\] \(counter\), in relay mode, has \d+ tools$/m);
    assert.doesNotMatch(stdout, /[^\P{C}\n]|made-up-query/u);
    assert.doesNotMatch(stdout, RELAY_KEY);
  });

  test("gets past a sign-in with cookies from an option, a variable and a file", async (t) => {
    const gate = ({ headers }, response) =>
      headers.cookie?.split("; ").toSorted().join() === "a=1,b=made-up-value,c=3=,d=4" ||
      response.writeHead(401).end("No");
    const origin = "http://localhost:47811";
    const url = await servePage(t, example("schemas-only", origin), gate);
    const box = checkBox(t, { CRAFT_CHECK_COOKIE: "b=made-up-value" });
    writeFileSync(join(box.project, "cookies"), "c=3=\r\nd=4\n");
    assertPasses(await box.check(url, ["--origin", origin, "--cookie", "a=1", "--cookie-file", "cookies"]));
    assert.doesNotMatch(box.browserLog(), /made-up-value/);
    assert.deepEqual(found(await box.check(url, ["--origin", origin, "--timeout", "2"])), ["error sign-in"]);
  });

  test("keeps a sign-in in a profile, with the cookie's own attributes", async (t) => {
    let isSignedIn = false;
    const gate = ({ headers }, response) => {
      if (headers.cookie) isSignedIn = true;
      else if (headers["sec-fetch-dest"] === "iframe") response.writeHead(401).end("Sign in");
      else response.writeHead(302, { location: "/", "set-cookie": "sid=made-up; HttpOnly; SameSite=Lax" }).end();
    };
    const url = await servePage(t, PAGE, gate);
    const box = checkBox(t);
    const profile = ["--profile", join(box.root, "profile")];
    const { child, exited } = startCheck(box, [url, ...profile, "--sign-in"]);
    await until(() => isSignedIn);
    assert.doesNotMatch(box.browserLog(), /--headless/);
    child.stdin.write("\n");
    assert.deepEqual(await exited, [0, null]);
    const elsewhere = await box.check(url, [...profile, "--origin", "http://localhost:47811", "--timeout", "2"]);
    assert.deepEqual(found(elsewhere), ["error cookie sid"]);
  });

  test("keeps a sign-in whose tab is closed", async (t) => {
    const signIn = '<script>document.cookie = "sid=made-up"; setTimeout(close, 2000);</script>';
    const gate = ({ headers }, response) =>
      headers.cookie ||
      response
        .writeHead(401, { "content-type": "text/html" })
        .end(headers["sec-fetch-dest"] === "iframe" ? "Sign in" : signIn);
    assertPasses(await checkBox(t).check(await servePage(t, PAGE, gate), ["--profile", "profile", "--sign-in"]));
  });

  test("never contacts the origin that it plays, and leaves no browser or profile", async (t) => {
    const { server, origin } = await listen(t, (_request, response) => response.end());
    let connections = 0;
    server.on("connection", () => connections++);
    const box = checkBox(t);
    assertPasses(await box.check(await servePage(t, example("schemas-only", origin)), ["--origin", origin]));
    assert.equal(connections, 0);
    assert.equal(box.browserLog().includes("--no-sandbox"), process.getuid() === 0);
    assert.ok(!isRunning(box.browserPid()));
    assert.deepEqual(readdirSync(box.env.TMPDIR), []);
  });

  for (const signal of ["SIGTERM", "SIGKILL"]) {
    test(`the browser ends when the command gets ${signal}, though its page hangs`, async (t) => {
      let isServed = false;
      const box = checkBox(t);
      const { child, exited } = startCheck(box, [
        await servePage(t, "<script>for (;;);</script>", () => (isServed = true)),
      ]);
      await until(() => isServed);
      child.kill(signal);
      const [code] = await exited;
      await until(() => !isRunning(box.browserPid()));
      if (signal === "SIGTERM") assert.deepEqual([code, readdirSync(box.env.TMPDIR)], [2, []]);
    });
  }

  test("exits with 2, naming the cause, when it cannot run", async (t) => {
    const { origin: url } = await listen(t, (request) => request.socket.destroy());
    const [bare, box] = [sandbox(t), checkBox(t)];
    writeFileSync(join(box.project, "fake"), "#!/bin/sh\necho 'no such library' >&2", { mode: 0o755 });
    const cases = [
      [box, [url], /cannot load http:\/\/127.*net::ERR/],
      [box, [url, "--browser", "./absent"], /absent is not a program/],
      [box, [url, "--browser", "./fake"], /did not start as Chromium does\. no such library/],
      [box, ["file:///index.html"], /must start with http/],
      [box, [url, "--origin", "vscode-webview://a"], /--origin cannot be played/],
      [box, [url, "--origin", "http://code.example.com"], /secure context/],
      [box, [url, "--cookie", "made-up-secret"], /^error: a cookie must be written NAME=VALUE\n$/],
      [box, [url, "--profile", "."], /not a profile that check made/],
      [box, [url, "--relay", url], /CRAFT_RELAY_TOKEN/],
      ...(process.platform === "linux" ? [[bare, [url], /cannot find Chromium or Chrome/]] : []),
    ];
    for (const [where, args, cause] of cases) {
      const { code, stderr } = await where.run(["check", ...args]);
      assert.match(stderr, cause);
      assert.equal(code, 2);
    }
  });
});
