import type { AnswerReport, Choice, Question } from "../contract/types";
import { wellFormed } from "../link/text";
import { button, element } from "./dom";

/** A card takes no answer until it has been up, and the keyboard at rest, for this long. */
const CALM_MS = 600;
const MAX_TEXT_LENGTH = 4096;

/** The card that asks the person. No control gets the focus unasked, so no stray key press can answer. */
export class QuestionCard {
  readonly element = element("div", {
    class: "panel-card panel-question",
    role: "alertdialog",
    tabindex: "-1",
    hidden: "",
  });
  private shown?: Question;
  private controls?: HTMLFieldSetElement;
  private calm?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly onAnswer: (answer: AnswerReport) => void,
    private readonly returnFocus: () => void,
  ) {
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  show(question: Question | undefined): void {
    if (question?.id === this.shown?.id) return;
    const hasFocusIn = (part: Element | null): boolean =>
      document.hasFocus() && !!part?.contains(document.activeElement);
    const [wasInCard, wasInPanel] = [hasFocusIn(this.element), hasFocusIn(this.element.closest(".panel"))];
    this.shown = question;
    this.element.hidden = !question;
    this.element.replaceChildren(...(question ? this.render(question) : []));
    if (!question) return void (wasInCard && this.returnFocus());
    this.element.setAttribute("aria-label", question.text);
    this.waitForCalm();
    // An app may keep the Tab key to itself, which would leave the card out of the keyboard's reach.
    if (wasInPanel) this.element.focus();
  }

  private render({ text, detail, input, choices }: Question): HTMLElement[] {
    this.controls = element("fieldset", { disabled: "" });
    // A long detail must scroll by keyboard, but a text field comes first.
    if (detail) this.controls.append(element("pre", { tabindex: input === undefined ? "0" : "-1" }, detail));
    if (input !== undefined) {
      const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off" };
      const limits = { maxlength: String(MAX_TEXT_LENGTH) };
      this.controls.append(element("input", { type: "text", "aria-label": text, value: input, ...plain, ...limits }));
    }
    const buttons = choices.map((choice) => button({}, () => this.answer(choice), choice.label));
    this.controls.append(element("div", { class: "panel-actions" }, ...buttons));
    return [element("p", {}, text), this.controls];
  }

  private waitForCalm(): void {
    clearTimeout(this.calm);
    this.calm = setTimeout(() => this.controls?.removeAttribute("disabled"), CALM_MS);
  }

  private onKey(event: KeyboardEvent): void {
    if (this.controls?.disabled) {
      event.preventDefault();
      return this.waitForCalm();
    }
    if (event.target === this.element || event.isComposing) return;
    const choices = this.shown?.choices ?? [];
    if (event.key === "Escape") this.answer(choices.at(-1));
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    // Otherwise the rest of this key press would go to the app, which gets the focus back.
    event.preventDefault();
    this.answer(choices[0]);
  }

  private answer(choice: Choice | undefined): void {
    if (!this.shown || !choice) return;
    const typed = this.element.querySelector("input")?.value;
    const question = this.shown.id;
    this.show(undefined);
    this.onAnswer({ type: "answer", question, choice: choice.id, text: typed && wellFormed(typed) });
  }
}
