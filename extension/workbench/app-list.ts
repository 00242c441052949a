import type { AppStatus } from "../contract/types";
import { button, element } from "../panel/dom";
import { summary } from "../panel/summary";
import { dot, showText } from "./page";
import type { Tabs } from "./tabs";

/** Rows are updated in place, so that a change of state takes neither the focus nor a click from the person. */
export class AppList {
  private rows = new Map<string, Row>();

  constructor(
    private readonly list: HTMLElement,
    private readonly tabs: Tabs,
  ) {}

  show(apps: AppStatus[], linked: boolean): void {
    const rows = new Map<string, Row>();
    for (const status of apps) {
      const row = this.rows.get(status.app) ?? new Row(status.app, this.tabs);
      row.show(status, linked);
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

  constructor(
    app: string,
    private readonly tabs: Tabs,
  ) {
    const state = element("span", { class: "state" }, dot(), this.label);
    const open = (): void => tabs.open({ type: "open", app, title: this.title.textContent });
    this.opener = button({}, open, this.initial, this.title, state);
    this.item = element("li", { "data-app": app }, this.opener, this.error);
    const hue = [...app].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
    this.initial.style.setProperty("--hue", String(hue));
  }

  show(status: AppStatus, linked: boolean): void {
    const needsNoPanel = status.open && !this.tabs.panel(status.app);
    const [label, tone] = summary(status, linked, needsNoPanel);
    this.tabs.setTone(status.app, tone);
    this.opener.disabled = needsNoPanel;
    this.item.dataset.tone = tone;
    this.opener.setAttribute("aria-current", String(status.app === this.tabs.selected));
    this.initial.textContent = [...status.title][0] ?? "";
    this.title.textContent = status.title;
    this.label.textContent = label;
    // While an app loads, its error only repeats the label, and would make the list jump at every opening.
    showText(this.error, linked && status.state !== "loading" ? status.error : undefined);
  }
}
