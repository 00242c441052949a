// A stand-in for the panel: a page on its own origin that frames an app and plays the handshake.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "./gateway.mjs";
import { until } from "./wait.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json" };

export const asset = (name) => readFileSync(join(ROOT, "gateway/assets", name), "utf8");

/** Serves `files` on loopback until the test `t` ends. A file is its text, or a function that gives it. */
export async function serve(t, files, headers = {}) {
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const body = typeof files[path] === "function" ? await files[path]() : files[path];
    const type = `${TYPES[extname(path) || ".html"]}; charset=utf-8`;
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const PARENT = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<iframe name="app" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
<script>
  const heard = [];
  const waiting = new Map();
  addEventListener("message", ({ data }) => {
    heard.push(data);
    waiting.get(data.message?.id)?.(data.message);
  });
  const post = (data) => frames.app.postMessage(data, "*");
  const ask = (message) =>
    new Promise((resolve) => {
      waiting.set(message.id, resolve);
      post({ type: "craft-embed:mcp", message });
    });
  const load = (url) =>
    new Promise((resolve) => Object.assign(document.querySelector("iframe"), { onload: () => resolve(), src: url }));
</script>`;

/** An `opaque` parent is sandboxed, so that its origin is "null". */
export async function serveParent(t, { opaque = false } = {}) {
  return serve(t, { "/": PARENT }, opaque ? { "content-security-policy": "sandbox allow-scripts" } : {});
}

/** Opens the parent at `parentUrl` in a new tab of `context`, with `appUrl` loaded in its frame. */
export async function frameApp(context, parentUrl, appUrl) {
  const page = await context.newPage();
  await page.goto(parentUrl);
  await page.evaluate((url) => load(url), appUrl);
  let lastId = 0;
  const parent = {
    page,
    frame: page.frame("app"),
    heard: () => page.evaluate(() => heard),
    post: (data) => page.evaluate((sent) => post(sent), data),
    send: (message) => parent.post({ type: "craft-embed:mcp", message: { jsonrpc: "2.0", ...message } }),
    request: (method, params, id = `r${++lastId}`) =>
      page.evaluate((message) => ask(message), { jsonrpc: "2.0", id, method, params }),
    call: async (name, input = {}) => (await parent.request("tools/call", { name, arguments: input })).result,
    /** Gives the page's answer: a session or a refusal. */
    async hello(fields = { direct: true }) {
      const count = (await parent.heard()).length;
      await parent.post({ type: "craft-embed:hello", ...fields });
      return until(async () => (await parent.heard()).slice(count).find((data) => !data.message), "an answer to hello");
    },
    /** The MCP messages so far. Messages keep their order, so a ping's answer shows that none is on its way. */
    async messages() {
      await parent.request("ping", {}, "flush");
      return (await parent.heard()).flatMap(({ message }) => (message && message.id !== "flush" ? [message] : []));
    },
  };
  return parent;
}
