// The contract as pages and third parties get it. gateway/tests runs the same examples through serde and jsonschema.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import * as validators from "../extension/contract/validators.mjs";
import { ROOT, sandbox } from "./support/gateway.mjs";

const Ajv = createRequire(join(ROOT, "extension/package.json"))("ajv/dist/2020");
const folder = join(ROOT, "schema/examples");

/** The valid examples of each published contract. Add a file for a new one; never edit a file or its hash. */
const HISTORY = { "contract-1.jsonl": "4250b0581b5a12f88d1ef4500c5870373595c2654efb6097640b39637eb82821" };

for (const file of readdirSync(folder)) {
  test(`the browser's validators agree with ${file}`, () => {
    const examples = JSON.parse(readFileSync(join(folder, file), "utf8"));
    assert.ok(examples.some(({ valid }) => valid) && examples.some(({ valid }) => !valid));
    for (const { name, definition, valid, value } of examples) {
      assert.equal(validators[`is${definition}`](value), valid, name);
    }
  });
}

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const schemaNames = (from) => readdirSync(from).filter((name) => name.endsWith(".schema.json"));

/** Compiles one schema in a validator that knows no other, and gives a definition's validator by name. */
function alone(schema) {
  const ajv = new Ajv({ strict: true });
  ajv.compile(schema);
  return (definition) => ajv.getSchema(`${schema.$id}#/$defs/${definition}`);
}

test("`schema` writes every schema, and each works alone in a strict validator", async (t) => {
  const box = sandbox(t);
  const { contract, files } = JSON.parse((await box.run(["schema", "out/deep", "--json"])).stdout);
  const written = join(box.project, "out/deep");
  assert.deepEqual(readdirSync(written), schemaNames(join(ROOT, "schema")));
  assert.equal(files.length, readdirSync(written).length);
  for (const file of readdirSync(written)) {
    const [name] = file.split(".");
    const schema = readJson(written, file);
    assert.deepEqual(schema, readJson(ROOT, "schema", file));
    assert.equal(schema.$id, `urn:craft-gateway:contract:${contract}:${name}`);
    const validator = alone(schema);
    for (const definition of Object.keys(schema.$defs)) assert.ok(validator(definition), definition);
    const examples = readdirSync(folder).includes(`${name}.json`) ? readJson(folder, `${name}.json`) : [];
    for (const { definition, valid, value } of examples) assert.equal(validator(definition)(value), valid, definition);
  }
});

test("`schema` has a default folder, and names one that it cannot make", async (t) => {
  const box = sandbox(t);
  assert.match((await box.run(["schema"])).stdout, /^craft-schema.embed\.schema\.json$/m);
  writeFileSync(join(box.project, "taken"), "mine");
  const { code, stderr } = await box.run(["schema", "taken"]);
  assert.equal(code, 1);
  assert.match(stderr, /cannot create taken/);
});

test("the gateway serves each schema with no token, and nothing else under /schema/", async (t) => {
  const { origin } = await sandbox(t).serve();
  for (const file of schemaNames(join(ROOT, "schema"))) {
    const response = await fetch(`${origin}/schema/${file}`);
    assert.equal(response.headers.get("content-type"), "application/schema+json");
    assert.deepEqual(await response.json(), readJson(ROOT, "schema", file));
  }
  const missing = await fetch(`${origin}/schema/examples/embed.json`);
  assert.equal(missing.status, 404);
  assert.match(await missing.text(), /^\/schema\/embed\.schema\.json$/m);
  assert.equal((await fetch(`${origin}/schema/embed.schema.json`, { method: "POST" })).status, 405);
});

const frozen = (file) =>
  readFileSync(join(ROOT, "tests/history", file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The names of earlier contracts' examples that today's schemas refuse, once `change` has been made to them. */
function refusedExamples(change = () => {}) {
  const files = schemaNames(join(ROOT, "schema"));
  const schemas = Object.fromEntries(files.map((file) => [file.split(".")[0], readJson(ROOT, "schema", file)]));
  change(schemas);
  const compiled = {};
  const accepts = ({ schema, definition, value }) => (compiled[schema] ??= alone(schemas[schema]))(definition)?.(value);
  return Object.keys(HISTORY)
    .flatMap(frozen)
    .filter((example) => !accepts(example))
    .map(({ name }) => name);
}

test("the examples of earlier contracts are as they were frozen", () => {
  assert.deepEqual(readdirSync(join(ROOT, "tests/history")), Object.keys(HISTORY));
  for (const [file, hash] of Object.entries(HISTORY)) {
    const found = createHash("sha256").update(JSON.stringify(frozen(file)));
    assert.equal(found.digest("hex"), hash, `${file} was edited. Pages in use still send what it held.`);
  }
});

test("the schemas accept every example of earlier contracts", () => assert.deepEqual(refusedExamples(), []));

test("a change that would break an earlier page is caught", () => {
  const breaking = {
    "direct-session": ({ embed }) => embed.$defs.EmbedSession.required.push("files"),
    "unknown-state-and-field": ({ embed }) => (embed.$defs.EmbedSession.additionalProperties = false),
    "embed-session-expired-mcp-null": ({ embed }) => (embed.$defs.EmbedSession.properties.mcp.type = "string"),
    refused: ({ embed }) => embed.$defs.PageToPanel.oneOf.splice(1, 1),
    "embed-config": ({ embed }) => delete embed.$defs.EmbedConfig,
  };
  for (const [example, change] of Object.entries(breaking))
    assert.ok(refusedExamples(change).includes(example), example);
  const optionalField = ({ embed }) => (embed.$defs.EmbedSession.properties.colour = { type: "string" });
  assert.deepEqual(refusedExamples(optionalField), []);
});
