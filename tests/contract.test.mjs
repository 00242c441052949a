// The examples through the validators that pages use. gateway/tests runs the same ones through serde and jsonschema.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as validators from "../extension/contract/validators.mjs";
import { ROOT } from "./support/gateway.mjs";

const folder = join(ROOT, "schema/examples");

for (const file of readdirSync(folder)) {
  test(`the browser's validators agree with ${file}`, () => {
    const examples = JSON.parse(readFileSync(join(folder, file), "utf8"));
    assert.ok(examples.some(({ valid }) => valid) && examples.some(({ valid }) => !valid));
    for (const { name, definition, valid, value } of examples) {
      assert.equal(validators[`is${definition}`](value), valid, name);
    }
  });
}
