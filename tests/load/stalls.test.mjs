// A client that stops reading stalls nobody.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { sandbox } from "../support/gateway.mjs";
import { serveWith, text, tool, upstream } from "../support/upstream.mjs";
import { until } from "../support/wait.mjs";
import { NEWEST, STATELESS_META, textIn, wire } from "../support/wire.mjs";
import { openSocket, rawRequest, repeat } from "./support/crowd.mjs";
import { capMemory, MIB, ON_LINUX } from "./support/process.mjs";

const OPTIONS = { ...ON_LINUX, timeout: 60_000 };

async function start(t, mebibytes, methods) {
  const box = sandbox(t);
  const app = await upstream(box, { methods });
  const gateway = capMemory(await serveWith(box, { app }), mebibytes);
  /** Sends one request as a client of its own, and reads nothing until `finish`, which returns all that came. */
  async function stall(message, revision) {
    const client = await wire(gateway, revision);
    const socket = await openSocket(box, gateway);
    const headers = { ...client.headers, connection: "close", "mcp-method": message.method };
    socket.write(rawRequest({ ...client, headers }, message));
    return { finish: async () => Buffer.concat(await socket.toArray()).toString() };
  }
  return { box, app, stall, other: await wire(gateway) };
}

const calling = (name, _meta) => ({ method: "tools/call", params: { name, _meta } });

test("an unread large result holds nobody up, and is whole when it is read", OPTIONS, async (t) => {
  const large = text("x".repeat(32 * MIB));
  const { app, stall, other } = await start(t, 192, { large: () => large });
  const stalled = await stall(calling("app_large"));
  await until(() => app.calls[0].context.response.writableFinished);
  await repeat(200, 8, async (index) => assert.equal(await other.say("app_echo", { index }), `{"index":${index}}`));
  assert.equal((await other.say("app_large")).length, 32 * MIB);
  assert.ok((await stalled.finish()).endsWith(`"result":${JSON.stringify(large)}}`));
});

test("unread progress is dropped, and holds up neither the app nor the calls behind it", OPTIONS, async (t) => {
  const STEPS = 10_000;
  let isBusy = true;
  const { box, app, stall, other } = await start(t, 48, {
    async chatty(_args, context) {
      // Having been turned away once, the call is at the head of the queue for a busy app.
      if (app.calls.length === 1) return context.fail({ code: -32003, message: "busy" });
      const { progressToken } = context.params._meta;
      for (let progress = 1; progress <= STEPS; progress++) {
        const params = { progressToken, progress, message: "x".repeat(8000) };
        if (!context.send({ method: "notifications/progress", params })) await once(context.response, "drain");
      }
      isBusy = false;
      return text("done");
    },
    next: (_args, context) => (isBusy ? context.fail({ code: -32003, message: "busy" }) : text("next")),
  });
  const stalled = await stall(calling("app_chatty", { progressToken: "p" }));
  await until(() => app.calls.length === 2);
  assert.equal(textIn(await other.call("app_next")), "next");
  await until(async () => JSON.parse((await box.run(["status", "--json"])).stdout).calls === 0);

  const received = await stalled.finish();
  const steps = [...received.matchAll(/"progress":([\d.]+)/g)].map(([, step]) => Number(step));
  assert.ok(steps.length > 0 && steps.length < STEPS);
  assert.ok(steps.every((step, index) => index === 0 || step > steps[index - 1]));
  assert.ok(received.indexOf('"text":"done"') > received.lastIndexOf('"progress":'));
});

test("an unread notice stream queues nothing, and others hear of every change", OPTIONS, async (t) => {
  const CHANGES = 60;
  const { box, app, stall, other } = await start(t, 48);
  // Each notice repeats the subscription's id, so a long one soon fills the connection.
  const params = { notifications: { toolsListChanged: true }, _meta: STATELESS_META };
  const stalled = await stall({ id: "x".repeat(MIB), method: "subscriptions/listen", params }, NEWEST);
  const notices = await other.listen();
  for (let change = 1; change <= CHANGES; change++) {
    app.tools.push(tool(`added_${change}`));
    app.announce();
    await until(() => notices.count("tools") === change);
  }
  assert.ok((await other.names()).includes(`app_added_${CHANGES}`));

  // Stopping ends the stream, which then holds what there was room for, and no backlog.
  const [received] = await Promise.all([stalled.finish(), box.run(["stop"])]);
  const heard = received.split("list_changed").length - 1;
  assert.ok(heard > 0 && heard < CHANGES, `it heard ${heard} notices`);
});
