// The two kinds of window, each beside its bare counterpart in a browser of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { WebSocketServer } from "ws";
import { CHROMIUM } from "../../support/browser.mjs";
import { writeConfig } from "../../support/config.mjs";
import { gatewayStatus, PATIENCE_MS, startEditor } from "../../support/editor.mjs";
import { sandbox } from "../../support/gateway.mjs";
import { until } from "../../support/wait.mjs";
import { exchange, NEWEST, wire } from "../../support/wire.mjs";
import { listen } from "../../support/workbench.mjs";
import { tripsThrough } from "./bare/trips.cjs";
import { floor, ROUNDS } from "./measure.mjs";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
/** Copies of one app. No agent can close a panel, so each opening that is timed takes a spare. */
export const SPARES = Array.from({ length: 2 * (ROUNDS + 1) }, (_, index) => `spare-${index}`);
const APPS = Object.fromEntries(["bench", "other", ...SPARES].map((app) => [app, { folder: here("app") }]));

export const anotherBox = (box) => sandbox({ after: box.defer });

/** Shows a URL with no debugger attached. Playwright is sent a copy of every WebSocket frame, which would be timed. */
function showInBrowser(box, url) {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  const flags = ["--headless", "--no-sandbox", "--window-size=1280,800", `--user-data-dir=${box.folder("browser")}`];
  // Chromium may be a shell script.
  const env = { HOME: box.env.HOME, PATH: "/usr/bin:/bin" };
  const child = spawn(CHROMIUM, [...quiet, ...flags, "--remote-debugging-port=0", url], {
    env,
    detached: true,
    stdio: "ignore",
  });
  const exited = once(child, "exit");
  const close = () => (child.exitCode ?? child.signalCode ?? process.kill(-child.pid, "SIGKILL"), exited);
  box.defer(close);

  /** Attaches just long enough to press a button in any frame. */
  async function press(name) {
    const port = parseInt(readFileSync(join(box.folder("browser"), "DevToolsActivePort"), "utf8"));
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const isPressed = async () => {
      for (const frame of browser.contexts()[0].pages()[0].frames()) {
        const button = frame.getByRole("button", { name, disabled: false });
        if (await button.count()) return button.click().then(() => true);
      }
    };
    await until(isPressed, name).finally(() => browser.close());
  }
  return { pid: child.pid, close, press };
}

/** An agent of the sandbox's gateway, once a window has linked. `use` gives the content of a call that succeeded. */
async function agentOf(box) {
  const linked = async () => (await gatewayStatus(box)).windows.length > 0 && gatewayStatus(box);
  const { mcpUrl, pid } = await until(linked, "a window to link", PATIENCE_MS);
  const { token } = JSON.parse((await box.run(["token", "--json"])).stdout);
  const client = await wire({ mcpUrl, token }, NEWEST, { workspace: box.project });
  async function use(tool, input = {}) {
    const { result, texts } = await client.call(tool, input);
    assert.ok(result && !result.isError, texts[0]);
    return result.content[0];
  }
  return { use, gatewayPid: pid };
}

export async function workbench(box, { apps = APPS, env, prepare } = {}) {
  writeConfig(box, apps);
  const gateway = await box.serve([], { env });
  prepare?.(gateway);
  const browser = showInBrowser(box, gateway.workbenchUrl);
  return { ...(await agentOf(box)), press: browser.press, pids: [gateway.pid, browser.pid] };
}

/** Starts code-server with our extension, or with only the bare one. Apps get origins of their own. */
export async function codeServer(box, { isBare, env } = {}) {
  if (isBare) cpSync(here("bare"), box.folder("extensions/bench.bare-0.0.0"), { recursive: true });
  else writeConfig(box, APPS);
  const { port, close } = await listen({ after() {} });
  await close();
  const args = ["--proxy-domain", `{{port}}.editor.craft.localhost:${port}`];
  const { origin, pid } = await startEditor(box, { args, env, port, installs: !isBare });
  return { pid, show: () => showInBrowser(box, `${origin}/?folder=${encodeURIComponent(box.project)}`) };
}

async function editor(box) {
  const server = await codeServer(box);
  const browser = server.show();
  const agent = await agentOf(box);
  return { ...agent, press: browser.press, pids: [agent.gatewayPid, server.pid, browser.pid] };
}

/** `trip(name, input)` gives `{ ms, result }`. See bare/trips.cjs. */
async function bare(box, name, take, pids) {
  const { origin } = await listen({ after: box.defer }, ({ url }, response) => {
    const [file, type] = url === "/app.js" ? ["app.js", "text/javascript"] : ["index.html", "text/html"];
    response.writeHead(200, { "content-type": type }).end(readFileSync(here(`app/${file}`)));
  });
  return { who: floor(name), pids, trip: (trip, input) => take({ trip, url: origin, ...input }) };
}

async function bareTab(outer) {
  const box = anotherBox(outer);
  const { server, origin } = await listen({ after: box.defer }, (_request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(here("bare/tab.html"))),
  );
  const browser = showInBrowser(box, origin);
  const [socket] = await once(new WebSocketServer({ server }), "connection");
  function post({ input: { bytes, ...input } = {}, ...message }) {
    const json = JSON.stringify({ ...message, input });
    socket.send(bytes ? Buffer.concat([Buffer.from(`${json}\n`), bytes]) : json);
  }
  function show(url, hear) {
    socket.removeAllListeners("message").on("message", (data, isBinary) => {
      const end = isBinary ? data.indexOf("\n") : data.length;
      hear({ result: data.subarray(end + 1), ...JSON.parse(data.subarray(0, end)) });
    });
    post({ url });
    return post;
  }
  return bare(box, "a bare WebSocket and frame", tripsThrough(show), [browser.pid]);
}

async function bareWebview(outer) {
  const box = anotherBox(outer);
  const file = join(box.root, "port");
  const server = await codeServer(box, { isBare: true, env: { BARE_PORT_FILE: file } });
  const browser = server.show();
  const port = await until(() => readFileSync(file, "utf8"), "the bare extension", PATIENCE_MS);
  const take = async (body) => (await exchange(`http://127.0.0.1:${port}`, { body }).done).messages[0];
  return bare(box, "a bare webview", take, [server.pid, browser.pid]);
}

const STARTS = { workbench: [workbench, bareTab], "code-server": [editor, bareWebview] };
export const WINDOWS = Object.keys(STARTS);

/** Ours and the bare one. They start together, since a young editor is busier than an older one. */
export const startBoth = (box, kind) => Promise.all(STARTS[kind].map((start) => start(box)));
