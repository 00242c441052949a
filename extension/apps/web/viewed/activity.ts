// What the page is doing: its requests, its errors, its dialogs, and whether it has come to rest.
import { clip, messageOf } from "../text";
import { scrub } from "./secrets";

const LOG_ENTRIES = 100;
const POLL_MS = 10;
const QUIET_MS = 40;
/** A page that animates or polls never rests. */
const RESTLESS_MS = 600;
const REQUEST_MS = 3000;
const LEAVING_MS = 10_000;

// Taken before the page's scripts run, since a page may fake its timers.
const delay = setTimeout.bind(window);
export const now = performance.now.bind(performance);

export const log: string[] = [];
/** What happened since the last result, besides changes to the page. */
export const remarks: string[] = [];
const requests = new Set<{ began: number }>();
let stirredAt = 0;
let answeredAt = 0;
let leavingAt = -Infinity;
let dialogAnswer: boolean | undefined;

/** Polls, since no observer sees style, layout and every shadow root. Returns whether it came true in time. */
export async function until(test: () => boolean, patience: number, signal: AbortSignal): Promise<boolean> {
  for (const end = now() + patience; ;) {
    signal.throwIfAborted();
    const began = now();
    if (test()) return true;
    if (now() >= end) return false;
    await new Promise((resolve) => delay(resolve, Math.max(POLL_MS, 3 * (now() - began))));
  }
}

/** Waits for what an action set off. If that is a navigation, the document ends first. */
export async function settle(since: number, signal: AbortSignal): Promise<void> {
  stirredAt = now();
  const isAtRest = (): boolean => {
    if (leavingAt >= since) return false;
    const isFetching = [...requests].some(({ began }) => began >= since && now() - began < REQUEST_MS);
    const isQuiet = now() - stirredAt >= QUIET_MS || now() - since > RESTLESS_MS + QUIET_MS;
    return (!isFetching && isQuiet && now() - answeredAt >= QUIET_MS) || now() - since > 2 * REQUEST_MS;
  };
  if (!(await until(isAtRest, LEAVING_MS, signal))) remarks.push("The page began to leave, and is still here.");
}

/** A real dialog would stop the page until the person came, so one that an agent sets off is answered for it. */
export async function answeringDialogs<T>(accept: boolean, work: () => Promise<T>): Promise<T> {
  dialogAnswer = accept;
  try {
    return await work();
  } finally {
    dialogAnswer = undefined;
  }
}

export function remark(text: string): void {
  if (remarks.length < 5) remarks.push(clip(scrub(text), 300));
}

function record(text: string): void {
  log.push(clip(scrub(text), 500));
  log.splice(0, log.length - LOG_ENTRIES);
  if (!text.startsWith("warn")) remark(text);
}

function show(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  try {
    return typeof value === "object" ? JSON.stringify(value) : String(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

const short = (url: string): string => url.replace(location.origin, "");

/** Returns the function that ends it, with a status or a fault. */
function beginRequest(method: string, url: string): (outcome?: number | string) => void {
  const request = { began: now() };
  requests.add(request);
  return (outcome = 0) => {
    requests.delete(request);
    answeredAt = now();
    if (typeof outcome === "string" || outcome >= 400) record(`request failed: ${method} ${short(url)}: ${outcome}`);
  };
}

export function watchActivity(): void {
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => (stirredAt = now())).observe(document, changes);
  addEventListener("beforeunload", () => (leavingAt = now()));
  watchErrors();
  watchRequests();
  for (const kind of ["alert", "confirm", "prompt"] as const) {
    const native: (text?: string, preset?: string) => unknown = window[kind].bind(window);
    Reflect.set(window, kind, (text = "", preset = "") => {
      if (dialogAnswer === undefined) return native(text, preset);
      const outcome = dialogAnswer ? ", accepted" : ", dismissed (web_click takes accept)";
      remark(`${kind} dialog ${JSON.stringify(clip(String(text), 200))}${kind === "alert" ? "" : outcome}`);
      return { alert: undefined, confirm: dialogAnswer, prompt: dialogAnswer ? preset : null }[kind];
    });
  }
}

function watchErrors(): void {
  for (const level of ["error", "warn"] as const) {
    const native = console[level];
    console[level] = (...values: unknown[]) => {
      record(`${level}: ${values.map(show).join(" ")}`);
      native.apply(console, values);
    };
  }
  const onError = (event: Event): void => {
    if (event instanceof ErrorEvent) return record(`${event.message} (${short(event.filename)}:${event.lineno})`);
    const { src, href } = event.target as { src?: string; href?: string };
    record(`request failed: ${short(String(src ?? href))}`);
  };
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", ({ reason }) => record(`Unhandled rejection: ${show(reason)}`));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    record(`warn: the content security policy's ${violatedDirective} blocked ${short(blockedURI)}`),
  );
}

function watchRequests(): void {
  const nativeFetch = fetch;
  window.fetch = async (input, options) => {
    const { method = "GET", url = String(input) } = input instanceof Request ? input : {};
    const end = beginRequest(options?.method ?? method, url);
    try {
      const response = await nativeFetch(input, options);
      end(response.status);
      return response;
    } catch (error) {
      end(error instanceof DOMException && error.name === "AbortError" ? 0 : messageOf(error));
      throw error;
    }
  };
  const { open, send } = XMLHttpRequest.prototype;
  const opened = new WeakMap<XMLHttpRequest, [string, string]>();
  XMLHttpRequest.prototype.open = function (method: string, url: string | URL, ...rest: unknown[]) {
    opened.set(this, [method, String(url)]);
    Reflect.apply(open, this, [method, url, ...rest]);
  };
  XMLHttpRequest.prototype.send = function (body) {
    const end = beginRequest(...(opened.get(this) ?? ["GET", ""]));
    let fault: string | undefined;
    this.addEventListener("error", () => (fault = "network error"), { once: true });
    this.addEventListener("loadend", () => end(fault ?? this.status), { once: true });
    send.call(this, body);
  };
}
