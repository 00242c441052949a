// Older browsers lack the native methods, which are many times faster.
declare const Uint8Array: Uint8ArrayConstructor & { fromBase64?(text: string): Uint8Array<ArrayBuffer> };

/** Few enough arguments for any browser's stack. */
const RUN = 0x2000;

export function toBase64(bytes: Uint8Array & { toBase64?(): string }): string {
  if (bytes.toBase64) return bytes.toBase64();
  let binary = "";
  for (let at = 0; at < bytes.length; at += RUN) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + RUN));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
