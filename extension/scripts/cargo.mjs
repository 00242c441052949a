// What the package's scripts ask of Cargo.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

function cargo(args, env) {
  const options = { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26, stdio: ["ignore", "pipe", "inherit"] };
  return execFileSync("cargo", [...args, "--locked"], { ...options, env: { ...process.env, ...env } });
}

/** Runs `cargo build` or its like, and gives the program's path. */
export function compileGateway(args, env) {
  const messages = cargo([...args, "-p", "craft-gateway", "--message-format=json-render-diagnostics"], env);
  const artifacts = messages.trim().split("\n");
  return artifacts.map((line) => JSON.parse(line).executable).findLast(Boolean);
}

/** The other people's crates in the gateway for a Rust target, as `cargo metadata` describes them. */
export function cratesIn(target) {
  const listing = ["--edges=normal,no-proc-macro", "--prefix=none", "--format={p} "];
  const linked = cargo(["tree", "-p", "craft-gateway", `--target=${target}`, ...listing]).split("\n");
  const { packages } = JSON.parse(cargo(["metadata", "--format-version=1", `--filter-platform=${target}`]));
  return packages.filter(
    ({ name, version, source }) => source && linked.some((line) => line.startsWith(`${name} v${version} `)),
  );
}
