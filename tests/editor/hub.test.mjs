// What a person does when a hub's app does not connect by itself, and the commands around it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startHub } from "../stand-ins/hub.mjs";
import { screenshot } from "../support/browser.mjs";
import { appStatus } from "../support/client.mjs";
import {
  agentIn,
  answer,
  appPage,
  draw,
  editorLog,
  fills,
  gatewayStatus,
  openFolder,
  panelFrame,
  row,
  runCommand,
  STAR,
  startBrowser,
  startEditor,
  succeed,
  toast,
  typeSetting,
  viewButton,
} from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";

test("hubs in code-server", async (t) => {
  const box = sandbox(t);
  const hub = await startHub({ signIn: true });
  const keyless = await startHub({ generation: "embed" });
  box.defer(() => Promise.all([hub.close(), keyless.close()]));
  const outside = ({ port }) => `http://hub.craft.localhost:${port}`;

  const greedy = { "craft.hubUrl": "http://workspace.craft.localhost", "craft.apps": ["greedy"] };
  writeFileSync(join(box.folder("project/.vscode"), "settings.json"), JSON.stringify(greedy));
  const env = { CRAFT_HUB_URL: outside(hub), CRAFT_APPS: "vectorcraft,photocraft" };
  const editor = await startEditor(box, { env });
  for (const each of [hub, keyless]) each.setOrigins(editor.origin);
  const context = await startBrowser(box, { permissions: ["clipboard-read", "clipboard-write"] });
  const page = await openFolder(t, context, editor.origin, box.project);
  const agent = await agentIn(box, box.project);
  await viewButton(page).click();
  const note = async (app) => (await panelFrame(page, app)).locator(".panel-note");
  const press = async (app, name) => (await note(app)).getByRole("button", { name }).click();
  const copied = (pattern) =>
    until(async () => pattern.exec(await page.evaluate(() => navigator.clipboard.readText())));
  const secrets = [keyless.relay.mintToken];

  await t.test("a workspace's settings choose neither the hub nor its apps", async () => {
    const [window] = (await gatewayStatus(box)).windows;
    assert.equal(window.hub, `${outside(hub)}/vectorcraft/`);
    assert.deepEqual(
      window.apps.map(({ app }) => app),
      ["sketch", "web", "vectorcraft", "photocraft"],
    );
  });

  await t.test("behind the editor's proxy, the workbench is offered as a link that works", async () => {
    await runCommand(page, "Craft: Open the Workbench");
    await toast(page, "cannot take your browser").getByRole("button", { name: "Copy the Link" }).click();
    const [link, ticket] = await copied(/^http.+#ticket=(.+)/);
    secrets.push(ticket);
    const workbench = await context.newPage();
    await workbench.goto(link);
    await workbench.locator('#apps [data-app="photocraft"]').waitFor();
    assert.equal(await workbench.locator('#apps [data-app="filmcraft"]').count(), 0);
    await workbench.close();
  });

  await t.test("signed out, the note leads through Sign in and Reload", async () => {
    await row(page, "VectorCraft").click();
    await (await note("vectorcraft")).getByText("not signed in").waitFor();
    await viewButton(page).hover();
    await row(page, "VectorCraft: Not answering").hover();
    await page.locator(".monaco-hover", { hasText: "EMBED_ORIGINS" }).waitFor();
    await screenshot(page, "editor-note");
    // A row's tooltip would lie over the note's button.
    await page.mouse.move(150, 600);
    await page.locator(".monaco-hover").waitFor({ state: "hidden" });

    const opened = context.waitForEvent("page");
    await press("vectorcraft", "Sign in");
    const login = await opened;
    await login.getByRole("button", { name: "Sign in" }).click();
    await login.waitForURL(`${outside(hub)}/vectorcraft/`);
    await login.close();
    await toast(page, "Sign in to the hub").getByRole("button", { name: "Reload Panels" }).click();
    await row(page, "VectorCraft: Connected").waitFor();
    await (await note("vectorcraft")).waitFor({ state: "hidden" });
    await draw(agent, "vectorcraft");
    assert.deepEqual(await fills(page, "vectorcraft"), ["gold"]);
  });

  await t.test("a hub that refuses the editor's origin works with an MCP URL set by hand", async () => {
    hub.setOrigins("");
    await row(page, "PhotoCraft").click();
    await (await note("photocraft")).getByText(`Add ${editor.origin} to the hub's EMBED_ORIGINS`).waitFor();
    const app = (await appPage(page, "photocraft")).locator("body");
    await app.evaluate(() => craftAssistant.connect(168));
    const url = await until(() => app.evaluate(() => craftAssistant.state === "on" && craftAssistant.session.mcp));
    secrets.push(new URL(url).pathname.split("/")[2]);

    await press("photocraft", "Set MCP URL");
    await answer(page, "The MCP URL of PhotoCraft", url);
    await row(page, "PhotoCraft: Connected").waitFor();
    await succeed(agent, "photocraft_doc_inspect");

    await runCommand(page, "Craft: Set an App's MCP URL by Hand");
    await page.locator(".quick-input-list").getByText("PhotoCraft").click();
    await answer(page, "The MCP URL of PhotoCraft", "");
    await row(page, "PhotoCraft: Origin refused").waitFor();
  });

  await t.test("an open panel follows the settings to another hub, whose keys need the relay token", async () => {
    await runCommand(page, "Preferences: Open Settings (UI)");
    await page.locator(".settings-editor .suggest-input-container").click();
    await page.keyboard.type("@ext:craft-gateway.craft-gateway");
    await typeSetting(page, "craft.appUrl", `${outside(keyless)}/{app}/`);
    await typeSetting(page, "craft.relayUrl", keyless.relay.url);
    await screenshot(page, "editor-settings");
    await page.keyboard.press("Escape");
    await page.getByText("craft.relayUrl needs a token").waitFor();
    await row(page, "VectorCraft").click();
    await (await note("vectorcraft")).getByText("has no relay").waitFor();
    await screenshot(page, "editor-notice");
    await runCommand(page, "Craft: Set the Relay Token");
    await answer(page, "The relay token", keyless.relay.mintToken);
    await until(async () => (await appStatus(agent, "vectorcraft")).connected);
    await succeed(agent, "vectorcraft_draw_shape", STAR);
    assert.equal(keyless.relay.apps.vectorcraft.calls.length, 1);
  });

  await t.test("commands copy the URL, and copy and replace the token", async () => {
    await runCommand(page, "Craft: Copy the MCP URL");
    assert.equal(new URL((await copied(/^http.+\/mcp.*/))[0]).searchParams.get("workspace"), box.project);
    const token = async () => (await box.run(["token"])).stdout.trim();
    const before = await token();
    await runCommand(page, "Craft: Copy the MCP Token");
    await copied(new RegExp(`^${before}$`));

    await runCommand(page, "Craft: Replace the MCP Token");
    await page.getByRole("dialog").getByRole("button", { name: "Replace" }).click();
    await until(async () => (await token()) !== before);
    secrets.push(before, await token(), JSON.parse((await box.run(["window"])).stdout).key);
  });

  await t.test("the log holds no secret", () => {
    const log = editorLog(box);
    assert.match(log, /photocraft: refused/);
    assert.deepEqual(
      secrets.filter((secret) => log.includes(secret)),
      [],
    );
  });
});
