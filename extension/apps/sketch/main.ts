import type { EmbedWorkspace } from "../../contract/types";
import { createEmbed } from "../../embed";
import { openFile } from "./file";
import { Drawing } from "./model/drawing";
import { Store } from "./model/store";
import { describeOpened, INSTRUCTIONS, registerTools } from "./tools";
import { mountView } from "./view";
import "./sketch.css";
import "./files.css";

const drawing = new Drawing();
const embed = createEmbed({ app: "sketch", title: "Sketch", instructions: INSTRUCTIONS });
const view = mountView(drawing, embed.files);
registerTools(embed, drawing);

embed.files.onOpen((file) => {
  view.settle();
  if (file.by === "person") return view.open(file);
  openFile(drawing, file);
  return describeOpened(drawing);
});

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
