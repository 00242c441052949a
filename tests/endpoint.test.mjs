// MCP towards clients, in every revision.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { connect } from "./support/client.mjs";
import { sandbox } from "./support/gateway.mjs";
import { serveWith, text, tool, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { exchange, NEWEST, REVISIONS, STATELESS_META, textIn, wire } from "./support/wire.mjs";

async function start(t, options) {
  const box = sandbox(t);
  const app = await upstream(box, options);
  return { box, app, gateway: await serveWith(box, { app }) };
}

test("every client revision works with every upstream revision: calls, progress and cancellation", async (t) => {
  const box = sandbox(t);
  const methods = { steps: (args, { progress }) => (progress(1, 2), progress(2, 2), text(args.who)) };
  const apps = {};
  for (const revision of REVISIONS) apps[revision] = await upstream(box, { revision, methods });
  const gateway = await serveWith(box, apps);
  for (const revision of REVISIONS) {
    const [client, other] = [await wire(gateway, revision), await wire(gateway, revision)];
    assert.equal(client.greeting?.protocolVersion, revision === NEWEST ? undefined : revision);
    for (const [id, app] of Object.entries(apps)) {
      // Both clients use the same request id and the same token.
      const steps = (caller, who) => caller.call(`${id}_steps`, { who }, { progressToken: "p", trace: "t" }, "same");
      for (const [who, { messages }] of (await Promise.all([steps(client, "0"), steps(other, "1")])).entries()) {
        const expected = [1, 2].map((progress) => ({ progressToken: "p", progress, total: 2 }));
        assert.deepEqual(
          messages.slice(0, -1).map(({ params }) => params),
          expected,
        );
        assert.equal(textIn(messages.at(-1)), String(who));
        if (revision === NEWEST) assert.equal(messages.at(-1).result.resultType, "complete");
      }
      assert.equal(app.calls.at(-1).context.params._meta.trace, "t");
      const plain = await client.call(`${id}_steps`, { who: "x" });
      assert.deepEqual([plain.headers["content-type"], plain.messages.length], ["application/json", 1]);

      const hang = (caller, who) => caller.startCall(`${id}_hang`, { who }, undefined, "hanging");
      const [doomed, spared] = [hang(client, `doomed ${revision}`), hang(other, `spared ${revision}`)];
      const ran = (who) => app.calls.find((call) => call.arguments.who === `${who} ${revision}`);
      await until(() => ran("doomed") && ran("spared"));
      await client.cancel(doomed);
      await until(() => ran("doomed").cancelled);
      ran("doomed").context.reply(text("late"));
      ran("spared").context.reply(text("spared"));
      assert.deepEqual([textIn(await spared.done), ran("spared").cancelled, doomed.messages], ["spared", false, []]);
    }
  }
});

test("arguments and results pass as the bytes they were, through craft_call too", async (t) => {
  const awkward =
    '{"z":1, "big":123456789012345678901234567890,"exact":0.10000000000000000555,"half":"\\ud83d","a":"\\u00e9"}';
  const result = `{"content":[{"type":"hologram","annotations":{"audience":["robot"],"priority":0.6}}],"structuredContent":${awkward},"new":1.0}`;
  const { app, gateway } = await start(t, { methods: { raw: () => result } });
  const client = await wire(gateway);
  for (const params of [
    `"name":"app_raw","arguments":${awkward}`,
    `"name":"craft_call","arguments":{"app":"app","tool":"raw","arguments":${awkward}}`,
  ]) {
    const { texts } = await client.post(
      `{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/call","params":{${params}}}`,
    ).done;
    assert.equal(texts[0], `{"jsonrpc":"2.0","id":9007199254740993,"result":${result}}`);
    assert.ok(app.seen.at(-1).body.endsWith(`"params":{"name":"raw","arguments":${awkward}}}`));
  }
});

test("a result changes only as far as the client's revision requires", async (t) => {
  const link = { type: "resource_link", uri: "app://a", name: "a" };
  const methods = {
    linked: () => ({ content: [link], structuredContent: [1] }),
    nested: () => '{\n"content":[],\r\n"structuredContent":{"resultType":"mine"}}',
    missing: (_, { fail }) => fail({ code: -32002, message: "Gone", data: 1 }),
  };
  const { gateway } = await start(t, { revision: NEWEST, methods });
  const [oldest, older, newest] = await Promise.all(
    ["2025-03-26", "2025-06-18", NEWEST].map((revision) => wire(gateway, revision)),
  );
  const listed = text("[1]").content;
  assert.deepEqual((await oldest.call("app_linked")).result.content, [
    ...text(JSON.stringify(link)).content,
    ...listed,
  ]);
  assert.deepEqual((await older.call("app_linked")).result, { resultType: "complete", content: [link, ...listed] });
  assert.deepEqual((await newest.call("app_linked")).result, {
    resultType: "complete",
    content: [link],
    structuredContent: [1],
  });
  assert.equal((await newest.call("app_nested")).result.resultType, "complete");
  assert.deepEqual((await older.call("app_missing")).error, { code: -32002, message: "Gone", data: 1 });
  assert.deepEqual((await newest.call("app_missing")).error, { code: -32602, message: "Gone", data: 1 });
  const { ttlMs, cacheScope, resultType } = (await newest.request("tools/list")).result;
  assert.deepEqual([ttlMs, cacheScope, resultType], [0, "private", "complete"]);
});

test("a bad request gets an error that names the cause, and the next one works", async (t) => {
  const { app, gateway } = await start(t);
  const [older, newest] = [await wire(gateway), await wire(gateway, NEWEST)];
  const call = { jsonrpc: "2.0", id: 5, method: "tools/call", params: { name: "app_echo" } };
  const stateless = { ...call, params: { ...call.params, _meta: STATELESS_META } };
  const mirrored = { "mcp-method": "tools/call", "mcp-name": "app_echo" };
  const cases = [
    [older.post('{"jsonrpc":'), 400, -32700, /Malformed JSON.*column 11/],
    [
      older.post(Buffer.from('{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":"\xff"}}', "latin1")),
      400,
      -32700,
      /unicode/,
    ],
    [older.post({ ...call, jsonrpc: "1.0" }), 400, -32600, /`jsonrpc`/],
    [older.post("7"), 400, -32600, /not of type "object"/],
    [older.post([]), 400, -32600, /batch/],
    [older.post({ ...call, id: null }), 400, -32600, /needs an id/],
    [
      older.post({ ...call, params: { name: "app_echo", arguments: [1] } }),
      400,
      -32602,
      /`arguments` is not of type "object"/,
    ],
    [older.post({ ...call, params: {} }), 200, -32602, /needs `name`/],
    [older.start("tools/list", { cursor: "x" }), 200, -32602, /cursor/],
    [older.start("sampling/createMessage"), 200, -32601, /sampling/],
    [older.post(call, { "mcp-protocol-version": "1999-01-01" }), 400, -32022, /1999-01-01.*2025-11-25/],
    [older.post(call, { "mcp-session-id": "unknown" }), 404, -32001, /Session not found/],
    [exchange(`${gateway.mcpUrl}?workspace=here`, { headers: older.headers, body: call }), 400, -32600, /absolute/],
    [exchange(`${gateway.mcpUrl}?tools=some`, { headers: older.headers, body: call }), 400, -32600, /all or builtin/],
    [newest.post(call, mirrored), 400, -32602, /_meta needs/],
    [newest.post(stateless, { ...mirrored, "mcp-name": "app_hang" }), 400, -32020, /Mcp-Name/],
    [newest.post(stateless, { ...mirrored, "mcp-method": undefined }), 400, -32020, /Mcp-Method/],
    [
      newest.post(stateless, { ...mirrored, "mcp-protocol-version": "2025-11-25" }),
      400,
      -32020,
      /MCP-Protocol-Version/,
    ],
    [newest.post([stateless], mirrored), 400, -32600, /batch/],
    [newest.start("ping"), 404, -32601, /ping/],
  ];
  for (const [{ done }, status, code, cause] of cases) {
    const answer = await done;
    assert.match(answer.error.message, cause);
    assert.deepEqual([answer.status, answer.error.code], [status, code], answer.error.message);
  }
  assert.deepEqual(app.calls, []);
  assert.equal(textIn(await older.post(`\ufeff${JSON.stringify(call)}`).done), "{}");
});

test("a batch is answered as one", async (t) => {
  const { gateway } = await start(t);
  const client = await wire(gateway, "2025-03-26");
  const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "app_echo", arguments: { a: 1 } } };
  const notice = { jsonrpc: "2.0", method: "notifications/initialized" };
  const [answers] = (await client.post([call, notice, { id: 2 }]).done).messages;
  assert.deepEqual(
    answers.map(({ id, result, error }) => [id, result ?? error.code]),
    [
      [1, text('{"a":1}')],
      [2, -32600],
    ],
  );
  assert.equal((await client.post([notice]).done).status, 202);
});

test("a session is a client's own, outlives a restart, and ends on DELETE", async (t) => {
  const { box, app, gateway } = await start(t);
  const [client, other] = [await wire(gateway), await wire(gateway)];
  assert.notEqual(client.headers["mcp-session-id"], other.headers["mcp-session-id"]);
  await gateway.kill();
  await serveWith(box, { app });
  assert.equal(await client.say("app_echo"), "{}");
  const stream = await client.listen();
  await until(() => stream.count("tools") === 1, "the notice of what it may have missed");
  assert.equal((await exchange(client.url, { method: "DELETE", headers: client.headers }).done).status, 200);
  await stream.done;
  assert.deepEqual([(await client.request("ping")).status, (await other.request("ping")).status], [404, 200]);
});

test("an older client's disconnect is no cancellation, and a cancellation that overtakes its call stops it", async (t) => {
  const { app, gateway } = await start(t);
  const client = await wire(gateway);
  const running = client.startCall("app_hang");
  await until(() => app.calls.length);
  running.abort();
  await client.cancel({ id: "early" });
  assert.deepEqual((await client.call("app_echo", {}, undefined, "early")).messages, []);
  await client.call("app_echo");
  assert.deepEqual(
    app.calls.map(({ name, cancelled }) => [name, cancelled]),
    [
      ["hang", false],
      ["echo", false],
    ],
  );
  await client.cancel(running);
  await until(() => app.calls[0].cancelled);
});

for (const revision of ["2025-06-18", NEWEST]) {
  test(`a client at ${revision} hears of a list once, and only when it really differs`, async (t) => {
    const { app, gateway } = await start(t, { revision });
    const [client, builtIn] = [await wire(gateway, revision), await wire(gateway, revision, { tools: "builtin" })];
    const replaced = revision === NEWEST ? undefined : await client.listen();
    const [stream, quiet] = [await client.listen(), await builtIn.listen()];
    await replaced?.done;
    const lists = app.count("tools/list");
    app.announce();
    await until(() => app.count("tools/list") > lists);
    app.tools = [...app.tools, tool("fresh")];
    app.announce();
    await until(() => stream.count("tools"));
    assert.ok((await client.names()).includes("app_fresh"));
    assert.deepEqual([stream.count("tools"), stream.count("prompts"), quiet.count("tools")], [1, 0, 0]);
    if (revision === NEWEST) {
      assert.equal(stream.messages[0].method, "notifications/subscriptions/acknowledged");
      assert.ok(
        stream.messages.every(({ params }) => params._meta["io.modelcontextprotocol/subscriptionId"] === stream.id),
      );
    }
  });

  test(`craft_open holds its result until a client at ${revision} has listed again`, async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve();
    await linkWindow(box, gateway);
    const client = await wire(gateway, revision);
    const stream = await client.listen();
    await client.tools();
    const opening = client.startCall("craft_open", { app: "sketch" });
    await until(() => stream.count("tools"));
    await client.say("sketch_where");
    assert.deepEqual(opening.messages, []);
    await client.tools();
    assert.match(textIn(await opening.done), /- where: Does where\./);
  });
}

test("the official clients of both eras list and call", async (t) => {
  const { box, gateway } = await start(t);
  const newer = new Client({ name: "test", version: "0" }, { versionNegotiation: { mode: { pin: NEWEST } } });
  const requestInit = { headers: { authorization: `Bearer ${gateway.token}` } };
  await newer.connect(new StreamableHTTPClientTransport(new URL(gateway.mcpUrl), { requestInit }));
  box.defer(() => newer.close());
  assert.equal(newer.getNegotiatedProtocolVersion(), NEWEST);
  for (const client of [await connect(box, gateway), newer]) {
    assert.equal(client.getServerVersion().name, "craft");
    assert.ok((await client.listTools()).tools.some(({ name }) => name === "app_echo"));
    assert.deepEqual(
      (await client.callTool({ name: "app_echo", arguments: { a: 1 } })).content,
      text('{"a":1}').content,
    );
  }
});
