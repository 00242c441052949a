import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BINARY } from "../../support/gateway.mjs";
import { NEWEST, STATELESS_META } from "../../support/wire.mjs";

/** A client behind `craft-gateway stdio`, past its handshake. `strays` gathers the answers that nothing waited for. */
export async function stdioClient(box, revision, cwd = box.project) {
  const child = spawn(BINARY, ["stdio"], { cwd, env: box.env, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  box.defer(() => (child.kill("SIGKILL"), exited));
  const waiting = new Map();
  const strays = [];
  let lastId = 0;
  createInterface(child.stdout).on("line", (line) => {
    const message = JSON.parse(line);
    if (message.method) return;
    (waiting.get(message.id) ?? ((stray) => strays.push(stray)))(message);
    waiting.delete(message.id);
  });

  function request(method, params) {
    const id = ++lastId;
    const _meta = revision === NEWEST ? { ...STATELESS_META, ...params._meta } : params._meta;
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params: { ...params, _meta } })}\n`);
    return new Promise((resolve) => waiting.set(id, resolve));
  }
  if (revision !== NEWEST) await request("initialize", { protocolVersion: revision, capabilities: {} });
  return { strays, call: (name, args, _meta) => request("tools/call", { name, arguments: args, _meta }) };
}
