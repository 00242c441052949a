// Offers the gateway to the editor's own chat.
import * as vscode from "vscode";
import type { WindowAccess } from "../contract/types";
import { folderPaths } from "./settings";

/** This API came in VS Code 1.101, after the oldest editor that the extension runs in. */
interface McpApi {
  McpStdioServerDefinition: new (label: string, command: string, args: string[], env: object) => { cwd?: vscode.Uri };
  lm?: {
    registerMcpServerDefinitionProvider?(
      id: string,
      provider: { onDidChangeMcpServerDefinitions: vscode.Event<void>; provideMcpServerDefinitions(): object[] },
    ): vscode.Disposable;
  };
}

const api = vscode as unknown as McpApi;

export const hasChatProvider = api.lm?.registerMcpServerDefinitionProvider !== undefined;

export function provideToChat(onAccess: vscode.Event<WindowAccess>): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  let known: WindowAccess | undefined;
  const provider = api.lm?.registerMcpServerDefinitionProvider?.("craft.mcp", {
    onDidChangeMcpServerDefinitions: changed.event,
    provideMcpServerDefinitions: () => (known ? [definition(known)] : []),
  });
  const listener = onAccess((access) => {
    const isNew = access.program !== known?.program;
    known = access;
    if (isNew) changed.fire();
  });
  return vscode.Disposable.from(changed, listener, ...(provider ? [provider] : []));
}

/** The chat refuses a request with over 128 tools, so it gets the built-in ones, which reach all the rest. */
function definition({ program, home }: WindowAccess): object {
  const args = ["stdio", "--tools", "builtin"];
  const server = new api.McpStdioServerDefinition("craft", program, args, { CRAFT_HOME: home });
  const [folder] = folderPaths();
  if (folder) server.cwd = vscode.Uri.file(folder);
  return server;
}
