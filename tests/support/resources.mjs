// An app with a little of everything, and the Resources view's requests.
import { text, tool, upstream } from "./upstream.mjs";

const ADD = {
  type: "object",
  required: ["title"],
  properties: {
    title: { type: "string", minLength: 1, description: "What the note is called." },
    colour: { enum: ["red", "blue"] },
    stars: { type: "integer", minimum: 1 },
  },
};

export const notesApp = (box) =>
  upstream(box, {
    capabilities: { tools: {}, resources: {}, prompts: {} },
    tools: [
      tool("add", { description: "Adds a note.", inputSchema: ADD }),
      tool("count", { annotations: { readOnlyHint: true } }),
      tool("notes.erase"),
    ],
    methods: {
      add: (note) => text(JSON.stringify({ added: note })),
      count: () => '{"content":[],"structuredContent":{"count":12345678901234567890123,"text":"[1]"}}',
      "notes.erase": () => ({ ...text("The notes are locked."), isError: true }),
      "resources/list": () => ({ resources: [{ uri: "notes://all", name: "All notes" }] }),
      "resources/templates/list": () => ({ resourceTemplates: [{ uriTemplate: "notes://{id}", name: "One note" }] }),
      "resources/read": ({ uri }) => ({ contents: [{ uri, text: `Read\n${uri}` }] }),
      "prompts/list": () => ({ prompts: [{ name: "tidy", arguments: [{ name: "tone", required: true }] }] }),
      "prompts/get": ({ arguments: { tone } }) => ({ messages: [{ role: "user", content: text(tone).content[0] }] }),
    },
  });

export const hugeApp = (box) =>
  upstream(box, { tools: Array.from({ length: 5000 }, (_, index) => tool(`cmd_${index}`)) });

/** Gives the reply's JSON, or rejects with the refusal. */
export async function askResources({ origin, key }, request) {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const response = await fetch(`${origin}/resources`, { method: "POST", headers, body: JSON.stringify(request) });
  const body = await response.text();
  if (!response.ok) throw new Error(body);
  return body && JSON.parse(body);
}
