// Files between the workspace and a hub's app: an agent's through the relay, and the page's own through its panel.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { startHub } from "../stand-ins/hub.mjs";
import { launch, screenshot } from "../support/browser.mjs";
import { writeConfig } from "../support/config.mjs";
import { sandbox } from "../support/gateway.mjs";
import { until } from "../support/wait.mjs";
import { wire } from "../support/wire.mjs";
import { appFrame, newProfile, openWorkbench } from "../support/workbench.mjs";

const MIB = 2 ** 20;
const VECTOR = { app: "vectorcraft" };
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg"><circle id="sun" cx="150" cy="150" r="90" fill="teal"/></svg>';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** With `isStranger`, the page is added by its URL and not as the person's own hub. */
async function start(t, { isStranger, profile, ...options } = {}) {
  const hub = await startHub(options);
  const box = sandbox(t, isStranger ? {} : { CRAFT_HUB_URL: hub.url });
  box.defer(hub.close);
  if (isStranger) writeConfig(box, { vectorcraft: { page: `${hub.url}/vectorcraft/` } });
  const at = (path) => join(box.project, path);
  writeFileSync(at("logo.svg"), LOGO);
  const gateway = await box.serve();
  hub.setOrigins(gateway.origin);
  const page = await openWorkbench(await newProfile(t, browser, profile), gateway.workbenchUrl);
  const client = await wire(gateway, undefined, { workspace: box.project });
  assert.match(await client.say("craft_open", VECTOR), /is open and connected/);
  const frame = await appFrame(page, "vectorcraft");
  const card = page.getByRole("alertdialog");
  /** Runs in the page, and gives a failure as `{ error }`. */
  const inPage = (script, argument) => frame.evaluate(script, argument).catch(({ message }) => ({ error: message }));
  return {
    box,
    page,
    client,
    frame,
    card,
    at,
    inPage,
    text: (path) => readFileSync(at(path), "utf8"),
    ask: (op, args) => inPage(([name, given]) => craftFiles.lending.ask(name, given), [op, args]),
    press: (name) => card.getByRole("button", { name, exact: true }).click(),
    draw: (fill) => client.say("vectorcraft_draw_shape", { shape: "star", fill }),
  };
}

describe("an agent's files, through the relay", { concurrency: 2 }, () => {
  test("an SVG goes in, is changed, and lands; a re-export never yields the older file", async (t) => {
    const { client, frame, draw, text } = await start(t);
    assert.equal(JSON.parse(await client.say("craft_send_file", { ...VECTOR, path: "logo.svg" })).size, LOGO.length);
    assert.equal(await frame.locator("#canvas #sun").count(), 1);

    const land = async (fill, path, more) => {
      await draw(fill);
      await client.say("vectorcraft_export", { path: "logo ✓.svg" });
      return client.say("craft_get_file", { ...VECTOR, name: "logo ✓.svg", path, ...more });
    };
    assert.match(await land("gold", "out/new/étoile.svg"), /bytes, is now at .*étoile\.svg/);
    assert.match(text("out/new/étoile.svg"), /id="sun".*fill="gold"/);
    for (const fill of ["plum", "navy"]) {
      await land(fill, "out/new/étoile.svg", { overwrite: true });
      assert.match(text("out/new/étoile.svg"), new RegExp(fill));
    }
    assert.match(await land("red", "logo.svg"), /exists.*overwrite: true/);
    assert.equal(text("logo.svg"), LOGO);
    assert.equal(JSON.parse(await client.say("craft_app_files", VECTOR)).files[0].name, "logo ✓.svg");
  });

  test("a relay from before file transfer is explained, and the app's tools still work", async (t) => {
    const { client, frame, draw } = await start(t, { generation: "hub" });
    const said = await client.say("craft_send_file", { ...VECTOR, path: "logo.svg" });
    assert.match(said, /not run[^]*cannot transfer files.*relay/i);
    await draw("gold");
    assert.equal(await frame.locator("#canvas [data-shape]").count(), 1);
  });
});

describe("a page's lent files", { concurrency: 2 }, () => {
  test("it lists, opens and saves, in parts and in every form of bytes", async (t) => {
    const { box, at, ask, inPage, text } = await start(t);
    const photo = randomBytes(5 * MIB + 7);
    writeFileSync(join(box.folder("project/art"), "写真 1.bin"), photo);
    const { folders, files } = await ask("list", { path: "" });
    assert.deepEqual([folders, files.map(({ name }) => name)], [["art"], ["logo.svg"]]);

    await inPage(async () => {
      const { ask: request } = craftFiles.lending;
      const bytes = await request("read", { path: "art/写真 1.bin" });
      const forms = { array: bytes, buffer: bytes.buffer, view: bytes.subarray(7), list: [0, 255], empty: [] };
      await Promise.all(Object.entries(forms).map(([name, form]) => request("write", { path: name, bytes: form })));
      await Promise.all([bytes, [1], bytes, [104, 105]].map((form) => request("write", { path: "last", bytes: form })));
    });
    const expected = { array: photo, buffer: photo, view: photo.subarray(7), list: [0, 255], empty: [], last: "hi" };
    for (const [name, bytes] of Object.entries(expected))
      assert.ok(readFileSync(at(name)).equals(Buffer.from(bytes)), name);

    const dropped = await ask("drop", { uris: ["logo.svg", "art"].map((path) => `file://${at(path)}`) });
    assert.deepEqual(dropped.files, [{ name: "logo.svg", path: "logo.svg", bytes: new TextEncoder().encode(LOGO) }]);
    const many = () => Promise.all(Array.from({ length: 60 }, () => craftFiles.lending.ask("read", { path: "last" })));
    assert.equal((await inPage(many)).length, 60);
    assert.equal(text("logo.svg"), LOGO);
  });

  test("a bad request gets one error, and costs neither the link nor the next request", async (t) => {
    const { box, page, ask, inPage } = await start(t);
    await page.evaluate(() => new MutationObserver(() => (window.warned = true)).observe(banner, { childList: true }));
    const errors = await inPage(() => {
      const requests = [
        ["read", { path: "😀".slice(0, 1) }],
        ["drop", { uris: ["😀".slice(1)] }],
        ["saveAs", { name: "x".repeat(3_000_000) }],
        ["read", { path: 7 }],
        ["write", { path: "a", bytes: new Uint8Array(200 * 2 ** 20 + 1) }],
        ["write", { path: "a", bytes: "text" }],
        ["write", { path: "a", bytes: [256] }],
        ["write", { bytes: [1] }],
        ["read", { path: "../a" }],
        ["shred", {}],
      ];
      return Promise.all(requests.map((request) => craftFiles.lending.ask(...request).catch(({ message }) => message)));
    });
    const causes = ["half of a", "half of a", "256 KiB", "malformed", "200 MiB", "needs bytes", "needs bytes"];
    causes.push("needs a path", "starts with a dot", "no operation");
    causes.forEach((cause, index) => assert.match(errors[index], new RegExp(cause)));
    assert.deepEqual(await ask("mkdir", { path: "made" }), { path: "made" });
    assert.deepEqual(readdirSync(box.project).toSorted(), ["logo.svg", "made"]);
    assert.deepEqual(
      [await inPage(() => craftFiles.lending.strayReplies), await page.evaluate("window.warned")],
      [0, undefined],
    );
  });

  test("replacing a file needs a yes, and a change on disk is a conflict", async (t) => {
    const { page, card, at, inPage, press, draw, text } = await start(t);
    const save = () => inPage(() => craftFiles.save("logo.svg"));
    await draw("gold");
    let saving = save();
    await card.getByText("VectorCraft wants to replace logo.svg.").waitFor();
    await press("Keep the file");
    assert.match((await saving).error, /chose to keep it/);
    assert.equal(text("logo.svg"), LOGO);

    saving = save();
    await press("Replace");
    assert.deepEqual(await saving, { path: "logo.svg" });
    await draw("plum");
    assert.deepEqual(await save(), { path: "logo.svg" });
    assert.match(text("logo.svg"), /gold.*plum/);

    writeFileSync(at("logo.svg"), "edited by hand");
    saving = save();
    await card.getByText(/logo\.svg has changed on disk/).waitFor();
    await card.locator("button:enabled").first().waitFor();
    await screenshot(page, "question-conflict");
    await press("Keep the file");
    assert.match((await saving).error, /conflict/);
    assert.equal(text("logo.svg"), "edited by hand");
  });

  test("Save As works by keyboard, and keys meant for the app answer nothing", async (t) => {
    const { page, frame, card, at, inPage, text } = await start(t);
    const field = card.getByRole("textbox");
    const type = async (path) => {
      await field.and(page.locator(":enabled")).waitFor();
      await page.keyboard.press("Tab");
      await page.keyboard.insertText(path);
      await page.keyboard.press("Enter");
    };
    await frame.locator("#canvas").click();
    let saving = inPage(() => craftFiles.saveAs("star.svg"));
    await field.and(page.locator(":enabled")).waitFor();
    for (const key of ["Enter", "Space", "Escape", "y"]) await page.keyboard.press(key);
    assert.equal(await field.inputValue(), "star.svg");

    await type(".git/<b>.svg");
    await card.getByText(/\.git\/<b>\.svg has a name that starts with a dot/).waitFor();
    await field.and(page.locator(":enabled")).waitFor();
    await screenshot(page, "question-save-as");
    await type("art/my star.svg");
    assert.deepEqual(await saving, { path: "art/my star.svg" });
    assert.match(text("art/my star.svg"), /^<svg/);
    assert.ok(await frame.evaluate(() => document.hasFocus()));

    saving = inPage(() => craftFiles.saveAs("star.svg"));
    await field.click();
    await page.keyboard.press("Escape");
    assert.equal(await saving, null);
    assert.ok(!existsSync(at("star.svg")));
  });

  test("an app that is not the person's own asks once, until that is forgotten", async (t) => {
    const profile = { viewport: { width: 420, height: 760 }, hasTouch: true, isMobile: true };
    const { box, page, frame, card, ask } = await start(t, { isStranger: true, profile });
    const tap = (name) => card.getByRole("button", { name, exact: true }).tap();
    const listings = [ask("list", { path: "" }), ask("list", { path: "" })];
    await card.getByText(/\(http:\/\/127\.0\.0\.1:\d+\) asks to use the files in project/).waitFor();
    await card.locator("button:enabled").first().waitFor();
    await screenshot(page, "question-consent");
    await tap("Read");
    for (const { files } of await Promise.all(listings)) assert.equal(files[0].name, "logo.svg");
    assert.match((await ask("write", { path: "a", bytes: [1] })).error, /reading only/);
    await frame.waitForFunction(() => craftFiles.lending.terms.readOnly);

    await box.run(["forget"]);
    const reading = ask("read", { path: "logo.svg" });
    await tap("No");
    assert.match((await reading).error, /not lent|lending ended/);
    await until(() => frame.evaluate(() => craftFiles.lending.terms === null));
  });
});
