import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { launch } from "../support/browser.mjs";
import { until } from "../support/wait.mjs";
import { appFrame, newProfile, scriptedGateway, serveApp } from "../support/workbench.mjs";

const MIB = 1024 * 1024;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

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
    assert.deepEqual([JSON.parse(state().answer), state().silent], [SESSION, undefined]);
    view({ hello: HELLO });
    await page.clock.runFor(20_000);
    assert.deepEqual(await heard(), []);

    const changed = { ...HELLO, files: null };
    view({ hello: changed });
    open();
    view({ hello: changed, greet: true });
    assert.deepEqual(await heard(), [changed, changed]);
  });

  test("it reports answers as they were sent, once each, and nothing else", async (t) => {
    const { link, inPage, say } = await start(t);
    const old = { ...SESSION, type: "craft-hub:session" };
    const malformed = { ...SESSION, state: 7 };
    await say(old, SESSION, SESSION, old, { type: "craft-embed:future" }, "text", null, malformed);
    await say({ ...SESSION, title: "x".repeat(17_000) }, { ...SESSION, expires: 1n });
    await inPage((session) => {
      const inner = document.body.appendChild(document.createElement("iframe"));
      inner.contentWindow.eval(`top.postMessage(${JSON.stringify(session)}, "*")`);
    }, SESSION);
    await say();
    assert.deepEqual(
      link.reports.flatMap((report) => report.panel?.answer ?? []),
      [old, SESSION, malformed].map((answer) => JSON.stringify(answer)),
    );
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
    assert.equal(JSON.parse(state().answer).type, "craft-hub:session");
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
