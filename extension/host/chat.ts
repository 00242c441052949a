// The chat in the editor's side bar. Its frames pass through here, since the browser may not reach the gateway's port.
import * as vscode from "vscode";
import WebSocket from "ws";
import { ChatSocket } from "../chat/socket";
import type { WindowAccess } from "../contract/types";
import { isChatRequest, isChatViewReady } from "../contract/validators.mjs";
import { WEBVIEW_OPTIONS } from "./app-panel";
import { chatHtml } from "./html";
import { folderPaths } from "./settings";
import type { EditorWindow } from "./window";

const VIEW = "craft.chat";

export function showChat(options?: { preserveFocus: boolean }): Thenable<unknown> {
  return vscode.commands.executeCommand(`${VIEW}.focus`, options);
}

export function provideChatView(
  extensionPath: string,
  window: EditorWindow,
  onAccess: vscode.Event<WindowAccess>,
): vscode.Disposable {
  let access: WindowAccess | undefined;

  function resolveWebviewView(view: vscode.WebviewView): void {
    const { webview } = view;
    let socket: ChatSocket | undefined;
    webview.onDidReceiveMessage((message: unknown) => {
      if (isChatRequest(message)) socket?.send(message);
      if (!isChatViewReady(message)) return;
      window.wake();
      socket?.close();
      socket = new ChatSocket({
        WebSocket,
        folder: folderPaths()[0] ?? "",
        // The gateway must first have heard of this window's folders.
        access: () => (window.isLinked ? access : undefined),
        deliver: (delivery) => webview.postMessage(delivery),
      });
    });
    view.onDidChangeVisibility(() => view.visible && window.wake());
    view.onDidDispose(() => socket?.close());
    webview.options = WEBVIEW_OPTIONS;
    webview.html = chatHtml(extensionPath);
  }

  const options = { webviewOptions: { retainContextWhenHidden: true } };
  return vscode.Disposable.from(
    onAccess((found) => (access = found)),
    vscode.window.registerWebviewViewProvider(VIEW, { resolveWebviewView }, options),
    vscode.commands.registerCommand("craft.openChat", () => showChat()),
  );
}
