import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** `[path, content]` for every file below `folder`. Running programs may remove one between its listing and reading. */
export function filesBelow(folder) {
  return unlessGone(() => readdirSync(folder, { withFileTypes: true })).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesBelow(path);
    return entry.isFile() ? unlessGone(() => [[path, readFileSync(path)]]) : [];
  });
}

function unlessGone(read) {
  try {
    return read();
  } catch (error) {
    if (error.code === "ENOENT") return [];
    throw error;
  }
}
