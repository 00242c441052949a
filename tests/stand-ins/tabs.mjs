// The relay's WebSockets: one tab for each key and app.
import { WebSocketServer } from "ws";

const REPLACED = 4000;

export function createTabs(counters, { tabTimeoutMs = 120_000, pingMs = 30_000 }) {
  const server = new WebSocketServer({ noServer: true, maxPayload: 64 * 2 ** 20 });
  const tabs = new Map();
  let lastId = 0;

  function attach(name, app, socket) {
    counters.tabs++;
    if (tabs.has(name)) counters.replaced++;
    tabs.get(name)?.socket.close(REPLACED, "replaced");
    const tab = { app, socket, pending: new Map() };
    tabs.set(name, tab);

    let answered = true;
    const pinger = setInterval(() => {
      if (!answered) return socket.terminate();
      answered = false;
      socket.ping();
    }, pingMs);
    socket.on("pong", () => (answered = true));
    socket.on("message", (data) => {
      const reply = JSON.parse(data);
      tab.pending.get(reply.id)?.(reply);
    });
    // `close` follows every error, and does the work.
    socket.on("error", () => {});
    socket.on("close", () => {
      clearInterval(pinger);
      if (tabs.get(name) === tab) tabs.delete(name);
      for (const settle of tab.pending.values()) settle({ ok: false, error: "the tab left" });
    });
  }

  const request = (key, app, method, params) =>
    new Promise((resolve, reject) => {
      const tab = tabs.get(`${key}/${app}`);
      if (!tab) throw new Error(`no ${app} tab is attached`);
      const id = ++lastId;
      const timer = setTimeout(settle, tabTimeoutMs, { ok: false, error: "timeout" });
      function settle({ ok, result, error }) {
        clearTimeout(timer);
        tab.pending.delete(id);
        if (ok) resolve(result);
        else reject(new Error(error));
      }
      tab.pending.set(id, settle);
      tab.socket.send(JSON.stringify({ id, method, params }));
    });

  return {
    request,
    accept: (key, app, ...upgrade) =>
      server.handleUpgrade(...upgrade, (socket) => attach(`${key}/${app}`, app, socket)),
    open: () => Array.from(tabs.values(), (tab) => tab.app),
    drop: () => server.clients.forEach((socket) => socket.terminate()),
  };
}
