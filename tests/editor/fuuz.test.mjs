import assert from "node:assert/strict";
import { test } from "node:test";
import { screenshot } from "../support/browser.mjs";
import { assertNowhere } from "../support/connections.mjs";
import * as editor from "../support/editor.mjs";
import { add, behindItsHost, closedSandbox, connection, standIn } from "../support/fuuz.mjs";
import { until } from "../support/wait.mjs";

test("a person pastes a Fuuz key, and browses, runs, draws and deploys in the editor", async (t) => {
  const box = await closedSandbox(t);
  const tenant = await standIn(box, { platform: "old" });
  await behindItsHost(box, tenant);
  const { origin } = await editor.startEditor(box);
  const profile = { args: ["--host-resolver-rules=MAP *.fuuz.app ~NOTFOUND"], viewport: { width: 1400, height: 900 } };
  const context = await editor.startBrowser(box, profile);
  const page = await editor.openFolder(t, context, origin, box.project);
  const row = (name) => editor.row(page, name, "Resources");
  const code = (text) => page.locator(".view-lines", { hasText: text });
  const look = (name) => screenshot(page, `editor-fuuz-${name}`);
  const choose = (label) => page.locator(".quick-input-list").getByText(label, { exact: true }).click();
  const command = (title) => editor.runCommand(page, `Fuuz: ${title}`);
  async function submit(field, text) {
    await page
      .locator(".view-line", { hasText: `"${field}"` })
      .first()
      .click();
    for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await page.keyboard.type(text);
    await page.keyboard.press("Control+Enter");
  }

  await page.locator(".command-center").click();
  await page.locator(".quick-input-widget input[type=text]").fill(">Fuuz: ");
  await page.locator(".quick-input-list").getByText("No matching commands").waitFor();
  await page.keyboard.press("Escape");
  await editor.runCommand(page, "Craft: Add a Connection");
  await editor.answer(page, "Add a connection", tenant.key);
  await editor.row(page, /^Webhook: Available/, "Connections").waitFor();
  for (const view of ["Resources", "Apps", "Activity"])
    await page.getByRole("button", { name: `${view} Section` }).click();
  await look("added");
  await page.getByRole("button", { name: "Connections Section" }).click();
  for (const name of [/^Acme/, /^Application/, /^Operations/, /^Production/, /^Flows/, /^Backend/, /^Close Order/])
    await row(name).click();
  await submit("flowId", "");
  await code(/"ran".*Close.Order/).waitFor();
  await look("flow");

  await command("Send Webhook");
  await submit("topic", "shift");
  await code(/"accepted"/).waitFor();
  assert.deepEqual(tenant.webhooks.at(-1), { topic: "shift", body: {} });
  await command("Query Data Model");
  await choose("Area");
  await submit("model", "");
  await code(/Welding/).waitFor();
  await look("query");

  await editor.runCommand(page, "View: Close All Editor Groups");
  await command("Find Data Model");
  await look("find");
  await choose("WorkOrder");
  const diagram = await editor.appPage(page, "diagram");
  await diagram.getByText("quantity", { exact: true }).waitFor();
  await look("model");
  await row(/^Production/).hover();
  await row(/^Production/)
    .getByRole("button", { name: /Diagram/ })
    .click();
  await diagram.getByRole("heading", { name: "Production" }).waitFor();
  await command("Show Application Diagram");
  await diagram.getByRole("heading", { name: "Application" }).waitFor();
  await look("application");

  await command("Deploy Component Version");
  await page.getByRole("button", { name: "Turn On" }).click();
  await choose("Data model");
  await submit("versionId", "v3");
  const allow = page.getByRole("button", { name: "Allow once" });
  await allow.waitFor();
  await look("deploy");
  assert.deepEqual(tenant.deploys, []);
  await allow.click();
  await code(/has.started/).waitFor();
  assert.deepEqual(tenant.deploys, [{ componentType: "dataModel", versionId: "v3" }]);

  const other = await standIn(box, { id: "plantTwo", name: "Plant Two" });
  const second = await add(box, other);
  await page.getByRole("button", { name: "Connections Section" }).click();
  await editor.row(page, /Plant One.*Active/, "Connections").waitFor();
  await command("Select Active Tenant");
  await choose("Acme / Plant Two");
  await editor.row(page, /Plant One: Connected · \d+ tools$/, "Connections").waitFor();
  await command("Override an Endpoint");
  await choose("flow");
  await editor.answer(page, "The address of flow", `${other.url}/elsewhere`);
  await until(() => other.requests.some(({ path }) => path === "/elsewhere"));
  await connection(box, ["set", second.name, "--option", "app=https://plant.test/"]);
  await command("Open in Fuuz");
  await page.getByRole("dialog").getByText("https://plant.test/").waitFor();
  assertNowhere(box, [tenant.key, other.key]);
});
