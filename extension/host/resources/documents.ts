// A call's arguments and its reply, as documents. Neither is a file of the workspace, since either may hold a secret.
import * as vscode from "vscode";
import type { RunAction, RunTarget } from "../../contract/types";
import { isRunAction, isRunForm } from "../../contract/validators.mjs";
import { parseJson } from "../../link/text";
import type { Client } from "./client";

export const ARGUMENTS = "craft-arguments";
export const REPLY = "craft-reply";
const KEPT_FORMS = 50;
const FORMS_KEY = "forms.v1";

function fileName({ app, kind, name }: RunTarget): string {
  return `/${app}/${kind}/${name.replace(/[^\w.-]+/g, "_").slice(-80)}`;
}

/** The address holds the whole action, so a tab that the editor restores can still be run. */
export function argumentsUri(action: RunAction): vscode.Uri {
  return vscode.Uri.from({
    scheme: ARGUMENTS,
    path: `${fileName(action.target)}.jsonc`,
    query: JSON.stringify(action),
  });
}

export function actionOf(uri: vscode.Uri): RunAction {
  const action = parseJson(uri.query);
  if (uri.scheme !== ARGUMENTS || !isRunAction(action)) throw vscode.FileSystemError.FileNotFound(uri);
  return action;
}

function refuse(): never {
  throw vscode.FileSystemError.NoPermissions();
}

export class Forms implements vscode.FileSystemProvider {
  readonly onDidChangeFile = new vscode.EventEmitter<vscode.FileChangeEvent[]>().event;

  constructor(
    private readonly client: Client,
    private readonly memory: vscode.Memento,
  ) {}

  /** By address, the latest last. */
  private get saved(): Record<string, string> {
    return this.memory.get(FORMS_KEY, {});
  }

  stat(uri: vscode.Uri): vscode.FileStat {
    return {
      type: uri.path.endsWith(".jsonc") ? vscode.FileType.File : vscode.FileType.Directory,
      ctime: 0,
      mtime: 0,
      size: 0,
    };
  }

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    const { target, arguments: given } = actionOf(uri);
    const blank = async (): Promise<string> =>
      (await this.client.ask({ type: "form", target, arguments: given }, isRunForm)).text;
    return Buffer.from(this.saved[uri.toString()]?.trim() ? this.saved[uri.toString()]! : await blank());
  }

  writeFile(uri: vscode.Uri, content: Uint8Array): Thenable<void> {
    const others = Object.entries(this.saved).filter(([address]) => address !== uri.toString());
    const kept = [...others, [uri.toString(), Buffer.from(content).toString()]].slice(-KEPT_FORMS);
    return this.memory.update(FORMS_KEY, Object.fromEntries(kept));
  }

  watch = (): vscode.Disposable => vscode.Disposable.from();
  readDirectory = (): [] => [];
  createDirectory = refuse;
  delete = refuse;
  rename = refuse;
}

export class Replies implements vscode.TextDocumentContentProvider {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly texts = new Map<string, string>();

  provideTextDocumentContent(uri: vscode.Uri): string | undefined {
    return this.texts.get(uri.toString());
  }

  async show(target: RunTarget, text: string, viewColumn: vscode.ViewColumn): Promise<void> {
    const uri = vscode.Uri.from({ scheme: REPLY, path: `${fileName(target)}.reply.json` });
    this.texts.set(uri.toString(), text);
    this.changed.fire(uri);
    await vscode.commands.executeCommand("vscode.open", uri, { viewColumn, preserveFocus: true, preview: true });
  }

  forget(uri: vscode.Uri): void {
    this.texts.delete(uri.toString());
  }
}
