import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` gives a truthy value without throwing, and returns that value. */
export async function until(probe, what = String(probe), timeoutMs = 20_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    let cause;
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${what}`, { cause });
    await sleep(25);
  }
}
