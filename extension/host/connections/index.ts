// Connections in the editor: the view, its commands, and the keys that the editor keeps.
import * as vscode from "vscode";
import { guarded } from "../messages";
import type { Program } from "../program";
import type { Settings } from "../settings";
import type { EditorWindow } from "../window";
import { ConnectionCommands } from "./commands";
import { KeyStore } from "./keys";
import { showConnections } from "./view";

export function provideConnections(
  secrets: vscode.SecretStorage,
  window: EditorWindow,
  settings: Settings,
  program: Program,
): vscode.Disposable {
  const keys = new KeyStore(secrets);
  const commands = new ConnectionCommands(window, program, keys);
  let rejected: string[] = [];
  const follow = (): void => {
    const now = window.connections.filter(({ state }) => state === "rejected");
    now.filter(({ name }) => !rejected.includes(name)).forEach((status) => commands.askToReplace(status));
    rejected = now.map(({ name }) => name);
    const retired = window.retiredKeys.filter((slot) => slot in settings.connectionKeys);
    if (retired.length > 0) void guarded(() => keys.forget(retired));
  };
  return vscode.Disposable.from(showConnections(window), ...commands.register(), window.onChange(follow));
}
