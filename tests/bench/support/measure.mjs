// How a path in `paths/` measures. It prints one sample to a line, and `src/report.rs` makes the table.
import { setTimeout as sleep } from "node:timers/promises";
import { withSandbox } from "../../load/support/command.mjs";

export const ROUNDS = Number(process.env.CRAFT_BENCH_ROUNDS ?? 1);
export const OURS = { role: "ours", subject: "Craft Gateway" };
export const peer = (subject) => ({ role: "peer", subject });
export const floor = (subject) => ({ role: "floor", subject });

/** Less is better, in every unit. */
export const note = (name, who, value, unit = "ms") => console.log(JSON.stringify({ case: name, ...who, value, unit }));

export const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1];

/** Runs a path in a sandbox. `scope` stands for a test, for the helpers that clean up after one. */
export const path = (measure) => withSandbox((box) => measure(box, { after: box.defer }));

/** The milliseconds that `work` took. `check` gets its result, off the clock. */
export async function timed(work, check) {
  const began = performance.now();
  const result = await work();
  const took = performance.now() - began;
  await check(result);
  return took;
}

/** The most that `once` gives, asked again and again until `work` has ended. */
export async function slowestDuring(work, once) {
  const ended = work.then(() => true);
  const times = [];
  do times.push(await once());
  while (!(await Promise.race([ended, sleep(5)])));
  return Math.max(...times);
}

/** Runs `turn` for each contender in each round. They take turns to go first. */
export async function inRounds(contenders, turn) {
  for (let round = 0; round < ROUNDS; round++) {
    for (const contender of round % 2 ? contenders.toReversed() : contenders) await turn(contender);
  }
}

/** Each contender is `[who, once]`, where `once` gives milliseconds. A round's sample is the median of `count`. */
export async function compare(name, count, ...contenders) {
  const times = async (once, left) => {
    const all = [];
    while (all.length < left) all.push(await once());
    return all;
  };
  for (const [, once] of contenders) await times(once, count);
  await inRounds(contenders, async ([who, once]) => note(name, who, median(await times(once, count))));
}
