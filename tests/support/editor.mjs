// Runs the packaged extension in real code-server, inside a sandbox, and drives it as a person would.
//
// CRAFT_TEST_CODE_SERVER is the prefix of conda-forge's code-server, and CRAFT_TEST_VSIX the package.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { QUIET, rememberFreePort } from "./agents.mjs";
import { launch } from "./browser.mjs";
import { call, connect, textOf } from "./client.mjs";
import { ROOT } from "./gateway.mjs";
import { until } from "./wait.mjs";

const { version } = JSON.parse(readFileSync(join(ROOT, "extension/package.json"), "utf8"));
const PREFIX = process.env.CRAFT_TEST_CODE_SERVER ?? join(homedir(), ".cache/craft-gateway-tests/code-server");
const VSIX =
  process.env.CRAFT_TEST_VSIX ??
  join(ROOT, `extension/craft-gateway-${process.platform}-${process.arch}-${version}.vsix`);

export const PATIENCE_MS = 60_000;
export const STAR = { shape: "star", fill: "gold" };

const CALM = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "git.enabled": false,
  "files.autoSave": "off",
  "extensions.autoCheckUpdates": false,
  "telemetry.telemetryLevel": "off",
};

/** Gives the editor's `origin` under a name that is same-site with `hub.craft.localhost`, and its loopback `port`. */
export async function startEditor(box, { settings = {}, env = {}, args = [], port = 0, installs = true } = {}) {
  await rememberFreePort(box);
  const folders = ["--user-data-dir", box.folder("editor"), "--extensions-dir", box.folder("extensions")];
  const command = [join(PREFIX, "share/code-server"), ...folders];
  const node = join(PREFIX, "bin/node");
  // VSCODE_CLI keeps the editor from asking a login shell for its environment, and so for this machine's PATH.
  const isolated = { ...box.env, ...QUIET, TMPDIR: box.folder("tmp"), VSCODE_CLI: "1", EXTENSIONS_GALLERY: "{}" };
  const options = { cwd: box.root, env: { ...isolated, ...env } };
  writeFileSync(join(box.folder("editor/User"), "settings.json"), JSON.stringify({ ...CALM, ...settings }));
  if (installs) await promisify(execFile)(node, [...command, "--install-extension", VSIX], options);

  const serving = [
    "--auth",
    "none",
    "--bind-addr",
    `127.0.0.1:${port}`,
    "--disable-telemetry",
    "--disable-update-check",
  ];
  const serve = () => serveEditor(box, node, [...command, ...serving, "--disable-workspace-trust", ...args], options);
  const { stop, ...address } = await serve();
  return { ...address, restart: () => stop().then(serve) };
}

async function serveEditor(box, node, args, options) {
  const child = spawn(node, args, { ...options, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  let stopped;
  const stop = () => (stopped ??= (process.kill(-child.pid, "SIGKILL"), exited));
  box.defer(stop);
  let port;
  createInterface(child.stdout).on("line", (line) => (port ??= /listening on http:\/\/[\d.]+:(\d+)/.exec(line)?.[1]));
  await until(() => port, "code-server to listen", PATIENCE_MS);
  return { pid: child.pid, port: Number(port), origin: `http://editor.craft.localhost:${port}`, stop };
}

/** A browser with one profile, which ends with the sandbox. */
export async function startBrowser(box, { args, ...profile } = {}) {
  const browser = await launch(args);
  box.defer(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...profile });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/** Opens a folder in a new tab, which closes with the test `t`, and waits for its link. */
export async function openFolder(t, context, origin, folder) {
  const page = await context.newPage();
  t.after(() => page.close());
  await page.goto(`${origin}/?folder=${encodeURIComponent(folder)}`);
  await linked(page);
  return page;
}

export const statusItem = (page) => page.locator('.statusbar-item[id$="craft.status"]');

export const linked = (page) => statusItem(page).and(page.locator('[aria-label*="The gateway is running"]')).waitFor();

export const viewButton = (page) => page.locator('.activitybar a[aria-label="Craft"]');

/** A row of the Craft view, which is named as `VectorCraft: Connected · 9 tools`. */
export const row = (page, name, view = "Apps") =>
  page.getByRole("tree", { name: view }).getByRole("treeitem", { name });

export const tab = (page, title) => page.locator(".tabs-container").getByRole("tab", { name: title });

export const toast = (page, text) => page.locator(".notification-toast", { hasText: text });

export async function runCommand(page, title) {
  await page.locator(".command-center").click();
  await page.locator(".quick-input-widget input[type=text]").fill(`>${title}`);
  await page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first().click();
}

/** Unlike the browser's own reload, this waits until the editor has stored its tabs. */
export async function reload(page) {
  await Promise.all([page.waitForEvent("load"), runCommand(page, "Developer: Reload Window")]);
  await linked(page);
}

/** Types a value into the settings editor, which must be open and show that setting. */
export async function typeSetting(page, id, value) {
  const input = page.locator(`.settings-editor [data-key="${id}"] input`);
  await input.fill(value);
  await page.locator(`.settings-editor .is-configured[data-key="${id}"]`).waitFor();
}

/** Answers the input box whose title has `title`. */
export async function answer(page, title, text) {
  const box = page.locator(".quick-input-widget", { hasText: title }).locator(".quick-input-box input");
  await box.fill(text);
  await box.press("Enter");
}

/** The Playwright frame of an app's panel, which is our own document around the app. */
export function panelFrame(page, app) {
  const find = async () => {
    for (const frame of page.frames()) if (await frame.locator(`body[data-app="${app}"]`).count()) return frame;
  };
  return until(find, `the panel of ${app}`, PATIENCE_MS);
}

export const appPage = async (page, app) => (await panelFrame(page, app)).frameLocator("iframe.app");

/** The fills of the shapes that a person sees in Sketch or in a stand-in app. */
export async function fills(page, app) {
  const canvas = (await appPage(page, app)).locator("#canvas");
  await canvas.waitFor({ state: "attached" });
  const shapes = canvas.locator(app === "sketch" ? "#shapes > *" : "[data-shape]");
  return shapes.evaluateAll((all) => all.map((shape) => shape.getAttribute("fill")));
}

/** What the windows wrote to their Craft output channels. */
export function editorLog(box) {
  const logs = box.folder("editor/logs");
  const files = readdirSync(logs, { recursive: true }).filter((path) => path.endsWith("Craft.log"));
  return files.map((file) => readFileSync(join(logs, file), "utf8")).join("");
}

export const gatewayStatus = async (box) => JSON.parse((await box.run(["status", "--json"])).stdout);

/** An MCP client for an agent that works in `workspace`. */
export async function agentIn(box, workspace) {
  const { token } = JSON.parse((await box.run(["token", "--json"])).stdout);
  return connect(box, { mcpUrl: (await gatewayStatus(box)).mcpUrl, token }, { workspace });
}

export async function succeed(client, name, args, options) {
  const result = await call(client, name, args, options);
  assert.ok(!result.isError, textOf(result));
  return result;
}

/** Opens an app and draws a star in it. */
export async function draw(client, app, fill = "gold") {
  await succeed(client, "craft_open", { app });
  await succeed(client, `${app}_draw_shape`, { ...STAR, fill });
}
