// Hub apps in the workbench, against the stand-in hub and relay: each generation, and each way of not connecting.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { GENERATIONS, startHub } from "../stand-ins/hub.mjs";
import { launch, screenshot } from "../support/browser.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";
import { wire } from "../support/wire.mjs";
import { appButton, appFrame, newProfile, openWorkbench } from "../support/workbench.mjs";

const VECTOR = { app: "vectorcraft" };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const minting = (hub) => ({
  CRAFT_HUB_URL: hub.url,
  CRAFT_RELAY_URL: hub.relay.url,
  CRAFT_RELAY_TOKEN: hub.relay.mintToken,
});

async function start(t, options, settings = (hub) => ({ CRAFT_HUB_URL: hub.url })) {
  const hub = await startHub(options);
  const box = sandbox(t, settings(hub));
  box.defer(hub.close);
  const gateway = await box.serve();
  if (options.origins === undefined) hub.setOrigins(gateway.origin);
  const context = await newProfile(t, browser);
  const page = await openWorkbench(context, gateway.workbenchUrl);
  const client = await wire(gateway, undefined, { workspace: box.project });
  const panel = page.locator("#panel-vectorcraft");

  async function assertDraws(count = 1) {
    assert.match(await client.say("craft_open", VECTOR), /VectorCraft is open and connected[^]*- draw_shape/);
    const { result } = await client.call("vectorcraft_draw_shape", { shape: "star", fill: "gold" });
    assert.ok(!result.isError, JSON.stringify(result));
    assert.equal(await (await appFrame(page, "vectorcraft")).locator('#canvas [data-shape="star"]').count(), count);
  }

  /** The agent, the panel and the list all give the reason, and none gives a key. */
  async function assertTold(state, reason, said) {
    said ??= await client.say("craft_open", VECTOR);
    assert.match(said, reason);
    assert.doesNotMatch(said, /waited for its limit/);
    assert.equal((await client.status("vectorcraft")).state, state);
    await panel.getByText(reason).waitFor();
    await page.locator("#apps").getByText(reason).waitFor();
    assert.doesNotMatch(
      said + readFileSync(join(box.env.CRAFT_HOME, "gateway.log")),
      /\d{10}\.[\w-]{12}\.|stand-in-mint-token/,
    );
  }
  return { hub, box, gateway, context, page, panel, client, assertDraws, assertTold };
}

describe("hub apps", { concurrency: 3 }, () => {
  for (const generation of GENERATIONS) {
    test(`an agent opens VectorCraft and draws, on a hub of the ${generation} generation`, async (t) => {
      const isNewest = generation === "embed";
      const settings = (hub) => ({ ...minting(hub), CRAFT_HUB_URL: "", CRAFT_APP_URL: `${hub.url}/{app}/?theme=dark` });
      const { hub, assertDraws } = await start(
        t,
        { generation, relay: isNewest ? "separate" : "mounted" },
        isNewest ? settings : undefined,
      );
      await assertDraws();
      await hub.relay.forgetSessions();
      await assertDraws(2);
      assert.deepEqual([hub.relay.counters.mints, hub.relay.counters.sessions], [1, 2]);
    });
  }

  test("a key is renewed before it expires, and kept through a restart of the gateway", async (t) => {
    const { hub, box, gateway, client, assertDraws } = await start(
      t,
      { generation: "embed", relayOptions: { keyLifetimeMs: 6000 } },
      minting,
    );
    await assertDraws();
    hub.relay.keyLifetimeMs = undefined;
    await until(() => hub.relay.counters.mints === 2 && hub.relay.counters.sessions === 2);
    await assertDraws(2);
    await gateway.kill();
    await box.serve();
    await until(async () => (await client.status("vectorcraft")).connected);
    await assertDraws(3);
    assert.deepEqual([hub.relay.counters.mints, hub.relay.counters.notFound], [2, 0]);
  });

  test("signed out, both causes of silence are named; Sign in and Reload mend it", async (t) => {
    const { gateway, context, page, panel, assertDraws, assertTold } = await start(t, {
      generation: "hub",
      signIn: true,
    });
    await assertTold("silent", new RegExp(`not signed in.*add ${gateway.origin} to its EMBED_ORIGINS`));
    await screenshot(page, "hub-signed-out");
    const [tab] = await Promise.all([
      context.waitForEvent("page"),
      panel.getByRole("button", { name: "Sign in" }).click(),
    ]);
    await tab.getByRole("button", { name: "Sign in" }).click();
    await tab.locator("#canvas").waitFor();
    await tab.close();
    await panel.getByRole("button", { name: "Reload" }).click();
    await appButton(page, "vectorcraft").getByText("Connected").waitFor();
    await assertDraws();
  });

  test("a refused origin is named", async (t) => {
    const { gateway, assertTold } = await start(t, { generation: "dual", origins: "https://*.code.example.com" });
    await assertTold("refused", new RegExp(`Add ${gateway.origin} to the hub's EMBED_ORIGINS`));
  });

  test("a missing relay, a wrong token and a missing connector are each named", async (t) => {
    await (await start(t, { generation: "embed", relay: "none" })).assertTold("off", /has no relay.*craft\.relayUrl/);
    const wrong = await start(t, { generation: "embed" }, (hub) => ({ ...minting(hub), CRAFT_RELAY_TOKEN: "wrong" }));
    await wrong.assertTold("off", /gave no key: it answered 404, so the relay token/);
    await (await start(t, { generation: "hub", connector: false })).assertTold("unsupported", /no connector/);
  });

  test("a replaced page is left alone until craft_open takes the key back", async (t) => {
    const { hub, context, client, assertDraws, assertTold } = await start(t, { generation: "dual" });
    await assertDraws();
    await (await context.newPage()).goto(`${hub.url}/vectorcraft/`);
    await until(async () => (await client.status("vectorcraft")).state === "replaced");
    await assertTold("replaced", /Another tab took over/, await client.say("vectorcraft_undo"));
    assert.equal(hub.relay.counters.replaced, 1);
    await assertDraws(2);
  });

  test("a page's own key that expires is named, and craft_open gets a new one", async (t) => {
    const { hub, client, assertDraws, assertTold } = await start(t, {
      generation: "hub",
      relayOptions: { keyLifetimeMs: 5000 },
    });
    await assertDraws();
    hub.relay.keyLifetimeMs = undefined;
    await until(async () => (await client.status("vectorcraft")).state === "expired");
    await assertTold("expired", /relay key of VectorCraft has expired/, await client.say("vectorcraft_undo"));
    await assertDraws(2);
  });
});
