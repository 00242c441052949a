// The page's use of the workspace files that its editor lends.

const PATIENCE_MS = 120_000;

/** `open(name, bytes, path)` gives a file to the app. */
export function createLending(open) {
  const pending = new Map();
  let parentOrigin;

  window.addEventListener("message", ({ source, origin, data }) => {
    if (source !== window.parent || origin !== parentOrigin) return;
    if (data.type === "craft-embed:open-files") for (const { name, bytes, path } of data.files) open(name, bytes, path);
    if (data.type !== "craft-embed:files-reply") return;
    if (!pending.has(data.id)) lending.strayReplies++;
    pending.get(data.id)?.(data);
  });

  const lending = {
    /** The terms of the last hello, or null. */
    terms: null,
    /** Replies that no request was waiting for. */
    strayReplies: 0,
    lend(terms, origin) {
      parentOrigin = origin;
      lending.terms = terms ?? null;
      if (!terms) for (const settle of pending.values()) settle({ ok: false, error: "the lending ended" });
    },
    ask: (op, args) =>
      new Promise((resolve, reject) => {
        if (!lending.terms) throw new Error("no files are lent");
        const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
        const timer = setTimeout(settle, PATIENCE_MS, { ok: false, error: "the editor did not answer" });
        function settle({ ok, value, error }) {
          clearTimeout(timer);
          pending.delete(id);
          if (ok) resolve(value);
          else reject(new Error(error));
        }
        pending.set(id, settle);
        window.parent.postMessage({ type: "craft-embed:files", id, op, ...args }, parentOrigin);
      }),
  };
  return lending;
}
