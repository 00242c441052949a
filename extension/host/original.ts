// The Craft Apps extension, which this one replaces, has the same port, commands and view type.
import * as vscode from "vscode";
import { messageOf } from "../link/text";
import { isFirstTime, log, warn } from "./messages";

export function mentionOriginal(memory: vscode.Memento): void {
  const original = vscode.extensions.all.find(({ packageJSON }) => packageJSON.name === "craft-vscode");
  if (!original || !isFirstTime(memory, "original")) return;
  warn("The Craft Apps extension is also installed, and takes the same port and commands. Uninstall or disable it.", {
    "Show It": () => vscode.commands.executeCommand("extension.open", original.id),
  });
}

/** Registers something under an id that the other extension may have taken first, which must not stop the rest. */
export function unlessTaken(register: () => vscode.Disposable): vscode.Disposable[] {
  try {
    return [register()];
  } catch (error) {
    log.warn(messageOf(error));
    return [];
  }
}
