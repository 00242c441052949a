export const MIB = 1024 * 1024;
export const MAX_MESSAGE_BYTES = 64 * MIB;
export const MAX_FILE_BYTES = 200 * MIB;
export const MAX_CHUNK_BYTES = 256 * 1024;

/** Whether `text` takes more than `limit` bytes as UTF-8. Most texts are judged by their length alone. */
export function exceeds(text: string, limit: number): boolean {
  return text.length > limit || (text.length * 3 > limit && new TextEncoder().encode(text).length > limit);
}
