import assert from "node:assert/strict";
import { test } from "node:test";
import { screenshot } from "../support/browser.mjs";
import { installStandIn } from "../support/chat.mjs";
import * as editor from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { hugeApp, notesApp } from "../support/resources.mjs";
import { serveWith } from "../support/upstream.mjs";
import { until } from "../support/wait.mjs";

test("a person browses, runs and switches tools, and prepares an agent, in the editor", async (t) => {
  const box = sandbox(t);
  installStandIn(box);
  const { origin } = await editor.startEditor(box, { settings: { "craft.registerWithClaudeCode": false } });
  const notes = await notesApp(box);
  await serveWith(box, { notes, huge: await hugeApp(box) });
  const page = await editor.openFolder(t, await editor.startBrowser(box), origin, box.project);
  const row = (name) => editor.row(page, name, "Resources");
  const code = (text) => page.locator(".view-lines", { hasText: text });
  const look = (name) => screenshot(page, `editor-resources-${name}`);
  const run = () => page.locator(".codelens-decoration").getByText("Run").click();
  async function press(name, button) {
    await row(name).hover();
    await row(name).getByRole("button", { name: button }).click();
  }
  await editor.viewButton(page).click();
  for (const view of ["Resources", "Apps", "Activity"]) {
    await page.getByRole("button", { name: `${view} Section` }).click();
  }
  for (const name of [/^notes/, /^Tools/, /^add/]) await row(name).click();

  await code(/What.the.note.is.called/).waitFor();
  await run();
  await editor.toast(page, "`title` is shorter").waitFor();
  await look("refused");
  await page.locator(".view-line", { hasText: '"title"' }).click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type("Milk");
  await page.keyboard.press("Control+Enter");
  await code(/"added".*"Milk"/).waitFor();
  assert.deepEqual(
    notes.calls.map((call) => call.arguments),
    [{ title: "Milk" }],
  );

  await press(/^count/, "Switch Off");
  await row(/^count: Off/).waitFor();
  await look("ran");
  assert.match((await box.run(["call", "notes_count"])).stderr, /policy denies/);
  await press(/^count/, "Switch On");
  await row(/^count: Does/).waitFor();
  for (const name of [/^Resources/, /^All notes/]) await row(name).click();
  await code("notes://all").waitFor();

  await editor.runCommand(page, "Craft: Run a Tool");
  await page.locator(".quick-input-list").getByText("huge").click();
  await page.locator(".quick-input-list").getByText("cmd_0", { exact: true }).waitFor();
  await page.keyboard.type("cmd_4999");
  await page.locator(".quick-input-list").getByText("cmd_4999", { exact: true }).first().click();
  await code(/Does.cmd_4999/).waitFor();
  await look("found");

  await editor.runCommand(page, "Craft: Generate App Context File");
  await code(/Apps.that.Craft.Gateway.offers/).waitFor();
  await editor.runCommand(page, "Craft: Install Skills");
  await editor.toast(page, "Installed: craft-apps").waitFor();
  await look("context");
  await editor.runCommand(page, "Craft: Open the Signed-in Browser");
  await editor.toast(page, "no display").waitFor();

  await editor.runCommand(page, "Craft: Validate UI");
  await editor.answer(page, "Validate UI", "--check the order form");
  await page.locator(".quick-input-list").getByText("Confirm writes").waitFor();
  await look("authority");
  await editor.answer(page, "What may the agent do?", "Full");
  await editor.toast(page, "the chat uses the web viewer").waitFor();
  const shown = async () => {
    const prompt = "Validate UI in the web viewer, with full authority: --check the order form";
    for (const frame of page.frames()) if (await frame.getByText(prompt).count()) return true;
  };
  await until(shown, "the job in the chat", editor.PATIENCE_MS);
  await look("validating");
});
