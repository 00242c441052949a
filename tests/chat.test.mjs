// The chat's gateway side, over its WebSocket, with a stand-in for Claude Code.
import assert from "node:assert/strict";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { errors, installStandIn, joinChat, lines, prompts, said } from "./support/chat.mjs";
import { isRunning, writeConfig } from "./support/config.mjs";
import { sandbox } from "./support/gateway.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";

async function start(t, config) {
  const box = sandbox(t);
  installStandIn(box);
  if (config) writeConfig(box, config);
  const gateway = await box.serve();
  return { box, gateway, join: (options) => joinChat(box, gateway, options) };
}

const init = (frames) => lines(frames, "system")[0];
const calls = async (box) => JSON.parse((await box.run(["status", "--json"])).stdout).calls;
const stored = (box, end) => {
  const folder = join(box.env.CRAFT_HOME, "chat");
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(end)),
  );
};

test("every peer sees a turn, with each line as it was printed, and a late one catches up", async (t) => {
  const { box, gateway, join: enter } = await start(t);
  const [driver, follower] = [await enter(), await enter()];
  assert.deepEqual(
    driver.caughtUp.map(({ kind, status }) => status ?? kind),
    ["hello", "idle"],
  );
  assert.equal(driver.caughtUp[0].folder, box.project);
  const odd = '{ "type":"new-sort", "big":12345678901234567890, "half":"\\ud83d" }';
  const delta = { type: "stream_event", event: { type: "content_block_delta", delta: { text: "H" } } };
  const id = driver.prompt([{ raw: "not JSON" }, { raw: odd }, { say: delta }, { say: said("Hi") }]);
  const frames = await driver.ended(id);
  assert.deepEqual(frames[0], { kind: "session.status", status: "running", requestId: id });
  assert.deepEqual(
    frames.flatMap(({ event }) => event?.type ?? []),
    ["system", "new-sort", "stream_event", "assistant", "result"],
  );
  assert.ok(driver.texts.includes(`{"kind":"claude.event","event":${odd}}`));
  assert.deepEqual(await follower.ended(id), frames);

  const { caughtUp } = await enter();
  assert.deepEqual([prompts(caughtUp), lines(caughtUp, "assistant")], [prompts(frames), [said("Hi")]]);
  assert.equal(caughtUp.at(-1).status, "idle");

  const { args, env, cwd } = init(frames);
  const { url } = JSON.parse(args[args.indexOf("--mcp-config") + 1]).mcpServers.craft;
  assert.deepEqual([cwd, new URL(url).searchParams.get("workspace")], [box.project, box.project]);
  assert.ok(!args.join().includes(gateway.token) && !JSON.stringify(env).includes(gateway.key));
  assert.equal(statSync(stored(box, ".jsonl")).mode & 0o077, 0);
});

test("it needs the token, an allowed origin, and a folder that the person chose", async (t) => {
  const { box, gateway, join: enter } = await start(t, '[chat]\norigins = ["chrome-extension://abc"]');
  const authorization = `Bearer ${gateway.token}`;
  await assert.rejects(enter({ headers: {} }), /401/);
  await assert.rejects(enter({ headers: {}, protocols: ["craft-chat", "craft-token.wrong"] }), /401/);
  await assert.rejects(enter({ headers: { authorization, origin: "https://example.com" } }), /403/);
  await assert.rejects(enter({ headers: { authorization, host: "example.com" } }), /403/);
  const protocols = ["craft-chat", `craft-token.${gateway.token}`];
  const browser = await enter({ headers: { origin: "chrome-extension://abc" }, protocols });
  assert.deepEqual(browser.caughtUp[0].capabilities, ["user.prompt", "session.stop", "session.clear"]);

  const refusal = async (folder) => errors((await enter({ folder })).caughtUp);
  const [other, untrusted] = [box.folder("other"), box.folder("untrusted")];
  assert.match(await refusal(other), /is not a workspace/);
  assert.match(await refusal(box.folder("project/inner")), /is not a workspace/);
  assert.match(await refusal("project"), /absolute path/);
  await linkWindow(box, gateway, { folders: [other], kind: "workbench" });
  assert.match(await refusal(other), /is not a workspace/);
  await linkWindow(box, gateway, { folders: [other] });
  assert.equal(await refusal(other), "");
  await linkWindow(box, gateway, { folders: [untrusted], untrusted: true });
  assert.match(await refusal(untrusted), /untrusted workspace/);
  await linkWindow(box, gateway, { folders: [box.project], untrusted: true });
  assert.match(errors(await browser.turn("hello")), /untrusted workspace/);

  await box.run(["token", "--renew"]);
  browser.prompt("hello");
  await browser.closed;
  assert.equal(browser.frames.at(-1).message, "The token was replaced.");
});

test("a bad frame is refused by name, and the next one works", async (t) => {
  const peer = await (await start(t)).join();
  for (const [frame, cause] of [
    ["{", /JSON object/],
    ["{}", /no `kind`/],
    ['{"kind":"user.prompt","prompt":1}', /`prompt` is not of type/],
    ['{"kind":"user.prompt","prompt":" "}', /blank/],
    ['{"kind":"user.prompt","prompt":" /permissions"}', /slash command/],
    [JSON.stringify({ kind: "user.prompt", prompt: "x".repeat(300_000) }), /256 KiB/],
  ]) {
    peer.socket.send(frame);
    assert.match((await peer.next("error")).message, cause);
  }
  peer.send({ kind: "from.the.future" });
  assert.equal(errors(await peer.turn("hello")), "");
});

test("settings give the mirror a port of its own, or switch it off", async (t) => {
  const probe = createServer().listen(0, "127.0.0.1");
  const port = await until(() => probe.address()?.port);
  await new Promise((resolve) => probe.close(resolve));
  const { box, gateway, join: enter } = await start(t, `[chat]\nport = ${port}`);
  const own = { ...gateway, origin: `http://127.0.0.1:${port}` };
  const peer = await until(() => joinChat(box, own));
  await assert.rejects(joinChat(box, own, { headers: {} }), /401/);
  await peer.turn("by its own port");

  writeConfig(box, `[chat]\nport = ${port}\nmirror = false`);
  await assert.rejects(enter(), /403/);
  await peer.closed;
  assert.match(errors(peer.frames), /switched off/);
  await assert.rejects(joinChat(box, own), /ECONNREFUSED|ECONNRESET/);
  assert.deepEqual(prompts((await enter({ person: true })).caughtUp), ["by its own port"]);
});

test("prompts queue, Stop ends one turn, and Clear ends everything", async (t) => {
  const { box, join: enter } = await start(t);
  const peer = await enter();
  peer.prompt([{ hold: true }]);
  const { pid, session_id: session } = await peer.line("system");
  assert.equal(await calls(box), 1);
  const [, last] = [peer.prompt("second"), peer.prompt("third")];
  await peer.takeUntil((frame) => frame.prompts?.length === 2);
  assert.deepEqual(
    (await enter()).caughtUp.slice(-2).map((frame) => frame.prompts ?? frame.status),
    [["second", "third"], "running"],
  );
  peer.send({ kind: "session.stop" });
  const frames = await peer.ended(last);
  assert.deepEqual([prompts(frames), init(frames).pid], [["second", "third"], pid]);
  assert.equal(await calls(box), 0);

  peer.prompt([{ hold: true }]);
  await peer.line("system");
  for (let count = 0; count < 33; count++) peer.prompt("never");
  assert.match((await peer.next("error")).message, /limit is 32 queued/);
  peer.send({ kind: "session.clear" });
  await peer.next("session.reset");
  const fresh = await peer.turn("afresh");
  assert.notEqual(init(fresh).session_id, session);
  assert.deepEqual(prompts((await enter()).caughtUp), ["afresh"]);
  assert.ok(!readFileSync(stored(box, ".jsonl"), "utf8").includes("second"));
  await until(() => !isRunning(pid));
});

test("only the person answers a permission request", async (t) => {
  const { box, gateway, join: enter } = await start(t);
  const client = await enter();
  const [alone] = lines(await client.turn([{ ask: "Bash" }]), "decision");
  assert.deepEqual([alone.behavior, /nobody is there to answer/.test(alone.message)], ["deny", true]);

  const window = await linkWindow(box, gateway, { folders: [box.project] });
  client.prompt([{ ask: "Bash", input: { command: "ls" } }]);
  await client.answer("once");
  assert.match((await client.next("error")).message, /cannot answer for the person/);
  await until(() => window.last("show-chat"));
  const person = await enter({ person: true });
  const { id, input } = person.caughtUp.at(-2);
  person.send({ kind: "permission.answer", id, choice: "once" });
  assert.deepEqual(await client.line("decision"), { type: "decision", behavior: "allow", updatedInput: input });
});

test("an answer lasts as long, and reaches as far, as the person said", async (t) => {
  const { box, gateway } = await start(t);
  let person = await joinChat(box, gateway, { person: true });
  /** The request, or undefined if the tool ran unasked. */
  async function ask(tool, input, choice = "deny") {
    const id = person.prompt([{ ask: tool.replace(/^[a-z]/, "mcp__craft__$&"), input }]);
    const frame = (await person.takeUntil(({ kind, event }) => kind === "permission.request" || event?.behavior)).at(
      -1,
    );
    if (frame.id) person.send({ kind: "permission.answer", id: frame.id, choice });
    const [decision] = lines([frame, ...(await person.ended(id))], "decision");
    assert.equal(decision.behavior, frame.id && choice === "deny" ? "deny" : "allow");
    return frame.id && frame;
  }
  await ask("Read", {}, "once");
  assert.ok(await ask("Read", {}, "conversation"));
  assert.ok(!(await ask("Read")));
  assert.equal((await ask("craft_call", { app: "sketch", tool: "undo" }, "always")).app, "Sketch");
  assert.ok(!(await ask("sketch_draw_shape")) && !(await ask("craft_call", { app: "sketch", tool: "redo" })));
  assert.ok(await ask("craft_call", { app: "other", tool: "undo" }, "conversation"));
  assert.ok(!(await ask("other_undo")) && (await ask("craft_call", { app: "other", tool: "erase" })));
  assert.deepEqual((await ask("craft_call", { appId: "sketch", tool: "undo" })).choices, ["once", "deny"]);
  await ask("craft_apps", {}, "always");
  assert.ok(!(await ask("craft_apps")) && (await ask("craft_get_file", { app: "sketch" })));

  await gateway.kill();
  const next = await box.serve();
  person = await joinChat(box, next, { person: true });
  assert.ok(!(await ask("Read")));
  person.send({ kind: "session.clear" });
  assert.ok((await ask("Read")) && !(await ask("sketch_undo")));
  await box.run(["forget"]);
  assert.ok(await ask("sketch_undo"));
});

test("a missing, crashed or deaf program gives advice, and the next prompt works", async (t) => {
  const { box, join: enter } = await start(t, '[chat]\nbinary = "./claude"');
  installStandIn(box, "project");
  const peer = await enter();
  assert.match(errors(await peer.turn("hello")), /not found as .\/claude\. Install it .* craft\.chat\.binary/);
  writeConfig(box, '[chat]\ncwd = "absent"');
  assert.match(errors(await peer.turn("hello")), /working folder .*absent does not exist/);
  writeConfig(box, "[chat]");
  const crashed = await peer.turn([{ crash: "out of memory" }]);
  assert.match(errors(crashed), /ended \(exit status: 3\), saying “out of memory”\. Send a prompt/);

  const id = peer.prompt([{ deaf: true }]);
  const { pid, args } = await peer.line("system");
  assert.ok(args.includes(`--resume=${init(crashed).session_id}`));
  peer.send({ kind: "session.stop" });
  assert.match(errors(await peer.ended(id)), /did not stop within 5 seconds/);
  await until(() => !isRunning(pid));
  assert.equal(errors(await peer.turn("hello")), "");
});

test("it runs in the window's environment, and an editor's settings win over the config's", async (t) => {
  const { box, gateway, join: enter } = await start(t, '[chat]\nargs = ["--from-config"]\nenv = { EXTRA = "1" }');
  const peer = await enter();
  assert.equal(init(await peer.turn("hello")).args.at(-1), "--from-config");
  installStandIn(box, "window-bin");
  writeFileSync(join(box.folder("bin"), "claude"), "#!/bin/sh\nexit 1\n");
  const env = { PATH: box.folder("window-bin"), MARK: "window", CRAFT_RELAY_TOKEN: "made-up" };
  const inner = box.folder("project/inner");
  const settings = { chat: { env, args: ["--from-editor"], cwd: "inner" } };
  await linkWindow(box, gateway, { folders: [box.project], settings });
  const { args, cwd, env: got } = init(await peer.turn("hello"));
  assert.deepEqual([args.at(-1), cwd], ["--from-editor", inner]);
  assert.deepEqual([got.MARK, got.EXTRA, got.HOME, got.CRAFT_RELAY_TOKEN], ["window", "1", undefined, undefined]);
});

test("no child outlives the gateway, and the next gateway resumes", async (t) => {
  const { box, gateway, join: enter } = await start(t);
  let peer = await enter();
  peer.prompt([{ say: said("Before") }, { helper: true }, { deaf: true }]);
  const [first, helper] = [await peer.line("system"), await peer.line("helper")];
  peer.send({ kind: "user.prompt", prompt: "Then make it blue" });
  await until(() => peer.frames.some((frame) => frame.prompts?.length === 1));
  await box.run(["stop"]);
  await gateway.exited;
  await until(() => !isRunning(first.pid) && !isRunning(helper.pid));

  appendFileSync(stored(box, ".jsonl"), '{"kind":"claude.ev');
  const next = await box.serve();
  peer = await joinChat(box, next);
  assert.deepEqual(lines(peer.caughtUp, "assistant"), [said("Before")]);
  assert.match(errors(peer.caughtUp), /gateway ended during this turn[^]*not sent:\s+Then make it blue/);
  peer.prompt([{ deaf: process.platform === "linux", hold: true }]);
  const second = await peer.line("system");
  assert.equal(second.session_id, first.session_id);
  await next.kill();
  await until(() => !isRunning(second.pid));

  writeFileSync(stored(box, ".json"), '{"version":2}');
  assert.match(errors((await joinChat(box, await box.serve())).caughtUp), /newer craft-gateway/);
  assert.equal(readFileSync(stored(box, ".json"), "utf8"), '{"version":2}');
});

test("a peer that reads nothing stalls nobody, and the history is bounded", async (t) => {
  const { box, join: enter } = await start(t);
  const [stalled, peer] = [await enter(), await enter()];
  stalled.socket.pause();
  const frames = await peer.turn([{ say: { type: "filler", text: "x".repeat(400) }, times: 90_000 }]);
  assert.equal(lines(frames, "filler").length, 90_000);
  assert.equal((await enter()).caughtUp.length, 20_000 + 2);
  assert.ok(statSync(stored(box, ".jsonl")).size < 2.1 * 20_000 * 470);
  stalled.socket.resume();
  await stalled.next("session.reset");
  await stalled.line("result");
});
