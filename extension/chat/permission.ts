import type { PermissionAnswer, PermissionChoice, PermissionRequest } from "../contract/types";
import { button, element } from "../panel/dom";
import { clip, toolName } from "./entries";

/** A card takes no answer this soon, so that a second press cannot approve the next call unread. */
const CALM_MS = 600;
const SHOWN_LENGTH = 200_000;

/** Shows the oldest open permission request. It never takes the focus, so no stray key press can answer. */
export class PermissionCard {
  readonly element = element("div", { class: "chat-permission", role: "alertdialog", hidden: "" });
  private readonly open = new Map<string, PermissionRequest>();
  private shown?: PermissionRequest;

  constructor(private readonly onAnswer: (answer: PermissionAnswer) => void) {}

  get isAsking(): boolean {
    return this.open.size > 0;
  }

  add(request: PermissionRequest): void {
    this.open.set(request.id, request);
    this.show();
  }

  /** Removes one request, or all. */
  remove(id?: string): void {
    if (id === undefined) this.open.clear();
    else this.open.delete(id);
    this.show();
  }

  private show(): void {
    const [request] = this.open.values();
    if (request === this.shown) return;
    this.shown = request;
    this.element.hidden = !request;
    this.element.replaceChildren(...(request ? this.render(request) : []));
  }

  private render({ id, tool, input, app, choices }: PermissionRequest): HTMLElement[] {
    const labels: Record<PermissionChoice, string> = {
      once: "Allow once",
      conversation: "For this conversation",
      always: `Always for ${app ?? "this tool"}`,
      deny: "Deny",
    };
    const offer = (choice: PermissionChoice): HTMLElement => {
      const style = choice === "once" ? "chat-button chat-primary" : "chat-button";
      return button({ class: style }, () => this.onAnswer({ kind: "permission.answer", id, choice }), labels[choice]);
    };
    const controls = element("fieldset", { disabled: "" }, ...choices.map(offer));
    setTimeout(() => (controls.disabled = false), CALM_MS);
    const question = element("p", {}, "Allow ", element("b", {}, toolName(tool)), app ? ` in ${app}?` : "?");
    this.element.setAttribute("aria-label", question.textContent);
    const text = clip(visible(JSON.stringify(input, null, 2)), SHOWN_LENGTH);
    return text === "{}" ? [question, controls] : [question, element("pre", { tabindex: "0" }, text), controls];
  }
}

/** Spells out the characters that could hide or reorder what the person approves. */
function visible(text: string): string {
  return text.replace(/\p{Format}/gu, (letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`);
}
