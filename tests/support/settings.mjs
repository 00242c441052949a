// Agents' settings files in a sandbox, and what `register` says about them.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isAgentReport } from "../../extension/contract/validators.mjs";

const CONFIG = process.platform === "darwin" ? "Library/Application Support" : ".config";
const USER_FILES = {
  claude: ".claude.json",
  "claude-desktop": `${CONFIG}/Claude/claude_desktop_config.json`,
  codex: ".codex/config.toml",
  gemini: ".gemini/settings.json",
  cursor: ".cursor/mcp.json",
  vscode: `${CONFIG}/Code/User/mcp.json`,
};

/** The agent's file for the user. Its folder is made, which is how all but Claude Code count as installed. */
export function userFile(box, agent, content) {
  const path = join(box.env.HOME, USER_FILES[agent]);
  mkdirSync(dirname(path), { recursive: true });
  if (content !== undefined) writeFileSync(path, typeof content === "object" ? JSON.stringify(content) : content);
  return path;
}

export const read = (path) => readFileSync(path, "utf8");
export const readJson = (path) => JSON.parse(read(path));
export const lastingCopy = (box) => join(box.env.CRAFT_HOME, "bin/craft-gateway");

/** Runs `register` or `unregister`, and returns its report on each agent. */
export async function setUp(box, args, options) {
  const { code, stdout, stderr } = await box.run([...args, "--json"], options);
  const report = JSON.parse(stdout);
  assert.ok(isAgentReport(report), stdout + stderr);
  assert.equal(code, Number(report.agents.some(({ outcome }) => outcome === "failed")));
  return report.agents;
}

/** Runs a command line that names one agent, and checks "<found> <outcome>". */
export async function assertSetUp(box, line, expected, options) {
  const [report] = await setUp(box, line.split(" "), options);
  assert.equal(`${report.found} ${report.outcome}`, expected, JSON.stringify(report));
  return report;
}
