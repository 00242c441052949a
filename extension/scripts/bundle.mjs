// Builds the pages that the binary embeds. With --print, the files go to stdout as JSON for `codegen` to compare.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const extension = fileURLToPath(new URL("..", import.meta.url));
const root = join(extension, "..");

const { outputFiles } = await build({
  absWorkingDir: extension,
  entryPoints: [
    { in: "embed/script-tag.ts", out: "embed" },
    { in: "injected/main.ts", out: "connect" },
    { in: "workbench/index.html", out: "workbench/index" },
    { in: "workbench/main.ts", out: "workbench/workbench" },
    { in: "apps/sketch/index.html", out: "sketch/index" },
    { in: "apps/sketch/main.ts", out: "sketch/sketch" },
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

/** A bundle that holds a library carries its licence. */
const LICENCES = { "viewed.js": "dom-accessibility-api/LICENSE.md", "camera.js": "modern-screenshot/LICENSE" };
for (const file of outputFiles.filter(({ path }) => basename(path) in LICENCES)) {
  const licence = LICENCES[basename(file.path)];
  const text = readFileSync(join(extension, "node_modules", licence), "utf8").replaceAll("\r", "");
  file.contents = Buffer.from(`${file.text}/*! Contains ${dirname(licence)}:\n\n${text}*/\n`);
}

if (process.argv.includes("--print")) {
  const entries = outputFiles.map((file) => [relative(root, file.path).replaceAll(sep, "/"), file.text]);
  process.stdout.write(JSON.stringify(Object.fromEntries(entries)));
} else {
  for (const file of outputFiles) {
    mkdirSync(dirname(file.path), { recursive: true });
    writeFileSync(file.path, file.contents);
  }
}
