import * as vscode from "vscode";

/** The editor opens the walkthrough by itself only after an install from a running window. */
export function offerWalkthrough({ extension }: vscode.ExtensionContext): vscode.Disposable {
  return vscode.commands.registerCommand("craft.getStarted", () =>
    vscode.commands.executeCommand("workbench.action.openWalkthrough", `${extension.id}#start`),
  );
}
