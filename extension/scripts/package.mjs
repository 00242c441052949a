// Makes craft-gateway-<target>-<version>.vsix. `--target` names another platform than this one, such as darwin-arm64.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";

const extension = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(join(extension, path), "utf8");
const here = `${process.platform}-${process.arch}`;
const { target } = parseArgs({ options: { target: { type: "string", default: here } } }).values;
if (target !== here && !process.env.CRAFT_PACKAGE_BINARY) {
  throw new Error(`This machine builds for ${here}. Set CRAFT_PACKAGE_BINARY to a gateway built for ${target}.`);
}

await import("./build.mjs");
const licences = `${read("../LICENSE")}\nThe bundled package ws:\n\n${read("node_modules/ws/LICENSE")}`;
writeFileSync(join(extension, "dist/LICENSES.txt"), licences);

const { name, version } = JSON.parse(read("package.json"));
await createVSIX({
  cwd: extension,
  target,
  packagePath: join(extension, `${name}-${target}-${version}.vsix`),
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
