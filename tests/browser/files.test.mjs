// Files in pages: the embed script's calls, and the script that is injected into local apps.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { installBuild } from "../stand-ins/web-build.mjs";
import { launch } from "../support/browser.mjs";
import { writeConfig } from "../support/config.mjs";
import { sandbox } from "../support/gateway.mjs";
import { asset, frameApp, serve, serveParent } from "../support/parent.mjs";
import { until } from "../support/wait.mjs";
import { textIn, wire } from "../support/wire.mjs";
import { appFrame, newProfile, openWorkbench } from "../support/workbench.mjs";

const LENT = { direct: true, files: { label: "Editor", name: "garden", readOnly: false } };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function framed(t) {
  const origin = await serveParent(t);
  const html = `<script src="/embed.js" data-app="notes" data-origins="${origin}"></script>`;
  const url = await serve(t, { "/embed.js": asset("embed.js"), "/": html });
  const context = await newProfile(t, browser);
  await context.clock.install();
  const parent = await frameApp(context, origin, url);
  return { ...parent, transfer: async (request) => (await parent.request("craft.files", request)).result };
}

/** `apps` gives the config's apps for a sandbox. They are all opened. */
async function inWorkbench(t, apps) {
  const box = sandbox(t);
  const config = apps(box);
  writeConfig(box, config);
  const gateway = await box.serve();
  const page = await openWorkbench(await newProfile(t, browser), gateway.workbenchUrl);
  const client = await wire(gateway, undefined, { workspace: box.project });
  for (const app of Object.keys(config)) await client.say("craft_open", { app });
  const at = (path) => join(box.project, path);
  return {
    page,
    client,
    send(app, path, content) {
      if (content !== undefined) writeFileSync(at(path), content);
      return client.call("craft_send_file", { app, path });
    },
    async get(app, name, path) {
      await client.say("craft_get_file", { app, name, path });
      return readFileSync(at(path));
    },
  };
}

const builds =
  (...ids) =>
  (box) =>
    Object.fromEntries(ids.map((id) => [id, { folder: installBuild(box, id).folder }]));

test("a request for lent files ends with its reply, the end of lending, or 120 s", async (t) => {
  const { page, frame, hello, heard, post } = await framed(t);
  const ask = (op, ...input) =>
    frame.evaluate(([name, rest]) => craftEmbed.files[name](...rest).catch(String), [op, input]);
  const sent = (op) => until(async () => (await heard()).find((data) => data.op === op));
  await frame.evaluate(() => void craftEmbed.files.onLending((terms) => (window.terms ??= []).push(terms)));
  assert.match(await ask("list"), /No workspace files are lent/);
  await hello(LENT);
  await hello(LENT);

  const writing = ask("write", "é/a.txt", "é");
  const { id, path, bytes } = await sent("write");
  assert.deepEqual([path, [...bytes]], ["é/a.txt", [0xc3, 0xa9]]);
  await post({ type: "craft-embed:files-reply", id, ok: false, error: "the disk is full" });
  assert.match(await writing, /the disk is full/);
  assert.match(await ask("write", "a.txt", { not: "bytes" }), /TypeError/);

  const making = ask("mkdir", "a");
  await sent("mkdir");
  await page.clock.fastForward(120_000);
  assert.match(await making, /within 120 s/);

  const reading = ask("read", "a");
  await sent("read");
  await hello({ direct: true, files: null });
  assert.match(await reading, /No workspace files are lent/);
  assert.deepEqual(await frame.evaluate(() => terms), [null, LENT.files, null]);
});

test("one handler opens whole files, for agents and for the person", async (t) => {
  const { page, frame, hello, post, transfer } = await framed(t);
  const put = (upload, text, more) => transfer({ op: "put", upload, name: "a.txt", data: btoa(text), ...more });
  assert.equal((await hello()).files, undefined);
  assert.match((await put("0", "a")).error, /does not open files/);
  await frame.evaluate(() => {
    window.opened = [];
    craftEmbed.files.onOpen(({ bytes, path, by }) => {
      if (bytes.length === 0) throw new Error("It is empty");
      opened.push([new TextDecoder().decode(bytes), path, by]);
      return "Read it.";
    });
  });
  assert.equal((await hello()).files, true);
  assert.deepEqual(await put("1", "ab"), { ok: true, result: { received: 2 } });
  assert.deepEqual(await put("2", "", { done: true }), { ok: false, error: "It is empty" });
  const { result } = await put("1", "c", { done: true, path: "in/a.txt" });
  assert.deepEqual(result, { name: "a.txt", size: 3, result: "Read it." });
  await post({ type: "craft-embed:open-files", files: [{ name: "b.txt", bytes: new Uint8Array([100]) }] });

  await put("idle", "a");
  await page.clock.fastForward(300_000);
  assert.equal((await put("bad", "", { data: "!" })).ok, false);
  for (const upload of ["idle", "bad"]) assert.match((await put(upload, "end", { done: true })).error, /dropped/);
  assert.deepEqual(await frame.evaluate(() => opened), [
    ["abc", "in/a.txt", "agent"],
    ["d", undefined, "person"],
  ]);
});

test("the last 32 exports are kept, each with a time of its own", async (t) => {
  const { page, frame, hello, transfer } = await framed(t);
  await hello();
  await page.clock.setFixedTime(0);
  const keep = async (...names) => {
    await frame.evaluate((all) => all.forEach((name) => craftEmbed.files.keep(name, `in ${name}`)), names);
    return (await transfer({ op: "list" })).result.files;
  };
  const [[first], [second]] = [await keep("a"), await keep("out/a")];
  assert.ok(second.saved > first.saved);
  const { result } = await transfer({ op: "read", name: "a", offset: 3, length: 3 });
  assert.deepEqual(result, { name: "a", size: 8, offset: 3, data: btoa("out") });
  assert.equal((await keep(...Array.from({ length: 32 }, (_, n) => `f${n}`))).length, 32);
  assert.match((await transfer({ op: "read", name: "a" })).error, /no saved file/);
});

test("a file of many parts goes each way byte for byte, with native base64 or without", async (t) => {
  const mirror = `<script>craftEmbed.files.onOpen(({ name, bytes }) => craftEmbed.files.keep(name, bytes))</script>`;
  const { page, client, send, get } = await inWorkbench(t, (box) => {
    writeFileSync(join(box.folder("mirror"), "index.html"), mirror);
    return { mirror: { folder: box.folder("mirror") } };
  });
  for (const name of ["native é.bin", "plain 日本.bin"]) {
    const content = randomBytes(7_000_001);
    const [sent] = await Promise.all([send("mirror", name, content), client.say("craft_apps")]);
    assert.equal(JSON.parse(textIn(sent)).size, content.length);
    assert.ok((await get("mirror", name, `copy of ${name}`)).equals(content));
    await (
      await appFrame(page, "mirror")
    ).evaluate(() => delete Uint8Array.fromBase64 && delete Uint8Array.prototype.toBase64);
  }
});

test("a local app's export feeds Sketch, and only the person's downloads reach the browser", async (t) => {
  const { page, client, send, get } = await inWorkbench(t, builds("vectorcraft"));
  const frame = await appFrame(page, "vectorcraft");
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await send("vectorcraft", "fond é.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9" fill="red"/></svg>');
  await client.say("vectorcraft_draw_shape", { shape: "star", fill: "gold" });
  await client.say("vectorcraft_export", { path: "étoile 星.svg" });
  await get("vectorcraft", "étoile 星.svg", "étoile 星.svg");
  await client.say("craft_open", { app: "sketch" });
  await send("sketch", "étoile 星.svg");
  const { shapes } = JSON.parse(await client.say("sketch_list_shapes"));
  assert.deepEqual(
    shapes.map(({ fill }) => fill),
    ["red", "gold"],
  );
  assert.match(textIn(await send("vectorcraft", "empty.svg", "")), /The file is empty/);

  /** Starts a download in each way that pages do, `ms` after the last request. */
  const download = (prefix, ms) =>
    frame.evaluate(
      ([start, later]) => {
        const now = performance.now() + later;
        performance.now = () => now;
        const anchor = (name) =>
          Object.assign(document.createElement("a"), { href: `data:,${name}`, download: `${start}-${name}.txt` });
        anchor("event").dispatchEvent(new MouseEvent("click"));
        document.body.appendChild(anchor("attached")).click();
        document.body.appendChild(anchor("child")).appendChild(document.createElement("b")).click();
      },
      [prefix, ms],
    );
  await frame.evaluate(() => void (performance.now = () => 1e6));
  await client.say("vectorcraft_ui_inspect");
  await download("agent", 2_900);
  await download("person", 200);
  await until(() => downloads.length > 0);
  assert.deepEqual(
    downloads.filter((name) => !name.startsWith("person")),
    [],
  );
  for (const way of ["event", "attached", "child"]) {
    for (const who of ["agent", "person"])
      assert.equal(String(await get("vectorcraft", `${who}-${way}.txt`, who + way)), way);
  }
});

test("files enter each local app in its own way, and an app's own files can be fetched", async (t) => {
  const { page, send, get } = await inWorkbench(t, builds("filmcraft", "effectcraft", "photocraft"));
  const content = randomBytes(2_000_000);
  for (const [app, name, how, fields] of [
    ["filmcraft", "clip.mp4", "importFiles", { imported: ["/clip.mp4"] }],
    ["filmcraft", "cut.fcproj", "openProject", { opened: "/cut.fcproj" }],
    ["effectcraft", "fog.png", "addFile", { path: "/fog.png" }],
    ["photocraft", "photo.png", "drop", {}],
  ]) {
    const { result: _sentence, ...said } = JSON.parse(textIn(await send(app, name, content)));
    assert.deepEqual(said, { name, size: content.length, ...fields });
    assert.deepEqual(await (await appFrame(page, app)).evaluate(() => opened.at(-1)), [how, name, content.length]);
    if (how !== "drop") assert.ok((await get(app, name, `back/${name}`)).equals(content));
  }
});
