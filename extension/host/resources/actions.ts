// Does what a row of the Resources view offers.
import * as vscode from "vscode";
import type { ResourceAction, ResourceNode, ResourcesRequest, RunReply, RunTarget } from "../../contract/types";
import { isResourceChildren, isRunReply } from "../../contract/validators.mjs";
import { messageOf } from "../../link/text";
import { inform, warn } from "../messages";
import { folderPaths } from "../settings";
import type { Client } from "./client";
import { actionOf, argumentsUri, type Replies } from "./documents";

const QUICK_CALL_MS = 1000;

export class Actions {
  constructor(
    private readonly client: Client,
    private readonly replies: Replies,
    private readonly faults: vscode.DiagnosticCollection,
  ) {}

  async act(action: ResourceAction): Promise<unknown> {
    switch (action.type) {
      case "run":
        return action.immediate
          ? this.run(action.target, JSON.stringify(action.arguments ?? {}), vscode.ViewColumn.Active)
          : vscode.window.showTextDocument(argumentsUri(action), { viewColumn: vscode.ViewColumn.One });
      case "show":
        return this.call(action.tool, { ...action, workspace: folderPaths()[0] });
      case "switch":
        return this.client.send(action);
      case "open":
        return vscode.commands.executeCommand("craft.open", action.app);
      case "url":
        if (!/^https?:\/\//.test(action.url)) throw new Error("Only an HTTP or HTTPS address can be opened.");
        return vscode.env.openExternal(vscode.Uri.parse(action.url));
    }
  }

  async choose({ label, actions }: ResourceNode): Promise<unknown> {
    const items = actions.map((action) => ({ label: action.label, action }));
    const chosen = await vscode.window.showQuickPick(items, { title: label });
    return chosen && this.act(chosen.action);
  }

  async children(path: string[]): Promise<ResourceNode[]> {
    const request = { type: "children", workspace: folderPaths()[0], path, flat: true } as const;
    return (await this.client.ask(request, isResourceChildren)).nodes;
  }

  /** Lets the person search all the children of a node. */
  async pick(title: string, path: string[]): Promise<ResourceNode | undefined> {
    const items = this.children(path).then((nodes) =>
      nodes.map((node) => ({ label: node.label, description: node.description, node })),
    );
    return (await vscode.window.showQuickPick(items, { title, matchOnDescription: true }))?.node;
  }

  /** A switch is never done by a mere click. */
  async activate(node: ResourceNode | undefined): Promise<unknown> {
    const first = node?.actions[0];
    if (node && first) return first.type === "switch" ? this.choose(node) : this.act(first);
    return node?.problem && warn(`Craft: ${node.problem}`);
  }

  async runDocument(uri: vscode.Uri): Promise<void> {
    const document = await vscode.workspace.openTextDocument(uri);
    await document.save();
    this.faults.delete(uri);
    try {
      await this.run(actionOf(uri).target, document.getText(), vscode.ViewColumn.Beside);
    } catch (error) {
      const cause = messageOf(error);
      const field = /`([^`/]+)/.exec(cause)?.[1];
      const lines = document.getText().split("\n");
      const starts = (text: string): number => lines.findIndex((line) => line.trimStart().startsWith(text));
      const { range } = document.lineAt([starts(`"${field}"`), starts("{")].find((index) => index >= 0) ?? 0);
      this.faults.set(uri, [new vscode.Diagnostic(range, cause)]);
      warn(`Craft: ${cause}`, {
        "Show the Arguments": () => vscode.window.showTextDocument(uri, { selection: range }),
      });
    }
  }

  private async run(target: RunTarget, text: string, column: vscode.ViewColumn): Promise<void> {
    const reply = await this.call(target.name, { type: "run", workspace: folderPaths()[0], target, text });
    await this.replies.show(target, reply.text, column);
  }

  private async call(name: string, request: ResourcesRequest): Promise<RunReply> {
    const cancelled = new AbortController();
    const asked = this.client.ask(request, isRunReply, cancelled.signal);
    const offerToCancel = setTimeout(() => {
      const progress = {
        location: vscode.ProgressLocation.Notification,
        title: "Craft: waiting for the app",
        cancellable: true,
      };
      void vscode.window.withProgress(progress, (_, token) => {
        token.onCancellationRequested(() => cancelled.abort());
        return asked.catch(() => {});
      });
    }, QUICK_CALL_MS);
    const reply = await asked.finally(() => clearTimeout(offerToCancel));
    // A warning would put the app's words in the log.
    if (reply.error !== undefined) inform(`Craft: ${name} failed. ${reply.error}`);
    return reply;
  }
}
