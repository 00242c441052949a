// A window with no browser: it speaks the link, and its panels hold pages with `tools`. Only `where` answers by itself.
// While frozen it keeps what it is sent and deals with it on waking, as a sleeping tab does.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { text, tool } from "./upstream.mjs";

const CHUNK_BYTES = 256 * 1024;

export async function linkWindow(
  box,
  gateway,
  { label = "window", folders = [], dormant = [], tools = ["where", "hang"], ...report } = {},
) {
  const window = {
    id: randomUUID(),
    panels: new Map(dormant.map((app) => [app, { app, phase: "dormant" }])),
    commands: [],
    /** Every call that ran: { id, app, name, arguments, answer() }. */
    calls: [],
    report: (message) => socket.send(JSON.stringify(message)),
    focus: () => window.report({ type: "focus" }),
    freeze: () => (backlog ??= []),
    wake() {
      const waiting = backlog;
      backlog = undefined;
      waiting.forEach((frame) => receive(...frame));
    },
    /** Loads a new page in a panel. `fields` change the panel's state, and `session` the page's answer. */
    load(app, fields, session) {
      const answer = {
        type: "craft-embed:session",
        app,
        title: app,
        state: "on",
        mcp: null,
        expires: null,
        direct: true,
      };
      const page = { page: randomUUID(), answer: JSON.stringify({ ...answer, ...session }) };
      window.panels.set(app, {
        app,
        phase: "ready",
        origin: "https://ide.example.com",
        secure: true,
        ...page,
        ...fields,
      });
      window.report({ type: "panel", panel: window.panels.get(app) });
    },
    close(app) {
      window.panels.delete(app);
      window.report({ type: "closed", app });
    },
    leave: () => (socket.close(1000), window.closed),
    cut: () => (socket.terminate(), window.closed),
    async link({ origin, key } = gateway) {
      socket = new WebSocket(`${origin.replace("http", "ws")}/link`, ["craft-link", `craft-key.${key}`]);
      socket.on("message", receive).on("error", () => {});
      window.closed = new Promise((resolve) => socket.on("close", resolve));
      unfinished = {};
      await once(socket, "open");
      const panels = [...window.panels.values()];
      window.report({
        type: "window",
        contract: 1,
        window: window.id,
        kind: "editor",
        name: label,
        folders,
        panels,
        settings: {},
        ...report,
      });
      await Promise.race([window.closed, new Promise((resolve) => (greeted = resolve))]);
    },
    /** Resolves once the gateway has taken in all that was reported so far. */
    settle: () => (socket.ping(), once(socket, "pong")),
    last: (type) => window.commands.findLast((command) => command.type === type),
  };
  let socket, backlog, unfinished, greeted;

  function receive(data, isBinary) {
    if (backlog) return backlog.push([data, isBinary]);
    if (isBinary) {
      const headerEnd = data.indexOf("\n");
      const header = JSON.parse(data.subarray(0, headerEnd));
      (unfinished[header.app] ??= []).push(data.subarray(headerEnd + 1));
      return header.more || serve(header, JSON.parse(Buffer.concat(unfinished[header.app].splice(0))));
    }
    const command = JSON.parse(data);
    window.commands.push(command);
    if (command.type === "apps") greeted();
    if (command.type === "ping") window.report({ type: "pong" });
    if (command.type === "locate")
      window.report({ type: "located", url: command.url, outside: window.outside ?? command.url });
    if (command.type === "open" && window.panels.get(command.app)?.phase !== "ready") window.load(command.app);
  }

  function serve({ app, page }, { id, method, params }) {
    if (window.panels.get(app)?.page !== page || id === undefined) return;
    const asked = socket;
    function answer(result) {
      const json = Buffer.from(JSON.stringify({ jsonrpc: "2.0", id, result }));
      for (let at = 0; at < json.length; at += CHUNK_BYTES) {
        const header = JSON.stringify({ app, page, more: at + CHUNK_BYTES < json.length });
        asked.send(Buffer.concat([Buffer.from(`${header}\n`), json.subarray(at, at + CHUNK_BYTES)]));
      }
    }
    if (method === "initialize")
      return answer({ protocolVersion: params.protocolVersion, capabilities: { tools: {} } });
    if (method === "tools/list") return answer({ tools: tools.map((name) => tool(name)) });
    window.calls.push({ id, app, ...params, answer });
    if (params.name === "where") answer(text(label + (params.arguments.tag ?? "")));
  }

  box.defer(() => socket.terminate());
  await window.link();
  return window;
}
