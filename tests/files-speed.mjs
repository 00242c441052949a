// Moves a 200 MiB file each way along each path, checks every byte, and prints the speed and the gateway's peak memory.
//
//   CRAFT_TEST_BINARY=<gateway> node tests/files-speed.mjs [workbench] [editor]
//
// It reads the memory from /proc. The editor runs the gateway in its package; see support/editor.mjs.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startHub } from "./stand-ins/hub.mjs";
import { writeConfig } from "./support/config.mjs";
import {
  agentIn,
  gatewayStatus,
  openFolder,
  panelFrame,
  startBrowser,
  startEditor,
  succeed,
} from "./support/editor.mjs";
import { sandbox } from "./support/gateway.mjs";
import { until } from "./support/wait.mjs";
import { appFrame, openWorkbench } from "./support/workbench.mjs";

const MIB = 2 ** 20;
const CONTENT = randomBytes(200 * MIB);
const PATIENT = { onprogress() {}, timeout: 600_000 };
/** A page in direct mode that exports whatever it is sent. */
const MIRROR = `<script>
  craftEmbed.registerTool({ name: "ping", description: "Answers.", execute: () => "pong" });
  craftEmbed.files.onOpen(({ name, bytes }) => craftEmbed.files.keep(name, bytes));
</script>`;

const WINDOWS = {
  async workbench(_t, box, hub) {
    const { origin, workbenchUrl } = await box.serve([], { env: { CRAFT_HUB_URL: hub.url } });
    hub.setOrigins(origin);
    const page = await openWorkbench(await startBrowser(box), workbenchUrl);
    return { hubFrame: () => appFrame(page, "vectorcraft") };
  },
  async editor(t, box, hub) {
    const { origin } = await startEditor(box, { env: { CRAFT_HUB_URL: `http://hub.craft.localhost:${hub.port}` } });
    hub.setOrigins(origin);
    const page = await openFolder(t, await startBrowser(box), origin, box.project);
    return {
      hubFrame: async () => (await panelFrame(page, "vectorcraft")).childFrames()[0],
      trust: async () => (await panelFrame(page, "mirror")).getByRole("button", { name: "Trust and load" }).click(),
    };
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WINDOWS)) {
  test(name, async (t) => {
    const hub = await startHub({ exportDelayMs: 0 });
    const box = sandbox(t);
    box.defer(hub.close);
    writeFileSync(join(box.project, "big.bin"), CONTENT);
    writeFileSync(join(box.folder("mirror"), "index.html"), MIRROR);
    writeConfig(box, { mirror: { folder: box.folder("mirror") } });
    const window = await WINDOWS[name](t, box, hub);
    const agent = await agentIn(box, box.project);
    const { pid } = await gatewayStatus(box);
    const peak = () => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024;
    await Promise.all([agent.callTool({ name: "craft_open", arguments: { app: "mirror" } }), window.trust?.()]);
    for (const app of ["mirror", "vectorcraft"]) await until(() => succeed(agent, "craft_open", { app }));
    t.diagnostic(`before any transfer: peak ${peak().toFixed(1)} MiB`);

    /** Another app is called all the while. */
    async function measure(path, move) {
      const began = performance.now();
      const moving = move().then(() => (performance.now() - began) / 1000);
      let [seconds, slowestMs] = [undefined, 0];
      while (seconds === undefined) {
        const asked = performance.now();
        await succeed(agent, path.startsWith("link") ? "vectorcraft_ui_inspect" : "mirror_ping");
        slowestMs = Math.max(slowestMs, performance.now() - asked);
        seconds = await Promise.race([moving, sleep(100)]);
      }
      const speed = CONTENT.length / MIB / seconds;
      t.diagnostic(
        `${path}: ${speed.toFixed(1)} MiB/s, peak ${peak().toFixed(1)} MiB, slowest call ${slowestMs.toFixed(0)} ms`,
      );
    }
    function checkCopy() {
      assert.ok(readFileSync(join(box.project, "copy.bin")).equals(CONTENT));
      rmSync(join(box.project, "copy.bin"));
    }

    for (const [path, app] of Object.entries({ relay: "vectorcraft", link: "mirror" })) {
      await measure(`${path}, send`, () => succeed(agent, "craft_send_file", { app, path: "big.bin" }, PATIENT));
      if (path === "relay") await succeed(agent, "vectorcraft_export", { path: "big.bin" });
      const wanted = { app, name: "big.bin", path: "copy.bin" };
      await measure(`${path}, get`, () => succeed(agent, "craft_get_file", wanted, PATIENT));
      checkCopy();
    }
    const frame = await window.hubFrame();
    const open = async () => craftFiles.open("big.bin", await craftFiles.lending.ask("read", { path: "big.bin" }));
    await measure("lent, open", () => frame.evaluate(open));
    await measure("lent, save", () => frame.evaluate(() => craftFiles.save("copy.bin")));
    checkCopy();
  });
}
