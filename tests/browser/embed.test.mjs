import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch } from "../support/browser.mjs";
import { asset, frameApp, serve, serveParent } from "../support/parent.mjs";
import { until } from "../support/wait.mjs";

const HELLO = { type: "craft-embed:hello", direct: true };
const SESSION = { type: "craft-embed:session", app: "notes", title: "Notes", mcp: null, expires: null };
const config = (origins) => JSON.stringify({ origins, files: false });
const text = (value) => ({ content: [{ type: "text", text: value }] });

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** `attributes` and `configFile` are functions of the parent's origin. */
async function setUp(t, { attributes = (origin) => `data-origins="${origin}"`, configFile, opaque } = {}) {
  const origin = await serveParent(t, { opaque });
  const app = await serve(t, {
    "/embed.js": asset("embed.js"),
    "/prefix/": `<script src="/embed.js" data-app="notes" data-title="Notes" ${attributes(origin)}></script>`,
    "/prefix/_embed/config.json": () => configFile?.(origin),
  });
  const context = await browser.newContext();
  t.after(() => context.close());
  const url = `${app}/prefix/`;
  return { origin, url, context, parent: await frameApp(context, origin, url) };
}

async function connect(t, register) {
  const { parent } = await setUp(t);
  await parent.frame.evaluate(register);
  await parent.hello();
  await parent.request("initialize", {});
  return parent;
}

test("the script is small", () => {
  assert.ok(gzipSync(asset("embed.js")).length < 10_000);
});

test("origin patterns", async (t) => {
  const { parent } = await setUp(t);
  // No test server can have these origins, so the hello is an event made in the frame, and its verdict is read there.
  const admits = (patterns, origin) =>
    parent.frame.evaluate(
      async ([origins, from, hello]) => {
        const frame = document.body.appendChild(document.createElement("iframe")).contentWindow;
        const answer = new Promise((resolve) => (window.postMessage = (...sent) => resolve(sent)));
        const failure = new Promise((resolve) => frame.addEventListener("error", (event) => resolve(event.message)));
        const script = Object.assign(document.createElement("script"), { src: "/embed.js" });
        Object.assign(script.dataset, { app: "notes", origins });
        script.addEventListener("load", () =>
          frame.dispatchEvent(new MessageEvent("message", { source: window, origin: from, data: hello })),
        );
        frame.document.head.append(script);
        const outcome = await Promise.race([answer, failure]);
        if (typeof outcome === "string") return outcome;
        return outcome[1] === from ? outcome[0].type === "craft-embed:session" : `answered ${outcome[1]}`;
      },
      [patterns, origin, HELLO],
    );
  const wildcard = "https://*.code.example.com";
  for (const [patterns, origin, expected] of [
    [wildcard, "https://a.code.example.com", true],
    [wildcard, "https://a.b.code.example.com", true],
    [wildcard, "https://code.example.com", false],
    [wildcard, "https://a.code.example.com:8443", false],
    [wildcard, "https://a_b.code.example.com", false],
    [wildcard, "http://a.code.example.com", false],
    [wildcard, "https://a.code.example.com.example.net", false],
    [wildcard, "https://a.code-example.com", false],
    ["vscode-webview://*", "vscode-webview://0a1b2c3d", true],
    ["vscode-webview://*", "https://example.com", false],
    ["https://a.example.com, HTTPS://IDE.Example.com:8443/", "https://ide.example.com:8443", true],
    ["http://[::1]:8080", "http://[::1]:8080", true],
    ["", "vscode-webview://0a1b2c3d", false],
  ]) {
    assert.equal(await admits(patterns, origin), expected, `${patterns} and ${origin}`);
  }
  for (const pattern of ["*", "null", "example.com", "https://example.com:*", "https://example.com/app", "*://a.com"]) {
    assert.ok(
      (await admits(pattern, "https://example.com")).includes(`"${pattern}" is not an origin pattern`),
      pattern,
    );
  }
});

test("an allowed parent gets a session for every hello, and no MCP before one", async (t) => {
  const { parent } = await setUp(t);
  await parent.send({ id: "early", method: "ping" });
  await parent.post("not a message of ours");
  await parent.post({ ...HELLO, workspace: 7 });
  const session = { ...SESSION, state: "on", direct: true };
  await parent.hello();
  await parent.hello();
  assert.deepEqual(await parent.heard(), [session, session]);
});

for (const opaque of [false, true]) {
  test(`${opaque ? "an opaque" : "another"} origin gets a refusal and nothing else`, async (t) => {
    const { parent, origin } = await setUp(t, { opaque, attributes: () => 'data-origins="http://*,https://*"' });
    await parent.frame.evaluate(() => craftEmbed.onHello(() => (window.wasGreeted = true)));
    await parent.hello();
    await parent.send({ id: 1, method: "initialize" });
    await parent.frame.evaluate(() => craftEmbed.registerTool({ name: "a", description: "A", execute() {} }));
    await parent.hello();
    const refusal = { type: "craft-embed:refused", app: "notes", origin: opaque ? "null" : origin };
    assert.deepEqual(await parent.heard(), [refusal, refusal]);
    assert.equal(await parent.frame.evaluate(() => window.wasGreeted), undefined);
  });
}

test("a frame that is not the parent gets nothing, even from an allowed origin", async (t) => {
  const { parent, origin } = await setUp(t);
  await parent.hello();
  await parent.page.evaluate(async (src) => {
    const sibling = Object.assign(document.createElement("iframe"), { name: "sibling", src });
    await new Promise((resolve) => document.body.appendChild(sibling).addEventListener("load", resolve));
  }, origin);
  const sibling = parent.page.frame("sibling");
  await sibling.evaluate((hello) => {
    top.frames.app.postMessage(hello, "*");
    top.frames.app.postMessage({ type: "craft-embed:mcp", message: { jsonrpc: "2.0", id: 1, method: "ping" } }, "*");
  }, HELLO);
  assert.deepEqual(await parent.messages(), []);
  assert.equal((await parent.heard()).length, 2);
  assert.deepEqual(await sibling.evaluate(() => heard), []);
});

test("a page that is not framed answers no hello, not even its own", async (t) => {
  const { context, url } = await setUp(t);
  const page = await context.newPage();
  await page.goto(url);
  const heard = await page.evaluate(async (hello) => {
    const messages = [];
    addEventListener("message", ({ data }) => messages.push(data));
    for (const data of [hello, "flush"]) {
      await new Promise((resolve) => {
        addEventListener("message", resolve);
        postMessage(data, "*");
      });
    }
    return messages;
  }, HELLO);
  assert.deepEqual(heard, [HELLO, "flush"]);
});

test("a hello waits for the config file", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { parent } = await setUp(t, {
    attributes: () => "",
    configFile: (origin) => held.then(() => config([origin])),
  });
  await parent.post(HELLO);
  assert.deepEqual(await parent.heard(), []);
  release();
  assert.equal((await until(async () => (await parent.heard())[0])).state, "on");
});

test("a missing, bad or empty config admits nobody, and is fetched again before each refusal", async (t) => {
  let file;
  const { parent, origin } = await setUp(t, { attributes: () => "", configFile: () => file });
  for (file of [undefined, "{", JSON.stringify({ origins: origin }), config([origin, "*"]), config([])]) {
    assert.equal((await parent.hello()).type, "craft-embed:refused", file);
  }
  file = config([origin]);
  assert.equal((await parent.hello()).state, "on");
});

test("a panel without direct mode is told why", async (t) => {
  const { parent } = await setUp(t);
  const { state, error } = await parent.hello({});
  assert.equal(state, "unsupported");
  assert.match(error, /direct mode/);
});

test("a relay page hears hellos and reports its state", async (t) => {
  const { parent } = await setUp(t, { attributes: (origin) => `data-origins="${origin}" data-relay` });
  assert.deepEqual(await parent.hello({}), { ...SESSION, state: "off", direct: false });
  await parent.frame.evaluate(() =>
    craftEmbed.onHello(
      ({ session, workspace }) => session && craftEmbed.report({ state: "on", ...session, error: workspace.name }),
    ),
  );
  const session = { tab: "wss://relay.test/k/tab/notes", mcp: "https://relay.test/k/notes/mcp", expires: 5 };
  assert.deepEqual(await parent.hello({ session, workspace: { id: "w", name: "site" } }), {
    ...SESSION,
    state: "on",
    direct: false,
    mcp: session.mcp,
    expires: 5,
    error: "site",
  });
  await assert.rejects(
    parent.frame.evaluate(() => craftEmbed.report({ state: "on", expires: "soon" })),
    /expires is a number/,
  );
});

test("initialize, ping and bad requests", async (t) => {
  const { parent } = await setUp(t, {
    attributes: (origin) => `data-origins="${origin}" data-instructions="Be brief."`,
  });
  await parent.hello();
  for (const [asked, agreed = asked] of [
    ["2025-03-26"],
    ["2025-06-18"],
    ["2025-11-25"],
    ["2024-11-05", "2025-11-25"],
  ]) {
    const { result } = await parent.request("initialize", { protocolVersion: asked });
    assert.equal(result.protocolVersion, agreed);
    assert.deepEqual(result.capabilities, { tools: { listChanged: true } });
    assert.equal(result.instructions, "Be brief.");
  }
  assert.deepEqual((await parent.request("ping")).result, {});
  assert.equal((await parent.request("resources/list")).error.code, -32601);
  assert.deepEqual((await parent.request("tools/call", { name: "nope" })).error, {
    code: -32602,
    message: 'Unknown tool: "nope"',
  });
  assert.equal((await parent.request("tools/call", { name: 5 })).error.code, -32602);
  assert.equal((await parent.request(5)).error.code, -32600);
});

test("whatever a tool returns or throws, the caller gets a result", async (t) => {
  const parent = await connect(t, () => {
    const loop = {};
    loop.self = loop;
    const tools = {
      blocks: () => ({ content: [{ type: "image", data: "AA==", mimeType: "image/png" }], extra: 1 }),
      string: ({ word }) => word,
      object: async () => ({ a: [1] }),
      nothing: () => {},
      throws: () => Promise.reject(new Error("No ink.")),
      loop: () => loop,
      bigint: () => ({ content: [1n] }),
      function: () => Math.abs,
    };
    for (const [name, execute] of Object.entries(tools)) craftEmbed.registerTool({ name, description: name, execute });
  });
  assert.deepEqual(await parent.call("blocks"), {
    content: [{ type: "image", data: "AA==", mimeType: "image/png" }],
    extra: 1,
  });
  assert.deepEqual(await parent.call("string", { word: "hi" }), text("hi"));
  assert.deepEqual(await parent.call("object"), text('{"a":[1]}'));
  assert.deepEqual(await parent.call("nothing"), { content: [] });
  assert.deepEqual(await parent.call("throws"), { ...text("No ink."), isError: true });
  for (const name of ["loop", "bigint", "function"]) {
    const { isError, content } = await parent.call(name);
    assert.equal(isError, true);
    assert.match(content[0].text, /ran, but its result cannot be sent as JSON/);
  }
});

test("registration is checked, and a run of changes is announced once", async (t) => {
  const parent = await connect(t, () => {
    window.add = (tool, options) => craftEmbed.registerTool({ description: "D", execute() {}, ...tool }, options);
    return add({ name: "first" });
  });
  for (const [tool, reason] of [
    [{ name: "first" }, /taken/],
    [{ name: "a b" }, /1 to 128/],
    [{ name: "a".repeat(129) }, /1 to 128/],
    [{ name: "a", description: "" }, /description/],
    [{ name: "a", inputSchema: { type: "string" } }, /inputSchema/],
  ]) {
    const refusal = await parent.frame.evaluate((bad) => add(bad).catch(String), tool);
    assert.match(refusal, /^InvalidStateError/);
    assert.match(refusal, reason);
  }
  const notices = async () =>
    (await parent.messages()).filter(({ method }) => method === "notifications/tools/list_changed").length;
  const listed = async () => (await parent.request("tools/list")).result.tools;
  const third = { name: "third", title: "T", annotations: { readOnlyHint: true } };
  await parent.frame.evaluate(async (last) => {
    window.owner = new AbortController();
    await add({ name: "second" }, { signal: owner.signal });
    await add(last);
  }, third);
  await until(notices);
  assert.deepEqual((await listed())[2], { ...third, description: "D", inputSchema: { type: "object" } });
  assert.equal(await notices(), 1);
  await parent.frame.evaluate(() => owner.abort());
  await until(async () => (await notices()) === 2);
  assert.deepEqual(
    (await listed()).map(({ name }) => name),
    ["first", "third"],
  );
});

function registerSlowTool() {
  window.calls = [];
  const execute = (_input, context) => new Promise((finish) => calls.push({ ...context, finish }));
  return craftEmbed.registerTool({ name: "slow", description: "Slow", execute });
}

async function startSlowCall(parent, id, _meta) {
  await parent.send({ id, method: "tools/call", params: { name: "slow", _meta } });
  await parent.messages();
}

test("calls run concurrently, and report progress only under a token", async (t) => {
  const parent = await connect(t, registerSlowTool);
  await startSlowCall(parent, 1);
  await startSlowCall(parent, 2, { progressToken: 0 });
  await parent.frame.evaluate(() => {
    for (const call of calls) call.progress(1, 4, "a quarter");
    calls[1].finish("second");
  });
  await parent.frame.evaluate(() => {
    calls[1].progress(4);
    calls[0].finish("first");
  });
  assert.deepEqual((await parent.messages()).slice(1), [
    {
      jsonrpc: "2.0",
      method: "notifications/progress",
      params: { progressToken: 0, progress: 1, total: 4, message: "a quarter" },
    },
    { jsonrpc: "2.0", id: 2, result: text("second") },
    { jsonrpc: "2.0", id: 1, result: text("first") },
  ]);
});

test("a cancel or a second initialize aborts a call, which is never answered", async (t) => {
  const parent = await connect(t, registerSlowTool);
  const aborted = () => parent.frame.evaluate(() => calls.map(({ signal }) => signal.aborted));
  await startSlowCall(parent, 1);
  await startSlowCall(parent, 2);
  await parent.send({ method: "notifications/cancelled", params: { requestId: 1 } });
  await parent.messages();
  assert.deepEqual(await aborted(), [true, false]);
  await parent.request("initialize", {});
  await startSlowCall(parent, 2);
  assert.deepEqual(await aborted(), [true, true, false]);
  await parent.frame.evaluate(() => calls.forEach(({ finish }, index) => finish(`call ${index}`)));
  const answers = (await parent.messages()).filter(({ id }) => typeof id === "number");
  assert.deepEqual(answers, [{ jsonrpc: "2.0", id: 2, result: text("call 2") }]);
});
