// The limit of 64 MiB a message on every leg, just under and just over, with the gateway's memory capped.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { describe, test } from "node:test";
import { sandbox } from "../support/gateway.mjs";
import { serveWith, startEvents, text, upstream } from "../support/upstream.mjs";
import { until } from "../support/wait.mjs";
import { linkWindow } from "../support/window.mjs";
import { NEWEST, textIn, wire } from "../support/wire.mjs";
import { capMemory, MIB, ON_LINUX } from "./support/process.mjs";
import { stdioClient } from "./support/stdio.mjs";

const LIMIT = 64 * MIB;
/** Leaves room for an envelope, where a test does not write that itself. */
const UNDER = LIMIT - 1024;
const NOISE = randomBytes(LIMIT * 0.8).toString("base64");
const noise = (length) => NOISE.slice(0, length);
const NOT_RUN = /not run.*limit of 64 MiB/;
const UNKNOWN = /outcome unknown.*limit of 64 MiB/;

/** The message that `build(filler)` gives, at exactly `size` bytes. */
const ofSize = (size, build) => JSON.stringify(build(noise(size - JSON.stringify(build("")).length)));
/** Says no more than whether they are the same: a diff of 64 MiB helps nobody. */
const assertWhole = (actual, least = UNDER) =>
  assert.ok(actual.length >= least && actual === noise(actual.length), `got ${actual.slice(0, 200)}`);

const FRAMINGS = {
  "JSON of a stated length": (response, json) => response.setHeader("content-type", "application/json").end(json),
  "JSON in chunks": (response, json) => response.writeHead(200, { "content-type": "application/json" }).end(json),
  "an event stream": (response, json) => startEvents(response).end(`data: ${json}\n\n`),
};
const METHODS = {
  take: ({ filler }) => (assertWhole(filler), text("taken")),
  give({ size, framing = "an event stream" }, { id, response, progress, params }) {
    if (params._meta?.progressToken) progress(1);
    FRAMINGS[framing](
      response,
      ofSize(size, (filler) => ({ jsonrpc: "2.0", id, result: text(filler) })),
    );
  },
  image: () => ({ content: [{ type: "image", mimeType: "image/png", data: noise(25_000_000) }] }),
};

async function start(t, revision) {
  const box = sandbox(t);
  const app = await upstream(box, { methods: METHODS });
  const gateway = capMemory(await serveWith(box, { app }), 192);
  const client = await wire(gateway, revision);
  const assertWorks = async (asker = client) => assert.equal(textIn(await asker.call("app_echo", {})), "{}");
  return { box, app, gateway, client, assertWorks };
}

describe("64 MiB a message", ON_LINUX, () => {
  test("a request over HTTP, whether or not it states its length", async (t) => {
    const { app, client, assertWorks } = await start(t);
    const request = (size) =>
      ofSize(size, (filler) => ({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name: "app_take", arguments: { filler } },
      }));
    for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
      assert.equal(textIn(await client.post(request(LIMIT), headers).done), "taken");
      const refused = await client.post(request(LIMIT + 1), headers).done;
      assert.equal(refused.status, 413);
      assert.match(textIn(refused), NOT_RUN);
      await assertWorks();
    }
    assert.equal(app.calls.filter(({ name }) => name === "take").length, 2);
  });

  for (const framing of Object.keys(FRAMINGS)) {
    test(`a result that comes as ${framing}`, async (t) => {
      const { client, assertWorks } = await start(t, framing === "JSON in chunks" ? NEWEST : undefined);
      const meta = framing === "an event stream" ? { progressToken: 1 } : undefined;
      const passed = await client.call("app_give", { size: LIMIT, framing }, meta);
      assert.match(passed.headers["content-type"], meta ? /event-stream/ : /json/);
      assertWhole(textIn(passed));
      assert.match(await client.say("app_give", { size: LIMIT + 1, framing }, meta), UNKNOWN);
      await assertWorks();
    });
  }

  test("a request and a result through craft_call", async (t) => {
    const { client } = await start(t);
    const through = (tool, args) => client.say("craft_call", { app: "app", tool, arguments: args });
    assert.equal(await through("take", { filler: noise(UNDER) }), "taken");
    assertWhole(await through("give", { size: LIMIT }));
  });

  test("a request and a result over stdio", async (t) => {
    const { box, assertWorks } = await start(t);
    const client = await stdioClient(box, NEWEST);
    assert.equal(textIn(await client.call("app_take", { filler: noise(UNDER) })), "taken");
    assert.match(textIn(await client.call("app_take", { filler: noise(LIMIT) })), NOT_RUN);
    assertWhole(textIn(await client.call("app_give", { size: LIMIT })));
    assert.match(textIn(await client.call("app_give", { size: LIMIT + 1 })), UNKNOWN);
    await assertWorks(client);
  });

  test("a request and a result over the link", async (t) => {
    const { box, gateway, client, assertWorks } = await start(t);
    const window = await linkWindow(box, gateway);
    await client.call("craft_open", { app: "sketch" });
    async function answerWith(size, args = {}) {
      const answered = client.say("sketch_hang", args);
      const call = await until(() => window.calls.pop());
      call.answer(text(noise(size)));
      return { received: call.arguments.filler, answer: await answered };
    }
    assertWhole((await answerWith(0, { filler: noise(UNDER) })).received);
    assertWhole((await answerWith(UNDER)).answer);

    // It is within the limit as it comes, and over it under the gateway's longer id and a progress token.
    const grows = (filler) => ({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "sketch_hang", arguments: { filler }, _meta: { progressToken: 1 } },
    });
    assert.match(textIn(await client.post(ofSize(LIMIT, grows)).done), NOT_RUN);
    assert.equal(await client.say("sketch_where"), "window");
    assert.equal(window.calls.splice(0).length, 1);

    // A panel of ours sends an error in place of such a result. A window that sends it loses its link.
    assert.match((await answerWith(LIMIT)).answer, /outcome unknown/);
    await window.closed;
    assert.match(window.last("bye").message, /limit of 64 MiB/);
    await assertWorks();
    await window.link();
    assert.equal(await client.say("sketch_where"), "window");
  });

  test("a 25 MB image passes whole to the oldest and the newest client", async (t) => {
    const { gateway } = await start(t);
    for (const revision of ["2025-03-26", NEWEST]) {
      const { content } = (await (await wire(gateway, revision)).call("app_image")).result;
      assert.deepEqual([content.length, content[0].type], [1, "image"]);
      assertWhole(content[0].data, 25_000_000);
    }
  });
});
