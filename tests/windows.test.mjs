// Which window a request goes to, and what becomes of it when windows sleep, reload and close.
import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARY, sandbox } from "./support/gateway.mjs";
import { text } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { NEWEST, textIn, wire } from "./support/wire.mjs";
import { listen } from "./support/workbench.mjs";

const SKETCH = { app: "sketch" };

async function start(t) {
  const box = sandbox(t);
  const gateway = await box.serve();
  const open = (label, project = label, options) =>
    linkWindow(box, gateway, { label, folders: [box.folder(project)], ...options });
  const agent = (project, revision) => wire(gateway, revision, project ? { workspace: box.folder(project) } : {});
  return { box, gateway, open, agent };
}

/** The gateway skips its check for a window that it heard a moment ago. */
async function freeze(window) {
  window.freeze();
  await sleep(250);
}

describe("windows", { concurrency: 4 }, () => {
  test("two projects never share an app, whichever has the focus", async (t) => {
    const { box, gateway, open, agent } = await start(t);
    const [a, inner] = [await open("a"), await open("inner", "a/inner"), await open("ab")];
    symlinkSync(box.folder("a"), join(box.root, "alias"));
    const agents = [await agent("a/src"), await agent("a/inner/src"), await agent("ab")];
    assert.doesNotMatch(await agents[0].say("craft_open", SKETCH), /no window matches/);
    assert.match(await agents[1].say("sketch_where"), /not run.*not open.*craft_open/);
    assert.equal((await agents[2].status("sketch")).open, false);
    a.focus();
    for (const other of agents.slice(1)) await other.say("craft_open", SKETCH);
    agents.push(await wire(gateway, NEWEST, { workspace: join(box.root, "alias") }));
    assert.deepEqual(await Promise.all(agents.map((each) => each.say("sketch_where"))), ["a", "inner", "ab", "a"]);
    assert.equal((await box.run(["call", "sketch_where"], { cwd: box.folder("ab") })).stdout, "ab\n");

    await inner.leave();
    assert.equal(await agents[0].say("sketch_where"), "a");
  });

  test("an agent of no workspace gets the window that has the app, else the last focused, and is told which", async (t) => {
    const { open, agent } = await start(t);
    const [a, b, stranger] = [await open("a"), await open("b"), await agent("elsewhere")];
    b.focus();
    await b.settle();
    assert.match(await stranger.say("craft_open", SKETCH), /in b on .*\/b \(no window matches/);
    a.focus();
    await a.settle();
    assert.match(await stranger.say("craft_open", SKETCH), /in b on/);
    await (await agent("a")).say("craft_open", SKETCH);
    assert.equal(await stranger.say("sketch_where"), "b");
    assert.match((await stranger.status("sketch")).window, /^b on/);
  });

  test("a project whose window has closed does not slip into another's app", async (t) => {
    const { open, agent } = await start(t);
    const [a, b] = [await open("a"), await open("b", "b", { kind: "workbench" })];
    const [ofA, ofB] = [await agent("a"), await agent("b")];
    for (const each of [ofA, ofB]) await each.say("craft_open", SKETCH);
    await b.leave();
    assert.match(await ofB.say("sketch_where"), /not run.*not open/);
    assert.deepEqual(a.calls, []);
    assert.match(await ofB.say("craft_open", SKETCH), /in a on/);
    assert.equal(await ofB.say("sketch_where"), "a");
  });

  test("of two windows on one project, one that answers wins, and the other takes over when it closes the app", async (t) => {
    const { open, agent } = await start(t);
    const [live, crashed, client] = [await open("live", "p"), await open("crashed", "p"), await agent("p")];
    crashed.load("sketch");
    crashed.focus();
    assert.equal(
      await until(() => client.status("sketch").then((status) => status.connected && client.say("sketch_where"))),
      "crashed",
    );
    await freeze(crashed);
    await client.say("craft_open", SKETCH);
    assert.equal(await client.say("sketch_where"), "live");
    crashed.wake();
    await crashed.settle();
    assert.equal(await client.say("sketch_where"), "live");
    live.close("sketch");
    await live.settle();
    assert.equal(await client.say("sketch_where"), "crashed");
  });

  test("calls to a sleeping window are held with the reason, and only those still wanted run on waking", async (t) => {
    const { open, agent } = await start(t);
    const [window, older, newer] = [await open("w"), await agent("w"), await agent("w", NEWEST)];
    await older.say("craft_open", SKETCH);
    await freeze(window);
    const hold = (client, tag) => client.startCall("sketch_where", { tag }, { progressToken: tag });
    const [kept, cancelled, closed, dropped] = [hold(older, "1"), hold(older, "2"), hold(newer, "3"), hold(older, "4")];
    const opening = older.startCall("craft_open", SKETCH);
    await until(() => kept.messages.some(({ params }) => /asleep.*bring its tab/.test(params.message)));
    assert.equal((await older.status("sketch")).state, "asleep");
    assert.ok((await older.names()).includes("sketch_where"));
    await older.cancel(cancelled);
    closed.abort();
    dropped.abort();
    await older.request("ping");
    window.wake();
    assert.equal(textIn(await kept.done), "w1");
    assert.match(textIn(await opening.done), /is open and connected/);
    await older.say("sketch_where", { tag: "5" });
    assert.deepEqual(
      window.calls.map((call) => call.arguments.tag),
      ["1", "5"],
    );
  });

  test("when the page reloads, a running call's outcome is unknown and a held one is not run", async (t) => {
    const { open, agent } = await start(t);
    const [window, client] = [await open("w"), await agent("w")];
    await client.say("craft_open", SKETCH);
    const running = client.startCall("sketch_hang");
    await until(() => window.calls.length);
    await freeze(window);
    const held = client.startCall("sketch_where", {}, { progressToken: 1 });
    await until(() => held.messages.length);
    window.load("sketch");
    window.wake();
    assert.match(textIn(await running.done), /outcome unknown.*app restarted/);
    assert.match(textIn(await held.done), /not run.*restarted/);
    assert.equal(await client.say("sketch_where"), "w");
    assert.equal(window.calls.length, 2);
  });

  test("through a window's reload the tools stay listed, and a hidden panel is woken for a call", async (t) => {
    const { open, agent } = await start(t);
    const [before, client] = [await open("before", "p"), await agent("p")];
    await client.say("craft_open", SKETCH);
    const stream = await client.listen();
    await before.leave();
    const waiting = client.startCall("sketch_where", {}, { progressToken: 1 });
    await until(() => /reloading/.test(waiting.messages[0].params.message));
    const after = await open("after", "p", { dormant: ["sketch"] });
    assert.equal(textIn(await waiting.done), "after");
    assert.equal(stream.count("tools"), 0);
    after.close("sketch");
    await until(() => stream.count("tools"));
    assert.ok(!(await client.names()).includes("sketch_where"));
  });

  test("after a restart, a call waits for its own window even if another links first", async (t) => {
    const { box, gateway, open, agent } = await start(t);
    const [a, b, ofA, ofB] = [await open("a"), await open("b"), await agent("a"), await agent("b")];
    for (const each of [ofA, ofB]) await each.say("craft_open", SKETCH);
    await until(() => existsSync(join(box.env.CRAFT_HOME, "catalog/sketch.json")));
    await gateway.kill();
    await box.serve();
    assert.ok((await ofB.names()).includes("sketch_where"));
    await a.link();
    const waiting = ofB.startCall("sketch_where");
    assert.equal(await ofA.say("sketch_where"), "a");
    await b.link();
    assert.equal(textIn(await waiting.done), "b");
  });

  test("a malformed page costs only its own app, and a malformed window only its own link", async (t) => {
    const { open, agent } = await start(t);
    const window = await open("w", "w", { settings: { hubUrl: "https://hub.example.com", apps: ["odd"] } });
    const client = await agent("w");
    await client.say("craft_open", SKETCH);
    const answers = [
      ['{"type":"craft-embed:session","x":{"$serde_json::private::RawValue":1}}', /cannot be read/],
      [
        '{"type":"craft-embed:session","app":"odd","title":7,"state":"on","mcp":null,"expires":null}',
        /`title` is not of type "string"/,
      ],
    ];
    for (const [answer, cause] of answers) {
      window.load("odd", { answer });
      window.report({ type: "from-the-future" });
      await window.settle();
      assert.match(await client.say("craft_open", { app: "odd" }), cause);
    }
    const [newer, broken] = [await open("x", "x", { contract: 2 }), await open("y", "y", { folders: 7 })];
    assert.match(newer.last("bye").message, /contract 2.*Upgrade/);
    assert.match(broken.last("bye").message, /`folders` is not of type "array"/);
    assert.equal(await client.say("sketch_where"), "w");
  });

  test("a panel's fault is told alike to the agent, the window's list and the panel", async (t) => {
    const { open, agent } = await start(t);
    const settings = { hubUrl: "https://hub.example.com", apps: ["plain"] };
    const [window, client] = [await open("w", "w", { settings }), await agent("w")];
    const desktop = { origin: "vscode-webview://abc", answer: undefined };
    const faults = [
      ["sketch", { secure: false }, /needs a secure context/],
      ["plain", { ...desktop, silent: true }, /not signed in.*add vscode-webview:\/\/\* .*workbench/],
    ];
    for (const [app, fields, reason] of faults) {
      window.load(app, fields);
      await window.settle();
      assert.match(await client.say("craft_open", { app }), reason);
      assert.match(window.last("apps").apps.find((status) => status.app === app).error, reason);
      assert.match(window.last("view").note.text, reason);
    }
    assert.equal(window.last("view").note.actions[0], "workbench");
    const unset = await open("u", "u", { settings: { hubUrl: "hub.example.com" } });
    assert.match(unset.last("apps").notice, /craft\.hubUrl.*not a URL/);
    assert.match(await (await agent("u")).say("craft_open", { app: "vectorcraft" }), /craft\.hubUrl.*not a URL/);
  });

  test("a site keeps its port, and says so rather than move when another program has it", async (t) => {
    const { box, gateway, open, agent } = await start(t);
    const [window, client] = [await open("w"), await agent("w")];
    await client.say("craft_open", SKETCH);
    const { url } = await until(() => window.last("view")?.url && window.last("view"));
    await gateway.kill();
    const squatter = await listen(t, () => {}, Number(new URL(url).port));
    await box.serve();
    await window.link();
    assert.match(await client.say("craft_open", SKETCH), new RegExp(`keeps its data under port ${squatter.port}`));
    await squatter.close();
    window.load("sketch");
    await until(() => window.last("view").url === url);
  });

  test("a newer version replaces the gateway once, after its running call, and an older one then shares it", async (t) => {
    const { box, gateway, open, agent } = await start(t);
    await gateway.kill();
    const version = (await box.run(["--version"])).stdout.trim().split(" ")[1];
    const newer = { binary: join(box.root, "newer") };
    const raised = version.replace(/^\d/, "9");
    writeFileSync(
      newer.binary,
      readFileSync(BINARY, "latin1").replaceAll(`craft-gateway/${version}`, `craft-gateway/${raised}`),
      { encoding: "latin1", mode: 0o755 },
    );
    const status = async () => JSON.parse((await box.run(["status", "--json"])).stdout);

    await box.run(["window"]);
    const [window, client] = [await open("w"), await agent("w")];
    await client.say("craft_open", SKETCH);
    const running = client.startCall("sketch_hang");
    await until(() => window.calls.length);
    assert.equal((await box.run(["window"], newer)).code, 0);
    assert.equal((await status()).version, version);
    window.calls[0].answer(text("finished"));
    assert.equal(textIn(await running.done), "finished");
    await window.closed;
    assert.equal(window.last("bye").reason, "upgrade");

    await box.run(["window"]);
    const { pid, version: replacement } = await status();
    assert.equal(replacement, raised);
    await Promise.all([box.run(["window"]), box.run(["window"], newer)]);
    assert.equal((await status()).pid, pid);
  });
});
