// Resources for every app; templates, prompts, completion and logging for the one that has them.
import { RpcError } from "./rpc-error.mjs";
import { commandsOf } from "./run-tool.mjs";

const STYLES = ["flat", "flowing", "geometric", "retro"];
const IDS = ["1", "2", "3"];
const mimeType = "application/json";

export function resourceMethods(app, control) {
  const { id, resources, templates = [], prompts } = app;
  const entry = (name) => ({ name, description: `The ${name}, as JSON.`, mimeType });
  const methods = {
    "resources/list": () => ({ resources: resources.map((name) => ({ uri: `${id}://${name}`, ...entry(name) })) }),
    "resources/templates/list": () => ({
      resourceTemplates: templates.map((name) => ({ uriTemplate: `${id}://${name}/{id}`, ...entry(name) })),
    }),
    async "resources/read"({ uri }) {
      const [, scheme, name, item] = /^(\w+):\/\/(\w+)(?:\/(.+))?$/.exec(uri) ?? [];
      if (scheme !== id || !(item ? templates : resources).includes(name)) {
        throw new RpcError(-32002, `Resource not found: ${uri}`);
      }
      let value = { kind: name, id: item };
      if (name === "commands") value = commandsOf(app);
      if (name === "document") value = await control("document.inspect", {});
      return { contents: [{ uri, mimeType, text: JSON.stringify(value) }] };
    },
  };
  return prompts ? { ...methods, ...promptMethods(prompts) } : methods;
}

const promptMethods = (prompts) => ({
  "prompts/list": () => ({
    prompts: prompts.map((name) => ({
      name,
      description: `A guided ${name} task.`,
      arguments: [
        { name: "subject", description: "What it is about.", required: true },
        { name: "style", description: "How it should look." },
      ],
    })),
  }),
  "prompts/get"({ name, arguments: { subject, style = STYLES[0] } = {} }) {
    if (!prompts.includes(name)) throw new RpcError(-32602, `Unknown prompt: ${name}`);
    if (!subject) throw new RpcError(-32602, "Missing argument `subject`");
    const text = `Task: ${name}. Subject: ${subject}. Style: ${style}. Use draw_shape, then check with render_preview.`;
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  },
  "completion/complete"({ ref, argument }) {
    const isPrompt = ref.type === "ref/prompt";
    if (isPrompt && !prompts.includes(ref.name)) throw new RpcError(-32602, `Unknown prompt: ${ref.name}`);
    const choices = argument.name === (isPrompt ? "style" : "id") ? (isPrompt ? STYLES : IDS) : [];
    const values = choices.filter((choice) => choice.startsWith(argument.value));
    return { completion: { values, total: values.length, hasMore: false } };
  },
  "logging/setLevel": () => ({}),
});
