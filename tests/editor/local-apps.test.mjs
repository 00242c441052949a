// Apps that need no hub, and hubs that the browser cannot reach, in code-server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startHub } from "../stand-ins/hub.mjs";
import { installBuild } from "../stand-ins/web-build.mjs";
import { screenshot } from "../support/browser.mjs";
import { appStatus, call, textOf } from "../support/client.mjs";
import { writeConfig } from "../support/config.mjs";
import {
  agentIn,
  answer,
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
import { startTlsProxy } from "../support/tls-proxy.mjs";
import { serveApp } from "../support/workbench.mjs";

const TABLET = { viewport: { width: 1180, height: 820 }, hasTouch: true, isMobile: true };

const framed = async (page, app) => (await panelFrame(page, app)).locator("iframe.app").getAttribute("src");

function withLocalApp(t) {
  const box = sandbox(t);
  writeConfig(box, { vectorcraft: { folder: installBuild(box, "vectorcraft").folder } });
  return box;
}

/** The browser reaches only the editor, over HTTPS. A name under `localhost` would say that it is on this machine. */
async function startTablet(t, box, { hasProxyDomain, env }) {
  const proxy = await startTlsProxy(box, () => editor.port);
  const host = `editor.craft.test:${proxy.port}`;
  const editor = await startEditor(box, { env, args: hasProxyDomain ? ["--proxy-domain", `{{port}}.${host}`] : [] });
  const args = proxy.browserArgs.map((each) => each.replace("craft.localhost", "craft.test"));
  const context = await startBrowser(box, { ...TABLET, args });
  const origin = `https://${host}`;
  return { origin, page: await openFolder(t, context, origin, box.project), agent: await agentIn(box, box.project) };
}

test("a local app draws with no hub, and an app is added by its URL", async (t) => {
  const box = withLocalApp(t);
  const { port } = await startEditor(box);
  const page = await openFolder(t, await startBrowser(box), `http://localhost:${port}`, box.project);
  const agent = await agentIn(box, box.project);
  await call(agent, "craft_open", { app: "vectorcraft" });
  const panel = await panelFrame(page, "vectorcraft");
  await panel.getByRole("button", { name: "Trust and load" }).click();
  await panel.locator("iframe.app").waitFor();
  await draw(agent, "vectorcraft");
  assert.deepEqual(await fills(page, "vectorcraft"), ["gold"]);

  const url = `${await serveApp(t)}/echo/`;
  await viewButton(page).click();
  await runCommand(page, "Craft: Add an App by URL");
  await answer(page, "The address of a page", url);
  await answer(page, "The app's id", "echo");
  await row(page, /echo: Connected/i).waitFor();
  assert.equal(await framed(page, "echo"), url);
  assert.equal(textOf(await succeed(agent, "echo_back", { text: "hello" })), "hello");
  await screenshot(page, "editor-app-by-url");
});

test("a tablet with a proxy domain shows a local app, and a hub that only the workspace reaches", async (t) => {
  const box = withLocalApp(t);
  const hub = await startHub({ generation: "embed" });
  box.defer(hub.close);
  const env = { CRAFT_HUB_URL: hub.url, CRAFT_APPS: "photocraft", CRAFT_RELAY_TOKEN: hub.relay.mintToken };
  const { origin, page, agent } = await startTablet(t, box, { hasProxyDomain: true, env });
  hub.setOrigins(origin);

  await succeed(agent, "craft_open", { app: "photocraft" });
  await succeed(agent, "photocraft_command_run", { command: "draw.shape", params: { shape: "star", fill: "plum" } });
  assert.deepEqual(await fills(page, "photocraft"), ["plum"]);
  assert.match(await framed(page, "photocraft"), /^https:\/\/\d+\.editor\./);

  await draw(agent, "vectorcraft");
  assert.deepEqual(await fills(page, "vectorcraft"), ["gold"]);
  assert.match(await framed(page, "vectorcraft"), /^https:\/\/\d+\.editor\./);
  await screenshot(page, "editor-tablet-local-app");
});

test("without a proxy domain, a local app loads only once it is trusted, until that is forgotten", async (t) => {
  const { page, agent } = await startTablet(t, withLocalApp(t), { hasProxyDomain: false });
  assert.match(textOf(await call(agent, "craft_open", { app: "vectorcraft" })), /Trust and load/);
  const panel = await panelFrame(page, "vectorcraft");
  const trust = panel.getByRole("button", { name: "Trust and load" });
  await trust.waitFor();
  assert.equal(await panel.locator("iframe.app").count(), 0);
  await screenshot(page, "editor-trust-and-load");

  await trust.tap();
  await panel.locator("iframe.app").waitFor();
  await draw(agent, "vectorcraft");
  assert.deepEqual(await fills(page, "vectorcraft"), ["gold"]);

  await runCommand(page, "Craft: Forget Trusted Apps");
  await toast(page, "Each will ask again").waitFor();
  await trust.waitFor();
  assert.equal((await appStatus(agent, "vectorcraft")).state, "untrusted");
});
