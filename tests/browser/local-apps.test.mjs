// Local apps in the workbench: a web build and its CLI, joined by the gateway with no hub.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";
import { installBuild } from "../stand-ins/web-build.mjs";
import { launch, screenshot } from "../support/browser.mjs";
import { isRunning, writeConfig } from "../support/config.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";
import { textIn, wire } from "../support/wire.mjs";
import { appFrame, listen, newProfile, openWorkbench } from "../support/workbench.mjs";

const STAR = { shape: "star", fill: "gold" };
const REGISTER = `craftEmbed.registerTool({ name: "where", description: "The path.", execute: () => location.pathname })`;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function start(t, box, apps) {
  writeConfig(box, apps);
  const gateway = await box.serve();
  const page = await openWorkbench(await newProfile(t, browser), gateway.workbenchUrl);
  return { gateway, page, client: await wire(gateway, undefined, { workspace: box.project }) };
}

async function startBuild(t, app, options) {
  const box = sandbox(t);
  const build = installBuild(box, app, options);
  return { box, ...build, ...(await start(t, box, { [app]: { folder: build.folder } })) };
}

/** Sends lines to a control socket as a stranger, and gives the replies up to the last or until it is closed. */
async function converse(port, ...lines) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  const replies = createInterface(socket)[Symbol.asyncIterator]();
  const heard = [];
  for (const line of lines) {
    socket.write(`${typeof line === "string" ? line : JSON.stringify(line)}\n`);
    const { value } = await replies.next().catch(() => ({}));
    if (value) heard.push(JSON.parse(value));
  }
  socket.destroy();
  return heard;
}

describe("local apps", { concurrency: 2 }, () => {
  test("a build is connected only once its engine answers, draws, and its CLI ends with the panel", async (t) => {
    const { page, client, started } = await startBuild(t, "vectorcraft", { held: true });
    const opening = client.startCall("craft_open", { app: "vectorcraft" });
    await until(async () => /starting.*still loading/.test((await client.status("vectorcraft")).error));
    const frame = await appFrame(page, "vectorcraft");
    await frame.waitForFunction(() => window.startEngine);
    assert.deepEqual([opening.messages, started()], [[], []]);
    await frame.evaluate(() => startEngine());
    assert.match(textIn(await opening.done), /VectorCraft is open and connected[^]*- draw_shape/);
    await client.say("vectorcraft_draw_shape", STAR);
    assert.equal(await frame.locator('#canvas [data-shape="star"]').getAttribute("fill"), "gold");
    assert.equal(await frame.evaluate(() => document.compatMode), "CSS1Compat");
    await screenshot(page, "local-app");

    const [{ pid, port }] = started();
    assert.deepEqual(
      (await converse(port, { id: 1, method: "ui.inspect" }, { id: 2, method: "ui.inspect" })).map(({ ok }) => ok),
      [false],
    );
    await page.getByRole("button", { name: /Close VectorCraft/ }).click();
    await until(() => !isRunning(pid));
  });

  test("a killed CLI or gateway costs neither the page nor its drawing, and the site keeps its origin", async (t) => {
    const { box, gateway, page, client, started } = await startBuild(t, "vectorcraft");
    await client.say("craft_open", { app: "vectorcraft" });
    const frame = await appFrame(page, "vectorcraft");
    const draw = async (count) => {
      await until(async () => started().length === count && (await client.status("vectorcraft")).connected);
      await client.say("vectorcraft_draw_shape", STAR);
      assert.equal(await frame.locator('#canvas [data-shape="star"]').count(), count);
    };
    await draw(1);
    process.kill(started()[0].pid, "SIGKILL");
    await draw(2);
    await gateway.kill();
    await until(() => !isRunning(started()[1].pid));
    await box.serve();
    await draw(3);
  });

  test("PhotoCraft's socket demands its token, by a challenge or outright", async (t) => {
    const { client, started } = await startBuild(t, "photocraft");
    assert.match(await client.say("craft_open", { app: "photocraft" }), /is open and connected/);
    assert.ok(!(await client.call("photocraft_ui_inspect")).result.isError);
    const [{ port, "control-token-file": file }] = started();
    assert.equal(statSync(file).mode & 0o777, 0o600);
    const inspect = { method: "ui.inspect" };
    const auth = (params) => ({ id: 1, method: "auth", params });
    assert.deepEqual(await converse(port, inspect, inspect), [
      { id: null, ok: false, error: "authentication required" },
    ]);
    assert.deepEqual(
      (await converse(port, auth({ token: "wrong" }), inspect)).map(({ ok }) => ok),
      [false],
    );
    const challenge = { id: 1, method: "auth.challenge", params: { clientNonce: "0".repeat(64) } };
    assert.deepEqual(
      (await converse(port, challenge, auth({ proof: "0".repeat(64) }), inspect)).map(({ ok }) => ok),
      [true, false],
    );
    const replies = await converse(
      port,
      auth({ token: readFileSync(file, "utf8") }),
      inspect,
      "{",
      { id: "f", method: "craft.files" },
      { id: 9, method: "nothing" },
    );
    assert.deepEqual(
      replies.map(({ id, ok }) => [id, ok]),
      [
        [1, true],
        [null, true],
        [null, false],
        ["f", false],
        [9, false],
      ],
    );
  });

  test("the other craft apps need only their folder too", async (t) => {
    const box = sandbox(t);
    const ids = ["lightcraft", "filmcraft", "effectcraft"];
    const { client } = await start(
      t,
      box,
      Object.fromEntries(ids.map((id) => [id, { folder: installBuild(box, id).folder }])),
    );
    for (const app of ids) {
      assert.match(await client.say("craft_open", { app }), /is open and connected/);
      assert.ok(!(await client.call(`${app}_ui_inspect`)).result.isError, app);
    }
  });

  test("a plain folder and a proxied server offer the tools that their pages register, under a strict policy too", async (t) => {
    const box = sandbox(t);
    writeFileSync(join(box.folder("web"), "index.html"), `<script>${REGISTER}</script>`);
    const headers = {
      "content-type": "text/html",
      "content-security-policy": "default-src 'none'; script-src 'nonce-own'; frame-ancestors 'none'",
    };
    const { origin } = await listen(t, ({ url }, response) =>
      url === "/"
        ? response.writeHead(302, { location: "/deep/page" }).end()
        : response.writeHead(200, headers).end(`<script nonce="own">${REGISTER}</script>`),
    );
    const { client } = await start(t, box, { plain: { folder: "../web" }, served: { url: origin } });
    for (const app of ["plain", "served"]) await client.say("craft_open", { app });
    assert.deepEqual([await client.say("plain_where"), await client.say("served_where")], ["/", "/deep/page"]);
  });
});
