// The chat, as both the editor and the workbench show it.
import "./chat.css";
import type { ChatDelivery, ChatError, ChatRequest, ChatUpdate } from "../contract/types";
import { isChatUpdate, isClaudeLine } from "../contract/validators.mjs";
import { parseJson, randomId, wellFormed } from "../link/text";
import { button, element } from "../panel/dom";
import { note } from "./entries";
import { Log } from "./log";
import { PermissionCard } from "./permission";
import { Transcript } from "./transcript";

const CONFIRM_MS = 4000;
/** Over the gateway's limit, which then explains itself, but within what one frame can hold. */
const MAX_PROMPT_LENGTH = 300_000;

export class ChatView {
  private readonly log = new Log();
  private transcript = new Transcript(this.log);
  private readonly permission = new PermissionCard((answer) => this.act(answer));
  private readonly queue = element("ol", { class: "chat-queue", "aria-label": "Queued prompts" });
  private readonly refusal = element("p", { class: "chat-error", role: "alert", hidden: "" });
  private readonly status = element("span", { class: "chat-status", role: "status" });
  private readonly input = element("textarea", { rows: "2", "aria-label": "Prompt", placeholder: "Ask Claude Code…" });
  private readonly clearButton = button({ class: "chat-button" }, () => this.clear(), "Clear");
  private readonly stopButton = button({ class: "chat-button" }, () => this.act({ kind: "session.stop" }), "Stop");
  private readonly sendButton = button({ class: "chat-button chat-primary" }, () => this.submit(), "Send");
  private isConnected = false;
  private isRunning = false;
  /** The last prompt, until its turn begins, so that a refusal does not lose it. */
  private sent?: { requestId: string; prompt: string };
  private confirming?: ReturnType<typeof setTimeout>;

  constructor(
    parent: HTMLElement,
    private readonly send: (request: ChatRequest) => void,
  ) {
    const bar = element("div", { class: "chat-bar" }, this.status, this.clearButton, this.stopButton, this.sendButton);
    const composer = element("div", { class: "chat-composer" }, this.input, bar);
    const below = element("div", { class: "chat-below" }, this.queue, this.permission.element, this.refusal, composer);
    parent.append(element("section", { class: "chat", "aria-label": "Chat" }, this.log.element, below));
    this.input.addEventListener("keydown", (event) => this.onKey(event));
    this.input.addEventListener("input", () => this.fitInput());
    this.showState();
  }

  focus(): void {
    this.input.focus();
  }

  receive({ connected, frames }: ChatDelivery): void {
    for (const update of frames.map(parseJson)) if (isChatUpdate(update)) this.apply(update);
    if (!connected) {
      this.isConnected = false;
      this.permission.remove();
    }
    this.showState();
  }

  private apply(update: ChatUpdate): void {
    switch (update.kind) {
      case "hello":
      case "session.reset":
        return this.reset();
      case "session.status":
        this.isRunning = update.status === "running";
        return this.isRunning ? undefined : this.transcript.endTurn();
      case "session.queue":
        return this.queue.replaceChildren(...update.prompts.map((prompt) => element("li", {}, prompt)));
      case "session.prompt":
        if (update.requestId === this.sent?.requestId) this.sent = undefined;
        this.transcript.endTurn();
        return void this.log.add(note("prompt", update.prompt, update.external ? "From a client" : undefined));
      case "claude.event":
        return isClaudeLine(update.event) ? this.transcript.add(update.event) : undefined;
      case "permission.request":
        return this.permission.add(update);
      case "permission.resolved":
        return this.permission.remove(update.id);
      case "error":
        return this.showError(update);
    }
  }

  private reset(): void {
    this.isConnected = true;
    this.log.clear();
    this.transcript = new Transcript(this.log);
    this.permission.remove();
    this.queue.replaceChildren();
    this.refusal.hidden = true;
  }

  private showError({ message, requestId }: ChatError): void {
    const refused = this.sent?.requestId === requestId ? this.sent : undefined;
    if (this.isConnected && !refused) return void this.log.add(note("error", message));
    if (refused) this.input.value = [refused.prompt, this.input.value].filter(Boolean).join("\n");
    this.refuse(message);
  }

  private refuse(message: string): void {
    // An alert is read out again whenever its text is set, and a refused socket keeps trying.
    if (this.refusal.textContent !== message) this.refusal.textContent = message;
    this.refusal.hidden = false;
    this.fitInput();
  }

  private showState(): void {
    const isBusy = this.isConnected && this.isRunning;
    const working = this.permission.isAsking ? "Waiting…" : "Working…";
    const away = this.refusal.hidden ? "Connecting…" : "";
    const status = this.isConnected ? (isBusy ? working : "") : away;
    if (this.status.textContent !== status) this.status.textContent = status;
    this.stopButton.hidden = !isBusy;
    this.sendButton.textContent = isBusy ? "Queue" : "Send";
    this.sendButton.disabled = this.clearButton.disabled = !this.isConnected;
    this.log.element.setAttribute("aria-busy", String(isBusy));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Escape" && this.isRunning) this.send({ kind: "session.stop" });
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    this.submit();
  }

  private submit(): void {
    const prompt = wellFormed(this.input.value.trim());
    if (!prompt || !this.isConnected) return;
    if (prompt.length > MAX_PROMPT_LENGTH) return this.refuse("Not sent: the prompt is too long. Put it in a file.");
    this.sent = { requestId: randomId(), prompt };
    this.send({ kind: "user.prompt", ...this.sent });
    [this.input.value, this.refusal.hidden] = ["", true];
    this.fitInput();
    this.log.toEnd();
  }

  /** It takes a second press, since nothing brings the conversation back. */
  private clear(): void {
    const disarm = (): void => {
      clearTimeout(this.confirming);
      [this.confirming, this.clearButton.textContent] = [undefined, "Clear"];
    };
    if (this.confirming) {
      disarm();
      return this.act({ kind: "session.clear" });
    }
    [this.confirming, this.clearButton.textContent] = [setTimeout(disarm, CONFIRM_MS), "Clear all?"];
  }

  /** The pressed button is about to go, so the focus moves on, unless that would raise a touch keyboard. */
  private act(request: ChatRequest): void {
    this.send(request);
    if (matchMedia("(pointer: fine)").matches) this.focus();
  }

  private fitInput(): void {
    this.input.style.height = "";
    if (this.input.value) this.input.style.height = `${this.input.scrollHeight}px`;
  }
}
