// Makes craft-gateway-<target>-<version>.vsix. `--target` names another platform than this one, such as darwin-arm64.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { licencesFor } from "./licences.mjs";
import { targetOf, thisPlatform } from "./platforms.mjs";

const extension = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(join(extension, path), "utf8");
const here = thisPlatform();
const options = { target: { type: "string", default: here }, out: { type: "string" } };
const { target, out } = parseArgs({ options }).values;
const rustTarget = targetOf(target);
if (target !== here && !process.env.CRAFT_PACKAGE_BINARY) {
  throw new Error(`This machine builds for ${here}. Set CRAFT_PACKAGE_BINARY to a gateway built for ${target}.`);
}

await import("./build.mjs");
writeFileSync(join(extension, "dist/LICENSES.txt"), licencesFor(rustTarget));

// A store page shows only pictures and links that are on the web, and only a workflow knows the repository's address.
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_SHA: commit } = process.env;
const online = (kind) => repository && `${server}/${repository}/${kind}/${commit}/extension`;
const page = read("README.md");
writeFileSync(join(extension, "dist/README.md"), repository ? page : page.replace(/^.*\]\(.*\n+/gm, ""));

const { name, version } = JSON.parse(read("package.json"));
await createVSIX({
  cwd: extension,
  target,
  packagePath: out ?? join(extension, `${name}-${target}-${version}.vsix`),
  readmePath: "dist/README.md",
  baseContentUrl: online("blob"),
  baseImagesUrl: online("raw"),
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
