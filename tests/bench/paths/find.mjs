// `craft_find` over the stand-in apps' tools, and over ten times as many. How well it ranks is tests/search's concern.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { APP_IDS, createApp } from "../../stand-ins/apps.mjs";
import { serveWith, tool, upstream } from "../../support/upstream.mjs";
import { until } from "../../support/wait.mjs";
import { NEWEST, wire } from "../../support/wire.mjs";
import { compare, note, OURS, path, peer, slowestDuring, timed } from "../support/measure.mjs";

const { queries } = JSON.parse(readFileSync(new URL("../../search/queries.json", import.meta.url), "utf8"));
const STAND_INS = APP_IDS.flatMap((id) => createApp(id).tools.map((each) => ({ ...each, name: `${id}_${each.name}` })));
const MINISEARCH = peer("MiniSearch on Node");

async function measure(box, size) {
  const copy = (index) => STAND_INS[index % STAND_INS.length];
  const tools = Array.from({ length: size - 1 }, (_, index) => ({
    ...copy(index),
    name: `${copy(index).name}_${index}`,
  }));
  const names = new Set(tools.map(({ name }) => name));
  const app = await upstream(box, { tools });
  const ours = await wire(await serveWith(box, { app }), NEWEST, { tools: "all" });
  const child = fork(new URL("../support/node-search.mjs", import.meta.url), { env: box.env });
  box.defer(() => child.kill());
  const theirs = await wire({ mcpUrl: (await once(child, "message"))[0] }, NEWEST);
  await until(() => app.streams.size);

  const search = (client, query, check) =>
    timed(
      () => client.say("craft_find", { query }),
      (text) => check(JSON.parse(text).tools),
    );
  let changes = 0;
  /** Each change brings a tool that only a fresh index can find. */
  const afterChange = (client, learn, meanwhile) => async () => {
    const name = `novelty${++changes}`;
    await learn([...tools, tool(name)], name);
    const searching = search(client, name, ([best]) => assert.equal(best.tool, name));
    return meanwhile ? meanwhile(searching) : searching;
  };
  async function tellOurs(changed, name) {
    app.tools = changed;
    app.announce();
    await until(async () => (await ours.names()).includes(`app_${name}`));
  }
  const tellTheirs = (changed) => (child.send(changed), once(child, "message"));
  const label = `craft_find, ${size.toLocaleString("en")} tools`;
  await compare(
    `${label}: after a change`,
    2,
    [OURS, afterChange(ours, tellOurs)],
    [MINISEARCH, afterChange(theirs, tellTheirs)],
  );

  const areKnown = (found) =>
    assert.ok(found.every((match) => match.inputSchema && (names.has(match.tool) || match.tool.startsWith("novelty"))));
  const again =
    (client, asked = 0) =>
    () =>
      search(client, queries[asked++ % queries.length].query, areKnown);
  await compare(`${label}: later`, queries.length, [OURS, again(ours)], [MINISEARCH, again(theirs)]);

  const discover = () =>
    timed(
      () => ours.request("server/discover"),
      ({ result }) => assert.ok(result),
    );
  const slowestCall = (searching) => slowestDuring(searching, discover);
  note(`${label}: the slowest other request while it indexes`, OURS, await afterChange(ours, tellOurs, slowestCall)());
}

for (const size of [500, 5000]) await path((box) => measure(box, size));
