import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, screenshot } from "../support/browser.mjs";
import { call, connect, textOf } from "../support/client.mjs";
import { sandbox } from "../support/gateway.mjs";
import { steer } from "../support/oversight.mjs";
import { serveWith, upstream } from "../support/upstream.mjs";
import { newProfile, openWorkbench, sketchFills } from "../support/workbench.mjs";

test("a person pauses, asks, denies and reads the timeline in the workbench", async (t) => {
  const box = sandbox(t);
  const browser = await launch();
  box.defer(() => browser.close());
  const gateway = await serveWith(box, { notes: await upstream(box) });
  const page = await openWorkbench(await newProfile(t, browser), gateway.workbenchUrl);
  const client = await connect(box, gateway);
  await call(client, "craft_open", { app: "sketch" });
  await page.getByRole("button", { name: "Activity" }).click();

  async function setRule(pattern, policy) {
    await page.getByLabel("Tools", { exact: true }).fill(pattern);
    await page.getByLabel("What holds for them").selectOption(policy);
    await page.getByRole("button", { name: "Set", exact: true }).click();
    await page.locator("#rules li", { hasText: pattern + policy }).waitFor();
  }
  const look = (name) => screenshot(page, `workbench-${name}`);
  await steer({ client, panel: page.locator("#panel-sketch"), stars: () => sketchFills(page), setRule, look });

  await call(client, "sketch_screenshot");
  await page.locator("#calls li:first-child img").waitFor();
  assert.ok(await page.locator("#calls img").evaluate((image) => image.naturalWidth > 0 && image.naturalWidth < 200));

  await setRule("notes_*", "ask");
  const asked = call(client, "notes_echo", { words: "<b>bold</b>" });
  await page.locator("#asking").getByRole("button", { name: "Allow once" }).click();
  assert.match(textOf(await asked), /bold/);
  const newest = page.locator("#calls li:first-child", { hasText: "done" });
  await newest.locator("summary").click();
  assert.equal(await newest.locator("code").innerText(), '{"words":"<b>bold</b>"}');
  await look("timeline");

  await page.getByRole("button", { name: "Remove the rule notes_*" }).click();
  await page.locator("#rules li", { hasText: "notes_*" }).waitFor({ state: "detached" });
  assert.equal(textOf(await call(client, "notes_echo")), "{}");
});
