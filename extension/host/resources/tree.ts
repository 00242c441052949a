// The Resources view. The gateway says what each row holds.
import * as vscode from "vscode";
import type { ResourceIcon, ResourceNode } from "../../contract/types";
import { isResourceChildren } from "../../contract/validators.mjs";
import { messageOf } from "../../link/text";
import { folderPaths } from "../settings";
import { ICONS as TONES } from "../view";
import type { EditorWindow } from "../window";
import type { Client } from "./client";

const ICONS: Record<ResourceIcon, string> = {
  app: "window",
  folder: "folder",
  tool: "tools",
  off: "circle-slash",
  resource: "file",
  prompt: "comment",
  environment: "server-environment",
  value: "symbol-constant",
  module: "package",
  screen: "layout",
  flow: "type-hierarchy",
  model: "table",
  field: "symbol-field",
  relation: "references",
  document: "file-text",
  script: "code",
  query: "search",
  problem: "warning",
};

export interface Row {
  id: string;
  node: ResourceNode;
  /** What to ask for to get its children. */
  path: string[];
}

export class Tree implements vscode.TreeDataProvider<Row> {
  readonly changed = new vscode.EventEmitter<Row[] | void>();
  readonly onDidChangeTreeData = this.changed.event;
  /** The top rows as they are shown, each with the state that it was drawn from. */
  private apps: { row: Row; state: string }[] = [];

  constructor(
    private readonly client: Client,
    private readonly window: EditorWindow,
  ) {}

  async getChildren(parent?: Row): Promise<Row[]> {
    if (parent) return this.load(parent);
    this.apps = await this.loadApps();
    return this.apps.map(({ row }) => row);
  }

  /** Redraws only the apps that have changed, since the editor drops clicks on the rows that it is redrawing. */
  async follow(): Promise<void> {
    const fresh = await this.loadApps();
    const ids = (apps: typeof fresh): string => apps.map(({ row }) => row.id).join();
    if (ids(fresh) !== ids(this.apps)) return this.changed.fire();
    const changed = this.apps.flatMap((shown, index) => {
      const { row, state } = fresh[index]!;
      if (state === shown.state) return [];
      shown.state = state;
      return Object.assign(shown.row, row);
    });
    if (changed.length > 0) this.changed.fire(changed);
  }

  private async loadApps(): Promise<{ row: Row; state: string }[]> {
    const { apps, connections, policy } = this.window;
    return (await this.load()).map((row) => {
      const { key } = row.node;
      const own = [apps.find(({ app }) => app === key), connections.find(({ name }) => name === key)];
      return { row, state: JSON.stringify([row.node, own, policy]) };
    });
  }

  private async load(parent?: Row): Promise<Row[]> {
    // Showing the view must not start a gateway that the person has stopped.
    if (!this.window.isLinked) return [];
    const path = parent?.path ?? [];
    const request = { type: "children", workspace: folderPaths()[0], path, page: parent?.node.page } as const;
    const { nodes } = await this.client.ask(request, isResourceChildren).catch((error) => failed(messageOf(error)));
    // The editor refuses a whole list over two rows with one id.
    return [...new Map(nodes.map((node) => [node.key, node])).values()].map((node) => ({
      id: `${parent?.id ?? ""}/${encodeURIComponent(node.key)}`,
      node,
      path: node.page === undefined ? [...path, node.key] : path,
    }));
  }

  getTreeItem(row: Row): vscode.TreeItem {
    const { label, description, tooltip, problem, icon, hasChildren, actions } = row.node;
    const { Collapsed, None } = vscode.TreeItemCollapsibleState;
    const kinds = actions.map((action) => (action.type === "switch" ? action.to : action.type));
    const isTools = row.path.length === 2 && row.node.key === "tools";
    const marks = [...kinds, actions.length > 1 && "more", icon === "app" && hasChildren && "app", isTools && "tools"];
    return {
      id: row.id,
      label,
      description,
      tooltip: problem ?? tooltip ?? label,
      accessibilityInformation: { label: description ? `${label}: ${description}` : label },
      iconPath: problem ? TONES.bad : new vscode.ThemeIcon(ICONS[icon]),
      collapsibleState: hasChildren ? Collapsed : None,
      contextValue: marks
        .filter(Boolean)
        .map((mark) => `<${mark}>`)
        .join(""),
      command: hasChildren ? undefined : { title: label, command: "craft.resources.activate", arguments: [row] },
    };
  }
}

function failed(problem: string): { nodes: ResourceNode[] } {
  const label = "Could not be loaded";
  return {
    nodes: [{ key: "!", label, description: problem, problem, icon: "problem", hasChildren: false, actions: [] }],
  };
}
