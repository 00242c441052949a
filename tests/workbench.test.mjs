import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, test } from "node:test";
import WebSocket from "ws";
import { launch, screenshot } from "./support/browser.mjs";
import { appStatus, call, connect, textOf } from "./support/client.mjs";
import { sandbox } from "./support/gateway.mjs";
import { until } from "./support/wait.mjs";
import {
  appButton,
  appFrame,
  coloursAt,
  GOLD,
  importLink,
  impostor,
  linked,
  listen,
  newProfile,
  openWorkbench,
  proof,
  scriptedGateway,
  serveApp,
  sketchCanvas,
  sketchFills,
  WHITE,
} from "./support/workbench.mjs";

const MIB = 1024 * 1024;
const STAR = { shape: "star", fill: "gold" };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function succeed(client, name, args) {
  const result = await call(client, name, args);
  assert.ok(!result.isError, textOf(result));
  return result;
}

async function assertGoldStar(page) {
  const star = sketchCanvas(page).locator('#shapes > polygon[fill="gold"]');
  assert.equal(await star.evaluate((polygon) => polygon.points.length), 10);
  // The centre and the top point are gold; the corner and the notch between the two legs are not.
  const points = [
    [0.5, 0.5],
    [0.5, 0.15],
    [0.1, 0.1],
    [0.5, 0.95],
  ];
  assert.deepEqual(await coloursAt(page, star, points), [GOLD, GOLD, WHITE, WHITE]);
}

const selectedTab = (page) => page.getByRole("tab", { selected: true }).textContent();

describe("the workbench, with the real gateway", () => {
  async function start(t, { env, profile } = {}) {
    const box = sandbox(t, env);
    const gateway = await box.serve(["--workspace", box.project]);
    const context = await newProfile(t, browser, profile);
    const page = await openWorkbench(context, gateway.workbenchUrl);
    return { box, gateway, context, page, client: await connect(box, gateway, { workspace: box.project }) };
  }

  async function startWithStar(t, options) {
    const started = await start(t, options);
    await succeed(started.client, "craft_open", { app: "sketch" });
    await succeed(started.client, "sketch_draw_shape", STAR);
    return started;
  }

  const withEcho = async (t) => ({ env: { CRAFT_HUB_URL: await serveApp(t), CRAFT_APPS: "echo" } });

  test("an agent opens Sketch and draws a gold star", async (t) => {
    const { page } = await startWithStar(t);
    await assertGoldStar(page);
    assert.equal(await selectedTab(page), "Sketch");
    await appButton(page, "sketch")
      .getByText(/Connected · \d+ tools/)
      .waitFor();
    await screenshot(page, "workbench-star");
  });

  test("so does the command line", async (t) => {
    const { box, page } = await start(t);
    for (const args of [
      ["open", "sketch"],
      ["call", "sketch_draw_shape", JSON.stringify(STAR)],
    ]) {
      const { code, stderr } = await box.run(args);
      assert.equal(code, 0, stderr);
    }
    await assertGoldStar(page);
  });

  test("signing in leaves no ticket, cookie or MCP token in the browser", async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve(["--workspace", box.project]);
    const context = await newProfile(t, browser);
    const page = await context.newPage();
    const [traffic, errors] = [[], []];
    page.on("request", (request) => traffic.push(request.url(), request.postData(), request.allHeaders()));
    page.on("response", (response) => traffic.push(response.text()));
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => traffic.push(String(payload))));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(gateway.workbenchUrl);
    await page.locator("#welcome").getByText("open Sketch and draw a gold star").waitFor();

    assert.equal(page.url(), `${gateway.origin}/`);
    assert.deepEqual(await context.cookies(), []);
    const storage = await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);
    const everything = JSON.stringify([
      gateway.workbenchUrl,
      storage,
      await page.content(),
      await Promise.all(traffic),
    ]);
    assert.ok(everything.includes(gateway.key) && everything.includes("mcpUrl"));
    assert.ok(!everything.includes(gateway.token));
    assert.deepEqual(errors, []);
  });

  test("a signed-out page says how to sign in, and takes a ticket without a reload", async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve(["--workspace", box.project]);
    const context = await newProfile(t, browser);
    const page = await context.newPage();
    await page.goto(`${gateway.origin}/`);
    await page.locator("#signed-out").getByText("craft-gateway open").waitFor();

    await page.goto(`${gateway.origin}/#ticket=stale`);
    await page.locator("#refusal").waitFor();
    assert.equal(page.url(), `${gateway.origin}/`);

    await page.goto(gateway.workbenchUrl);
    await appButton(page, "sketch").waitFor();

    const second = await openWorkbench(context, `${gateway.origin}/#ticket=stale`);
    assert.equal(await second.getByRole("alert").count(), 0);
    assert.equal(await second.locator("#workspace").getAttribute("title"), box.project);
  });

  test("a key that is out of date leads back to signing in", async (t) => {
    const { gateway, page } = await start(t);
    await page.evaluate(() => localStorage.setItem("craft.v1.key", "old"));
    await page.reload();
    await page.locator("#signed-out").waitFor();
    await page.goto(gateway.workbenchUrl);
    await appButton(page, "sketch").waitFor();
  });

  test("a hidden tab keeps running, and tabs work by keyboard", async (t) => {
    const { page, client } = await startWithStar(t, await withEcho(t));
    await succeed(client, "craft_open", { app: "echo" });
    assert.match(await selectedTab(page), /echo/i);
    await succeed(client, "sketch_draw_shape", { shape: "rect", fill: "teal" });
    assert.deepEqual(await sketchFills(page), ["gold", "teal"]);
    const sketch = await appFrame(page, "sketch");
    await sketch.evaluate(() => requestAnimationFrame(() => requestAnimationFrame(() => (window.animated = true))));
    await until(() => sketch.evaluate(() => window.animated));

    await page.getByRole("tab", { selected: true }).press("ArrowRight");
    assert.equal(await selectedTab(page), "Sketch");
    await page.keyboard.press("Delete");
    assert.match(await page.locator(":focus").textContent(), /echo/i);
    await until(async () => (await appStatus(client, "sketch")).state === "closed");
  });

  test("a finger opens and closes an app on a tablet", async (t) => {
    const profile = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
    const { page, client } = await start(t, { profile });
    await appButton(page, "sketch").tap();
    await until(async () => (await appStatus(client, "sketch")).connected);
    for (const button of await page.getByRole("button").or(page.getByRole("tab")).all()) {
      const { width, height } = await button.boundingBox();
      assert.ok(Math.min(width, height) >= 44, await button.evaluate((small) => small.outerHTML));
    }
    await page.getByRole("button", { name: "Close Sketch" }).tap();
    await page.locator("#welcome").waitFor();
  });

  test("an attached app is listed with its fault, and opens no panel", async (t) => {
    const broken = await listen(t, (_request, response) => response.writeHead(500).end());
    const gateway = await sandbox(t).serve(["--attach", `broken=${broken.origin}/mcp`]);
    const page = await openWorkbench(await newProfile(t, browser), gateway.workbenchUrl);
    await page.locator('[data-app="broken"] .error', { hasText: "not connected" }).waitFor();
    assert.ok(await appButton(page, "broken").isDisabled());
  });

  test("a reload restores the panel and the drawing", async (t) => {
    const { page, client } = await startWithStar(t);
    await page.reload();
    await assertGoldStar(page);
    await until(async () => (await appStatus(client, "sketch")).connected);
    await succeed(client, "sketch_draw_shape", { shape: "rect", fill: "teal" });
    assert.deepEqual(await sketchFills(page), ["gold", "teal"]);
  });

  test("the page and its key outlast a killed gateway", async (t) => {
    const { box, gateway, page } = await startWithStar(t);
    const sketch = await appFrame(page, "sketch");
    await sketch.evaluate(() => (window.sameDocument = true));
    await gateway.kill();
    await page.getByRole("alert").getByText("The gateway is not answering").waitFor();
    await assertGoldStar(page);

    const client = await connect(box, await box.serve(["--workspace", box.project]), { workspace: box.project });
    await until(async () => (await appStatus(client, "sketch")).connected);
    await succeed(client, "sketch_draw_shape", { shape: "rect", fill: "teal" });
    assert.deepEqual(await sketchFills(page), ["gold", "teal"]);
    assert.equal(await sketch.evaluate(() => window.sameDocument), true);
    assert.equal(await page.getByRole("alert").count(), 0);
  });

  test("two workspaces never share a canvas", async (t) => {
    const { box, context, page, client } = await startWithStar(t);
    const workspace = box.folder("other");
    const joined = await box.serve(["--workspace", workspace]);
    const otherPage = await openWorkbench(context, joined.workbenchUrl);
    const otherClient = await connect(box, joined, { workspace });
    await succeed(otherClient, "craft_open", { app: "sketch" });
    await succeed(otherClient, "sketch_draw_shape", { shape: "rect", fill: "teal" });
    await succeed(client, "sketch_draw_shape", { shape: "ellipse", fill: "pink" });

    for (const [tab, fills] of [
      [page, ["gold", "pink"]],
      [otherPage, ["teal"]],
    ]) {
      assert.deepEqual(await sketchFills(tab), fills);
      await tab.reload();
      await sketchCanvas(tab).locator("#shapes > *").first().waitFor();
      assert.deepEqual(await sketchFills(tab), fills);
    }
  });

  test("another listener on the gateway's port never receives the key", async (t) => {
    const { box, gateway, page } = await start(t);
    const port = Number(new URL(gateway.origin).port);
    await gateway.kill();
    // The best that it could do is to pass on the proof of a real gateway on another port.
    const { seen, close } = await impostor(t, port, (nonce) => proof(gateway.key, port + 1, nonce));
    await page.getByRole("alert").getByText("craft-gateway open").waitFor();
    await until(() => seen.checks >= 3);
    assert.match(seen.text, /GET \/healthz\?nonce=/);
    assert.ok(!seen.text.includes(gateway.key) && !seen.text.includes("/link"));

    await close();
    await box.serve();
    await linked(page);
  });

  test("an argument and a result of many MiB cross the link whole", async (t) => {
    const { client } = await start(t, await withEcho(t));
    await succeed(client, "craft_open", { app: "echo" });
    const text = Array.from({ length: 600_000 }, (_, index) => `${index}★😀\n`).join("");
    assert.ok(Buffer.byteLength(text) > 7 * MIB);
    assert.ok(textOf(await succeed(client, "echo_back", { text })) === text);
  });
});

describe("the panel, with a scripted gateway", () => {
  const HELLO = { type: "craft-embed:hello", direct: true };
  const SESSION = { type: "craft-embed:session", app: "probe", title: "Probe", state: "on", mcp: null, expires: null };

  /** The page's clock stands still, so a hello is repeated only when a test moves it. */
  async function start(t, firstView = { hello: HELLO }) {
    const gateway = await scriptedGateway(t);
    const context = await newProfile(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
    await context.clock.pauseAt(Date.now());
    const page = await context.newPage();
    await page.goto(gateway.workbenchUrl);
    const link = await gateway.link();
    const url = `${await serveApp(t)}/probe/`;
    const open = () => link.send({ type: "open", app: "probe", title: "Probe" });
    const view = (fields) => link.send({ type: "view", app: "probe", title: "Probe", ...fields });
    const state = () => link.panel("probe");
    const inPage = async (script, argument) => (await appFrame(page, "probe")).evaluate(script, argument);
    const sendMcp = (message, to = state().page) =>
      link.sendChunk({ app: "probe", page: to, more: false }, JSON.stringify(message));

    /** All that the page heard since the last time. A marker sent after it shows that no more is on its way. */
    async function heard() {
      sendMcp({ marker: true });
      await until(() => inPage(() => window.heard.at(-1)?.message?.marker));
      return inPage(() => window.heard.splice(0).slice(0, -1));
    }

    /** Has the page say things, and waits until the panel has dealt with them. */
    async function say(...messages) {
      const marker = { type: "craft-embed:mcp", message: { marker: true } };
      await inPage((all) => all.forEach((message) => window.say(message)), [...messages, marker]);
      await until(() => link.messages.at(-1)?.text.includes("marker"));
      link.messages.pop();
    }

    open();
    view({ url, ...firstView });
    await until(() => state().page);
    return { gateway, context, page, link, url, open, view, state, inPage, sendMcp, heard, say };
  }

  test("it says hello only when it should", async (t) => {
    const { page, open, view, state, heard, say } = await start(t, {});
    await page.clock.runFor(20_000);
    assert.deepEqual(await heard(), []);

    view({ hello: HELLO });
    assert.deepEqual(await heard(), [HELLO]);
    await page.clock.runFor(9_500);
    assert.equal((await heard()).length, 9);
    assert.equal(state().silent, undefined);
    await page.clock.runFor(1000);
    await until(() => state().silent);
    assert.deepEqual(await heard(), [HELLO]);

    await say(SESSION);
    assert.deepEqual([state().answer, state().silent], [SESSION, undefined]);
    view({ hello: HELLO });
    await page.clock.runFor(20_000);
    assert.deepEqual(await heard(), []);

    const changed = { ...HELLO, files: null };
    view({ hello: changed });
    open();
    assert.deepEqual(await heard(), [changed, changed]);
  });

  test("it reports answers as they were sent, once each, and nothing else", async (t) => {
    const { link, state, inPage, say } = await start(t);
    const old = { ...SESSION, type: "craft-hub:session" };
    const malformed = { ...SESSION, state: 7 };
    await say(old, SESSION, SESSION, old, { type: "craft-embed:future" }, "text", null, malformed);
    const deep = JSON.parse(`${"[".repeat(40)}${"]".repeat(40)}`);
    await say({ ...SESSION, title: "x".repeat(17_000) }, { ...SESSION, expires: 1n }, { ...SESSION, deep });
    await inPage((session) => {
      const inner = document.body.appendChild(document.createElement("iframe"));
      inner.contentWindow.eval(`top.postMessage(${JSON.stringify(session)}, "*")`);
    }, SESSION);
    await say();
    assert.deepEqual(
      link.reports.flatMap((report) => report.panel?.answer ?? []),
      [old, SESSION, malformed],
    );

    await say({ ...SESSION, title: "half \ud83d, whole 😀, text \\ud83d" });
    assert.equal(state().answer.title, "half \ufffd, whole 😀, text \\ud83d");
  });

  test("each load is a new page, and gets nothing that was meant for the last", async (t) => {
    const { state, inPage, sendMcp, heard, say } = await start(t);
    await say(SESSION);
    const first = state().page;
    await inPage(() => location.reload());
    await until(() => state().page !== first);
    assert.equal(state().answer, undefined);
    sendMcp({ id: 1 }, first);
    sendMcp({ id: 2 });
    assert.deepEqual(await heard(), [HELLO, { type: "craft-embed:mcp", message: { id: 2 } }]);
    await say({ ...SESSION, type: "craft-hub:session" });
    assert.equal(state().answer.type, "craft-hub:session");
  });

  test("a page that moves to another origin is neither told nor heard", async (t) => {
    const { page, link, state, inPage } = await start(t);
    const first = state().page;
    await inPage((elsewhere) => location.assign(elsewhere), await serveApp(t));
    await until(() => state().page !== first);
    await page.evaluate(() => addEventListener("message", () => (window.arrived = true)));
    await inPage((session) => window.say(session), SESSION);
    await until(() => page.evaluate(() => window.arrived));
    link.send({ type: "ping" });
    await until(() => link.reports.some((report) => report.type === "pong"));
    assert.equal(state().answer, undefined);
    assert.deepEqual(await inPage(() => window.heard), []);
  });

  test("a reply that cannot be carried becomes an error that names the cause", async (t) => {
    const { link, inPage } = await start(t);
    await inPage((limit) => {
      const results = [{ count: 1n }, { text: "★".repeat(limit / 3 + 1) }, { text: "x".repeat(limit - 100) }];
      results.forEach((result, id) => window.say({ type: "craft-embed:mcp", message: { jsonrpc: "2.0", id, result } }));
    }, 64 * MIB);
    await until(() => link.messages.length === 3, "three replies", 60_000);
    const [unwritable, huge, largest] = link.messages.map(({ text }) => JSON.parse(text));
    assert.deepEqual([unwritable.id, huge.id], [0, 1]);
    assert.match(unwritable.error.message, /cannot be written as JSON.*BigInt/);
    assert.match(huge.error.message, /64 MiB/);
    assert.equal(largest.result.text.length, 64 * MIB - 100);
  });

  test("the note is plain text, and its buttons work", async (t) => {
    const { context, page, link, url, view, state, heard, say } = await start(t);
    const note = { text: "Sign in to <b>Probe</b>.", actions: ["signIn", "reload"] };
    const press = (name) => page.locator(".panel-note").getByRole("button", { name }).click();
    await say(SESSION);
    view({ note });
    await page.getByText(note.text).waitFor();

    const [opened] = await Promise.all([context.waitForEvent("page"), press("Sign in")]);
    await opened.waitForURL(url);
    assert.equal(await opened.evaluate(() => window.opener), null);

    const first = state().page;
    await press("Reload");
    await until(() => state().page && state().page !== first);
    const cleared = link.reports.filter((report) => report.panel).at(-2).panel;
    assert.deepEqual(cleared, { app: "probe", phase: "ready", origin: new URL(page.url()).origin, secure: true });

    await press("Hide");
    view({ note });
    await heard();
    assert.ok(await page.locator(".panel-note").isHidden());

    view({ url: "javascript:alert(1)" });
    await page.getByText("not an http or https URL").waitFor();
    assert.equal(await page.locator("iframe").count(), 0);
  });

  test("a reload closes the link, and a new window reports the panels first", async (t) => {
    const { gateway, page, link } = await start(t);
    await page.reload();
    const [report] = (await gateway.link(1)).reports;
    assert.equal((await link.closed)[0], 1000);
    assert.notEqual(report.window, link.reports[0].window);
    assert.deepEqual(
      report.panels.map(({ app }) => app),
      ["probe"],
    );
  });

  test("a copied command survives a shell", async (t) => {
    const { page, link } = await start(t);
    const program = `/opt/it's "$HOME" \`id\`  *;/craft-gateway`;
    link.send({ type: "apps", apps: [], mcpUrl: "http://127.0.0.1:1/mcp", program });
    await page.getByRole("button", { name: "Connect an agent" }).click();
    await page.getByRole("button", { name: "Copy the register command" }).click();
    const command = await until(() => page.evaluate(() => navigator.clipboard.readText()));
    const words = execFileSync("/bin/sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8", env: {} });
    assert.equal(words, `${program}\nregister\n`);
  });
});

describe("the link client, in Node", () => {
  const mcp = (text) => ({ type: "mcp", page: "p", text });

  async function start(t, overrides = {}) {
    const gateway = await scriptedGateway(t);
    const [received, warnings] = [[], []];
    const { Link } = await importLink();
    const link = new Link({
      WebSocket,
      access: async () => ({ port: gateway.port, key: gateway.key }),
      describe: () => ({ kind: "editor", name: "test", folders: [] }),
      roundTrip: async () => {},
      onCommand: (command) => received.push(command),
      onMcp: (app, { text }) => received.push([app, text]),
      onStatus: () => {},
      warn: (text) => warnings.push(text),
      ...overrides,
    });
    t.after(() => link.close());
    link.start();
    return { gateway, link, far: await gateway.link(), received, warnings };
  }

  test("a large message delays neither another app nor a report", async (t) => {
    const { link, far } = await start(t);
    const large = "é".repeat(16 * MIB);
    link.sendMcp("a", mcp(large));
    link.sendMcp("a", mcp("after"));
    link.sendMcp("b", mcp("small"));
    link.reportFocus(true);
    await until(() => far.messages.length === 3);
    assert.deepEqual(
      far.messages.map(({ text }) => (text === large ? "large" : text.slice(0, 9))),
      ["small", "large", "after"],
    );
    assert.ok(far.frames.findIndex(({ type }) => type === "focus") < far.frames.length / 2);
    assert.ok(far.frames.every(({ bytes }) => bytes <= 256 * 1024));
  });

  test("it joins interleaved chunks, and drops what is unknown or too large", async (t) => {
    const { far, received, warnings } = await start(t);
    const chunk = (app, more, body) => far.sendChunk({ app, page: "p", more }, body);
    const star = Buffer.from("★");
    far.send({ type: "future" });
    far.socket.send(Buffer.from("no header"));
    chunk("a", true, star.subarray(0, 1));
    for (let count = 0; count < 256; count++) chunk("b", true, Buffer.alloc(MIB / 4));
    chunk("b", false, "x");
    chunk("b", false, "next");
    chunk("a", false, star.subarray(1));
    await until(() => received.length === 2);
    assert.deepEqual(received, [
      ["b", "next"],
      ["a", "★"],
    ]);
    assert.match(warnings.join(), /64 MiB/);
  });

  test("the next link gets the window's state, but nothing that was meant for the last", async (t) => {
    const roundTrips = [];
    const { gateway, link, far } = await start(t, {
      roundTrip: () => new Promise((resolve) => roundTrips.push(resolve)),
    });
    const panel = { app: "a", phase: "ready", page: "p" };
    for (const state of [{ ...panel, page: "old" }, panel, { ...panel, app: "b" }]) link.reportPanel(state);
    link.reportClosed("b");
    link.reportFocus(true);
    far.send({ type: "ping" });
    far.send({ type: "bye", reason: "upgrade", message: "A newer gateway takes over." });
    await until(() => link.status.bye?.reason === "upgrade");
    far.socket.pause();
    link.sendMcp("a", mcp("x".repeat(32 * MIB)));
    far.socket.terminate();

    const next = await gateway.link(1);
    roundTrips[0]();
    next.send({ type: "ping" });
    await until(() => link.status.state === "linked");
    link.sendMcp("a", mcp("fresh"));
    await until(() => next.messages.length);
    assert.deepEqual(next.reports, [{ ...far.reports[0], panels: [panel], focusedAgo: 0 }]);
    assert.ok(next.messages[0].text === "fresh");
    roundTrips[1]();
    await until(() => next.reports.at(-1).type === "pong");
  });
});
