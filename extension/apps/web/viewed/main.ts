// The script that the gateway injects into a viewed page. It answers only to the viewer's shell.
import type { JsonObject, ViewedToShell, WebCall, WebPageTool } from "../../../contract/types";
import { isShellToViewed } from "../../../contract/validators.mjs";
import { runTool } from "../../../embed/tools";
import { messageOf, textResult } from "../text";
import { watchActivity } from "./activity";
import { boxOf, is, refs } from "./elements";
import { installModelContext } from "./model-context";
import { noteSecrets, scrub, watchSecrets } from "./secrets";
import { setPicking } from "./state";
import { TOOLS, type Context } from "./tools";

const MARK = Symbol.for("craft-web.viewed");
const ROOT_URLS = 'script[src^="/"]:not([src^="//"]), link[rel=stylesheet][href^="/"]:not([href^="//"])';

function start(script: HTMLScriptElement): void {
  const shell = window.parent;
  const site = new URL("..", script.src);
  const id = Math.random().toString(36).slice(2);
  const running = new Map<number, AbortController>();
  let origins = script.dataset.origins?.split(",").filter(Boolean) ?? [];
  let isStatusDue = false;
  let replacement: string | undefined;
  const pageTools = installModelContext(sendStatusSoon);

  const post = (message: ViewedToShell): void => origins.forEach((origin) => shell.postMessage(message, origin));

  function sendStatus(): void {
    const isPrefixed = site.pathname !== "/";
    const rootUrls = isPrefixed ? [...document.querySelectorAll(ROOT_URLS)] : [];
    post({
      type: "craft-web:status",
      document: id,
      href: location.href,
      replaced: replacement === location.href,
      title: scrub(document.title),
      ready: document.readyState !== "loading",
      needsRoot: rootUrls.some(
        (each) => !(each.getAttribute("src") ?? each.getAttribute("href"))?.startsWith(site.pathname),
      ),
      tools: pageTools.list() as WebPageTool[],
    });
  }

  function sendStatusSoon(): void {
    if (isStatusDue) return;
    isStatusDue = true;
    queueMicrotask(() => ((isStatusDue = false), sendStatus()));
  }

  async function run({ id: call, tool, input, root }: WebCall, signal: AbortSignal): Promise<JsonObject> {
    const done: string[] = [];
    const announce: Context["announce"] = (did, element) => {
      done.push(scrub(did));
      post({ type: "craft-web:acting", id: call, did: scrub(did), box: element && boxOf(element) });
    };
    const own = tool.startsWith("page_") && pageTools.find(tool.slice("page_".length));
    if (own) {
      announce(`Called ${own.name}.`);
      return (await runTool(own, input, { signal, progress() {} })) as JsonObject;
    }
    try {
      const url = (): string => root + location.href.slice(site.href.length);
      const builtIn = Object.hasOwn(TOOLS, tool) && TOOLS[tool];
      if (!builtIn) throw new Error("The page no longer has that tool.");
      noteSecrets();
      const text = await builtIn(input, { signal, script, url, announce });
      // A picture has been masked, and a replacement could break its markup.
      return textResult(tool === "screenshot" ? text : scrub(text));
    } catch (error) {
      const outcome = done.length ? `${done.join(" ")} Then it stopped: ` : "";
      return { ...textResult(outcome + scrub(messageOf(error))), isError: true };
    }
  }

  async function answer(call: WebCall): Promise<void> {
    const controller = new AbortController();
    running.set(call.id, controller);
    refs.next = Math.max(refs.next, call.firstRef);
    const result = await run(call, controller.signal);
    running.delete(call.id);
    post({ type: "craft-web:result", id: call.id, result, nextRef: refs.next });
  }

  addEventListener("message", (event: MessageEvent<unknown>) => {
    const { source, origin, data } = event;
    if (source !== shell || !origins.includes(origin) || !isShellToViewed(data)) return;
    event.stopImmediatePropagation();
    origins = [origin];
    if (data.type === "craft-web:probe") sendStatus();
    else if (data.type === "craft-web:pick") setPicking(data.on, post);
    else if (data.type === "craft-web:cancel") running.get(data.id)?.abort();
    else if (data.document === id) void answer(data);
  });

  // A link to another place or window would take the page out of the viewer, so the shell follows it instead.
  function follow(event: MouseEvent): void {
    const link = (event.composedPath() as Node[]).find((node) => is(node, "a"));
    if (event.defaultPrevented || !link || !/^https?:$/.test(link.protocol) || link.hasAttribute("download")) return;
    if (link.href.startsWith(site.href) && !/^_(blank|top|parent)$/.test(link.target)) return;
    event.preventDefault();
    const isOwn = link.origin === site.origin;
    if (isOwn)
      location.assign(
        link.href.startsWith(site.href) ? link.href : site.href + link.href.slice(site.origin.length + 1),
      );
    else post({ type: "craft-web:leave", url: link.href });
  }
  // Added afresh for each click, so that it comes after the page's own listeners.
  addEventListener("click", () => (removeEventListener("click", follow), addEventListener("click", follow)), true);

  for (const method of ["pushState", "replaceState"] as const) {
    const native = history[method];
    history[method] = (...given) => {
      native.apply(history, given);
      replacement = method === "replaceState" ? location.href : undefined;
      sendStatus();
    };
  }
  for (const type of ["popstate", "hashchange", "pageshow"]) addEventListener(type, sendStatus);
  document.addEventListener("readystatechange", sendStatus);
  watchSecrets();
  watchActivity();
  sendStatus();
}

function isInsideViewedPage(): boolean {
  try {
    return MARK in window.parent;
  } catch {
    return false;
  }
}

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  // A framework that takes over the whole document expects no stranger in it.
  script.remove();
  Reflect.set(window, MARK, true);
  if (!isInsideViewedPage()) start(script);
}
