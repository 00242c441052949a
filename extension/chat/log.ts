// The scrolling list of a conversation. Only its end is drawn, so a long conversation costs no more than a short one.
import { button, element } from "../panel/dom";

const PAGE = 150;
/** While the person reads further up, the list grows to this and no further until they return to its end. */
const MOST_SHOWN = 10 * PAGE;
const KEPT = 20_000;
const NEAR_END_PX = 40;

export interface Entry {
  /** Gives the entry's element, brought up to date. It is the same element every time. */
  draw(): HTMLElement;
}

export class Log {
  private readonly list = element("div", { class: "chat-entries" });
  private readonly earlier = button({ class: "chat-button", hidden: "" }, () => this.showEarlier(), "Show earlier");
  readonly element = element(
    "div",
    { class: "chat-log", role: "log", "aria-label": "Conversation", tabindex: "0" },
    this.earlier,
    this.list,
  );
  private entries: Entry[] = [];
  private shown = new Map<Entry, HTMLElement>();
  private readonly changed = new Set<Entry>();
  private first = 0;
  private isAtEnd = true;
  private lastTop = 0;
  private isDrawDue = false;

  constructor() {
    this.element.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.element;
      // The list may have grown since it was scrolled to its end, so only a move upwards leaves the end.
      this.isAtEnd =
        scrollHeight - scrollTop - clientHeight < NEAR_END_PX || (this.isAtEnd && scrollTop >= this.lastTop);
      this.lastTop = scrollTop;
      if (this.isAtEnd) this.drawSoon();
    });
    // What the person unfolds must stay in sight.
    this.list.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("summary")) this.isAtEnd = false;
    });
    const sizes = new ResizeObserver(() => this.isAtEnd && this.toEnd());
    for (const part of [this.element, this.list]) sizes.observe(part);
  }

  add<Added extends Entry>(entry: Added): Added {
    if (this.entries.push(entry) > KEPT + PAGE) {
      this.entries.splice(0, PAGE);
      this.first = Math.max(0, this.first - PAGE);
    }
    this.drawSoon();
    return entry;
  }

  update(entry: Entry): void {
    if (this.shown.has(entry)) this.changed.add(entry);
    this.drawSoon();
  }

  clear(): void {
    [this.entries, this.first, this.isAtEnd] = [[], 0, true];
    this.drawSoon();
  }

  toEnd(): void {
    this.isAtEnd = true;
    this.element.scrollTop = this.element.scrollHeight;
    this.lastTop = this.element.scrollTop;
  }

  private showEarlier(): void {
    const fromEnd = this.element.scrollHeight - this.element.scrollTop;
    [this.first, this.isAtEnd] = [Math.max(0, this.first - PAGE), false];
    this.draw();
    this.element.scrollTop = this.element.scrollHeight - fromEnd;
  }

  private drawSoon(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    this.isDrawDue = false;
    if (this.isAtEnd) this.first = Math.max(0, this.entries.length - PAGE);
    const current = (entry: Entry): HTMLElement => (!this.changed.has(entry) && this.shown.get(entry)) || entry.draw();
    const wanted = this.entries.slice(this.first, this.first + MOST_SHOWN);
    const next = new Map(wanted.map((entry) => [entry, current(entry)]));
    for (const [entry, drawn] of this.shown) if (!next.has(entry)) drawn.remove();
    let following = this.list.firstChild;
    for (const drawn of next.values()) {
      if (drawn === following) following = drawn.nextSibling;
      else this.list.insertBefore(drawn, following);
    }
    this.shown = next;
    this.changed.clear();
    this.earlier.hidden = this.first === 0;
    if (this.isAtEnd) this.toEnd();
  }
}
