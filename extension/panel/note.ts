import type { NoteAction, PanelNote } from "../contract/types";
import { button, element } from "./dom";

const LABELS: Record<NoteAction, string> = {
  signIn: "Sign in",
  reload: "Reload",
  workbench: "Open the workbench",
  setMcpUrl: "Set MCP URL",
  settings: "Settings",
  trust: "Trust and load",
};

/** The card that says why an app is not connected, or what failed. A hidden note stays hidden until it changes. */
export class Note {
  readonly element: HTMLElement;
  private shown?: string;

  constructor(
    className: string,
    private readonly onAction: (action: NoteAction) => void = () => {},
  ) {
    this.element = element("div", { class: `panel-card ${className}`, role: "status", hidden: "" });
  }

  show(note: PanelNote | undefined): void {
    const json = JSON.stringify(note);
    if (json === this.shown) return;
    this.shown = json;
    this.element.hidden = !note;
    if (!note) return this.element.replaceChildren();
    const actions = note.actions.map((action) => button({}, () => this.onAction(action), LABELS[action]));
    const hide = button({ class: "panel-hide" }, () => (this.element.hidden = true), "Hide");
    this.element.replaceChildren(
      element("p", {}, note.text),
      element("div", { class: "panel-actions" }, ...actions, hide),
    );
  }
}
