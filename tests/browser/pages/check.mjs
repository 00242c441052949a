// Runs `craft-gateway check`, and serves the examples and pages made from them.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isCheckReport } from "../../../extension/contract/validators.mjs";
import { CHROMIUM } from "../../support/browser.mjs";
import { ROOT, sandbox } from "../../support/gateway.mjs";
import { listen } from "../../support/workbench.mjs";

export const DEFAULT_ORIGIN = "http://127.0.0.1:47811";

/** An example's page, which allows `origin` in place of the default workbench. */
export const example = (name, origin = DEFAULT_ORIGIN) =>
  readFileSync(join(ROOT, "examples", name, "index.html"), "utf8").replace(DEFAULT_ORIGIN, origin);

/** Serves a page at every path, and the embed script beside it. `intercept` may answer first. */
export async function servePage(t, html, intercept = () => {}) {
  const { origin } = await listen(t, (request, response) => {
    intercept(request, response);
    if (response.writableEnded) return;
    const isScript = request.url.endsWith("/embed.js");
    response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    response.end(isScript ? readFileSync(join(ROOT, "gateway/assets/embed.js")) : html);
  });
  return `${origin}/`;
}

/** A sandbox with Chromium on its PATH. That Chromium needs no screen, resolves only loopback, and logs its start. */
export function checkBox(t, env) {
  const box = sandbox(t, env);
  const log = join(box.root, "browser.log");
  box.env.TMPDIR = box.folder("tmp");
  const script = `#!/bin/sh
    echo "$$ $CRAFT_CHECK_COOKIE $*" >> '${log}'
    export PATH='${process.env.PATH}'
    exec '${CHROMIUM}' "$@" --ozone-platform=headless --disable-gpu \\
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'`;
  writeFileSync(join(box.env.PATH, "chromium"), script, { mode: 0o755 });

  /** Gives the report, having held it to its schema and to the exit status. */
  async function check(url, args = [], options) {
    const { code, stdout, stderr } = await box.run(["check", url, "--json", ...args], options);
    assert.ok(code < 2, stderr);
    const report = JSON.parse(stdout);
    assert.ok(isCheckReport(report), stdout);
    assert.equal(code, report.findings.some(({ level }) => level === "error") ? 1 : 0);
    assert.equal(report.ok, code === 0);
    return report;
  }
  const browserLog = () => readFileSync(log, "utf8");
  return { ...box, check, browserLog, browserPid: () => parseInt(browserLog().trim().split("\n").at(-1)) };
}

/** Each finding as "level rule field". */
export const found = ({ findings }) =>
  findings.map(({ level, rule, field }) => `${level} ${rule} ${field ?? ""}`.trim());

/** The stand-in VectorCraft has one schema that needs repair. */
export const HUB_NOTES = ["note tool-schema render_preview"];

export function assertPasses(report, notes = []) {
  assert.deepEqual(found(report), notes);
  const rules = "allowed-origin answer framing mcp message not-parent state target-origin tool wrong-origin";
  assert.deepEqual(report.passed.toSorted(), rules.split(" "));
}
