// The two apps that the suite's scenarios call. As `test` and `json`, their tools get the names that it expects.
// Every answer holds `mark`, by which a test can tell it from anything that the gateway says itself.
import { tool, upstream } from "../support/upstream.mjs";
import { NEWEST } from "../support/wire.mjs";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";
const SILENCE = "UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=";
const CHANGING = { listChanged: true };

export async function fixtureApps(box, revision, mark) {
  return { test: await testApp(box, revision, mark), json: await jsonApp(box, revision, mark) };
}

async function testApp(box, revision, mark) {
  const isStateless = revision === NEWEST;
  const words = (more = "") => ({ type: "text", text: `${mark} ${more}` });
  const image = { type: "image", data: PIXEL, mimeType: "image/png" };
  const document = (uri) => ({ uri, mimeType: "text/plain", text: `${mark} ${uri}` });
  const embedded = (uri) => ({ type: "resource", resource: document(uri) });
  const result = (...blocks) => ({ content: [...blocks, words()] });
  const chat = (...blocks) => ({ messages: [...blocks, words()].map((content) => ({ role: "user", content })) });
  const log = (context) => context.send({ method: "notifications/message", params: { level: "info", data: mark } });

  /** Like a real app, it asks nothing of a client that declared no capability, which the gateway never does. */
  const needs = (capability) => (_args, context) =>
    context.fail({
      code: -32021,
      message: `${mark} needs ${capability}`,
      data: { requiredCapabilities: { [capability]: {} } },
    });
  const grow = (kind, list) => () => {
    list().push(tool(`added_${list().length}`));
    app.announce(kind);
    return result();
  };

  const tools = {
    simple_text: () => result(),
    image_content: () => result(image),
    audio_content: () => result({ type: "audio", data: SILENCE, mimeType: "audio/wav" }),
    embedded_resource: () => result(embedded("test://embedded-resource")),
    multiple_content_types: () => result(image, embedded("test://mixed-content-resource")),
    error_handling: () => ({ ...result(), isError: true }),
    tool_with_progress: (_args, context) => ([0, 50, 100].forEach((step) => context.progress(step, 100)), result()),
    tool_with_logging: (_args, context) => ([1, 2, 3].forEach(() => log(context)), result()),
    logging_tool: (_args, context) => (log(context), result()),
    reconnection: () => result(),
    streaming_elicitation: (_args, context) => (context.progress(1), result()),
    trigger_tool_change: grow("tools", () => app.tools),
    trigger_prompt_change: grow("prompts", () => promptList),
    sampling: needs("sampling"),
    missing_capability: needs("sampling"),
    elicitation: needs("elicitation"),
    input_required_result_elicitation: needs("elicitation"),
  };
  const prompts = {
    simple_prompt: () => chat(),
    prompt_with_arguments: ({ arg1, arg2 }) => chat(words(`${arg1} ${arg2}`)),
    prompt_with_embedded_resource: ({ resourceUri }) => chat(embedded(resourceUri)),
    prompt_with_image: () => chat(image),
  };
  const promptList = Object.keys(prompts).map((name) => ({ name, description: mark }));
  const resources = {
    "test://static-text": document,
    "test://static-binary": (uri) => ({ uri, mimeType: "image/png", blob: PIXEL, _meta: { mark } }),
    "test://template/123/data": document,
  };
  const listed = ["test://static-text", "test://static-binary"].map((uri) => ({ uri, name: uri, description: mark }));
  const notFound = (uri) => ({ code: isStateless ? -32602 : -32002, message: `${mark} not found`, data: { uri } });

  const app = await upstream(box, {
    revision,
    capabilities: { tools: CHANGING, prompts: CHANGING, resources: CHANGING, completions: {} },
    tools: Object.keys(tools).map((name) => tool(name, { description: mark })),
    methods: {
      ...tools,
      "prompts/list": () => ({ prompts: promptList }),
      "prompts/get": ({ name, arguments: args }) => prompts[name](args),
      "resources/list": () => ({ resources: listed }),
      "resources/templates/list": () => ({
        resourceTemplates: [{ uriTemplate: "test://template/{id}/data", name: mark }],
      }),
      "resources/read": ({ uri }, context) =>
        resources[uri] ? { contents: [resources[uri](uri)] } : context.fail(notFound(uri)),
      "completion/complete": () => ({ completion: { values: [mark], hasMore: false } }),
    },
  });
  return app;
}

function jsonApp(box, revision, mark) {
  const inputSchema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "object",
    $defs: { address: { $anchor: "addressDef", type: "object", properties: { city: { type: "string" } } } },
    properties: {
      name: { type: "string", description: mark },
      address: { $ref: "#/$defs/address" },
      phone: { type: "string" },
      email: { type: "string" },
    },
    allOf: [{ anyOf: [{ required: ["phone"] }, { required: ["email"] }] }],
    if: { required: ["address"] },
    // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
    then: { required: ["name"] },
    else: { required: ["email"] },
    additionalProperties: false,
  };
  return upstream(box, { revision, tools: [tool("schema_2020_12_tool", { inputSchema })] });
}
