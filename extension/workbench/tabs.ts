import type { OpenCommand, PanelToWindow } from "../contract/types";
import { isOpenCommand } from "../contract/validators.mjs";
import { parseJson } from "../link/text";
import { button, element } from "../panel/dom";
import { Panel } from "../panel/panel";
import type { Tone } from "../panel/summary";
import { dot } from "./page";

interface Tab {
  panel: Panel;
  /** Holds the tab's button and its close button. */
  handle: HTMLElement;
  selector: HTMLButtonElement;
  label: HTMLElement;
  closer: HTMLButtonElement;
  body: HTMLElement;
}

export interface TabsOwner {
  onMessage(app: string, message: PanelToWindow): void;
  onClosed(app: string): void;
  /** Another tab was selected, or the last one closed. */
  onSelect(): void;
}

/** The open panels. They are remembered for this browser tab and workspace, and come back after a reload. */
export class Tabs {
  private readonly tabs = new Map<string, Tab>();
  private readonly openKey: string;
  private readonly selectedKey: string;
  private current?: string;

  constructor(
    private readonly strip: HTMLElement,
    private readonly stage: HTMLElement,
    workspace: string,
    private readonly owner: TabsOwner,
  ) {
    this.openKey = `craft.v1.tabs:${workspace}`;
    this.selectedKey = `craft.v1.selected:${workspace}`;
  }

  get selected(): string | undefined {
    return this.current;
  }

  panel(app: string): Panel | undefined {
    return this.tabs.get(app)?.panel;
  }

  restore(): void {
    const saved = parseJson(sessionStorage.getItem(this.openKey) ?? "");
    const selected = sessionStorage.getItem(this.selectedKey) ?? "";
    if (Array.isArray(saved)) for (const command of saved.filter(isOpenCommand)) this.open(command);
    if (this.tabs.has(selected)) this.select(selected);
  }

  open({ app, title }: OpenCommand): void {
    if (!this.tabs.has(app)) this.add(app);
    this.setTitle(app, title);
    this.select(app);
  }

  setTitle(app: string, title: string): void {
    const tab = this.tabs.get(app);
    if (!tab) return;
    tab.label.textContent = title;
    tab.closer.setAttribute("aria-label", `Close ${title}`);
  }

  setTone(app: string, tone: Tone): void {
    this.tabs.get(app)?.handle.setAttribute("data-tone", tone);
  }

  private add(app: string): void {
    const [tabId, bodyId] = [`tab-${app}`, `panel-${app}`];
    const label = element("span");
    const selector = button({ role: "tab", id: tabId, "aria-controls": bodyId }, () => this.select(app), dot(), label);
    const closer = button({ class: "icon-button cross", tabindex: "-1" }, () => this.close(app));
    const handle = element("div", { class: "tab", role: "presentation" }, selector, closer);
    const body = element("div", { role: "tabpanel", id: bodyId, "aria-labelledby": tabId });
    selector.addEventListener("keydown", (event) => this.onKey(app, event));
    this.strip.append(handle);
    this.stage.append(body);
    const panel = new Panel(body, app, (message) => this.owner.onMessage(app, message));
    this.tabs.set(app, { panel, handle, selector, label, closer, body });
  }

  close(app: string): void {
    const tab = this.tabs.get(app);
    if (!tab) return;
    const apps = [...this.tabs.keys()];
    const index = apps.indexOf(app);
    const hadFocus = tab.handle.contains(document.activeElement);
    tab.panel.dispose();
    tab.handle.remove();
    tab.body.remove();
    this.tabs.delete(app);
    this.owner.onClosed(app);
    this.select(app === this.current ? (apps[index + 1] ?? apps[index - 1]) : this.current, hadFocus);
  }

  private select(selected: string | undefined, focus = false): void {
    this.current = selected;
    for (const [app, { selector, handle, body }] of this.tabs) {
      const isSelected = app === selected;
      selector.setAttribute("aria-selected", String(isSelected));
      selector.tabIndex = isSelected ? 0 : -1;
      handle.classList.toggle("selected", isSelected);
      body.inert = !isSelected;
      if (isSelected) handle.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (isSelected && focus) selector.focus();
    }
    this.save();
    this.owner.onSelect();
  }

  private save(): void {
    const open = Array.from(this.tabs, ([app, tab]): OpenCommand => ({
      type: "open",
      app,
      title: tab.label.textContent,
    }));
    sessionStorage.setItem(this.openKey, JSON.stringify(open));
    sessionStorage.setItem(this.selectedKey, this.current ?? "");
  }

  private onKey(app: string, event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Delete") return this.close(app);
    const apps = [...this.tabs.keys()];
    const index = apps.indexOf(app);
    const moves: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const target = moves[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.select(apps.at(target % apps.length), true);
  }
}
