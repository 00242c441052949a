// The chat's gateway side with real Claude Code and a scripted model.
import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { errors, installClaude, joinChat, lines } from "../support/chat.mjs";
import { isRunning } from "../support/config.mjs";
import { filesBelow } from "../support/disk.mjs";
import { ROOT, sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";
import { linkWindow } from "../support/window.mjs";

test("a conversation with real Claude Code", async (t) => {
  const box = sandbox(t);
  const script = [];
  const { requests, env } = await installClaude(box, script);
  const remembers = (text) => JSON.stringify(requests.at(-1).body.messages).includes(text);
  const modelWill = (...steps) => steps.forEach((step, index) => (script[requests.length + index] = step));
  writeFileSync(join(box.folder("project/.claude"), "settings.json"), '{"permissions":{"defaultMode":"acceptEdits"}}');
  let gateway = await box.serve([], { env });
  let person = await joinChat(box, gateway, { person: true });
  const own = await linkWindow(box, gateway, { label: "own", folders: [box.project] });

  await t.test("a craft tool runs once approved, in the conversation's own window", async () => {
    (await linkWindow(box, gateway, { label: "other", folders: [box.folder("other")] })).focus();
    modelWill(
      { tool: "craft_open", input: { app: "sketch" } },
      { tool: "craft_call", input: { app: "sketch", tool: "where" } },
    );
    const id = person.prompt("the first prompt");
    await person.answer("once");
    await person.answer("once");
    await person.ended(id);
    assert.deepEqual([requests.at(-1).results.at(-1), own.calls.length], ["own", 1]);
  });

  await t.test("a policy of ask skips a call that the person approved, but not one that they never saw", async () => {
    const questions = () => own.commands.filter((command) => command.question).map(({ question }) => question);
    const where = { tool: "craft_call", input: { app: "sketch", tool: "where" } };
    assert.equal((await box.run(["policy", "set", "sketch_*", "ask"])).code, 0);
    modelWill(where, where);
    const id = person.prompt("twice");
    await person.answer("conversation");
    const question = await until(() => questions()[0]);
    assert.equal(own.calls.length, 2);
    own.report({ type: "answer", question: question.id, choice: "deny" });
    await person.ended(id);
    assert.match(requests.at(-1).results.slice(-2).join(), /^own,.*declined/);
  });

  await t.test("a denied tool does not run, whatever mode the workspace asks for", async () => {
    const file = join(box.project, "note.txt");
    modelWill({ ownTool: "Write", input: { file_path: file, content: "text" } });
    const id = person.prompt("write a note");
    assert.equal((await person.answer("deny")).tool, "Write");
    await person.ended(id);
    assert.match(requests.at(-1).results.at(-1), /the person declined/);
    assert.ok(!existsSync(file));
  });

  await t.test("Stop withdraws an open request or cuts an answer short, and the queue goes on", async () => {
    modelWill({ tool: "craft_apps" }, { text: "Endless", rest: new Promise(() => {}) });
    const [asking, answering, last] = ["ask", "answer", "queued"].map(person.prompt);
    const { id } = await person.next("permission.request");
    person.send({ kind: "session.stop" });
    assert.ok((await person.ended(asking)).some((frame) => frame.kind === "permission.resolved" && frame.id === id));
    await person.takeUntil(({ event }) => event?.event?.delta?.text === "Endless");
    person.send({ kind: "session.stop" });
    assert.match(lines(await person.ended(answering), "result")[0].terminal_reason, /^aborted/);
    assert.equal(lines(await person.ended(last), "result")[0].result, "Done.");
  });

  await t.test("the example client drives it, and the person follows", async () => {
    modelWill({ text: "Hello, client." });
    const args = [
      "--experimental-websocket",
      join(ROOT, "examples/chat-client.mjs"),
      "greet me",
      `${gateway.origin.replace("http", "ws")}/chat`,
    ];
    const { code, stdout } = await box.run(args, { binary: process.execPath, env: { CRAFT_MCP_TOKEN: gateway.token } });
    assert.deepEqual([code, stdout], [0, "Hello, client.\n"]);
    const { prompt, external, requestId } = await person.next("session.prompt");
    assert.deepEqual([prompt, external], ["greet me", true]);
    await person.ended(requestId);
  });

  async function restart(meanwhile = () => {}) {
    await gateway.kill("SIGTERM");
    meanwhile();
    gateway = await box.serve([], { env });
    person = await joinChat(box, gateway, { person: true });
  }

  await t.test("after a restart the model still has the conversation, and no file has the token", async () => {
    await restart();
    assert.equal(errors([...person.caughtUp, ...(await person.turn("go on"))]), "");
    assert.ok(remembers("the first prompt") && remembers("go on"));
    const holders = filesBelow(box.root).filter(([, content]) => content.includes(gateway.token));
    assert.deepEqual(
      holders.map(([path]) => path),
      [join(box.env.CRAFT_HOME, "mcp-token")],
    );
  });

  await t.test("Stop works while Claude Code is still starting", async () => {
    await restart();
    const turns = requests.length;
    modelWill({ text: "Endless", rest: new Promise(() => {}) });
    const id = person.prompt("never mind");
    person.send({ kind: "session.stop" });
    assert.equal(errors(await person.ended(id)), "");
    script.length = turns;
  });

  await t.test("when Claude Code has lost the conversation, the prompt starts a new one", async () => {
    await restart(() => rmSync(join(box.env.HOME, ".claude/projects"), { recursive: true }));
    assert.match(errors(await person.turn("once more")), /^Claude Code no longer has this conversation[^\n]*$/);
    assert.ok(remembers("once more") && !remembers("the first prompt"));
  });
});

test("a signed-out Claude Code says how to sign in", async (t) => {
  const box = sandbox(t);
  const { env } = await installClaude(box, []);
  const peer = await joinChat(box, await box.serve([], { env: { ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL } }));
  assert.match(errors(await peer.turn("hello")), /not signed in.*Run `claude` in a terminal and use \/login/);
});

for (const signal of ["SIGTERM", ...(process.platform === "linux" ? ["SIGKILL"] : [])]) {
  test(`a command that Claude Code runs ends when the gateway gets ${signal}`, async (t) => {
    const box = sandbox(t);
    const command = "/bin/sh -c 'echo $$ > pid; exec /bin/sleep 60'";
    const { env } = await installClaude(box, [{ ownTool: "Bash", input: { command } }]);
    const gateway = await box.serve([], { env: { ...env, SHELL: "/bin/bash" } });
    const person = await joinChat(box, gateway, { person: true });
    person.prompt("sleep");
    await person.answer("once");
    const pid = await until(() => Number(readFileSync(join(box.project, "pid"), "utf8")));
    await gateway.kill(signal);
    await until(() => !isRunning(pid), "the command to end");
  });
}
