// The least extension: it logs one line. With BARE_PORT_FILE it also takes trips through a webview, over HTTP.
const vscode = require("vscode");

const script = `const editor = acquireVsCodeApi();
  addEventListener("message", ({ source, data }) =>
    source === frames[0] ? editor.postMessage(data) : frames[0].postMessage(data, "*"));`;

async function show(url, hear) {
  const options = { enableScripts: true, retainContextWhenHidden: true };
  const panel = vscode.window.createWebviewPanel("bare", "Bare", vscode.ViewColumn.Active, options);
  panel.webview.onDidReceiveMessage(hear);
  const outside = await vscode.env.asExternalUri(vscode.Uri.parse(url));
  panel.webview.html = `<script>${script}</script><iframe src="${outside}" width="100%" height="700"></iframe>`;
  return (message) => void panel.webview.postMessage(message);
}

exports.activate = () => {
  vscode.window.createOutputChannel("Bare", { log: true }).info("Active.");
  if (!process.env.BARE_PORT_FILE) return;
  const take = require("./trips.cjs").tripsThrough(show);
  const server = require("node:http").createServer(async (request, response) => {
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(await take(await require("node:stream/consumers").json(request))));
  });
  server.listen(0, "127.0.0.1", () => {
    require("node:fs").writeFileSync(process.env.BARE_PORT_FILE, `${server.address().port}`);
  });
};
