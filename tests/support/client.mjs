import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

/** Connects the official TypeScript SDK client. `query` becomes the URL's query, such as `{ workspace }`. */
export async function connect(box, { mcpUrl, token }, query = {}, options = {}) {
  const url = new URL(mcpUrl);
  url.search = new URLSearchParams(query);
  const client = new Client({ name: "test", version: "0" }, options);
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
  box.defer(() => client.close());
  return client;
}

export const call = (client, name, args = {}, options) =>
  client.callTool({ name, arguments: args }, undefined, options);

export const textOf = (result) => result.content.flatMap((block) => block.text ?? []).join("\n");

export const toolNames = async (client) => (await client.listTools()).tools.map((tool) => tool.name);

/** One app's entry in `craft_apps`. */
export const appStatus = async (client, app) =>
  JSON.parse(textOf(await call(client, "craft_apps"))).find((status) => status.app === app);
