// The soak. Apps and windows are killed throughout, and the gateway only in the first half: the second shows whether
// one process's memory stays flat.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryOf, openFilesOf } from "../load/support/process.mjs";
import { stdioClient } from "../load/support/stdio.mjs";
import { until } from "../support/wait.mjs";
import { NEWEST, REVISIONS, wire } from "../support/wire.mjs";
import { createLedger } from "./ledger.mjs";
import { APPS, createWorld, WORKSPACES } from "./world.mjs";

const CLIENTS = 32;
const STDIO_CLIENTS = 8;
const CALLS_PER_KILL = 250;
/** Longer than any wait of the gateway's own. */
const LOST_AFTER_MS = 60_000;
/** A large call grows its connection's buffer for good. A shorter run would take that for a leak. */
const CALLS_TO_FILL_BUFFERS = 100_000;
/** From the second quarter of the calm half to its last. The allocator and the connection pools wander this much. */
const ALLOWED_GROWTH = { heap: (mebibytes) => 1 + mebibytes / 8, files: () => 64 };

export async function soak(box, { calls, seed }) {
  const ledger = createLedger();
  const world = await createWorld(box, ledger);
  const clients = await Promise.all(Array.from({ length: CLIENTS }, (_, index) => connect(box, world.gateway, index)));
  const progress = { calls, made: 0 };

  async function call(client, place, random) {
    const number = ledger.begin(place);
    const isLarge = random.below(200) === 0 && (calls >= CALLS_TO_FILL_BUFFERS || number < calls / 2);
    const tag = `${number}:`.padEnd(isLarge ? 300_000 : random.below(400), "xé");
    const [app, tool] = APPS.includes(place) ? [place, "work"] : ["sketch", "hang"];
    const request = random.below(5) ? [`${app}_${tool}`, { tag }] : ["craft_call", { app, tool, arguments: { tag } }];
    const { epoch } = world;
    let timer;
    const silence = new Promise((resolve) => (timer = setTimeout(resolve, LOST_AFTER_MS, {})));
    return Promise.race([client.call(...request, random.below(4) ? undefined : { progressToken: 1 }), silence])
      .then(
        (reply) => ledger.replied(number, reply, place + tag),
        (error) => ledger.broke(number, error, epoch % 2 === 1 || epoch !== world.epoch),
      )
      .finally(() => clearTimeout(timer));
  }
  async function work(client, index) {
    const random = seeded(seed, index);
    while (progress.made < calls) {
      progress.made++;
      const outcome = await call(client, random.below(2) ? client.workspace : random.pick(APPS), random);
      if (outcome === "lost") progress.made = calls;
      // Otherwise an outage would use up the calls.
      if (outcome !== "answered") await sleep(50);
    }
  }
  /** Without this, a gateway that refused everything would pass. */
  async function reachEverything() {
    const random = seeded(seed, "probe");
    const pairs = clients.flatMap((client) => [client.workspace, ...APPS].map((place) => [client, place]));
    for (const [client, place] of pairs) {
      await until(async () => (await call(client, place, random)) === "answered", `an answer from ${place}`);
    }
  }

  await reachEverything();
  const began = performance.now();
  const [{ kills, samples }] = await Promise.all([
    disturb(world, progress, seeded(seed, "kills")),
    ...clients.map(work),
  ]);
  const seconds = Math.round((performance.now() - began) / 1000);
  await reachEverything();

  const { outcomes, faults } = ledger.close();
  const strays = clients.flatMap((client) => client.strays ?? []);
  faults.push(...strays.map(({ id }) => `a stdio client got a second or unasked answer, with id ${id}`));
  if (outcomes.answered < calls / 2) faults.push("fewer than half of the calls were answered");
  const calm = Object.fromEntries(Object.keys(ALLOWED_GROWTH).map((key) => [key, quarters(samples, key)]));
  for (const [key, [, warm, , last]] of Object.entries(calm)) {
    if (!(last - warm <= ALLOWED_GROWTH[key](warm))) faults.push(`the gateway's ${key} grew from ${warm} to ${last}`);
  }
  return { seconds, outcomes, kills, secondHalfByQuarter: { heapMiB: calm.heap, openFiles: calm.files }, faults };
}

async function connect(box, gateway, index) {
  const workspace = WORKSPACES[index % WORKSPACES.length];
  const revision = Math.floor(index / WORKSPACES.length) % 2 ? NEWEST : REVISIONS[index % 3];
  const folder = box.folder(workspace);
  const client =
    index < STDIO_CLIENTS
      ? await stdioClient(box, revision, folder)
      : await wire(gateway, revision, { workspace: folder });
  return { ...client, workspace };
}

/** Kills at a pace set by the calls made, and in the second half samples the gateway. */
async function disturb(world, progress, random) {
  const kills = { killGateway: 0, killApp: 0, killWindow: 0 };
  const samples = [];
  let pid;
  for (let turn = 0, due = 0; progress.made < progress.calls; await sleep(10)) {
    const isCalm = progress.made >= progress.calls / 2;
    if (isCalm) {
      pid ??= await world.pid();
      samples.push({ heap: memoryOf(pid).heap, files: openFilesOf(pid) });
    }
    if (progress.made < due) continue;
    const kill = !isCalm && turn++ % 4 === 1 ? "killGateway" : random.pick(["killApp", "killWindow"]);
    await world[kill](random);
    kills[kill]++;
    due = progress.made + random.below(2 * CALLS_PER_KILL);
  }
  return { kills: { gateway: kills.killGateway, apps: kills.killApp, windows: kills.killWindow }, samples };
}

/** The median of each quarter of the samples. */
function quarters(samples, key) {
  return [0, 1, 2, 3].map((quarter) => {
    const part = samples.slice((samples.length * quarter) / 4, (samples.length * (quarter + 1)) / 4);
    const sorted = part.map((sample) => sample[key]).toSorted((left, right) => left - right);
    return Math.round(sorted[sorted.length >> 1] * 10) / 10;
  });
}

/** Each `stream` has numbers of its own, so that one's draws do not depend on another's timing. */
function seeded(seed, stream) {
  let draws = 0;
  const below = (limit) => createHash("sha1").update(`${seed} ${stream} ${draws++}`).digest().readUInt32BE() % limit;
  return { below, pick: (choices) => choices[below(choices.length)] };
}
