// Shows and hides the chat, and loads it when it is first shown.
import "./chat-pane.css";
import { messageOf } from "../link/text";
import { element } from "../panel/dom";
import { byId } from "./page";
import { showFailure } from "./shell";

const SCRIPT = "/chat.js";
const SHOWN = "craft.chat-shown.v1";
let loading: Promise<unknown> | undefined;

export function setUpChat(): void {
  byId("toggle-chat").addEventListener("click", async () => {
    await showChat(Boolean(byId("chat").hidden));
    byId("chat").querySelector("textarea")?.focus();
  });
  if (sessionStorage.getItem(SHOWN) === "true") void showChat(true);
}

export async function showChat(shown: boolean): Promise<void> {
  byId("chat").hidden = !shown;
  byId("toggle-chat").setAttribute("aria-expanded", String(shown));
  sessionStorage.setItem(SHOWN, String(shown));
  try {
    if (shown) await (loading ??= load());
  } catch (error) {
    showFailure(`The chat did not load (${messageOf(error)}). Reload this page once the gateway is running.`);
    await showChat(false);
  }
}

function load(): Promise<unknown> {
  document.head.append(element("link", { rel: "stylesheet", href: "/chat.css" }));
  return import(SCRIPT);
}
