// A window's socket to `/chat`. It runs in browsers and in Node, so it must not touch the DOM.
import type { ChatDelivery, ChatRequest } from "../contract/types";
import type { Access } from "../link/link";
import { holdsKey } from "../link/proof";
import { isOpen, type Socket, type SocketConstructor } from "../link/socket";

const RETRY_MS = 1000;
/** A view that lets this many frames pile up has stalled, and starts again from the history. */
const UNDELIVERED = 100_000;

export interface ChatOwner {
  WebSocket: SocketConstructor;
  folder: string;
  access(): Access | undefined;
  /** The next delivery waits for this one. */
  deliver(delivery: ChatDelivery): unknown;
}

/** Connects, and connects again whenever the socket ends, until `close`. */
export class ChatSocket {
  private socket?: Socket;
  private frames: string[] = [];
  private hasNews = false;
  private isDelivering = false;
  private isClosed = false;

  constructor(private readonly owner: ChatOwner) {
    void this.stayConnected();
  }

  send(request: ChatRequest): void {
    if (this.socket && isOpen(this.socket)) this.socket.send(JSON.stringify(request));
  }

  close(): void {
    this.isClosed = true;
    this.socket?.close();
  }

  private async stayConnected(): Promise<void> {
    while (!this.isClosed) {
      // The link reports why a gateway cannot be reached.
      await this.converse().catch(() => {});
      void this.deliver();
      await pause(RETRY_MS);
    }
  }

  private async converse(): Promise<void> {
    const access = this.owner.access();
    if (!access) return;
    const origin = new URL("origin" in access ? access.origin : `http://127.0.0.1:${access.port}`);
    if (!(await holdsKey(origin, access.key)) || this.isClosed) return;
    const url = `${origin.origin.replace(/^http/, "ws")}/chat?folder=${encodeURIComponent(this.owner.folder)}`;
    const socket = (this.socket = new this.owner.WebSocket(url, ["craft-chat", `craft-key.${access.key}`]));
    socket.addEventListener("message", ({ data }) => {
      if (this.frames.length === UNDELIVERED) return socket.close();
      this.frames.push(String(data));
      void this.deliver();
    });
    socket.addEventListener("error", () => {});
    await new Promise<void>((resolve) => socket.addEventListener("close", resolve));
  }

  /** Frames that arrive together go together, since each delivery in an editor costs a trip to the browser. */
  private async deliver(): Promise<void> {
    this.hasNews = true;
    if (this.isDelivering) return;
    this.isDelivering = true;
    while (this.hasNews) {
      await pause(0);
      if (this.isClosed) return;
      this.hasNews = false;
      await this.owner.deliver({ connected: !!this.socket && isOpen(this.socket), frames: this.frames.splice(0) });
    }
    this.isDelivering = false;
  }
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
