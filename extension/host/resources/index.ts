// Registers the Resources view, its documents and its commands.
import * as vscode from "vscode";
import type { ResourceAction, WindowAccess } from "../../contract/types";
import { Turns } from "../../panel/turns";
import { guarded } from "../messages";
import { folderPaths } from "../settings";
import type { EditorWindow } from "../window";
import { Actions } from "./actions";
import { Client } from "./client";
import { ARGUMENTS, Forms, Replies, REPLY } from "./documents";
import { type Row, Tree } from "./tree";

const VIEW = "craft.resources";

export function showResources(
  window: EditorWindow,
  memory: vscode.Memento,
  onAccess: vscode.Event<WindowAccess>,
): vscode.Disposable {
  const client = new Client(window);
  const [tree, replies] = [new Tree(client, window), new Replies()];
  const view = vscode.window.createTreeView(VIEW, { treeDataProvider: tree, showCollapseAll: true });
  const following = new Turns(1);
  const faults = vscode.languages.createDiagnosticCollection("craft");
  const actions = new Actions(client, replies, faults);

  async function sync(row?: Row): Promise<void> {
    const request = { type: "sync", workspace: folderPaths()[0], app: row?.path[0] } as const;
    await vscode.window.withProgress({ location: { viewId: VIEW } }, () => client.send(request));
    tree.changed.fire();
  }

  async function runTool(row?: Row): Promise<void> {
    const app = row?.path[0] ?? (await actions.pick("Run a tool of which app?", []))?.key;
    if (app) await actions.activate(await actions.pick("Run a tool", [app, "tools"]));
  }

  const first = (isMeant: (action: ResourceAction) => boolean) => (row: Row) =>
    actions.act(row.node.actions.find(isMeant)!);
  const commands: Record<string, (...args: never[]) => unknown> = {
    sync: () => sync(),
    syncApp: sync,
    runTool: () => runTool(),
    findTool: runTool,
    run: first(({ type }) => type === "run"),
    show: first(({ type }) => type === "show"),
    url: first(({ type }) => type === "url"),
    on: first((action) => action.type === "switch" && action.to === "on"),
    off: first((action) => action.type === "switch" && action.to === "off"),
    more: (row: Row) => actions.choose(row.node),
    activate: (row: Row) => actions.activate(row.node),
    submit: (uri?: vscode.Uri) => actions.runDocument(uri ?? vscode.window.activeTextEditor!.document.uri),
    first: async (path: string[]) => actions.activate((await actions.children(path))[0]),
    pick: async (title: string, path: string[]) => actions.activate(await actions.pick(title, path)),
  };
  const lens = ({ uri }: vscode.TextDocument): vscode.CodeLens[] => [
    new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
      title: "$(play) Run",
      command: `${VIEW}.submit`,
      arguments: [uri],
    }),
  ];

  return vscode.Disposable.from(
    faults,
    onAccess((access) => (client.access = access)),
    view,
    // A hidden view asks for nothing until it is shown.
    window.onChange(() => (view.visible ? following.run(() => tree.follow()) : tree.changed.fire())),
    vscode.workspace.registerFileSystemProvider(ARGUMENTS, new Forms(client, memory), { isCaseSensitive: true }),
    vscode.workspace.registerTextDocumentContentProvider(REPLY, replies),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      if (uri.scheme === REPLY) replies.forget(uri);
      if (uri.scheme === ARGUMENTS) faults.delete(uri);
    }),
    vscode.languages.registerCodeLensProvider({ scheme: ARGUMENTS }, { provideCodeLenses: lens }),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`${VIEW}.${name}`, (...args: never[]) => guarded(() => run(...args))),
    ),
  );
}
