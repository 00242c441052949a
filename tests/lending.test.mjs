// What a page may do with the workspace's files, asked as its panel would ask.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { writeConfig } from "./support/config.mjs";
import { sandbox } from "./support/gateway.mjs";
import { until } from "./support/wait.mjs";
import { linkWindow } from "./support/window.mjs";

async function start(t, { app = "sketch", box = sandbox(t), gateway, folders = [box.project], ...report } = {}) {
  gateway ??= await box.serve();
  const window = await linkWindow(box, gateway, { folders, ...report });
  window.load(app, {}, { files: true });
  await until(() => window.last("view").url);

  /** Gives the value, or the error's text. */
  async function ask(op, fields) {
    const id = randomUUID();
    window.report({ type: "files", app, page: window.panels.get(app).page, id, op, ...fields });
    const { ok, value, error } = await until(() => window.commands.find((command) => command.id === id));
    return ok ? (value ?? null) : error;
  }
  const write = (path, text = "new") =>
    ask("write", { path, upload: randomUUID(), size: text.length, data: btoa(text), done: true });
  const read = async (path) => ask("read", { path }).then((part) => (part.data === undefined ? part : atob(part.data)));
  const answered = new Set();
  async function answer(pattern, choice, text) {
    const question = await until(() => !answered.has(window.last("view").question.id) && window.last("view").question);
    assert.match(`${question.text} ${question.detail}`, pattern);
    answered.add(question.id);
    window.report({ type: "answer", question: question.id, choice, text });
    return question;
  }
  const at = (path) => join(box.project, path);
  return { box, gateway, window, ask, write, read, answer, at, onDisk: (path) => readFileSync(at(path), "utf8") };
}

describe("lending", { concurrency: 4 }, () => {
  test("a page writes, reads and lists, in natural order, whatever the script of the names", async (t) => {
    const { ask, write, read, at, onDisk } = await start(t);
    const names = ["art/é 10.svg", "art/é 9.svg", "art/星/絵.svg"];
    for (const name of names) assert.deepEqual(await write(name, "one"), { path: name });
    await write(names[0], "two");
    assert.deepEqual([await read(names[0]), onDisk(names[2])], ["two", "one"]);
    assert.deepEqual(await ask("mkdir", { path: "art/a/b" }), { path: "art/a/b" });
    const { folders, files } = await ask("list", { path: "art" });
    assert.deepEqual(
      [folders, files.map(({ name, size }) => [name, size])],
      [
        ["a", "星"],
        [
          ["é 9.svg", 3],
          ["é 10.svg", 3],
        ],
      ],
    );
    assert.ok(Math.abs(Date.parse(files[0].modified) - Date.now()) < 60_000);
    assert.equal(await ask("place", { path: at(names[0]) }), names[0]);
    const uris = [
      pathToFileURL(at("art")).href,
      `vscode-remote://ide.example.com${pathToFileURL(at(names[2])).pathname}`,
    ];
    assert.deepEqual(await ask("drop", { uris }), { paths: [names[2]] });
    assert.match(await ask("rename", { path: "art" }), /no operation "rename"/);
  });

  test("nothing outside, hidden or in node_modules is touched, whatever the path or link", async (t) => {
    const { box, ask, write, read, at } = await start(t);
    const outside = box.folder("outside");
    for (const file of [
      join(outside, "file"),
      at(".env"),
      join(box.folder("project/.git"), "config"),
      join(box.folder("project/node_modules"), "file"),
      at("plain"),
    ]) {
      writeFileSync(file, "old");
    }
    const links = {
      out: outside,
      "out-file": "../outside/file",
      nowhere: join(outside, "missing"),
      "nowhere-inside": "missing",
      secret: ".env",
      git: ".git",
      packages: "node_modules",
      loop: "loop",
      alias: at("plain"),
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, at(name));
    execFileSync("mkfifo", [at("pipe")]);
    const refused = [
      "../outside/file",
      "a/../../outside/file",
      join(outside, "file"),
      "out/file",
      "out/new/file",
      "out-file",
      "nowhere",
      "nowhere/file",
      "nowhere-inside",
      "loop",
      ".env",
      "secret",
      ".git/config",
      "git/config",
      "git/new",
      "a//b",
      "a\\b",
      "a:b",
      "a\0b",
      "plain/file",
      "pipe",
      "",
      "x".repeat(256),
      "x/".repeat(600) + "x",
    ];
    for (const path of refused) {
      assert.equal(typeof (await write(path)), "string", path);
      assert.equal(typeof (await ask("read", { path })), "string", path);
    }
    for (const path of ["node_modules/file", "NODE_MODULES/new", "packages/file", "a/node_modules/new"])
      assert.match(await write(path), /never written/);
    for (const path of ["out", "git", ".git", ".."]) assert.equal(typeof (await ask("list", { path })), "string", path);
    for (const path of ["out/new", "git/new", "packages/new", "nowhere"])
      assert.equal(typeof (await ask("mkdir", { path })), "string", path);
    assert.match(
      await ask("drop", { uris: [at("plain"), join(outside, "file")].map((path) => pathToFileURL(path).href) }),
      /outside the workspace/,
    );

    assert.deepEqual([await read("alias"), await read("packages/file")], ["old", "old"]);
    const { folders, files } = await ask("list", { path: "" });
    assert.deepEqual(
      [folders, files.map(({ name }) => name)],
      [
        ["node_modules", "packages"],
        ["alias", "plain"],
      ],
    );
    assert.deepEqual(
      [readdirSync(outside), readdirSync(at(".git")), readdirSync(at("node_modules")), existsSync(at("a"))],
      [["file"], ["config"], ["file"], false],
    );
  });

  test("reading a file gives no right to replace it; the person's yes does, and the mode stays", async (t) => {
    const { write, read, answer, at, onDisk, window } = await start(t);
    writeFileSync(at("theirs"), "old");
    chmodSync(at("theirs"), 0o640);
    await read("theirs");
    const [refused] = await Promise.all([write("theirs"), answer(/Sketch wants to replace theirs/, "keep")]);
    assert.deepEqual(
      [refused, onDisk("theirs")],
      ["theirs was not saved: it exists, and the user chose to keep it", "old"],
    );
    await Promise.all([write("theirs"), answer(/wants to replace/, "replace")]);
    await write("theirs", "newer");
    assert.deepEqual(
      [onDisk("theirs"), statSync(at("theirs")).mode & 0o777, window.last("view").question],
      ["newer", 0o640, undefined],
    );
  });

  test("a file that the person hands over may be saved, until it changes on disk", async (t) => {
    const { window, write, answer, at, onDisk } = await start(t);
    writeFileSync(at("logo"), "old");
    window.report({ type: "open-files", app: "sketch", paths: [at("logo"), at(".env")] });
    assert.deepEqual((await until(() => window.last("hand"))).paths, ["logo"]);
    assert.match(window.last("tell").text, /Sketch did not open a file: \.env/);
    await write("logo");
    writeFileSync(at("logo"), "edited elsewhere");
    const [conflict] = await Promise.all([write("logo"), answer(/changed on disk/, "keep")]);
    assert.match(conflict, /conflict/);

    const saving = write("logo");
    await until(() => window.last("view").question);
    writeFileSync(at("logo"), "edited again meanwhile");
    await answer(/changed on disk/, "replace");
    assert.match(await saving, /changed on disk while/);
    assert.equal(onDisk("logo"), "edited again meanwhile");
  });

  test("Save As asks for a path, explains a bad one, and confirms a replacement once", async (t) => {
    const { ask, write, answer, at, onDisk } = await start(t);
    writeFileSync(at("taken"), "old");
    const choosing = ask("saveAs", { name: "star.svg", near: "art/old.svg" });
    assert.equal((await answer(/Save from Sketch/, "save", ".git/hook")).input, "art/star.svg");
    await answer(/starts with a dot/, "save", "taken");
    await answer(/taken exists/, "replace");
    await write(await choosing);
    assert.equal(onDisk("taken"), "new");
    assert.equal((await Promise.all([ask("saveAs", { name: "a", near: "" }), answer(/Save/, "cancel")]))[0], null);
  });

  for (const end of ["reload", "kill", "short"]) {
    test(`a write that is cut off (${end}) leaves the old file whole and no litter`, async (t) => {
      const { box, gateway, window, ask, write, onDisk } = await start(t);
      await write("kept", "old");
      for (const path of ["kept", "fresh/folder/file"])
        await ask("write", { path, upload: path, size: 8, data: btoa("half") });
      if (end === "kill") await gateway.kill();
      if (end === "reload") window.load("sketch");
      if (end !== "kill")
        assert.match(
          await ask("write", { path: "kept", upload: "kept", size: 8, offset: 6, data: btoa("lf"), done: true }),
          /interrupted|did not arrive whole/,
        );
      assert.deepEqual([readdirSync(box.project), onDisk("kept")], [["kept"], "old"]);
    });
  }

  test("the limit on a file is named at once", async (t) => {
    const { ask, at } = await start(t);
    assert.match(await ask("write", { path: "big", upload: "u", size: 200 * 2 ** 20 + 1 }), /limit of 200 MiB/);
    execFileSync("truncate", ["-s", String(200 * 2 ** 20 + 1), at("big")]);
    assert.match(await ask("read", { path: "big" }), /limit of 200 MiB/);
  });

  test("the setting, the workspace's trust and an agent-chosen folder each limit what is lent", async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve();
    const folder = box.folder("other");
    writeFileSync(join(folder, "file"), "old");
    const cases = [
      [{ settings: { workspaceFiles: "readOnly" } }, true],
      [{ settings: { workspaceFiles: "off" } }],
      [{ untrusted: true }],
      [{ kind: "workbench" }],
    ];
    for (const [report, readOnly] of cases) {
      const { window, read, write } = await start(t, { box, gateway, folders: [folder], ...report });
      assert.equal(window.last("view").hello.files?.readOnly, readOnly);
      assert.match(await read("file"), readOnly ? /^old$/ : /lent/);
      assert.match(await write("new"), /lent/);
    }
    await box.run(["apps"], { cwd: folder });
    assert.equal(await (await start(t, { box, gateway, folders: [folder], kind: "workbench" })).read("file"), "old");
  });

  test("with several folders, the first part names the folder", async (t) => {
    const box = sandbox(t);
    const { ask, write } = await start(t, { box, folders: [box.folder("a/site"), box.folder("b/site")] });
    assert.deepEqual(await ask("list", { path: "" }), { folders: ["site", "site (2)"], files: [] });
    await write("site (2)/file");
    assert.deepEqual([readdirSync(box.folder("a/site")), readdirSync(box.folder("b/site"))], [[], ["file"]]);
    assert.match(await write("file"), /none of the workspace's folders/);
  });

  test("a third party's app is asked about once for each workspace, and the answer outlasts a restart", async (t) => {
    const box = sandbox(t);
    writeConfig(box, { notes: { page: "https://notes.example.com/app/" } });
    writeFileSync(join(box.project, "file"), "old");
    const first = await start(t, { box, app: "notes" });
    const asked = /notes \(https:\/\/notes\.example\.com\) asks to use the files in project/;
    const [one, two] = await Promise.all([first.read("file"), first.read("file"), first.answer(asked, "readOnly")]);
    assert.deepEqual([one, two, first.window.last("view").hello.files.readOnly], ["old", "old", true]);
    await first.gateway.kill();
    const later = await start(t, { box, app: "notes" });
    assert.match(await later.write("new"), /reading only/);

    const elsewhere = await start(t, { box, gateway: later.gateway, app: "notes", folders: [box.folder("other")] });
    assert.match(
      (await Promise.all([elsewhere.ask("list", { path: "" }), elsewhere.answer(/files in other/, "off")]))[0],
      /not lent/,
    );
    assert.equal(elsewhere.window.last("view").hello.files, undefined);
    await box.run(["forget"]);
    await Promise.all([later.write("new"), later.answer(asked, "readWrite")]);
    assert.equal(later.onDisk("new"), "new");
  });
});
