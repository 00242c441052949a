import * as vscode from "vscode";

/** The editor opens the walkthrough by itself only after an install from a running window. */
export function offerWalkthrough({ extension }: vscode.ExtensionContext): vscode.Disposable {
  const open = (): Thenable<unknown> =>
    vscode.commands.executeCommand("workbench.action.openWalkthrough", `${extension.id}#start`);
  // Twice, since a new editor reads extensions' walkthroughs only when first asked, and shows its own meanwhile.
  return vscode.commands.registerCommand("craft.getStarted", () => open().then(open));
}
