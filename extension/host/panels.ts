// The window's panels: the live ones, and the restored tabs that the editor has not shown yet.
import * as vscode from "vscode";
import type { OpenCommand, ViewCommand } from "../contract/types";
import { AppPanel, type PanelOwner, WEBVIEW_OPTIONS } from "./app-panel";
import { unlessTaken } from "./original";

const VIEW_TYPE = "craft.app";
const APP_ID = /^[a-z0-9-]+$/;
/** A tab tells nothing of its webview but the title, so each app's title is remembered. */
const TITLES = "titles.v1";

type SavedState = { app?: unknown } | undefined;

export class Panels {
  private readonly live = new Map<string, AppPanel>();
  private dormant = new Set<string>();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly owner: PanelOwner,
  ) {
    const serializer: vscode.WebviewPanelSerializer<SavedState> = {
      deserializeWebviewPanel: async (webview, state) => this.restore(webview, state),
    };
    context.subscriptions.push(
      ...unlessTaken(() => vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, serializer)),
      vscode.window.tabGroups.onDidChangeTabs(() => this.reportDormant()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.reportDormant()),
    );
    this.reportDormant();
  }

  get(app: string): AppPanel | undefined {
    return this.live.get(app);
  }

  has(app: string): boolean {
    return this.live.has(app) || this.dormant.has(app);
  }

  /** An agent takes neither the keyboard nor the tab that the person is working in. */
  open({ app, title }: OpenCommand, by: "agent" | "person"): void {
    if (!APP_ID.test(app)) throw new Error(`"${app}" is not an app id.`);
    const preserveFocus = by === "agent";
    const panel = this.live.get(app);
    const ownTab = appTabs().find((tab) => this.appTitled(tab.label) === app);
    const group = (ownTab ?? appTabs()[0])?.group ?? vscode.window.tabGroups.activeTabGroup;
    const viewColumn = preserveFocus && isInUse(group) ? vscode.ViewColumn.Beside : group.viewColumn;
    if (panel) return panel.webview.reveal(viewColumn, preserveFocus);
    const options = { ...WEBVIEW_OPTIONS, retainContextWhenHidden: true };
    this.adopt(app, vscode.window.createWebviewPanel(VIEW_TYPE, title, { viewColumn, preserveFocus }, options));
    // An extension cannot show a restored tab, so a new one takes its place.
    if (ownTab) void vscode.window.tabGroups.close(ownTab, true);
  }

  close(app: string): void {
    this.live.get(app)?.webview.dispose();
  }

  show(view: ViewCommand): void {
    const panel = this.live.get(view.app);
    if (!panel) return;
    this.rememberTitle(view.app, view.title);
    panel.show(view);
  }

  /** Reloads one app's page, or every page. */
  reload(app?: string): void {
    for (const [id, panel] of this.live) if (app === undefined || app === id) panel.reload();
  }

  private restore(webview: vscode.WebviewPanel, state: SavedState): void {
    // A panel whose script never ran has no state.
    const app = state?.app ?? this.appTitled(webview.title);
    if (typeof app === "string" && APP_ID.test(app) && !this.live.has(app)) this.adopt(app, webview);
    else webview.dispose();
  }

  private adopt(app: string, webview: vscode.WebviewPanel): void {
    this.dormant.delete(app);
    this.rememberTitle(app, webview.title);
    this.live.set(app, new AppPanel(app, webview, this.context.extensionUri, this.owner));
    webview.onDidDispose(() => {
      this.live.delete(app);
      this.owner.onClosed(app);
    });
  }

  private reportDormant(): void {
    const before = this.dormant;
    const apps = appTabs().flatMap((tab) => this.appTitled(tab.label) ?? []);
    this.dormant = new Set(apps.filter((app) => !this.live.has(app)));
    for (const app of this.dormant) if (!before.has(app)) this.owner.onState({ app, phase: "dormant" });
    for (const app of before) if (!this.dormant.has(app)) this.owner.onClosed(app);
  }

  private get titles(): Record<string, string> {
    return this.context.workspaceState.get(TITLES, {});
  }

  private appTitled(title: string): string | undefined {
    return Object.entries(this.titles).find(([, remembered]) => remembered === title)?.[0];
  }

  private rememberTitle(app: string, title: string): void {
    if (this.titles[app] !== title) void this.context.workspaceState.update(TITLES, { ...this.titles, [app]: title });
  }
}

function appTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(isAppTab);
}

/** The editor puts a prefix of its own before the view type. */
function isAppTab({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(`-${VIEW_TYPE}`);
}

/** Whether the group shows what the person may be typing in. The editor's own pages, such as Welcome, have no input. */
function isInUse({ isActive, activeTab }: vscode.TabGroup): boolean {
  return isActive && activeTab?.input !== undefined && !isAppTab(activeTab);
}
