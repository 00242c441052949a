// A bundle that holds other people's code carries their licence notices.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The packages in each bundle, by its file's name. */
const PACKAGES = {
  "viewed.js": ["dom-accessibility-api"],
  "camera.js": ["modern-screenshot"],
  "diagram.js": ["@dagrejs/dagre", "@dagrejs/graphlib"],
  "chat.js": ["markdown-it", "entities", "linkify-it", "mdurl", "punycode.js", "uc.micro"],
};

/** The comments to end this bundle with. */
export function noticesFor(bundle) {
  return (PACKAGES[bundle] ?? []).map(notice).join("");
}

function notice(name) {
  const folder = fileURLToPath(new URL(`../node_modules/${name}/`, import.meta.url));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `/*! Contains ${name}:\n\n${readFileSync(folder + file, "utf8").replaceAll("\r", "")}*/\n`;
}
