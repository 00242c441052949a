// An editor in which neither the gateway nor a panel can start says why.
import assert from "node:assert/strict";
import { test } from "node:test";
import { listen } from "../stand-ins/http.mjs";
import { screenshot } from "../support/browser.mjs";
import { call, textOf } from "../support/client.mjs";
import { agentIn, editorLog, linked, row, startBrowser, startEditor, statusItem, toast } from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";

test("trouble in code-server", async (t) => {
  const box = sandbox(t);
  const squatter = await listen(0, (_request, response) => response.end());
  box.defer(squatter.close);
  const editor = await startEditor(box, { settings: { "craft.mcpPort": squatter.port } });
  const context = await startBrowser(box, { args: ["--host-resolver-rules=MAP editor.test 127.0.0.1"] });
  const page = await context.newPage();
  await page.goto(`http://editor.test:${editor.port}/?folder=${encodeURIComponent(box.project)}`);

  await t.test("a port that is taken is named once, and used when it is free", async () => {
    await toast(page, String(squatter.port)).waitFor();
    await statusItem(page).click();
    await row(page, "Start the gateway").click();
    await screenshot(page, "editor-port-taken");
    await squatter.close();
    await linked(page);
    assert.equal(editorLog(box).match(/\[warning\].*did not start/g).length, 1);
  });

  await t.test("over plain HTTP, the person and the agent learn that a panel needs a secure context", async () => {
    const result = await call(await agentIn(box, box.project), "craft_open", { app: "sketch" });
    assert.match(textOf(result), /needs a secure context/);
    await page.locator(".sidebar").getByText("needs a secure context").waitFor();
    await screenshot(page, "editor-insecure");
  });
});
