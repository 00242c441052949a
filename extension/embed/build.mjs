// Builds the npm package into dist/: the ES module, the script tag's file, and the types. `npm pack` runs it.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
rmSync(here("dist"), { recursive: true, force: true });
if (process.argv.includes("--clean")) process.exit();

const shared = { bundle: true, minify: true, lineLimit: 160, target: ["chrome110", "safari16", "firefox115"] };
await build({ ...shared, entryPoints: [here("index.ts")], outfile: here("dist/index.js"), format: "esm" });
await build({ ...shared, entryPoints: [here("script-tag.ts")], outfile: here("dist/embed.js") });
copyFileSync(here("../../LICENSE"), here("dist/LICENSE"));

const types = here("dist/types");
execFileSync(process.execPath, [here("../node_modules/typescript/bin/tsc"), "-p", here("tsconfig.types.json")], {
  stdio: ["ignore", process.stderr, process.stderr],
});
// Node's resolution, unlike a bundler's, needs an extension on every relative import.
for (const name of readdirSync(types, { recursive: true }).filter((path) => path.endsWith(".d.ts"))) {
  const path = join(types, name);
  writeFileSync(path, readFileSync(path, "utf8").replaceAll(/(from "\.\.?\/[\w/-]+)"/g, '$1.js"'));
}
