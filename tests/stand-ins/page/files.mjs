// The stand-in app's open file. Shapes are drawn over an SVG; any other file is only held, and exported as it came.
import { createLending } from "./lending.mjs";
import { createTransfer } from "./transfer.mjs";

export function createFiles({ app, exportDelayMs }, drawing) {
  const files = { opened: [], transfer: createTransfer(app, open), lending: createLending(open), open, save, saveAs };
  const isDrawing = (name) => name.endsWith(".svg");
  let current;

  function open(name, bytes, path) {
    current = { name, bytes, path };
    files.opened.push({ name, path, size: bytes.length });
    if (!isDrawing(name)) return;
    const { documentElement } = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "image/svg+xml");
    drawing.load(documentElement.innerHTML);
  }

  const content = (name) => (isDrawing(name) ? new TextEncoder().encode(drawing.svg()) : current.bytes);

  function save(path = current.path) {
    return files.lending.ask("write", { path, bytes: content(path) });
  }

  async function saveAs(name) {
    const path = await files.lending.ask("saveAs", { name, near: current?.path ?? "" });
    return path && save(path);
  }

  /** As in the real apps, the call returns before the download begins. */
  files.export = (path) => {
    setTimeout(files.transfer.keep, exportDelayMs, path, content(path));
    return { exporting: path };
  };
  return files;
}
