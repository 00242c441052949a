export function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Unlike `crypto.randomUUID`, this also works outside a secure context, which a panel must be able to report. */
export function randomId(): string {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

/** Gives undefined for text that is not JSON, which every validator then refuses. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Replaces each half of a character, which JSON can carry but the gateway cannot read. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
