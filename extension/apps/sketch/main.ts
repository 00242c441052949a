import type { EmbedWorkspace } from "../../contract/types";
import { createEmbed } from "../../embed";
import { Drawing } from "./model/drawing";
import { Store } from "./model/store";
import { INSTRUCTIONS, registerTools } from "./tools";
import { mountView } from "./view";
import "./sketch.css";

const drawing = new Drawing();
const view = mountView(drawing);
const embed = createEmbed({ app: "sketch", title: "Sketch", instructions: INSTRUCTIONS });
registerTools(embed, drawing);

function open(workspace?: EmbedWorkspace): void {
  const store = new Store(workspace?.id);
  if (store.key !== drawing.key) {
    view.settle();
    drawing.open(store);
  }
  view.showWorkspace(workspace?.name ?? "");
}

// In a frame, only the hello says which drawing to show. It is heard before any tool can be called.
if (window.parent === window) open();
else embed.onHello((hello) => open(hello.workspace));

window.addEventListener("storage", ({ key }) => {
  if (drawing.key && (key === null || key === drawing.key)) drawing.refresh();
});
