// Runs the real agents, from the copies that package.json pins, in a sandbox and against a scripted model.
//
//   const box = sandbox(t);
//   await rememberFreePort(box);          // so that a gateway started on demand keeps off the default port
//   installAgent(box, "claude");          // before anything that looks for it on PATH
//   await box.run(["register", "claude"]);
//   const { events, requests } = await runClaude(box, {
//     cwd: box.project,
//     prompt: "Open Sketch and draw a gold star",
//     script: [{ tool: "craft_open", input: { app: "sketch" } }, { tool: "sketch_draw_shape", input: {} }],
//   });
//   requests[1].tools;                    // the `craft` tools that the model was offered on its second turn
//   requests.at(-1).results;              // the text of each tool result
//
// The agent finds its MCP entry where it always does: in the sandbox's HOME, or in `cwd`. model.mjs describes scripts.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "./gateway.mjs";
import { scriptedModel } from "./model.mjs";

const PROGRAMS = {
  claude: `@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
  codex: "@openai/codex/bin/codex.js",
  gemini: "@google/gemini-cli/bundle/gemini.js",
};
const KEY = "made-up-key";

/** Keeps Claude Code from calling home. Give it to any process that may start Claude Code, such as an editor. */
export const QUIET = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_AUTOUPDATER: "1",
  DISABLE_TELEMETRY: "1",
};

export const agentProgram = (agent) => join(ROOT, "tests/node_modules", PROGRAMS[agent]);

/** Puts our copy of `claude`, `codex` or `gemini`, and Node, on the sandbox's PATH, and `QUIET` in its environment. */
export function installAgent(box, agent) {
  Object.assign(box.env, QUIET, { TMPDIR: box.folder("tmp") });
  for (const [name, program] of [
    [agent, agentProgram(agent)],
    ["node", process.execPath],
  ]) {
    const link = join(box.folder("bin"), name);
    if (!existsSync(link)) symlinkSync(program, link);
  }
  return join(box.folder("bin"), agent);
}

/** Leaves the sandbox with no gateway running, but a free port remembered. Returns the port. */
export async function rememberFreePort(box) {
  const gateway = await box.serve();
  await box.run(["stop"]);
  await gateway.exited;
  return Number(new URL(gateway.origin).port);
}

/** Each `run...` takes `{ prompt, script, cwd, env, args }`, and returns the agent's events and the model's requests. */
export const runClaude = (box, options) =>
  runAgent(box, "claude", options, (url, prompt) => ({
    args: ["-p", prompt, "--output-format", "stream-json", "--verbose", "--allowedTools", "mcp__craft"],
    // With tool search on, the model would be sent the tools' names only.
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, ENABLE_TOOL_SEARCH: "false" },
  }));

export const runCodex = (box, options) =>
  runAgent(box, "codex", options, (url, prompt) => {
    const settings = [
      'model="scripted"',
      'model_provider="scripted"',
      `model_providers.scripted={name="scripted",base_url="${url}/v1",env_key="SCRIPTED_KEY"}`,
      `chatgpt_base_url="${url}"`,
      'mcp_servers.craft.default_tools_approval_mode="approve"',
      'approval_policy="never"',
      "check_for_update_on_startup=false",
      "analytics.enabled=false",
      "feedback.enabled=false",
      "features.plugins=false",
      "features.apps=false",
    ];
    return {
      args: ["exec", "--json", "--skip-git-repo-check", ...settings.flatMap((setting) => ["-c", setting]), prompt],
      env: { SCRIPTED_KEY: KEY },
    };
  });

export const runGemini = (box, options) =>
  runAgent(box, "gemini", options, (url, prompt) => {
    const settings = join(box.folder("home/.gemini"), "settings.json");
    const existing = existsSync(settings) ? JSON.parse(readFileSync(settings, "utf8")) : {};
    const quiet = {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: "gemini-api-key" } },
      tools: { useRipgrep: false },
    };
    writeFileSync(settings, JSON.stringify({ ...existing, ...quiet }));
    return {
      args: ["-p", prompt, "--output-format", "stream-json", "--model", "scripted", "--approval-mode", "yolo"],
      env: {
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_API_KEY: KEY,
        GEMINI_CLI_TRUST_WORKSPACE: "true",
      },
    };
  });

async function runAgent(box, agent, { prompt = "Go on.", script, cwd = box.project, env, args = [] } = {}, launch) {
  const program = installAgent(box, agent);
  const { url, requests } = await scriptedModel(box, agent, script);
  const own = launch(url, prompt);
  const child = spawn(program, [...own.args, ...args], {
    cwd,
    env: { ...box.env, ...own.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  box.defer(() => child.kill());
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  if (code !== 0) throw new Error(`${agent} ended with ${code}:\n${stderr}\n${stdout.slice(-2000)}`);
  const events = stdout.split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
  return { events, requests, stderr };
}
