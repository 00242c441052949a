import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const configPath = (box) => join(box.folder("craft"), "config.toml");

/** Writes `config.toml`: as given if it is text, else with these apps by id. */
export function writeConfig(box, apps) {
  const value = (given) =>
    given.constructor === Object
      ? `{ ${Object.entries(given).map(([key, inner]) => `${key} = ${value(inner)}`)} }`
      : JSON.stringify(given);
  const table = ([id, app]) => [
    `[apps.${id}]`,
    ...Object.entries(app).map(([key, given]) => `${key} = ${value(given)}`),
  ];
  writeFileSync(
    configPath(box),
    typeof apps === "string" ? apps : `${Object.entries(apps).flatMap(table).join("\n")}\n`,
  );
}

/** Whether a process still runs. One that has ended but that nobody has reaped does not. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
