// A tablet: the editor and the hub are behind an HTTPS proxy, and the browser reaches nothing else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startHub } from "../stand-ins/hub.mjs";
import { screenshot } from "../support/browser.mjs";
import {
  agentIn,
  appPage,
  draw,
  fills,
  gatewayStatus,
  openFolder,
  panelFrame,
  row,
  STAR,
  startBrowser,
  startEditor,
  succeed,
  viewButton,
} from "../support/editor.mjs";
import { sandbox } from "../support/gateway.mjs";
import { startTlsProxy } from "../support/tls-proxy.mjs";

const TABLET = { viewport: { width: 1180, height: 820 }, hasTouch: true, isMobile: true };

for (const hasProxyDomain of [false, true]) {
  test(`a tablet, ${hasProxyDomain ? "with" : "without"} --proxy-domain`, async (t) => {
    const box = sandbox(t);
    const hub = await startHub({ signIn: true, origins: "" });
    box.defer(hub.close);
    const proxy = await startTlsProxy(box, (host) => (host.startsWith("hub.") ? hub.port : editor.port));
    const [origin, hubUrl] = ["editor", "hub"].map((name) => `https://${name}.craft.localhost:${proxy.port}`);
    hub.setOrigins(origin);
    hub.setPublicUrl(hubUrl);
    const editor = await startEditor(box, {
      env: { CRAFT_HUB_URL: hubUrl, SSL_CERT_FILE: proxy.authority },
      args: hasProxyDomain ? ["--proxy-domain", `{{port}}.editor.craft.localhost:${proxy.port}`] : [],
    });
    const context = await startBrowser(box, { ...TABLET, args: proxy.browserArgs });
    const page = await openFolder(t, context, origin, box.project);
    const agent = await agentIn(box, box.project);

    const other = await context.newPage();
    await other.goto(hubUrl);
    await other.getByRole("button", { name: "Sign in" }).tap();
    await other.getByRole("link", { name: "vectorcraft" }).waitFor();
    const health = new URL("/healthz", (await gatewayStatus(box)).mcpUrl);
    await assert.rejects(other.goto(health.href), /ERR_NAME_NOT_RESOLVED/);
    await other.close();

    await viewButton(page).tap();
    await row(page, "VectorCraft").tap();
    await row(page, "VectorCraft: Connected").waitFor();
    await succeed(agent, "vectorcraft_draw_shape", STAR);
    assert.deepEqual(await fills(page, "vectorcraft"), ["gold"]);

    await draw(agent, "sketch");
    const framed = await (await panelFrame(page, "sketch")).locator("iframe.app").getAttribute("src");
    assert.match(framed, hasProxyDomain ? /^https:\/\/\d+\.editor\./ : /^https:\/\/editor\..+\/proxy\/\d+\/$/);
    assert.deepEqual(await fills(page, "sketch"), ["gold"]);
    await screenshot(page, `editor-tablet${hasProxyDomain ? "-domain" : ""}`);

    const sketch = await appPage(page, "sketch");
    await sketch.getByRole("button", { name: "Undo" }).tap();
    assert.deepEqual(await fills(page, "sketch"), []);
  });
}
