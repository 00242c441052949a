// An agent's file tools, against a relay's files route that the test controls.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { sandbox } from "./support/gateway.mjs";
import { serveWith, text, upstream } from "./support/upstream.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";
import { textIn, wire } from "./support/wire.mjs";

const MIB = 2 ** 20;

/** The app's `export` tool returns at once, and its file appears only on `page.finishExport()`. */
async function start(t) {
  const box = sandbox(t);
  const page = { kept: new Map(), parts: [], opened: [], saves: 0, before: () => {} };
  page.keep = (name, bytes) =>
    page.kept.set(name, { bytes: Buffer.from(bytes), saved: new Date(++page.saves).toISOString() });
  const steps = {
    put({ name, data, done }) {
      page.parts.push(Buffer.from(data, "base64"));
      if (done) page.opened.push({ name, bytes: Buffer.concat(page.parts.splice(0)) });
      return done ? { name, result: "Opened." } : {};
    },
    list: () => ({
      app: "app",
      files: [...page.kept].map(([name, { bytes, saved }]) => ({ name, size: bytes.length, saved, from: "tab" })),
    }),
    read({ name, offset, length }) {
      const { bytes } = page.kept.get(name);
      return { name, size: bytes.length, offset, data: bytes.subarray(offset, offset + length).toString("base64") };
    },
  };
  async function intercept(request, response, { url }) {
    if (url !== "/secret-key/files") return false;
    app.seen.length = 0;
    if (await page.before(request, response)) return true;
    return response.end(JSON.stringify({ ok: true, result: steps[request.op](request) }));
  }
  const methods = {
    export: ({ path, content }) => ((page.finishExport = () => page.keep(path, content)), text("Exporting.")),
  };
  const app = await upstream(box, { intercept, methods });
  const gateway = await serveWith(box, { app });
  const client = await wire(gateway, undefined, { workspace: box.project });
  const get = (args, meta) => client.startCall("craft_get_file", { app: "app", ...args }, meta);
  const got = async (args) => textIn(await get(args).done);
  const at = (path) => join(box.project, path);
  return { box, gateway, page, client, get, got, at, onDisk: (path) => readFileSync(at(path), "utf8") };
}

describe("transfers", { concurrency: 4 }, () => {
  test("a transfer that outlasts the wait goes on, and craft_app_files reports it", async (t) => {
    const { page, client, got, onDisk } = await start(t);
    assert.match(await got({ name: "slow.mp4", path: "slow.mp4", wait: 600 }), /not finished, and goes on/);
    const state = async () => JSON.parse(await client.say("craft_app_files", { app: "app" })).transfers[0].state;
    assert.equal(await state(), "running");
    page.keep("slow.mp4", "film");
    await until(async () => (await state()) === "done");
    assert.equal(onDisk("slow.mp4"), "film");
  });

  test("a file goes in and comes out, into new folders, and replaces nothing unasked", async (t) => {
    const { box, page, client, got, at, onDisk } = await start(t);
    writeFileSync(at("é 星.svg"), "<svg/>");
    writeFileSync(at("empty"), "");
    for (const path of ["./é 星.svg", at("empty")])
      assert.match(await client.say("craft_send_file", { app: "app", path }), /"result":"Opened\."/);
    assert.deepEqual(
      page.opened.map(({ name, bytes }) => [name, String(bytes)]),
      [
        ["é 星.svg", "<svg/>"],
        ["empty", ""],
      ],
    );

    page.keep("star.png", "first");
    assert.equal(JSON.parse(await client.say("craft_app_files", { app: "app" })).files[0].name, "star.png");
    assert.equal(
      await got({ name: "star.png", path: "art/new/" }),
      `star.png, 5 bytes, is now at ${box.project}/art/new/star.png.`,
    );
    page.keep("star.png", "second");
    assert.match(await got({ name: "star.png", path: "art/new/star.png" }), /not run.*exists.*overwrite: true/);
    assert.equal(onDisk("art/new/star.png"), "first");
    await got({ name: "star.png", path: "art/new/star.png", overwrite: true });
    assert.equal(onDisk("art/new/star.png"), "second");
    assert.match(
      await got({ name: "moon.png", path: "moon.png", wait: 0 }),
      /not run.*no saved file moon\.png \(it has: star\.png\)/,
    );
  });

  test("an agent's paths stay in its own workspace, whatever folder it claims", async (t) => {
    const { box, gateway, page, client, got, at } = await start(t);
    const [outside, other] = [box.folder("outside"), box.folder("other")];
    for (const file of [join(outside, "file"), at(".env")]) writeFileSync(file, "secret");
    symlinkSync(outside, at("out"));
    page.keep("a.svg", "new");
    for (const path of [
      "../outside/file",
      join(outside, "file"),
      `${box.project}/../outside/file`,
      "out/file",
      at("out/file"),
      ".env",
    ]) {
      assert.match(await client.say("craft_send_file", { app: "app", path }), /not run/, path);
      assert.match(await got({ name: "a.svg", path, overwrite: true }), /not run/, path);
    }
    const stranger = await wire(gateway, undefined, { workspace: outside });
    assert.match(
      await stranger.say("craft_send_file", { app: "app", path: join(outside, "file") }),
      /outside the workspace/,
    );
    assert.deepEqual([page.opened, readFileSync(join(outside, "file"), "utf8")], [[], "secret"]);

    await linkWindow(box, gateway, { folders: [other] });
    await (
      await wire(gateway, undefined, { workspace: other })
    ).say("craft_get_file", { app: "app", name: "a.svg", path: "theirs.svg" });
    await got({ name: "a.svg", path: "ours.svg" });
    assert.deepEqual([readdirSync(other), readdirSync(box.project).includes("ours.svg")], [["theirs.svg"], true]);
  });

  test("a re-export never yields the older file, even one that was never fetched", async (t) => {
    const { page, client, get, got, onDisk } = await start(t);
    await client.say("craft_app_files", { app: "app" });
    page.keep("a.svg", "older");
    await client.say("app_export", { path: "a.svg", content: "newer" });
    assert.match(await got({ name: "a.svg", path: "a.svg", wait: 0.2 }), /not run.*from before the last call.*wait: 0/);
    const waiting = get({ name: "a.svg", path: "a.svg" }, { progressToken: 1 });
    await until(() => waiting.messages.length);
    page.finishExport();
    await waiting.done;
    assert.equal(onDisk("a.svg"), "newer");
  });

  test("an export during the download does not mix two files", async (t) => {
    const { page, got, at } = await start(t);
    page.keep("a.bin", Buffer.alloc(8 * MIB, 1));
    page.before = ({ offset }) =>
      void (offset > 4 * MIB && page.saves === 1 && page.keep("a.bin", Buffer.alloc(8 * MIB, 2)));
    await got({ name: "a.bin", path: "a.bin" });
    assert.ok(readFileSync(at("a.bin")).equals(Buffer.alloc(8 * MIB, 2)));
  });

  for (const end of ["failure", "cancel", "kill"]) {
    test(`a download that is cut off (${end}) leaves the old file whole and no litter`, async (t) => {
      const { box, gateway, page, client, get, at, onDisk } = await start(t);
      writeFileSync(at("a.bin"), "old");
      page.keep("a.bin", Buffer.alloc(8 * MIB));
      const stalled = [];
      // Two parts are under way at once, in either order, so only one may stall.
      page.before = ({ offset }, response) => offset > 4 * MIB && offset < 5 * MIB && stalled.push(response);
      const running = get({ name: "a.bin", path: "a.bin", overwrite: true });
      await until(() => stalled.length);
      if (end === "kill") await gateway.kill();
      if (end === "cancel") await Promise.all([client.cancel(running), until(() => stalled[0].destroyed)]);
      if (end === "failure") {
        stalled[0].writeHead(502).end("<p>/secret-key/files");
        assert.match(
          textIn(await running.done),
          /^Call not run: app did not answer: its relay answered HTTP 502 Bad Gateway\.$/,
        );
      }
      assert.deepEqual([readdirSync(box.project), onDisk("a.bin")], [["a.bin"], "old"]);
    });
  }

  test("200 MiB goes each way, byte for byte, in little memory and with progress, while other calls are answered", async (t) => {
    const { gateway, page, client, get, at } = await start(t);
    const bytes = Buffer.alloc(200 * MIB, randomBytes(1_000_003));
    writeFileSync(at("in.bin"), bytes);
    const sending = client.startCall("craft_send_file", { app: "app", path: "in.bin" }, { progressToken: 1 });
    await until(() => sending.messages.length);
    assert.deepEqual([await client.say("app_echo"), page.opened.length], ["{}", 0]);
    await sending.done;
    assert.ok(page.opened[0].bytes.equals(bytes) && sending.messages[0].params.total === bytes.length);
    page.keep("out.bin", bytes);
    await get({ name: "out.bin", path: "out.bin" }, { progressToken: 2 }).done;
    assert.ok(readFileSync(at("out.bin")).equals(bytes));
    assert.ok(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${gateway.pid}/status`, "utf8"))[1]) < 64 * 1024);
    writeFileSync(at("in.bin"), "!", { flag: "a" });
    assert.match(await client.say("craft_send_file", { app: "app", path: "in.bin" }), /limit of 200 MiB/);
  });
});
