// A web build exports by starting a download. Each is kept for agents, and theirs do not bother the person.

/** How long after a request its download may still begin. */
const AFTERMATH_MS = 3_000;

export class Downloads {
  readonly #keep: (name: string, blob: Blob) => void;
  #requests = 0;
  #answeredAt = -Infinity;
  #kept: Promise<void> = Promise.resolve();

  constructor(keep: (name: string, blob: Blob) => void) {
    this.#keep = keep;
  }

  /** A click on an anchor outside the document reaches no listener, so the ways of making one are wrapped. */
  watch(): void {
    const { prototype } = HTMLAnchorElement;
    const { click, dispatchEvent } = prototype;
    let wrapped: HTMLAnchorElement | undefined;
    const around = (anchor: HTMLAnchorElement, proceed: () => boolean | void): boolean => {
      if (this.#take(anchor)) return false;
      wrapped = anchor;
      try {
        return proceed() ?? true;
      } finally {
        wrapped = undefined;
      }
    };
    prototype.click = function () {
      around(this, () => click.call(this));
    };
    prototype.dispatchEvent = function (event) {
      const proceed = (): boolean => dispatchEvent.call(this, event);
      return event.type === "click" ? around(this, proceed) : proceed();
    };
    const onClick = (event: Event): void => {
      const anchor = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
      if (anchor && anchor !== wrapped && this.#take(anchor)) event.preventDefault();
    };
    window.addEventListener("click", onClick, { capture: true });
  }

  async during<T>(request: () => Promise<T>): Promise<T> {
    this.#requests++;
    try {
      return await request();
    } finally {
      this.#requests--;
      this.#answeredAt = performance.now();
    }
  }

  /** Keeps the anchor's file, if it has one. Gives whether the browser should be skipped. */
  #take(anchor: HTMLAnchorElement): boolean {
    if (!anchor.hasAttribute("download") || !/^(blob|data):/.test(anchor.href)) return false;
    const name = anchor.download || "download";
    // Fetched at once, as a page may revoke the URL straight after its click; kept in order, so the newest wins.
    const blob = fetch(anchor.href).then((response) => response.blob());
    this.#kept = Promise.allSettled([this.#kept, blob])
      .then(async () => this.#keep(name, await blob))
      .catch(reportError);
    return this.#requests > 0 || performance.now() - this.#answeredAt < AFTERMATH_MS;
  }
}
