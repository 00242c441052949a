// The official conformance suite, for clients of both eras in front of apps of both eras.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { sandbox } from "../support/gateway.mjs";
import { serveWith } from "../support/upstream.mjs";
import { NEWEST, wire } from "../support/wire.mjs";
import { DEPARTURES, PASSING, UNDECLARED, VACUOUS } from "./expected.mjs";
import { fixtureApps } from "./fixtures.mjs";
import { runSuite } from "./suite.mjs";

const SUITES = {
  "2025-11-25": { name: "conformance-2025", args: ["--suite", "all"], scenarios: 32 },
  [NEWEST]: { name: "conformance-2026", args: ["--requirements", NEWEST], scenarios: 50 },
};

for (const [clientRevision, suite] of Object.entries(SUITES)) {
  for (const appRevision of Object.keys(SUITES)) {
    test(`the suite for ${clientRevision}, with apps at ${appRevision}`, async (t) => {
      const box = sandbox(t);
      const mark = randomUUID();
      const gateway = await serveWith(box, await fixtureApps(box, appRevision, mark));
      const client = await wire(gateway);
      for (const app of ["test", "json"]) await client.call("craft_open", { app });
      const { scenarios, exchanges } = await runSuite(box, gateway, suite);
      assert.equal(Object.keys(scenarios).length, suite.scenarios);

      const marked = exchanges.filter(({ answer }) => answer.includes(mark));
      const reached = new Set(marked.map(({ asked }) => subjectOf(JSON.parse(asked))));
      const surprises = Object.entries(scenarios).flatMap(([name, checks]) =>
        judge(name, checks, reached).map((surprise) => `${name}: ${surprise}`),
      );
      assert.deepEqual(surprises, []);
      const count = (table) => Object.keys(scenarios).filter((name) => name in table).length;
      t.diagnostic(
        `of ${suite.scenarios} scenarios ${count(PASSING)} pass, ${count(UNDECLARED)} need what is not declared, ` +
          `${count(DEPARTURES)} fail by design and ${count(VACUOUS)} prove nothing`,
      );
    });
  }
}

test("the gateway declares nothing that an expected failure is excused by", async (t) => {
  const gateway = await sandbox(t).serve();
  const discovered = await (await wire(gateway, NEWEST)).request("server/discover");
  const changing = { listChanged: true };
  for (const { capabilities } of [(await wire(gateway)).greeting, discovered.result]) {
    assert.deepEqual(capabilities, { tools: changing, prompts: changing, resources: changing, completions: {} });
  }
});

const subjectOf = ({ method, params }) => [method, params?.name ?? params?.uri].filter(Boolean).join(" ");

/** What is unexpected about a scenario's checks. A warning or a skipped check counts as a failure. */
function judge(name, checks, reached) {
  const failed = checks.filter(({ status }) => status !== "SUCCESS" && status !== "INFO");
  if (failed.length === 0 && (name in UNDECLARED || name in DEPARTURES)) return ["passes, but is listed as failing"];
  if (name in UNDECLARED) return [];
  const unexcused = failed.filter(({ id }) => !DEPARTURES[name]?.checks.test(id));
  if (unexcused.length > 0) return unexcused.map(({ id, status, errorMessage }) => `${status} ${id}: ${errorMessage}`);
  if (name in DEPARTURES || name in VACUOUS) return [];
  if (!(name in PASSING)) return ["is not listed"];
  if (!checks.some(({ status }) => status === "SUCCESS")) return ["checked nothing"];
  return PASSING[name].filter((asked) => !reached.has(asked)).map((asked) => `no fixture answered ${asked}`);
}
