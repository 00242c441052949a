// The short form of tests/soak.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createLedger } from "../soak-parts/ledger.mjs";
import { soak } from "../soak-parts/soak.mjs";
import { sandbox } from "../support/gateway.mjs";
import { text } from "../support/upstream.mjs";
import { ON_LINUX } from "./support/process.mjs";

test("no call is lost, repeated or misrouted while apps, windows and the gateway are killed", ON_LINUX, async (t) => {
  const { faults, ...figures } = await soak(sandbox(t), { calls: 10_000, seed: 1 });
  t.diagnostic(JSON.stringify(figures));
  assert.deepEqual(faults, []);
  assert.ok(Object.values(figures.kills).every((count) => count > 0));
});

test("the soak's ledger notices each kind of fault", () => {
  const cases = [
    [["here"], {}, /lost/],
    [["here", "here"], { result: text("right") }, /repeated/],
    [["there"], { result: text("right") }, /misrouted: it ran in there/],
    [["here"], { result: text("another's") }, /garbled/],
    [["here"], { result: text("Call not run: no.") }, /not run, but ran/],
    [[], { result: text("right") }, /never ran/],
  ];
  for (const [places, reply, fault] of cases) {
    const ledger = createLedger();
    const number = ledger.begin("here");
    places.forEach((place) => ledger.ran(number, place));
    ledger.replied(number, reply, "right");
    assert.match(ledger.close().faults.join(), fault);
  }
});
