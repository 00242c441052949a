// Decides which agents to set up, and says what came of it. `craft-gateway register` does the work.
import * as vscode from "vscode";
import type { AgentSetup } from "../contract/types";
import { isAgentReport } from "../contract/validators.mjs";
import { hasChatProvider } from "./chat-provider";
import { inform, isFirstTime, log, warn } from "./messages";
import type { Program } from "./program";
import { settingOrDefault } from "./settings";

const CLAUDE = "claude";

export class Agents {
  constructor(
    private readonly program: Program,
    private readonly memory: vscode.Memento,
  ) {}

  async setUpOnStart(): Promise<void> {
    if (settingOrDefault("registerWithClaudeCode") !== false) this.reportQuietly(await this.register([CLAUDE]));

    const others = await this.register(
      wanted().filter((agent) => agent !== CLAUDE),
      "--dry-run",
    );
    const stale = others.filter(({ found }) => found === "outdated" || found === "original");
    this.reportQuietly(await this.register(ids(stale)));

    const fresh = others.filter(
      ({ agent, found }) => found === "missing" && isFirstTime(this.memory, `offer.${agent}`),
    );
    if (fresh.length === 0) return;
    inform(`Let ${titles(fresh)} use your Craft apps? This adds the craft MCP server to the user settings there.`, {
      "Set Up": () => this.setUp(ids(fresh)),
      "No Thanks": () => {},
    });
  }

  setUpClaude(): Promise<void> {
    return this.setUp([CLAUDE]);
  }

  async pickAndSetUp(): Promise<void> {
    const installed = (await this.register(wanted(), "--dry-run")).filter(({ found }) => found !== "absent");
    if (installed.length === 0)
      return warn(
        "No coding agent was found on this machine. Install one, such as Claude Code, or check craft.agents.",
      );
    const items = installed.map((setup) => ({
      ...setup,
      label: setup.title,
      description: setup.found === "current" ? "already set up" : setup.path,
      picked: true,
    }));
    const title = "Give these agents the craft MCP server";
    await this.setUp(ids((await vscode.window.showQuickPick(items, { title, canPickMany: true })) ?? []));
  }

  private async setUp(agents: string[]): Promise<void> {
    for (const setup of await this.register(agents)) {
      const { title, found, outcome, message } = setup;
      if (outcome === "failed" || found === "absent") warn(failure(setup));
      else if (outcome === "unchanged") inform(`${title} is already set up. ${message ?? ""}`);
      else inform(`${title} is set up. ${message ?? "Start a new conversation to use your Craft apps."}`);
    }
  }

  /** Nobody asked, so only what the person must know is said, and only once. */
  private reportQuietly(setups: AgentSetup[]): void {
    for (const setup of setups) {
      const { agent, title, found, outcome } = setup;
      if (found === "absent") continue;
      if (outcome === "failed") {
        if (isFirstTime(this.memory, `failed.${agent}.${found}`)) warn(failure(setup));
      } else if (found === "original" && isFirstTime(this.memory, `replaced.${agent}`)) {
        inform(`Replaced the old craft entry in ${title}. The Craft Apps extension had left it there.`);
      }
    }
  }

  private async register(agents: string[], ...flags: string[]): Promise<AgentSetup[]> {
    // Given none, the command would take every agent.
    if (agents.length === 0) return [];
    const report = await this.program.run(["register", "--json", ...flags, "--", ...agents], isAgentReport);
    for (const { title, found, outcome, message } of flags.length === 0 ? report.agents : []) {
      log.info(`${title}: the entry was ${found}, and is ${outcome}. ${message ?? ""}`.trim());
    }
    return report.agents;
  }
}

/** Beside the provider, an entry in `mcp.json` would give the chat every tool twice. */
function wanted(): string[] {
  const agents = [settingOrDefault("agents") ?? []].flat().map(String);
  return agents.filter((agent) => agent !== "vscode" || !hasChatProvider);
}

function ids(setups: AgentSetup[]): string[] {
  return setups.map(({ agent }) => agent);
}

function titles(setups: AgentSetup[]): string {
  return new Intl.ListFormat("en-GB").format(setups.map(({ title }) => title));
}

function failure({ title, message }: AgentSetup): string {
  return `${title} was not set up: ${message ?? "it is not installed on this machine."}`;
}
