// The panel's side of lending and of questions, at moments that only a scripted gateway can choose.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import WebSocket from "ws";
import { launch, screenshot } from "../support/browser.mjs";
import { until } from "../support/wait.mjs";
import { appFrame, importLink, newProfile, scriptedGateway, serveApp } from "../support/workbench.mjs";

const MIB = 2 ** 20;
const PROBE = { app: "probe", title: "Probe" };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function start(t, prepare = () => {}) {
  const gateway = await scriptedGateway(t);
  const context = await newProfile(t, browser);
  await prepare(context);
  const page = await context.newPage();
  await page.goto(gateway.workbenchUrl);
  const link = await gateway.link();
  link.send({ type: "open", ...PROBE });
  link.send({ type: "view", ...PROBE, url: `${await serveApp(t)}/probe/` });
  await until(() => link.panel("probe")?.page);
  const inPage = async (script, argument) => (await appFrame(page, "probe")).evaluate(script, argument);
  const reply = ({ app, page: id, ...report }, outcome) =>
    link.send({ type: "files-reply", app, page: id, id: report.id, ok: !outcome.error, ...outcome });
  const reports = (type) => link.reports.filter((report) => report.type === type);
  return {
    gateway,
    page,
    link,
    inPage,
    reply,
    reports,
    request: (id, fields) => inPage((message) => say(message), { type: "craft-embed:files", id, ...fields }),
    /** Each reply's id, and its error or the distinct bytes of its value. */
    replies: async (count) => {
      await until(() => inPage((least) => heard.length >= least, count));
      return inPage(() => heard.map(({ id, error, value }) => [id, error ?? [...new Set(value)]]));
    },
    answerWith: (outcome) =>
      link.socket.on("message", (data) => {
        const report = JSON.parse(data);
        if (report.type === "files") reply(report, outcome(report));
      }),
  };
}

const part = (version, length, size) => ({
  value: { data: Buffer.alloc(length, version).toString("base64"), size, stamp: `v${version}` },
});

describe("the panel's files and questions", { concurrency: 2 }, () => {
  test("without native base64, a changed file is read again, never mixed, and writes are whole", async (t) => {
    const asOlderBrowser = () => [delete Uint8Array.fromBase64, delete Uint8Array.prototype.toBase64];
    const { request, replies, reports, inPage, answerWith } = await start(t, (context) =>
      context.addInitScript(asOlderBrowser),
    );
    let parts = 0;
    answerWith(({ op, path }) =>
      op === "write" ? {} : part(path === "once" ? Math.min(++parts, 2) + 200 : ++parts, MIB, 2 * MIB),
    );
    await request("a", { op: "read", path: "once" });
    assert.deepEqual(await replies(1), [["a", [202]]]);
    await request("b", { op: "read", path: "always" });
    assert.deepEqual((await replies(2))[1], ["b", "always kept changing while it was read"]);

    const bytes = Buffer.from(Array.from({ length: 20_000 }, (_, index) => index));
    await request("c", { op: "write", path: "c", bytes: [...bytes] });
    await until(() => inPage(() => heard.length === 3));
    assert.equal(reports("files").at(-1).data, bytes.toString("base64"));
  });

  test("at most eight reports are unanswered, and a broken link answers each request once", async (t) => {
    const { gateway, link, request, replies, reports } = await start(t);
    const ids = Array.from({ length: 12 }, (_, index) => `r${index}`);
    for (const id of ids) await request(id, { op: "list", path: "" });
    await until(() => reports("files").length === 8);
    link.socket.terminate();
    const heard = await replies(12);
    assert.deepEqual(
      heard.map(([id]) => id),
      ids,
    );
    for (const [, error] of heard) assert.match(error, /gateway/);
    assert.equal(reports("files").length, 8);
    assert.deepEqual(
      (await gateway.link(1)).reports.filter(({ type }) => type === "files"),
      [],
    );
  });

  test("nothing reaches a later document, and a file that cannot be handed over is named", async (t) => {
    const { page, link, inPage, request, reply, reports, answerWith } = await start(t);
    await request("old", { op: "read", path: "a" });
    const old = await until(() => reports("files")[0]);
    await inPage(() => void setTimeout(() => location.reload()));
    await until(() => link.panel("probe").page !== old.page);
    reply(old, part(1, 1, 1));
    link.send({ type: "hand", app: "probe", page: old.page, paths: ["late.png"] });
    await page.getByText("The files were not opened, because the page was reloaded.").waitFor();

    answerWith(({ path }) => (path === "gone.png" ? { error: "it does not exist" } : part(7, 1, 1)));
    link.send({ type: "hand", app: "probe", page: link.panel("probe").page, paths: ["a/b.png", "gone.png", "c.png"] });
    await page.getByText("gone.png was not opened: it does not exist.").waitFor();
    const files = ["a/b.png", "c.png"].map((path) => ({ name: path.slice(-5), path, bytes: Uint8Array.of(7) }));
    assert.deepEqual(await until(() => inPage(() => heard.length && heard)), [
      { type: "craft-embed:open-files", files },
    ]);
    link.send({ type: "tell", text: "Probe did not open a file: <b>it is hidden</b>." });
    await page.locator("#banner", { hasText: "<b>it is hidden</b>" }).waitFor();
    await screenshot(page, "files-not-opened");
  });

  test("a question is plain text, and takes no answer while the person is still typing", async (t) => {
    const { page, link, reports } = await start(t, (context) => context.clock.pauseAt(Date.now()));
    const detail = JSON.stringify(
      { markup: "<img src=x>", steps: Array.from({ length: 60 }, (_, step) => step) },
      null,
      2,
    );
    const choices = ["Allow", "Deny"].map((label) => ({ id: label.toLowerCase(), label }));
    await page.locator("iframe.app").click();
    link.send({ type: "view", ...PROBE, question: { id: "q", text: "Run <i>erase</i>?", detail, choices } });
    const card = page.getByRole("alertdialog", { name: "Run <i>erase</i>?" });
    assert.equal(await card.locator("pre").textContent(), detail);
    for (const key of ["Tab", "Tab", "Enter", "Tab", "Space", "Escape"]) {
      await page.clock.runFor(400);
      await page.keyboard.press(key);
    }
    assert.ok(await card.getByRole("button", { name: "Allow" }).isDisabled());
    await page.clock.runFor(600);
    for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
    await screenshot(page, "question-detail");
    await page.keyboard.press("Enter");
    await until(() => reports("answer")[0]);
    assert.deepEqual(reports("answer"), [{ type: "answer", question: "q", choice: "deny" }]);
    assert.ok(await card.isHidden());
  });
});

test("a window passes on neither files nor answers that a panel sends for another app", async (t) => {
  const [{ Link }, gateway, commands] = [await importLink(), await scriptedGateway(t), []];
  const link = new Link({
    WebSocket,
    access: async () => ({ port: gateway.port, key: gateway.key }),
    describe: () => ({ kind: "editor", name: "test", folders: [] }),
    onCommand: (command) => commands.push(command),
    onStatus() {},
  });
  link.start();
  t.after(() => link.close());
  const far = await gateway.link();
  far.send({ type: "view", ...PROBE, question: { id: "q", text: "Yes?", choices: [] } });
  await until(() => commands.length === 1);
  const from = (sender) => [
    { type: "files", app: "probe", page: "p", id: sender, op: "list" },
    { type: "answer", question: "q", choice: sender },
  ];
  for (const sender of ["other", "probe"]) for (const report of from(sender)) link.reportFrom(sender, report);
  await until(() => far.reports.at(-1).choice === "probe");
  assert.deepEqual(far.reports.slice(1), from("probe"));
});
