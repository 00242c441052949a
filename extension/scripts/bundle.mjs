// Builds the pages that the binary embeds. With --print, the files go to stdout as JSON for `codegen` to compare.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { noticesFor } from "./notices.mjs";

const extension = fileURLToPath(new URL("..", import.meta.url));
const root = join(extension, "..");

const { outputFiles } = await build({
  absWorkingDir: extension,
  entryPoints: [
    { in: "embed/script-tag.ts", out: "embed" },
    { in: "injected/main.ts", out: "connect" },
    { in: "workbench/index.html", out: "workbench/index" },
    { in: "workbench/chat-main.ts", out: "workbench/chat" },
    { in: "workbench/main.ts", out: "workbench/workbench" },
    { in: "apps/sketch/index.html", out: "sketch/index" },
    { in: "apps/sketch/main.ts", out: "sketch/sketch" },
    { in: "apps/diagram/index.html", out: "diagram/index" },
    { in: "apps/diagram/main.ts", out: "diagram/diagram" },
    { in: "apps/web/shell/index.html", out: "web/index" },
    { in: "apps/web/shell/main.ts", out: "web/shell" },
    { in: "apps/web/viewed/main.ts", out: "web/viewed" },
    { in: "apps/web/viewed/camera.ts", out: "web/camera" },
  ],
  outdir: join(root, "gateway/assets"),
  loader: { ".html": "copy", ".svg": "dataurl" },
  target: ["chrome110", "safari16", "firefox115"],
  bundle: true,
  minify: true,
  lineLimit: 160,
  write: false,
});

for (const file of outputFiles) file.contents = Buffer.from(file.text + noticesFor(basename(file.path)));

if (process.argv.includes("--print")) {
  const entries = outputFiles.map((file) => [relative(root, file.path).replaceAll(sep, "/"), file.text]);
  process.stdout.write(JSON.stringify(Object.fromEntries(entries)));
} else {
  for (const file of outputFiles) {
    mkdirSync(dirname(file.path), { recursive: true });
    writeFileSync(file.path, file.contents);
  }
}
