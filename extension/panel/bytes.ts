// The bytes that a page gives to be written.
import { MAX_FILE_BYTES, MIB } from "../link/limits";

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
