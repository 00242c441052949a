// The Craft view and the status bar item.
import * as vscode from "vscode";
import type { AppStatus, WindowSettings } from "../contract/types";
import { summary, type Tone } from "../panel/summary";
import { dropsOnApps } from "./files";
import type { Settings } from "./settings";
import { describeLink, type EditorWindow } from "./window";

export const ICONS: Record<Tone, vscode.ThemeIcon> = {
  idle: new vscode.ThemeIcon("circle-large-outline"),
  busy: new vscode.ThemeIcon("loading~spin"),
  good: new vscode.ThemeIcon("pass-filled", new vscode.ThemeColor("testing.iconPassed")),
  bad: new vscode.ThemeIcon("warning", new vscode.ThemeColor("list.warningForeground")),
};

/** An app that is attached to the gateway by its MCP URL is open without a panel. */
export function needsNoPanel(window: EditorWindow, status: AppStatus): boolean {
  return status.open && !window.panels.has(status.app);
}

export function isHubApp(window: EditorWindow, status: AppStatus): boolean {
  return window.hubApps.includes(status.app) && !needsNoPanel(window, status);
}

export function summaryOf(window: EditorWindow, status: AppStatus): [label: string, tone: Tone] {
  return summary(status, window.isLinked, needsNoPanel(window, status));
}

export function showApps(window: EditorWindow, settings: Settings): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  // Rows are app ids, so that a command gets the same argument from a row's menu as from a panel's note.
  let rows = new Map<string, vscode.TreeItem>();
  const tree = vscode.window.createTreeView<string>("craft.apps", {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getChildren: () => [...rows.keys()],
      getTreeItem: (id) => ({ ...rows.get(id), id }),
    },
    dragAndDropController: dropsOnApps(window, (status) => !needsNoPanel(window, status)),
  });
  const item = vscode.window.createStatusBarItem("craft.status", vscode.StatusBarAlignment.Right);
  item.name = "Craft";
  item.command = "craft.apps.focus";

  const refresh = (): void => {
    rows = new Map(window.apps.map((status) => [status.app, appRow(window, status)]));
    if (window.isLinked && !hasHub(settings.current)) rows.set(":hub", HUB_ROW);
    if (!window.isLinked && (window.status.bye || window.status.error)) rows.set(":start", START_ROW);
    tree.message = message(window);
    changed.fire();
    showStatus(item, window);
  };
  refresh();
  item.show();
  return vscode.Disposable.from(tree, item, changed, window.onChange(refresh), settings.onChange(refresh));
}

function hasHub({ hubUrl, appUrl }: WindowSettings): boolean {
  return Boolean(hubUrl ?? appUrl);
}

function actionRow(label: string, tooltip: string, icon: string, command: string, ...args: string[]): vscode.TreeItem {
  return {
    label,
    tooltip,
    accessibilityInformation: { label },
    iconPath: new vscode.ThemeIcon(icon),
    command: { title: label, command, arguments: args },
  };
}

const HUB_ROW = actionRow(
  "Set the hub's address…",
  "PhotoCraft, VectorCraft and the other craft apps come from a hub. Set craft.hubUrl to list them here.",
  "add",
  "workbench.action.openSettings",
  "craft.hubUrl",
);
const START_ROW = actionRow("Start the gateway", "Agents need it to reach the apps.", "play", "craft.start");

function appRow(window: EditorWindow, status: AppStatus): vscode.TreeItem {
  const { app, title, error } = status;
  const [label, tone] = summaryOf(window, status);
  return {
    label: title,
    description: label,
    tooltip: (window.isLinked && error) || `${title}: ${label}`,
    accessibilityInformation: { label: `${title}: ${label}` },
    iconPath: ICONS[tone],
    contextValue: `${window.panels.get(app) ? "panel" : ""} ${isHubApp(window, status) ? "hub" : ""}`,
    command: needsNoPanel(window, status) ? undefined : { title: "Open", command: "craft.open", arguments: [app] },
  };
}

function message(window: EditorWindow): string | undefined {
  if (!window.isLinked) return describeLink(window.status);
  // A panel that did not start cannot show its own note, and a tablet shows no tooltip.
  const stuck = window.apps.find(({ app }) => window.panels.get(app)?.isStuck);
  return [window.notice, stuck?.error].filter(Boolean).join("\n\n") || undefined;
}

function showStatus(item: vscode.StatusBarItem, window: EditorWindow): void {
  const open = window.apps.filter((status) => status.open);
  const connected = open.filter((status) => status.connected).length;
  const hasFault = window.notice || open.some((status) => summaryOf(window, status)[1] === "bad");
  const count = open.length > 0 ? `: ${connected} connected` : "";
  const lines = open.map((status) => `${status.title}: ${summaryOf(window, status)[0]}`);
  item.text = window.isLinked ? `$(${hasFault ? "warning" : "star-empty"}) Craft${count}` : "$(debug-disconnect) Craft";
  item.tooltip = [describeLink(window.status), ...(window.isLinked ? lines : [])].join("\n");
}
