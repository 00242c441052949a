// The page's side of the relay: it holds a key, keeps a WebSocket open, and passes requests to the app.

const REPLACED = 4000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

export function createConnector(app, title, transfer) {
  const storageKey = `craftAssistant:${app}`;
  const listeners = [];
  let held, socket, retry, minting;
  let retryMs = FIRST_RETRY_MS;

  function set(state, error) {
    Object.assign(assistant, { state, error });
    for (const listener of listeners) listener();
  }

  function hangUp() {
    clearTimeout(retry);
    socket?.close();
    socket = undefined;
  }

  function dial() {
    hangUp();
    if (!assistant.session) return set(held ? "expired" : "off");
    const own = (socket = new WebSocket(held.tab));
    own.addEventListener("open", () => {
      retryMs = FIRST_RETRY_MS;
      set("on");
    });
    own.addEventListener("message", async ({ data }) => own.send(JSON.stringify(await answer(JSON.parse(data)))));
    own.addEventListener("close", ({ code }) => {
      if (own !== socket) return;
      socket = undefined;
      if (code === REPLACED) return set("replaced");
      if (!assistant.session) return set("expired");
      retry = setTimeout(dial, retryMs);
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
      set("connecting");
    });
    set("connecting");
  }

  const answer = ({ id, method, params }) =>
    (method === "craft.files" ? transfer.request(params) : window[app].request(method, params)).then(
      (result) => ({ ok: true, result, id }),
      (error) => ({ ok: false, error: error.message, id }),
    );

  async function mint(hours) {
    try {
      const response = await fetch(`_assistant/session?app=${app}&hours=${hours}`, { method: "POST" });
      if (!response.ok) throw new Error(`Asking for a relay key gave ${response.status}`);
      held = await response.json();
      localStorage.setItem(storageKey, JSON.stringify(held));
      dial();
    } catch (error) {
      set(assistant.state, error.message);
    }
  }

  const assistant = {
    app,
    title,
    state: "off",
    /** No timer watches the expiry, so a page can be `on` with no session. */
    get session() {
      return held?.expires > Date.now() ? held : null;
    },
    connect: (hours) => (minting ??= mint(hours).finally(() => (minting = undefined))),
    reconnect: dial,
    disconnect() {
      held = undefined;
      localStorage.removeItem(storageKey);
      dial();
    },
    use(session) {
      const fits = new RegExp(`^wss?://.+/tab/${app}$`).test(session.tab) && /^https?:\/\/.+\/mcp$/.test(session.mcp);
      if (!fits || !(session.expires > Date.now())) return set(assistant.state, "The offered session is not usable");
      if (session.tab === held?.tab && socket) return;
      held = session;
      dial();
    },
    onChange: (listener) => listeners.push(listener),
  };

  document.addEventListener("visibilitychange", () => !document.hidden && held && !socket && dial());
  held = JSON.parse(localStorage.getItem(storageKey));
  if (assistant.session) dial();
  else held = undefined;
  return assistant;
}
