// The workspace's files in code-server: an agent's, the person's, and what keeps them from being lent.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startHub } from "../stand-ins/hub.mjs";
import { screenshot } from "../support/browser.mjs";
import { call, textOf } from "../support/client.mjs";
import {
  agentIn,
  appPage,
  draw,
  fills,
  openFolder,
  panelFrame,
  row,
  runCommand,
  startBrowser,
  startEditor,
  succeed,
  toast,
  viewButton,
} from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";

const SKETCH = { app: "sketch" };

const svg = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600"><rect x="40" y="40" width="200" height="120" fill="${fill}"/></svg>`;

const explorerItem = (page, name) => page.locator(".explorer-folders-view").getByRole("treeitem", { name });

async function openInApp(page, name, title) {
  await explorerItem(page, name).click({ button: "right" });
  // The editor's menu ignores a click that comes at once.
  await page.getByRole("menuitem", { name: "Open in a Craft App" }).hover();
  await page.keyboard.press("Enter");
  await page.locator(".quick-input-list .monaco-list-row", { hasText: title }).click();
}

/** `startEditor` turns workspace trust off. That is one flag in the editor's page, which this browser turns on again. */
async function askingForTrust(box) {
  const context = await startBrowser(box, { permissions: ["local-network-access"] });
  await context.route(/\/\?folder=/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace(/(enableWorkspaceTrust&quot;:)false/, "$1true"),
    });
  });
  return context;
}

test("files in code-server", async (t) => {
  const box = sandbox(t);
  const at = (path) => join(box.project, path);
  const text = (path) => readFileSync(at(path), "utf8");
  for (const fill of ["teal", "plum", "navy"]) writeFileSync(at(`${fill} é.svg`), svg(fill));
  const hub = await startHub();
  box.defer(hub.close);
  const { origin } = await startEditor(box, {
    // A preview that opens late would otherwise undo a selection of several files.
    settings: { "explorer.autoReveal": false },
    env: { CRAFT_HUB_URL: `http://hub.craft.localhost:${hub.port}`, CRAFT_APPS: "vectorcraft" },
  });
  hub.setOrigins(origin);
  const page = await openFolder(t, await startBrowser(box), origin, box.project);
  const agent = await agentIn(box, box.project);
  const shows = (fill) => until(async () => (await fills(page, "sketch")).includes(fill));
  const opened = async () =>
    (await panelFrame(page, "vectorcraft")).childFrames()[0].evaluate(() => craftFiles.opened.map(({ path }) => path));

  await t.test("Open in a Craft App, then Save, writes back; a change on disk is a conflict", async () => {
    await openInApp(page, "plum é.svg", "Sketch");
    await shows("plum");
    await draw(agent, "sketch");
    const save = (await appPage(page, "sketch")).getByRole("button", { name: "Save", exact: true });
    await save.click();
    await until(() => /plum[^]*gold/.test(text("plum é.svg")));

    writeFileSync(at("plum é.svg"), svg("red"));
    await draw(agent, "sketch", "orange");
    await save.click();
    const replace = (await panelFrame(page, "sketch")).getByRole("button", { name: "Replace", disabled: false });
    await replace.waitFor();
    await screenshot(page, "editor-conflict");
    assert.equal(text("plum é.svg"), svg("red"));
    await replace.click();
    await until(() => /plum[^]*orange/.test(text("plum é.svg")));
  });

  await t.test("an agent sends an SVG into Sketch, changes it, and lands the export", async () => {
    await succeed(agent, "craft_send_file", { ...SKETCH, path: "teal é.svg" });
    await shows("teal");
    await draw(agent, "sketch");
    await succeed(agent, "sketch_export", { format: "svg", name: "star.svg" });
    await succeed(agent, "craft_get_file", { ...SKETCH, name: "star.svg", path: "out/star.svg" });
    assert.match(text("out/star.svg"), /teal[^]*gold/);
  });

  await t.test(
    "several files open at once, and one opens where it is dropped, even with the gateway stopped",
    async () => {
      await explorerItem(page, "navy é.svg").click();
      await explorerItem(page, "teal é.svg").click({ modifiers: ["Control"] });
      await openInApp(page, "teal é.svg", "VectorCraft");
      await until(async () => (await opened()).length === 2);

      await box.run(["stop"]);
      await explorerItem(page, "plum é.svg").click();
      await explorerItem(page, "plum é.svg").hover();
      await page.mouse.down();
      // Holding a file over the view's button opens the view.
      await until(async () => {
        for (const x of [10, 20]) await viewButton(page).hover({ position: { x, y: 20 }, force: true });
        return row(page, "VectorCraft:").isVisible();
      });
      for (const x of [40, 60]) await row(page, "VectorCraft:").hover({ position: { x, y: 10 }, force: true });
      await page.mouse.up();
      await until(async () => (await opened()).length === 3);
      assert.deepEqual((await opened()).toSorted(), ["navy é.svg", "plum é.svg", "teal é.svg"]);
    },
  );

  await t.test("a workspace's setting lowers what is lent", async () => {
    const next = await agentIn(box, box.project);
    writeFileSync(join(box.folder("project/.vscode"), "settings.json"), '{ "craft.workspaceFiles": false }');
    await until(async () => /not lent/.test(textOf(await call(next, "craft_send_file", { ...SKETCH, path: "none" }))));
  });
});

test("an untrusted workspace lends nothing, and a trusted one no more than the person allows", async (t) => {
  const box = sandbox(t);
  writeFileSync(join(box.project, "logo.svg"), svg("teal"));
  writeFileSync(join(box.folder("project/.vscode"), "settings.json"), '{ "craft.workspaceFiles": "readWrite" }');
  const settings = { "craft.workspaceFiles": "readOnly", "security.workspace.trust.startupPrompt": "never" };
  const { port } = await startEditor(box, { settings });
  const page = await openFolder(t, await askingForTrust(box), `http://localhost:${port}`, box.project);
  const agent = await agentIn(box, box.project);
  const send = () => call(agent, "craft_send_file", { ...SKETCH, path: "logo.svg" });

  await openInApp(page, "logo.svg", "Sketch");
  await toast(page, "the workspace is not trusted").waitFor();
  await screenshot(page, "editor-untrusted");
  assert.match(textOf(await send()), /not trusted/);
  assert.deepEqual(await fills(page, "sketch"), []);

  await runCommand(page, "Workspaces: Manage Workspace Trust");
  await page
    .locator(".workspace-trust-editor")
    .getByRole("button", { name: /^Trust/ })
    .first()
    .click();
  await until(async () => !(await send()).isError);
  const landing = await call(agent, "craft_get_file", { ...SKETCH, name: "logo.svg", path: "copy.svg" });
  assert.match(textOf(landing), /for reading only/);
});
