// What the Fuuz provider reads from a stand-in tenant: the tree, the diagrams' graphs and the context file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { APP, connection, withTenant } from "./support/fuuz.mjs";
import { askResources } from "./support/resources.mjs";
import { text } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";

const PRODUCTION = ["application", "operations", "production"];
const actions = (nodes) => nodes.map((node) => node.actions.map(({ label }) => label).join());

for (const platform of ["old", "new"]) {
  test(`the tree of a tenant on the ${platform} platform`, async (t) => {
    const { tenant, gateway, nodes, labels } = await withTenant(t, { platform, initializes: 1 });
    const top = await nodes();
    assert.deepEqual(
      top.map(({ key }) => key),
      ["environment", "application", "documents", "scripts", "queries", "system", "tools"],
    );
    assert.equal(top[0].actions[0].url, `${tenant.url}/app`);
    assert.deepEqual((await labels("tools")).slice(0, 3), ["System", "Custom", "execute_flow"]);
    assert.deepEqual(await labels("tools", "Custom"), ["data_flow_close_order", "recount"]);
    assert.equal(tenant.calls.length, 0);

    assert.equal((await nodes("environment")).find(({ label }) => label === "user.name").description, "API User");
    assert.deepEqual(await labels("application"), ["Operations", "No group"]);
    assert.deepEqual(await labels("application", "operations"), ["Inventory", "Production"]);
    assert.deepEqual(await labels(...PRODUCTION), ["Screens", "Flows", "Data Models"]);
    assert.deepEqual(await labels(...PRODUCTION, "screens"), ["Order Board, (live) [A]"]);
    assert.deepEqual(await labels(...PRODUCTION, "flows"), ["Backend", "Edge", "Webflow"]);
    assert.deepEqual(actions(await nodes(...PRODUCTION, "flows", "Edge")), ["Execute Flow…"]);
    assert.deepEqual(actions(await nodes(...PRODUCTION, "flows", "Webflow")), [""]);
    assert.deepEqual(await labels("choose", "flow"), ["Close Order", "Read Scale", "Nightly Export", "Another flow"]);
    assert.deepEqual(await labels(...PRODUCTION, "models"), ["Area", "Downtime", "Workcenter", "WorkOrder"]);
    assert.deepEqual([await labels("documents"), await labels("scripts")], [[], ["Yield"]]);
    assert.equal((await nodes("queries"))[0].tooltip, "query { workOrder { id } }");
    assert.deepEqual(await labels("system", "accessControl"), ["Role", "User"]);

    assert.ok(tenant.calls.every(({ name }) => name !== "system_list_model_fields"));
    const fields = (await nodes("system", "accessControl", "User")).map((node) => [
      node.label,
      node.description,
      node.icon,
    ]);
    assert.deepEqual(fields.slice(1), [
      ["email", "String!", "field"],
      ["roles", "[Role!]", "relation"],
    ]);
    assert.equal((await labels(...PRODUCTION, "models", "Area"))[1], "name");
    assert.equal(new Set(tenant.calls.map((each) => JSON.stringify(each))).size, tenant.calls.length);

    tenant.data.records.DocumentDesign.push({ id: "label", name: "Pallet Label" });
    assert.deepEqual(await labels("documents"), []);
    await askResources(gateway, { type: "sync", app: APP });
    assert.deepEqual(await labels("documents"), ["Pallet Label"]);
    assert.equal(tenant.counters.throttled, 0);
  });
}

test("a denial shows with its cause beside what could be read, until a new key", async (t) => {
  const { box, tenant, nodes, labels, failure } = await withTenant(t, { denied: ["configuration", "accessControl"] });
  const shown = await nodes("application");
  const problems = shown.filter(({ problem }) => problem);
  assert.deepEqual(
    problems.map(({ label }) => label.split(" could")[0]),
    ["Module groups", "Modules", "Screens"],
  );
  assert.match(problems[2].problem, /not authorized .* on Screen in the configuration module\. .*new key/);
  assert.deepEqual(await labels("application", shown.at(-1).key, "inventory", "models"), [
    "Bin",
    "Lot",
    "Product",
    "Transfer",
  ]);
  assert.match((await nodes("environment"))[0].problem, /accessControl/);
  assert.match(await failure("query_model", { model: "Area" }), /not authorized/);
  await box.run(["context"]);
  assert.match(
    readFileSync(join(box.project, ".craft/AVAILABLE.md"), "utf8"),
    /Could not be read[^]*Screens: .*not authorized/,
  );

  await connection(box, ["key", APP], tenant.key);
  assert.deepEqual(await labels("application"), ["Operations", "No group"]);
});

test("the context file describes the tenant", async (t) => {
  const { box } = await withTenant(t);
  await box.run(["context"]);
  const written = readFileSync(join(box.project, ".craft/AVAILABLE.md"), "utf8");
  const lines = ["Operations / Production", "Data model: Workcenter", "Deploy: off", "2026.9.1", "Open Orders"];
  for (const line of lines) assert.ok(written.includes(line), line);
  assert.match(written, /Confirm Scrap.*cannot be executed/);
  assert.doesNotMatch(written, /Platform Settings|system_deploy/);
});

test("diagrams have the right models and relations", async (t) => {
  const { box, gateway, run, failure } = await withTenant(t, { platform: "old" });
  const window = await linkWindow(box, gateway, { folders: [box.project], tools: ["show"] });
  async function graph(args) {
    const shown = run("show_diagram", args);
    const { app, arguments: diagram, answer } = await until(() => window.calls.pop());
    answer(text("Shown."));
    assert.deepEqual([app, (await shown).content[0].text], ["diagram", "Shown."]);
    const end = (name, isMany) => name + (isMany ? "*" : "");
    const lines = diagram.relations.map(
      (line) => `${end(line.from, line.fromMany)} ${line.label} ${end(line.to, line.toMany)}`,
    );
    return {
      ...diagram,
      lines: lines.toSorted(),
      outside: diagram.entities.filter((each) => each.outside).map(({ name }) => name),
    };
  }

  const model = await graph({ model: "Workcenter" });
  assert.deepEqual(model.lines, [
    "Downtime* workcenter Workcenter",
    "WorkOrder* workcenter Workcenter",
    "Workcenter* area Area",
  ]);
  assert.equal(model.focus, "Workcenter");
  const module = await graph({ module: "Inventory" });
  assert.deepEqual(module.outside, ["WorkOrder"]);
  assert.deepEqual(module.lines, [
    "Bin transfers Transfer*",
    "Bin* lots Lot*",
    "Lot* product Product",
    "Lot* workOrder WorkOrder",
    "Transfer* source Bin",
    "Transfer* target Bin",
    "WorkOrder* product Product",
  ]);
  assert.equal((await graph({ module: "inventory" })).id, module.id);
  const all = await graph({});
  assert.deepEqual([all.entities.length, all.outside, all.entities[0].group], [9, ["User"], "Inventory"]);
  assert.equal(new Set([model.id, module.id, all.id]).size, 3);
  assert.deepEqual((await graph({ model: "Role", service: "system" })).lines, ["Role* users User*"]);
  assert.match(await failure("show_diagram", { module: "paint" }), /no module paint. It has: inventory, production/);
  assert.match(await failure("show_diagram", { model: "Paint" }), /no application model named Paint/);
});
