// Finds or starts the gateway before each attempt to link, and decides how soon to try.
import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import type { ByeCommand, WindowAccess } from "../contract/types";
import { isWindowAccess } from "../contract/validators.mjs";
import { messageOf } from "../link/text";
import { log, warn } from "./messages";
import type { Program } from "./program";
import { showSettings, userSetting } from "./settings";

const STOPPED_POLL_MS = 3000;
const FIRST_BACKOFF_MS = 500;
const LONGEST_WAIT_MS = 30_000;

export class Starter {
  private readonly found = new vscode.EventEmitter<WindowAccess>();
  readonly onAccess = this.found.event;
  private failures = 0;
  private shown?: string;
  /** The person did something that needs the gateway, since the last attempt began. */
  private isWanted = false;
  private pause = new AbortController();
  private isClosed = false;

  constructor(private readonly program: Program) {}

  /** `bye` is the gateway's last farewell, if no link has worked since. */
  async access(bye: ByeCommand | undefined): Promise<WindowAccess> {
    const delayMs = this.isWanted ? 0 : this.delayAfter(bye);
    this.pause = new AbortController();
    if (delayMs > 0) await sleep(delayMs, undefined, { signal: this.pause.signal }).catch(() => {});
    if (this.isClosed) throw new Error("the window is closing");
    const mayStart = this.isWanted || bye?.reason !== "stopped";
    this.isWanted = false;

    const port = userSetting("mcpPort");
    const args = ["window", ...(port ? [`--port=${port}`] : []), ...(mayStart ? [] : ["--no-start"])];
    try {
      const access = await this.program.run(args, isWindowAccess);
      this.failures = 0;
      this.shown = undefined;
      this.found.fire(access);
      return access;
    } catch (error) {
      // One failure may only be a gateway that died while it answered.
      if (mayStart && (++this.failures > 1 || bye)) this.complain(messageOf(error));
      throw error;
    }
  }

  /** Tries again now, even after the person stopped the gateway. */
  hurry(): void {
    this.isWanted = true;
    this.pause.abort();
  }

  /** A link works, so a wish made before it must not undo a later stop. */
  settle(): void {
    this.isWanted = false;
  }

  close(): void {
    this.isClosed = true;
    this.pause.abort();
  }

  private delayAfter(bye: ByeCommand | undefined): number {
    if (bye?.reason === "stopped") return STOPPED_POLL_MS;
    if (bye?.reason === "refused") return LONGEST_WAIT_MS;
    return this.failures < 2 ? 0 : Math.min(FIRST_BACKOFF_MS * 2 ** (this.failures - 2), LONGEST_WAIT_MS);
  }

  private complain(cause: string): void {
    if (cause === this.shown) return;
    this.shown = cause;
    warn(`Craft: ${cause}`, { Settings: () => showSettings(), "Show the Log": () => log.show() });
  }
}
