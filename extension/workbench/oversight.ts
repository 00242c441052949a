// The drawer with the timeline of calls and the policy.
import type { ActivityCommand, ActivityEntry, PolicyRule, ToolPolicy } from "../contract/types";
import { describeCall, merged, thumbnailOf } from "../panel/activity";
import { button, element } from "../panel/dom";
import { byId, dot } from "./page";
import "./oversight.css";

export class Oversight {
  private entries: ActivityEntry[] = [];
  private readonly rows = new WeakMap<ActivityEntry, HTMLElement>();
  private shownRules?: string;

  /** `onRule` gets no policy for a rule that is to go. */
  constructor(private readonly onRule: (pattern: string, policy?: ToolPolicy) => void) {
    const [drawer, toggle] = [byId("oversight"), byId("toggle-oversight")];
    toggle.addEventListener("click", () => {
      drawer.hidden = !drawer.hidden;
      toggle.setAttribute("aria-expanded", String(!drawer.hidden));
      this.showEntries();
    });
    const pattern = byId<HTMLInputElement>("rule-pattern");
    byId("add-rule").addEventListener("submit", (event) => {
      event.preventDefault();
      onRule(pattern.value.trim(), byId<HTMLSelectElement>("rule-policy").value as ToolPolicy);
      pattern.value = "";
    });
  }

  showActivity(command: ActivityCommand): void {
    this.entries = merged(this.entries, command);
    this.showEntries();
  }

  showPolicy(rules: PolicyRule[] = []): void {
    if (JSON.stringify(rules) === this.shownRules) return;
    this.shownRules = JSON.stringify(rules);
    const row = ({ pattern, policy }: PolicyRule): HTMLElement => {
      const label = { class: "icon-button cross", "aria-label": `Remove the rule ${pattern}` };
      const remove = button(label, () => this.onRule(pattern));
      return element("li", {}, element("code", {}, pattern), policy, remove);
    };
    byId("rules").replaceChildren(...rules.map(row));
  }

  private showEntries(): void {
    if (!byId("oversight").hidden) byId("calls").replaceChildren(...this.entries.map((entry) => this.row(entry)));
  }

  /** Kept, so that a row that the person has unfolded stays so. */
  private row(entry: ActivityEntry): HTMLElement {
    const known = this.rows.get(entry);
    if (known) return known;
    const [text, tone] = describeCall(entry);
    const src = thumbnailOf(entry);
    const head = element("summary", {}, dot(), element("strong", {}, entry.tool), element("span", {}, text));
    if (src) head.append(element("img", { src, alt: "The result's image" }));
    const row = element(
      "li",
      { "data-tone": tone },
      element("details", {}, head, element("code", {}, entry.arguments)),
    );
    this.rows.set(entry, row);
    return row;
  }
}
