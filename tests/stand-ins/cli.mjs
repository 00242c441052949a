// A stand-in for `<app>-cli mcp`: an MCP server on stdio that drives its page through a control socket.
//
//   node cli.mjs <app> mcp --connect|--bridge [127.0.0.1:]PORT [--control-token-file FILE]
//
// It authenticates as the real one does: PhotoCraft by a challenge, FilmCraft by its variable, the rest not at all.
// With STAND_IN_RECORD set, it appends its process id and arguments to that file. web-build.mjs installs it.
import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { createApp } from "./apps.mjs";

const text = { type: "string" };
const options = { connect: text, bridge: text, "control-token-file": text };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [id] = positionals;
const port = Number((values.connect ?? values.bridge).split(":").at(-1));
if (process.env.STAND_IN_RECORD) {
  appendFileSync(process.env.STAND_IN_RECORD, `${JSON.stringify({ pid: process.pid, port, ...values })}\n`);
}

const socket = connect({ host: "127.0.0.1", port, noDelay: true });
await once(socket, "connect");
const waiting = new Map();
let lastId = 0;
createInterface(socket).on("line", (line) => {
  const { id: asked, ok, result, error } = JSON.parse(line);
  waiting.get(asked)?.[ok ? 0 : 1](ok ? result : new Error(error));
  waiting.delete(asked);
});

const control = (method, params) =>
  new Promise((...settle) => {
    waiting.set(++lastId, settle);
    socket.write(`${JSON.stringify({ id: lastId, method, params })}\n`);
  });

if (values["control-token-file"]) {
  const token = readFileSync(values["control-token-file"], "utf8").trim();
  const clientNonce = randomBytes(32).toString("hex");
  const { serverNonce, serverProof } = await control("auth.challenge", { clientNonce });
  const proof = (role) =>
    createHmac("sha256", token).update(`${id}-control-v1 ${role}\n${clientNonce}\n${serverNonce}`).digest("hex");
  if (serverProof !== proof("server")) throw new Error("The server does not know the token");
  await control("auth", { proof: proof("client") });
} else if (process.env.FILMCRAFT_CONTROL_TOKEN) {
  await control("auth", { token: process.env.FILMCRAFT_CONTROL_TOKEN });
}

const session = createApp(id).session(control);
let isInitialized = false;
for await (const line of createInterface(process.stdin)) {
  const message = JSON.parse(line);
  // As servers on older releases of rmcp do.
  if (!(isInitialized ||= message.method === "initialize")) process.exit(1);
  session.receive(message, (sent) => process.stdout.write(`${JSON.stringify(sent)}\n`));
}
process.exit(0);
