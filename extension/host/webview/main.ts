// Runs in a panel's webview, and joins the shared panel to the extension host.
import type { PackedMessage, PanelToWindow } from "../../contract/types";
import { isWindowToPanel } from "../../contract/validators.mjs";
import * as base64 from "../../embed/base64";
import { element } from "../../panel/dom";
import { Panel } from "../../panel/panel";
import { pack, unpack } from "../packing";
import { isFromEditor } from "./editor";

declare function acquireVsCodeApi(): {
  postMessage(message: PanelToWindow | PackedMessage): void;
  setState(state: object): void;
};

const { postMessage, setState } = acquireVsCodeApi();
const app = document.body.dataset.app ?? "";
let isConfined = false;

/** A second policy can only narrow the first. */
function confineTo(url: string): void {
  const content = `frame-src ${new URL(url).origin}`;
  document.head.append(element("meta", { "http-equiv": "Content-Security-Policy", content }));
  isConfined = true;
}

setState({ app });
const panel = new Panel(document.body, app, (message) => postMessage(pack(message, base64)));
addEventListener("message", (event: MessageEvent<unknown>) => {
  const data = isFromEditor(event) && unpack(event.data, base64);
  if (!isWindowToPanel(data)) return;
  if (data.type === "view" && data.url && !isConfined) confineTo(data.url);
  panel.receive(data);
});
