// The web viewer in code-server: on a tablet with a proxy domain, and on the editor's own origin without one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { screenshot } from "../support/browser.mjs";
import {
  agentIn,
  appPage,
  openFolder,
  panelFrame,
  runCommand,
  startBrowser,
  startEditor,
  tab,
} from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { startTlsProxy } from "../support/tls-proxy.mjs";
import { addToRow, doTasks, placeOrder, startPlainSite, startVite, webTools } from "../support/web.mjs";

test("a tablet with a proxy domain", async (t) => {
  const box = sandbox(t);
  const proxy = await startTlsProxy(box, () => editor.port);
  const host = `editor.craft.localhost:${proxy.port}`;
  const editor = await startEditor(box, { args: ["--proxy-domain", `{{port}}.${host}`] });
  const context = await startBrowser(box, { hasTouch: true, isMobile: true, args: proxy.browserArgs });
  const page = await openFolder(t, context, `https://${host}`, box.project);
  const web = webTools(await agentIn(box, box.project));

  await doTasks(web, await startVite(box), await startPlainSite(t));
  await screenshot(page, "editor-web-tablet");
  for (const port of [editor.port, proxy.port])
    assert.match(await web.fails.open({ url: `localhost:${port}` }), /editor's/);
  await runCommand(page, "Craft: Open Web Viewer");
  await runCommand(page, "File: New Untitled Text File");
  await tab(page, "Untitled-1").waitFor();
  await web.navigate({ go: "reload" });
  await addToRow(web);
  await web.close();
  await tab(page, "Web").waitFor({ state: "detached" });
});

test("on the editor's own origin, a page needs the person's yes and relative URLs", async (t) => {
  const box = sandbox(t);
  const editor = await startEditor(box);
  const page = await openFolder(t, await startBrowser(box), editor.origin, box.project);
  const web = webTools(await agentIn(box, box.project));
  await runCommand(page, "Craft: Open Web Viewer");
  await (await appPage(page, "web")).getByText("View a page with your agent").waitFor();
  const panel = await panelFrame(page, "web");
  const answering = async (name, opening) =>
    (await Promise.all([opening, panel.getByRole("button", { name, exact: true }).click()]))[0];

  const plain = await startPlainSite(t);
  assert.match(await answering("No", web.fails.open({ url: plain.origin })), /--proxy-domain.*said no/);
  await answering("Load it", placeOrder(web, plain.origin));
  await web.navigate({ route: "/stock" });
  await addToRow(web);

  const vite = await startVite(box);
  assert.match(await answering("Load it", web.fails.open({ url: vite.origin })), /root URLs.*--proxy-domain/);
  await screenshot(page, "editor-web-path");
});
