// The frame around one app, in the workbench and in an editor's webview. It observes; the gateway concludes.
import type {
  EmbedMcp,
  JsonObject,
  NoteAction,
  PanelMcp,
  PanelNote,
  PanelState,
  PanelToWindow,
  ViewCommand,
  WindowToPanel,
} from "../contract/types";
import { isEmbedMcp, isJsonObject } from "../contract/validators.mjs";
import { parseJson } from "../link/text";
import { AgentBar } from "./bar";
import { element } from "./dom";
import { Lending } from "./lending";
import { Note } from "./note";
import { QuestionCard } from "./question";
import { mcpText } from "./serialise";
import { Visit } from "./visit";
import "./panel.css";

const ALLOW = "clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture";
const NOT_A_WEB_URL: PanelNote = {
  text: "This app cannot be shown, because its address is not an http or https URL.",
  actions: [],
};

export class Panel {
  private readonly note = new Note("panel-note", (action) => this.act(action));
  private readonly failure = new Note("panel-failure");
  private readonly question = new QuestionCard(
    (answer) => this.send(answer),
    () => this.frame?.focus(),
  );
  private readonly cards = [this.question, this.failure, this.note].map((card) => card.element);
  private readonly bar = new AgentBar((paused) => this.send({ type: "pause", app: this.app, paused }));
  private readonly loading = element("div", { class: "panel-loading" }, "Loading…");
  private readonly root = element(
    "div",
    { class: "panel" },
    this.loading,
    this.bar.element,
    element("div", { class: "panel-cards" }, ...this.cards),
  );
  private readonly lifetime = new AbortController();
  private title: string;
  private target?: URL;
  private hello?: JsonObject;
  private frame?: HTMLIFrameElement;
  private visit?: Visit;
  private lending?: Lending;
  private reported?: string;

  /** Reports its state through `send` before it returns. */
  constructor(
    container: HTMLElement,
    private readonly app: string,
    private readonly send: (message: PanelToWindow) => void,
  ) {
    this.title = app;
    container.append(this.root);
    window.addEventListener("message", (event) => this.hear(event), { signal: this.lifetime.signal });
    this.report();
  }

  /** The http or https URL that is framed. */
  get url(): string | undefined {
    return this.target?.href;
  }

  receive(message: WindowToPanel): void {
    switch (message.type) {
      case "view":
        this.bar.show(message);
        return this.show(message);
      case "reload":
        return this.load();
      case "mcp":
        return this.deliver(message);
      case "files-reply":
        return this.lending?.settle(message);
      case "hand":
        if (message.page === this.visit?.page) void this.lending?.hand(message.paths);
        else this.tell("The files were not opened, because the page was reloaded.");
    }
  }

  /** Shows a failure until the person hides it. */
  tell(text: string): void {
    this.failure.show(undefined);
    this.failure.show({ text, actions: [] });
  }

  dispose(): void {
    this.lifetime.abort();
    this.visit?.end();
    this.lending?.end();
    this.root.remove();
  }

  private show({ title, url, hello, greet, note, question }: ViewCommand): void {
    const target = url === undefined ? this.target : webUrl(url);
    const helloChanged = hello !== undefined && JSON.stringify(hello) !== JSON.stringify(this.hello);
    this.title = title;
    this.hello = hello ?? this.hello;
    this.loading.textContent = `Loading ${title}…`;
    this.note.show(url !== undefined && !target ? NOT_A_WEB_URL : note);
    this.question.show(question);
    if (target?.href !== this.url) {
      this.target = target;
      this.load();
    } else if (helloChanged || greet) {
      this.greet();
    }
  }

  /** A new element, not a new `src`: late messages from the old document then fail the check of their source. */
  private load(): void {
    this.frame?.remove();
    this.frame =
      this.target && element("iframe", { class: "app", title: this.title, allow: ALLOW, src: this.target.href });
    this.setVisit(undefined);
    if (!this.frame) return;
    this.frame.addEventListener("load", () => {
      const sendHello = (): void => this.post(this.hello);
      this.setVisit(new Visit(sendHello, () => this.report()));
      this.greet();
    });
    this.root.prepend(this.frame);
  }

  private setVisit(visit: Visit | undefined): void {
    this.visit?.end();
    this.visit = visit;
    this.lending?.end();
    this.lending =
      visit &&
      new Lending(this.app, visit.page, {
        report: (report) => this.send(report),
        post: (message, transfer) => this.post(message, transfer),
        tell: (text) => this.tell(text),
      });
    this.loading.hidden = visit !== undefined;
    this.report();
  }

  private greet(): void {
    if (this.hello) this.visit?.greet();
  }

  private deliver({ page, text }: PanelMcp): void {
    if (page !== this.visit?.page) return;
    const message = parseJson(text);
    if (isJsonObject(message)) this.post({ type: "craft-embed:mcp", message } satisfies EmbedMcp);
  }

  private post(message: unknown, transfer: ArrayBuffer[] = []): void {
    if (this.target) this.frame?.contentWindow?.postMessage(message, this.target.origin, transfer);
  }

  private hear({ source, origin, data }: MessageEvent<unknown>): void {
    if (!this.visit || source !== this.frame?.contentWindow || origin !== this.target?.origin) return;
    void this.lending?.hear(data);
    if (!isEmbedMcp(data)) return this.visit.hear(data);
    const text = mcpText(data.message);
    if (text !== undefined) this.send({ type: "mcp", page: this.visit.page, text });
  }

  private act(action: NoteAction): void {
    if (action === "reload") this.load();
    else this.send({ type: "action", action });
  }

  private report(): void {
    const { origin, isSecureContext: secure } = window;
    const panel: PanelState = { app: this.app, phase: "ready", origin, secure, ...this.visit?.state };
    const json = JSON.stringify(panel);
    if (json === this.reported) return;
    this.reported = json;
    this.send({ type: "panel", panel });
  }
}

function webUrl(text: string): URL | undefined {
  try {
    const url = new URL(text);
    return url.protocol === "http:" || url.protocol === "https:" ? url : undefined;
  } catch {
    return undefined;
  }
}
