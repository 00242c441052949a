// How large messages cross between an editor's extension host and a panel.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { importSource } from "./support/workbench.mjs";

const { pack, unpack } = await importSource("host/packing.ts");
const CODECS = {
  "a browser's": await importSource("embed/base64.ts"),
  "Node's lenient": {
    toBase64: (bytes) => Buffer.from(bytes).toString("base64"),
    fromBase64: (text) => new Uint8Array(Buffer.from(text, "base64")),
  },
};
const noise = (size, encoding = "base64") => randomBytes(size).toString(encoding);
const inMcp = (...values) => ({ type: "mcp", page: "p", text: JSON.stringify({ values }) });

for (const [name, codec] of Object.entries(CODECS)) {
  test(`with ${name} base64, long runs cross as bytes, and every message arrives as it was`, () => {
    const cases = [
      [inMcp("small"), undefined],
      [{ type: "files", data: noise(30_001) }, 1],
      [inMcp(noise(30_000), 'é "😀" \ud83d', `data:image/png;base64,${noise(30_002)}`), 2],
      [inMcp(noise(30_000, "base64url")), undefined],
      [inMcp(`${noise(30_000)} ${noise(30_000)}`, noise(30_001) + noise(30_001), "Ł".repeat(40_000)), undefined],
    ];
    for (const [message, runs] of cases) {
      const packed = structuredClone(pack(message, codec));
      assert.equal(packed.runs?.length, runs);
      if (runs) assert.ok(packed.texts.join("").length < 500);
      assert.deepEqual(unpack(packed, codec), message);
    }
  });
}

test("a packed message that is not whole gives nothing", () => {
  assert.equal(unpack({ type: "packed", texts: ['{"text":"'], runs: [7] }, CODECS["a browser's"]), undefined);
});
