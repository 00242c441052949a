// Prints the gateway's cost at the usual size and at ten times it. Each figure is the median of five fresh gateways.
//
//   node tests/load/scale.mjs
import assert from "node:assert/strict";
import { serveWith, startEvents, text, tool, upstream } from "../support/upstream.mjs";
import { until } from "../support/wait.mjs";
import { linkWindow } from "../support/window.mjs";
import { NEWEST, wire } from "../support/wire.mjs";
import { withSandbox } from "./support/command.mjs";
import { repeat } from "./support/crowd.mjs";
import { cpuOf, memoryOf, MIB } from "./support/process.mjs";

const ROUNDS = 5;
const CALLS = 2000;

function describedTool(index) {
  const property = (name) => [name, { type: "string", description: `The ${name} of item ${index}.` }];
  return tool(`edit_${index}`, {
    description: `Changes item ${index} of the open document. `.repeat(5),
    inputSchema: { type: "object", properties: Object.fromEntries(["name", "colour", "size"].map(property)) },
  });
}

async function catalog(box, note, appCount, toolsEach) {
  const app = await upstream(box, { tools: Array.from({ length: toolsEach }, (_, index) => describedTool(index)) });
  const ids = Array.from({ length: appCount }, (_, index) => `app${index}`);
  const gateway = await serveWith(box, Object.fromEntries(ids.map((id) => [id, app])));
  const client = await wire(gateway, NEWEST, { tools: "all" });
  for (const id of ids) await client.call(`${id}_edit_0`);
  note("start and connect, CPU ms", cpuOf(gateway.pid));
  const step = async (name, work) => note(`${name}, CPU ms`, await cpuDuring(gateway, work));
  await step("first list", async () => assert.ok((await client.tools()).length > appCount * toolsEach));
  await step("first search", () => client.call("craft_find", { query: "colour of item 7" }));
  await step("next search", () => client.call("craft_find", { query: "change the size" }));
  const call = async (index) => assert.equal(await client.say(`${ids[index % appCount]}_edit_1`), "edit_1");
  await step(`${CALLS} calls`, () => repeat(CALLS, 8, call));
  note("peak MiB", memoryOf(gateway.pid).peak);
}

async function result(box, note, road, mebibytes) {
  const large = text("x".repeat(mebibytes * MIB));
  const methods = { json: () => large, events: (_args, { response }) => (startEvents(response), large) };
  const gateway = await serveWith(box, { app: await upstream(box, { methods }) });
  const client = await wire(gateway, NEWEST);
  const window = await linkWindow(box, gateway);
  await client.call("craft_open", { app: "sketch" });
  await until(async () => (await client.names()).includes("app_json"));
  window.calls = { push: ({ answer }) => answer(large) };
  const ask = async () => {
    const answer = await client.say(road === "link" ? "sketch_hang" : `app_${road}`);
    assert.equal(answer.length, mebibytes * MIB);
  };
  note("CPU ms", await cpuDuring(gateway, ask));
  note("peak MiB", memoryOf(gateway.pid).peak);
}

async function cpuDuring({ pid }, work) {
  const before = cpuOf(pid);
  await work();
  return cpuOf(pid) - before;
}

const SCENES = {
  "5 and 50 apps of 100 tools": (box, note, scale) => catalog(box, note, 5 * scale, 100),
  "one app of 500 and 5,000 tools": (box, note, scale) => catalog(box, note, 1, 500 * scale),
  "4 and 40 MiB as JSON": (box, note, scale) => result(box, note, "json", 4 * scale),
  "4 and 40 MiB as events": (box, note, scale) => result(box, note, "events", 4 * scale),
  "4 and 40 MiB over the link": (box, note, scale) => result(box, note, "link", 4 * scale),
};

const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1];
const rounded = (value) => Number(value.toFixed(1));
const table = {};
for (const [scene, play] of Object.entries(SCENES)) {
  const figures = {};
  for (const scale of [1, 10]) {
    const note = (name, value) => (figures[name] ??= { 1: [], 10: [] })[scale].push(value);
    await repeat(ROUNDS, 1, () => withSandbox((box) => play(box, note, scale)));
  }
  for (const [name, values] of Object.entries(figures)) {
    const [usual, tenfold] = [median(values[1]), median(values[10])];
    table[`${scene}: ${name}`] = { usual: rounded(usual), tenfold: rounded(tenfold), ratio: rounded(tenfold / usual) };
  }
}
console.table(table);
