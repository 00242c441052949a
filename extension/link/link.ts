// A window's link to the gateway. It runs in browsers and in Node, so it must not touch the DOM.
import type {
  AnswerReport,
  ByeCommand,
  FilesReport,
  LinkCommand,
  LinkReport,
  PanelMcp,
  PanelState,
  PauseReport,
  PingCommand,
  ToolPolicy,
  WindowReport,
} from "../contract/types";
import { isLinkCommand } from "../contract/validators.mjs";
import { Inbox } from "./inbox";
import { Outbox } from "./outbox";
import { holdsKey } from "./proof";
import { isOpen, type Socket, type SocketConstructor } from "./socket";
import { messageOf, parseJson, randomId } from "./text";

const CONTRACT = 1;
const NORMAL_CLOSURE = 1000;
const FIRST_DELAY_MS = 50;
const MAX_DELAY_MS = 1000;
const HANDSHAKE_MS = 10_000;

/** Where the gateway is: a port on 127.0.0.1, or an origin. */
export type Access = { key: string } & ({ port: number } | { origin: string });

/** What a panel says that the gateway gets as it is. */
export type PanelReport = FilesReport | AnswerReport | PauseReport;

export type WindowCommand = Exclude<LinkCommand, PingCommand | ByeCommand>;

export interface LinkStatus {
  /** `away`: no gateway answers. `unproven`: something answers, but does not hold the key, and so was not sent it. */
  state: "connecting" | "linked" | "away" | "unproven" | "closed";
  /** The gateway's last farewell, kept until a link works again. */
  bye?: ByeCommand;
  /** Why the last attempt failed, when it threw. */
  error?: string;
}

/** What the link needs from its window. */
export interface LinkOwner {
  WebSocket: SocketConstructor;
  /** Asked before each attempt. To skip the attempt, throw. */
  access(): Promise<Access>;
  describe(): Pick<WindowReport, "kind" | "name" | "folders" | "settings" | "remote" | "untrusted">;
  /** Resolves once the window's user interface has shown that it is awake. */
  roundTrip(): Promise<unknown>;
  onCommand(command: WindowCommand): void;
  onMcp(app: string, message: PanelMcp): void;
  onStatus(status: LinkStatus): void;
  /** Takes a line for the log. */
  warn(text: string): void;
}

export class Link {
  private readonly windowId = randomId();
  private readonly panels = new Map<string, PanelState>();
  /** The question that each app's panel was last told to show. */
  private readonly questions = new Map<string, string | undefined>();
  /** Whom each unanswered `files` report is from, and how much it carries, by its id. */
  private readonly borrowers = new Map<string, Pick<FilesReport, "app" | "page"> & { bytes: number }>();
  private current: LinkStatus = { state: "connecting" };
  /** The queues belong to one socket, so that nothing meant for a dead link is sent on the next. */
  private connection?: { socket: Socket; outbox: Outbox };
  private focused = false;
  private blurredAt?: number;
  private delayMs = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly owner: LinkOwner) {}

  get status(): LinkStatus {
    return this.current;
  }

  /** Links, and links again whenever the link ends, until `close`. Call it once, after reporting restored panels. */
  start(): void {
    void this.attempt();
  }

  close(): void {
    this.setStatus({ state: "closed" });
    clearTimeout(this.retry);
    this.connection?.socket.close(NORMAL_CLOSURE);
  }

  /** Call it when what `describe` gives has changed. */
  reportWindow(): void {
    const blurredAgo = this.blurredAt === undefined ? undefined : Math.max(0, Date.now() - this.blurredAt);
    this.send({
      type: "window",
      contract: CONTRACT,
      window: this.windowId,
      ...this.owner.describe(),
      panels: [...this.panels.values()],
      focusedAgo: this.focused ? 0 : blurredAgo,
    });
  }

  reportFocus(focused: boolean): void {
    if (focused === this.focused) return;
    this.focused = focused;
    if (focused) this.send({ type: "focus" });
    else this.blurredAt = Date.now();
  }

  reportPanel(panel: PanelState): void {
    this.panels.set(panel.app, panel);
    this.send({ type: "panel", panel });
  }

  reportClosed(app: string): void {
    this.questions.delete(app);
    for (const [id, borrower] of this.borrowers) if (borrower.app === app) this.borrowers.delete(id);
    if (this.panels.delete(app)) this.send({ type: "closed", app });
  }

  reportTrust(app: string): void {
    this.send({ type: "trust", app });
  }

  /** Without `policy`, the rule is removed. */
  reportRule(pattern: string, policy?: ToolPolicy): void {
    this.send({ type: "policy", pattern, policy });
  }

  /** For a question that the window itself showed. */
  reportAnswer(answer: AnswerReport): void {
    this.send(answer);
  }

  reportLocated(url: string, outside: string): void {
    this.send({ type: "located", url, outside });
  }

  /** Passes on what the panel of `app` said, unless it speaks for another app. A `files` report is always answered. */
  reportFrom(app: string, report: PanelReport): void {
    if (report.type === "answer") return report.question === this.questions.get(app) ? this.send(report) : undefined;
    if (report.app !== app) return;
    if (report.type === "pause") return this.send(report);
    this.borrowers.set(report.id, { app, page: report.page, bytes: report.data?.length ?? 0 });
    if (this.connection && isOpen(this.connection.socket)) this.send(report);
    else this.failFiles("the gateway is not running, so nothing was read or saved", [report.id]);
  }

  /** Call it while linked, for an app whose panel has been reported. */
  reportOpenFiles(app: string, paths: string[]): void {
    this.send({ type: "open-files", app, paths });
  }

  sendMcp(app: string, message: PanelMcp): void {
    if (this.connection && isOpen(this.connection.socket)) this.connection.outbox.add(app, message);
  }

  private get closed(): boolean {
    return this.current.state === "closed";
  }

  private async attempt(): Promise<void> {
    let outcome: LinkStatus = { state: "away" };
    try {
      const access = await this.owner.access();
      const origin = new URL("origin" in access ? access.origin : `http://127.0.0.1:${access.port}`);
      if (!(await holdsKey(origin, access.key))) outcome = { state: "unproven" };
      else if (!this.closed) await this.converse(origin, access.key);
    } catch (error) {
      outcome = { state: "away", error: messageOf(error) };
    }
    if (this.closed) return;
    this.retry = setTimeout(() => void this.attempt(), this.delayMs);
    this.delayMs = Math.min(this.delayMs * 2 || FIRST_DELAY_MS, MAX_DELAY_MS);
    this.setStatus({ ...outcome, bye: this.current.bye });
  }

  /** Runs one link to its end. */
  private async converse(origin: URL, key: string): Promise<void> {
    const url = `${origin.origin.replace(/^http/, "ws")}/link`;
    const socket = new this.owner.WebSocket(url, ["craft-link", `craft-key.${key}`]);
    const dropped = (app: string, cause: string): void => this.owner.warn(`Dropped a message of ${app}: ${cause}.`);
    const inbox = new Inbox((app, message) => this.owner.onMcp(app, message), dropped);
    const bytesOfFiles = (): number => [...this.borrowers.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    this.connection = { socket, outbox: new Outbox(socket, dropped, bytesOfFiles) };
    const began = Date.now();
    const deadline = setTimeout(() => socket.close(), HANDSHAKE_MS);

    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", () => {
      clearTimeout(deadline);
      this.reportWindow();
    });
    socket.addEventListener("message", ({ data }) => {
      if (this.closed) return;
      if (typeof data === "string") this.receive(parseJson(data), socket);
      else inbox.add(new Uint8Array(data as ArrayBuffer));
    });
    // A close always follows an error, but Node throws an error that nobody listens for.
    socket.addEventListener("error", () => {});
    await new Promise<void>((resolve) => socket.addEventListener("close", resolve));

    clearTimeout(deadline);
    this.connection = undefined;
    this.failFiles("the link to the gateway broke before it answered. Try again", [...this.borrowers.keys()]);
    // A link that ends at once, as a refused one does, must not be retried in a tight loop.
    if (Date.now() - began > MAX_DELAY_MS) this.delayMs = 0;
  }

  private receive(command: unknown, socket: Socket): void {
    if (!isLinkCommand(command)) return;
    if (command.type === "bye") return this.setStatus({ state: "away", bye: command });
    this.setStatus({ state: "linked" });
    if (command.type === "view") this.questions.set(command.app, command.question?.id);
    if (command.type === "files-reply") this.borrowers.delete(command.id);
    if (command.type !== "ping") return this.owner.onCommand(command);
    this.owner.roundTrip().then(
      () => this.send({ type: "pong" }, socket),
      (error: unknown) => this.owner.warn(`The window did not answer the heartbeat: ${messageOf(error)}`),
    );
  }

  private failFiles(error: string, ids: string[]): void {
    for (const id of ids) {
      const borrower = this.borrowers.get(id);
      this.borrowers.delete(id);
      if (!borrower) continue;
      this.owner.onCommand({ type: "files-reply", app: borrower.app, page: borrower.page, id, ok: false, error });
    }
  }

  private send(report: LinkReport, socket = this.connection?.socket): void {
    if (socket && isOpen(socket)) socket.send(JSON.stringify(report));
  }

  private setStatus(status: LinkStatus): void {
    if (JSON.stringify(status) === JSON.stringify(this.current)) return;
    this.current = status;
    this.owner.onStatus(status);
  }
}
