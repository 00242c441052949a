// WebMCP, with no browser flag. It replaces the browser's own, which a frame may not use and which loses errors.
import type { WebPageTool } from "../../../contract/types";
import { ToolRegistry, type Tool } from "../../../embed/tools";

export function installModelContext(changed: () => void): ToolRegistry {
  const events = new EventTarget();
  const registry = new ToolRegistry(() => {
    changed();
    events.dispatchEvent(new Event("toolchange"));
  });
  const registered = new Map<string, AbortController>();

  function register(tool: Tool, signal?: AbortSignal): void {
    signal?.throwIfAborted();
    const controller = new AbortController();
    registry.add(tool, controller.signal);
    registered.set(tool.name, controller);
    controller.signal.addEventListener("abort", () => registered.delete(tool.name));
    signal?.addEventListener("abort", () => controller.abort());
  }
  const clearContext = (): void => registered.forEach((controller) => controller.abort());

  const context = Object.assign(events, {
    registerTool: async (tool: Tool, options?: { signal?: AbortSignal }) => register(tool, options?.signal),
    getTools: async () => registry.list() as WebPageTool[],
    // Earlier drafts had these three.
    unregisterTool: (name: string) => registered.get(name)?.abort(),
    clearContext,
    provideContext({ tools = [] }: { tools?: Tool[] } = {}) {
      clearContext();
      for (const tool of tools) register(tool);
    },
  });
  for (const holder of [document, navigator]) {
    Object.defineProperty(holder, "modelContext", { value: context, configurable: true, writable: true });
  }
  return registry;
}
