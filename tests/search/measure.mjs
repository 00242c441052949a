// Prints how often craft_find puts an acceptable tool first, and among the first five, over the five stand-in apps.
// The queries are held out: tuning the ranking to them would make these rates meaningless.
//
//   node tests/search/measure.mjs [--misses]
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { APP_IDS, createApp } from "../stand-ins/apps.mjs";
import { serveApp } from "../stand-ins/http.mjs";
import { withSandbox } from "../load/support/command.mjs";
import { serveWith } from "../support/upstream.mjs";
import { wire } from "../support/wire.mjs";

const { values: options } = parseArgs({ options: { misses: { type: "boolean" } } });
const { queries } = JSON.parse(readFileSync(new URL("queries.json", import.meta.url), "utf8"));

const outcomes = await withSandbox(async (box) => {
  const apps = {};
  for (const id of APP_IDS) {
    apps[id] = await serveApp(createApp(id));
    box.defer(apps[id].close);
  }
  const client = await wire(await serveWith(box, apps));
  for (const app of APP_IDS) await client.call("craft_open", { app });
  const known = new Set(APP_IDS.flatMap((id) => apps[id].app.tools.map(({ name }) => `${id}_${name}`)));

  async function search({ kind, app, query, tools }) {
    const acceptable = tools.map((name) => (app ? `${app}_${name}` : name));
    for (const name of acceptable) assert.ok(known.has(name), `"${query}" is labelled with the unknown tool ${name}`);
    const { tools: matches } = JSON.parse(await client.say("craft_find", { query, app }));
    const found = matches.map((match) => `${match.app}_${match.tool}`);
    return { kind, app, query, found, rank: found.findIndex((name) => acceptable.includes(name)) + 1 || Infinity };
  }
  return Promise.all(queries.map(search));
});

function rates(belongs) {
  const group = outcomes.filter(belongs);
  const within = (places) => group.filter(({ rank }) => rank <= places).length;
  const rate = (places) => `${within(places)} (${Math.round((100 * within(places)) / group.length)}%)`;
  return { queries: group.length, "top 1": rate(1), "top 5": rate(5) };
}

console.table({
  all: rates(() => true),
  paraphrases: rates(({ kind }) => kind === "paraphrase"),
  "near-names": rates(({ kind }) => kind === "near-name"),
  "with app": rates(({ app }) => app),
  "without app": rates(({ app }) => !app),
});
if (options.misses) {
  for (const { query, found } of outcomes.filter(({ rank }) => rank > 5)) {
    console.log(`${query}: ${found.slice(0, 3).join(", ") || "nothing"}`);
  }
}
