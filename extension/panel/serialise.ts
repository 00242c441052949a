// `postMessage` carries values that JSON cannot, in any size. What a page sends is made fit for the link here.
import type { Envelope, JsonObject, RpcError } from "../contract/types";
import { isRawId } from "../contract/validators.mjs";
import { exceeds, MAX_MESSAGE_BYTES, MIB } from "../link/limits";
import { messageOf } from "../link/text";

const MAX_ANSWER_BYTES = 16 * 1024;
const INTERNAL_ERROR = -32603;

/** A handshake answer as text, valid or not, or undefined if it cannot be carried. */
export function answerText(answer: object): string | undefined {
  try {
    const text = JSON.stringify(answer);
    return exceeds(text, MAX_ANSWER_BYTES) ? undefined : text;
  } catch {
    return undefined;
  }
}

/** An MCP message as text. A reply that cannot be carried becomes an error, so that its caller is not left waiting. */
export function mcpText(message: JsonObject): string | undefined {
  try {
    const text = JSON.stringify(message);
    if (!exceeds(text, MAX_MESSAGE_BYTES)) return text;
    return errorInPlaceOf(message, `is over the limit of ${MAX_MESSAGE_BYTES / MIB} MiB. Ask for less at a time.`);
  } catch (error) {
    return errorInPlaceOf(message, `cannot be written as JSON: ${messageOf(error)}`);
  }
}

function errorInPlaceOf(message: JsonObject, cause: string): string | undefined {
  if ("method" in message || !("id" in message) || !isRawId(message.id)) return undefined;
  const error: RpcError = { code: INTERNAL_ERROR, message: `The app ran the request, but its reply ${cause}` };
  return JSON.stringify({ jsonrpc: "2.0", id: message.id, error } satisfies Envelope);
}
