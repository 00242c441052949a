import { RpcError } from "./rpc-error.mjs";

/** Runs jobs one at a time, in order. Once a job has run for `busyAfterMs`, those behind it are turned away. */
export function createEngineLock(busyAfterMs) {
  const waiting = [];
  let state = "idle";

  function turnAway() {
    state = "busy";
    for (const { reject } of waiting.splice(0)) reject(new RpcError(-32003, "Busy with another call; not run"));
  }

  async function drain() {
    while (waiting.length > 0) {
      const { job, resolve, reject } = waiting.shift();
      state = "running";
      if (busyAfterMs === 0) turnAway();
      const timer = busyAfterMs > 0 ? setTimeout(turnAway, busyAfterMs) : undefined;
      await job().then(resolve, reject);
      clearTimeout(timer);
    }
    state = "idle";
  }

  return (job) =>
    new Promise((resolve, reject) => {
      waiting.push({ job, resolve, reject });
      if (state === "busy") turnAway();
      else if (state === "idle") drain();
    });
}
