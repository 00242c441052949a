// The extension's start in code-server, beside an extension that only logs a line. The times are those in the logs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PATIENCE_MS } from "../../support/editor.mjs";
import { until } from "../../support/wait.mjs";
import { floor, inRounds, note, OURS, path } from "../support/measure.mjs";
import { anotherBox, codeServer } from "../support/windows.mjs";

/** When the first line since `since` that matches was logged, in any of the editor's logs. */
function loggedAt(box, since, pattern) {
  const logs = box.folder("editor/logs");
  const find = () =>
    readdirSync(logs, { recursive: true })
      .filter((file) => /(exthost|Craft|Bare)\.log$/.test(file))
      .flatMap((file) => readFileSync(join(logs, file), "utf8").split("\n"))
      .filter((line) => pattern.test(line))
      .map((line) => Date.parse(`${line.slice(0, 23)}Z`))
      .find((time) => time > since);
  return until(find, String(pattern), PATIENCE_MS);
}

await path(async (outer) => {
  async function start(who, id, active, ready) {
    const box = anotherBox(outer);
    return { who, id, active, ready, box, ...(await codeServer(box, { isBare: who !== OURS, env: { TZ: "UTC" } })) };
  }
  const editors = [
    await start(OURS, "craft-gateway", /The gateway's program is/, /The gateway is running/),
    await start(floor("an empty extension"), "bare", /\] Active\./, /\] Active\./),
  ];
  async function visit({ id, active, ready, box, show }) {
    const opened = Date.now();
    const browser = show();
    const at = (pattern) => loggedAt(box, opened, pattern);
    const readyAt = await at(ready);
    const began = await at(new RegExp(`_doActivateExtension \\S+\\.${id},`));
    const times = { "loading and activating": (await at(active)) - began, "from opening the editor": readyAt - opened };
    await browser.close();
    await box.run(["stop"]);
    return { times, linking: readyAt - began };
  }
  for (const editor of editors) await visit(editor);
  await inRounds(editors, async (editor) => {
    const { times, linking } = await visit(editor);
    for (const [name, ms] of Object.entries(times)) note(`activation: ${name}`, editor.who, ms);
    if (editor.who === OURS) note("activation: until linked to a gateway that it starts", OURS, linking);
  });
});
