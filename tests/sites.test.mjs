// What a site serves and passes on, and to whom.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import WebSocket, { WebSocketServer } from "ws";
import { startHub } from "./stand-ins/hub.mjs";
import { installBuild } from "./stand-ins/web-build.mjs";
import { writeConfig } from "./support/config.mjs";
import { sandbox } from "./support/gateway.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { wire } from "./support/wire.mjs";
import { listen } from "./support/workbench.mjs";

const AS_PAGE = { "sec-fetch-dest": "iframe", "sec-fetch-mode": "navigate", "sec-fetch-site": "cross-site" };
const UNLOADED = { page: undefined, answer: undefined };

/** Sends the path exactly as given. */
async function get(site, path, headers = {}, { method, body } = {}) {
  const [response] = await once(httpRequest(site, { path, headers, method }).end(body), "response");
  const bytes = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
}

async function show(box, app, { outside, origin, ...options } = {}) {
  const gateway = await box.serve();
  const window = await linkWindow(box, gateway, options);
  window.outside = outside;
  window.load(app, { ...UNLOADED, ...(origin && { origin }) });
  const view = await until(() => (window.last("view")?.url || window.last("view")?.note) && window.last("view"));
  return { gateway, window, view, site: window.last("locate")?.url };
}

async function proxied(t, handler, options) {
  const box = sandbox(t);
  const target = await listen(t, handler);
  writeConfig(box, { app: { url: `${target.origin}/start/?a=1`, title: '"><b>é' } });
  return { box, target, ...(await show(box, "app", options)) };
}

describe("sites", { concurrency: 4 }, () => {
  test("a folder is served as a web build needs, and a large file is streamed", async (t) => {
    const box = sandbox(t);
    const { folder } = installBuild(box, "vectorcraft");
    const large = Buffer.alloc(60 * 2 ** 20, "0123456789abcdefg");
    writeFileSync(join(folder, "large é.wasm"), large);
    writeFileSync(join(folder, "whole.wasm.gz"), gzipSync("inner"));
    writeConfig(box, { vectorcraft: { folder } });
    const { gateway, site } = await show(box, "vectorcraft");
    const peak = () => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${gateway.pid}/status`, "utf8"))[1]) / 1024;
    const before = peak();
    const whole = await get(site, "/large%20%C3%A9.wasm", { "accept-encoding": "gzip" });
    assert.ok(whole.bytes.equals(large) && peak() < before + 20);
    assert.equal(whole.headers["content-type"], "application/wasm");
    const part = await get(site, "/large%20%C3%A9.wasm", { range: "bytes=17-20" });
    assert.deepEqual(
      [part.status, part.text, part.headers["content-range"]],
      [206, "0123", `bytes 17-20/${large.length}`],
    );
    assert.equal(
      (await get(site, "/plain.wasm", { "if-modified-since": new Date(Date.now() + 5000).toUTCString() })).status,
      304,
    );
    for (const path of ["/whole.wasm.gz", "/app/engine.wasm.gz.part-aa"]) {
      const { bytes, headers } = await get(site, path, { "accept-encoding": "gzip" });
      assert.deepEqual([bytes, headers["content-encoding"]], [readFileSync(join(folder, path)), undefined]);
    }
    assert.match((await get(site, "/app/snippets/document.mjs")).headers["content-type"], /javascript/);
    assert.deepEqual(
      [(await get(site, "/app/missing.part-zz")).status, (await get(site, "/app?x")).headers.location],
      [404, "./app/?x"],
    );
    assert.match(
      (await get(site, "/", AS_PAGE)).text,
      /^<!doctype html><script src="\.\/_embed\/connect\.js"[^>]* data-control><\/script><meta/,
    );
  });

  test("nothing hidden or outside the folder is served, and nothing to another site's script", async (t) => {
    const box = sandbox(t);
    const folder = box.folder("web");
    for (const name of ["index.html", ".env", "../outside"]) writeFileSync(join(folder, name), name);
    symlinkSync(join(box.root, "outside"), join(folder, "link"));
    symlinkSync(join(folder, ".env"), join(folder, "alias"));
    writeConfig(box, { app: { folder, inject: false } });
    const { site } = await show(box, "app");
    for (const path of [
      "/.env",
      "/%2eenv",
      "/../outside",
      "/%2e%2e/outside",
      "/..%2foutside",
      "/link",
      "/alias",
      `/${box.root}/outside`,
      "/%00",
    ]) {
      assert.equal((await get(site, path)).status, 404, path);
    }
    assert.equal((await get(site, "/", AS_PAGE)).text, "index.html");
    for (const headers of [
      { origin: "https://other.example" },
      { origin: "null" },
      { "sec-fetch-site": "same-site" },
      { host: "other.example" },
    ]) {
      assert.equal((await get(site, "/", headers)).status, 403);
    }
    writeConfig(box, {});
    await until(async () => (await get(site, "/")).status === 404);
  });

  test("a folder that is missing is named in the panel", async (t) => {
    const box = sandbox(t);
    writeConfig(box, { app: { folder: "~/nowhere" } });
    assert.match((await show(box, "app")).view.note.text, new RegExp(`${box.env.HOME}/nowhere, does not exist`));
  });

  test("a proxy passes only the server's own cookies, and none of the editor's headers", async (t) => {
    const seen = [];
    const handler = async (request, response) => {
      seen.push({ ...request.headers, url: request.url, body: (await request.toArray()).join("") });
      response.writeHead(200, { "set-cookie": ["sid=1; HttpOnly; Domain=inner; Path=/start", "csrf=2"] }).end();
    };
    const { target, site, view } = await proxied(t, handler, { outside: "https://1.ide.example.com/" });
    assert.equal(view.url, "https://1.ide.example.com/start/?a=1");
    const jar = (await get(site, "/")).headers["set-cookie"];
    assert.ok(jar.every((cookie) => !/Domain|\/start/.test(cookie)) && jar.includes("csrf=2; Path=/"));
    const editors = {
      host: "1.ide.example.com",
      origin: "https://1.ide.example.com",
      authorization: "Basic editor",
      "x-forwarded-user": "editor",
      referer: "https://ide.example.com/?folder=editor",
    };
    const cookie = ["code-server-session=editor", ...jar.map((each) => each.split(";")[0])].join("; ");
    await get(site, "/save?b=2", { ...editors, cookie, "x-own": "kept" }, { method: "POST", body: "drawing" });
    const { cookie: passed, url, body, host, origin, "x-own": own } = seen.at(-1);
    assert.deepEqual(
      [passed, url, body, `http://${host}`, origin, own],
      ["sid=1; csrf=2", "/save?b=2", "drawing", target.origin, target.origin, "kept"],
    );
    assert.doesNotMatch(JSON.stringify(seen), /editor/);
  });

  test("a proxy talks to its one target, whatever the request or a redirect says", async (t) => {
    let strays = 0;
    const other = await listen(t, (_, response) => response.end(String(++strays)));
    const redirect = ({ url, headers }, response) =>
      response
        .writeHead(302, { location: url.endsWith("away") ? other.origin : `http://${headers.host}/next?x=1` })
        .end();
    const { site } = await proxied(t, redirect);
    for (const path of [`${other.origin}/`, `//${new URL(other.origin).host}/`, `/@${new URL(other.origin).host}`]) {
      assert.equal((await get(site, path)).status, 302);
    }
    assert.deepEqual(
      [(await get(site, "/away")).headers.location, (await get(site, "/a/b")).headers.location, strays],
      [other.origin, "./../next?x=1", 0],
    );
  });

  test("a proxied page gets the script through compression and a strict policy; data does not", async (t) => {
    const page = "<!DOCTYPE html><p>Hi";
    const headers = {
      "content-type": "text/html",
      "content-encoding": "gzip",
      "x-frame-options": "DENY",
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'; img-src data:",
    };
    const { site, target } = await proxied(t, (_, response) => response.writeHead(200, headers).end(gzipSync(page)));
    const shown = await get(site, "/start/", AS_PAGE);
    const [, nonce] =
      /^<!DOCTYPE html><script src="\.\/\.\.\/_embed\/connect\.js" nonce="(\w+)"[^<>]*><\/script><p>Hi$/.exec(
        shown.text,
      );
    assert.deepEqual(
      [shown.headers["content-security-policy"], shown.headers["x-frame-options"]],
      [`default-src 'nonce-${nonce}'; img-src data:`, undefined],
    );
    assert.deepEqual((await get(site, "/start/", { "sec-fetch-dest": "empty" })).bytes, gzipSync(page));
    await target.close();
    assert.match((await get(site, "/")).text, /cannot connect to 127\.0\.0\.1|closed the connection/);
  });

  test("a proxy carries WebSockets and streams, and a reply that is cut stays cut", async (t) => {
    let release;
    const handler = ({ url }, response) =>
      url === "/cut"
        ? response.write("part", () => response.destroy())
        : (response.write("first"), (release = () => response.end()));
    const { site, target } = await proxied(t, handler);
    new WebSocketServer({ server: target.server }).on("connection", (socket) =>
      socket.on("message", (data) => socket.send(createHash("md5").update(data).digest("hex"))),
    );
    const socket = new WebSocket(`${site.replace("http", "ws")}live`, "hot");
    await once(socket, "open");
    socket.send("ping");
    assert.equal(
      String(await once(socket, "message").then(([data]) => data)),
      createHash("md5").update("ping").digest("hex"),
    );
    socket.terminate();
    const [streaming] = await once(httpRequest(`${site}stream`).end(), "response");
    assert.equal(String(await once(streaming, "data")), "first");
    release();
    await assert.rejects(get(site, "/cut"));
  });

  test("on the editor's own origin an app loads only once confirmed, and that is kept for that folder alone", async (t) => {
    const box = sandbox(t);
    const [{ folder }, other] = [installBuild(box, "vectorcraft"), installBuild(box, "filmcraft")];
    writeConfig(box, { app: { folder } });
    const outside = "http://127.0.0.1:1/proxy/2/";
    const { gateway, window, view, site } = await show(box, "app", { outside, origin: "http://127.0.0.1:1" });
    assert.deepEqual([view.url, view.note.actions], [undefined, ["trust"]]);
    assert.match(
      await (await wire(gateway)).say("craft_call", { app: "app", tool: "any" }),
      /not run.*own origin.*--proxy-domain/,
    );
    const throughEditor = async () => (await get(site, "/", { host: "127.0.0.1:1" })).status;
    assert.equal(await throughEditor(), 403);
    window.report({ type: "trust", app: "app" });
    await until(() => window.last("view").url === outside);
    await gateway.kill();
    await box.serve();
    await window.link();
    await until(async () => (await throughEditor()) === 200);
    writeConfig(box, { app: { folder: other.folder } });
    await until(() => window.last("view").note?.actions[0] === "trust");
    assert.equal(await throughEditor(), 403);
  });

  test("craft.appProxy proxies only what the browser cannot load, unless told otherwise", async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve();
    const [local, remote, desktop] = ["http://127.0.0.1:1", "https://ide.example.com", "vscode-webview://a"];
    const [loopback, plain, secure] = ["http://localhost:1", "http://hub.example.com", "https://hub.example.com"];
    const cases = [
      [local, loopback, {}, false],
      [local, plain, {}, false],
      [remote, secure, {}, false],
      [desktop, loopback, {}, false],
      [remote, loopback, {}, true],
      [remote, plain, {}, true],
      [desktop, plain, {}, true],
      [remote, plain, { appProxy: "never" }, false],
      [local, secure, { appProxy: "always" }, true],
    ];
    for (const [origin, hubUrl, more, isProxied] of cases) {
      const window = await linkWindow(box, gateway, { settings: { hubUrl, ...more } });
      window.load("vectorcraft", { ...UNLOADED, origin });
      const url = await until(() => window.last("view").url);
      assert.equal(url, `${isProxied ? window.last("locate").url : `${hubUrl}/`}vectorcraft/`, `${origin} ${hubUrl}`);
    }
  });

  test("a relay key goes through a proxied hub's site, and never to a third party's page", async (t) => {
    const box = sandbox(t);
    const hub = await startHub({ generation: "embed" });
    box.defer(hub.close);
    writeConfig(box, { third: { page: "https://third.example.com/" } });
    const { window, site } = await show(box, "vectorcraft", {
      settings: { hubUrl: hub.url, relayToken: hub.relay.mintToken },
    });
    const { tab } = await until(() => window.last("view").hello.session);
    assert.ok(tab.startsWith(`${site.replace("http", "ws")}_relay/`));
    window.load("third", UNLOADED);
    await until(() => window.last("view").app === "third");
    assert.deepEqual(
      [window.last("view").url, window.last("view").hello.session, hub.relay.counters.mints],
      ["https://third.example.com/", undefined, 1],
    );
  });
});
