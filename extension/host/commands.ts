import { basename } from "node:path";
import * as vscode from "vscode";
import type { AppStatus } from "../contract/types";
import { isCraftAppsResult, isForgotten, isToken } from "../contract/validators.mjs";
import type { Agents } from "./agents";
import { runDoctor } from "./doctor";
import { chosenPaths } from "./files";
import { guarded, inform, log, warn } from "./messages";
import { unlessTaken } from "./original";
import { openWorkbench } from "./outside";
import type { Program, RunOptions } from "./program";
import { folderPaths, type Settings, showSettings } from "./settings";
import { isHubApp, needsNoPanel, summaryOf } from "./view";
import type { EditorWindow } from "./window";

const WEB_URL = /^https?:\/\/\S+$/i;

export class Commands {
  constructor(
    private readonly window: EditorWindow,
    private readonly settings: Settings,
    private readonly program: Program,
    private readonly agents: Agents,
  ) {}

  /** A command that is about one app takes its id, and asks for it when given none. */
  register(): vscode.Disposable[] {
    const commands: Record<string, (app: string | undefined, given: unknown[]) => unknown> = {
      open: (app) => this.open(app),
      openInApp: async (_app, [clicked, selected]) => this.openInApp(await chosenPaths(clicked, selected)),
      forget: () => this.forget(),
      openWebViewer: () => this.open("web"),
      addApp: () => this.addApp(),
      reload: (app) => this.reload(app),
      signIn: (app) => this.signIn(app),
      setMcpUrl: (app) => this.setMcpUrl(app),
      setRelayToken: () => this.setRelayToken(),
      registerClaudeCode: () => this.agents.setUpClaude(),
      registerAgents: () => this.agents.pickAndSetUp(),
      copyMcpUrl: () => this.copyMcpUrl(),
      copyMcpToken: () => this.copyMcpToken(),
      newMcpToken: () => this.newMcpToken(),
      openWorkbench: () => this.window.linked().then(() => openWorkbench(this.program, this.inWorkspace)),
      doctor: () => runDoctor(this.program, this.inWorkspace, this.window),
      showLog: () => log.show(),
      showSettings: () => showSettings(),
      start: () => this.window.linked(),
    };
    return Object.entries(commands).flatMap(([name, run]) => {
      const handler = (...given: unknown[]): Promise<void> =>
        guarded(() => run(typeof given[0] === "string" ? given[0] : undefined, given));
      return unlessTaken(() => vscode.commands.registerCommand(`craft.${name}`, handler));
    });
  }

  private get inWorkspace(): RunOptions {
    return { cwd: folderPaths()[0], env: this.settings.variables };
  }

  private async open(app?: string): Promise<void> {
    const status = await this.choose(await this.showableApps(), app, "Open an app");
    if (status) this.window.panels.open({ type: "open", app: status.app, title: status.title }, "person");
  }

  private async openInApp(paths: string[]): Promise<void> {
    if (paths.length === 0) return;
    const what = paths.length === 1 ? basename(paths[0]!) : `${paths.length} files`;
    const status = await this.choose(await this.showableApps(), undefined, `Open ${what} in`);
    if (status) this.window.openFiles(status, paths);
  }

  private async forget(): Promise<void> {
    await this.program.run(["forget", "--json"], isForgotten);
    inform("Forgot which apps you have trusted or lent files to. Each will ask again.");
  }

  private async addApp(): Promise<void> {
    const title = "Add an app by URL";
    const url = await vscode.window.showInputBox({
      title,
      prompt: "The address of a page that has the craft-embed handshake.",
      ignoreFocusOut: true,
      validateInput: (text) => (WEB_URL.test(text.trim()) ? undefined : "Give an http or https URL."),
    });
    if (!url) return;
    const id = await vscode.window.showInputBox({
      title,
      prompt: "The app's id, which starts the names of its tools.",
      ignoreFocusOut: true,
      validateInput: (text) => (/^[a-z0-9-]+$/.test(text) ? undefined : "Use a-z, 0-9 and -."),
    });
    if (!id) return;
    await this.window.linked();
    await this.program.run(["apps", "add", "--json", "--", id, url.trim()], isCraftAppsResult, this.inWorkspace);
    this.window.panels.open({ type: "open", app: id, title: id }, "person");
  }

  private reload(app?: string): void {
    this.window.wake();
    this.window.panels.reload(app);
  }

  private async signIn(app?: string): Promise<void> {
    // The view's own menu passes whichever row has the focus.
    const apps = (await this.hubApps()).map((status) => status.app);
    const id = apps.find((each) => each === app) ?? apps[0];
    if (!id) return;
    const { appUrl, hubUrl } = this.settings.current;
    const url = this.window.panels.get(id)?.url ?? (appUrl ?? hubUrl)?.replaceAll("{app}", id);
    if (!url || !WEB_URL.test(url)) throw new Error("the hub's address is not an http or https URL.");
    if (!(await vscode.env.openExternal(vscode.Uri.parse(url)))) return;
    inform("Sign in to the hub in the browser tab that opened, then reload the panels.", {
      // A connected app may hold unsaved work, and needs no sign-in.
      "Reload Panels": () => this.window.apps.filter((each) => !each.connected).map((each) => this.reload(each.app)),
    });
  }

  private async setMcpUrl(app?: string): Promise<void> {
    const apps = await this.hubApps();
    const status = apps.length > 0 && (await this.choose(apps, app, "Set the MCP URL of an app"));
    if (!status) return;
    const url = await askForSecret({
      title: `The MCP URL of ${status.title}`,
      prompt: "Copy it from Ask AI › Connect in the app. Leave this empty to remove it.",
      validateInput: (text) => (!text.trim() || WEB_URL.test(text.trim()) ? undefined : "Give an http or https URL."),
    });
    if (url === undefined) return;
    await this.settings.setMcpUrl(status.app, url);
    if (url && !this.window.panels.get(status.app)) await this.open(status.app);
  }

  private async setRelayToken(): Promise<void> {
    const token = await askForSecret({
      title: "The relay token",
      prompt: "One of the relay's MINT_TOKENS. Leave this empty to remove it.",
    });
    if (token === undefined) return;
    await this.settings.setRelayToken(token);
    if (process.env.CRAFT_RELAY_TOKEN) warn("CRAFT_RELAY_TOKEN is set, and wins over the stored token.");
  }

  private async copyMcpUrl(): Promise<void> {
    await vscode.env.clipboard.writeText((await this.window.linked()).mcpUrl);
    inform("Copied this workspace's MCP URL. A client also needs the token, as a bearer token.", {
      "Copy the Token": () => this.copyMcpToken(),
    });
  }

  private async copyMcpToken(): Promise<void> {
    await vscode.env.clipboard.writeText((await this.program.run(["token", "--json"], isToken)).token);
    inform("Copied the MCP token.");
  }

  private async newMcpToken(): Promise<void> {
    const detail = "Clients that connect by URL will need the new one. Agents that Craft set up are not affected.";
    if (!(await vscode.window.showWarningMessage("Replace the MCP token?", { modal: true, detail }, "Replace"))) return;
    await this.program.run(["token", "--renew", "--json"], isToken);
    inform("Replaced the MCP token.", { "Copy the Token": () => this.copyMcpToken() });
  }

  private async showableApps(): Promise<AppStatus[]> {
    return (await this.window.linked()).apps.filter((status) => !needsNoPanel(this.window, status));
  }

  /** Says how to get some if there are none. */
  private async hubApps(): Promise<AppStatus[]> {
    const { apps, notice } = await this.window.linked();
    const hubApps = apps.filter((status) => isHubApp(this.window, status));
    if (hubApps.length === 0) warn(notice ?? "Set the hub's address first.", { Settings: () => showSettings() });
    return hubApps;
  }

  private async choose(apps: AppStatus[], app: string | undefined, title: string): Promise<AppStatus | undefined> {
    if (app === undefined) {
      const items = apps.map((status) => ({
        ...status,
        label: status.title,
        description: summaryOf(this.window, status)[0],
      }));
      return vscode.window.showQuickPick(items, { title });
    }
    const status = apps.find((each) => each.app === app);
    if (!status) throw new Error(`there is no app "${app}". The apps are: ${apps.map((each) => each.app).join(", ")}.`);
    return status;
  }
}

async function askForSecret(options: vscode.InputBoxOptions): Promise<string | undefined> {
  return (await vscode.window.showInputBox({ ...options, password: true, ignoreFocusOut: true }))?.trim();
}
