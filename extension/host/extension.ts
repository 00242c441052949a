// The editor extension. It shows things and carries messages; the gateway decides.
import type * as vscode from "vscode";
import { Agents } from "./agents";
import { provideChatView } from "./chat";
import { provideToChat } from "./chat-provider";
import { Commands } from "./commands";
import { provideConnections } from "./connections";
import { provideFuuz } from "./fuuz";
import { guarded, log } from "./messages";
import { mentionOriginal } from "./original";
import { showOversight } from "./oversight";
import { Program } from "./program";
import { showResources } from "./resources";
import { registerContextCommands } from "./resources/context";
import { Settings } from "./settings";
import { Starter } from "./starter";
import { showApps } from "./view";
import { offerWalkthrough } from "./walkthrough";
import { EditorWindow } from "./window";

let window: EditorWindow | undefined;

export function activate(context: vscode.ExtensionContext): void {
  mentionOriginal(context.globalState);
  const program = new Program(context.extensionPath);
  const settings = new Settings(context);
  const starter = new Starter(program);
  const agents = new Agents(program, context.globalState);
  window = new EditorWindow(context, settings, starter);

  context.subscriptions.push(
    log,
    offerWalkthrough(context),
    showApps(window, settings),
    provideConnections(context.secrets, window, settings, program),
    showOversight(window),
    showResources(window, context.workspaceState, starter.onAccess),
    provideFuuz(window, program),
    registerContextCommands(window, program),
    provideToChat(starter.onAccess),
    provideChatView(context.extensionPath, window, starter.onAccess),
    ...new Commands(window, settings, program, agents).register(),
  );
  // The secrets come first, since a page that is offered no relay key fetches its own or gives up.
  void settings.loadSecrets().then(() => window?.start());
  log.info(`The gateway's program is ${program.path}`);
  void guarded(() => agents.setUpOnStart());
}

export function deactivate(): void {
  window?.close();
}
