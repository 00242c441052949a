// The Connections view: each connection, and under it the health of its endpoints.
import * as vscode from "vscode";
import type { ConnectionState, ConnectionStatus, EndpointState, EndpointStatus } from "../../contract/types";
import type { Tone } from "../../panel/summary";
import { ICONS } from "../view";
import { describeLink, type EditorWindow } from "../window";

export const VIEW = "craft.connections";

const STATES: Record<ConnectionState, [label: string, tone: Tone]> = {
  on: ["Connected", "good"],
  connecting: ["Connecting…", "busy"],
  disabled: ["Disabled", "idle"],
  needsKey: ["Needs its key", "bad"],
  rejected: ["Key rejected", "bad"],
  failed: ["Not connected", "bad"],
};

const HEALTHS: Record<EndpointState, [label: string, tone: Tone]> = {
  unknown: ["Not tried", "idle"],
  available: ["Available", "good"],
  unauthorized: ["Unauthorized", "bad"],
  forbidden: ["Forbidden", "bad"],
  unavailable: ["Not there", "bad"],
  error: ["Failed", "bad"],
};

export const wantsKey = ({ state }: ConnectionStatus): boolean => state === "needsKey" || state === "rejected";

export function summaryOf({ state, tools }: ConnectionStatus): string {
  const [label] = STATES[state];
  return state === "on" ? `${label} · ${tools} ${tools === 1 ? "tool" : "tools"}` : label;
}

/** A row is its connection's name, which is what a command gets; one below it is `name/part`. */
export function showConnections(window: EditorWindow): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  let rows = new Map<string, vscode.TreeItem>();
  const parentOf = (id: string): string | undefined => /^(.+?)\//.exec(id)?.[1];
  const tree = vscode.window.createTreeView<string>(VIEW, {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getChildren: (parent) => [...rows.keys()].filter((id) => parentOf(id) === parent),
      getTreeItem: (id) => ({ ...rows.get(id), id }),
    },
  });
  let shown: string | undefined;
  const refresh = (): void => {
    const { connections, isLinked } = window;
    tree.message = isLinked || connections.length === 0 ? undefined : describeLink(window.status);
    const state = JSON.stringify([connections, isLinked]);
    if (state === shown) return;
    shown = state;
    rows = new Map(connections.flatMap((status) => rowsOf(status, isLinked, connections)));
    const waiting = connections.filter(wantsKey).length;
    tree.badge = isLinked && waiting > 0 ? { value: waiting, tooltip: "A connection needs a key" } : undefined;
    changed.fire();
  };
  refresh();
  return vscode.Disposable.from(tree, changed, window.onChange(refresh));
}

function rowsOf(status: ConnectionStatus, isLinked: boolean, all: ConnectionStatus[]): [string, vscode.TreeItem][] {
  const { name, title, state, provider, active, error, keyVariable } = status;
  const hasRival = all.some((other) => other.name !== name && provider && other.provider === provider);
  const summary = isLinked ? summaryOf(status) + (active && hasRival ? " · Active" : "") : "Unknown";
  const about = `Its tools start with ${name}_.${keyVariable ? ` Its key comes from ${keyVariable}.` : ""}`;
  const marks = provider ? [`provider-${provider}`, active ? "active" : "inactive"] : [];
  const row: vscode.TreeItem = {
    label: title,
    description: summary,
    tooltip: error ?? `${title}: ${summary}\n${about}`,
    accessibilityInformation: { label: `${title}: ${summary}` },
    iconPath: ICONS[isLinked ? STATES[state][1] : "idle"],
    contextValue: ["connection", state, ...marks].join(" "),
    collapsibleState: vscode.TreeItemCollapsibleState.Expanded,
  };
  const below = status.endpoints.map((endpoint): [string, vscode.TreeItem] => [
    `${name}/${endpoint.name}`,
    endpointRow(isLinked ? endpoint : { name: endpoint.name, url: endpoint.url, state: "unknown" }),
  ]);
  if (isLinked && wantsKey(status)) below.push([`${name}/:key`, keyRow(status)]);
  return [[name, row], ...below];
}

function endpointRow({ name, url, state, detail }: EndpointStatus): vscode.TreeItem {
  const [health, tone] = HEALTHS[state];
  const label = name === "mcp" ? "MCP" : `${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  return {
    label,
    description: `${health} · ${new URL(url).host}`,
    tooltip: `${url}\n${health}${detail ? `: ${detail}` : ""}`,
    accessibilityInformation: { label: `${label}: ${health}` },
    iconPath: ICONS[tone],
  };
}

function keyRow({ name, error }: ConnectionStatus): vscode.TreeItem {
  const label = "Replace API Key…";
  return {
    label,
    tooltip: error,
    accessibilityInformation: { label },
    iconPath: new vscode.ThemeIcon("key"),
    command: { title: label, command: "craft.replaceApiKey", arguments: [name] },
  };
}
