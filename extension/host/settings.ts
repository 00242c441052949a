// The person's settings and secrets. A workspace can never choose where a secret goes: all that its own settings can do
// is lend less.
import * as vscode from "vscode";
import type { ChatSettings, FileAccess, WindowSettings } from "../contract/types";
import { isAppProxy, isFileAccess, isWindowSettings } from "../contract/validators.mjs";
import { messageOf, parseJson, wellFormed } from "../link/text";
import { storedKeys } from "./connections/keys";
import { log } from "./messages";

const RELAY_TOKEN = "craft.relayToken";

/** Undefined unless the person has set it. */
export function userSetting<Value>(name: string): Value | undefined {
  return vscode.workspace.getConfiguration("craft").inspect<Value>(name)?.globalValue;
}

export function settingOrDefault<Value>(name: string): Value | undefined {
  return userSetting(name) ?? vscode.workspace.getConfiguration("craft").inspect<Value>(name)?.defaultValue;
}

export function folderPaths(): string[] {
  const folders = vscode.workspace.workspaceFolders ?? [];
  return folders.filter(({ uri }) => uri.scheme === "file").map(({ uri }) => uri.fsPath);
}

export function showSettings(query = "@ext:craft-gateway.craft-gateway"): Thenable<unknown> {
  return vscode.commands.executeCommand("workbench.action.openSettings", query);
}

export class Settings {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onChange = this.changed.event;
  connectionKeys: Record<string, string> = {};
  private relayToken?: string;
  private mcpUrls: Record<string, string> = {};

  constructor(private readonly context: vscode.ExtensionContext) {
    context.subscriptions.push(
      this.changed,
      context.secrets.onDidChange(() => this.loadSecrets()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.changed.fire()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.changed.fire()),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("craft") && this.changed.fire()),
    );
  }

  get current(): WindowSettings {
    // The editor underlines a value of the wrong type but still hands it over, and it must not cost the link.
    const apps = texts("apps");
    const appsVariable = text(process.env.CRAFT_APPS);
    const [appProxy, proxyPort] = [userSetting("appProxy"), Number(userSetting("proxyPort"))];
    return {
      hubUrl: text(userSetting("hubUrl")) ?? text(process.env.CRAFT_HUB_URL),
      appUrl: text(userSetting("appUrl")) ?? text(process.env.CRAFT_APP_URL),
      relayUrl: text(userSetting("relayUrl")) ?? text(process.env.CRAFT_RELAY_URL),
      apps: apps.length === 0 && appsVariable ? [appsVariable] : apps,
      relayToken: text(process.env.CRAFT_RELAY_TOKEN) ?? this.relayToken,
      mcpToken: text(process.env.CRAFT_MCP_TOKEN),
      mcpUrls: this.mcpUrls,
      connectionKeys: this.connectionKeys,
      chat: chatSettings(),
      appProxy: isAppProxy(appProxy) ? appProxy : undefined,
      proxyPort: Number.isInteger(proxyPort) && proxyPort > 0 ? proxyPort : undefined,
      workspaceFiles: fileAccess(),
    };
  }

  /** The same, as a command takes them. */
  get variables(): NodeJS.ProcessEnv {
    const { hubUrl, appUrl, relayUrl, relayToken, apps } = this.current;
    return {
      CRAFT_HUB_URL: hubUrl,
      CRAFT_APP_URL: appUrl,
      CRAFT_RELAY_URL: relayUrl,
      CRAFT_RELAY_TOKEN: relayToken,
      CRAFT_APPS: apps?.join(","),
    };
  }

  async loadSecrets(): Promise<void> {
    try {
      const { secrets } = this.context;
      const [relayToken, urls, keys] = await Promise.all([
        secrets.get(RELAY_TOKEN),
        secrets.get(mcpUrlsKey()),
        storedKeys(secrets),
      ]);
      const stored = { mcpUrls: parseJson(urls ?? "{}") };
      this.relayToken = relayToken;
      this.connectionKeys = keys;
      this.mcpUrls = (isWindowSettings(stored) && stored.mcpUrls) || {};
      this.changed.fire();
    } catch (error) {
      log.warn(`The editor's secret storage cannot be read: ${messageOf(error)}`);
    }
  }

  /** An empty token removes it. */
  async setRelayToken(token: string): Promise<void> {
    await (token ? this.context.secrets.store(RELAY_TOKEN, token) : this.context.secrets.delete(RELAY_TOKEN));
  }

  /** An empty URL removes it. */
  async setMcpUrl(app: string, url: string): Promise<void> {
    await this.context.secrets.store(mcpUrlsKey(), JSON.stringify({ ...this.mcpUrls, [app]: url || undefined }));
  }
}

/** The least that the person, the workspace or any of its folders allows. A value that is not understood lends nothing. */
function fileAccess(): FileAccess {
  const scopes = [undefined, ...(vscode.workspace.workspaceFolders ?? [])];
  const levels = scopes
    .map((scope) => vscode.workspace.getConfiguration("craft", scope).inspect<unknown>("workspaceFiles"))
    .flatMap((set) => [set?.globalValue, set?.workspaceValue, set?.workspaceFolderValue])
    .map((value) => (value === undefined || value === true ? "readWrite" : isFileAccess(value) ? value : "off"));
  return (["off", "readOnly"] as const).find((level) => levels.includes(level)) ?? "readWrite";
}

function chatSettings(): ChatSettings {
  const port = Number(userSetting("chat.webSocket.port"));
  // The first would turn every Electron program that Claude Code starts into Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  return {
    binary: text(userSetting("chat.binary")),
    args: texts("chat.extraArgs"),
    cwd: text(userSetting("chat.workingDirectory")),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [wellFormed(name), wellFormed(value ?? "")])),
    mirror: userSetting("chat.webSocket.enabled") !== false,
    port: Number.isInteger(port) && port > 0 && port < 2 ** 16 ? port : undefined,
    origins: texts("chat.webSocket.origins"),
  };
}

function texts(setting: string): string[] {
  return [userSetting(setting) ?? []].flat().map(String);
}

/** An MCP URL leads to one tab's canvas, so each workspace has its own. */
function mcpUrlsKey(): string {
  const workspace = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri;
  return `craft.mcpUrls.v1:${workspace?.toString() ?? ""}`;
}

function text(value: unknown): string | undefined {
  return String(value ?? "").trim() || undefined;
}
