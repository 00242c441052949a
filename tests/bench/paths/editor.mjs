import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { gatewayStatus } from "../../support/editor.mjs";
import { until } from "../../support/wait.mjs";
import { compare, OURS, path, timed } from "../support/measure.mjs";
import { measurePageTools } from "../support/page-tools.mjs";

await path(async (box) => {
  const { use } = await measurePageTools(box, "code-server");
  async function recover() {
    // A window waits longer to link again when its last link was short.
    await sleep(1500);
    process.kill((await gatewayStatus(box)).pid, "SIGKILL");
    const echo = () => until(() => use("bench_echo", { text: "back" }));
    return timed(echo, ({ text }) => assert.equal(text, "back"));
  }
  await compare("code-server: from killing the gateway to the next good call", 1, [OURS, recover]);
});
