// Checks the stand-ins themselves, with no gateway: other tests can be no better than they are.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import * as newEra from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { isEmbedConfig, isPageToPanel, isRelaySession } from "../../extension/contract/validators.mjs";
import { APP_IDS, createApp, slowCall, VERSION_KEY } from "../stand-ins/apps.mjs";
import { listen, serveApp } from "../stand-ins/http.mjs";
import { GENERATIONS, startHub } from "../stand-ins/hub.mjs";
import { startRelay } from "../stand-ins/relay.mjs";
import { launch, screenshot } from "../support/browser.mjs";
import { call, textOf } from "../support/client.mjs";
import { until } from "../support/wait.mjs";

const STAR = { shape: "star", fill: "gold" };

async function closing(t, starting) {
  const started = await starting;
  t.after(() => started.close());
  return started;
}

async function connect(t, url) {
  const client = await closing(t, new Client({ name: "test", version: "0" }));
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  return client;
}

/** A session with no transport. `ask` resolves to the reply, if any; `sent` holds all that the app said. */
function talkTo(app) {
  const { receive } = app.session();
  const sent = [];
  async function ask(id, method, params) {
    await receive({ jsonrpc: "2.0", id, method, params }, (message) => sent.push(message));
    return sent.find((message) => message.id === id);
  }
  return { ask, sent };
}

describe("apps", () => {
  test("the SDK client lists and calls all five, and the lists are about their real sizes", async (t) => {
    const sizes = { vectorcraft: 33e3, photocraft: 34e3, lightcraft: 200e3, filmcraft: 10e3, effectcraft: 27e3 };
    let count = 0;
    for (const id of APP_IDS) {
      const { url, app } = await closing(t, serveApp(createApp(id)));
      const client = await connect(t, url);
      // A bare `true` among FilmCraft's properties makes the SDK reject the whole list, so a gateway must repair it.
      const isRejected = id === "filmcraft";
      if (isRejected) await assert.rejects(client.listTools(), /inputSchema/);
      const { tools } = await (isRejected
        ? client.request({ method: "tools/list" }, ResultSchema)
        : client.listTools());
      count += tools.length;
      const size = JSON.stringify(tools).length;
      assert.ok(Math.abs(size / sizes[id] - 1) < 0.1, `${id} lists ${size} bytes`);
      assert.equal((await call(client, "render_preview")).content[0].mimeType, "image/png");
      assert.equal((await call(client, "command_run", { command: "debug.fail" })).isError, true);
      await assert.rejects(call(client, "doc_inspect", { surprise: 1 }), { code: -32602 });
      assert.deepEqual(
        app.calls.map(({ outcome }) => outcome),
        ["done", "failed"],
      );
      for (const { uri } of (await client.listResources()).resources) {
        assert.equal((await client.readResource({ uri })).contents[0].uri, uri);
      }
    }
    assert.equal(count, 523);
  });

  test("VectorCraft has prompts, templates and completion", async (t) => {
    const client = await connect(t, (await closing(t, serveApp(createApp("vectorcraft"), { json: true }))).url);
    assert.equal((await client.listPrompts()).prompts.length, 8);
    assert.equal((await client.listResourceTemplates()).resourceTemplates.length, 4);
    const prompt = await client.getPrompt({ name: "logo", arguments: { subject: "owls" } });
    assert.match(prompt.messages[0].content.text, /owls/);
    const request = { ref: { type: "ref/prompt", name: "logo" }, argument: { name: "style", value: "fl" } };
    assert.deepEqual((await client.complete(request)).completion.values, ["flat", "flowing"]);
  });

  test("a slow call reports progress, turns others away, and gets no reply once cancelled", async () => {
    const app = createApp("vectorcraft", { busyAfterMs: 10 });
    const { ask, sent } = talkTo(app);
    const slow = ask(1, "tools/call", { name: "command_run", arguments: slowCall(), _meta: { progressToken: 0 } });
    assert.equal((await ask(2, "tools/call", { name: "undo" })).error.code, -32003);
    assert.deepEqual((await ask(3, "ping")).result, {});
    await until(() => sent.some(({ params }) => params?.progressToken === 0));
    await ask(undefined, "notifications/cancelled", { requestId: 1 });
    assert.equal(await slow, undefined);

    const released = ask(4, "tools/call", { name: "command_run", arguments: slowCall() });
    await until(() => app.calls.length === 2);
    app.release();
    assert.ok((await released).result);
    assert.deepEqual(
      app.calls.map(({ outcome }) => outcome),
      ["cancelled", "done"],
    );
  });

  test("support for 2026-07-28 is partial in VectorCraft and whole in PhotoCraft", async (t) => {
    const { ask } = talkTo(createApp("vectorcraft"));
    const _meta = { [VERSION_KEY]: "2026-07-28" };
    assert.equal((await ask(1, "initialize", { protocolVersion: "2025-11-25" })).result.protocolVersion, "2025-06-18");
    assert.equal((await ask(2, "server/discover", { _meta })).error.code, -32601);
    assert.equal((await ask(3, "tools/list", { _meta })).result.ttlMs, 600_000);
    assert.equal((await ask(4, "tools/call", { name: "undo", _meta })).result.resultType, undefined);

    const { url, counters } = await closing(t, serveApp(createApp("photocraft")));
    const options = { versionNegotiation: { mode: { pin: "2026-07-28" } } };
    const client = await closing(t, new newEra.Client({ name: "test", version: "0" }, options));
    await client.connect(new newEra.StreamableHTTPClientTransport(new URL(url)));
    assert.equal((await client.listTools()).tools.length, 26);
    assert.match(textOf(await client.callTool({ name: "doc_inspect", arguments: {} })), /objects/);
    assert.equal(counters.sessions, 0);
  });
});

test("the relay mints for either credential, and refuses with empty 404s", async (t) => {
  const relay = await closing(t, startRelay());
  const post = (url, headers) =>
    fetch(url, { method: "POST", headers, body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' });
  const mintUrl = `${relay.url}/mint?app=filmcraft`;
  for (const headers of [{ "x-gateway-secret": relay.secret }, { authorization: `Bearer ${relay.mintToken}` }]) {
    assert.ok(isRelaySession(await (await post(mintUrl, headers)).json()));
  }
  const { mcp } = relay.mint("filmcraft");
  assert.equal((await post(mcp)).status, 400);
  const client = await connect(t, mcp);
  assert.match(textOf(await call(client, "doc_inspect")), /no filmcraft tab/);

  await relay.forgetSessions();
  relay.keyLifetimeMs = -1000;
  for (const refusal of [
    await post(mintUrl, { authorization: "Bearer wrong" }),
    await post(mcp, { "mcp-session-id": client.transport.sessionId }),
    await post(mcp.replace("/filmcraft/", "x/filmcraft/")),
    await post(mcp.replace("filmcraft", "nocraft")),
    await post(relay.mint("filmcraft").mcp),
  ]) {
    assert.deepEqual([refusal.status, await refusal.text()], [404, ""]);
  }
});

describe("hub", () => {
  let browser, parent;
  before(async () => {
    browser = await launch();
    const html = `<!doctype html><script>heard = []; onmessage = (event) => heard.push(event.data)</script>
      <iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
    parent = await listen(0, (_request, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end(html),
    );
  });
  after(() => Promise.all([browser.close(), parent.close()]));

  /** A parent page around one of the hub's apps. Reading what it has heard checks every message. */
  async function frame(context, hub, app = "vectorcraft") {
    const page = await context.newPage();
    await page.goto(parent.url);
    const load = (iframe, src) => new Promise((onload) => Object.assign(iframe, { onload, src }));
    await page.locator("iframe").evaluate(load, `${hub.url}/${app}/`);
    async function heard() {
      const messages = await page.evaluate("heard");
      for (const message of messages) assert.ok(isPageToPanel(message), JSON.stringify(message));
      return messages;
    }
    const hello = (session) =>
      page.evaluate((message) => frames[0].postMessage(message, "*"), { type: "craft-embed:hello", session });
    const latest = (fits) => until(async () => (await heard()).slice(-1).find(fits), String(fits));
    const reaches = (state) => latest((message) => message.state === state);
    return { page, app: page.frameLocator("iframe"), heard, hello, latest, reaches };
  }

  async function setUp(t, options, app) {
    const context = await closing(t, browser.newContext());
    const hub = await closing(t, startHub({ origins: `${parent.url}/`, ...options }));
    return { context, hub, panel: await frame(context, hub, app) };
  }

  const NAMES = {
    hub: ["craft-hub:session"],
    dual: ["craft-embed:session", "craft-hub:session"],
    embed: ["craft-embed:session"],
  };
  for (const generation of GENERATIONS) {
    test(`${generation}: a draw shows in the page, and a hello takes the key back from a second tab`, async (t) => {
      const isEmbed = generation === "embed";
      const { context, hub, panel } = await setUp(t, { generation, relay: isEmbed ? "separate" : "mounted" });
      const session = isEmbed ? hub.relay.mint("vectorcraft") : undefined;
      await panel.hello(session);
      const { mcp } = await panel.reaches("on");
      assert.deepEqual([...new Set((await panel.heard()).map(({ type }) => type))], NAMES[generation]);
      const client = await connect(t, mcp);
      await call(client, "draw_shape", STAR);
      await panel.app.locator('#canvas [data-shape="star"][fill="gold"]').waitFor();
      await screenshot(panel.page, `stand-in-${generation}`);

      const second = await frame(context, hub);
      await second.hello(session);
      assert.equal((await panel.reaches("replaced")).mcp, mcp);
      await panel.hello(session);
      await Promise.all([panel.reaches("on"), second.reaches("replaced")]);
      assert.match(textOf(await call(client, "doc_inspect")), /gold/);
      assert.equal(hub.relay.counters.mints, 1);
    });

    test(`${generation}: a parent on another origin is not served`, async (t) => {
      const { hub, panel } = await setUp(t, { generation, origins: "http://127.0.0.1, https://*.example.com" });
      await panel.hello();
      if (generation === "hub") {
        // Messages keep their order, so an answer to the hello would come before this one.
        await panel.app.locator("body").evaluate(() => setTimeout(() => window.parent.postMessage("last", "*")));
        assert.deepEqual(await until(() => panel.page.evaluate("heard.length && heard")), ["last"]);
      } else {
        const refusal = { type: "craft-embed:refused", app: "vectorcraft", origin: parent.url };
        assert.deepEqual(await panel.latest(Boolean), refusal);
        assert.ok(isEmbedConfig(await (await fetch(`${hub.url}/vectorcraft/_embed/config.json`)).json()));
      }
      assert.equal(hub.relay.counters.mints, 0);
    });
  }

  test("a page rejects an expired offer, and says `expired` once its own key is out and its socket drops", async (t) => {
    const { hub, panel } = await setUp(t, { generation: "embed" }, "lightcraft");
    const session = hub.relay.mint("lightcraft");
    await panel.hello({ ...session, expires: 1 });
    assert.equal((await panel.latest(({ error }) => error)).state, "off");
    await panel.hello(session);
    assert.equal((await panel.reaches("on")).error, undefined);
    await panel.page.clock.setFixedTime(session.expires + 1);
    await panel.hello();
    assert.equal((await panel.latest(({ mcp }) => mcp === null)).state, "on");
    hub.relay.dropTabs();
    await panel.reaches("expired");
  });

  test("a signed-out page asks for sign-in, and one with no relay says why it is off", async (t) => {
    const { hub, panel } = await setUp(t, { signIn: true, relay: "none", origins: parent.url.replace("127", "*") });
    assert.equal((await fetch(`${hub.url}/vectorcraft/`)).status, 401);
    await panel.app.getByRole("button", { name: "Sign in" }).click();
    await panel.app.locator("#canvas svg").waitFor();
    await panel.hello();
    assert.match((await panel.latest(({ error }) => error)).error, /404/);
  });
});

test("a hub mints under its public URL, and does not start with a malformed origin", async (t) => {
  const hub = await closing(t, startHub({ publicUrl: "https://hub.example.com" }));
  const response = await fetch(`${hub.url}/filmcraft/_assistant/session?app=filmcraft`, { method: "POST" });
  assert.match((await response.json()).tab, /^wss:\/\/hub\.example\.com\/_relay\/[^/]+\/tab\/filmcraft$/);
  await assert.rejects(startHub({ origins: "https://example.com:*" }), /malformed/);
});
