// A page's bytes, and the base64 in which the link carries them.
import { MAX_FILE_BYTES, MIB } from "../link/limits";

/** Several times faster than `btoa` and `atob`, but only browsers since 2025 have them. */
type NativeBytes = Uint8Array & { toBase64?(): string };
const NativeArray: Uint8ArrayConstructor & { fromBase64?(text: string): Uint8Array } = Uint8Array;

/** Each byte is an argument of one call, and engines limit those. */
const BYTES_PER_CALL = 8192;

export function toBase64(bytes: NativeBytes): string {
  if (bytes.toBase64) return bytes.toBase64();
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_PER_CALL) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + BYTES_PER_CALL));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array {
  if (NativeArray.fromBase64) return NativeArray.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** What a page gave to be written. Anything but bytes is refused, since converting it would save a damaged file. */
export function bytesOf(given: unknown): Uint8Array {
  const list = given instanceof ArrayBuffer || given instanceof Uint8ClampedArray ? new Uint8Array(given) : given;
  if (list instanceof Uint8Array || Array.isArray(list)) {
    checkSize(list.length);
    if (list instanceof Uint8Array) return list;
    // Unlike `every`, this also visits the holes of a sparse array.
    if (list.findIndex((item) => !Number.isInteger(item) || item < 0 || item > 255) < 0) return new Uint8Array(list);
  }
  throw new Error("write needs bytes: a Uint8Array, an ArrayBuffer or an array of numbers from 0 to 255");
}

export function checkSize(size: number): void {
  if (size > MAX_FILE_BYTES) throw new Error(`the file is over the limit of ${MAX_FILE_BYTES / MIB} MiB`);
}
