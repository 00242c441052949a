import type { ChunkHeader, PanelMcp } from "../contract/types";
import { MAX_CHUNK_BYTES, MAX_MESSAGE_BYTES, MIB } from "./limits";
import { isOpen, type Socket } from "./socket";

/** Text frames skip the queues, so this is about the most that one ever waits behind. */
const SOCKET_BUFFER_BYTES = MIB;
const QUEUE_BYTES = 4 * MAX_MESSAGE_BYTES;
/** Counted for each message, so that a flood of tiny ones fills the queue too. */
const MESSAGE_OVERHEAD_BYTES = 16 * 1024;
const STALL_MS = 50;

interface Queue {
  messages: { page: string; rest: Uint8Array }[];
  bytes: number;
}

const encoder = new TextEncoder();

/** Sends MCP messages over one socket in chunks: in order within an app, and in turns between apps. */
export class Outbox {
  /** In the order of the apps' turns. */
  private readonly queues = new Map<string, Queue>();
  private sending = false;

  constructor(
    private readonly socket: Socket,
    private readonly onDrop: (app: string, cause: string) => void,
    /** How much of the socket's buffer may be parts of files. A long save keeps it full, and must not stop calls. */
    private readonly bytesOfFiles: () => number,
  ) {}

  add(app: string, { page, text }: PanelMcp): void {
    const rest = encoder.encode(text);
    const queue = this.queues.get(app) ?? { messages: [], bytes: 0 };
    if (rest.length > MAX_MESSAGE_BYTES) return this.onDrop(app, `it is over ${MAX_MESSAGE_BYTES / MIB} MiB`);
    if (queue.bytes > QUEUE_BYTES) return this.onDrop(app, "the app sends faster than the link can carry");
    queue.messages.push({ page, rest });
    queue.bytes += rest.length + MESSAGE_OVERHEAD_BYTES;
    this.queues.set(app, queue);
    if (!this.sending) void this.sendAll();
  }

  private async sendAll(): Promise<void> {
    this.sending = true;
    let lastSent = performance.now();
    // A Map's iterator also visits what is set later, so an app that is set again goes to the back of the line.
    for (const [app, queue] of this.queues) {
      while (isOpen(this.socket) && this.socket.bufferedAmount - this.bytesOfFiles() >= SOCKET_BUFFER_BYTES) {
        await (performance.now() - lastSent < STALL_MS ? nextTask() : pause());
      }
      if (!isOpen(this.socket)) break;
      this.sendChunk(app, queue);
      lastSent = performance.now();
      this.queues.delete(app);
      if (queue.messages.length > 0) this.queues.set(app, queue);
    }
    this.sending = false;
  }

  private sendChunk(app: string, queue: Queue): void {
    const message = queue.messages[0]!;
    const header = (more: boolean): Uint8Array =>
      encoder.encode(`${JSON.stringify({ app, page: message.page, more } satisfies ChunkHeader)}\n`);
    const lastHeader = header(false);
    const body = message.rest.subarray(0, MAX_CHUNK_BYTES - lastHeader.length);
    const more = body.length < message.rest.length;
    const head = more ? header(true) : lastHeader;
    const frame = new Uint8Array(head.length + body.length);
    frame.set(head);
    frame.set(body, head.length);
    this.socket.send(frame);

    message.rest = message.rest.subarray(body.length);
    queue.bytes -= body.length + (more ? 0 : MESSAGE_OVERHEAD_BYTES);
    if (!more) queue.messages.shift();
  }
}

/** A WebSocket has no event for "drained", and a background tab slows timers to one a second, but not messages. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Spares the processor while the other end is not reading. */
function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, STALL_MS));
}
