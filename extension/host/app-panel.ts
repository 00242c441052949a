// The extension host's side of one live panel.
import * as vscode from "vscode";
import type { NoteAction, PanelMcp, PanelPhase, PanelState, ViewCommand, WindowToPanel } from "../contract/types";
import { isPanelToWindow } from "../contract/validators.mjs";
import type { PanelReport } from "../link/link";
import { webviewHtml } from "./html";
import { type Base64, pack, unpack } from "./packing";

const STUCK_AFTER_MS = 20_000;

const BASE64: Base64 = {
  toBase64: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64"),
  // A copy: the editor would send a Buffer as a list of numbers, and a view with all that lies behind it.
  fromBase64: (text) => new Uint8Array(Buffer.from(text, "base64")),
};

/** The script and the style are in the HTML, so the webview may read no file. */
export const WEBVIEW_OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

export interface PanelOwner {
  onState(state: PanelState): void;
  onClosed(app: string): void;
  onMcp(app: string, message: PanelMcp): void;
  onReport(app: string, report: PanelReport): void;
  onAction(app: string, action: NoteAction): void;
}

export class AppPanel {
  private phase: PanelPhase = "starting";
  private view?: ViewCommand;
  private stuckTimer?: NodeJS.Timeout;

  constructor(
    private readonly app: string,
    readonly webview: vscode.WebviewPanel,
    private readonly extensionUri: vscode.Uri,
    private readonly owner: PanelOwner,
  ) {
    webview.iconPath = vscode.Uri.joinPath(extensionUri, "media", "craft.svg");
    webview.webview.options = WEBVIEW_OPTIONS;
    webview.webview.onDidReceiveMessage((message) => this.hear(unpack(message, BASE64)));
    webview.onDidChangeViewState(() => this.watchStart());
    webview.onDidDispose(() => clearTimeout(this.stuckTimer));
    this.restart();
  }

  /** The address of the app's page. */
  get url(): string | undefined {
    return this.view?.url;
  }

  get isStuck(): boolean {
    return this.phase === "stuck";
  }

  post(message: WindowToPanel): void {
    if (this.phase === "ready") void this.webview.webview.postMessage(pack(message, BASE64));
  }

  show(view: ViewCommand): void {
    this.webview.title = view.title;
    // A document's policy can only be narrowed, so another origin needs a new document. The gateway then repeats this.
    if (view.url && this.url && new URL(view.url).origin !== new URL(this.url).origin) return this.restart();
    this.view = { ...view, url: view.url ?? this.url, hello: view.hello ?? this.view?.hello };
    this.post(this.view);
  }

  reload(): void {
    if (this.phase === "ready") this.post({ type: "reload" });
    else this.restart();
  }

  private restart(): void {
    this.view = undefined;
    this.webview.webview.html = webviewHtml(this.extensionUri.fsPath, this.app);
    this.report({ app: this.app, phase: "starting" });
  }

  private hear(message: unknown): void {
    if (!isPanelToWindow(message)) return;
    if (message.type === "mcp") return this.owner.onMcp(this.app, message);
    if (message.type === "action") return this.owner.onAction(this.app, message.action);
    if (message.type !== "panel") return this.owner.onReport(this.app, message);
    if (message.panel.app !== this.app) return;
    this.report(message.panel);
    // The editor may start the script afresh, as when the tab moves to another window, and the gateway cannot tell.
    if (this.view && message.panel.page === undefined) this.post(this.view);
  }

  private report(state: PanelState): void {
    this.phase = state.phase;
    this.watchStart();
    this.owner.onState(state);
  }

  /** The editor starts a webview only once it is visible, so only that time counts. */
  private watchStart(): void {
    if (this.phase === "starting" && this.webview.visible) {
      this.stuckTimer ??= setTimeout(() => this.report({ app: this.app, phase: "stuck" }), STUCK_AFTER_MS);
    } else {
      clearTimeout(this.stuckTimer);
      this.stuckTimer = undefined;
    }
  }
}
