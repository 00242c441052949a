import assert from "node:assert/strict";
import { test } from "node:test";
import { screenshot } from "../support/browser.mjs";
import { assertNowhere, keyedEverything, keyedUpstream, newKey } from "../support/connections.mjs";
import * as editor from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";

test("a person adds, tests, mends and removes a connection in the editor", async (t) => {
  const box = sandbox(t);
  const [server, tickets] = [await keyedEverything(box), await keyedUpstream(box)];
  const ticketsKey = { TICKETS_KEY: tickets.key };
  const { origin } = await editor.startEditor(box, { env: ticketsKey });
  const page = await editor.openFolder(t, await editor.startBrowser(box), origin, box.project);
  const row = (name) => editor.row(page, name, "Connections");
  const look = (name) => screenshot(page, `editor-connections-${name}`);
  const echo = () =>
    box.run(["call", "docs_echo", '{"message":"hi"}']).then(({ stdout, stderr }) => (stdout + stderr).trim());
  // A row shows its buttons only under the pointer, and moves when another one changes.
  async function press(name, button) {
    const tryOnce = async () => {
      await row(name).hover();
      await row(name).getByRole("button", { name: button }).click({ timeout: 2000 });
      return true;
    };
    await until(tryOnce, `${button} in the row of ${name}`, editor.PATIENCE_MS);
  }
  await editor.viewButton(page).click();
  await page.getByRole("button", { name: "Connections Section" }).click();
  await page.locator(".welcome-view").getByRole("button", { name: "Add a Connection" }).waitFor();
  await look("empty");

  async function add(key) {
    await page.locator(".welcome-view").getByRole("button", { name: "Add a Connection" }).click();
    await page.locator(".quick-input-widget input[type=password]").waitFor();
    await editor.answer(page, "The API key", key);
    await editor.answer(page, "server's address", server.url);
    await editor.answer(page, "Its name", "docs");
  }
  const [wrong, next] = [newKey(), newKey()];
  await add(wrong);
  await editor.toast(page, "not added: its server rejected the key").waitFor();
  await add(server.key);
  await row(/Everything.*: Connected · \d+ tools/).waitFor();
  await row("MCP: Available").waitFor();
  assert.equal(await echo(), "Echo: hi");
  await box.run(["connection", "add", "tickets", tickets.url, "--key-env", "TICKETS_KEY"], { env: ticketsKey });
  await row("tickets: Connected").waitFor();

  // Neither key is known to the gateway that the command line starts. The window brings both.
  await box.run(["stop"]);
  await row("tickets: Unknown").waitFor();
  await box.run(["connection"]);
  await row("tickets: Connected").waitFor();
  await row(/Everything.*: Connected/).waitFor();
  await press(/Everything/, "Test");
  await editor.toast(page, /Everything.*: Connected/).waitFor();
  await look("connected");

  server.keys = new Set([next]);
  assert.match(await echo(), /rejected the key/);
  await row(/Everything.*: Key rejected/).waitFor();
  await row("MCP: Unauthorized").waitFor();
  await press("tickets", "Disable");
  await row("tickets: Disabled").waitFor();
  await look("rejected");
  await editor.toast(page, "rejected its API key").getByRole("button", { name: "Replace API Key" }).click();
  await page.locator(".quick-input-widget", { hasText: `sent to ${new URL(server.url).origin}` }).waitFor();
  await look("replacing");
  await editor.answer(page, "Replace the API key", next);
  await editor.toast(page, "has its new key").waitFor();
  await row("Replace API Key").waitFor({ state: "detached" });
  await press("tickets", "Enable");
  await row("tickets: Connected").waitFor();
  await press("tickets", "Reconnect");
  await editor.toast(page, "tickets: Connected").waitFor();

  await box.run(["stop"]);
  await editor.reload(page);
  await until(async () => (await echo()) === "Echo: hi");

  await row(/Everything/).click({ button: "right" });
  await page.getByRole("menuitem", { name: "Remove" }).waitFor();
  await look("menu");
  await page.keyboard.press("Escape");
  await editor.runCommand(page, "Craft: Remove Connection");
  await editor.answer(page, "Choose a connection", "Everything");
  await page.locator(".monaco-dialog-box").getByRole("button", { name: "Remove" }).click();
  await row(/Everything/).waitFor({ state: "detached" });
  assert.match(editor.editorLog(box), /rejected its API key/);
  assertNowhere(box, [wrong, server.key, next, tickets.key]);
});
