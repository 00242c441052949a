// The files that the person chooses, in the explorer or by dragging.
import * as vscode from "vscode";
import type { AppStatus } from "../contract/types";
import { guarded } from "./messages";
import type { EditorWindow } from "./window";

const URI_LIST = "text/uri-list";

/** The explorer passes the file that was clicked, then all that are selected. The command palette passes nothing. */
export async function chosenPaths(clicked: unknown, selected: unknown): Promise<string[]> {
  const given = [selected, clicked].flat().filter((each) => each instanceof vscode.Uri);
  const defaultUri = vscode.workspace.workspaceFolders?.[0]?.uri;
  const uris = given.length > 0 ? given : await vscode.window.showOpenDialog({ canSelectMany: true, defaultUri });
  return [...new Set(uris?.map(pathOf))];
}

/** Opens what is dropped on a row of the Craft view, where `takesFiles` allows it. */
export function dropsOnApps(
  window: EditorWindow,
  takesFiles: (status: AppStatus) => boolean,
): vscode.TreeDragAndDropController<string> {
  return {
    dragMimeTypes: [],
    dropMimeTypes: [URI_LIST],
    handleDrop: (row, dropped) =>
      guarded(async () => {
        const status = window.apps.find((each) => each.app === row && takesFiles(each));
        if (!status) throw new Error("drop the files on an app that has a panel.");
        const lines = (await dropped.get(URI_LIST)?.asString())?.split(/\r?\n/) ?? [];
        const uris = lines.filter((line) => line && !line.startsWith("#")).map((line) => vscode.Uri.parse(line));
        if (uris.length === 0) throw new Error("only files of the workspace can be opened in an app.");
        window.openFiles(status, uris.map(pathOf));
      }),
  };
}

function pathOf(uri: vscode.Uri): string {
  if (uri.scheme === "file" || uri.scheme === "vscode-remote") return uri.fsPath;
  throw new Error(`${uri.path} is not a file on the workspace's disk.`);
}
