import type { PanelMcp } from "../contract/types";
import { isChunkHeader } from "../contract/validators.mjs";
import { MAX_MESSAGE_BYTES, MIB } from "./limits";
import { parseJson } from "./text";

const LINE_FEED = 10;

/** Joins the chunks that arrive on one socket into whole MCP messages. */
export class Inbox {
  private readonly unfinished = new Map<string, { decoder: TextDecoder; text: string; bytes: number }>();

  constructor(
    private readonly onMessage: (app: string, message: PanelMcp) => void,
    private readonly onDrop: (app: string, cause: string) => void,
  ) {}

  add(frame: Uint8Array): void {
    const headerEnd = frame.indexOf(LINE_FEED);
    const header = headerEnd > 0 && parseJson(new TextDecoder().decode(frame.subarray(0, headerEnd)));
    if (!isChunkHeader(header)) return;
    const { app, page, more } = header;
    const body = frame.subarray(headerEnd + 1);

    const message = this.unfinished.get(app) ?? { decoder: new TextDecoder(), text: "", bytes: 0 };
    message.bytes += body.length;
    const fits = message.bytes <= MAX_MESSAGE_BYTES;
    // A chunk may end in the middle of a character.
    message.text = fits ? message.text + message.decoder.decode(body, { stream: more }) : "";
    if (more) {
      this.unfinished.set(app, message);
      return;
    }
    this.unfinished.delete(app);
    if (fits) this.onMessage(app, { type: "mcp", page, text: message.text });
    else this.onDrop(app, `it is over ${MAX_MESSAGE_BYTES / MIB} MiB`);
  }
}
