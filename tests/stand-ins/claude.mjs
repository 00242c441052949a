// Stands in for Claude Code in stream-json mode. Each prompt, or task of Validate UI, is a JSON list of steps:
//   { say: line, times }   prints a line       { raw: text }      prints text as it is
//   { ask: tool, input }   asks for permission, and prints the decision as a `decision` line
//   { hold: true }         waits for an interrupt    { deaf: true }     never goes on
//   { crash: text }        ends with that on stderr  { helper: true }   starts a process of its own
// Its `init` line also tells its process id, arguments and environment, and what followed the prompt.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";

const args = process.argv.slice(2);
const session = args.find((word) => word.startsWith("--resume="))?.split("=")[1] ?? randomUUID();
const print = (line) => process.stdout.write(`${JSON.stringify(line)}\n`);
const waiting = new Map();
const heard = (id) => new Promise((resolve) => waiting.set(id, resolve));

async function takeTurn(steps, prompt) {
  const { pid, env } = process;
  const interrupted = heard("interrupt");
  print({
    type: "system",
    subtype: "init",
    session_id: session,
    model: "stand-in",
    cwd: process.cwd(),
    pid,
    args,
    briefing: prompt.split("\n\n").slice(1).join("\n\n"),
    env,
  });
  for (const { say, times = 1, raw, ask, input = {}, hold, deaf, crash, helper } of steps) {
    if (say) for (let count = 0; count < times; count++) [say].flat().forEach(print);
    if (raw) process.stdout.write(`${raw}\n`);
    if (ask) {
      const id = randomUUID();
      print({ type: "control_request", request_id: id, request: { subtype: "can_use_tool", tool_name: ask, input } });
      print({ type: "decision", ...(await heard(id)) });
    }
    if (helper) print({ type: "helper", pid: spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"]).pid });
    if (hold) await interrupted;
    if (deaf) await new Promise(() => setTimeout(() => {}, 60_000));
    if (crash) return process.stderr.write(`${crash}\n`, () => process.exit(3));
  }
  print({ type: "result", subtype: "success", is_error: false, duration_ms: 1200, total_cost_usd: 0.01 });
}

for await (const text of createInterface(process.stdin)) {
  const { type, message, request, response } = JSON.parse(text);
  if (type === "user")
    void takeTurn(JSON.parse(/^(?:Validate UI.*?: )?(\[.*)/.exec(message.content)?.[1] ?? "[]"), message.content);
  if (type === "control_request") waiting.get(request.subtype)?.();
  if (type === "control_response") waiting.get(response.request_id)?.(response.response);
}
