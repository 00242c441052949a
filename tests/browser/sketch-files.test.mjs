// Sketch's files, with the real gateway and workbench.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { launch, screenshot } from "../support/browser.mjs";
import { sandbox } from "../support/gateway.mjs";
import { asset, frameApp, serve, serveParent } from "../support/parent.mjs";
import { until } from "../support/wait.mjs";
import { textIn, wire } from "../support/wire.mjs";
import { appFrame, coloursAt, listen, newProfile, openWorkbench } from "../support/workbench.mjs";

const NS = 'xmlns="http://www.w3.org/2000/svg"';
const svg = (body, attributes = 'viewBox="0 0 100 100"') => `<svg ${NS} ${attributes}>${body}</svg>`;
const SQUARE = svg('<rect width="100" height="100" fill="red"/>');
const POSTER = `<!-- A poster -->
<svg ${NS} xmlns:x="urn:example" xmlns:xlink="http://www.w3.org/1999/xlink" width="40cm" height="20cm" viewBox="-100 0 400 200">
  <metadata><x:author>Zoë</x:author></metadata>
  <style>.sun { fill: gold }</style>
  <defs><linearGradient id="sky"><stop stop-color="#00f"/><stop offset="1" stop-color="#00f"/></linearGradient></defs>
  <rect id="back" x="-100" width="400" height="200.123456" fill="url(#sky)"/>
  <x:guide at="12"/>
  <g id="layer" x:label="Layer 1" stroke="black">
    <circle id="sun" class="sun" cx="0" cy="100" r="40"><title>Sun</title></circle>
    <path d="m120 20a20 20 0 1 0 40 0z" style="fill:#fff;opacity:.5"/>
  </g>
  <g transform="translate(200 100) rotate(90)"><rect width="40" height="20" fill="lime"/></g>
  <use xlink:href="#sun" x="100"/>
  <text x="100" y="180" text-anchor="middle" font-family="serif" font-size="20" fill="white">Día 1</text>
</svg>
`;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function inWorkbench(t, files) {
  const box = sandbox(t);
  const at = (path) => join(box.project, path);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  }
  const gateway = await box.serve();
  const page = await openWorkbench(await newProfile(t, browser), gateway.workbenchUrl);
  const client = await wire(gateway, undefined, { workspace: box.project });
  await client.say("craft_open", { app: "sketch" });
  const frame = await appFrame(page, "sketch");
  return {
    at,
    page,
    frame,
    client,
    read: (path) => readFileSync(at(path), "utf8"),
    run: async (tool, input) => JSON.parse(await client.say(`sketch_${tool}`, input)),
    button: (name) => frame.getByRole("button", { name, exact: true }),
  };
}

/** Sketch with no content security policy at all, under a parent that the test plays. */
async function unguarded(t, options) {
  const origin = await serveParent(t);
  const files = Object.fromEntries(["sketch.js", "sketch.css"].map((name) => [`/${name}`, asset(`sketch/${name}`)]));
  const config = JSON.stringify({ origins: [origin], files: true });
  const url = await serve(t, { ...files, "/": asset("sketch/index.html"), "/_embed/config.json": config });
  const parent = await frameApp(await newProfile(t, browser, options), origin, url);
  await parent.hello();
  const text = async (name, input) => {
    const { isError, content } = await parent.call(name, input);
    assert.ok(!isError, content[0].text);
    return content[0].text;
  };
  return {
    ...parent,
    text,
    shapes: async () => JSON.parse(await text("list_shapes")).shapes,
    async put(content, name = "a.svg") {
      const data = Buffer.from(content).toString("base64");
      return (await parent.request("craft.files", { op: "put", upload: "u", name, data, done: true })).result;
    },
    async reload() {
      await parent.page.evaluate((again) => load(again), url);
      await parent.hello();
    },
  };
}

const shows = (page, frame, points, colours) =>
  until(async () => String(await coloursAt(page, frame.locator("#canvas"), points)) === String(colours), `${colours}`);

test("an agent sends an SVG, changes it, and lands it with all that Sketch cannot edit", async (t) => {
  const name = "été 日本/póster نص.svg";
  const { at, page, frame, client, read, run } = await inWorkbench(t, { [name]: POSTER, "notes.txt": "Hello" });
  assert.match(await client.say("craft_send_file", { app: "sketch", path: name }), /Opened póster نص.svg: 6 shapes/);
  const { shapes, page: box } = await run("list_shapes");
  assert.deepEqual(box, { x: -100, y: 0, width: 400, height: 200 });
  assert.deepEqual(
    shapes.map(({ shape, element, fill }) => `${shape} ${element ?? fill}`),
    ["rect original", "ellipse gold", "path #fff", "kept g", "kept use", "text white"],
  );
  assert.deepEqual([shapes[3].x, shapes[3].y, shapes[3].width, shapes[3].height], [180, 100, 20, 40]);
  const spots = [0.05, 0.25, 0.5].map((x) => [x, 0.5]);
  await shows(page, frame, spots, ["0,0,255", "255,215,0", "255,215,0"]);

  const land = async (path) => {
    assert.match(await client.say("sketch_export", { name: "ré sultat.svg" }), /^Exported ré sultat.svg \(\d+ bytes/);
    await client.say("craft_get_file", { app: "sketch", name: "ré sultat.svg", path });
    return read(path);
  };
  // Only the order of the root's attributes is the browser's own.
  const body = (text) => text.slice(text.indexOf("  <metadata>"));
  const untouched = await land("out/same.svg");
  assert.equal(body(untouched), body(POSTER));
  assert.match(untouched, /^<!-- A poster -->\s*<svg [^>]*width="40cm" height="20cm" viewBox="-100 0 400 200"/);

  await run("update_shape", { id: shapes[1].id, fill: "red", cy: 90 });
  await run("update_shape", { id: shapes[3].id, x: 190 });
  await run("update_shape", { id: shapes[5].id, text: "<Día 2>" });
  await run("delete_shape", { id: shapes[2].id });
  await shows(page, frame, spots, ["0,0,255", "255,0,0", "255,0,0"]);
  const expected = POSTER.replace('cy="100" r="40"', 'cy="90" r="40" style="fill:red"')
    .replace("translate(200", "matrix(1 0 0 1 10 0) translate(200")
    .replace("Día 1", "&lt;Día 2&gt;")
    .replace(/ *<path.*\n/, "");
  assert.equal(body(await land("out/changed.svg")), body(expected));

  await client.say("sketch_export", { name: "p.png" });
  await client.say("craft_get_file", { app: "sketch", name: "p.png", path: "p.png" });
  const png = readFileSync(at("p.png"));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 3024, 1512]);

  const refusal = await client.call("craft_send_file", { app: "sketch", path: "notes.txt" });
  assert.match(textIn(refusal), /notes.txt was not opened: Sketch opens only SVG files/);
  assert.equal((await run("list_shapes")).file, name);
});

test("an opened SVG runs nothing and loads nothing, even with no policy", async (t) => {
  const requests = [];
  const { origin } = await listen(t, ({ url }, response) => response.end(void requests.push(url)));
  const run = `window.hasRun=1;fetch('${origin}/script')`;
  const hostile = `<?xml-stylesheet href="${origin}/sheet.css"?>
    <!DOCTYPE svg SYSTEM "${origin}/svg.dtd">
    <svg ${NS} viewBox="0 0 100 100" onload="${run}">
      <script>${run}</script><script href="${origin}/a.js"/>
      <style>@import "${origin}/b.css"; @font-face { font-family: f; src: url(${origin}/font) }
        #app, body { display: none } text { font-family: f; cursor: url(${origin}/cursor), auto }</style>
      <rect width="100" height="100" fill="lime" onclick="${run}" stroke="url(${origin}/paint.svg#a)"/>
      <image href="${origin}/image.png" width="9" height="9" onerror="${run}"/>
      <use href="${origin}/use.svg#a"/><text y="9">text</text>
      <a href="javascript:${run}"><circle r="9"><animate attributeName="r" dur="1s" onbegin="${run}"/></circle></a>
      <foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml">
        <img src="${origin}/img" onerror="${run}"/><iframe src="${origin}/frame"/><video src="${origin}/video"/>
        <link rel="stylesheet" href="${origin}/link"/><meta http-equiv="refresh" content="0;${origin}/refresh"/>
      </div></foreignObject>
    </svg>`;
  const sketch = await unguarded(t);
  assert.equal((await sketch.put(hostile)).ok, true);
  for (const _ of ["opened", "restored"]) {
    await shows(sketch.page, sketch.frame, [[0.5, 0.5]], ["0,255,0"]);
    await sketch.frame.click("#canvas");
    for (const { id, x } of await sketch.shapes()) await sketch.text("update_shape", { id, x: x + 1 });
    assert.equal((await sketch.call("screenshot")).content[0].type, "image");
    assert.equal(await sketch.frame.evaluate(() => window.hasRun), undefined);
    await sketch.reload();
  }
  assert.match(await sketch.text("export"), /<script>window.hasRun/);

  const doubling = (line) => Array.from({ length: 30 }, (_, n) => line(n + 1, n)).join("");
  const laughs = `<!ENTITY e0 "ha">${doubling((n, less) => `<!ENTITY e${n} "&e${less};&e${less};">`)}`;
  const uses = doubling((n, less) => `<g id="u${n}"><use href="#u${less}"/><use href="#u${less}"/></g>`);
  for (const [content, cause] of [
    [`<!DOCTYPE svg [<!ENTITY e SYSTEM "${origin}/entity">]>${svg("<text>&e;</text>")}`, /external/],
    [`<!DOCTYPE svg [${laughs}]>${svg("<text>&e30;</text>")}`, /not well-formed/],
    [svg(`<defs><rect id="u0"/>${uses}</defs><use href="#u30"/>`), /more than 500000 elements/],
    [svg("<rect>"), /not well-formed XML \(.*line 1/],
    ['<html xmlns="http://www.w3.org/1999/xhtml"/>', /not an SVG image/],
    ["", /not an SVG image/],
    [Buffer.from([0x89, 0x50, 0xff]), /not UTF-8 text/],
  ]) {
    assert.match((await sketch.put(content)).error, cause);
  }
  await sketch.frame.evaluate((url) => fetch(url, { mode: "no-cors" }), `${origin}/last`);
  assert.deepEqual(requests, ["/last"]);
});

test("encodings, line ends, declarations and comments make no difference", async (t) => {
  const sketch = await unguarded(t);
  const plain = svg('\n<rect width="5" height="5"/>\n<text y="20">Zoë</text>\n');
  const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>\n${plain}`;
  const opened = async (content) => {
    assert.equal((await sketch.put(content)).error, undefined);
    return (await sketch.shapes()).map((shape) => ({ ...shape, id: 0 }));
  };
  const expected = await opened(plain);
  assert.deepEqual([expected.length, expected[1].text], [2, "Zoë"]);
  for (const variant of [
    `\uFEFF${declared("UTF-8").replaceAll("\n", "\r\n")}`,
    `\n<!-- first -->${declared("utf-8")}<!-- last -->`,
    plain.replace("<rect", "<!-- <circle r='1'/> --><rect").replace("Zo", "Z<!-- -->o"),
    Buffer.from(`\uFEFF${declared("UTF-16")}`, "utf16le"),
    Buffer.from(`\uFEFF${declared("UTF-16")}`, "utf16le").swap16(),
    Buffer.from(declared("ISO-8859-1"), "latin1"),
    `<!DOCTYPE svg [<!ENTITY who "Zoë">]>${plain.replace("Zoë", "&who;")}`,
    plain.replace(NS, ""),
  ]) {
    assert.deepEqual(await opened(variant), expected);
    assert.deepEqual(await opened(await sketch.text("export")), expected);
  }
});

test("what Sketch saves opens again as the same shapes, and each kind takes a change", async (t) => {
  const sketch = await unguarded(t);
  for (const shape of ["rect", "ellipse", "star", "line"]) await sketch.text("draw_shape", { shape });
  await sketch.text("draw_path", { d: "M0 0Q50 50 100 0z" });
  await sketch.text("add_text", { text: "Two\nlines" });
  const looks = async () =>
    (await sketch.shapes()).map(({ x, y, width, height, fill, text }) => [
      [x, y, width, height].map(Math.round),
      fill,
      text,
    ]);
  const reopen = async () => {
    const drawn = await looks();
    await sketch.put(await sketch.text("export"));
    assert.deepEqual(await looks(), drawn);
  };
  await reopen();
  for (const { id, text } of await sketch.shapes()) {
    const own = text ? { text: "Now\nthree\nlines", fontSize: 50 } : { width: 80 };
    await sketch.text("update_shape", { id, x: 11, y: 22, fill: "teal", order: "back", ...own });
  }
  await reopen();
});

test("a shape that leaves its group keeps the group's look, and the group its id", async (t) => {
  const sketch = await unguarded(t);
  await sketch.put(svg('<defs/><g id="a" fill="red"><circle r="1"/><circle r="2"/></g><circle r="3"/>'));
  await sketch.text("update_shape", { id: "s1", order: "front", width: 4 });
  assert.equal(
    (await sketch.text("export")).replaceAll(/\n */g, ""),
    svg(
      '<defs/><g id="a" fill="red"><circle r="2"/></g><circle r="3"/><g fill="red"><ellipse cx="1" cy="0" rx="2" ry="1"/></g>',
    ),
  );
});

test("a drawing of version 1 opens, and undo brings it back after an open and a reload", async (t) => {
  const sketch = await unguarded(t);
  const star = {
    id: "s1",
    shape: "star",
    fill: "gold",
    stroke: "none",
    strokeWidth: 3,
    x: 1,
    y: 2,
    width: 3,
    height: 4,
  };
  const stored = JSON.stringify({ version: 1, lastId: 1, shapes: [star] });
  await sketch.frame.evaluate((text) => localStorage.setItem("craft-sketch:default", text), stored);
  await sketch.put(SQUARE);
  await sketch.reload();
  assert.equal(await sketch.frame.textContent("#file-name"), "a.svg");
  await sketch.text("undo");
  assert.deepEqual([await sketch.shapes(), await sketch.frame.textContent("#file-name")], [[star], ""]);
});

test("with read-only or no lending, the browser's picker and downloads stand in", async (t) => {
  const { page, frame, hello } = await unguarded(t);
  const button = (name) => frame.getByRole("button", { name, exact: true });
  const download = async (name) => (await Promise.all([page.waitForEvent("download"), button(name).click()]))[0];
  const choose = async (name, text) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Open").click()]);
    await chooser.setFiles({ name, mimeType: "image/svg+xml", buffer: Buffer.from(text) });
  };
  await choose("bad.svg", "<svg");
  await frame.locator("#notice", { hasText: "bad.svg was not opened" }).waitFor();
  await choose("mine.svg", SQUARE);
  await frame.locator("#file-name", { hasText: "mine.svg" }).waitFor();
  assert.equal(await button("Save").isDisabled(), true);
  assert.match(readFileSync(await (await download("Download as SVG")).path(), "utf8"), /fill="red"/);
  await hello({ direct: true, files: { label: "Editor", name: "garden", readOnly: true } });
  assert.deepEqual([await button("Save As").isDisabled(), await frame.textContent("#file-state")], [true, "Read-only"]);
  assert.equal((await download("Export PNG")).suggestedFilename(), "mine.png");
});

test("the person opens, edits, saves and exports, and undoing an open leaves the file", async (t) => {
  const [name, long] = ["dessins été/affiche 日本.svg", `dessins été/${"a long name ".repeat(8)}.svg`];
  const { at, page, frame, read, run, button } = await inWorkbench(t, {
    [name]: POSTER,
    [long]: SQUARE,
    "dessins été/old/a.txt": "",
  });
  const title = (text) =>
    until(async () => (await frame.locator("#title").innerText()).replaceAll("\n", " ") === text, text);
  const saveAs = async (command, path) => {
    await button(command).click();
    const question = page.locator(".panel-question");
    await question.getByRole("textbox").fill(path);
    await question.getByRole("button", { name: "Save" }).click();
  };
  const pictures = async (screen) => {
    for (const [width, colorScheme] of [
      [590, "dark"],
      [590, "light"],
      [1280, "dark"],
      [1280, "light"],
    ]) {
      await page.setViewportSize({ width, height: 760 });
      await page.emulateMedia({ colorScheme });
      await screenshot(page, `sketch-${screen}-${width}-${colorScheme}`);
    }
  };
  await run("draw_shape", { shape: "star" });
  await saveAs("Save", "star.svg");
  await title("star.svg");
  const star = read("star.svg");

  await button("Open").click();
  await button("dessins été").click();
  await button("old").waitFor();
  await pictures("picker");
  await button("affiche 日本.svg").click();
  await title("affiche 日本.svg");
  const { width, height } = await frame.locator("#canvas").boundingBox();
  await frame.click("#canvas", { position: { x: width / 4, y: height / 2 } });
  await button("Green fill").click();
  await title("affiche 日本.svg Unsaved");
  await pictures("opened");
  await page.keyboard.press("Control+s");
  // The picker is the page's own, so the gateway knows only that the page has read the file.
  await page.locator(".panel-question").getByRole("button", { name: "Replace" }).click();
  await title("affiche 日本.svg");
  assert.match(read(name), /<circle id="sun" [^>]*fill:#22b573/);
  await saveAs("Export PNG", "out/a.png");
  await until(() => existsSync(at("out/a.png")));
  assert.equal(readFileSync(at("out/a.png")).toString("latin1", 1, 4), "PNG");

  await button("Undo").click();
  await title("affiche 日本.svg Unsaved");
  await button("Undo").click();
  await title("star.svg");
  await saveAs("Save As", "copy.svg");
  await title("copy.svg");
  assert.equal(read("copy.svg"), star);
});
