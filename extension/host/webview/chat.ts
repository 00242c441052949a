// Runs in the chat's webview, and joins the shared view to the extension host.
import { ChatView } from "../../chat/view";
import type { ChatRequest, ChatViewReady } from "../../contract/types";
import { isChatDelivery } from "../../contract/validators.mjs";
import { isFromEditor } from "./editor";

declare function acquireVsCodeApi(): { postMessage(message: ChatRequest | ChatViewReady): void };

const { postMessage: send } = acquireVsCodeApi();
const view = new ChatView(document.body, send);
addEventListener("message", (event: MessageEvent<unknown>) => {
  if (isFromEditor(event) && isChatDelivery(event.data)) view.receive(event.data);
});
// The editor focuses the document as a whole when the person comes by keyboard.
addEventListener("focus", () => {
  if (document.activeElement === document.body && matchMedia("(pointer: fine)").matches) view.focus();
});
send({ type: "chat-ready" });
