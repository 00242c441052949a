// The web viewer in the workbench.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { installBuild } from "../stand-ins/web-build.mjs";
import { launch, screenshot } from "../support/browser.mjs";
import { appStatus, call, connect, toolNames } from "../support/client.mjs";
import { writeConfig } from "../support/config.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";
import { doTasks, refAfter, startPlainSite, startVite, webTools } from "../support/web.mjs";
import { appFrame, linked, listen, newProfile, openWorkbench } from "../support/workbench.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function start(t, files = {}) {
  const box = sandbox(t);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(box.project, name)), { recursive: true });
    writeFileSync(join(box.project, name), content);
  }
  const gateway = await box.serve(["--workspace", box.project]);
  const page = await openWorkbench(await newProfile(t, browser), gateway.workbenchUrl);
  const client = await connect(box, gateway, { workspace: box.project });
  const shell = page.frameLocator("#panel-web iframe.app");
  const viewed = () => until(async () => (await appFrame(page, "web")).childFrames()[0]);
  return { box, gateway, page, client, shell, viewed, web: webTools(client) };
}

test("the tasks pass on a React app under Vite and on a plain site", async (t) => {
  const { box, page, client, shell, web } = await start(t);
  assert.deepEqual(
    (await toolNames(client)).filter((name) => name.startsWith("web_")),
    ["web_open"],
  );
  assert.ok(JSON.stringify((await client.listTools()).tools).length < 5000);
  assert.match(await web.open(), /start page[^]*craft_call: navigate/);
  const [vite, plain] = [await startVite(box), await startPlainSite(t)];
  await doTasks(web, vite, plain);

  const [image] = (await call(client, "web_screenshot")).content;
  assert.equal(image.mimeType, "image/jpeg");
  await web.scroll({ y: -9000 });
  await shell.getByRole("button", { name: "Pick an element" }).click();
  await shell.frameLocator("iframe").getByRole("button", { name: "Add" }).nth(1).click();
  await shell.getByText('Picked button "Add"').waitFor();
  await screenshot(page, "web-light");
  const { picked } = JSON.parse(await web.get_state());
  assert.match(await web.click({ selector: picked.selector }), /now: \| Part 2 \| 4 \|/, "the picking did not click");
  await page.emulateMedia({ colorScheme: "dark" });
  await screenshot(page, "web-dark");

  assert.match(await web.navigate({ go: "back" }), /\/stock "Stock"/);
  const drawn = await call(client, "web_screenshot");
  assert.equal(drawn.content[0].type, "image", `a strict policy stops a screenshot: ${drawn.content[0].text}`);
  assert.match(await web.navigate({ route: "/none" }), /No <b>such<\/b> page/);
  await shell.getByRole("button", { name: "Back" }).click();
  await shell.frameLocator("iframe").getByText("Part 100").waitFor();
  await shell.getByLabel("Address").fill(plain.origin.replace("http://", ""));
  await shell.getByLabel("Address").press("Enter");
  await shell.frameLocator("iframe").getByRole("heading", { name: "Shop" }).waitFor();

  await web.close();
  assert.equal((await appStatus(client, "web")).open, false);
  assert.match(await web.open(), /"Shop"/, "the last page comes back");
});

const WIDGETS = `<!doctype html><title>Widgets</title>
<button class=twin>Save</button><button class=twin>Save</button><button id=off disabled>Off</button>
<button id=later onclick="setTimeout(() => out.innerHTML = '<button id=late onclick=this.remove()>Late</button>', 300)">Later</button>
<button id=ask onclick="out.textContent = confirm('Sure?')">Ask</button>
<button id=bad onclick="console.error('boom', {a: 1}); fetch('missing.json')">Bad</button>
<p id=out></p><x-field></x-field><div contenteditable id=rich></div>
<form onsubmit="out.textContent = 'sent'; return false"><input id=mail type=email aria-label=Mail><input id=day type=date></form>
<label>Password <input id=pass type=password oninput="this.setAttribute('value', this.value); console.warn(this.value)"></label>
<button id=show onclick="pass.type = 'text'">Show</button>
<button id=modal onclick="box.showModal()">Modal</button><dialog id=box>In a dialog</dialog>
<iframe srcdoc="<button onclick=this.textContent='Pressed'>Framed</button>"></iframe><div style="height: 3000px"></div>
<script>
  const root = document.querySelector("x-field").attachShadow({ mode: "open" });
  root.innerHTML = "<input class=inner aria-label=Inner>";
  root.firstChild.oninput = (event) => (out.textContent = "inner " + event.target.value);
</script>`;

test("actions wait, report and never guess", async (t) => {
  const { client, web } = await start(t, { "index.html": WIDGETS });
  const first = await web.open({ url: "index.html" });
  assert.match(await web.fails.click({ selector: ".twin" }), /matches 2 elements[^]*button "Save" \[e\d+\]/);
  assert.match(await web.fails.click({ selector: "#modl" }), /Nothing matches[^\n]*\nbutton "Modal"/);
  assert.match(await web.fails.click({}), /not run.*selector/);
  await web.click({ selector: "#later" });
  assert.match(await web.click({ selector: "#late" }), /Clicked button "Late"/);
  assert.match(await web.click({ selector: "#ask" }), /now: false[^]*"Sure\?", dismissed/);
  assert.match(await web.click({ selector: "#ask", accept: true }), /now: true/);
  assert.match(await web.click({ selector: "#bad" }), /error: boom {"a":1}\nrequest failed: GET missing.json: 404/);
  assert.match(await web.logs(), /missing.json: 404\nerror: boom/);
  assert.match(await web.input({ selector: ".inner", text: "x" }), /now: inner x/);
  assert.match(await web.press({ key: "y" }), /now: inner xy/);
  assert.match(await web.input({ selector: "#rich", text: "Rich" }), /= "Rich"/);
  assert.match(await web.input({ selector: "#mail", text: "nobody", submit: true }), /not sent. textbox "Mail"/);
  assert.match(await web.input({ selector: "#mail", text: "a@b.test", submit: true }), /now: sent/);
  assert.match(await web.fails.fill({ fields: { "#mail": "", "#day": "soon" } }), /Set textbox "Mail".*takes a date/);
  assert.match(await web.click({ selector: 'button "Framed"' }), /"Pressed"/);
  assert.match(await web.click({ selector: "#modal" }), /In a dialog/);
  assert.match(await web.fails.click({ selector: "#ask" }), /covered by dialog/);
  assert.match(await web.press({ key: "Escape" }), /gone: In a dialog/);
  assert.equal(await web.snapshot({ changes: true }), "Nothing changed.");
  assert.match(await web.scroll({ y: 500 }), /Scrolled to 500 of/);
  assert.match(await web.fails.wait({ text: "never", seconds: 0 }), /not there/);

  const said = [await web.input({ selector: "#pass", text: "s3cret-word" }), await web.click({ selector: "#show" })];
  for (const uri of ["web://state", "web://dom"]) said.push((await client.readResource({ uri })).contents[0].text);
  said.push(await web.snapshot(), await web.logs(), await web.fails.click({ selector: '[value^="s3"]' }));
  assert.match(said.join(), /"Password" \[e\d+\] password = "\(hidden\)"[^]*"title":"Widgets"[^]*<input class="inner"/);
  assert.doesNotMatch(said.join(), /s3cret/);

  await web.navigate({ go: "reload" });
  assert.match(await web.fails.click({ selector: refAfter(first, '"Ask"') }), /no longer on the page/);
});

test("a long page is read in parts, also behind another tab, and the person keeps the keyboard", async (t) => {
  const { client, page, shell, web } = await start(t, {
    "index.html": `<form><input id=word name=password type=password><button>Go</button></form>
      <table><tr><td>${"word ".repeat(4000)}<button onclick="this.textContent = 'Found'">Last</button></table>`,
  });
  await web.open({ url: "index.html" });
  const whole = await web.snapshot();
  assert.ok(whole.length < 12_500 && !whole.includes("Last"));
  assert.match(await web.snapshot({ skip: 20 }), /button "Last"/);

  await shell.getByLabel("Address").focus();
  await web.input({ selector: "#word", text: "s3cret-word" });
  await page.keyboard.type("typed");
  assert.match(await shell.getByLabel("Address").inputValue(), /typed/);

  await call(client, "craft_open", { app: "sketch" });
  assert.match(await web.click({ selector: 'button "Last"' }), /"Found"/);
  assert.match(await web.click({ selector: 'button "Go"' }), /\?password=\(hidden\)[^]*button "Go"/);
});

/** A screenshot's width, and the colour of one point of it. */
async function sample(client, page) {
  const [{ data }] = (await call(client, "web_screenshot")).content;
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const surface = new OffscreenCanvas(1, 1).getContext("2d");
      surface.drawImage(image, -200, -200);
      return [image.width, ...surface.getImageData(0, 0, 1, 1).data];
    },
    [...Buffer.from(data, "base64")],
  );
}

test("a found row comes with its table's column names, but not their sorting buttons", async (t) => {
  const { web } = await start(t, {
    "index.html": `<!doctype html><table><tr><th>City <button>Sort</button><th><button>Size</button>
      <tr><td>Oslo <button>Visit</button><td>7</table>`,
  });
  await web.open({ url: "index.html" });
  assert.match(await web.snapshot({ find: "Oslo" }), /\| City \| button "Size" \[e\d+\]\n \| Oslo button "Visit"/);
  assert.match(await web.snapshot({ find: "City" }), /\| City button "Sort"/);
});

test("the screenshot shows what is in sight", async (t) => {
  const block = (colour) => `<div style="height: 100vh; background: ${colour}"></div>`;
  const { client, page, web } = await start(t, {
    "index.html": `<!doctype html><body style="margin: 0">${block("red")}${block("blue")}`,
  });
  await page.setViewportSize({ width: 1800, height: 760 });
  await web.open({ url: "index.html" });
  await web.scroll({ y: 9000 });
  const [width, red, , blue] = await sample(client, page);
  assert.deepEqual([width, red < 20, blue > 235], [1024, true, true]);
});

test("the screenshot leaves out only what is below the fold", async (t) => {
  const { client, page, web } = await start(t, {
    "index.html": `<!doctype html><style>@media screen { p { box-shadow: inset 0 0 0 999px blue } }</style>
      <div style="height: 300vh"></div><div><p style="position: fixed; inset: 0"></div>`,
  });
  await web.open({ url: "index.html" });
  const [, red, , blue] = await sample(client, page);
  assert.deepEqual([red < 20, blue > 235], [true, true]);
});

test("the screenshot shows the fields as they are now, and no password", async (t) => {
  const { client, web } = await start(t, {
    "index.html": `<input id=box type=checkbox><select id=list><option>One<option>Two</select><textarea id=text></textarea>
      <input id=word type=password oninput="this.type = 'text'">`,
  });
  await web.open({ url: "index.html" });
  const pictures = [];
  for (const fields of [
    {},
    { "#box": "true" },
    { "#list": "Two" },
    { "#text": "Text" },
    { "#word": "abc" },
    { "#word": "xyz" },
  ]) {
    await web.fill({ fields });
    pictures.push((await call(client, "web_screenshot")).content[0].data);
  }
  assert.deepEqual(
    pictures.map((picture) => pictures.indexOf(picture)),
    [0, 1, 2, 3, 4, 4],
  );
});

test("links, routes and redirects that lead away are followed or named", async (t) => {
  const plain = await startPlainSite(t);
  const { origin } = await listen(t, (request, response) => {
    if (request.url === "/away") return response.writeHead(302, { location: `${plain.origin}/none` }).end();
    response.writeHead(200, { "content-type": "text/html" }).end(`<a href="${plain.origin}">Shop</a>
      <a href="http://dev.invalid/">Far</a><a href=/away>Away</a><a href="${plain.origin}" onclick="history.pushState(0, '', '/inner'); return false">Inner</a>`);
  });
  const { web } = await start(t);
  await web.open({ url: origin });
  assert.match(await web.click({ selector: 'link "Inner"' }), /Page: \S+\/inner/);
  assert.match(await web.fails.click({ selector: 'link "Far"' }), /^Clicked.*web\.hosts/);
  assert.match(await web.fails.click({ selector: 'link "Far"' }), /^Clicked.*web\.hosts/);
  assert.match(await web.fails.click({ selector: 'link "Away"' }), /^Clicked.*cannot reach into this page/);
  assert.match(await web.navigate({ go: "back" }), /Page: \S+\/inner/);
  assert.match(await web.click({ selector: 'link "Shop"' }), /navigated[^]*# Shop/);
  assert.match(await web.navigate({ go: "back" }), /Page: \S+\/inner/);
  assert.match(await web.navigate({ go: "back" }), /Page: \S+\d\/ /);
  assert.match(await web.fails.navigate({ go: "back" }), /no page to go back to/);
  assert.match(await web.navigate({ go: "forward" }), /Page: \S+\/inner/);
});

test("a page's WebMCP tools are offered, and their input is checked", async (t) => {
  let fetched = 0;
  const { origin } = await listen(t, (_request, response) => (fetched++, response.end("{}")));
  const { client, web } = await start(t, {
    "other.html": "<p>Other",
    "index.html": `<p>Tools<script>
      const n = { type: "integer", maximum: 9 };
      document.modelContext.registerTool({ name: "double", description: "Doubles.",
        inputSchema: { properties: { n }, required: ["n"] }, execute: ({ n }) => ({ twice: 2 * n }) });
      navigator.modelContext.registerTool({ name: "old.style", description: "Throws.", execute() { throw Error("No luck") } });
      for (const [name, $ref] of [["far", "${origin}/schema"], ["loop", "#"]])
        document.modelContext.registerTool({ name, description: "Refers.", inputSchema: { $ref }, execute: () => "ran" });
    </script>`,
  });
  await web.open({ url: "." });
  await until(async () => (await toolNames(client)).includes("web_page_double"));
  assert.equal(await web.page_double({ n: 4 }), '{"twice":8}');
  assert.match(await web.fails.page_double({ n: 10 }), /not run.*`n`.*maximum/);
  const through = (tool) => call(client, "craft_call", { app: "web", tool }).then(JSON.stringify);
  assert.match(await through("page_old.style"), /No luck/);
  assert.match(await through("page_far"), /not run.*never fetched/);
  assert.match(await through("page_loop"), /ran|not run/);
  assert.equal(fetched, 0);
  await web.navigate({ route: "other.html" });
  await until(async () => !(await toolNames(client)).includes("web_page_double"));
});

test("only what is allowed can be viewed, and a page gets no more", async (t) => {
  const { box, client, gateway, page, shell, viewed, web } = await start(t, {
    "site/pages/a.html": '<link rel=stylesheet href="../look.css"><p>Shown<p class=no>Styled away',
    "site/look.css": ".no { display: none }",
    "site/.env": "KEY=1",
    ".hidden/a.html": "<p>Hidden",
    "notes.txt": "Notes",
  });
  writeFileSync(join(box.root, "outside.html"), "<p>Outside");
  symlinkSync(join(box.root, "outside.html"), join(box.project, "site/link.html"));
  await web.open();
  await screenshot(page, "web-start");
  assert.match(await web.open({ url: "site/pages/a.html" }), /Shown$/);
  const frame = await viewed();
  const statusOf = (path) => frame.evaluate(async (url) => (await fetch(url)).status, path);
  assert.deepEqual(
    await Promise.all(["/look.css", "/.env", "/link.html", "/notes.txt"].map(statusOf)),
    [200, 403, 403, 404],
  );

  const health = (body) => listen(t, (_request, response) => response.end(JSON.stringify(body)));
  const [editor, stopped] = [await health({ status: "alive", lastHeartbeat: 1 }), await health({})];
  await stopped.close();
  for (const [url, cause] of [
    [".hidden/a.html", /starts with a dot/],
    ["../outside.html", /may not climb/],
    ["site/link.html", /outside the workspace/],
    ["notes.txt", /neither a URL nor an HTML file/],
    ["http://dev.invalid/", /web\.hosts/],
    [gateway.origin, /gateway's own/],
    [frame.url(), /gateway's own/],
    [editor.origin, /editor's or a gateway's own/],
    [stopped.origin, /Nothing answers/],
  ]) {
    assert.match(await web.fails.open({ url }), cause);
  }
  assert.match(await web.fails.navigate({ url: "http://dev.invalid/" }), /web\.hosts/);
  await shell.getByText("web.hosts").waitFor();

  // The page is heard neither as the shell nor as the panel.
  await frame.evaluate(() => {
    const session = { type: "craft-embed:session", app: "web", title: "Web", state: "off", mcp: null, expires: null };
    for (const above of [parent, top]) above.postMessage(session, "*");
    parent.postMessage({ type: "craft-web:leave", url: "file:///" }, "*");
  });
  writeConfig(box, '[web]\nhosts = ["http://dev.invalid"]\n');
  assert.match((await box.run(["status"])).stdout, /line 2: write each host/);
  writeConfig(box, '[web]\nhosts = ["dev.invalid"]\n');
  assert.match(await web.fails.open({ url: `http://dev.invalid:${new URL(gateway.origin).port}` }), /gateway's own/);
  assert.match(await web.snapshot(), /Shown/);

  const site = frame.url();
  const build = installBuild(box, "vectorcraft");
  writeConfig(box, { vectorcraft: { folder: build.folder } });
  await call(client, "craft_open", { app: "vectorcraft" });
  assert.match(await web.fails.open({ url: `localhost:${build.started()[0].port}` }), /gateway's own/);

  await web.close();
  assert.equal((await fetch(site)).status, 403);
});

test("the page outlasts the gateway, and old sites give way", async (t) => {
  const folders = Array.from({ length: 33 }, (_, index) => `f${index}`);
  const files = Object.fromEntries(folders.map((name) => [`${name}/index.html`, "<input><a href=?next>Next</a>"]));
  const { box, gateway, page, viewed, web } = await start(t, files);
  await web.open({ url: folders[0] });
  const oldest = (await viewed()).url();
  for (const url of folders.slice(1)) await web.open({ url });
  await assert.rejects(fetch(oldest));

  await web.input({ selector: "input", text: "kept" });
  await gateway.kill();
  const again = webTools(await connect(box, await box.serve(["--workspace", box.project]), { workspace: box.project }));
  await linked(page);
  assert.match(await again.snapshot(), /"kept"/);
  assert.match(await again.click({ selector: "a" }), /index\.html\?next/);
});

test("a server that is silent when asked what it is, as a busy editor would be, is not shown", async (t) => {
  const { web } = await start(t);
  const { origin } = await listen(t, ({ url }, response) => url === "/healthz" || response.end("<h1>Editor</h1>"));
  assert.match(await web.fails.open({ url: origin }), /healthz gave no answer/);
});
