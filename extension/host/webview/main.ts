// Runs in a panel's webview, and joins the shared panel to the extension host.
import type { PanelToWindow } from "../../contract/types";
import { isWindowToPanel } from "../../contract/validators.mjs";
import { element } from "../../panel/dom";
import { Panel } from "../../panel/panel";
import { isFromEditor } from "./editor";

declare function acquireVsCodeApi(): { postMessage(message: PanelToWindow): void; setState(state: object): void };

const { postMessage: send, setState } = acquireVsCodeApi();
const app = document.body.dataset.app ?? "";
let isConfined = false;

/** A second policy can only narrow the first. */
function confineTo(url: string): void {
  const content = `frame-src ${new URL(url).origin}`;
  document.head.append(element("meta", { "http-equiv": "Content-Security-Policy", content }));
  isConfined = true;
}

setState({ app });
const panel = new Panel(document.body, app, send);
addEventListener("message", (event: MessageEvent<unknown>) => {
  const { data } = event;
  if (!isFromEditor(event) || !isWindowToPanel(data)) return;
  if (data.type === "view" && data.url && !isConfined) confineTo(data.url);
  panel.receive(data);
});
