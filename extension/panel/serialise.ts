// `postMessage` carries values that JSON cannot, in any size. What a page sends is made fit for the link here.
import type { Envelope, JsonObject, RpcError } from "../contract/types";
import { isJsonObject, isRawId } from "../contract/validators.mjs";
import { exceeds, MAX_MESSAGE_BYTES, MIB } from "../link/limits";
import { messageOf } from "../link/text";

const MAX_ANSWER_BYTES = 16 * 1024;
const MAX_ANSWER_DEPTH = 32;
const INTERNAL_ERROR = -32603;
/** Also matches an escaped backslash, so that the text after one is not taken for an escape. */
const LONE_SURROGATE = /\\\\|(\\ud[89a-f][0-9a-f]{2})/g;

/**
 * A handshake answer as plain JSON, valid or not, or undefined if it cannot be carried. It travels inside the window's
 * own report, so half an emoji or deep nesting, which the gateway's parser refuses, would cost every app its link.
 */
export function plainAnswer(answer: object): JsonObject | undefined {
  try {
    const text = JSON.stringify(answer);
    if (exceeds(text, MAX_ANSWER_BYTES) || nestsDeeper(answer, MAX_ANSWER_DEPTH)) return undefined;
    const plain: unknown = JSON.parse(text.replace(LONE_SURROGATE, (match, half) => (half ? "\ufffd" : match)));
    return isJsonObject(plain) ? plain : undefined;
  } catch {
    return undefined;
  }
}

function nestsDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeper(child, depth - 1));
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
