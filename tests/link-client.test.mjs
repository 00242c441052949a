import assert from "node:assert/strict";
import { describe, test } from "node:test";
import WebSocket from "ws";
import { until } from "./support/wait.mjs";
import { importLink, scriptedGateway } from "./support/workbench.mjs";

const MIB = 1024 * 1024;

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

  test("a save that keeps the socket full does not hold back another app's answer", async (t) => {
    const { link, far } = await start(t);
    const data = "A".repeat(MIB);
    const sendPart = (id) => link.reportFrom("a", { type: "files", app: "a", page: "p", id, op: "write", data });
    for (let index = 0; index < 24; index++) sendPart(`early ${index}`);
    link.sendMcp("b", mcp("small"));
    sendPart("late");
    await until(() => far.messages.length && far.reports.at(-1).id === "late");
    assert.equal(far.frames.at(-1).id, "late");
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
