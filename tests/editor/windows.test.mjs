// Panels and windows through reloads, crashes, sleep and the loss of the gateway.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startHub } from "../stand-ins/hub.mjs";
import { screenshot } from "../support/browser.mjs";
import { appStatus, call, textOf, toolNames } from "../support/client.mjs";
import {
  agentIn,
  appPage,
  draw,
  editorLog,
  fills,
  gatewayStatus,
  openFolder,
  panelFrame,
  reload,
  row,
  STAR,
  startBrowser,
  startEditor,
  statusItem,
  succeed,
  tab,
  viewButton,
} from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";

test("windows in code-server", async (suite) => {
  const box = sandbox(suite);
  const hub = await startHub();
  box.defer(hub.close);
  const hubUrl = `http://hub.craft.localhost:${hub.port}`;
  const { origin } = await startEditor(box, { env: { CRAFT_HUB_URL: hubUrl } });
  hub.setOrigins(origin);
  const context = await startBrowser(box);

  async function project(t, name) {
    const folder = box.folder(name);
    const page = await openFolder(t, context, origin, folder);
    return { folder, page, agent: await agentIn(box, folder) };
  }
  const inState = (agent, app, state) =>
    until(async () => (await appStatus(agent, app)).state === state, `${app} to be ${state}`);

  await suite.test("a hidden panel keeps running, and after a reload a call wakes it", async (t) => {
    const { page, agent } = await project(t, "reload");
    await draw(agent, "sketch");
    await draw(agent, "vectorcraft");
    await succeed(agent, "sketch_draw_shape", { ...STAR, fill: "red" });
    assert.equal(await tab(page, "Sketch").getAttribute("aria-selected"), "false");
    assert.deepEqual(await fills(page, "sketch"), ["gold", "red"]);

    await reload(page);
    await inState(agent, "vectorcraft", "on");
    await inState(agent, "sketch", "dormant");
    assert.ok((await toolNames(agent)).includes("sketch_draw_shape"));
    await succeed(agent, "sketch_draw_shape", { ...STAR, fill: "blue" });
    assert.deepEqual(await fills(page, "sketch"), ["gold", "red", "blue"]);
    assert.equal(await tab(page, "Sketch").count(), 1);
    assert.equal(await page.locator(".editor-group-container").count(), 1);

    await tab(page, "Sketch").getByRole("button", { name: /Close/ }).click();
    await inState(agent, "sketch", "closed");
  });

  await suite.test("an agent that opens or wakes a panel leaves the keyboard with the person", async (t) => {
    writeFileSync(join(box.folder("typing"), "notes.txt"), "");
    const { page, agent } = await project(t, "typing");
    await draw(agent, "sketch");
    await page.getByRole("treeitem", { name: "notes.txt" }).dblclick();
    const text = page.locator(".editor-instance .view-lines");
    await text.waitFor();
    await reload(page);
    await inState(agent, "sketch", "dormant");

    await text.click();
    await page.keyboard.type("one");
    await succeed(agent, "sketch_draw_shape", STAR);
    await page.keyboard.type("-two");
    await draw(agent, "vectorcraft");
    await page.keyboard.type("-three");
    await text.getByText("one-two-three").waitFor();
    await screenshot(page, "editor-beside");
    await page.keyboard.press("Control+s");
  });

  await suite.test("two projects never share a canvas, and closing the first fails no call", async (t) => {
    const [first, second] = [await project(t, "first"), await project(t, "second")];
    for (const app of ["sketch", "vectorcraft"]) {
      await Promise.all([draw(first.agent, app, "red"), draw(second.agent, app, "blue")]);
      assert.deepEqual([await fills(first.page, app), await fills(second.page, app)], [["red"], ["blue"]]);
    }
    await first.page.close({ runBeforeUnload: true });
    await until(async () => !(await gatewayStatus(box)).windows.some(({ folders }) => folders[0] === first.folder));
    await succeed(second.agent, "sketch_draw_shape", STAR);
    assert.deepEqual(await fills(second.page, "sketch"), ["blue", "gold"]);
  });

  await suite.test("a crashed tab loses its project to one that answers", async (t) => {
    const { page, agent, folder } = await project(t, "crashed");
    const survivor = await openFolder(t, context, origin.replace("editor.", "other."), folder);
    await viewButton(page).click();
    await row(page, "Sketch").click();
    await row(page, "Sketch: Connected").waitFor();
    const devtools = await context.newCDPSession(page);
    await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
    await inState(agent, "sketch", "asleep");

    await draw(agent, "sketch");
    assert.deepEqual(await fills(survivor, "sketch"), ["gold"]);
  });

  const shared = await project(suite, "shared");

  await suite.test("a frozen tab's call runs when it wakes, and a cancelled one never does", async () => {
    const { page, agent } = shared;
    await draw(agent, "sketch");
    const devtools = await context.newCDPSession(page);
    await devtools.send("Debugger.enable");
    await devtools.send("Debugger.pause");
    await inState(agent, "sketch", "asleep");
    assert.ok((await toolNames(agent)).includes("sketch_draw_shape"));

    const reasons = [];
    const held = succeed(
      agent,
      "sketch_draw_shape",
      { ...STAR, fill: "green" },
      { onprogress: (p) => reasons.push(p) },
    );
    const cancel = new AbortController();
    const cancelled = call(agent, "sketch_draw_shape", { ...STAR, fill: "red" }, { signal: cancel.signal });
    await until(async () => (await gatewayStatus(box)).calls === 2 && reasons.length > 0);
    assert.match(reasons[0].message, /Sketch is asleep/);
    cancel.abort();
    await assert.rejects(cancelled);
    await until(async () => (await gatewayStatus(box)).calls === 1);

    await devtools.send("Debugger.disable");
    await held;
    await succeed(agent, "sketch_draw_shape", { ...STAR, fill: "blue" });
    assert.deepEqual(await fills(page, "sketch"), ["gold", "green", "blue"]);
  });

  await suite.test("a killed gateway comes back by itself, and a stopped one only when asked", async () => {
    const { page, agent } = shared;
    await draw(agent, "vectorcraft");
    const { pid } = await gatewayStatus(box);
    process.kill(pid, "SIGKILL");
    await until(async () => ![pid, undefined].includes((await gatewayStatus(box)).pid));
    for (const app of ["sketch", "vectorcraft"]) {
      const before = await fills(page, app);
      await succeed(agent, `${app}_draw_shape`, { ...STAR, fill: "red" });
      assert.deepEqual(await fills(page, app), [...before, "red"]);
    }
    await statusItem(page).getByText("2 connected").waitFor();

    await box.run(["stop"]);
    await statusItem(page).click();
    await page.getByText("The gateway was stopped.", { exact: true }).waitFor();
    await screenshot(page, "editor-stopped");
    await until(() => editorLog(box).includes("Still waiting"), "a poll that does not start the gateway");
    assert.equal((await box.run(["status"])).code, 1);
    await row(page, "Start the gateway").click();
    await row(page, "Sketch: Connected").waitFor();
    assert.match(textOf(await succeed(agent, "craft_open", { app: "sketch" })), /open and connected/);
  });

  await suite.test("an app can neither steer its panel nor leave its origin", async () => {
    const { page } = shared;
    const panel = await panelFrame(page, "vectorcraft");
    const app = (await appPage(page, "vectorcraft")).locator("body");
    const heard = () => new Promise((resolve) => addEventListener("message", () => resolve(), { once: true }));
    const forged = { type: "view", app: "vectorcraft", title: "Forged", url: `${hubUrl}/photocraft/` };
    await Promise.all([panel.evaluate(heard), app.evaluate((_, message) => parent.postMessage(message, "*"), forged)]);
    assert.equal(await panel.locator("iframe.app").getAttribute("src"), `${hubUrl}/vectorcraft/`);

    await panel.evaluate(() => addEventListener("securitypolicyviolation", (event) => (window.blocked = event)));
    await app.evaluate((_, url) => location.assign(url), `${hub.url}/vectorcraft/`);
    assert.equal(await until(() => panel.evaluate(() => window.blocked?.effectiveDirective)), "frame-src");
  });
});
