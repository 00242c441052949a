// Builds what the extension runs: the gateway into bin/, and the host and its webview into dist/.
// With --watch the gateway is a debug build, and the TypeScript is rebuilt on every change.
// CRAFT_PACKAGE_BINARY names a ready gateway to use instead.
import { chmodSync, copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, context } from "esbuild";
import { compileGateway } from "./cargo.mjs";
import { noticesFor } from "./notices.mjs";

const extension = fileURLToPath(new URL("..", import.meta.url));
const watch = process.argv.includes("--watch");

const binary = resolve(process.env.CRAFT_PACKAGE_BINARY || compileGateway(watch ? ["build"] : ["build", "--release"]));
const bundled = join(extension, "bin", binary.endsWith(".exe") ? "craft-gateway.exe" : "craft-gateway");
rmSync(join(extension, "bin"), { recursive: true, force: true });
mkdirSync(join(extension, "bin"));
copyFileSync(binary, bundled);
chmodSync(bundled, 0o755);

/** Each import of an external module copies its hundreds of exports at load, so the modules share one import. */
const oneVscode = {
  name: "one-vscode",
  setup(bundler) {
    const namespace = "shared";
    bundler.onResolve({ filter: /^vscode$/, namespace: "file" }, ({ path }) => ({ path, namespace }));
    bundler.onLoad({ filter: /./, namespace }, () => ({ contents: 'export * from "vscode";' }));
  },
};

const shared = { absWorkingDir: extension, outdir: "dist", bundle: true, minify: !watch, logLevel: "info" };
const page = { ...shared, target: ["chrome110", "safari16", "firefox115"] };
const bundles = [
  { ...page, entryPoints: { webview: "host/webview/main.ts" } },
  { ...page, entryPoints: { chat: "host/webview/chat.ts" }, footer: { js: noticesFor("chat.js") } },
  {
    ...shared,
    entryPoints: { extension: "host/extension.ts", uninstall: "host/uninstall.ts" },
    platform: "node",
    target: "node20",
    // `ws` uses the last two only if they are installed.
    external: ["vscode", "bufferutil", "utf-8-validate"],
    plugins: [oneVscode],
    sourcemap: watch,
  },
];
for (const bundle of bundles) await (watch ? (await context(bundle)).watch() : build(bundle));
