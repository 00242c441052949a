import type { AppState, AppStatus } from "../contract/types";
import { button, element } from "../panel/dom";
import { dot, showText } from "./page";

/** Picks the colour of an app's dot. */
export type Tone = "idle" | "busy" | "good" | "bad";

const STATES: Record<AppState, [label: string, tone: Tone]> = {
  closed: ["Closed", "idle"],
  dormant: ["Not shown yet", "idle"],
  loading: ["Loading…", "busy"],
  silent: ["Not answering", "bad"],
  refused: ["Origin refused", "bad"],
  asleep: ["Asleep", "busy"],
  failed: ["Failed", "bad"],
  off: ["Not connected", "bad"],
  connecting: ["Connecting…", "busy"],
  on: ["Connecting…", "busy"],
  replaced: ["In use in another tab", "bad"],
  expired: ["Key expired", "bad"],
  unsupported: ["No agent support", "bad"],
};

/** An app's state in a few words. Without a link, the last state that was heard no longer holds. */
export function summary({ connected, tools, state }: AppStatus, linked: boolean): [label: string, tone: Tone] {
  if (!linked) return ["Waiting for the gateway", "idle"];
  return connected ? [`Connected · ${tools} ${tools === 1 ? "tool" : "tools"}`, "good"] : STATES[state];
}

/** Rows are updated in place, so that a change of state takes neither the focus nor a click from the person. */
export class AppList {
  private rows = new Map<string, Row>();

  constructor(
    private readonly list: HTMLElement,
    private readonly onOpen: (app: string, title: string) => void,
  ) {}

  show(apps: AppStatus[], linked: boolean, selected: string | undefined): void {
    const rows = new Map<string, Row>();
    for (const status of apps) {
      const row = this.rows.get(status.app) ?? new Row(status.app, this.onOpen);
      row.show(status, linked, status.app === selected);
      rows.set(status.app, row);
    }
    if ([...rows.keys()].join() !== [...this.rows.keys()].join()) {
      this.list.replaceChildren(...Array.from(rows.values(), (row) => row.item));
    }
    this.rows = rows;
  }
}

class Row {
  readonly item: HTMLElement;
  private readonly opener: HTMLButtonElement;
  private readonly initial = element("span", { class: "initial", "aria-hidden": "true" });
  private readonly title = element("span", { class: "title" });
  private readonly label = element("span");
  private readonly error = element("p", { class: "error" });

  constructor(app: string, onOpen: (app: string, title: string) => void) {
    const state = element("span", { class: "state" }, dot(), this.label);
    this.opener = button({}, () => onOpen(app, this.title.textContent), this.initial, this.title, state);
    this.item = element("li", { "data-app": app }, this.opener, this.error);
    const hue = [...app].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
    this.initial.style.setProperty("--hue", String(hue));
  }

  show(status: AppStatus, linked: boolean, selected: boolean): void {
    const [label, tone] = summary(status, linked);
    this.item.dataset.tone = tone;
    this.opener.setAttribute("aria-current", String(selected));
    this.initial.textContent = [...status.title][0] ?? "";
    this.title.textContent = status.title;
    this.label.textContent = label;
    showText(this.error, linked ? status.error : undefined);
  }
}
