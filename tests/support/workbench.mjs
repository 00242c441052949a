// Drives the workbench, and stands in for what lies on either side of it: the gateway, and an app's page.
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { ROOT } from "./gateway.mjs";
import { until } from "./wait.mjs";

export const GOLD = [255, 215, 0];
export const WHITE = [255, 255, 255];

/** A browser profile of its own, which ends with the test. */
export async function newProfile(t, browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
  context.setDefaultTimeout(20_000);
  t.after(() => context.close());
  return context;
}

export const linked = (page) =>
  page.locator("#link-state", { hasText: "Gateway running" }).waitFor({ state: "attached" });

/** Opens a workbench URL in a new tab and waits for its link. */
export async function openWorkbench(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await linked(page);
  return page;
}

export const appButton = (page, app) => page.locator(`#apps [data-app="${app}"] button`);

/** The Playwright frame of an app's page, as it is now. */
export async function appFrame(page, app) {
  const iframe = await page.locator(`#panel-${app} iframe.app`).elementHandle();
  return until(() => iframe.contentFrame());
}

export const sketchCanvas = (page) => page.frameLocator("#panel-sketch iframe.app").locator("svg#canvas");

export const sketchFills = (page) =>
  sketchCanvas(page)
    .locator("#shapes > *")
    .evaluateAll((shapes) => shapes.map((shape) => shape.getAttribute("fill")));

/** The colours on screen at points of an element, each given as fractions of its width and height. */
export async function coloursAt(page, locator, points) {
  const box = await locator.boundingBox();
  const png = await page.screenshot({ clip: box });
  const read = async ([bytes, fractions]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const surface = new OffscreenCanvas(image.width, image.height).getContext("2d");
    surface.drawImage(image, 0, 0);
    return fractions.map(([x, y]) => [
      ...surface.getImageData(x * image.width, y * image.height, 1, 1).data.slice(0, 3),
    ]);
  };
  return page.evaluate(read, [[...png], points]);
}

/** Serves `handler` on loopback until the test ends. */
export async function listen(t, handler, port = 0) {
  const server = createServer(handler).listen(port, "127.0.0.1");
  await once(server, "listening");
  // Unlike `closeAllConnections`, this ends WebSockets too.
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  const close = () =>
    new Promise((resolve) => {
      server.close(resolve);
      for (const socket of sockets) socket.destroy();
    });
  t.after(close);
  return { server, close, port: server.address().port, origin: `http://127.0.0.1:${server.address().port}` };
}

/** A listener that passes itself off as the gateway with `proofFor(nonce)`, and keeps every byte that it is sent. */
export async function impostor(t, port, proofFor) {
  const seen = { text: "", checks: 0 };
  const answer = (request, response) => {
    seen.checks++;
    const proof = proofFor(new URL(request.url, "http://any").searchParams.get("nonce"));
    response.end(JSON.stringify({ craft: "0.1.0", contract: 1, auth: true, proof }));
  };
  const { server, close } = await listen(t, answer, port);
  server.on("connection", (socket) => socket.on("data", (data) => (seen.text += data)));
  return { seen, close };
}

export const proof = (key, port, nonce) =>
  createHmac("sha256", key).update(`craft-gateway ${port} ${nonce}`).digest("hex");

/** The far end of the link under a test's control. It serves the bundled workbench, and takes any ticket. */
export async function scriptedGateway(t) {
  const key = "made-up-key";
  const files = {
    "/": ["index.html", "text/html"],
    "/workbench.js": ["workbench.js", "text/javascript"],
    "/workbench.css": ["workbench.css", "text/css"],
  };
  const { server, port, origin } = await listen(t, (request, response) => {
    const { pathname, searchParams } = new URL(request.url, origin);
    if (pathname === "/sign-in") return response.end(JSON.stringify({ key }));
    if (pathname === "/healthz") {
      return response.end(
        JSON.stringify({ craft: "0.1.0", contract: 1, auth: true, proof: proof(key, port, searchParams.get("nonce")) }),
      );
    }
    const [file, type] = files[pathname] ?? [];
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": type }).end(readFileSync(join(ROOT, "gateway/assets/workbench", file)));
  });
  const links = [];
  new WebSocketServer({ server }).on("connection", (socket) => links.push(scriptedLink(socket)));
  return {
    key,
    port,
    workbenchUrl: `${origin}/#ticket=any`,
    link: (index = 0) => until(() => links[index]?.reports.length && links[index]),
  };
}

function scriptedLink(socket) {
  /** `frames` has the reports and the chunks, in the order that they came. */
  const [frames, reports, messages] = [[], [], []];
  const unfinished = {};
  socket.on("message", (data, isBinary) => {
    const headerEnd = isBinary ? data.indexOf("\n") : data.length;
    const head = JSON.parse(data.subarray(0, headerEnd));
    frames.push({ ...head, bytes: data.length });
    if (!isBinary) return reports.push(head);
    (unfinished[head.app] ??= []).push(data.subarray(headerEnd + 1));
    if (!head.more) messages.push({ ...head, text: Buffer.concat(unfinished[head.app].splice(0)).toString() });
  });
  return {
    socket,
    frames,
    reports,
    messages,
    closed: once(socket, "close"),
    send: (command) => socket.send(JSON.stringify(command)),
    sendChunk: (header, body) =>
      socket.send(Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), Buffer.from(body)])),
    panel: (app) => reports.findLast((report) => report.panel?.app === app)?.panel,
  };
}

/** The link client, built for Node as an editor's extension host gets it. */
export const importLink = () => importSource("link/link.ts");

export async function importSource(path) {
  const { build } = createRequire(join(ROOT, "extension/package.json"))("esbuild");
  const entryPoints = [join(ROOT, "extension", path)];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", platform: "node", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Runs in the stand-in page. It keeps what it hears; as the app `echo` it also offers one tool, in direct mode. */
function appScript() {
  window.heard = [];
  window.say = (message) => parent.postMessage(message, "*");
  const results = {
    initialize: ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "echo", version: "0" },
    }),
    "tools/list": () => ({ tools: [{ name: "back", inputSchema: { type: "object" } }] }),
    "tools/call": ({ arguments: { text } }) => ({ content: [{ type: "text", text }] }),
  };
  addEventListener("message", ({ data }) => {
    heard.push(data);
    if (location.pathname !== "/echo/") return;
    if (data.type === "craft-embed:hello") {
      say({
        type: "craft-embed:session",
        app: "echo",
        title: "Echo",
        state: "on",
        mcp: null,
        expires: null,
        direct: true,
      });
    } else if (data.message?.id !== undefined) {
      const { id, method, params } = data.message;
      const outcome = results[method]
        ? { result: results[method](params) }
        : { error: { code: -32601, message: method } };
      say({ type: "craft-embed:mcp", message: { jsonrpc: "2.0", id, ...outcome } });
    }
  });
}

/** Serves the stand-in page at every path, and gives its origin. */
export async function serveApp(t) {
  const html = `<!doctype html><script>(${appScript})()</script>`;
  return (await listen(t, (_request, response) => response.writeHead(200, { "content-type": "text/html" }).end(html)))
    .origin;
}
