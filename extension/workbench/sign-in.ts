// The key is kept in localStorage, not a cookie: a cookie would reach every port of this host, apps' pages included.
import type { SignInRequest } from "../contract/types";
import { isSignIn } from "../contract/validators.mjs";
import { messageOf, parseJson } from "../link/text";

const KEY = "craft.v1.key";
const WORKSPACE = "craft.v1.workspace";

export function storedKey(): string | undefined {
  return localStorage.getItem(KEY) || undefined;
}

/** This tab's workspace, or "" for none. A tab that has had no ticket takes the last one used, and then keeps it. */
export function tabWorkspace(): string {
  const workspace = sessionStorage.getItem(WORKSPACE) ?? localStorage.getItem(WORKSPACE) ?? "";
  sessionStorage.setItem(WORKSPACE, workspace);
  return workspace;
}

/** Trades the ticket in the address, if there is one, for the key. Gives the reason if that fails. */
export async function redeemTicket(): Promise<string | undefined> {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  if (ticket === null) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const response = await fetch("/sign-in", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ ticket } satisfies SignInRequest),
    });
    const text = await response.text();
    if (!response.ok) return text || `The gateway refused the link with status ${response.status}.`;
    const signIn = parseJson(text);
    if (!isSignIn(signIn)) return "The gateway’s answer to the link held no key.";
    for (const storage of [sessionStorage, localStorage]) storage.setItem(WORKSPACE, signIn.workspace ?? "");
    localStorage.setItem(KEY, signIn.key);
    return undefined;
  } catch (error) {
    return `Could not sign in: ${messageOf(error)}`;
  }
}
