// <script src="embed.js" data-app="notes" data-title="Notes" data-origins="vscode-webview://*"></script>
import { createEmbed, type Embed } from "./index";

declare global {
  interface Window {
    craftEmbed: Embed;
  }
}

const { app, title, origins, instructions, relay } = document.currentScript?.dataset ?? {};
if (!app) throw new TypeError('craft-embed: load this file with a plain <script> tag that has data-app="<app id>".');

window.craftEmbed = createEmbed({
  app,
  title: title ?? app,
  origins: origins?.split(",").filter((pattern) => pattern.trim()),
  instructions,
  relay: relay !== undefined,
});
