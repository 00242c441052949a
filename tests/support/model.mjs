// A scripted model on loopback, in the dialects of the three agents' APIs.
//
// A script is a list of steps, one for each turn that the model takes:
//   { tool: "craft_open", input: { app: "sketch" } }   calls that tool of the `craft` server
//   { text: "Done." }                                  answers, which ends the run
//   (request) => step                                  decides when its turn comes; it may be async
// For Claude Code, `ownTool` calls one of its own tools, `thinking` comes first, and `rest` is a promise of more text.
// When the steps run out, the model says "Done."
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const USAGE = { input_tokens: 1, output_tokens: 1 };

/** For each agent: which requests are turns, the `craft` tools and results in one, and a step's events. */
const DIALECTS = {
  claude: {
    path: /\/v1\/messages$/,
    tools: (body) => withoutPrefix(body.tools, "mcp__craft__"),
    results: (body) =>
      body.messages
        .flatMap((message) => message.content)
        .filter((block) => block.type === "tool_result")
        .map((block) => textIn(block.content)),
    async *events({ tool, ownTool, input = {}, text, thinking, rest }, id) {
      const name = ownTool ?? (tool && `mcp__craft__${tool}`);
      const index = thinking ? 1 : 0;
      yield { type: "message_start", message: { id: `msg_${id}`, role: "assistant", content: [], usage: USAGE } };
      if (thinking) {
        yield { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "" } };
        yield { type: "content_block_delta", index: 0, delta: { type: "thinking_delta", thinking } };
        yield { type: "content_block_delta", index: 0, delta: { type: "signature_delta", signature: "made-up" } };
        yield { type: "content_block_stop", index: 0 };
      }
      const block = name ? { type: "tool_use", id: `toolu_${id}`, name, input: {} } : { type: "text", text: "" };
      yield { type: "content_block_start", index, content_block: block };
      const delta = name
        ? { type: "input_json_delta", partial_json: JSON.stringify(input) }
        : { type: "text_delta", text };
      yield { type: "content_block_delta", index, delta };
      if (rest) yield { type: "content_block_delta", index, delta: { type: "text_delta", text: await rest } };
      yield { type: "content_block_stop", index };
      yield { type: "message_delta", delta: { stop_reason: name ? "tool_use" : "end_turn" }, usage: USAGE };
      yield { type: "message_stop" };
    },
  },
  codex: {
    path: /\/responses$/,
    tools: (body) => withoutPrefix(body.tools.find((tool) => tool.name === "mcp__craft")?.tools, ""),
    results: (body) =>
      body.input.filter((item) => item.type === "function_call_output").map((item) => textIn(item.output)),
    events: ({ tool, input = {}, text }, id) => [
      { type: "response.created", response: { id: `resp_${id}` } },
      {
        type: "response.output_item.done",
        item: tool
          ? {
              type: "function_call",
              call_id: `call_${id}`,
              namespace: "mcp__craft",
              name: tool,
              arguments: JSON.stringify(input),
            }
          : { type: "message", role: "assistant", id: `msg_${id}`, content: [{ type: "output_text", text }] },
      },
      { type: "response.completed", response: { id: `resp_${id}`, usage: { ...USAGE, total_tokens: 2 } } },
    ],
  },
  gemini: {
    path: /:streamGenerateContent$/,
    tools: (body) =>
      withoutPrefix(
        body.tools.flatMap((group) => group.functionDeclarations ?? []),
        "mcp_craft_",
      ),
    results: (body) =>
      body.contents
        .flatMap((content) => content.parts)
        .flatMap((part) => part.functionResponse?.response ?? [])
        .map((response) => response.output ?? response.error),
    events: ({ tool, input = {}, text }) => [
      {
        candidates: [
          {
            content: {
              role: "model",
              parts: [tool ? { functionCall: { name: `mcp_craft_${tool}`, args: input } } : { text }],
            },
            finishReason: "STOP",
          },
        ],
      },
    ],
  },
};

const withoutPrefix = (tools = [], prefix) =>
  tools.filter(({ name }) => name.startsWith(prefix)).map(({ name }) => name.slice(prefix.length));

const textIn = (content) =>
  typeof content === "string" ? content : content.flatMap((block) => block.text ?? []).join("\n");

/**
 * Serves `script` to `agent` until the sandbox ends. `requests` gains one entry a turn: `tools` has the names of the
 * `craft` tools on offer, `results` the text of every tool result so far, and `body` the whole request.
 */
export async function scriptedModel(box, agent, script = []) {
  const dialect = DIALECTS[agent];
  const requests = [];
  const server = createServer(async (incoming, response) => {
    if (!dialect.path.test(incoming.url.split("?")[0])) return response.writeHead(404).end();
    const body = await json(incoming);
    // A request with no tools is a side errand, such as naming the session.
    let step;
    if (body.tools?.length) {
      const request = { tools: dialect.tools(body), results: dialect.results(body), body };
      step = script[requests.push(request) - 1];
      if (typeof step === "function") step = await step(request);
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for await (const event of dialect.events(step ?? { text: "Done." }, requests.length)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  box.defer(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
