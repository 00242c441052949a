// The gateway's side of the Resources view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isResourceChildren } from "../extension/contract/validators.mjs";
import { sandbox } from "./support/gateway.mjs";
import { askResources, hugeApp, notesApp } from "./support/resources.mjs";
import { serveWith, tool } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";

async function start(t, makeApp = notesApp) {
  const box = sandbox(t);
  const app = await makeApp(box);
  const gateway = await serveWith(box, { notes: app });
  const ask = (request) => askResources(gateway, { workspace: box.project, ...request });
  async function children(path, more) {
    const reply = await ask({ type: "children", path, ...more });
    assert.ok(isResourceChildren(reply));
    return reply.nodes;
  }
  const run = (name, text, kind = "tool") => ask({ type: "run", target: { app: "notes", kind, name }, text });
  await until(async () => (await children(["notes"])).some(({ key }) => key === "tools"));
  return { box, app, gateway, ask, children, run };
}

const labels = (nodes) => nodes.map(({ label }) => label);

test("the tree has every app, and Sync finds what an app added unannounced", async (t) => {
  const { app, gateway, ask, children } = await start(t);
  assert.deepEqual(labels(await children([])), ["Sketch", "Web", "notes"]);
  assert.deepEqual(labels(await children(["notes"])), ["Tools", "Resources", "Prompts"]);
  assert.equal((await children(["sketch"]))[0].actions[0].type, "open");
  assert.deepEqual([await children(["gone", "tools"]), await children(["notes", "other"])], [[], []]);
  app.tools.push(tool("late"));
  await ask({ type: "sync", app: "notes" });
  assert.deepEqual(labels(await children(["notes", "tools"])), ["add", "count", "notes.erase", "late"]);

  await app.stop();
  await ask({ type: "sync" });
  const { problem } = await until(async () => (await children(["notes"])).find((node) => node.problem));
  assert.match(problem, /not connected/);
  assert.doesNotMatch(problem, /secret-key/);
  await assert.rejects(askResources({ ...gateway, key: gateway.token }, { type: "sync" }), /needs the window key/);
});

test("a tool runs only with arguments that fit its schema", async (t) => {
  const { app, ask, run } = await start(t);
  const form = async (given) =>
    (await ask({ type: "form", target: { app: "notes", kind: "tool", name: "add" }, arguments: given })).text;
  const blank = await form();
  assert.match(blank, /\/\/ What the note is called\.\n {2}"title": "",\n.*\/\/ "colour": "red",/s);
  await assert.rejects(run("add", blank), /Not run.*`title`/);
  await assert.rejects(run("add", '{"title":"a","stars":"many"}'), /`stars` is not of type "integer"/);
  await assert.rejects(run("add", "{}"), /"title" is a required property/);
  await assert.rejects(run("add", '{\n"title": }'), /not JSON: line 2/);
  await assert.rejects(run("add", "[]"), /must be a JSON object/);
  await assert.rejects(run("ad", "{}"), /has no tool ad\./);
  assert.equal(app.calls.length, 0);

  const note = { title: 'Two\n"lines" // here', more: { deep: [1] } };
  assert.deepEqual(JSON.parse((await run("add", await form(note))).text).content[0].text, { added: note });
  assert.match((await run("count", "")).text, /"count": 12345678901234567890123,\n {4}"text": "\[1\]"/);
  assert.equal((await run("notes.erase", "{}")).error, "The notes are locked.");
});

test("a schema that is loosened for agents is checked as written, and a broken one blocks nothing", async (t) => {
  const { app, ask, run } = await start(t);
  const either = { type: "object", oneOf: [{ required: ["a"] }, { required: ["b"] }] };
  const broken = { type: "object", properties: { a: { $ref: "#/$defs/missing" } } };
  const endless = { type: "object", allOf: [{ $ref: "#" }] };
  app.tools = Object.entries({ either, broken, endless }).map(([name, inputSchema]) => tool(name, { inputSchema }));
  await ask({ type: "sync" });
  await assert.rejects(run("either", '{"a":1,"b":2}'), /oneOf/);
  await run("broken", '{"a":1}');
  await run("endless", "{}");
  assert.equal(app.calls.length, 2);
});

test("resources are read and prompts fetched", async (t) => {
  const { ask, children, run } = await start(t);
  const [whole, template] = (await children(["notes", "resources"])).map(({ actions }) => actions[0]);
  const read = async (text, { target }) => JSON.parse((await run(target.name, text, "resource")).text).contents[0].text;
  assert.deepEqual([whole.immediate, await read("{}", whole)], [true, ["Read", "notes://all"]]);
  const { text } = await ask({ type: "form", target: template.target });
  assert.deepEqual(await read(text.replace("{id}", "7"), template), ["Read", "notes://7"]);
  await assert.rejects(run("tidy", "{}", "prompt"), /"tone" is a required property/);
  assert.match((await run("tidy", '{"tone":"brisk"}', "prompt")).text, /"text": "brisk"/);
});

test("a switch changes the policy for that tool alone", async (t) => {
  const { box, ask, children, run } = await start(t);
  const flip = (to) => ask({ type: "switch", app: "notes", tool: "notes.erase", to });
  const icons = async () => (await children(["notes", "tools"])).map(({ icon }) => icon).join();
  const rules = async () => JSON.parse((await box.run(["policy", "--json"])).stdout).map(({ policy }) => policy);
  await flip("off");
  assert.equal(await icons(), "tool,tool,off");
  await assert.rejects(run("notes.erase", "{}"), /policy denies/);
  assert.doesNotMatch((await box.run(["tools", "notes"])).stdout, /erase/);
  await flip("on");
  assert.deepEqual(await rules(), []);

  await box.run(["policy", "set", "notes_*", "deny"]);
  await flip("on");
  assert.equal(await icons(), "off,off,tool");
  await box.run(["policy", "set", "notes_*", "ask"]);
  await flip("off");
  await flip("on");
  assert.deepEqual(await rules(), ["ask"]);
  await assert.rejects(run("notes.erase", "{}"), /needs the user's approval/);
});

test("a closed app is opened for a call, in the workspace's own window", async (t) => {
  const { box, gateway, ask } = await start(t);
  await linkWindow(box, gateway, { label: "own", folders: [box.project] });
  (await linkWindow(box, gateway, { label: "other", folders: [box.folder("other")] })).focus();
  const target = { app: "sketch", kind: "tool", name: "where" };
  assert.match((await ask({ type: "run", target, text: "{}" })).text, /"text": "own"/);
  assert.match((await ask({ type: "show", app: "sketch", tool: "where", arguments: {} })).text, /"text": "own"/);
});

test("5,000 tools come in pages that hold each once", async (t) => {
  const { children } = await start(t, hugeApp);
  const path = ["notes", "tools"];
  const pages = await children(path);
  assert.deepEqual([pages.length, pages[1].label], [25, "cmd_200 – cmd_399"]);
  const paged = [];
  for (const { page } of pages) paged.push(...labels(await children(path, { page })));
  assert.deepEqual(paged, labels(await children(path, { flat: true })));
  assert.equal(new Set(paged).size, 5000);
});
