// The editor as a window: it carries messages between the link and its panels.
import * as vscode from "vscode";
import WebSocket from "ws";
import type {
  ActivityEntry,
  AppsCommand,
  AppStatus,
  ConnectionStatus,
  NoteAction,
  PolicyRule,
  Question,
  ToolPolicy,
} from "../contract/types";
import { Link, type LinkStatus, type WindowCommand } from "../link/link";
import { merged } from "../panel/activity";
import { showChat } from "./chat";
import { guarded, log, warn } from "./messages";
import { outsideUrl } from "./outside";
import { Panels } from "./panels";
import { folderPaths, type Settings } from "./settings";
import type { Starter } from "./starter";

const LINK_WAIT_MS = 10_000;
/** More than the gateway takes, so that it names its own limit, and few enough for one report. */
const MAX_FILES_TO_OPEN = 64;

const ACTION_COMMANDS: Record<Exclude<NoteAction, "trust">, string> = {
  signIn: "craft.signIn",
  reload: "craft.reload",
  workbench: "craft.openWorkbench",
  setMcpUrl: "craft.setMcpUrl",
  settings: "craft.showSettings",
};

export class EditorWindow {
  private readonly changed = new vscode.EventEmitter<void>();
  /** The link's status or the apps changed. */
  readonly onChange = this.changed.event;
  private readonly acted = new vscode.EventEmitter<void>();
  readonly onActivity = this.acted.event;
  /** Newest first. */
  activity: ActivityEntry[] = [];
  readonly panels: Panels;
  private readonly link: Link;
  /** Files that the person wants opened, by app, until the link is up. */
  private readonly toOpen = new Map<string, string[]>();
  private latest?: AppsCommand;
  private shownRefusal?: string;

  constructor(
    context: vscode.ExtensionContext,
    settings: Settings,
    private readonly starter: Starter,
  ) {
    this.link = new Link({
      WebSocket,
      access: () => starter.access(this.link.status.bye),
      describe: () => ({
        kind: "editor",
        name: vscode.env.appName,
        folders: folderPaths(),
        remote: vscode.env.remoteName !== undefined,
        untrusted: !vscode.workspace.isTrusted,
        settings: settings.current,
      }),
      // This process outlives a frozen or crashed tab, and only the tab can run a command.
      roundTrip: async () => vscode.commands.executeCommand("noop"),
      onCommand: (command) => void guarded(() => this.obey(command)),
      onMcp: (app, message) => this.panels.get(app)?.post(message),
      onStatus: (status) => this.showStatus(status),
      warn: (text) => log.warn(text),
    });
    this.panels = new Panels(context, {
      onState: (state) => this.link.reportPanel(state),
      onClosed: (app) => {
        this.toOpen.delete(app);
        this.link.reportClosed(app);
      },
      onMcp: (app, message) => this.link.sendMcp(app, message),
      onReport: (app, report) => this.link.reportFrom(app, report),
      onAction: (app, action) =>
        action === "trust"
          ? this.link.reportTrust(app)
          : void vscode.commands.executeCommand(ACTION_COMMANDS[action], app),
    });
    this.link.reportFocus(vscode.window.state.focused);
    context.subscriptions.push(
      this.changed,
      this.acted,
      vscode.window.onDidChangeWindowState(({ focused }) => this.link.reportFocus(focused)),
      settings.onChange(() => {
        this.link.reportWindow();
        if (this.status.bye?.reason !== "stopped") this.wake();
      }),
    );
  }

  get status(): LinkStatus {
    return this.link.status;
  }

  get hubApps(): string[] {
    return this.latest?.hubApps ?? [];
  }

  get isLinked(): boolean {
    return this.status.state === "linked";
  }

  /** As last heard, which may be before the link broke. */
  get apps(): AppStatus[] {
    return this.latest?.apps ?? [];
  }

  get connections(): ConnectionStatus[] {
    return this.latest?.connections ?? [];
  }

  get retiredKeys(): string[] {
    return this.latest?.retiredKeys ?? [];
  }

  get notice(): string | undefined {
    return this.latest?.notice;
  }

  get policy(): PolicyRule[] {
    return this.latest?.policy ?? [];
  }

  /** Without `policy`, the rule is removed. */
  async setRule(pattern: string, policy?: ToolPolicy): Promise<void> {
    await this.linked();
    this.link.reportRule(pattern, policy);
  }

  start(): void {
    this.link.start();
  }

  close(): void {
    this.link.close();
    this.starter.close();
  }

  /** The person did something that needs the gateway. */
  wake(): void {
    if (!this.isLinked) this.starter.hurry();
  }

  openFiles({ app, title }: AppStatus, paths: string[]): void {
    this.panels.open({ type: "open", app, title }, "person");
    this.toOpen.set(app, [...(this.toOpen.get(app) ?? []), ...paths].slice(0, MAX_FILES_TO_OPEN));
    if (this.isLinked) this.reportFilesToOpen();
    else this.wake();
  }

  /** Starts the gateway if need be, and gives what it last said of the apps. */
  linked(): Promise<AppsCommand> {
    if (this.isLinked && this.latest) return Promise.resolve(this.latest);
    this.wake();
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => {
        listener.dispose();
        reject(new Error(describeLink(this.status)));
      }, LINK_WAIT_MS);
      const listener = this.onChange(() => {
        if (!this.isLinked || !this.latest) return;
        clearTimeout(deadline);
        listener.dispose();
        resolve(this.latest);
      });
    });
  }

  private async obey(command: WindowCommand): Promise<void> {
    switch (command.type) {
      case "apps": {
        const question = command.question?.id === this.latest?.question?.id ? undefined : command.question;
        this.logChanges(command.apps);
        this.latest = command;
        this.changed.fire();
        return question && this.ask(question);
      }
      case "activity":
        this.activity = merged(this.activity, command);
        return this.acted.fire();
      case "open":
        return this.panels.open(command, "agent");
      case "close":
        return this.panels.close(command.app);
      case "view":
        return this.panels.show(command);
      case "files-reply":
      case "hand":
        return this.panels.get(command.app)?.post(command);
      case "show-chat":
        return void (await showChat({ preserveFocus: true }));
      case "tell":
        return warn(`Craft: ${command.text}`);
      case "locate":
        return this.link.reportLocated(command.url, (await outsideUrl(command.url)).href);
    }
  }

  /** For an app with no panel. The last choice refuses, and stands first so that a stray Enter or Escape takes it. */
  private async ask({ id, text, detail, choices }: Question): Promise<void> {
    const items = choices.toReversed().map((choice) => ({ id: choice.id, title: choice.label }));
    const chosen = (await vscode.window.showWarningMessage(text, { modal: true, detail }, ...items)) ?? items[0];
    if (chosen) this.link.reportAnswer({ type: "answer", question: id, choice: chosen.id });
  }

  private reportFilesToOpen(): void {
    for (const [app, paths] of this.toOpen) this.link.reportOpenFiles(app, paths);
    this.toOpen.clear();
  }

  private showStatus(status: LinkStatus): void {
    if (status.state === "closed") return;
    log.info(status.bye && status.error ? `Still waiting: ${status.error}` : describeLink(status));
    if (status.state === "linked") {
      this.starter.settle();
      this.reportFilesToOpen();
      this.shownRefusal = undefined;
    } else if (status.bye?.reason === "refused" && status.bye.message !== this.shownRefusal) {
      this.shownRefusal = status.bye.message;
      warn(`Craft: ${status.bye.message}`);
    }
    this.changed.fire();
  }

  private logChanges(apps: AppStatus[]): void {
    for (const { app, state, error } of apps) {
      const before = this.apps.find((status) => status.app === app)?.state ?? "closed";
      if (state !== before) log.info(`${app}: ${state}. ${error ?? ""}`.trim());
    }
  }
}

export function describeLink({ state, bye, error }: LinkStatus): string {
  if (state === "linked") return "The gateway is running.";
  if (bye) return bye.message;
  if (state === "unproven") return "Another program answers on the gateway's port.";
  return error ? `${error.charAt(0).toUpperCase()}${error.slice(1)}` : "Starting the gateway…";
}
