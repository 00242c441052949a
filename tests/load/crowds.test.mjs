// Clients that never say goodbye cost bounded memory.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { sandbox } from "../support/gateway.mjs";
import { serveWith, tool, upstream } from "../support/upstream.mjs";
import { until } from "../support/wait.mjs";
import { NEWEST, wire } from "../support/wire.mjs";
import { openSocket, rawRequest, repeat } from "./support/crowd.mjs";
import { capMemory, memoryOf, ON_LINUX, openFilesOf, withUsualFileLimit } from "./support/process.mjs";

const CLIENTS = 10_000;
const CONNECTIONS = 4096;
const STREAMS = 512;

/** Lets the clients `visit`, and checks what their second half cost, and that a newcomer is served. */
async function survive(t, allowedGrowth, visit) {
  const box = sandbox(t);
  const app = await upstream(box);
  const gateway = capMemory(await withUsualFileLimit(() => serveWith(box, { app })), 256);
  const scene = { box, gateway, regular: await wire(gateway) };
  const heaps = [];
  for (const first of [0, CLIENTS / 2]) {
    await repeat(CLIENTS / 2, 16, (index) => visit(scene, first + index));
    assert.equal(await scene.regular.say("app_echo", { first }), `{"first":${first}}`);
    heaps.push(memoryOf(gateway.pid).heap);
  }
  t.diagnostic(`heap after half and all of the clients: ${heaps.map((heap) => heap.toFixed(1)).join(" and ")} MiB`);
  assert.ok(heaps[1] - heaps[0] < allowedGrowth, `the heap went from ${heaps.join(" to ")} MiB`);
  await until(() => openFilesOf(gateway.pid) < CONNECTIONS + 100);

  const newcomer = await wire(gateway);
  const notices = await newcomer.listen();
  app.tools.push(tool("added"));
  app.announce();
  await until(() => notices.count("tools") > 0);
  assert.equal(await newcomer.say("app_added"), "added");
  assert.equal(app.count("initialize"), 1);
  return scene;
}

test("10,000 sessions that list, cancel nothing and are never ended", ON_LINUX, async (t) => {
  let first;
  await survive(t, 0.5, async ({ gateway }, index) => {
    const client = await wire(gateway, index % 4 === 3 ? NEWEST : "2025-11-25", { client: index });
    first ??= client;
    assert.ok((await client.names()).includes("app_echo"));
    if (index % 4 === 0) await client.cancel({ id: "never-sent" });
  });
  assert.equal(await first.say("app_echo", {}), "{}");
});

test("10,000 notice streams that are never closed: the oldest make way", ON_LINUX, async (t) => {
  let open = 0;
  await survive(t, 8, async ({ gateway }, index) => {
    const stream = await (await wire(gateway, index % 2 ? NEWEST : "2025-11-25")).listen();
    open++;
    stream.done.finally(() => open--).catch(() => {});
  });
  await until(() => open <= STREAMS);
  assert.ok(open > STREAMS / 2);
});

// The buffers of 4,096 connections come to about 100 MiB, once all their pages have been used.
test("10,000 connections that are abandoned before, in or after a request", { ...ON_LINUX, timeout: 60_000 }, (t) =>
  survive(t, 32, async ({ box, gateway, regular }, index) => {
    const socket = await openSocket(box, gateway);
    const request = rawRequest(regular, { method: "tools/list" });
    const sent = ["", request.slice(0, 30), request.slice(0, -5), request][index % 4];
    socket.resume().write(sent);
    if (sent === request) await once(socket, "data");
  }),
);
