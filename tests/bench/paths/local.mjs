// A local app beside the same app behind a relay on loopback. Both use the same stand-in CLI.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startHub } from "../../stand-ins/hub.mjs";
import { installBuild } from "../../stand-ins/web-build.mjs";
import { compare, OURS, path, peer, timed } from "../support/measure.mjs";
import { anotherBox, workbench } from "../support/windows.mjs";

const app = "vectorcraft";
const NOISE = randomBytes(12 << 20).toString("base64");
const FILE = `<svg xmlns="http://www.w3.org/2000/svg"><desc>${NOISE}</desc></svg>`;

await path(async (box) => {
  // The local build's export takes as long.
  const hub = await startHub({ relayOptions: { runsCli: true }, exportDelayMs: 50 });
  box.defer(hub.close);
  const far = anotherBox(box);
  const prepare = ({ origin }) => hub.setOrigins(origin);
  const ways = [
    { who: OURS, box, ...(await workbench(box, { apps: { [app]: { folder: installBuild(box, app).folder } } })) },
    {
      who: peer("the relay"),
      box: far,
      ...(await workbench(far, { apps: {}, env: { CRAFT_HUB_URL: hub.url }, prepare })),
    },
  ];
  for (const way of ways) {
    await way.use("craft_open", { app });
    await way.use(`${app}_draw_shape`, { shape: "star", fill: "gold" });
    writeFileSync(join(way.box.project, "file.svg"), FILE);
  }
  const both = (name, count, work, check) =>
    compare(
      `local app: ${name}`,
      count,
      ...ways.map((way) => [
        way.who,
        () =>
          timed(
            () => work(way.use),
            (result) => check(result, way.box),
          ),
      ]),
    );

  await both(
    "a small call",
    300,
    (use) => use(`${app}_inspect_document`),
    ({ text }) => assert.match(text, /gold/),
  );
  async function thereAndBack(use) {
    await use("craft_send_file", { app, path: "file.svg" });
    await use(`${app}_export`, { path: "file.svg" });
    await use("craft_get_file", { app, name: "file.svg", path: "copy.svg" });
  }
  await both("a 16 MiB drawing, there and back", 1, thereAndBack, (_, { project }) => {
    assert.ok(readFileSync(join(project, "copy.svg"), "utf8").includes(NOISE));
    rmSync(join(project, "copy.svg"));
  });
});
