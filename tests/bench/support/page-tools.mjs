// A page's own tools in one kind of window, and opening the page.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../support/gateway.mjs";
import { compare, OURS, timed } from "./measure.mjs";
import { SPARES, startBoth } from "./windows.mjs";

const NOISE = randomBytes(3 << 20).toString("base64");
/** Real JSON, with its many quotes. */
const DOCUMENT = readFileSync(`${ROOT}/extension/package-lock.json`, "utf8").slice(0, 150_000);
const PNG_START = "iVBORw0KGgo";

/** As an agent calls: the gateway then first makes sure that the window is awake. */
const afterPause = (once) => () => sleep(300).then(once);

export async function measurePageTools(box, kind) {
  const [ours, bare] = await startBoth(box, kind);
  await ours.use("craft_open", { app: "bench" });
  await bare.trip("open");

  function calls(name, count, tool, input, check, wrap = (once) => once) {
    async function callBare() {
      const { ms, result } = await bare.trip("call", { tool, input });
      check(result.content[0]);
      return ms;
    }
    const call = () => timed(() => ours.use(`bench_${tool}`, input), check);
    return compare(`${kind}: ${name}`, count, [OURS, wrap(call)], [bare.who, wrap(callBare)]);
  }
  const echoes = (name, count, text, wrap) =>
    calls(name, count, "echo", { text }, (block) => assert.ok(block.text === text), wrap);
  await echoes("a small call", 200, "hello");
  await echoes("a small call after a pause", 3, "hello", afterPause);
  await echoes("150 KB of JSON, there and back", 10, DOCUMENT);
  let first;
  const isPicture = ({ data }) => assert.ok(data.startsWith(PNG_START) && data === (first ??= data));
  await calls("a screenshot", 5, "screenshot", {}, isPicture);
  await calls("a 4 MiB argument", 3, "keep", { text: NOISE }, ({ text }) => assert.equal(+text, NOISE.length));
  await calls("a 4 MiB result", 3, "kept", {}, ({ data }) => assert.ok(data === NOISE));

  const spares = [...SPARES];
  const open = () => ours.use("craft_open", { app: spares.pop() });
  await compare(
    `${kind}: open to connected`,
    2,
    [OURS, afterPause(() => timed(open, ({ text }) => assert.match(text, /open and connected[^]*screenshot/)))],
    [bare.who, afterPause(async () => (await bare.trip("open")).ms)],
  );
  return ours;
}
