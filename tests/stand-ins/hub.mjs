// A stand-in for the hub, which serves each of the five apps' pages at `/<app>/`.
//
//   const hub = await startHub({
//     generation: "dual",             // the handshake: "hub", "dual" or "embed"
//     origins: "http://127.0.0.1:80", // EMBED_ORIGINS, a comma list; a malformed entry throws
//     signIn: false,                  // true: 401 until the "Sign in" button at /_storage/login is pressed
//     relay: "mounted",               // under /_relay; or "separate", on its own port; or "none"
//     relayOptions: {},               // see relay.mjs
//     publicUrl: "https://hub.test",  // where a reverse proxy offers it; a mounted relay's URLs start with this
//   });
//   hub.url; hub.port; hub.relay;     // `url` is the loopback address, whatever `publicUrl` is
//   hub.setOrigins("..."); hub.setPublicUrl("..."); hub.signOut(); await hub.close();
//
// Other options: `port`, `files` (EMBED_FILES), `sameSite` (the cookie's; "Lax"), `connector` (false makes a page of
// the hub generation say `unsupported`). An `embed` page never mints: offer it `hub.relay.mint(app)` in the hello.
// In the page, shapes are `#canvas [data-shape="star"]`, `#state` shows the state, and `craftAssistant` is the connector.
// `craftFiles` (page/files.mjs) opens and saves lent files. The command `export` with a `path` keeps a download for the
// relay, `exportDelayMs` after it has returned. The hub generation is the first of its kind: it has no files at all.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { APP_IDS } from "./apps.mjs";
import { PROFILES } from "./apps/profiles.mjs";
import { listen, sendJson } from "./http.mjs";
import { createRelay, startRelay } from "./relay.mjs";

export const GENERATIONS = ["hub", "dual", "embed"];

const RELAY_PATH = "/_relay";
const SCRIPTS = [
  "main.mjs",
  "document.mjs",
  "connector.mjs",
  "handshake.mjs",
  "files.mjs",
  "lending.mjs",
  "transfer.mjs",
];
const SIGNED_OUT = `<!doctype html><title>Signed out</title>
<script>location.replace("/_storage/login?return=" + encodeURIComponent(location.pathname + location.search))</script>`;
const LOGIN = `<!doctype html><title>Sign in</title><meta name="viewport" content="width=device-width">
<body style="background: white; font-family: system-ui"><h1>Craft hub</h1><form method="post"><button>Sign in</button></form>`;

const pageFile = (name) => readFileSync(new URL(`page/${name}`, import.meta.url), "utf8");
const sendHtml = (response, status, html) =>
  response.writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" }).end(html);

function parseOrigins(list) {
  const entries = list.split(",").map((entry) => entry.trim().replace(/\/$/, ""));
  const malformed = entries.find((entry) => entry && !/^[a-z][a-z0-9+.-]*:\/\/[a-z0-9.*-]+(:\d+)?$/i.test(entry));
  if (malformed) throw new Error(`EMBED_ORIGINS has a malformed entry: ${malformed}`);
  return entries.filter(Boolean);
}

export async function startHub(options = {}) {
  const { generation = "dual", relay: placing = "mounted", files = true, connector = true, sameSite = "Lax" } = options;
  if (!GENERATIONS.includes(generation)) throw new Error(`Unknown generation: ${generation}`);
  let origins = parseOrigins(options.origins ?? "");
  const relayOptions = {
    ...(generation === "hub" && { mintToken: null, transfersFiles: false }),
    ...options.relayOptions,
  };
  const relay = await { mounted: createRelay, separate: startRelay, none: () => undefined }[placing](relayOptions);
  // Cookies reach every port of a host, so two hubs must not share a name.
  const cookieName = `craft-${randomUUID()}`;
  let cookie = `${cookieName}=${randomUUID()}`;

  /** Whether the request is the mounted relay's. If so, it loses the prefix. */
  function takeForRelay(request) {
    if (placing !== "mounted" || !request.url.startsWith(`${RELAY_PATH}/`)) return false;
    request.url = request.url.slice(RELAY_PATH.length);
    return true;
  }

  function login(request, response, query) {
    if (request.method !== "POST") return sendHtml(response, 200, LOGIN);
    const location = /^\/\w/.test(query.get("return")) ? query.get("return") : "/";
    const attributes = `Path=/; HttpOnly; SameSite=${sameSite}${sameSite === "None" ? "; Secure" : ""}`;
    response.writeHead(303, { location, "set-cookie": `${cookie}; ${attributes}` }).end();
  }

  function serveAppFile(request, response, app, file, query) {
    if (file === "") {
      const settings = {
        app,
        title: PROFILES[app].title,
        generation,
        connector,
        exportDelayMs: options.exportDelayMs ?? 300,
      };
      const globals = { standIn: settings, ...(generation === "hub" && { craftHub: { embed: origins } }) };
      return sendHtml(response, 200, pageFile("index.html").replace("GLOBALS", JSON.stringify(globals)));
    }
    if (SCRIPTS.includes(file))
      return response.writeHead(200, { "content-type": "text/javascript" }).end(pageFile(file));
    if (file === "_embed/config.json" && generation !== "hub") return sendJson(response, { origins, files });
    const mints = relay && generation !== "embed" && request.method === "POST" && APP_IDS.includes(query.get("app"));
    if (file === "_assistant/session" && mints)
      return sendJson(response, relay.mint(query.get("app"), query.get("hours")));
    response.writeHead(404).end();
  }

  function respond(request, response) {
    if (takeForRelay(request)) return relay.respond(request, response);
    const { pathname, searchParams: query } = new URL(request.url, "http://hub");
    if (pathname === "/healthz") return response.end("ok");
    if (pathname.startsWith(`${RELAY_PATH}/`)) return response.writeHead(404).end();
    if (pathname === "/_storage/login") return login(request, response, query);
    if (options.signIn && !request.headers.cookie?.split("; ").includes(cookie))
      return sendHtml(response, 401, SIGNED_OUT);
    if (pathname === "/") return sendHtml(response, 200, APP_IDS.map((id) => `<p><a href="${id}/">${id}</a>`).join(""));
    const [, app, ...rest] = pathname.split("/");
    if (!APP_IDS.includes(app)) return response.writeHead(404).end();
    if (rest.length === 0) return response.writeHead(301, { location: `${app}/` }).end();
    serveAppFile(request, response, app, rest.join("/"), query);
  }

  const upgrade = (request, socket, head) =>
    takeForRelay(request) ? relay.upgrade(request, socket, head) : socket.destroy();
  const server = await listen(options.port, respond, upgrade);

  function setPublicUrl(url) {
    if (placing === "mounted") relay.publicUrl = url.replace(/\/$/, "") + RELAY_PATH;
  }
  if (placing === "mounted") relay.url = server.url + RELAY_PATH;
  if (options.publicUrl) setPublicUrl(options.publicUrl);

  return {
    url: server.url,
    port: server.port,
    relay,
    setPublicUrl,
    /** Takes effect when a page next loads. */
    setOrigins: (list) => (origins = parseOrigins(list)),
    signOut: () => (cookie = `${cookieName}=${randomUUID()}`),
    close: () => Promise.all([relay?.close(), server.close()]),
  };
}
