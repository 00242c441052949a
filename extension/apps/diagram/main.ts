// An entity diagram of whatever graph it is given.
import { $defs } from "../../../schema/diagram.schema.json";
import { isDiagram } from "../../contract/validators.mjs";
import { createEmbed } from "../../embed";
import { describeTool } from "../tool-schema";
import { keepLast, lastDiagram } from "./store";
import { show } from "./view";
import "./diagram.css";

const embed = createEmbed({ app: "diagram", title: "Diagram" });
let workspace: string | undefined;

embed.onHello((hello) => {
  const id = hello.workspace?.id ?? "";
  const last = id === workspace ? undefined : lastDiagram(id);
  workspace = id;
  if (last) show(last);
});

void embed.registerTool({
  name: "show",
  ...describeTool($defs, "Diagram"),
  annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
  execute(input) {
    if (!isDiagram(input)) throw new Error("The diagram does not fit the tool's input schema.");
    const shown = show(input);
    keepLast(workspace ?? "", input);
    return `Showing ${shown}`;
  },
});
