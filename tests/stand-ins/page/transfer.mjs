// The page's side of `craft.files`: files that the relay brings in, and downloads that the tab keeps for it.

const MIB = 2 ** 20;
const KEPT_FILES = 32;
const KEPT_BYTES = 1024 * MIB;
const PART_BYTES = 16 * MIB;
const UPLOAD_BYTES = 512 * MIB;
const UPLOAD_IDLE_MS = 300_000;

const baseName = (path) => String(path).split(/[/\\]/).at(-1);

/** `open(name, bytes)` gives a file to the app. */
export function createTransfer(app, open) {
  const uploads = new Map();
  const kept = [];

  function keep(name, bytes) {
    kept.push({ name: baseName(name), blob: new Blob([bytes]), saved: new Date().toISOString() });
    while (kept.length > KEPT_FILES || kept.reduce((sum, { blob }) => sum + blob.size, 0) > KEPT_BYTES) kept.shift();
  }

  const operations = {
    async put({ upload, name, data, done }) {
      const { parts = [], received: before = 0, timer } = uploads.get(upload) ?? {};
      clearTimeout(timer);
      uploads.delete(upload);
      const part = Uint8Array.fromBase64(data);
      const received = before + part.length;
      if (part.length > PART_BYTES || received > UPLOAD_BYTES) throw new Error("the upload is too large");
      parts.push(part);
      if (done) {
        open(name, await new Blob(parts).bytes());
        return { name, size: received, result: `Opened ${name}` };
      }
      uploads.set(upload, { parts, received, timer: setTimeout(() => uploads.delete(upload), UPLOAD_IDLE_MS) });
      return { received };
    },
    list: () => ({ app, files: kept.map(({ name, blob, saved }) => ({ name, size: blob.size, saved, from: "tab" })) }),
    async read({ name, offset = 0, length = 4 * MIB }) {
      const file = kept.findLast((each) => each.name === baseName(name));
      if (!file) throw new Error(`no saved file ${name}`);
      const part = await file.blob.slice(offset, offset + Math.min(length, PART_BYTES)).bytes();
      return { name: file.name, size: file.blob.size, offset, data: part.toBase64() };
    },
  };

  async function request(params) {
    if (!Object.hasOwn(operations, params.op)) throw new Error(`Unknown op: ${params.op}`);
    return operations[params.op](params);
  }
  return { keep, request };
}
