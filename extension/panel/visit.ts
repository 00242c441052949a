import type { PanelState } from "../contract/types";
import { randomId } from "../link/text";
import { answerText } from "./serialise";

const HELLO_INTERVAL_MS = 1000;
const HELLOS_UNTIL_SILENT = 10;

/** The handshake with one document. Each load of the frame begins a new visit. */
export class Visit {
  readonly page = randomId();
  private answer?: string;
  private silent?: true;
  private usesEmbedName = false;
  private repeat?: ReturnType<typeof setInterval>;

  constructor(
    private readonly sendHello: () => void,
    private readonly onChange: () => void,
  ) {}

  get state(): Pick<PanelState, "page" | "answer" | "silent"> {
    return { page: this.page, answer: this.answer, silent: this.silent };
  }

  /** Sends a hello now, and goes on doing so until the page has answered. */
  greet(): void {
    this.sendHello();
    if (this.answer || this.repeat) return;
    let unanswered = 0;
    this.repeat = setInterval(() => {
      if (++unanswered === HELLOS_UNTIL_SILENT) {
        this.silent = true;
        this.onChange();
      }
      this.sendHello();
    }, HELLO_INTERVAL_MS);
  }

  /** Keeps a message if it is an answer. Only its type is looked at: the gateway validates it, and names a bad field. */
  hear(message: unknown): void {
    if (typeof message !== "object" || message === null || !("type" in message)) return;
    const isEmbedName = message.type === "craft-embed:session" || message.type === "craft-embed:refused";
    if (!isEmbedName && (message.type !== "craft-hub:session" || this.usesEmbedName)) return;
    const answer = answerText(message);
    if (!answer) return;
    this.usesEmbedName ||= isEmbedName;
    this.answer = answer;
    this.silent = undefined;
    this.end();
    this.onChange();
  }

  /** Stops repeating the hello. */
  end(): void {
    clearInterval(this.repeat);
  }
}
