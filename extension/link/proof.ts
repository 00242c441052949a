import { isHealth } from "../contract/validators.mjs";
import { hex, parseJson, randomId } from "./text";

const TIMEOUT_MS = 5000;

/** Whether the listener at `origin` holds the window key, learned without revealing it. Throws if nothing answers. */
export async function holdsKey(origin: URL, key: string): Promise<boolean> {
  const nonce = randomId();
  const response = await fetch(new URL(`/healthz?nonce=${nonce}`, origin), {
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const health = parseJson(await response.text());
  const port = origin.port || (origin.protocol === "https:" ? "443" : "80");
  return isHealth(health) && health.proof === (await sign(key, `craft-gateway ${port} ${nonce}`));
}

async function sign(key: string, text: string): Promise<string> {
  const encoder = new TextEncoder();
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", encoder.encode(key), algorithm, false, ["sign"]);
  return hex(new Uint8Array(await crypto.subtle.sign("HMAC", secret, encoder.encode(text))));
}
