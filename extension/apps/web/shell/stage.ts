// The frame around the viewed page: which place it shows, which document is in it, and how that one is doing.
import type { ShellToViewed, ViewedToShell, WebPlace, WebStatus, WebStep } from "../../../contract/types";
import { isViewedToShell } from "../../../contract/validators.mjs";
import { element } from "../../../panel/dom";
import { messageOf } from "../text";
import { Trail } from "./trail";

/** All but leave to navigate the editor. */
const SANDBOX =
  "allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-pointer-lock";
const SILENCE_MS = 3000;
const OUT_OF_REACH =
  "The viewer cannot reach into this page: it is not HTML, or it has left for another origin. Go back, or open another.";
const NEEDS_ROOT =
  "This page loads its scripts or styles from root URLs, which break under /proxy/PORT/. " +
  "Start code-server with --proxy-domain, or give the page relative URLs.";

export class Stage extends EventTarget {
  readonly trail = new Trail();
  place: WebPlace | undefined;
  status: WebStatus | undefined;
  /** Why the last attempt to go somewhere failed. */
  refusal: string | undefined;
  visits = 0;
  #frame: HTMLIFrameElement | undefined;
  #locating: number | undefined;
  #isOutOfReach = false;
  #isRetracing = false;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly holder: HTMLElement,
    private readonly locate: (url: string) => Promise<WebPlace>,
  ) {
    super();
    addEventListener("message", ({ source, origin, data }: MessageEvent<unknown>) => {
      if (source === this.#frame?.contentWindow && origin === this.#origin && isViewedToShell(data)) this.#hear(data);
    });
  }

  get #origin(): string | undefined {
    return this.place && new URL(this.place.site).origin;
  }

  /** The page's own address, rather than its site's. */
  get url(): string | undefined {
    return this.place && this.place.root + this.place.path;
  }

  get isLoading(): boolean {
    return this.#locating !== undefined || (!!this.place && !this.#isOutOfReach && !this.status?.ready);
  }

  /** Why the page cannot be used. */
  get fault(): string | undefined {
    return this.#isOutOfReach ? OUT_OF_REACH : this.status?.needsRoot ? NEEDS_ROOT : undefined;
  }

  /** A route is taken from the present page, and cannot lead off its place. */
  resolve(route: string): string {
    if (!this.place || /^[a-z][\w+.-]*:|^[\d.]+:\d|^\[|^localhost(\/|$)/i.test(route)) return route;
    const { pathname, search, hash } = new URL(route, `http://place/${this.place.path}`);
    return this.place.root + pathname.slice(1) + search + hash;
  }

  /** A refusal leaves the present page as it is. The latest visit wins. */
  async visit(url: string, offset?: number): Promise<void> {
    const turn = (this.#locating = ++this.visits);
    this.refusal = undefined;
    this.#changed();
    const place = await this.locate(url).catch((error: unknown) => messageOf(error));
    if (turn !== this.#locating) return;
    this.#locating = undefined;
    if (typeof place === "string") this.refusal = place;
    else {
      this.trail.move(offset ?? 0);
      this.#isRetracing = offset !== undefined;
      this.#show(place);
    }
    this.#changed();
  }

  async step(step: WebStep): Promise<void> {
    // A page that is out of reach is not on the trail, so the one before it is the trail's last.
    const offset = { back: this.#isOutOfReach ? 0 : -1, forward: 1, reload: 0 }[step];
    const url = this.trail.at(offset) ?? (step === "reload" ? this.url : undefined);
    if (!url) throw new Error(`There is no page to ${step === "reload" ? "reload" : `go ${step} to`}.`);
    await this.visit(url, offset);
  }

  /** After a restart, the gateway must open the site again. The page keeps its state if the site is where it was. */
  async resume(): Promise<void> {
    const { url, place } = this;
    if (!url) return this.#locating || !this.trail.recent[0] ? undefined : this.visit(this.trail.recent[0]);
    const fresh = await this.locate(url).catch(() => undefined);
    if (fresh && fresh.site !== place?.site && url === this.url) await this.visit(url, 0);
  }

  close(): void {
    this.#locating = this.refusal = undefined;
    this.#show(undefined);
    this.#changed();
  }

  post(message: ShellToViewed): void {
    if (this.#origin) this.#frame?.contentWindow?.postMessage(message, this.#origin);
  }

  /** Resolves to whether `test` came true in time. */
  until(test: () => boolean, signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!test() && !signal.aborted) return;
        this.removeEventListener("change", check);
        signal.removeEventListener("abort", check);
        resolve(test());
      };
      this.addEventListener("change", check);
      signal.addEventListener("abort", check);
      check();
    });
  }

  #show(place: WebPlace | undefined): void {
    clearTimeout(this.#silence);
    [this.place, this.status, this.#isOutOfReach] = [place, undefined, false];
    const attributes = { title: "Viewed page", sandbox: SANDBOX, allow: "clipboard-write; fullscreen; autoplay" };
    this.#frame = place && element("iframe", { ...attributes, src: place.site + place.path });
    this.#frame?.addEventListener("load", () => {
      clearTimeout(this.#silence);
      this.#silence = setTimeout(() => {
        [this.status, this.#isOutOfReach] = [undefined, true];
        this.#changed();
      }, SILENCE_MS);
      this.post({ type: "craft-web:probe" });
    });
    this.holder.replaceChildren(this.#frame ?? "");
  }

  #hear(message: ViewedToShell): void {
    if (message.type === "craft-web:status" && this.place) {
      clearTimeout(this.#silence);
      [this.status, this.#isOutOfReach] = [message, false];
      const { root, site, path } = this.place;
      this.place = { root, site, path: message.href.startsWith(site) ? message.href.slice(site.length) : path };
      this.trail.note(root + this.place.path, root, message.replaced || this.#isRetracing);
      this.#isRetracing = false;
    } else if (message.type === "craft-web:leave" && /^https?:\/\//.test(message.url)) {
      void this.visit(message.url);
    }
    this.dispatchEvent(new CustomEvent("heard", { detail: message }));
    this.#changed();
  }

  onMessage(listener: (message: ViewedToShell) => void, signal?: AbortSignal): void {
    this.addEventListener("heard", (event) => listener((event as CustomEvent<ViewedToShell>).detail), { signal });
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
