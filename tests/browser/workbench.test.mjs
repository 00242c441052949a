import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launch, screenshot } from "../support/browser.mjs";
import { appStatus, call, connect, textOf } from "../support/client.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";
import { linkWindow } from "../support/window.mjs";
import {
  appButton,
  appFrame,
  coloursAt,
  GOLD,
  impostor,
  linked,
  listen,
  newProfile,
  openWorkbench,
  proof,
  serveApp,
  sketchCanvas,
  sketchFills,
  WHITE,
} from "../support/workbench.mjs";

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
    // Listeners start nothing: a late request's promise would be rejected, unheard, when the page closes.
    const [requests, responses, traffic, errors] = [[], [], [], []];
    page.on("request", (request) => requests.push(request) && traffic.push(request.url(), request.postData()));
    page.on("response", (response) => responses.push(response));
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
      await Promise.all(requests.map((request) => request.allHeaders())),
      await Promise.all(responses.map((response) => response.text())),
      traffic,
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

  test("among several windows, focus that no event announces still decides where an app opens", async (t) => {
    const { box, gateway, page, client } = await start(t);
    const setFocus = (has) => page.evaluate((given) => void (document.hasFocus = () => given), has);
    await setFocus(false);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    const other = await linkWindow(box, gateway, { folders: [box.project] });
    other.focus();
    await other.settle();
    assert.equal(other.last("apps").alone, false);

    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        window.hasReported ||= data === '{"type":"focus"}';
        send.call(this, data);
      };
    });
    await setFocus(true);
    await page.waitForFunction(() => window.hasReported);
    await succeed(client, "craft_open", { app: "sketch" });
    assert.deepEqual([await selectedTab(page), other.panels.size], ["Sketch", 0]);
    await page.close();
    await until(() => other.last("apps").alone);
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
