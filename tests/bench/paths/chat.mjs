// A turn through `/chat`, beside the same turn on Claude Code's own pipes. The model is scripted.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import WebSocket from "ws";
import { installClaude, installStandIn, said } from "../../support/chat.mjs";
import { compare, floor, OURS, path, timed } from "../support/measure.mjs";
import { anotherBox } from "../support/windows.mjs";

const FLAGS = "-p --input-format stream-json --output-format stream-json --include-partial-messages --verbose";
const PIPES = floor("Claude Code's own pipes");

/** `turn(prompt)` gives the lines of one turn, of those that `hear` is given. */
function conversation(send) {
  let [lines, end] = [[]];
  return {
    hear: (line) => line && lines.push(line) && line.type === "result" && end(lines.splice(0)),
    turn: (prompt) => new Promise((resolve) => ((end = resolve), send(prompt))),
  };
}

/** With the gateway's tools, as in the chat, so that Claude Code has the same work. */
async function onPipes(box, env) {
  const { mcpUrl, token } = await box.serve();
  const craft = { type: "http", url: mcpUrl, headers: { authorization: `Bearer ${token}` } };
  const args = [`--mcp-config=${JSON.stringify({ mcpServers: { craft } })}`, ...FLAGS.split(" ")];
  const options = { cwd: box.project, env: { ...box.env, ...env }, stdio: ["pipe", "pipe", "inherit"] };
  const child = spawn(join(box.folder("bin"), "claude"), args, options);
  const exited = once(child, "exit");
  const close = () => (child.kill(), exited);
  box.defer(close);
  const message = (content) => `${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`;
  const { hear, turn } = conversation((prompt) => child.stdin.write(message(prompt)));
  createInterface(child.stdout).on("line", (line) => hear(JSON.parse(line)));
  return { turn, close };
}

async function inChat(box, env) {
  const { origin, key, kill } = await box.serve([], { env });
  const socket = new WebSocket(`${origin.replace("http", "ws")}/chat`, { headers: { authorization: `Bearer ${key}` } });
  const { hear, turn } = conversation((prompt) => socket.send(JSON.stringify({ kind: "user.prompt", prompt })));
  socket.on("message", (data) => hear(JSON.parse(data).event));
  await once(socket, "message");
  return { turn, close: () => kill("SIGTERM") };
}

const turnOf = ({ turn }, prompt, check) => timed(() => turn(prompt), check);
const isDone = (lines) => assert.equal(lines.at(-1).result, "Done.");

await path(async (outer) => {
  async function withClaude(start) {
    const box = anotherBox(outer);
    return start(box, (await installClaude(box, [])).env);
  }
  const firstTurn = (start) => async () => {
    const chat = await withClaude(start);
    return turnOf(chat, "Hello", isDone).finally(chat.close);
  };
  await compare("chat: the first turn", 1, [OURS, firstTurn(inChat)], [PIPES, firstTurn(onPipes)]);
  const both = async (name, count, start, prompt, check) => {
    const [ours, theirs] = [await start(inChat), await start(onPipes)];
    const turns = (chat) => () => turnOf(chat, prompt, check);
    await compare(`chat: ${name}`, count, [OURS, turns(ours)], [PIPES, turns(theirs)]);
  };
  await both("a later turn", 9, withClaude, "Go on", isDone);

  function withStandIn(start) {
    const box = anotherBox(outer);
    installStandIn(box);
    return start(box);
  }
  const flood = JSON.stringify([{ say: said("A line of an answer, of about the usual length."), times: 10_000 }]);
  const isWhole = (lines) => assert.equal(lines.filter(({ type }) => type === "assistant").length, 10_000);
  await both("10,000 events at once, from a stand-in", 2, withStandIn, flood, isWhole);
});
