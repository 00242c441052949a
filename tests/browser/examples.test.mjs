// What a third party starts from: the two examples and the npm package, against the real gateway and workbench.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { startRelay } from "../stand-ins/relay.mjs";
import { launch, screenshot } from "../support/browser.mjs";
import { ROOT, sandbox } from "../support/gateway.mjs";
import { appFrame, listen, newProfile, openWorkbench } from "../support/workbench.mjs";
import { assertPasses, checkBox, example, HUB_NOTES, servePage } from "./pages/check.mjs";

const EXAMPLES = [
  { name: "script-tag", app: "notes", input: { text: "<b>Milk</b>" }, says: /Added note 1/, shows: "<b>Milk</b>" },
  { name: "schemas-only", app: "counter", input: { amount: 42 }, says: /The count is 42/, shows: "42" },
];

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function succeed(box, ...args) {
  const { code, stdout, stderr } = await box.run(args);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

/** Shows an app in the workbench, once an agent's call can reach it. */
async function open(t, box, gateway, app) {
  const page = await openWorkbench(await newProfile(t, browser), gateway.workbenchUrl);
  await succeed(box, "open", app);
  return { page, frame: await appFrame(page, app) };
}

/** Serves files by the last part of their path. Each is given as a function of its content. */
async function serveFiles(t, files) {
  const { origin } = await listen(t, ({ url }, response) => {
    const name = url.split("/").pop() || "index.html";
    const type = name.endsWith(".html") ? "text/html" : "text/javascript";
    response.writeHead(files[name] ? 200 : 404, { "content-type": type }).end(files[name]?.());
  });
  return `${origin}/`;
}

for (const { name, app, input, says, shows } of EXAMPLES) {
  test(`the ${name} example passes check as it is`, async (t) => {
    const report = await checkBox(t).check(await servePage(t, example(name)));
    assertPasses(report);
    assert.deepEqual([report.mode, ...report.tools.map(({ offeredAs }) => offeredAs)], ["direct", `${app}_add`]);
  });

  test(`an agent uses the ${name} example in the workbench`, async (t) => {
    const box = sandbox(t);
    const gateway = await box.serve();
    await succeed(box, "apps", "add", app, await servePage(t, example(name, gateway.origin)));
    const { page, frame } = await open(t, box, gateway, app);
    assert.match(await succeed(box, "call", `${app}_add`, JSON.stringify(input)), says);
    await frame.getByText(shows, { exact: true }).waitFor();
    const refused = await box.run(["call", `${app}_add`, "{}"]);
    assert.match(refused.stdout + refused.stderr, /must be a/);
    await screenshot(page, `example-${name}`);
  });
}

test("the schemas-only example loads no code", () => {
  assert.doesNotMatch(example("schemas-only"), /\bsrc=|\bimport\b|\bfetch\b|craftEmbed/);
});

test("the npm package", async (t) => {
  const box = checkBox(t);
  const run = (program, args, cwd = box.project) =>
    promisify(execFile)(program, args, { cwd, env: { HOME: box.env.HOME, PATH: process.env.PATH } });
  const npm = (args, cwd) => run("npm", [...args, "--offline", "--no-audit", "--no-fund", "--no-update-notifier"], cwd);
  const write = (name, text) => writeFileSync(join(box.project, name), text);
  const installed = (name) => readFileSync(join(box.project, "node_modules/craft-embed/dist", name));

  const packed = await npm(["pack", "--json", "--pack-destination", box.project], join(ROOT, "extension/embed"));
  write("package.json", JSON.stringify({ type: "module" }));
  await npm(["install", `./${JSON.parse(packed.stdout)[0].filename}`]);

  await t.test("is under 10 KB gzipped in both forms", () => {
    for (const name of ["index.js", "embed.js"]) {
      const { length } = gzipSync(installed(name));
      t.diagnostic(`${name}: ${length} bytes gzipped`);
      assert.ok(length < 10_000, `${name} has ${length} bytes`);
    }
  });

  await t.test("imports, and type-checks a project under both kinds of resolution", async () => {
    write("load.js", 'import { createEmbed } from "craft-embed"; console.log(typeof createEmbed);');
    assert.equal((await run(process.execPath, ["load.js"])).stdout, "function\n");
    write(
      "main.ts",
      `import { createEmbed, type Tool } from "craft-embed";
      import type {} from "craft-embed/embed.js";
      const tool: Tool = { name: "a", description: "A.", execute: (_input, { signal }) => signal.aborted };
      createEmbed({ app: "a", title: "A" }).registerTool(tool);
      window.craftEmbed.onHello((hello) => hello.workspace?.name.trim());
      // @ts-expect-error
      window.craftEmbed.report({ state: "on", expires: "soon" });
      // @ts-expect-error
      createEmbed({ title: "A" });`,
    );
    const tsc = join(ROOT, "extension/node_modules/typescript/bin/tsc");
    for (const module of ["nodenext", "preserve"]) {
      await run(process.execPath, [tsc, "--noEmit", "--strict", "--module", module, "main.ts"]);
    }
  });

  await t.test("works as a module in a page", async () => {
    const page = `<script type="module">
      import { createEmbed } from "./index.js";
      const embed = createEmbed({ app: "clock", title: "Clock", origins: ["http://127.0.0.1:47811"] });
      embed.registerTool({ name: "now", description: "Gives the time.", execute: Date.now });
    </script>`;
    const report = await box.check(
      await serveFiles(t, { "index.html": () => page, "index.js": () => installed("index.js") }),
    );
    assertPasses(report);
    assert.equal(report.tools[0].offeredAs, "clock_now");
  });

  await t.test("serves as a hub's handshake, through the relay", async () => {
    const relay = await startRelay();
    t.after(relay.close);
    const source = (path) => () => readFileSync(join(ROOT, "tests", path));
    const hub = await serveFiles(t, {
      "index.html": source("browser/pages/hub.html"),
      "connector.mjs": source("stand-ins/page/connector.mjs"),
      "document.mjs": source("stand-ins/page/document.mjs"),
      "embed.js": () => installed("embed.js"),
      "config.json": () => JSON.stringify({ origins: [gateway.origin], files: false }),
    });
    Object.assign(box.env, { CRAFT_HUB_URL: hub, CRAFT_RELAY_URL: relay.url, CRAFT_RELAY_TOKEN: relay.mintToken });
    const gateway = await box.serve();
    const { frame } = await open(t, box, gateway, "vectorcraft");
    await succeed(box, "call", "vectorcraft_draw_shape", '{"shape":"star"}');
    assert.equal(await frame.locator('[data-shape="star"]').count(), 1);

    // With no --origin, it plays this workbench, whose port is not the default.
    const report = await box.check(`${hub}vectorcraft/`, ["--relay", relay.url]);
    assertPasses(report, HUB_NOTES);
    assert.deepEqual([report.origin, report.mode], [gateway.origin, "relay"]);
  });
});
