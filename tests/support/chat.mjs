// Peers of the chat, and the two Claude Codes that it is tested with: the real one, and stand-ins/claude.mjs.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { isChatUpdate } from "../../extension/contract/validators.mjs";
import { installAgent } from "./agents.mjs";
import { ROOT } from "./gateway.mjs";
import { scriptedModel } from "./model.mjs";
import { until } from "./wait.mjs";

const PATIENCE_MS = 60_000;

export function installStandIn(box, folder = "bin") {
  const program = join(box.folder(folder), "claude");
  const script = `#!/bin/sh\nexec "${process.execPath}" "${join(ROOT, "tests/stand-ins/claude.mjs")}" "$@"\n`;
  writeFileSync(program, script, { mode: 0o755 });
  return program;
}

/** Gives the model's requests, and the variables that lead Claude Code to it. */
export async function installClaude(box, script) {
  installAgent(box, "claude");
  const { url, requests } = await scriptedModel(box, "claude", script);
  return { requests, env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "made-up-key", ENABLE_TOOL_SEARCH: "false" } };
}

/** A script that draws a star, and holds the end of its answer back until `finish` is called. */
export function starScript() {
  let finish;
  const rest = new Promise((resolve) => (finish = () => resolve(" on the canvas.")));
  const script = [
    { thinking: "Sketch can draw this.", tool: "craft_open", input: { app: "sketch" } },
    { tool: "sketch_draw_shape", input: { shape: "star", fill: "gold" } },
    { tool: "sketch_screenshot" },
    { text: "There is a **gold star**", rest },
  ];
  return { script, finish };
}

/** Plays the person's part of `starScript` in `chat`, a locator of the view. */
export async function askForStar(chat, finish) {
  await chat.getByRole("button", { name: "Send", disabled: false }).waitFor();
  await chat.getByLabel("Prompt", { exact: true }).fill("draw a gold star");
  await chat.getByLabel("Prompt", { exact: true }).press("Enter");
  await chat.getByLabel("Allow craft_open?").getByRole("button", { name: "Allow once" }).click();
  await chat
    .getByLabel("Allow sketch_draw_shape in Sketch?")
    .getByRole("button", { name: "Always for Sketch" })
    .click();
  await chat.locator(".chat-text strong", { hasText: "gold star" }).waitFor();
  assert.equal(await chat.locator(".chat-text").innerText(), "There is a gold star");
  finish();
  await chat.getByText(/^Done · [\d.]+ s · \d+ tokens in, \d+ out · \$[\d.]+ so far$/).waitFor();
  assert.equal(await chat.locator(".chat-text").innerText(), "There is a gold star on the canvas.");
  assert.equal(await chat.locator('.chat-tool[data-state="done"]').count(), 3);
  assert.match(await chat.locator(".chat-thinking").innerText(), /Sketch can draw this/);
  assert.ok(await chat.locator(".chat-tool img").evaluate((image) => image.decode().then(() => image.naturalWidth)));
}

export const said = (text) => ({ type: "assistant", message: { content: [{ type: "text", text }] } });

/** Joins with the token, or as the `person` with the window key. Rejects when the upgrade is refused. */
export async function joinChat(box, { origin, token, key }, { person, folder, protocols = [], headers } = {}) {
  const url = `${origin.replace("http", "ws")}/chat${folder ? `?folder=${encodeURIComponent(folder)}` : ""}`;
  const socket = new WebSocket(url, protocols, {
    headers: headers ?? { authorization: `Bearer ${person ? key : token}` },
  });
  const [frames, texts] = [[], []];
  let taken = 0;
  socket.on("message", (data) => frames.push(JSON.parse(texts[texts.push(String(data)) - 1])));
  box.defer(() => socket.terminate());
  const peer = {
    socket,
    frames,
    texts,
    closed: new Promise((resolve) => socket.on("close", resolve)),
    send: (frame) => socket.send(JSON.stringify(frame)),
    /** Takes the frames up to the next one that fits. */
    async takeUntil(fits) {
      const find = () => frames.findIndex((frame, index) => index >= taken && fits(frame)) + 1;
      const end = await until(find, String(fits), PATIENCE_MS);
      const all = frames.slice(taken, (taken = end));
      for (const frame of all) assert.ok(isChatUpdate(frame), frame.kind);
      return all;
    },
    next: async (kind) => (await peer.takeUntil((frame) => frame.kind === kind)).at(-1),
    line: async (type) => (await peer.takeUntil(({ event }) => event?.type === type)).at(-1).event,
    ended: (id) => peer.takeUntil(({ status, requestId }) => status === "exited" && requestId === id),
    /** Sends text, or the stand-in's steps, and gives the request's id. */
    prompt(prompt) {
      const requestId = randomUUID();
      peer.send({ kind: "user.prompt", prompt: Array.isArray(prompt) ? JSON.stringify(prompt) : prompt, requestId });
      return requestId;
    },
    turn: (prompt) => peer.ended(peer.prompt(prompt)),
    async answer(choice) {
      const request = await peer.next("permission.request");
      peer.send({ kind: "permission.answer", id: request.id, choice });
      return request;
    },
  };
  await once(socket, "open");
  peer.caughtUp = await peer.takeUntil(({ kind }) => kind === "session.status" || frames[0].kind === "error");
  return peer;
}

export const lines = (frames, type) => frames.flatMap(({ event }) => (event?.type === type ? [event] : []));
export const errors = (frames) => frames.flatMap(({ kind, message }) => (kind === "error" ? [message] : [])).join("\n");
export const prompts = (frames) => frames.flatMap(({ kind, prompt }) => (kind === "session.prompt" ? [prompt] : []));
