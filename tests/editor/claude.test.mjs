// From installing the package to a drawing: real Claude Code, through the entry that the extension registered.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startHub } from "../stand-ins/hub.mjs";
import { agentProgram, installAgent, runClaude } from "../support/agents.mjs";
import { screenshot } from "../support/browser.mjs";
import {
  editorLog,
  fills,
  openFolder,
  PATIENCE_MS,
  reload,
  row,
  runCommand,
  STAR,
  startBrowser,
  startEditor,
  statusItem,
  toast,
  typeSetting,
  viewButton,
} from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";

/** Puts an extension with no code in the editor's folder, before the editor first looks there. */
function plantExtension(box, publisher, name) {
  const folder = box.folder(`extensions/${publisher}.${name}-1.0.0`);
  const manifest = { publisher, name, version: "1.0.0", engines: { vscode: "^1.93.0" }, extensionKind: ["workspace"] };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  return folder;
}

test("Claude Code in code-server", async (t) => {
  const box = sandbox(t);
  const hub = await startHub({ generation: "hub" });
  box.defer(hub.close);

  // Someone who used the original extension, and has Claude Code only inside its own extension.
  plantExtension(box, "example", "craft-vscode");
  const programs = join(plantExtension(box, "anthropic", "claude-code"), "resources/native-binary");
  mkdirSync(programs, { recursive: true });
  symlinkSync(agentProgram("claude"), join(programs, "claude"));
  const claudeFile = join(box.env.HOME, ".claude.json");
  const original = { type: "http", url: "http://127.0.0.1:47811/mcp", headers: { Authorization: "Bearer made-up" } };
  writeFileSync(claudeFile, JSON.stringify({ mcpServers: { craft: original } }));
  installAgent(box, "codex");
  const codexFile = join(box.env.HOME, ".codex/config.toml");

  const editor = await startEditor(box);
  hub.setOrigins(editor.origin);
  const page = await openFolder(t, await startBrowser(box), editor.origin, box.project);
  await viewButton(page).click();

  async function ask(prompt, app) {
    const script = [
      { tool: "craft_open", input: { app } },
      { tool: `${app}_draw_shape`, input: STAR },
    ];
    const { requests } = await runClaude(box, { prompt, script });
    assert.ok(!requests[0].tools.includes(`${app}_draw_shape`));
    assert.ok(requests[1].tools.includes(`${app}_draw_shape`), requests[1].results.join("\n"));
    assert.deepEqual(await fills(page, app), ["gold"]);
  }

  await t.test("the original's entry is replaced, and another agent is set up only on a yes", async () => {
    await page.locator("#status\\.notifications").click();
    const notice = (text) => page.locator(".notifications-center .notification-list-item", { hasText: text });
    await notice("The Craft Apps extension is also installed").waitFor();
    await notice("Replaced the old craft entry in Claude Code").waitFor();
    const { command, args, url } = JSON.parse(readFileSync(claudeFile, "utf8")).mcpServers.craft;
    assert.deepEqual([command, args[0], url], [join(box.env.CRAFT_HOME, "bin/craft-gateway"), "stdio", undefined]);

    await notice("Let Codex use your Craft apps?").waitFor();
    await screenshot(page, "editor-first-start");
    assert.ok(!existsSync(codexFile));
    await notice("Let Codex").getByRole("button", { name: "Set Up" }).click();
    await notice("Codex is set up").waitFor();
    assert.match(readFileSync(codexFile, "utf8"), /\[mcp_servers\.craft\]/);
    await runCommand(page, "Notifications: Clear All Notifications");
  });

  await t.test("with no hub, it opens Sketch and draws a gold star", async () => {
    await row(page, "Set the hub's address").waitFor();
    await ask("open Sketch and draw a gold star", "sketch");
    await row(page, "Sketch: Connected").waitFor();
    await screenshot(page, "editor-sketch");
  });

  await t.test("once the hub is set, it opens VectorCraft and draws a gold star", async () => {
    await row(page, "Set the hub's address").click();
    await typeSetting(page, "craft.hubUrl", `http://hub.craft.localhost:${hub.port}`);
    await page.keyboard.press("Escape");
    await row(page, "VectorCraft: Closed").waitFor();
    await ask("open VectorCraft and draw a gold star", "vectorcraft");
    await statusItem(page).getByText("2 connected").waitFor();
    await screenshot(page, "editor-vectorcraft");
  });

  await t.test("the doctor finds no fault", async () => {
    await runCommand(page, "Craft: Check the Set-up (Doctor)");
    await toast(page, "found no fault").getByRole("button", { name: "Show All Checks" }).click();
    await page.locator(".output-view").getByText("Claude Code").last().waitFor();
    await screenshot(page, "editor-doctor");
  });

  await t.test("the editor's own chat starts the server and gets the built-in tools", async () => {
    await runCommand(page, "MCP: List Servers");
    const choice = (text) => page.locator(".quick-input-list .monaco-list-row", { hasText: text }).first();
    await choice("craft").click();
    await choice("Start Server").click();
    const output = async () => (await page.locator(".output-view .view-lines").innerText()).replaceAll(/\s/g, " ");
    await until(async () => /Discovered [4-9] tools/.test(await output()), "the chat's list of tools", PATIENCE_MS);
  });

  await t.test("the walkthrough shows its picture, and opens Sketch", async () => {
    await runCommand(page, "View: Close All Editors");
    await runCommand(page, "Craft: Get Started");
    const picture = page.getByAltText("Sketch in a panel");
    await until(() => picture.evaluate((image) => image.naturalWidth), "the picture", PATIENCE_MS);
    await page.locator(".getting-started-step").getByRole("button", { name: "Open Sketch" }).click();
    await statusItem(page).getByText("1 connected").waitFor();
  });

  await t.test("the next start leaves the entry alone, and does not repeat itself", async () => {
    await reload(page);
    await until(() => editorLog(box).includes("Claude Code: the entry was current, and is unchanged"));
    assert.equal(editorLog(box).match(/also installed/g).length, 1);
  });

  await t.test("uninstalling removes the agents' entries", async () => {
    await runCommand(page, "View: Show Extensions");
    await page.locator(".extension-list-item", { hasText: "Craft Gateway" }).getByText("Craft Gateway").click();
    await page.locator(".extension-editor").getByRole("button", { name: "Uninstall" }).click();
    const removed = join(box.folder("extensions"), ".obsolete");
    await until(() => readFileSync(removed, "utf8").includes("craft-gateway"), "the uninstall", PATIENCE_MS);
    await screenshot(page, "editor-store-page");
    await page.close();
    // code-server clears away extensions when it gets its first request.
    await fetch(`http://127.0.0.1:${(await editor.restart()).port}/`);
    await until(() => !readFileSync(codexFile, "utf8").includes("craft"), "Codex's entry to go", PATIENCE_MS);
    assert.equal(JSON.parse(readFileSync(claudeFile, "utf8")).mcpServers?.craft, undefined);
  });
});
