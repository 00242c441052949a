// A stand-in for the relay, which joins an agent's MCP requests to an app's browser tab. It also carries files to and from
// the tab, unless `transfersFiles` is false: then that route is a 404, as in the first relays. hub.mjs starts one for you.
//
//   const relay = await startRelay({ port, publicUrl, keyLifetimeMs, busyAfterMs });
//   relay.url; relay.secret; relay.mintToken;  // POST /mint?app= takes X-Gateway-Secret or a bearer token
//   relay.mint("vectorcraft");                 // { expires, tab, mcp }, without HTTP
//   relay.apps.vectorcraft.calls;              // see apps.mjs
//   relay.counters;                            // { mints, sessions, tabs, replaced, notFound }, all running totals
//   relay.openTabs();                          // the apps that have a tab now
//   relay.keyLifetimeMs = 2000;                // overrides `hours` from now on; rounded up to a whole Unix second
//   relay.publicUrl = "https://relay.test";    // the base of the URLs that it mints
//   relay.dropTabs(); await relay.forgetSessions(); await relay.close();
//
// Other options: `secret`, `mintToken` (null, as in the hub generation, takes no bearer token), `tabTimeoutMs`, `pingMs`,
// and `runsCli`, which puts the app in a process of its own, as the real relay does.
import { createHmac, randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { APP_IDS, createApp } from "./apps.mjs";
import { cliSession } from "./cli-session.mjs";
import { createSessions, listen, readMessage, sendJson } from "./http.mjs";
import { createTabs } from "./tabs.mjs";

const FILES_BODY_BYTES = 24 * 2 ** 20;

export async function startRelay(options = {}) {
  const relay = createRelay(options);
  const server = await listen(options.port, relay.respond, relay.upgrade);
  const stop = relay.close;
  return Object.assign(relay, { url: server.url, close: () => Promise.all([stop(), server.close()]) });
}

/** A relay with no listener of its own. Whoever mounts it sets `url`, and strips its prefix from `request.url`. */
export function createRelay(options = {}) {
  const { secret = "stand-in-relay-secret", mintToken = "stand-in-mint-token", publicUrl, keyLifetimeMs } = options;
  const counters = { mints: 0, sessions: 0, tabs: 0, replaced: 0, notFound: 0 };
  const apps = Object.fromEntries(APP_IDS.map((id) => [id, createApp(id, options)]));
  const sessions = createSessions(counters);
  const tabs = createTabs(counters, options);

  const sign = (text) => `${text}.${createHmac("sha256", secret).update(text).digest("base64url").slice(0, 32)}`;
  function admits(key = "", app) {
    const [expiry, nonce] = key.split(".");
    return APP_IDS.includes(app) && key === sign(`${expiry}.${nonce}`) && expiry * 1000 > Date.now();
  }

  function mint(app, hours) {
    counters.mints++;
    const lifetimeMs = relay.keyLifetimeMs ?? Math.min(Math.max(Number(hours) || 24, 1), 720) * 3_600_000;
    const expiry = Math.ceil((Date.now() + lifetimeMs) / 1000);
    const base = `${relay.publicUrl ?? relay.url}/${sign(`${expiry}.${randomBytes(9).toString("base64url")}`)}`;
    return { expires: expiry * 1000, tab: `${base.replace(/^http/, "ws")}/tab/${app}`, mcp: `${base}/${app}/mcp` };
  }

  const mayMint = ({ method, headers }) =>
    method === "POST" &&
    (headers["x-gateway-secret"] === secret || (mintToken && headers.authorization === `Bearer ${mintToken}`));

  async function respond(request, response) {
    const { pathname, searchParams: query } = new URL(request.url, "http://relay");
    response.on("finish", () => response.statusCode === 404 && counters.notFound++);
    if (pathname === "/healthz") return response.end("ok");
    if (pathname === "/mint" && mayMint(request) && APP_IDS.includes(query.get("app"))) {
      return sendJson(response, mint(query.get("app"), query.get("hours")));
    }
    const [, key, app, route] = /^\/([^/]+)\/([^/]+)\/(mcp|files)$/.exec(pathname) ?? [];
    if (!admits(key, app)) return response.writeHead(404).end();
    if (route === "files") return transfer(request, response, key, app);
    const control = (method, params) => tabs.request(key, app, method, params);
    const startSession = () => (options.runsCli ? cliSession(app, control) : apps[app].session(control));
    await sessions.handle(request, response, await readMessage(request), `${key}/${app}/`, startSession);
  }

  async function transfer(request, response, key, app) {
    if (options.transfersFiles === false) return response.writeHead(404).end();
    if (request.method !== "POST") return response.writeHead(405).end();
    const body = await buffer(request);
    if (body.length > FILES_BODY_BYTES) return response.writeHead(413).end();
    const params = await new Response(body).json().catch(() => undefined);
    if (typeof params?.op !== "string") return response.writeHead(400).end();
    const envelope = await tabs.request(key, app, "craft.files", params).then(
      (result) => ({ ok: true, result }),
      ({ message }) => ({ ok: false, error: message }),
    );
    sendJson(response, envelope);
  }

  function upgrade(request, socket, head) {
    const [, key, app] = /^\/([^/]+)\/tab\/([^/]+)$/.exec(request.url) ?? [];
    if (admits(key, app)) tabs.accept(key, app, request, socket, head);
    else socket.destroy();
  }

  const relay = {
    secret,
    mintToken,
    publicUrl,
    keyLifetimeMs,
    apps,
    counters,
    mint,
    respond,
    upgrade,
    openTabs: tabs.open,
    dropTabs: tabs.drop,
    forgetSessions: sessions.forget,
    close() {
      tabs.drop();
      return sessions.forget();
    },
  };
  return relay;
}
