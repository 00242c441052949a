// The limits on tools, apps and calls, just under and just over, with the gateway's memory capped.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { sandbox } from "../support/gateway.mjs";
import { serveWith, text, tool, upstream } from "../support/upstream.mjs";
import { until } from "../support/wait.mjs";
import { linkWindow } from "../support/window.mjs";
import { NEWEST, textIn, wire } from "../support/wire.mjs";
import { capMemory, ON_LINUX, withUsualFileLimit } from "./support/process.mjs";

const numbered = (stem, count) => Array.from({ length: count }, (_, index) => `${stem}${index + 1}`);

describe("counts", ON_LINUX, () => {
  test("5,000 tools an app", async (t) => {
    const box = sandbox(t);
    const withTools = (count) => upstream(box, { tools: numbered("tool", count).map((name) => tool(name)) });
    const apps = { full: await withTools(5000), over: await withTools(5001) };
    const client = await wire(capMemory(await serveWith(box, apps), 128), NEWEST, { tools: "all" });
    assert.equal(await client.say("full_tool5000"), "tool5000");
    assert.equal((await client.names()).filter((name) => name.startsWith("full_")).length, 5000);
    assert.equal(JSON.parse(await client.say("craft_find", { query: "tool4321" })).tools[0].tool, "tool4321");

    assert.match(await client.say("over_tool1"), /not run.*limit of 5000/);
    apps.over.tools.pop();
    await until(async () => (await client.say("over_tool1")) === "tool1");
  });

  test("64 attached apps", async (t) => {
    const box = sandbox(t);
    const app = await upstream(box);
    const ids = numbered("app", 64);
    const gateway = await serveWith(box, Object.fromEntries(ids.map((id) => [id, app])));
    const client = await wire(capMemory(gateway, 256));
    const refused = await box.run(["serve", "--attach", `app65=${app.url}`]);
    assert.equal(refused.code, 1);
    assert.match(refused.stderr, /limit is 64 apps/);
    for (const id of ids) assert.equal(await client.say(`${id}_echo`, { id }), `{"id":"${id}"}`);
    assert.match(await client.say("app65_echo"), /not run/);
  });

  test("64 apps in a window, the built-in ones among them", async (t) => {
    const box = sandbox(t);
    const gateway = capMemory(await box.serve(), 256);
    const settings = { appUrl: "http://127.0.0.1:9/{app}/", apps: numbered("app", 64) };
    const window = await linkWindow(box, gateway, { settings });
    const client = await wire(gateway);
    assert.match(JSON.stringify(window.last("apps")), /limit of 64 apps/);
    assert.match(await client.say("craft_open", { app: "app63" }), /not run.*limit of 64 apps/s);
    for (const app of ["sketch", "web", ...numbered("app", 62)]) {
      await client.call("craft_open", { app });
      assert.equal(await client.say(`${app}_where`, { tag: app }), `window${app}`);
    }
  });

  test("1,024 calls at once to an app, and 2,048 in all", async (t) => {
    const box = sandbox(t);
    const apps = { a: await upstream(box), b: await upstream(box, { revision: NEWEST }), c: await upstream(box) };
    const client = await wire(capMemory(await withUsualFileLimit(() => serveWith(box, apps)), 256));
    const running = [];
    async function fill(id) {
      // In steps, so that no listener's backlog overflows.
      for (let count = 256; count <= 1024; count += 256) {
        running.push(
          ...numbered(id, 256)
            .map((stem) => `${stem}/${count}`)
            .map(async (tag) => [tag, await client.say(`${id}_hang`, { tag })]),
        );
        await until(() => apps[id].calls.length === count);
      }
    }
    await fill("a");
    assert.match(await client.say("a_echo"), /not run.*limit of 1024 calls at once/);
    assert.equal(await client.say("c_echo", {}), "{}");
    await fill("b");
    assert.match(await client.say("c_echo"), /not run.*limit of 2048 calls at once/);
    assert.ok((await client.names()).includes("c_echo"));

    for (const call of [...apps.a.calls, ...apps.b.calls]) call.context.reply(text(call.arguments.tag));
    for (const [tag, answer] of await Promise.all(running)) assert.equal(answer, tag);
    for (const id of ["a", "b", "c"]) assert.equal(await client.say(`${id}_echo`, {}), "{}");
  });

  test("256 messages a batch", async (t) => {
    const client = await wire(capMemory(await sandbox(t).serve(), 64), "2025-03-26");
    const batch = (count) =>
      client.post(numbered("", count).map((id) => ({ jsonrpc: "2.0", id, method: "ping" }))).done;
    assert.match(textIn(await batch(257)), /1 to 256 messages/);
    assert.equal((await batch(256)).messages[0].length, 256);
  });
});
