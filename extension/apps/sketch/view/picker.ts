import type { Files } from "../../../embed";
import { messageOf } from "../../../link/text";
import { byId } from "../../dom";

/** Lets the person choose an SVG among the lent files, starting in `folder`. Gives its path, unless they cancel. */
export function pickFile(files: Files, folder: string[]): Promise<string | undefined> {
  const dialog = byId<HTMLDialogElement>("picker");
  const [trail, entries, note] = [byId("trail"), byId("entries"), byId("picker-note")];
  let shown = folder;

  async function show(parts: string[]): Promise<void> {
    shown = parts;
    const names = [files.lending?.name || "Workspace", ...parts];
    trail.replaceChildren(...names.map((name, depth) => button(name, "", () => show(parts.slice(0, depth)))));
    entries.replaceChildren();
    note.textContent = "Loading…";
    try {
      const listing = await files.list(parts.join("/"));
      if (shown !== parts || !dialog.open) return;
      const drawings = listing.files.filter(({ name }) => /\.svg$/i.test(name));
      entries.replaceChildren(
        ...listing.folders.map((name) => button(name, "folder", () => show([...parts, name]))),
        ...drawings.map(({ name }) => button(name, "drawing", () => dialog.close([...parts, name].join("/")))),
      );
      note.textContent = drawings.length > 0 ? "" : "No SVG files in this folder.";
      (entries.querySelector("button") ?? byId("picker-cancel")).focus();
    } catch (error) {
      if (shown === parts) note.textContent = messageOf(error);
    }
  }

  return new Promise((resolve) => {
    const listening = new AbortController();
    byId("picker-cancel").addEventListener("click", () => dialog.close(), listening);
    dialog.addEventListener(
      "close",
      () => {
        listening.abort();
        resolve(dialog.returnValue || undefined);
      },
      listening,
    );
    dialog.returnValue = "";
    dialog.showModal();
    void show(folder);
  });
}

function button(name: string, className: string, act: () => unknown): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), { className, title: name });
  element.append(Object.assign(document.createElement("span"), { textContent: name }));
  element.addEventListener("click", act);
  return element;
}
