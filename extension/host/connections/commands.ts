// What the person does with connections. Each is a run of `craft-gateway connection`, with any key on its stdin.
import * as vscode from "vscode";
import type { ConnectionReport, ConnectionStatus } from "../../contract/types";
import { isConnectionReport } from "../../contract/validators.mjs";
import { messageOf } from "../../link/text";
import { guarded, inform, warn } from "../messages";
import type { Program } from "../program";
import type { EditorWindow } from "../window";
import type { KeyStore } from "./keys";
import { summaryOf, VIEW, wantsKey } from "./view";

type Filter = (status: ConnectionStatus) => boolean;

const isEnabled: Filter = ({ state }) => state !== "disabled";
const NAME = /^[a-z0-9-]{1,32}$/;

export class ConnectionCommands {
  constructor(
    private readonly window: EditorWindow,
    private readonly program: Program,
    private readonly keys: KeyStore,
  ) {}

  /** A command takes a connection's name, and asks for one when given none. */
  register(): vscode.Disposable[] {
    const about = (verb: string, fits: Filter, run: (status: ConnectionStatus) => unknown) => async (name: unknown) => {
      const status = await this.choose(name, verb, fits);
      return status && run(status);
    };
    const any: Filter = () => true;
    const commands: Record<string, (name: unknown) => unknown> = {
      addConnection: () => this.add(),
      testConnection: about("test", isEnabled, ({ name }) => this.check("test", name)),
      reconnect: about("reconnect", isEnabled, ({ name }) => this.check("reconnect", name)),
      enableConnection: about(
        "enable",
        (status) => !isEnabled(status),
        ({ name }) => this.run(["enable", "--", name]),
      ),
      disableConnection: about("disable", isEnabled, ({ name }) => this.run(["disable", "--", name])),
      replaceApiKey: about("give a key", any, (status) => this.replaceKey(status)),
      removeConnection: about("remove", any, (status) => this.remove(status)),
    };
    return Object.entries(commands).map(([command, run]) =>
      vscode.commands.registerCommand(`craft.${command}`, (name: unknown) => guarded(() => run(name))),
    );
  }

  private async choose(name: unknown, verb: string, fits: Filter): Promise<ConnectionStatus | undefined> {
    const { connections = [] } = await this.window.linked();
    const named = connections.find((status) => status.name === name);
    if (named) return named;
    const items = connections
      .filter(fits)
      .map((status) => ({ label: status.title, description: summaryOf(status), status }));
    if (items.length === 0) return void inform(`There is no connection to ${verb}.`);
    return (await vscode.window.showQuickPick(items, { title: `Choose a connection to ${verb}` }))?.status;
  }

  private async add(): Promise<void> {
    const title = "Add a connection";
    const key = await askForKey(title, "The API key of an MCP server. Agents never see it.");
    if (!key) return;
    const words = await this.askForPlace(title, key);
    if (!words) return;
    const status = await this.runWithKey(["add", "--", ...words], key);
    void vscode.commands.executeCommand(`${VIEW}.focus`, { preserveFocus: true });
    if (status) inform(`Added ${status.name}. ${summaryOf(status)}.`);
  }

  /** The name and URL, or neither if the key tells them. */
  private async askForPlace(title: string, key: string): Promise<string[] | undefined> {
    const { recognised, connections } = await this.run(["recognise"], key);
    const askForName = (value: string): Thenable<string | undefined> =>
      vscode.window.showInputBox({
        title,
        value,
        prompt: "Its name, which starts the names of its tools.",
        ignoreFocusOut: true,
        validateInput: (text) => {
          if (connections.some(({ name }) => name === text)) return "There is a connection of that name.";
          return NAME.test(text) ? undefined : "Use 1 to 32 of a-z, 0-9 and -.";
        },
      });
    if (recognised) {
      const name = connections.some((other) => other.name === recognised) ? await askForName(recognised) : recognised;
      return name ? [name] : undefined;
    }
    const url = await vscode.window.showInputBox({
      title,
      prompt: "The MCP server's address. The key goes nowhere else.",
      placeHolder: "https://mcp.example.com/mcp",
      ignoreFocusOut: true,
      validateInput: (text) => {
        // The address becomes an argument, which other users of this machine can read.
        if (text.includes(key)) return "Leave the key out of the address.";
        return /^https?:/i.test(text.trim()) && URL.canParse(text.trim()) ? undefined : "Give an https URL.";
      },
    });
    const name = url && (await askForName(suggestName(new URL(url.trim()))));
    return name ? [name, url.trim()] : undefined;
  }

  private async replaceKey({ name, title, endpoints }: ConnectionStatus): Promise<void> {
    const origins = new Set(endpoints.map(({ url }) => new URL(url).origin));
    const key = await askForKey(`Replace the API key of ${title}`, `It will be sent to ${[...origins].join(" and ")}.`);
    if (key && (await this.runWithKey(["key", "--", name], key))) inform(`${title} has its new key.`);
  }

  private async check(action: "test" | "reconnect", name: string): Promise<void> {
    const status = subjectOf(await this.run([action, "--", name]));
    if (!status) return;
    if (wantsKey(status)) return this.askToReplace(status);
    const faults = status.endpoints.flatMap(({ name: endpoint, detail }) =>
      detail ? [`${endpoint}: ${detail}.`] : [],
    );
    if (status.error) warn(status.error);
    else if (faults.length > 0) warn(`${status.title}: ${summaryOf(status)}. ${faults.join(" ")}`);
    else inform(`${status.title}: ${summaryOf(status)}.`);
  }

  askToReplace(status: ConnectionStatus): void {
    const text =
      status.state === "rejected" ? `${status.title} rejected its API key.` : `${status.title} needs its API key.`;
    warn(text, { "Replace API Key": () => this.replaceKey(status) });
  }

  private async remove({ name, title }: ConnectionStatus): Promise<void> {
    const detail = "Its key is forgotten, and agents lose its tools.";
    const isSure = await vscode.window.showWarningMessage(`Remove ${title}?`, { modal: true, detail }, "Remove");
    if (isSure) await this.run(["remove", "--", name]);
  }

  private async runWithKey(words: string[], key: string): Promise<ConnectionStatus | undefined> {
    const report = await this.run(words, key);
    try {
      if (report.key) await this.keys.keep(report.key.slot, key);
    } catch (error) {
      warn(`Craft: the editor could not store the key: ${messageOf(error)}`);
    }
    return subjectOf(report);
  }

  private async run(words: string[], input?: string): Promise<ConnectionReport> {
    await this.window.linked();
    return vscode.window.withProgress({ location: { viewId: VIEW } }, () =>
      this.program.run(["connection", "--json", ...words], isConnectionReport, { input }),
    );
  }
}

function subjectOf({ connections, subject }: ConnectionReport): ConnectionStatus | undefined {
  return connections.find(({ name }) => name === subject);
}

async function askForKey(title: string, prompt: string): Promise<string | undefined> {
  return (await vscode.window.showInputBox({ title, prompt, password: true, ignoreFocusOut: true }))?.trim();
}

/** `mcp.example.com` gives `example`. */
function suggestName({ hostname }: URL): string {
  const label = hostname.split(".").find((part) => !/^(mcp|api|www|\d+)$/.test(part));
  return label && NAME.test(label) ? label : "";
}
