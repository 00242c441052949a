// Upstreams that misbehave. Each costs only its own tools, and no call runs twice.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { createApp, slowCall } from "./stand-ins/apps.mjs";
import { serveApp } from "./stand-ins/http.mjs";
import { sandbox } from "./support/gateway.mjs";
import { startTlsProxy } from "./support/tls-proxy.mjs";
import { serveWith, startEvents, text, tool, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { NEWEST, textIn, wire } from "./support/wire.mjs";

/** `app` is bent by the options, beside a `healthy` one that must never notice. Nothing may leak the URL's key. */
async function start(t, options, before = () => {}) {
  const box = sandbox(t);
  const [app, healthy] = [await upstream(box, options), await upstream(box)];
  await before(app);
  const gateway = await serveWith(box, { app, healthy });
  const client = await wire(gateway);
  const say = async (...parts) => {
    const said = await client.say(...parts);
    assert.equal(await client.say("healthy_echo"), "{}");
    const seen = [
      said,
      await client.say("craft_apps"),
      gateway.stderr(),
      readFileSync(join(box.env.CRAFT_HOME, "gateway.log")),
    ];
    assert.doesNotMatch(seen.join(), /secret-key/);
    return said;
  };
  return { box, app, gateway, client, say };
}

const onMethod = (name, act) => (message, response) => message.method === name && (act(response, message), true);

describe("upstreams", { concurrency: 4 }, () => {
  test("one that never answers hides nobody's tools", async (t) => {
    const { client } = await start(t, { intercept: () => true });
    assert.deepEqual(
      (await client.names()).filter((name) => !/^craft_|^web_open$/.test(name)),
      ["healthy_echo", "healthy_hang"],
    );
    assert.equal((await client.status("app")).state, "connecting");
  });

  test("one that is down at first, or for a while, is reconnected unasked and keeps its tools", async (t) => {
    const { app, client, say } = await start(t, {}, (own) => own.stop());
    assert.match(await say("app_echo"), /not run.*cannot connect to 127\.0\.0\.1/);
    await app.start();
    await until(async () => (await client.names()).includes("app_echo"));
    await app.stop();
    await until(async () => /cannot connect/.test((await client.status("app")).error));
    assert.ok((await client.names()).includes("app_echo"));
    app.tools = [tool("echo"), tool("added")];
    await app.start();
    await until(async () => (await client.names()).includes("app_added"));
  });

  test("one that has forgotten us gets one new session, and each call runs once", async (t) => {
    const { app, client } = await start(t);
    app.sessions.clear();
    const numbers = Array.from({ length: 10 }, (_, number) => number);
    const said = await Promise.all(numbers.map((number) => client.say("app_echo", { number })));
    assert.deepEqual(
      said.map((echoed) => JSON.parse(echoed).number),
      numbers,
    );
    assert.deepEqual([app.calls.length, app.count("initialize")], [10, 2]);
  });

  test("one that comes back in the other era is greeted afresh", async (t) => {
    const { box, app, say } = await start(t, { revision: NEWEST });
    await app.stop();
    const older = await upstream(box, { port: app.port });
    assert.equal(await say("app_echo"), "{}");
    await older.stop();
    await app.start();
    assert.equal(await say("app_echo"), "{}");
    assert.deepEqual([older.calls.length, app.calls.length], [1, 1]);
  });

  test("a probe that meets an error, a plain 400, HTML or silence falls back to initialize", async (t) => {
    const refusals = [
      (response, { id }) =>
        response.end(JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32600, message: "No" } })),
      (response) => response.writeHead(400).end("Bad"),
      (response) => response.writeHead(500).end("<html>"),
      () => {},
    ];
    for (const refuse of refusals) {
      assert.equal(await (await start(t, { intercept: onMethod("server/discover", refuse) })).say("app_echo"), "{}");
    }
  });

  test("a call that fails after it was sent is answered once, as unknown, and never sent again", async (t) => {
    const methods = {
      dropped: (_, { response }) => void response.destroy(),
      html: (_, { response }) =>
        void response.writeHead(502, { "content-type": "text/html" }).end("<p>/secret-key/mcp</p>"),
      page: (_, { response }) => void response.writeHead(200, { "content-type": "text/html" }).end("<p>Sign in</p>"),
      empty: (_, { response }) => void response.writeHead(202).end(),
      ended: (_, { response }) => void startEvents(response).end('data: {"jsonrpc":"2.0",'),
      cut: (_, { response }) => void startEvents(response).write(": working\n\n", () => response.destroy()),
      stranger: (_, { response }) => void response.end('{"jsonrpc":"2.0","id":"other","result":{}}'),
      scalar: () => "7",
    };
    const { app, client, say } = await start(t, { methods });
    const before = await client.names();
    for (const name of Object.keys(methods))
      assert.match(await say(`app_${name}`), /outcome unknown: app did not answer/, name);
    assert.deepEqual(
      app.calls.map(({ name }) => name),
      Object.keys(methods),
    );
    assert.deepEqual([await say("app_echo"), await client.names()], ["{}", before]);
  });

  test("a call that is turned away unread is said not to have run, and a redirect is not followed", async (t) => {
    const { app, say } = await start(t);
    for (const status of [307, 401, 413, 429]) {
      app.intercept = onMethod("tools/call", (response) =>
        response.writeHead(status, { location: "/elsewhere" }).end(),
      );
      assert.match(await say("app_echo"), new RegExp(`not run.*HTTP ${status}`));
    }
    assert.deepEqual(app.calls, []);
  });

  test("a stream that the upstream ends early is resumed from its last event", async (t) => {
    const methods = { paused: (_, { response }) => void startEvents(response).end("id: first\nretry: 30\ndata:\n\n") };
    const { app, say } = await start(t, { revision: "2025-11-25", methods });
    app.intercept = (_, response, { headers }) =>
      headers["last-event-id"] === "first" &&
      startEvents(response).end(
        `data: ${JSON.stringify({ jsonrpc: "2.0", id: app.calls[0].id, result: text("resumed") })}\n\n`,
      );
    assert.deepEqual([await say("app_paused"), app.calls.length], ["resumed", 1]);
  });

  test("a resumable stream that ends on a garbled answer fails the call", async (t) => {
    const methods = { garbled: (_, { response }) => void startEvents(response).end('id: 7\ndata: {"res]:{}}\n\n') };
    const { say } = await start(t, { revision: "2025-11-25", methods });
    assert.match(await say("app_garbled"), /outcome unknown.*not a valid MCP response/);
  });

  test("a stream that ends on an empty id, or on another request's answer, is not resumed", async (t) => {
    const ending =
      (id, message) =>
      (_, { response }) =>
        void startEvents(response).end(
          `id: 7\ndata:\n\nid:${id}\ndata: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`,
        );
    const stray = { id: "other", result: {} };
    const methods = { cleared: ending("", { method: "note" }), stray: ending("8", stray), both: ending("", stray) };
    const { say } = await start(t, { revision: "2025-11-25", methods });
    assert.match(await say("app_cleared"), /outcome unknown.*ended before the answer/);
    for (const name of ["app_stray", "app_both"])
      assert.match(await say(name), /outcome unknown.*not a valid MCP response/);
  });

  test("a request for a capability that we do not declare is refused at once", async (t) => {
    const methods = { ask: (_, { send }) => void send({ id: "question", method: "elicitation/create", params: {} }) };
    const { app, client } = await start(t, { methods });
    client.startCall("app_ask");
    const refusal = await until(() => app.seen.find(({ message }) => message.id === "question"));
    assert.equal(refusal.message.error.code, -32601);
    assert.deepEqual(app.seen.find(({ message }) => message.method === "initialize").message.params.capabilities, {});
  });

  test("a stateless upstream gets its state and its headers back, but no answer to a question", async (t) => {
    const methods = {
      resume: (_, { params }) =>
        params.requestState ? text(params.requestState) : { resultType: "input_required", requestState: "kept" },
      ask: () => ({ resultType: "input_required", inputRequests: { name: { method: "elicitation/create" } } }),
    };
    const routed = (header) => ({
      inputSchema: { type: "object", properties: { region: { type: "string", "x-mcp-header": header } } },
    });
    const tools = [tool("resume"), tool("ask"), tool("route", routed("Region")), tool("invalid", routed("a\r\nb"))];
    const { app, client, say } = await start(t, { revision: NEWEST, methods, tools });
    assert.equal(await say("app_resume"), "kept");
    assert.match(await say("app_ask"), /asked for input/);
    await say("app_route", { region: "é\n" });
    const { headers } = app.seen.findLast(({ message }) => message.method === "tools/call");
    assert.deepEqual([headers["mcp-name"], headers["mcp-param-region"]], ["route", `=?base64?${btoa("\xc3\xa9\n")}?=`]);
    assert.doesNotMatch(JSON.stringify(await client.tools()), /x-mcp-header|app_invalid/);
  });

  test("pages are followed, an empty cursor too; a cursor that repeats ends the list, and an endless one is refused", async (t) => {
    const pages = { undefined: [tool("a"), ""], "": [tool("b"), "c"], c: [tool("c"), "c"] };
    const paged = await start(t, {
      methods: { "tools/list": ({ cursor }) => ({ tools: [pages[cursor][0]], nextCursor: pages[cursor][1] }) },
    });
    assert.deepEqual(
      (await paged.client.names()).filter((name) => name.startsWith("app_")),
      ["app_a", "app_b", "app_c"],
    );
    let page = 0;
    const fill = () => ({
      tools: Array.from({ length: 100 }, (_, index) => tool(`t${page}_${index}`)),
      nextCursor: String(page++),
    });
    assert.match(await (await start(t, { methods: { "tools/list": fill } })).say("app_t0_0"), /not run.*limit of 5000/);
  });

  test("a list that goes bad leaves the last good one, and a tool added unannounced is found", async (t) => {
    const { app, client, say } = await start(t);
    app.tools = [...app.tools, tool("quiet")];
    assert.equal(await say("app_quiet"), "quiet");
    const [before, lists] = [await client.names(), app.count("tools/list")];
    app.tools = "nonsense";
    app.announce();
    await until(() => app.count("tools/list") > lists + 1);
    assert.deepEqual([await client.names(), await say("app_echo")], [before, "{}"]);
  });

  test("a flood of notices is listed rarely, and progress from it stays in order", async (t) => {
    function flood(_, { send, progress }) {
      for (let step = 0; step < 20_000; step++) {
        progress(step % 2 ? step : 0);
        send({ method: "notifications/tools/list_changed" });
      }
      return text("done");
    }
    const { app, client, say } = await start(t, { methods: { flood } });
    const flooded = client.startCall("app_flood", {}, { progressToken: 1 });
    assert.equal(await say("app_echo"), "{}");
    assert.equal(textIn(await flooded.done), "done");
    const steps = flooded.messages.slice(0, -1).map(({ params }) => params.progress);
    assert.ok(steps.length > 1 && steps.every((step, index) => index === 0 || step > steps[index - 1]));
    assert.ok(app.count("tools/list") < 1000);
  });

  test("calls that an app turns away as busy wait their turn, in order, and a cancelled one never runs", async (t) => {
    const box = sandbox(t);
    const vector = await serveApp(createApp("vectorcraft", { busyAfterMs: 0 }));
    box.defer(vector.close);
    const client = await wire(await serveWith(box, { vector }));
    const slow = client.startCall("vector_command_run", slowCall());
    await until(() => vector.app.calls.length);
    const waiting = [];
    for (const shape of ["star", "line", "ellipse"]) {
      waiting.push(client.startCall("vector_draw_shape", { shape }, { progressToken: shape }));
      await until(() => /busy/.test(waiting.at(-1).messages[0].params.message));
    }
    await client.cancel(waiting[1]);
    vector.app.release();
    for (const { done } of [slow, waiting[0], waiting[2]]) assert.ok(!(await done).result.isError);
    assert.deepEqual(
      vector.app.calls.slice(1).map((call) => call.arguments.shape),
      ["star", "ellipse"],
    );
  });

  test("the busy code passes unchanged where it means something else", async (t) => {
    const { app, client } = await start(t, {
      methods: { barred: (_, { fail }) => fail({ code: -32003, message: "Forbidden" }) },
    });
    assert.deepEqual(
      [(await client.call("app_barred")).error, app.calls.length],
      [{ code: -32003, message: "Forbidden" }, 1],
    );
  });

  test("stopping the gateway answers a running call and ends the upstream's session", async (t) => {
    const { box, app, client } = await start(t);
    const running = client.startCall("app_hang");
    await until(() => app.calls.length);
    await box.run(["stop"]);
    assert.match(textIn(await running.done), /outcome unknown.*gateway was stopped/);
    await until(() => app.sessions.size === 0);
  });

  test("HTTPS works with a trusted certificate and is refused without", async (t) => {
    const box = sandbox(t);
    const app = await upstream(box);
    const proxy = await startTlsProxy(box, () => app.port);
    const secure = { url: `https://app.craft.localhost:${proxy.port}/secret-key/mcp` };
    const distrustful = await serveWith(box, { secure });
    assert.match(await (await wire(distrustful)).say("secure_echo"), /not run.*certificate/);
    await distrustful.kill();
    const trusting = await serveWith(box, { secure }, { env: { SSL_CERT_FILE: proxy.authority } });
    assert.equal(await (await wire(trusting)).say("secure_echo"), "{}");
  });
});
