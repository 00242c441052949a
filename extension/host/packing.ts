// A remote editor deflates all that passes between its extension host and a webview. Base64 costs that three times
// as much as the bytes that it stands for, so images and files cross as bytes, and become the same text again.
import type { PackedMessage } from "../contract/types";
import { isPackedMessage } from "../contract/validators.mjs";
import { parseJson } from "../link/text";

const SHORTEST_RUN = 16 * 1024;
/** Left as text at each end of a string: room for the start of a `data:` URL, and for padding and an escape. */
const MARGIN = 64;

export interface Base64 {
  toBase64(bytes: Uint8Array): string;
  /** Given anything else, it may throw or give any bytes. */
  fromBase64(text: string): Uint8Array;
}

/** Gives the message itself unless it holds long base64. */
export function pack<Message extends object>(message: Message, base64: Base64): Message | PackedMessage {
  const json = JSON.stringify(message);
  const [texts, runs]: [string[], Uint8Array[]] = [[], []];
  let taken = 0;
  for (let open = 0, close; (close = json.indexOf('"', open + 1)) > 0; open = close) {
    const [start, length] = [open + MARGIN, (close - open - 2 * MARGIN) & ~3];
    const run = length >= SHORTEST_RUN && bytesOf(json.slice(start, start + length), base64);
    if (!run) continue;
    texts.push(json.slice(taken, start));
    runs.push(run);
    taken = start + length;
  }
  return runs.length > 0 ? { type: "packed", texts: [...texts, json.slice(taken)], runs } : message;
}

/** What it gives is still to be validated. */
export function unpack(message: unknown, base64: Base64): unknown {
  if (!isPackedMessage(message)) return message;
  const textOf = (run: unknown): string => (run instanceof Uint8Array ? base64.toBase64(run) : "");
  return parseJson(message.texts.map((text, index) => text + textOf(message.runs[index])).join(""));
}

/** Only if they give exactly this text back. */
function bytesOf(text: string, { fromBase64, toBase64 }: Base64): Uint8Array | undefined {
  try {
    const bytes = fromBase64(text);
    return toBase64(bytes) === text ? bytes : undefined;
  } catch {
    return undefined;
  }
}
