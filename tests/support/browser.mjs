import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "./gateway.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const CHROMIUM =
  process.env.CRAFT_TEST_CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

export function launch(args = []) {
  const quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: CHROMIUM, args: [...quiet, ...args] });
}

/** Keeps a picture in tests/output for a person to look at. */
export function screenshot(page, name) {
  const folder = join(ROOT, "tests/output");
  mkdirSync(folder, { recursive: true });
  return page.screenshot({ path: join(folder, `${name}.png`) });
}
