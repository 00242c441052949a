// Moves whole files over the link, in the parts that `FilesReport` describes.
import type { FilePart, FilesReport } from "../contract/types";
import { isFilePart } from "../contract/validators.mjs";
import { fromBase64, toBase64 } from "../embed/base64";
import { MIB } from "../link/limits";
import { randomId } from "../link/text";
import { checkSize } from "./bytes";

const PART_BYTES = MIB;
/** More would move a file no faster, and a call to any app in the window waits behind them. */
const PARTS_IN_FLIGHT = 3;
const READ_ATTEMPTS = 3;

export type FileStep = Omit<FilesReport, "type" | "app" | "page" | "id">;

/** Sends one report, and gives the value of its answer. */
export type Ask = (step: FileStep) => Promise<unknown>;

class Changed extends Error {}

/** Never gives a mixture of two versions. */
export async function readFile(ask: Ask, path: string | undefined): Promise<Uint8Array<ArrayBuffer>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await readVersion(ask, path);
    } catch (error) {
      if (!(error instanceof Changed) || attempt === READ_ATTEMPTS) throw error;
    }
  }
}

async function readVersion(ask: Ask, path: string | undefined): Promise<Uint8Array<ArrayBuffer>> {
  const partAt = async (offset: number): Promise<FilePart> => {
    const part = await ask({ op: "read", path, offset });
    if (!isFilePart(part)) throw new Error("the gateway's answer is not part of a file");
    return part;
  };
  const { size, stamp, data: start } = await partAt(0);
  checkSize(size);
  const bytes = new Uint8Array(size);
  const place = (offset: number, part: Pick<FilePart, "data" | "stamp">): void => {
    const data = fromBase64(part.data);
    if (part.stamp !== stamp || data.length !== Math.min(PART_BYTES, size - offset)) {
      throw new Changed(`${path} kept changing while it was read`);
    }
    bytes.set(data, offset);
  };
  place(0, { data: start, stamp });
  await eachLaterPart(size, async (offset) => place(offset, await partAt(offset)));
  return bytes;
}

/** Resolves once the file is on disk. */
export async function writeFile(ask: Ask, path: string | undefined, bytes: Uint8Array): Promise<unknown> {
  const [upload, size] = [randomId(), bytes.length];
  const send = (offset: number, done: boolean): Promise<unknown> => {
    const data = toBase64(bytes.subarray(offset, offset + PART_BYTES));
    return ask({ op: "write", path, upload, size, offset, data, done });
  };
  if (size <= PART_BYTES) return send(0, true);
  await send(0, false);
  await eachLaterPart(size, (offset) => send(offset, false));
  return send(size, true);
}

/** Starts no part after one has failed, and ends only when none is on its way. */
async function eachLaterPart(size: number, move: (offset: number) => Promise<unknown>): Promise<void> {
  const failures: unknown[] = [];
  let offset = 0;
  const lane = async (): Promise<void> => {
    while (failures.length === 0 && (offset += PART_BYTES) < size) {
      await move(offset).catch((error: unknown) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: PARTS_IN_FLIGHT }, lane));
  if (failures.length > 0) throw failures[0];
}
