// How files enter a craft app's web build, and the files that it holds itself.
import type { KeptFile } from "../contract/types";
import { baseName, type AppFiles } from "../embed/exports";
import type { OpenedFile } from "../embed/files";
import { functionOf } from "./page-api";

const FILM_PROJECT = /\.fcproj$/i;

export async function openIn(app: string, { name, bytes }: OpenedFile): Promise<object> {
  const file = (): File => new File([bytes], name);
  const [openFile, openProject, importFiles, addFile] = ["openFile", "openProject", "importFiles", "addFile"].map(
    (method) => functionOf(app, method),
  );
  if (openFile) {
    await openFile(name, bytes);
    return {};
  }
  if (openProject && FILM_PROJECT.test(name)) return { opened: await openProject(file()) };
  if (importFiles) return { result: `Imported ${name}.`, imported: await importFiles([file()]) };
  if (addFile) return { result: `Added ${name} to the app's files.`, path: await addFile(file(), name) };
  drop(file());
  return { result: `Dropped ${name} on the app's canvas. Inspect the app to see whether it opened.` };
}

function drop(file: File): void {
  const area = (canvas: HTMLCanvasElement): number => canvas.clientWidth * canvas.clientHeight;
  const [canvas] = Array.from(document.querySelectorAll("canvas")).toSorted((a, b) => area(b) - area(a));
  if (!canvas) throw new Error("The app has no function that opens a file, and no canvas to drop it on");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const init = { dataTransfer, bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
  for (const type of ["dragenter", "dragover", "drop"]) canvas.dispatchEvent(new DragEvent(type, init));
}

export function filesOf(app: string): AppFiles {
  // The app gives only whole files, so one is held while its parts are read.
  let reading: { path?: string; blob: Promise<Blob> } | undefined;
  return {
    async list() {
      const files = await functionOf(app, "files")?.();
      return (Array.isArray(files) ? files : []).flatMap(({ path, size }): KeptFile[] =>
        typeof path === "string" && Number.isSafeInteger(size)
          ? [{ name: baseName(path), path, size, from: "app" }]
          : [],
      );
    },
    read({ path }, offset) {
      if (offset === 0 || !reading || reading.path !== path) reading = { path, blob: readFile(app, path) };
      return reading.blob;
    },
  };
}

async function readFile(app: string, path: string | undefined): Promise<Blob> {
  const content = await functionOf(app, "readFile")?.(path);
  if (!content) throw new Error(`The app cannot read out ${path}`);
  return new Blob([Array.isArray(content) ? new Uint8Array(content) : (content as BlobPart)]);
}
