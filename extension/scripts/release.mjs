// `release.mjs PLATFORM` builds that platform's program, tests it, and leaves its two files in target/release-files.
// Their names have no version, so that a URL for the latest release never changes.
// It must run on a machine that can run the program. Linux needs cargo-zigbuild.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileGateway } from "./cargo.mjs";
import { targetOf } from "./platforms.mjs";

const OLDEST_GLIBC = 17;
const VSIX_BYTES = 10_000_000;

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = join(root, "target/release-files");
const [platform] = process.argv.slice(2);
const target = targetOf(platform);
const isGlibc = target.endsWith("-gnu");
const name = `craft-gateway-${platform}`;

const { version } = JSON.parse(readFileSync(join(root, "extension/package.json"), "utf8"));
if (process.env.GITHUB_REF_TYPE === "tag") assert.equal(process.env.GITHUB_REF_NAME, `v${version}`);

const binary = compileGateway(
  // Zig links against an older glibc than the machine's.
  [
    target.includes("linux") ? "zigbuild" : "build",
    "--release",
    `--target=${target}${isGlibc ? `.2.${OLDEST_GLIBC}` : ""}`,
  ],
  // A fresh Windows lacks the C runtime's DLL.
  target.endsWith("-msvc") ? { RUSTFLAGS: "-C target-feature=+crt-static" } : {},
);

function run(program, args, options) {
  const env = { ...process.env, CRAFT_TEST_BINARY: binary, CRAFT_PACKAGE_BINARY: binary };
  return execFileSync(program, args, { cwd: root, env, encoding: "utf8", stdio: "inherit", ...options });
}

assert.equal(run(binary, ["--version"], { stdio: "pipe" }).trim(), `craft-gateway ${version}`);
if (isGlibc) {
  const needed = run("readelf", ["--version-info", binary], { stdio: "pipe" }).matchAll(/GLIBC_2\.(\d+)/g);
  assert.equal(Math.max(...Array.from(needed, ([, minor]) => Number(minor))), OLDEST_GLIBC, "the glibc that it needs");
}
run(process.execPath, ["--test", "tests/platform.test.mjs"]);

const [vsix, contents] = [join(folder, `${name}.vsix`), join(folder, name)];
mkdirSync(contents, { recursive: true });
run(process.execPath, ["extension/scripts/package.mjs", "--target", platform, "--out", vsix]);
assert.ok(statSync(vsix).size < VSIX_BYTES, `${vsix} has over ${VSIX_BYTES} bytes`);

const files = [binary, join(root, "extension/dist/LICENSES.txt")];
for (const file of files) copyFileSync(file, join(contents, basename(file)));
run("tar", ["-czf", `../${name}.tar.gz`, ...files.map((file) => basename(file))], { cwd: contents });
rmSync(contents, { recursive: true });
