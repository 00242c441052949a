// The floor of a window: the least that carries a message from Node to an app's frame and back. It checks nothing on
// the way, and no agent is before it. Each trip gives its own milliseconds.
const { readFile, writeFile } = require("node:fs/promises");

const PART_BYTES = 1 << 20;
const PARTS_IN_FLIGHT = 4;

/** `show(url, hear)` frames a page, and gives the function that posts to it. */
exports.tripsThrough = (show) => {
  const waiting = new Map();
  let [post, lastId] = [undefined, 0];
  const answer = (id) => new Promise((resolve) => waiting.set(id, resolve));
  const hear = ({ id, result }) => (waiting.get(id)(result), waiting.delete(id));
  const ask = (tool, input) => (post({ id: ++lastId, tool, input }), answer(lastId));

  async function eachPart(size, move) {
    let next = 0;
    const lane = async () => {
      while (next < size) await move((next += PART_BYTES) - PART_BYTES);
    };
    await Promise.all(Array.from({ length: PARTS_IN_FLIGHT }, lane));
  }

  const trips = {
    async open({ url }) {
      [post] = await Promise.all([show(url, hear), answer(0)]);
    },
    call: ({ tool, input }) => ask(tool, input),
    async send({ path }) {
      const file = await readFile(path);
      const part = (offset) => new Uint8Array(file.subarray(offset, offset + PART_BYTES));
      await eachPart(file.length, (offset) => ask("put", { size: file.length, offset, bytes: part(offset) }));
    },
    async get({ path, size }) {
      const parts = [];
      await eachPart(size, async (offset) => {
        parts[offset / PART_BYTES] = await ask("take", { offset, length: PART_BYTES });
      });
      await writeFile(path, parts, { flush: true });
    },
  };
  return async ({ trip, ...input }) => {
    const began = performance.now();
    const result = await trips[trip](input);
    return { ms: performance.now() - began, result };
  };
};
