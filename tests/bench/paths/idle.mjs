// The processor time of a linked window with one app open, and of all that runs behind it, while nothing happens.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuOf } from "../../load/support/process.mjs";
import { note, OURS, path, ROUNDS } from "../support/measure.mjs";
import { startBoth, WINDOWS } from "../support/windows.mjs";

const SETTLE_MS = 20_000;
/** One heartbeat of the gateway. */
const SPAN_MS = 5000;

const childrenOf = (pid) =>
  readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" "))
    .filter(Boolean);

/** The time so far of each process in these trees. One that ends while it is read is left out. */
function timesOf(pids, times = new Map()) {
  for (const pid of pids) {
    try {
      timesOf(childrenOf(pid), times.set(Number(pid), cpuOf(pid)));
    } catch {}
  }
  return times;
}

for (const kind of WINDOWS) {
  await path(async (box) => {
    const [ours, bare] = await startBoth(box, kind);
    await ours.use("craft_open", { app: "bench" });
    await bare.trip("open");
    await sleep(SETTLE_MS);
    const watched = [
      [`${kind}, idle: every process`, OURS, ours.pids],
      [`${kind}, idle: every process`, bare.who, bare.pids],
      [`${kind}, idle: the gateway`, OURS, [ours.gatewayPid]],
    ];
    const watch = async ([name, who, pids]) => {
      const before = timesOf(pids);
      await sleep(SPAN_MS);
      const spent = [...timesOf(pids)].reduce((sum, [pid, ms]) => sum + Math.max(0, ms - (before.get(pid) ?? 0)), 0);
      note(name, who, (spent * 60_000) / SPAN_MS, "CPU ms a minute");
    };
    for (let round = 0; round < ROUNDS; round++) await Promise.all(watched.map(watch));
  });
}
