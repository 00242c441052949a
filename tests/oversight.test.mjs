// Pausing, the policy and the timeline, against a scripted window.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { call, connect, textOf, toolNames } from "./support/client.mjs";
import { configPath, writeConfig } from "./support/config.mjs";
import { sandbox } from "./support/gateway.mjs";
import { picture, serveWith, text, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";

const WAYS = {
  direct: (client, app, tool, args, options) => call(client, `${app}_${tool}`, args, options),
  craft_call: (client, app, tool, args, options) => call(client, "craft_call", { app, tool, arguments: args }, options),
};

async function withPanel(t) {
  const box = sandbox(t);
  const gateway = await box.serve();
  const window = await linkWindow(box, gateway, { folders: [box.project] });
  const client = await connect(box, gateway, { workspace: box.project });
  await call(client, "craft_open", { app: "sketch" });
  return { box, gateway, window, client };
}

async function withServer(t, options) {
  const box = sandbox(t);
  const app = await upstream(box, options);
  const gateway = await serveWith(box, { notes: app });
  const client = await connect(box, gateway, { workspace: box.project });
  await call(client, "craft_open", { app: "notes" });
  return { box, app, gateway, client };
}

async function setRule(box, ...words) {
  const { code, stderr } = await box.run(["policy", "set", ...words]);
  assert.equal(code, 0, stderr);
}

const timeline = (window) => [
  ...new Map(window.commands.flatMap(({ entries = [] }) => entries).map((entry) => [entry.id, entry])).values(),
];

async function answer(window, choice, where = "view") {
  const question = await until(() => window.last(where).question);
  window.report({ type: "answer", question: question.id, choice });
  await until(() => window.last(where).question?.id !== question.id);
  return question;
}

for (const [way, run] of Object.entries(WAYS)) {
  test(`${way}: a paused call waits, is told why, and runs on resume`, async (t) => {
    const { window, client } = await withPanel(t);
    window.report({ type: "pause", app: "sketch", paused: true });
    await until(() => window.last("view").paused);
    const told = [];
    const held = run(client, "sketch", "where", {}, { onprogress: ({ message }) => told.push(message) });
    await until(() => told.some((message) => /paused/.test(message)));
    await until(() => window.last("view").activity?.running);
    assert.equal(window.calls.length, 0);
    window.report({ type: "pause", app: "sketch", paused: false });
    assert.equal(textOf(await held), "window");
  });

  test(`${way}: ask shows the arguments, and a yes covers one call`, async (t) => {
    const { box, window, client } = await withPanel(t);
    await setRule(box, "sketch_wh*", "ask");
    const [allowed, question] = await Promise.all([
      run(client, "sketch", "where", { tag: "\u202e1" }),
      answer(window, "allow"),
    ]);
    assert.equal(textOf(allowed), "window\u202e1");
    assert.match(question.text, /wants to run sketch_where/);
    assert.equal(question.detail, String.raw`{"tag":"\u202e1"}`);
    const [refused] = await Promise.all([run(client, "sketch", "where", {}), answer(window, "deny")]);
    assert.match(textOf(refused), /user declined sketch_where/);
    assert.equal(window.calls.length, 1);
  });

  test(`${way}: ask needs a window of the agent's own workspace`, async (t) => {
    const { box, app, gateway, client } = await withServer(t);
    await setRule(box, "notes_*", "ask");
    await linkWindow(box, gateway, { folders: [box.folder("elsewhere")] });
    assert.match(textOf(await run(client, "notes", "echo", {})), /no window to ask in/);
    assert.equal(app.calls.length, 0);
    const own = await linkWindow(box, gateway, { folders: [box.project] });
    const [result] = await Promise.all([run(client, "notes", "echo", { a: 1 }), answer(own, "allow", "apps")]);
    assert.equal(textOf(result), '{"a":1}');
  });

  test(`${way}: a denied tool is not run, listed or found`, async (t) => {
    const { box, app, client } = await withServer(t);
    const found = async () => textOf(await call(client, "craft_find", { query: "echo" }));
    assert.match(await found(), /Does echo/);
    await setRule(box, "notes_*", "deny");
    await setRule(box, "notes_hang", "allow");
    assert.match(textOf(await run(client, "notes", "echo", {})), /policy denies notes_echo/);
    assert.deepEqual(
      (await toolNames(client)).filter((name) => name.startsWith("notes_")),
      ["notes_hang"],
    );
    assert.doesNotMatch(await found(), /Does echo/);
    assert.doesNotMatch(textOf(await call(client, "craft_open", { app: "notes" })), /echo/);
    assert.equal(app.calls.length, 0);
  });
}

test("a rule that changes while the person is asked wins over their yes", async (t) => {
  const { box, window, client } = await withPanel(t);
  await setRule(box, "sketch_*", "ask");
  const held = call(client, "sketch_where");
  await until(() => window.last("view").question);
  await setRule(box, "sketch_*", "deny");
  await answer(window, "allow");
  assert.match(textOf(await held), /policy denies/);
  assert.equal(window.calls.length, 0);
});

test("the policy covers the file tools", async (t) => {
  const { box, client } = await withPanel(t);
  await setRule(box, "*_get_file", "deny");
  const result = await call(client, "craft_get_file", { app: "sketch", name: "a.svg", path: "a.svg" });
  assert.match(textOf(result), /policy denies sketch_get_file/);
});

test("a pause outlives a killed gateway", async (t) => {
  const { box, gateway, window } = await withPanel(t);
  window.report({ type: "pause", app: "sketch", paused: true });
  await until(() => window.last("view").paused);
  await gateway.kill();
  window.commands.length = 0;
  const again = await box.serve();
  await window.link(again);
  const held = call(await connect(box, again, { workspace: box.project }), "sketch_where");
  await until(() => window.last("view").activity?.running && window.last("view").paused);
  assert.equal(window.calls.length, 0);
  window.report({ type: "pause", app: "sketch", paused: false });
  assert.equal(textOf(await held), "window");
});

test("a policy that cannot be read allows nothing unasked", async (t) => {
  const box = sandbox(t);
  writeConfig(box, '[policy.tools]\n"notes_*" = "denny"\n');
  const app = await upstream(box);
  const client = await connect(box, await serveWith(box, { notes: app }));
  assert.match(textOf(await call(client, "notes_echo")), /needs the user's approval/);
  assert.equal(app.calls.length, 0);
});

test("`policy` keeps the rest of the file, and refuses a pattern that protects nothing", async (t) => {
  const box = sandbox(t);
  writeConfig(box, "# Mine.\r\n[web]\r\nhosts = []\r\n");
  await setRule(box, "*", "ask");
  await setRule(box, "sketch_get_*", "allow");
  assert.match((await box.run(["policy"])).stdout, /^sketch_get_\* +allow\n\* +ask\n$/);
  assert.ok(readFileSync(configPath(box), "utf8").startsWith("# Mine.\r\n[web]\r\n"));
  for (const pattern of ["sketch", "craft_call", "mcp__craft__sketch_add", "Sketch_*", "web_open"])
    assert.match((await box.run(["policy", "set", pattern, "deny"])).stderr, /the pattern/);
  await box.run(["policy", "remove", "*"]);
  assert.match((await box.run(["policy"])).stdout, /^sketch_get_\* +allow\n$/);
});

test("the timeline has each outcome, and only the newest 200 calls", async (t) => {
  const { box, app, gateway, client } = await withServer(t, {
    methods: { fail: () => ({ ...text("no"), isError: true }) },
  });
  const window = await linkWindow(box, gateway);
  await call(client, "notes_echo", { long: "x".repeat(5000) });
  await call(client, "notes_fail");
  const stop = new AbortController();
  const hung = call(client, "notes_hang", {}, { signal: stop.signal });
  await until(() => app.calls.length === 3 && timeline(window)[2].outcome === "running");
  stop.abort();
  await assert.rejects(hung);
  await setRule(box, "notes_fail", "deny");
  await call(client, "notes_fail");
  await until(() => timeline(window)[3].milliseconds);
  assert.deepEqual(
    timeline(window).map(({ tool, outcome }) => `${tool} ${outcome}`),
    ["notes_echo done", "notes_fail failed", "notes_hang cancelled", "notes_fail notRun"],
  );
  assert.match(timeline(window)[0].arguments, /^\{"long":"x{900,1020}\D{0,3}$/);

  for (let count = 0; count < 210; count++) await call(client, "notes_echo", { count });
  const late = await linkWindow(box, gateway);
  await until(() => timeline(late).length === 200);
  assert.equal(timeline(late).at(-1).arguments, '{"count":209}');
});

test("each image of a burst gets a thumbnail, and of a flood at least the last", async (t) => {
  const { box, gateway, client } = await withServer(t, { methods: { shoot: picture } });
  const window = await linkWindow(box, gateway);
  const shoot = (args) => call(client, "notes_shoot", args);
  const thumbnails = () => timeline(window).filter(({ thumbnail }) => thumbnail?.startsWith("data:image/png;base64,"));
  await Promise.all(Array.from({ length: 10 }, () => shoot()));
  await until(() => thumbnails().length === 10);
  for (let count = 0; count < 5; count++) await shoot({ padding: 8 << 20 });
  await until(() => thumbnails().at(-1).id === 14);
});
