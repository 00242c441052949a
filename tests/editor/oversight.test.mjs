import assert from "node:assert/strict";
import { test } from "node:test";
import { screenshot } from "../support/browser.mjs";
import { call, textOf } from "../support/client.mjs";
import * as editor from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { steer } from "../support/oversight.mjs";
import { serveWith, upstream } from "../support/upstream.mjs";

test("a person pauses, asks, denies and reads the timeline in the editor", async (t) => {
  const box = sandbox(t);
  const { origin } = await editor.startEditor(box);
  await serveWith(box, { notes: await upstream(box) });
  const page = await editor.openFolder(t, await editor.startBrowser(box), origin, box.project);
  const client = await editor.agentIn(box, box.project);
  await editor.succeed(client, "craft_open", { app: "sketch" });
  await editor.viewButton(page).click();
  await page.getByRole("button", { name: "Policy Section" }).click();

  async function setRule(pattern, policy) {
    await editor.runCommand(page, "Craft: Add a Policy Rule");
    await editor.answer(page, "Add a rule", pattern);
    await editor.answer(page, "When an agent calls", policy);
    await page
      .getByRole("treeitem")
      .filter({ hasText: pattern + policy })
      .waitFor();
  }
  const look = (name) => screenshot(page, `editor-${name}`);
  const panel = await editor.panelFrame(page, "sketch");
  await steer({ client, panel, stars: () => editor.fills(page, "sketch"), setRule, look });

  await editor.succeed(client, "sketch_screenshot");
  await editor.row(page, "sketch_screenshot: done", "Activity").hover();
  await page.locator(".monaco-hover img").waitFor();
  await look("timeline");

  await setRule("notes_*", "ask");
  const dialog = page.locator(".monaco-dialog-box");
  const strayKey = call(client, "notes_echo");
  await dialog.waitFor();
  await look("asking-without-panel");
  await page.keyboard.press("Enter");
  assert.match(textOf(await strayKey), /declined/);
  const asked = call(client, "notes_echo", { words: "hello" });
  await dialog.getByRole("button", { name: "Allow once" }).click();
  assert.equal(textOf(await asked), '{"words":"hello"}');
});
