// What the soak's calls go to, and the ways to kill each part. Every part comes back by itself.
// A call's tag starts with its number; each place answers with its own name and the tag.
import { setTimeout as sleep } from "node:timers/promises";
import { serveWith, text, upstream } from "../support/upstream.mjs";
import { until } from "../support/wait.mjs";
import { linkWindow } from "../support/window.mjs";
import { REVISIONS } from "../support/wire.mjs";

export const APPS = REVISIONS.map((_, index) => `app${index}`);
export const WORKSPACES = ["north", "east", "south", "west"];

export async function createWorld(box, ledger) {
  /** Some calls take a moment, so that a kill finds them running. */
  async function run(place, { tag }) {
    const number = parseInt(tag);
    ledger.ran(number, place);
    if (number % 4 === 0) await sleep(number % 23);
    return text(place + tag);
  }

  const apps = {};
  for (const [index, id] of APPS.entries()) {
    function work(args, { params, progress }) {
      // The upstream's own records would grow with the run.
      apps[id].seen.length = apps[id].calls.length = 0;
      if (params._meta?.progressToken) progress(1);
      return run(id, args);
    }
    apps[id] = await upstream(box, { revision: REVISIONS[index], methods: { work } });
  }
  let served = await serveWith(box, apps);
  const gateway = served;
  const windows = await Promise.all(WORKSPACES.map((name) => keepWindow(box, gateway, name, run)));
  // A stdio client may start the next gateway before `serve` does, which then joins that one.
  const pid = () => until(async () => JSON.parse((await box.run(["status", "--json"])).stdout).pid);

  const world = {
    gateway,
    pid,
    /** Odd while the gateway is being killed and started again. */
    epoch: 0,
    async killGateway() {
      const victim = await pid();
      world.epoch++;
      process.kill(victim, "SIGKILL");
      if (victim === served.pid) served = await served.exited.then(() => serveWith(box, apps));
      await until(async () => (await pid()) !== victim);
      world.epoch++;
    },
    async killApp(random) {
      const app = apps[random.pick(APPS)];
      await app.stop();
      await sleep(random.below(150));
      await app.start();
    },
    killWindow: (random) => random.pick(windows).kill(random.pick(["reload", "cut", "crash", "close"])),
  };
  return world;
}

/** A workspace's window, with Sketch open. It links again when cut off, and a new one follows one that is gone. */
async function keepWindow(box, gateway, name, run) {
  let window, isLinked, isGone, isOver;
  async function link() {
    if (window && !isGone) return window.link();
    window = await linkWindow(box, gateway, { label: name, folders: [box.folder(name)] });
    window.calls = { push: async (call) => call.answer(await run(name, call.arguments)) };
    window.load("sketch");
    isGone = false;
  }
  async function stayLinked() {
    for (;;) {
      isLinked = true;
      await window.closed;
      isLinked = false;
      await sleep(30);
      await until(async () => isOver || (await link(), true), `${name} to link`, 60_000);
      if (isOver) return;
    }
  }
  await link();
  void stayLinked();
  box.defer(() => (isOver = true));
  return {
    async kill(how) {
      await until(() => isLinked);
      if (how === "reload") return window.load("sketch");
      isGone = how !== "cut";
      await (how === "close" ? window.leave() : window.cut());
    },
  };
}
