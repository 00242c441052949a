// What takes real time. The tests run together, and the file sorts first so that the other files run meanwhile.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { sandbox } from "../support/gateway.mjs";
import { serveWith, text, tool, upstream } from "../support/upstream.mjs";
import { until } from "../support/wait.mjs";
import { linkWindow } from "../support/window.mjs";
import { NEWEST, textIn, wire } from "../support/wire.mjs";

const ERAS = ["2025-11-25", NEWEST];

function assertGaveUp(answer) {
  const [, seconds] = answer.match(/not run.*limit of (\d+) s/) ?? assert.fail(answer);
  assert.ok(seconds <= 50);
}

describe("waits", { concurrency: true, timeout: 120_000 }, () => {
  test("an idle notice stream and a silent call get keep-alive comments, and then their news", async (t) => {
    const box = sandbox(t);
    const app = await upstream(box);
    const gateway = await serveWith(box, { app });
    const clients = await Promise.all(ERAS.map((revision) => wire(gateway, revision)));
    const streams = await Promise.all(clients.map((client) => client.listen()));
    const calls = clients.map((client) => client.startCall("app_hang"));
    // One comment opens each stream.
    await until(() => [...streams, ...calls].every(({ comments }) => comments >= 3), "keep-alives", 90_000);
    assert.ok(streams.every((stream) => stream.count("tools") === 0));

    app.tools.push(tool("added"));
    app.announce();
    await until(() => streams.every((stream) => stream.count("tools") === 1));
    app.calls.forEach(({ context }) => context.reply(text("at last")));
    for (const call of calls) assert.equal(textIn(await call.done), "at last");
  });

  test("a call to a sleeping window ends at the limit, unless its client takes progress", async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve();
    const window = await linkWindow(box, gateway);
    const client = await wire(gateway);
    await client.call("craft_open", { app: "sketch" });
    window.freeze();
    // The gateway skips its check for a window that it heard a moment ago.
    await sleep(250);
    const patient = client.startCall("sketch_where", { tag: " patient" }, { progressToken: 1 });
    await until(() => patient.messages.length > 0);
    assertGaveUp(await client.say("sketch_where", { tag: " hasty" }));

    window.wake();
    assert.equal(textIn(await patient.done), "window patient");
    assert.equal(await client.say("sketch_where", { tag: " next" }), "window next");
    assert.equal(window.calls.length, 2);
  });

  test("craft_open ends at the limit for a page that never answers, and works once it has", async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve();
    const window = await linkWindow(box, gateway);
    const { load } = window;
    window.load = (app) => load(app, { answer: undefined });
    const client = await wire(gateway, NEWEST);
    assertGaveUp(await client.say("craft_open", { app: "sketch" }));
    load("sketch");
    assert.match(await client.say("craft_open", { app: "sketch" }), /where/);
  });

  test("a call to an app that stays busy ends at the limit", async (t) => {
    const box = sandbox(t);
    const app = await upstream(box, {
      methods: { draw: (_args, { fail }) => fail({ code: -32003, message: "busy" }) },
    });
    const client = await wire(await serveWith(box, { app }));
    assertGaveUp(await client.say("app_draw"));
    assert.equal(await client.say("app_echo", {}), "{}");
  });
});
