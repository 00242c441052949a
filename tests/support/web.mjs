// Pages for the web viewer, and the tasks that must pass on them in every kind of window.
import assert from "node:assert/strict";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { createServer } from "vite";
import { call, textOf } from "./client.mjs";
import { ROOT } from "./gateway.mjs";
import { listen } from "./workbench.mjs";

/** `web.click({...})` gives a tool's text and fails on an error; `web.fails.click({...})` does the reverse. */
export function webTools(client) {
  const tools = (isError, more) =>
    new Proxy(more, {
      get: (known, name) =>
        name in known || name === "then"
          ? known[name]
          : async (input) => {
              const result = await call(client, `web_${name}`, input);
              assert.equal(!!result.isError, isError, textOf(result));
              return textOf(result);
            },
    });
  return tools(false, { fails: tools(true, {}) });
}

/** The first ref after `words` in a result. */
export const refAfter = (result, words) => /\[(e\d+)\]/.exec(result.slice(result.indexOf(words)))[1];

/** Real Vite, serving a copy of the React app. */
export async function startVite(box) {
  const root = box.folder("react");
  cpSync(join(ROOT, "tests/web/react"), root, { recursive: true });
  symlinkSync(join(ROOT, "tests/node_modules"), join(root, "node_modules"));
  const server = { host: "127.0.0.1", port: 0 };
  const optimizeDeps = { include: ["react", "react-dom/client", "react/jsx-dev-runtime"] };
  const cacheDir = box.folder("vite-cache");
  const vite = await createServer({ root, cacheDir, server, optimizeDeps, configFile: false, logLevel: "silent" });
  await vite.listen();
  box.defer(() => vite.close());
  return {
    origin: `http://127.0.0.1:${vite.httpServer.address().port}`,
    write: (name, code) => writeFileSync(join(root, name), code),
  };
}

/** A site with no script: compressed, under a strict policy, and with a redirect after each post. */
export async function startPlainSite(t) {
  const counts = Array.from({ length: 100 }, (_, index) => 3 * index);
  let order;
  const row = (count, index) =>
    `<tr><td>Part ${index + 1}<td>${count}<td><form method=post action=add?${index}><button>Add</button></form>`;
  const pages = {
    "/": () => `<title>Shop</title><h1>Shop</h1><a href="${origin}/stock">Stock</a>
      <form method=post action=order><label>Name <input name=name required></label>
      <label>Size <select name=size><option value=s>Small<option value=l>Large</select></label>
      <label><input type=checkbox name=gift value=true> Gift</label><button>Order</button></form>`,
    "/thanks": () => `<title>Thanks</title><p>Ordered ${order}</p><a href=stock target=_blank>Stock</a>`,
    "/stock": () => `<title>Stock</title><table><tr><th>Part<th>Count<th>${counts.map(row).join("")}</table>`,
  };
  const { origin } = await listen(t, async (request, response) => {
    const { pathname, search } = new URL(request.url, origin);
    if (pathname === "/order") order = [...new URLSearchParams(await text(request)).values()].join(" ");
    if (pathname === "/add") counts[search.slice(1)]++;
    const next = { "/order": "/thanks", "/add": "/stock" }[pathname];
    if (next) return response.writeHead(303, { location: origin + next }).end();
    if (!pages[pathname]) return response.writeHead(404, { "content-type": "text/plain" }).end("No <b>such</b> page");
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "content-encoding": "gzip",
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
      "x-frame-options": "DENY",
    });
    response.end(gzipSync(`<!doctype html>${pages[pathname]()}`));
  });
  return { origin, counts };
}

export async function placeOrder(web, url) {
  const page = await web.open({ url });
  const [name, size, gift, click] = ['"Name"', '"Size"', '"Gift"', '"Order"'].map((words) => refAfter(page, words));
  assert.match(
    await web.fill({ fields: { [name]: "Zoë", [size]: "Large", [gift]: "true" }, click }),
    /Ordered Zoë l true/,
  );
}

export async function addToRow(web) {
  const found = await web.snapshot({ find: "Part 73" });
  assert.doesNotMatch(found, /Part 72/);
  await web.click({ selector: refAfter(found, "Part 73") });
  assert.match(await web.snapshot({ find: "Part 73" }), /Part 73 \| 217 \|/);
}

/** Both tasks on both sites. */
export async function doTasks(web, vite, plain) {
  await placeOrder(web, plain.origin);
  assert.match(await web.click({ selector: 'link "Stock"' }), /navigated[^]*\/stock "Stock"/);
  await addToRow(web);
  assert.equal(plain.counts[72], 217);
  await placeOrder(web, vite.origin);
  await addToRow(web);
  vite.write("look.css", "h1 { display: none }");
  await web.wait({ selector: "h1", gone: true });
  assert.match(await web.snapshot({ find: "Ordered" }), /Ordered Zoë/, "a hot update keeps the page's state");
}
