// The licence file that goes with the program and the VSIX. The bundled pages carry their own notices.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { cratesIn } from "./cargo.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const PREFACE = "Each name with a version is a Rust crate, used unchanged. Cargo fetches its source by that name.";
const RULE = `\n\n${"-".repeat(80)}\n\n`;

export function licencesFor(target) {
  const holders = new Map();
  for (const [name, texts] of [
    ["Craft Gateway", textsIn(root)],
    ["ws", textsIn(join(root, "extension/node_modules/ws"))],
    ...cratesIn(target).map((crate) => [`${crate.name} ${crate.version}`, textsOf(crate)]),
  ]) {
    for (const text of texts) holders.set(text, [...(holders.get(text) ?? []), name]);
  }
  const notices = [...holders].map(([text, names]) => `${names.join(", ")}:\n\n${text}`);
  return `${[PREFACE, ...notices].join(RULE)}\n`;
}

function textsOf({ manifest_path: manifest, license, authors }) {
  const texts = textsIn(dirname(manifest));
  return texts.length > 0 ? texts : [[`Licensed under ${license}.`, ...authors].join("\n")];
}

function textsIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true });
  const notices = files.filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name));
  return notices.map(({ name }) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
}
