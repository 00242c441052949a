import { isEmbedConfig } from "../contract/validators.mjs";
import { compileOrigins, type OriginTest } from "./origins";

const CONFIG_URL = "_embed/config.json";
const CONFIG_TIMEOUT_MS = 10_000;

export type Admission = (origin: string) => Promise<boolean>;

export function admitListed(patterns: readonly string[]): Admission {
  const allows = compileOrigins(patterns);
  return async (origin) => allows(origin);
}

/** The server's list grows as windows link, so a refusal is never based on an earlier copy. */
export function admitConfigured(url = CONFIG_URL, onFiles?: (mayBorrow: boolean) => void): Admission {
  let latest = fetchOrigins(url, onFiles);
  return async (origin) => {
    if ((await latest)(origin)) return true;
    latest = fetchOrigins(url, onFiles);
    return (await latest)(origin);
  };
}

async function fetchOrigins(url: string, onFiles?: (mayBorrow: boolean) => void): Promise<OriginTest> {
  try {
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(CONFIG_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const config: unknown = await response.json();
    if (!isEmbedConfig(config)) throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");
    onFiles?.(config.files);
    return compileOrigins(config.origins);
  } catch (error) {
    console.error(`craft-embed: no parent is allowed, because ${url} cannot be used. ${String(error)}`);
    return () => false;
  }
}
