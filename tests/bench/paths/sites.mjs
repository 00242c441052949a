// A dev server behind the site proxy, beside the same server with no proxy. The client asks as a browser does, on six
// connections, but costs far less, so the proxy's share shows.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { writeConfig } from "../../support/config.mjs";
import { until } from "../../support/wait.mjs";
import { linkWindow } from "../../support/window.mjs";
import { compare, floor, OURS, path, timed } from "../support/measure.mjs";

const MODULES = Array.from({ length: 300 }, (_, index) => `module-${index}.js`);

await path(async (box) => {
  const folder = box.folder("site");
  const files = new Map([...MODULES.map((name) => [name, randomBytes(5000)]), ["app.wasm", randomBytes(32 << 20)]]);
  for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
  writeFileSync(join(folder, "index.html"), "<!doctype html>");
  const server = fork(new URL("../support/dev-server.mjs", import.meta.url), [folder], { env: box.env });
  box.defer(() => server.kill());
  const [direct] = await once(server, "message");

  writeConfig(box, { proxied: { url: direct }, served: { folder } });
  const window = await linkWindow(box, await box.serve());
  async function siteOf(app) {
    window.load(app);
    return until(() => window.commands.find((command) => command.app === app && command.url)?.url);
  }
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  box.defer(() => agent.destroy());
  const fetchOne = async (url) => (await once(get(url, { agent }), "response"))[0].toArray();
  const load = (base, names) => () =>
    timed(
      () => Promise.all(names.map((name) => fetchOne(new URL(name, base)))),
      (bodies) => bodies.forEach((body, index) => assert.ok(Buffer.concat(body).equals(files.get(names[index])))),
    );

  for (const [label, app] of Object.entries({ "site proxy": "proxied", "site folder": "served" })) {
    const site = await siteOf(app);
    for (const [name, names] of Object.entries({ "300 modules": MODULES, "32 MiB of wasm": ["app.wasm"] })) {
      await compare(`${label}: ${name}`, 5, [OURS, load(site, names)], [floor("Vite alone"), load(direct, names)]);
    }
  }
});
