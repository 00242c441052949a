// The peer of `craft_find`: MiniSearch over an upstream's tools, behind the least HTTP server. Like ours, it indexes
// at the first search, and gives the best eight with their schemas.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import MiniSearch from "minisearch";

let tools, index;
process.on("message", (given) => (([tools, index] = [given]), process.send("ready")));

function search(query) {
  if (!index) {
    index = new MiniSearch({ fields: ["name", "description", "parameters"], searchOptions: { boost: { name: 3 } } });
    const parameters = ({ inputSchema }) => Object.keys(inputSchema.properties ?? {}).join(" ");
    index.addAll(tools.map((tool, id) => ({ ...tool, id, parameters: parameters(tool) })));
  }
  const best = index.search(query).slice(0, 8);
  return best.map(({ id }) => ({ ...tools[id], tool: tools[id].name }));
}

const server = createServer(async (request, response) => {
  const { id, params } = await json(request);
  const text = JSON.stringify({ tools: search(params.arguments.query) });
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ jsonrpc: "2.0", id, result: { content: [{ type: "text", text }] } }));
});
await once(server.listen(0, "127.0.0.1"), "listening");
process.send(`http://127.0.0.1:${server.address().port}/`);
