// What agents are offered: names, listing modes, repaired schemas, search, prompts and resources.
import assert from "node:assert/strict";
import { test } from "node:test";
import { APP_IDS, createApp } from "./stand-ins/apps.mjs";
import { serveApp } from "./stand-ins/http.mjs";
import { call, connect, textOf, toolNames } from "./support/client.mjs";
import { sandbox } from "./support/gateway.mjs";
import { serveWith, tool, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { NEWEST, wire } from "./support/wire.mjs";

async function craftApps(t) {
  const box = sandbox(t);
  const apps = {};
  for (const id of APP_IDS) {
    apps[id] = await serveApp(createApp(id));
    box.defer(apps[id].close);
  }
  const gateway = await serveWith(box, apps);
  const client = await connect(box, gateway);
  for (const app of APP_IDS) await call(client, "craft_open", { app });
  return { box, apps, gateway, client };
}

const find = async (client, args) => JSON.parse(textOf(await call(client, "craft_find", args)));

test("the five craft apps are listed in each mode, and what is left out can still be found and called", async (t) => {
  const { box, apps, gateway, client } = await craftApps(t);
  const listed = await toolNames(client);
  const [all, builtIn] = await Promise.all(
    ["all", "builtin"].map(async (tools) => (await connect(box, gateway, { tools })).listTools()),
  );
  const own = builtIn.tools.map(({ name }) => name);
  assert.ok(own.every((name) => /^craft_|^web_open$/.test(name)) && JSON.stringify(builtIn).length < 5000);
  assert.deepEqual(
    [listed.slice(0, own.length), listed.length - own.length, all.tools.length - own.length],
    [own, 140, 523],
  );
  assert.ok(!listed.some((name) => name.includes("_cmd_")) && all.nextCursor === undefined);
  assert.ok(all.tools.every(({ name }) => /^[\w-]{1,46}$/.test(name)));
  assert.doesNotMatch(JSON.stringify(all), /\$ref|\$defs/);

  const opened = await call(client, "craft_open", { app: "lightcraft" });
  assert.ok(JSON.stringify(opened).length < 8000);
  assert.match(textOf(opened), /383 more tools/);
  const [best] = (await find(client, { query: "copy after to before", app: "LightCraft" })).tools;
  assert.deepEqual([best.tool, best.inputSchema.type], ["cmd_beforeAfter_copyAfterToBefore", "object"]);
  const named = { app: best.app, tool: best.tool };
  assert.match(textOf(await call(client, "craft_call", { ...named, amount: 1 })), /not run.*inside `arguments`/);
  await call(client, "craft_call", named);
  await call(client, `lightcraft_${best.tool}`);
  assert.deepEqual(
    apps.lightcraft.app.calls.map((ran) => [ran.tool, ran.arguments]),
    [
      [best.tool, {}],
      [best.tool, {}],
    ],
  );
  await assert.rejects(call(client, "vectorcraft_undo", { unknown: 1 }), { code: -32602 });
});

test("a closed app's tools are found after a restart", async (t) => {
  const { box, client } = await craftApps(t);
  await client.close();
  await box.run(["stop"]);
  const later = await connect(box, await box.serve());
  const { tools, note } = await find(later, { query: "vectorcraft_pathfinder" });
  assert.deepEqual([tools[0].app, tools[0].tool, tools[0].open], ["vectorcraft", "pathfinder", false]);
  assert.match(note, /craft_open/);
  assert.ok((await toolNames(later)).every((name) => /^craft_|^web_open$/.test(name)));
});

test("prompts, resources, templates and completions are gathered and routed", async (t) => {
  const { box, apps, gateway, client } = await craftApps(t);
  const [{ prompts }, { resources }, { resourceTemplates }] = await Promise.all([
    client.listPrompts(),
    client.listResources(),
    client.listResourceTemplates(),
  ]);
  assert.deepEqual([prompts.length, resources.length, resourceTemplates.length], [8, 16, 4]);
  for (const { uri } of resources) assert.equal((await client.readResource({ uri })).contents[0].uri, uri);
  const direct = await connect(box, { mcpUrl: apps.vectorcraft.url });
  const prompt = prompts.find((each) => each.arguments?.length);
  const ownName = prompt.name.replace(/^vectorcraft_/, "");
  const args = Object.fromEntries(prompt.arguments.map(({ name }) => [name, "x"]));
  assert.deepEqual(
    await client.getPrompt({ name: prompt.name, arguments: args }),
    await direct.getPrompt({ name: ownName, arguments: args }),
  );
  const argument = { name: prompt.arguments[0].name, value: "" };
  const template = { type: "ref/resource", uri: resourceTemplates[0].uriTemplate };
  for (const [ref, own] of [
    [
      { type: "ref/prompt", name: prompt.name },
      { type: "ref/prompt", name: ownName },
    ],
    [template, template],
  ]) {
    assert.deepEqual(await client.complete({ ref, argument }), await direct.complete({ ref: own, argument }));
  }
  assert.deepEqual(
    (await client.complete({ ref: { type: "ref/resource", uri: "photocraft://document" }, argument })).completion
      .values,
    [],
  );
  await assert.rejects(client.readResource({ uri: "nobody://home" }), { code: -32002 });
  await assert.rejects(client.getPrompt({ name: "vectorcraft_nothing" }), { code: -32602 });
  const newest = await wire(gateway, NEWEST);
  assert.equal((await newest.request("resources/read", { uri: "nobody://home" })).error.code, -32602);
  const { resultType, ttlMs, cacheScope } = (await newest.request("resources/read", { uri: resources[0].uri })).result;
  assert.deepEqual([resultType, typeof ttlMs, typeof cacheScope], ["complete", "number", "string"]);
});

test("two apps with the same resource both stay reachable, and a change to the prompts is announced", async (t) => {
  const box = sandbox(t);
  const prompts = [];
  const owner = (name) =>
    upstream(box, {
      capabilities: { tools: {}, resources: {}, prompts: { listChanged: true } },
      methods: {
        "resources/list": () => ({ resources: [{ uri: "file:///notes", name }] }),
        "resources/read": ({ uri }) => ({ contents: [{ uri, text: name }] }),
        "prompts/list": () => ({ prompts }),
      },
    });
  const apps = { a: await owner("a"), b: await owner("b") };
  const client = await wire(await serveWith(box, apps));
  const { resources } = (await client.request("resources/list")).result;
  assert.deepEqual(
    resources.map(({ uri }) => uri),
    ["file:///notes", "craft://b/file:///notes"],
  );
  for (const { uri, name } of resources)
    assert.equal((await client.request("resources/read", { uri })).result.contents[0].text, name);
  const stream = await client.listen();
  prompts.push({ name: "greet" });
  apps.a.announce("prompts");
  await until(() => stream.count("prompts"));
  assert.deepEqual(
    [(await client.request("prompts/list")).result.prompts, stream.count("tools")],
    [[{ name: "a_greet" }], 0],
  );
});

test("a tool keeps every field, and awkward names stay distinct and reach their own tool", async (t) => {
  const box = sandbox(t);
  const fields = {
    title: "Rich",
    inputSchema: { type: "object", properties: { a: { minimum: 1, "x-mine": true } } },
    outputSchema: { type: "object" },
    annotations: { readOnlyHint: true, mine: 1 },
    _meta: { a: [1] },
    future: { b: null },
  };
  const awkward = ["a.b", "a_b", "a b", "é", "x".repeat(60), `${"x".repeat(60)}y`];
  const app = await upstream(box, {
    tools: [tool("rich", fields), ...awkward.map((name) => tool(name)), tool("rich")],
  });
  const client = await wire(await serveWith(box, { app }));
  const [rich, ...others] = (await client.tools()).filter(({ name }) => name.startsWith("app_"));
  assert.deepEqual(rich, tool("app_rich", { ...fields, description: "app: Does rich." }));
  assert.deepEqual(await Promise.all(others.map(({ name }) => client.say(name))), awkward);
});

test("entries that clients reject are repaired, and one beyond repair costs only itself", async (t) => {
  const box = sandbox(t);
  const withSchema = (name, inputSchema, more) => JSON.stringify({ name, inputSchema, ...more });
  const entries = [
    withSchema("boolean", { type: "object", properties: { x: true } }),
    withSchema(
      "combined",
      { oneOf: [{ properties: { x: { type: "string" } }, required: ["x"] }, { required: ["y"] }] },
      { outputSchema: {} },
    ),
    withSchema(
      "dialect",
      { type: "object" },
      { outputSchema: { $schema: "http://json-schema.org/draft-07/schema#", type: "object" } },
    ),
    withSchema("nulls", null, { title: 7, description: null, annotations: { title: null }, icons: "none", _meta: [] }),
    withSchema("hopeless", { type: "string" }),
    '{"name":"half","description":"\\ud83d","inputSchema":{"type":"object","description":"\\ud83d"}}',
    '{"description":"No name"}',
    "7",
  ];
  const app = await upstream(box, { methods: { "tools/list": () => `{"tools":[${entries}]}` } });
  const client = await connect(box, await serveWith(box, { app }));
  const tools = Object.fromEntries(
    (await client.listTools()).tools.flatMap((each) =>
      each.name.startsWith("app_") ? [[each.name.slice(4), each]] : [],
    ),
  );
  assert.deepEqual(Object.keys(tools), ["boolean", "combined", "dialect", "nulls", "half"]);
  assert.deepEqual(tools.boolean.inputSchema.properties, { x: {} });
  assert.deepEqual(tools.combined.inputSchema, {
    type: "object",
    properties: { x: { anyOf: [{ type: "string" }, {}] } },
  });
  assert.deepEqual([tools.combined.outputSchema, tools.dialect.outputSchema], [undefined, { type: "object" }]);
  assert.ok(tools.half.description.isWellFormed() && tools.half.inputSchema.description.isWellFormed());
  assert.equal(textOf(await call(client, "craft_call", { app: "app", tool: "hopeless" })), "hopeless");
});

test("an app of 100 tools in no family shows 64, and craft_open stays small whatever they say", async (t) => {
  const box = sandbox(t);
  const tools = Array.from({ length: 100 }, (_, index) =>
    tool(`${"n".repeat(30)}${index}`, { description: '"\\😀'.repeat(500) }),
  );
  const client = await wire(
    await serveWith(box, { app: await upstream(box, { tools, instructions: '"\n\u0001'.repeat(9000) }) }),
  );
  assert.equal((await client.names()).filter((name) => name.startsWith("app_")).length, 64);
  assert.ok(Buffer.byteLength((await client.call("craft_open", { app: "app" })).texts[0]) < 8000);
});
