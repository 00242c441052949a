#!/usr/bin/env node
// Sends one prompt to the chat and prints the answer as it streams. It needs Node 22.
//
//   CRAFT_MCP_TOKEN=$(craft-gateway token) node chat-client.mjs "Draw a gold star" [ws://127.0.0.1:47811/chat]
const [prompt, url = "ws://127.0.0.1:47811/chat"] = process.argv.slice(2);
const token = process.env.CRAFT_MCP_TOKEN;
if (!prompt || !token) fail("Usage: CRAFT_MCP_TOKEN=<token> node chat-client.mjs PROMPT [URL]");
if (!globalThis.WebSocket) fail("This needs Node.js 22, or Node.js 20 with --experimental-websocket.");

const requestId = crypto.randomUUID();
const socket = new WebSocket(url, ["craft-chat", `craft-token.${token}`]);
let isAdmitted = false;
// The history comes first, and other peers' turns may come before ours.
let isOurTurn = false;

socket.addEventListener("error", () => fail(`Cannot connect to ${url}. Check the port and the token.`));
socket.addEventListener("close", () => fail("The gateway closed the chat."));
socket.addEventListener("message", ({ data }) => {
  const frame = JSON.parse(data);
  const isOurs = frame.requestId === requestId;
  if (frame.kind === "hello") {
    isAdmitted = true;
    socket.send(JSON.stringify({ kind: "user.prompt", prompt, requestId }));
  } else if (frame.kind === "error" && (isOurs || !isAdmitted)) {
    fail(frame.message);
  } else if (frame.kind === "session.status" && isOurs) {
    isOurTurn = frame.status === "running";
    if (!isOurTurn) process.stdout.write("\n", () => process.exit(0));
  } else if (frame.kind === "session.reset" && !isOurTurn) {
    fail("The conversation was cleared before this prompt's turn.");
  } else if (frame.kind === "permission.request" && isOurTurn) {
    console.error(`Waiting for the person to allow ${frame.tool} in the chat.`);
  } else if (frame.kind === "claude.event" && isOurTurn) {
    process.stdout.write(frame.event.event?.delta?.text ?? "");
  }
});

function fail(message) {
  console.error(message);
  process.exit(1);
}
