// Requests to the gateway's `/resources`.
import { request, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import type { ResourcesRequest, WindowAccess } from "../../contract/types";
import { holdsKey } from "../../link/proof";
import { parseJson } from "../../link/text";
import type { EditorWindow } from "../window";

export class Client {
  access?: WindowAccess;

  constructor(private readonly window: EditorWindow) {}

  async ask<Reply>(
    message: ResourcesRequest,
    isReply: (value: unknown) => value is Reply,
    signal?: AbortSignal,
  ): Promise<Reply> {
    const reply = parseJson(await this.send(message, signal));
    if (!isReply(reply)) throw new Error("The gateway's answer does not fit this extension. Upgrade the older.");
    return reply;
  }

  async send(message: ResourcesRequest, signal?: AbortSignal): Promise<string> {
    await this.window.linked();
    const { port, key } = this.access!;
    const url = new URL(`http://127.0.0.1:${port}/resources`);
    if (!(await holdsKey(url, key))) throw new Error("Another program answers on the gateway's port.");
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    // `fetch` would give up on a call after five minutes.
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, { method: "POST", headers, signal }, resolve)
        .on("error", () => reject(new Error("Outcome unknown: the request ended before the gateway answered.")))
        .end(JSON.stringify(message)),
    );
    const body = await text(response);
    if (response.statusCode! >= 400) throw new Error(body);
    return body;
  }
}
