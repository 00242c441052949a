import { readFileSync } from "node:fs";
import { join } from "node:path";
import { randomId } from "../link/text";

/**
 * A panel's document. The script is inline, since each file would cost a round trip through the editor, and it
 * narrows `frame-src` to the app's origin before it frames anything.
 */
export function webviewHtml(extensionPath: string, app: string): string {
  return html(extensionPath, "webview", "frame-src http: https:", `data-app="${encodeURIComponent(app)}"`);
}

export function chatHtml(extensionPath: string): string {
  return html(extensionPath, "chat", "img-src data:", "data-chat");
}

function html(extensionPath: string, bundle: string, allowed: string, mark: string): string {
  const read = (name: string): string => readFileSync(join(extensionPath, "dist", name), "utf8");
  const nonce = randomId();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    allowed,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style nonce="${nonce}">${read(`${bundle}.css`)}</style>
  </head>
  <body ${mark}>
    <script nonce="${nonce}">${read(`${bundle}.js`)}</script>
  </body>
</html>`;
}
