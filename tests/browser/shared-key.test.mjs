// Two projects in one browser, on a hub whose pages share the relay key that the browser has stored.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { slowCall } from "../stand-ins/apps.mjs";
import { startHub } from "../stand-ins/hub.mjs";
import { launch } from "../support/browser.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";
import { wire } from "../support/wire.mjs";
import { appButton, appFrame, newProfile, openWorkbench } from "../support/workbench.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function start(t, generation) {
  const hub = await startHub({ generation });
  const box = sandbox(t, { CRAFT_HUB_URL: hub.url });
  box.defer(hub.close);
  const context = await newProfile(t, browser);

  async function project(fill) {
    const workspace = box.folder(fill);
    const gateway = await box.serve(["--workspace", workspace]);
    hub.setOrigins(gateway.origin);
    const page = await openWorkbench(context, gateway.workbenchUrl);
    const client = await wire(gateway, undefined, { workspace });
    const inPage = async (script) => (await appFrame(page, "vectorcraft")).evaluate(script);
    const drawn = [];
    return {
      page,
      client,
      inPage,
      open: async () => assert.match(await client.say("craft_open", { app: "vectorcraft" }), /open and connected/),
      async draw() {
        assert.match(await client.say("vectorcraft_draw_shape", { shape: "star", fill }), /"id"/);
        drawn.push(fill);
      },
      async assertOwnDrawing() {
        const fills = () => Array.from(document.querySelectorAll("[data-shape]"), (one) => one.getAttribute("fill"));
        assert.deepEqual(await inPage(fills), drawn);
      },
    };
  }
  return { hub, red: await project("red"), blue: await project("blue") };
}

/** Keeps three calls running until `work` has ended. */
async function whileDrawing(project, work) {
  const over = new AbortController();
  const keepOn = async () => {
    do await project.draw();
    while (!over.signal.aborted);
  };
  await Promise.all([keepOn(), keepOn(), keepOn(), work().finally(() => over.abort())]);
}

for (const generation of ["hub", "dual"]) {
  test(`two busy projects take turns, and each draws only in its own page (${generation})`, async (t) => {
    const { hub, red, blue } = await start(t, generation);
    await red.open();
    await whileDrawing(red, async () => {
      await blue.open();
      for (let round = 0; round < 5; round++) await Promise.all([blue.draw(), blue.draw()]);
      await appButton(blue.page, "vectorcraft").click();
      await blue.open();
    });
    await Promise.all([red.assertOwnDrawing(), blue.assertOwnDrawing()]);
    assert.equal(hub.relay.counters.mints, 1);
    for (const { page, client } of [red, blue]) {
      await until(async () => (await client.status("vectorcraft")).connected);
      assert.equal(await page.getByText("Another tab took over").count(), 0);
    }

    await blue.draw();
    await blue.page.close();
    await red.draw();
    await red.assertOwnDrawing();
  });
}

test("a call that runs while the other page dials by itself is not reported as done", async (t) => {
  const { hub, red, blue } = await start(t, "dual");
  await red.open();
  await blue.open();
  await blue.inPage(() => void (window.vectorcraft.request = async () => (window.wasAsked = true)));
  const said = blue.client.say("vectorcraft_command_run", slowCall());
  await until(() => blue.inPage(() => window.wasAsked));
  const { replaced } = hub.relay.counters;
  await red.inPage(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.match(await said, /outcome unknown.*another page took over its relay key/i);
  await red.draw();
  await red.assertOwnDrawing();
  assert.equal(hub.relay.counters.replaced, replaced + 1);
});
