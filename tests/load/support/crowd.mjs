import { once } from "node:events";
import { connect } from "node:net";

/** Runs `work(index)` `count` times, `width` of them at once. */
export async function repeat(count, width, work) {
  let next = 0;
  const worker = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: width }, worker));
}

/** A bare connection to the gateway, which reads nothing until it is asked to. */
export async function openSocket(box, { mcpUrl }) {
  const socket = connect(new URL(mcpUrl).port, "127.0.0.1").on("error", () => {});
  box.defer(() => socket.destroy());
  await once(socket, "connect");
  return socket;
}

/** The bytes of one request by a client from wire.mjs: a POST of `message`, or without one, the GET for notices. */
export function rawRequest({ url, headers }, message) {
  const { host, pathname, search } = new URL(url);
  const body = message ? JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }) : "";
  const fields = Object.entries({ ...headers, host, "content-length": Buffer.byteLength(body) });
  const head = fields.map(([name, value]) => `${name}: ${value}\r\n`).join("");
  return `${message ? "POST" : "GET"} ${pathname}${search} HTTP/1.1\r\n${head}\r\n${body}`;
}
