// A stand-in for a craft app's download: a static web build with no handshake, and its CLI beside it.
//
//   const { folder, started } = installBuild(box, "vectorcraft"); // started() lists each run of the CLI
//
// As in the real builds, URLs are relative, the wasm comes as gzip parts that the page inflates itself, and
// `window.<app>.request` exists before the engine runs. With `held`, the engine starts only on `startEngine()`.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

async function boot(app, held) {
  let engine;
  const request = async (method, params) => {
    if (!engine) throw new Error("The app is still loading");
    return engine.request(method, params);
  };
  // PhotoCraft's form of the API answers with the whole envelope.
  const wrapped = (method, params) =>
    request(method, params).then(
      (result) => ({ ok: true, result }),
      ({ message }) => ({ ok: false, error: message }),
    );
  Object.assign(window, app === "photocraft" ? { craftRemote: { request: wrapped } } : { [app]: { request } });

  const names = (await (await fetch("app/parts.txt")).text()).trim().split("\n");
  const parts = await Promise.all(names.map(async (name) => (await fetch(`app/${name}`)).blob()));
  const inflated = new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
  await WebAssembly.instantiate(await new Response(inflated).arrayBuffer());
  await WebAssembly.instantiateStreaming(fetch("plain.wasm"));
  const { createDocument } = await import("./app/snippets/document.mjs");
  const { addFiles } = await import("./app/snippets/files.mjs");
  if (held) await new Promise((resolve) => (window.startEngine = resolve));
  const show = () => (document.querySelector("#canvas").innerHTML = engine.svg());
  engine = createDocument(show, (path) => download(path));
  const download = addFiles(app, window[app] ?? {}, engine);
  show();
}

export function installBuild(box, app, { held = false } = {}) {
  const folder = box.folder(`${app}/web`);
  const write = (name, content) => writeFileSync(join(folder, name), content);
  const page = `<!doctype html><meta charset="utf-8"><title>${app}</title><body style="background: white">
    <main id="canvas" style="max-width: 600px"></main><script type="module" src="boot.js"></script>`;
  write("index.html", page);
  write("boot.js", `(${boot})(${JSON.stringify(app)}, ${held});`);
  write("plain.wasm", EMPTY_MODULE);
  box.folder(`${app}/web/app`);
  const packed = gzipSync(EMPTY_MODULE);
  write("app/engine.wasm.gz.part-aa", packed.subarray(0, 10));
  write("app/engine.wasm.gz.part-ab", packed.subarray(10));
  write("app/parts.txt", "engine.wasm.gz.part-aa\nengine.wasm.gz.part-ab\n");
  copyFileSync(here("page/document.mjs"), join(box.folder(`${app}/web/snippets`), "document.mjs"));
  copyFileSync(here("build-files.mjs"), join(box.folder(`${app}/web/snippets`), "files.mjs"));

  // A wrapper that stays as the parent, so the socket is opened by a grandchild of the gateway.
  const record = join(box.root, `${app}.runs`);
  const wrapper = `#!/bin/sh\nSTAND_IN_RECORD='${record}' '${process.execPath}' '${here("cli.mjs")}' ${app} "$@"\nexit $?\n`;
  writeFileSync(join(folder, `../${app}-cli`), wrapper, { mode: 0o755 });
  const started = () =>
    existsSync(record)
      ? readFileSync(record, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];
  return { folder, started };
}
