// What the viewer offers agents: its own tools, as the schema describes them; the page's; and two resources.
import { $defs } from "../../../../schema/web.schema.json";
import type { RequestParams, WebNavigateInput } from "../../../contract/types";
import type { Embed } from "../../../embed";
import type { Methods } from "../../../embed/server";
import { describeTool } from "../../tool-schema";
import { textIn, type Driver } from "./driver";
import { draw } from "./picture";
import type { Stage } from "./stage";

export const INSTRUCTIONS =
  "web_open shows a page. Results give elements refs such as [e12], which any selector takes. " +
  "Actions report what changed, so a new snapshot is seldom needed. A page's own tools are web_page_<name>.";

const PAGE_TOOLS = 200;
const RESOURCES = [
  { uri: "web://state", name: "state", mimeType: "application/json", description: "URL, title, forms and links." },
  { uri: "web://dom", name: "dom", mimeType: "text/html", description: "The DOM, without scripts and styles." },
];

type Run = (input: object, signal: AbortSignal) => Promise<unknown>;

export function offerTools(embed: Embed, stage: Stage, driver: Driver): void {
  async function navigate({ url, route, go }: WebNavigateInput, signal: AbortSignal): Promise<unknown> {
    const address = url ?? route;
    if (go) await stage.step(go);
    else if (address) await stage.visit(stage.resolve(address));
    else await stage.until(() => !stage.isLoading, signal);
    if (stage.refusal && (go || address)) throw new Error(stage.refusal);
    if (!stage.place) return `The start page is showing. ${stage.refusal ?? "Give a url to view a page."}`;
    return driver.run("arrival", {}, signal);
  }

  function offer(name: string, definition: keyof typeof $defs, kind: "reads" | "acts", own?: Run): void {
    const run: Run = own ?? ((input, signal) => driver.run(name, input, signal));
    void embed.registerTool({
      name,
      // The gateway checks each input against this before it is sent here.
      ...describeTool($defs, definition),
      ...(kind === "reads" && { annotations: { readOnlyHint: true } }),
      execute: (input, { signal }) =>
        kind === "reads" ? run(input, signal) : driver.turns.run(() => (signal.throwIfAborted(), run(input, signal))),
    });
  }

  offer("navigate", "WebNavigateInput", "acts", navigate);
  offer("snapshot", "WebSnapshotInput", "reads");
  offer("click", "WebClickInput", "acts");
  offer("input", "WebInputInput", "acts");
  offer("fill", "WebFillInput", "acts");
  offer("press", "WebPressInput", "acts");
  offer("scroll", "WebScrollInput", "acts");
  offer("wait", "WebWaitInput", "reads");
  offer("logs", "WebLogsInput", "reads");
  offer("screenshot", "WebScreenshotInput", "reads", async (input, signal) =>
    draw(textIn(await driver.run("screenshot", input, signal))),
  );
  offer("get_state", "WebGetStateInput", "reads");
  offer("close", "WebCloseInput", "acts", async () => (stage.close(), "Closed."));
  followPageTools(embed, stage, driver);
}

function followPageTools(embed: Embed, stage: Stage, driver: Driver): void {
  let [offered, withdrawal] = ["[]", new AbortController()];
  stage.addEventListener("change", () => {
    const tools = stage.status?.tools.slice(0, PAGE_TOOLS) ?? [];
    if (stage.isLoading || JSON.stringify(tools) === offered) return;
    withdrawal.abort();
    [offered, withdrawal] = [JSON.stringify(tools), new AbortController()];
    for (const tool of tools) {
      const name = `page_${tool.name}`;
      embed
        .registerTool({ ...tool, name, execute: (input, { signal }) => driver.run(name, input, signal) }, withdrawal)
        .catch(console.warn);
    }
  });
}

export function resourceMethods(driver: Driver): Methods {
  return {
    "resources/list": async () => ({ resources: RESOURCES }),
    "resources/templates/list": async () => ({ resourceTemplates: [] }),
    async "resources/read"({ uri }: RequestParams) {
      const resource = RESOURCES.find((each) => each.uri === uri);
      if (!resource) throw new Error("The viewer has only web://state and web://dom.");
      const result = await driver.run(resource.name === "dom" ? "dom" : "get_state", {}, new AbortController().signal);
      return { contents: [{ uri, mimeType: resource.mimeType, text: textIn(result) }] };
    },
  };
}
