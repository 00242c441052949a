// The chat in real code-server's right side bar, with real Claude Code and a scripted model.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { screenshot } from "../support/browser.mjs";
import { askForStar, installClaude, joinChat, prompts, starScript } from "../support/chat.mjs";
import {
  fills,
  gatewayStatus,
  openFolder,
  PATIENCE_MS,
  reload,
  row,
  runCommand,
  startBrowser,
  startEditor,
  viewButton,
} from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";

function chatIn(page) {
  const find = async () => {
    for (const frame of page.frames())
      if (await frame.locator("body[data-chat]").count()) return frame.locator(".chat");
  };
  return until(find, "the chat view", PATIENCE_MS);
}

test("a person asks the editor's chat for a gold star", async (t) => {
  const box = sandbox(t);
  const { script, finish } = starScript();
  const { env, requests } = await installClaude(box, script);
  const own = { "craft.chat.binary": "/absent", "craft.chat.extraArgs": ["--no-such-flag"] };
  writeFileSync(join(box.folder("project/.vscode"), "settings.json"), JSON.stringify(own));
  const settings = {
    "craft.chat.extraArgs": ["--model", "chosen-model"],
    "craft.registerWithClaudeCode": false,
    "workbench.colorTheme": "Dark Modern",
  };
  const editor = await startEditor(box, { env, settings });
  const page = await openFolder(t, await startBrowser(box, { colorScheme: "dark" }), editor.origin, box.project);
  await runCommand(page, "Craft: Open the Chat");
  await page.locator(".auxiliarybar").getByText("Craft Chat").first().waitFor();
  await askForStar(await chatIn(page), finish);
  assert.deepEqual(await fills(page, "sketch"), ["gold"]);
  assert.equal(requests[0].body.model, "chosen-model");
  await viewButton(page).click();
  await row(page, "sketch_draw_shape: done", "Activity").waitFor();
  await screenshot(page, "editor-chat");

  await reload(page);
  const { token } = JSON.parse((await box.run(["token", "--json"])).stdout);
  const client = await joinChat(box, { origin: new URL((await gatewayStatus(box)).mcpUrl).origin, token });
  assert.deepEqual(prompts(client.caughtUp), ["draw a gold star"]);
  const chat = await chatIn(page);
  await chat.getByText("on the canvas.").waitFor();

  await page
    .locator(".part.auxiliarybar")
    .getByRole("button", { name: /^Hide Secondary Side Bar/ })
    .click();
  await page.locator(".part.auxiliarybar").waitFor({ state: "hidden" });
  script.push({ tool: "craft_apps" });
  const id = client.prompt("which apps are there?");
  await page.locator(".part.auxiliarybar").waitFor();
  await chat.getByRole("button", { name: "Deny", disabled: false }).waitFor();
  await screenshot(page, "editor-chat-asking");
  await chat.getByRole("button", { name: "Deny" }).click();
  await client.ended(id);
  assert.match(requests.at(-1).results.at(-1), /the person declined/);
});
