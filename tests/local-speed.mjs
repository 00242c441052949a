// Times one call to a local app beside the same call through the stand-in relay, in interleaved rounds.
//
//   node tests/local-speed.mjs
import assert from "node:assert/strict";
import { withSandbox } from "./load/support/command.mjs";
import { startHub } from "./stand-ins/hub.mjs";
import { installBuild } from "./stand-ins/web-build.mjs";
import { launch } from "./support/browser.mjs";
import { writeConfig } from "./support/config.mjs";
import { sandbox } from "./support/gateway.mjs";
import { wire } from "./support/wire.mjs";
import { openWorkbench } from "./support/workbench.mjs";

const ROUNDS = 11;
const CALLS = 200;

await withSandbox(async (outer) => {
  const browser = await launch();
  outer.defer(() => browser.close());

  async function start(prepare, hub) {
    const box = sandbox({ after: outer.defer }, hub && { CRAFT_HUB_URL: hub.url });
    prepare?.(box);
    const gateway = await box.serve();
    hub?.setOrigins(gateway.origin);
    await openWorkbench(await browser.newContext(), gateway.workbenchUrl);
    const client = await wire(gateway);
    assert.match(await client.say("craft_open", { app: "vectorcraft" }), /open and connected/);
    return { client, times: [] };
  }

  const hub = await startHub({ relayOptions: { runsCli: true } });
  outer.defer(hub.close);
  const paths = {
    local: await start((box) => writeConfig(box, { vectorcraft: { folder: installBuild(box, "vectorcraft").folder } })),
    relay: await start(undefined, hub),
  };

  for (let round = 0; round < ROUNDS; round++) {
    for (const { client, times } of Object.values(paths)) {
      for (let count = 0; count < CALLS; count++) {
        const began = performance.now();
        const { result } = await client.call("vectorcraft_inspect_document", {});
        // The first round warms up.
        if (round > 0) times.push(performance.now() - began);
        assert.ok(result && !result.isError);
      }
    }
  }
  for (const [name, { times }] of Object.entries(paths)) {
    const at = (share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)].toFixed(2);
    console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
  }
});
