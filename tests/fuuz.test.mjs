// The Fuuz provider's keys, health and tools, against a stand-in tenant.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { installStandIn, joinChat } from "./support/chat.mjs";
import { appStatus, call, connect, textOf, toolNames } from "./support/client.mjs";
import { assertNowhere } from "./support/connections.mjs";
import {
  add,
  APP,
  behindItsHost,
  closedSandbox,
  connection,
  DEPLOY,
  HOST,
  standIn,
  withTenant,
} from "./support/fuuz.mjs";
import { askResources } from "./support/resources.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";

const PROBE = "__fuuz_healthcheck__";
const states = ({ endpoints }) => Object.fromEntries(endpoints.map(({ name, state }) => [name, state]));

test("nothing of Fuuz shows before a key is added, or after it is removed", async (t) => {
  const box = await closedSandbox(t);
  const [tenant, gateway] = [await standIn(box), await box.serve()];
  const client = await connect(box, gateway);
  const offered = async () => JSON.stringify([await client.listTools(), await call(client, "craft_apps")]);
  assert.doesNotMatch(await offered(), /fuuz|diagram/i);
  assert.doesNotMatch((await box.run(["skills"])).stdout + (await box.run(["--help"])).stdout, /fuuz/i);

  await add(box, tenant);
  assert.ok(await appStatus(client, "diagram"));
  const window = await linkWindow(box, gateway);
  assert.match(textOf(await call(client, "craft_open", { app: "diagram" })), /Diagram is open/);
  await box.run(["skills"]);
  const skills = join(box.project, ".claude/skills");
  assert.ok(readdirSync(skills).includes("fuuz-silent-failures"));
  assert.match(readFileSync(join(skills, "fuuz-silent-failures/SKILL.md"), "utf8"), /^---\nname: fuuz-silent-failures/);

  await connection(box, ["remove", APP]);
  assert.ok((await call(client, "craft_open", { app: "diagram" })).isError);
  window.close("diagram");
  await window.settle();
  assert.doesNotMatch(await offered(), /fuuz|diagram/i);
});

test("a key alone is enough, and one with a lookalike host leads nowhere", async (t) => {
  const box = await closedSandbox(t);
  const tenant = await standIn(box);
  await behindItsHost(box, tenant);
  const gateway = await box.serve();
  const lookalike = tenant.issueKey({ claims: { aud: "build.stand-in.fuuz.app.test" } });
  assert.match((await connection(box, ["add"], lookalike)).said, /needs a name and a URL/);
  assert.deepEqual(box.tunnels, []);
  assert.deepEqual(states(await connection(box, ["add"], tenant.key)), {
    mcp: "available",
    flow: "available",
    webhook: "available",
  });
  assert.deepEqual([...new Set(box.tunnels)], [`${HOST}:443`]);
  const { nodes } = await askResources(gateway, { type: "children", path: [APP, "choose", "open"] });
  assert.equal(nodes[0].actions[0].url, "https://build.stand-in.fuuz.app");
});

test("adding probes three endpoints, and names the tenant as its server does", async (t) => {
  const { box, tenant, added, client } = await withTenant(t, { webhooks: 403 });
  assert.deepEqual([added.name, added.title, added.provider, added.active], [APP, "Acme / Plant One", "fuuz", true]);
  assert.deepEqual(states(added), { mcp: "available", flow: "available", webhook: "forbidden" });
  assert.match(added.endpoints.at(-1).detail, /403.*may not use this endpoint/);
  const probes = tenant.requests.filter(({ path }) => path !== "/mcp").map(({ path, body }) => [path, body]);
  assert.deepEqual(Object.fromEntries(probes), {
    "/orchestration/executeFlow": { flowId: PROBE, payload: {} },
    [`/webhook/post/${PROBE}`]: {},
  });
  for (const tool of ["execute_flow", "query_model", "recount"])
    assert.ok((await toolNames(client)).includes(`${APP}_${tool}`), tool);

  Object.assign(tenant.habits, { flows: 500, webhooks: 404 });
  assert.deepEqual(states(await connection(box, ["test", APP])), {
    mcp: "available",
    flow: "error",
    webhook: "unavailable",
  });
  for (const option of ["deploi=true", "deploy=yes", "app=javascript:0", "slug=a/b"]) {
    assert.match((await connection(box, ["set", APP, "--option", option])).said, new RegExp(option.split("=")[0]));
  }
  assert.deepEqual((await connection(box, ["list"])).all[0].options, added.options);
  assert.deepEqual(box.tunnels, []);
});

test("a key that MCP forbids still runs flows, and one that is not active is not added", async (t) => {
  const { box, tenant, added, json } = await withTenant(t, { mcp: 403 });
  assert.deepEqual([added.state, added.title, states(added).mcp], ["on", "acme / plantOne", "forbidden"]);
  await json("execute_flow", { flowId: "nightly" });
  assert.equal(tenant.requests.filter(({ body }) => body?.method === "initialize").length, 1);

  const other = await standIn(box, { id: "plantTwo" });
  other.expire(other.key);
  assert.match((await add(box, other)).said, /not added.*401/);
});

test("several tenants stay apart, and one is active", async (t) => {
  const { box, tenant, client } = await withTenant(t);
  const other = await standIn(box, { id: "plantTwo", name: "Plant Two" });
  const { name } = await add(box, other);
  const active = ({ all }) => all.filter((each) => each.active).map((each) => each.name);
  assert.deepEqual(active(await connection(box, ["set", name, "--active"])), [name]);
  await call(client, `${name}_execute_flow`, { flowId: "nightly" });
  assert.deepEqual([tenant.flowRuns.length, other.flowRuns.length], [0, 1]);
  assert.match((await connection(box, ["key", APP], other.key)).said, /another account/);
  assert.deepEqual(active(await connection(box, ["disable", name])), [APP]);
});

for (const mcp of [true, false]) {
  test(`flows and webhooks run ${mcp ? "with" : "without"} MCP, under the policy`, async (t) => {
    const { box, tenant, added, json, failure, labels } = await withTenant(t, { mcp: mcp ? undefined : 404 });
    assert.equal(states(added).mcp, mcp ? "available" : "unavailable");
    assert.deepEqual(await json("execute_flow", { flowId: "nightly" }), { ran: "Nightly Export", payload: {} });
    const ran = await box.run(["call", APP, "execute_flow", '{"flowId":"closeOrder","payload":[1]}']);
    assert.deepEqual(JSON.parse(ran.stdout), { ran: "Close Order", payload: [1] });
    assert.match(await failure("execute_flow", { flowId: "nightly", payload: { fail: "No bin" } }), /500.*No bin/);
    assert.match(await failure("execute_flow", { flowId: "nightly", data: {} }), /not run.*data/);
    assert.match(await failure("execute_flow", { flowId: " " }), /not run.*flowId/);
    assert.match(await failure("execute_flow", { flowId: "nightly", payload: { drop: true } }), /outcome unknown/);
    assert.equal(tenant.flowRuns.length, 4);

    await json("send_webhook", { topic: "line/1?a#b é", body: [{ n: 1 }] });
    assert.deepEqual(tenant.webhooks.at(-1), { topic: "line/1?a#b é", body: [{ n: 1 }] });
    const sent = tenant.webhooks.length;
    for (const topic of ["", "..", "../../mcp"])
      assert.match(await failure("send_webhook", { topic }), /not run.*topic/);
    await box.run(["policy", "set", "fuuz-*_send_webhook", "deny"]);
    assert.match(await failure("send_webhook", { topic: "line" }), /policy denies/);
    assert.equal(tenant.webhooks.length, sent);

    if (mcp) return;
    assert.match(await failure("query_model", { model: "Area" }), /not run.*no MCP/);
    assert.deepEqual(await labels("choose", "flow"), ["Another flow"]);
  });
}

for (const platform of ["old", "new"]) {
  for (const toolList of ["full", "empty", "failing"]) {
    test(`queries work on the ${platform} platform when its tool list is ${toolList}`, async (t) => {
      const { tenant, json, failure } = await withTenant(t, { platform, toolList, initializes: 1 });
      const query = (args) => json("query_model", { model: "Area", fields: ["name"], ...args });
      const { records } = await query({ where: { id: { _eq: "a1" } } });
      assert.deepEqual(records, [{ name: 'Paint, "wet" side (B)' }]);
      assert.deepEqual(await query({ orderBy: [{ field: "name", direction: "desc" }], limit: 1 }), {
        retrieved: 3,
        records: [{ name: "Welding" }],
      });
      assert.deepEqual(await query({ where: { id: { _eq: "none" } } }), { retrieved: 0, records: [] });
      const guesses = platform === "old" && toolList !== "full" ? 1 : 0;
      assert.equal(tenant.calls.length, 3 + guesses);

      const all = await Promise.all(Array.from({ length: 4 }, () => query({ fields: undefined })));
      assert.deepEqual(all[3].records[1], { id: "a2", name: "Assembly", createdAt: null });
      assert.match(await failure("query_model", { model: "Area", fields: ["size"] }), /Cannot query field "size"/);
      assert.match(await failure("query_model", { model: "Aera" }), /no application model named Aera/);
      const { mostAtOnce, throttled } = tenant.counters;
      assert.deepEqual({ mostAtOnce, throttled }, { mostAtOnce: 1, throttled: 0 });
    });
  }
}

test("find_model puts the closest name first, with its fields, and sees a new model at once", async (t) => {
  const { tenant, json } = await withTenant(t);
  const { found, models } = await json("find_model", { query: "work" });
  assert.deepEqual([found, ...models.map(({ name }) => name)], [2, "WorkOrder", "Workcenter"]);
  assert.deepEqual([models[0].module, models[0].fields[1].name, models[1].fields], ["production", "number", undefined]);
  assert.equal((await json("find_model", { query: "role" })).models[0].service, "system");
  assert.equal((await json("find_model", { query: "pallet" })).found, 0);
  tenant.data.models.application.push({ module: "inventory", name: "Skid", description: "A pallet.", fields: [] });
  assert.equal((await json("find_model", { query: "pallet" })).models[0].name, "Skid");
});

test("a throttled handshake is waited out, and costs flows nothing", async (t) => {
  const { box, tenant, json, failure } = await withTenant(t, { initializes: 1 });
  await connection(box, ["reconnect", APP]);
  const throttled = tenant.counters.throttled;
  for (let round = 0; round < 20; round++) assert.match(await failure("query_model", { model: "Area" }), /429/);
  assert.ok(throttled > 0 && tenant.counters.throttled < throttled + 10, `${tenant.counters.throttled} handshakes`);
  await json("execute_flow", { flowId: "nightly" });
  tenant.habits.initializes = Infinity;
  await until(() => json("query_model", { model: "Area" }));
});

test("an expired key is flagged, not tried again, replaced, and written nowhere", async (t) => {
  const { box, tenant, gateway, key, json, failure } = await withTenant(t);
  await box.run(["context"]);
  tenant.expire(key);
  const said = [await failure("query_model", { model: "Area" })];
  assert.match(said[0], /401/);
  await until(async () => (await connection(box, ["list"])).all[0].state === "rejected");
  const { refused } = tenant.counters;
  said.push(await failure("query_model", { model: "Area" }), await failure("execute_flow", { flowId: "nightly" }));
  assert.match(said.at(-1), /Replace API Key/);
  assert.equal(tenant.counters.refused, refused);

  assert.notEqual((await connection(box, ["key", APP], key)).code, 0);
  assert.equal((await connection(box, ["key", APP], tenant.key)).state, "on");
  await json("query_model", { model: "Area" });
  assertNowhere(box, [key, tenant.key], [...said, gateway.stderr()]);
});

for (const toolList of ["full", "empty"]) {
  test(`when the tool list is ${toolList}, deploying is off, then confirmed each time by every route`, async (t) => {
    const { box, tenant, gateway, client, run, failure } = await withTenant(t, { toolList });
    const version = { componentType: "screen", versionId: "v7" };
    const deploying = async () => (await toolNames(client)).filter((name) => name.includes("deploy"));
    await box.run(["policy", "set", "fuuz-*", "allow"]);
    assert.deepEqual(await deploying(), []);
    assert.match(await failure(DEPLOY, version), /deploying is off/);

    await connection(box, ["set", APP, "--option", "deploy=true"]);
    assert.match(await failure(DEPLOY, version), /no window to ask in/);
    const window = await linkWindow(box, gateway, { folders: [box.project] });
    const [listed, ...others] = await deploying();
    assert.deepEqual(others, []);
    installStandIn(box);
    const person = await joinChat(box, gateway, { person: true });
    const target = { app: APP, kind: "tool", name: DEPLOY };
    const routes = [
      () => call(client, listed, version),
      () => run(DEPLOY, version),
      () => run(`mcp__craft__${listed}`, version),
      async function allowedInTheChat() {
        const id = person.prompt([{ ask: `mcp__craft__${listed}`, input: version }]);
        person.send({ kind: "permission.answer", id: (await person.next("permission.request")).id, choice: "once" });
        await person.ended(id);
        return call(client, listed, version);
      },
      () => box.run(["call", APP, DEPLOY, JSON.stringify(version)]),
      () => askResources(gateway, { type: "run", target, text: JSON.stringify(version) }).catch(String),
    ];
    async function answer(choice, meanwhile) {
      const question = await until(() => window.last("apps").question);
      assert.deepEqual(JSON.parse(question.detail), version);
      await meanwhile?.();
      window.report({ type: "answer", question: question.id, choice });
      await until(() => window.last("apps").question?.id !== question.id);
    }
    for (const [done, route] of routes.entries()) {
      const [declined] = await Promise.all([route(), answer("deny")]);
      assert.match(JSON.stringify(declined), /declined/);
      assert.equal(tenant.deploys.length, done);
      await Promise.all([route(), answer("allow")]);
      assert.deepEqual(tenant.deploys.slice(done), [version]);
    }

    const turnOff = () => connection(box, ["set", APP, "--option", "deploy=false"]);
    const [late] = await Promise.all([run(DEPLOY, version), answer("allow", turnOff)]);
    assert.match(textOf(late), /deploying is off/);
    assert.equal(tenant.deploys.length, routes.length);
  });
}

test("a tenant's key keeps its guard when it is added by name and URL", async (t) => {
  const box = await closedSandbox(t);
  const [tenant] = [await standIn(box), await box.serve()];
  const others = ["flow", "webhook"].flatMap((name) => ["--endpoint", `${name}=${tenant.endpoints[name]}`]);
  assert.equal((await connection(box, ["add", "plain", tenant.endpoints.mcp, ...others], tenant.key)).code, 0);
  assert.match((await box.run(["call", "plain", DEPLOY, "{}"])).stderr, /deploying is off/);
  assert.deepEqual(tenant.deploys, []);
});
