// Runs the real binary in a throwaway home, with an emptied environment.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { until } from "./wait.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = process.env.CRAFT_TEST_BINARY ?? join(ROOT, "target/release/craft-gateway");

/** A temporary HOME and CRAFT_HOME. What runs in it ends with the test `t`. */
export function sandbox(t, extraEnv = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "craft-test-")));
  const folder = (name) => {
    mkdirSync(join(root, name), { recursive: true });
    return join(root, name);
  };
  // PATH holds only what a test puts in `bin`, so no browser or agent of this machine can be found.
  const own = { HOME: folder("home"), CRAFT_HOME: join(root, "craft"), PATH: folder("bin") };
  // A keychain is found without any variable, so it takes one to keep it out.
  const env = { ...own, CRAFT_KEYCHAIN: "off", ...extraEnv };
  const project = folder("project");
  const cleanups = [];

  /** Runs one command to its end. */
  const run = (args, options = {}) =>
    new Promise((resolve) => {
      const settings = { cwd: project, maxBuffer: 2 ** 28, ...options, env: { ...env, ...options.env } };
      const child = execFile(options.binary ?? BINARY, args, settings, (_error, stdout, stderr) =>
        resolve({ code: child.exitCode, stdout, stderr }),
      );
      // A command may rightly end without reading.
      child.stdin.on("error", () => {}).end(options.input);
    });

  /** Starts `serve` on a free port (or the remembered one) and waits for its two URLs. */
  let served = false;
  async function serve(args = [], options = {}) {
    const port = served || args.includes("--port") ? [] : ["--port", "0"];
    served = true;
    const child = spawn(BINARY, ["serve", ...port, ...args], { cwd: project, env: { ...env, ...options.env } });
    const exited = once(child, "exit");
    let stderr = "";
    child.stderr.on("data", (data) => (stderr += data));
    const kill = (signal = "SIGKILL") => (child.kill(signal), exited);
    cleanups.push(kill);
    const printed = {};
    for await (const line of createInterface(child.stdout)) {
      const [label, url] = line.split(": ");
      printed[label] = url;
      if (printed.Workbench) break;
    }
    if (!printed.Workbench) throw new Error(`serve ended with ${await exited}: ${stderr}`);
    const { token, key } = JSON.parse((await run(["window"])).stdout);
    const mcpUrl = printed.MCP;
    const origin = new URL(mcpUrl).origin;
    return {
      mcpUrl,
      origin,
      workbenchUrl: printed.Workbench,
      token,
      key,
      pid: child.pid,
      exited,
      kill,
      stderr: () => stderr,
    };
  }

  t.after(async () => {
    for (const cleanup of cleanups.toReversed()) await cleanup();
    await run(["stop"]);
    // The children of what was killed may write a last log as they end.
    await until(() => (rmSync(root, { recursive: true, force: true }), true), `${root} to be removed`);
  });
  return { root, env, project, folder, run, serve, defer: (cleanup) => cleanups.push(cleanup) };
}
