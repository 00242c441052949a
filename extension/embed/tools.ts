const NAME = /^[\w.-]{1,128}$/;

export interface ToolContext {
  /** Aborts when the caller cancels, or the gateway starts afresh. */
  signal: AbortSignal;
  /** Tells a caller that asked for progress how far the work has come. */
  progress(progress: number, total?: number, message?: string): void;
}

export interface Tool {
  name: string;
  title?: string;
  description: string;
  /** Describes the input to agents. The input is not checked against it. */
  inputSchema?: object;
  annotations?: object;
  execute(input: Record<string, unknown>, context: ToolContext): unknown;
}

export class ToolRegistry {
  readonly #entries = new Map<string, { tool: Tool; listing: object }>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  add(tool: Tool, signal?: AbortSignal): void {
    const { name } = tool;
    const fault = this.#entries.has(name) ? "the name is taken" : faultOf(tool);
    if (fault) {
      throw new DOMException(`craft-embed: cannot register ${JSON.stringify(name)}: ${fault}.`, "InvalidStateError");
    }
    signal?.throwIfAborted();
    const { title, description, annotations } = tool;
    // Copied now, so that a schema that is not JSON fails here rather than in every later list.
    const listing = asJson({
      name,
      title,
      description,
      inputSchema: { type: "object", ...tool.inputSchema },
      annotations,
    });
    this.#entries.set(name, { tool, listing });
    signal?.addEventListener("abort", () => {
      this.#entries.delete(name);
      this.#changed();
    });
    this.#changed();
  }

  find(name: string): Tool | undefined {
    return this.#entries.get(name)?.tool;
  }

  list(): object[] {
    return Array.from(this.#entries.values(), (entry) => entry.listing);
  }
}

function faultOf({ name, description, inputSchema = {}, execute }: Tool): string | undefined {
  if (typeof name !== "string" || !NAME.test(name)) return "a name is 1 to 128 letters, digits, _, - or .";
  if (typeof description !== "string" || !description.trim()) return "the description is empty";
  if (typeof execute !== "function") return "execute is not a function";
  if (typeof inputSchema !== "object" || (inputSchema && "type" in inputSchema && inputSchema.type !== "object")) {
    return "inputSchema must describe an object";
  }
  return undefined;
}

/** Runs a tool and gives an MCP result that is plain JSON, whatever the tool returns or throws. */
export async function runTool(tool: Tool, input: object, context: ToolContext): Promise<object> {
  let value: unknown;
  try {
    value = await tool.execute(input as Record<string, unknown>, context);
  } catch (error) {
    return failure(messageOf(error));
  }
  try {
    return resultOf(value);
  } catch (error) {
    return failure(`${tool.name} ran, but its result cannot be sent as JSON: ${messageOf(error)}`);
  }
}

function resultOf(value: unknown): object {
  if (value === undefined) return { content: [] };
  if (typeof value === "object" && value && "content" in value && Array.isArray(value.content)) return asJson(value);
  const text: string | undefined = typeof value === "string" ? value : JSON.stringify(value);
  if (text === undefined) throw new TypeError(`it is a ${typeof value}`);
  return { content: [{ type: "text", text }] };
}

function failure(text: string): object {
  return { content: [{ type: "text", text }], isError: true };
}

function messageOf(error: unknown): string {
  const message = typeof error === "object" && error && "message" in error ? error.message : error;
  return (typeof message === "string" && message) || "The tool failed without a message.";
}

function asJson(value: object): object {
  return JSON.parse(JSON.stringify(value));
}
