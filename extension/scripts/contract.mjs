// The TypeScript half of `cargo run -p codegen`: merged definitions in, a map of file contents out, both as JSON.
import { json } from "node:stream/consumers";
// The schemas keep to draft-07 keywords, and that dialect's validators can be dropped from a bundle when unused.
import Ajv from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { transform } from "esbuild";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from schema/ by `cargo run -p codegen`. Do not edit.\n";
/** The validators are only asked yes or no, and what they would say of a fault is much of every bundle. */
const ERROR_DETAILS = /\{instancePath[^{}]*,schemaPath:[^{}]*params:\{[^{}]*\}\}/g;
const definitions = await json(process.stdin);
const names = Object.keys(definitions);

function mapSchemas(change) {
  const isSchema = (value) => typeof value?.description === "string";
  return JSON.parse(JSON.stringify(definitions), (_key, value) => (isSchema(value) ? change(value) : value));
}

async function types() {
  const $defs = mapSchemas((schema) => {
    // A description beside a reference would make the generator copy the target under a new name.
    if (schema.$ref) return { description: schema.description, tsType: schema.$ref.split("/").pop() };
    if (schema.type === "object" && !schema.properties && !schema.additionalProperties) {
      return { description: schema.description, tsType: "object" };
    }
    return Object.keys(schema).length === 1 ? { ...schema, tsType: "unknown" } : schema;
  });
  const root = { anyOf: names.map((name) => ({ $ref: `#/$defs/${name}` })), $defs };
  const options = { additionalProperties: false, bannerComment: BANNER, style: { printWidth: 120 } };
  return compile(root, "AnyDefinition", options);
}

async function validators() {
  const $defs = mapSchemas(({ description: _description, ...schema }) => schema);
  // With `unicode` on, the output would import a helper; every minLength here is 1, where it makes no difference.
  const options = { inlineRefs: false, messages: false, unicode: false, allowUnionTypes: true, logger: false };
  const ajv = new Ajv({ ...options, code: { source: true, esm: true } });
  ajv.addSchema({ $id: "contract", $defs });
  const exported = Object.fromEntries(names.map((name) => [`is${name}`, `contract#/$defs/${name}`]));
  const source = standaloneCode(ajv, exported).replace(ERROR_DETAILS, "0");
  const { code } = await transform(source, {
    format: "esm",
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 160,
  });
  return BANNER + code;
}

const guards = names.map((name) => `export declare function is${name}(value: unknown): value is contract.${name};\n`);
process.stdout.write(
  JSON.stringify({
    "extension/contract/types.ts": await types(),
    "extension/contract/validators.mjs": await validators(),
    "extension/contract/validators.d.mts": `${BANNER}import type * as contract from "./types";\n\n${guards.join("")}`,
  }),
);
