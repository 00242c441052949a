// Files to and from a page, by an agent and lent to the page, with every byte checked.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoryOf, MIB } from "../../load/support/process.mjs";
import { compare, note, OURS, path, slowestDuring, timed } from "../support/measure.mjs";
import { startBoth, WINDOWS } from "../support/windows.mjs";

const SIZES = [
  { label: "100 KB", size: 100_000, count: 5 },
  { label: "32 MiB", size: 32 * MIB, count: 1 },
];

async function measure(box, kind) {
  const [ours, bare] = await startBoth(box, kind);
  for (const app of ["other", "bench"]) await ours.use("craft_open", { app });
  await bare.trip("open");
  const [original, copy] = ["file.bin", "copy.bin"].map((name) => join(box.project, name));
  let content;
  const checkCopy = () => (assert.ok(readFileSync(copy).equals(content)), rmSync(copy));
  const checkSize = ({ text }) => assert.ok(text.includes(content.length), text);
  async function inPage(tool, file, check) {
    const block = await ours.use(tool, { path: file });
    check(block);
    return JSON.parse(block.text).ms;
  }
  const open = () => inPage("bench_open", "file.bin", checkSize);
  const save = () => inPage("bench_save", "copy.bin", checkCopy);
  const send = () => timed(() => ours.use("craft_send_file", { app: "bench", path: "file.bin" }), checkSize);
  const wanted = { app: "bench", name: "file.bin", path: "copy.bin", wait: 0 };
  const get = () => timed(() => ours.use("craft_get_file", wanted), checkCopy);
  const sendBare = async () => (await bare.trip("send", { path: original })).ms;
  async function getBare() {
    const { ms } = await bare.trip("get", { path: copy, size: content.length });
    checkCopy();
    return ms;
  }

  writeFileSync(original, (content = randomBytes(1234)));
  await Promise.all([open(), ours.press("Read and write")]);

  for (const { label, size, count } of SIZES) {
    writeFileSync(original, (content = randomBytes(size)));
    await compare(`${kind}: send ${label}`, count, [OURS, send], [bare.who, sendBare]);
    await ours.use("bench_export", { name: "file.bin" });
    await compare(`${kind}: get ${label}`, count, [OURS, get], [bare.who, getBare]);
    await compare(`${kind}: a page opens ${label}`, count, [OURS, open], [bare.who, sendBare]);
    await compare(`${kind}: a page saves ${label}`, count, [OURS, save], [bare.who, getBare]);
  }

  writeFileSync(original, (content = randomBytes(200 * MIB)));
  const moving = open().then(() => ours.use("bench_save", { path: "copy.bin" }));
  const echo = () => ours.use("other_echo", { text: "hello" });
  const slowest = await slowestDuring(moving, () => timed(echo, ({ text }) => assert.equal(text, "hello")));
  checkCopy();
  note(`${kind}: the slowest call to another app while a page opens and saves 200 MiB`, OURS, slowest);
  note(`${kind}: the gateway's peak memory`, OURS, memoryOf(ours.gatewayPid).peak, "MiB");
}

for (const kind of WINDOWS) await path((box) => measure(box, kind));
