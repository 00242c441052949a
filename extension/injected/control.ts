// Carries an app's control socket to the `request` function that its web build offers.
import type { SocketReply } from "../contract/types";
import { isSocketRequest } from "../contract/validators.mjs";
import type { RelayReport } from "../embed/handshake";
import { messageOf } from "../link/text";
import { functionOf } from "./page-api";

const POLL_MS = 100;
/** Harmless in every craft app. Any other app's "no such method" is as good an answer. */
const PROBE = "ui.inspect";
const NOT_STARTED = /loading|starting|not (yet )?(ready|started)|timed? ?out/i;

export class Control {
  state: RelayReport = { state: "connecting" };

  constructor(private readonly app: string) {}

  /** A build publishes `request` long before its engine runs, so only an answer counts. */
  async awaitStart(onChange: () => void): Promise<void> {
    for (;;) {
      const { ok, error } = await this.ask(PROBE, {});
      const hasStarted = ok || !NOT_STARTED.test(error ?? "");
      const next = hasStarted ? { state: "on" } : { state: "connecting", error };
      if (JSON.stringify(next) !== JSON.stringify(this.state)) {
        this.state = next;
        onChange();
      }
      if (hasStarted) return;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  async answer(call: object): Promise<SocketReply> {
    if (!isSocketRequest(call)) return { ok: false, error: "The request has no method." };
    return this.ask(...this.rewrite(call.method, call.params ?? {}));
  }

  private async ask(method: string, params: unknown): Promise<SocketReply> {
    try {
      const remote = functionOf("craftRemote", "request");
      if (remote) {
        const { ok, result, error } = (await remote(method, params)) as SocketReply;
        return ok ? { ok, result } : { ok: false, error: String(error) };
      }
      const own = functionOf(this.app, "request");
      if (!own) return { ok: false, error: `The page is still loading, or has no window.${this.app}.request` };
      return { ok: true, result: await own(method, params) };
    } catch (error) {
      return { ok: false, error: messageOf(error) };
    }
  }

  /** In a browser, VectorCraft's engine cannot write to a path, but its app can offer the file as a download. */
  private rewrite(method: string, params: unknown): [method: string, params: unknown] {
    const { command, params: inner } = params as { command?: unknown; params?: { path?: unknown } };
    const isExport = this.app === "vectorcraft" && method === "engine.execute" && command === "document.export";
    return isExport && inner?.path ? ["app.export", inner] : [method, params];
  }
}
