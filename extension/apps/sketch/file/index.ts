// The drawing's file: opening one, and knowing whether the drawing still matches it.
import type { OpenedFile } from "../../../embed";
import { messageOf } from "../../../link/text";
import type { Drawing } from "../model/drawing";
import { hashOf } from "../model/format";
import { memoized } from "../model/shapes";
import type { Artwork } from "../model/sheet";
import { readSvg } from "./read";
import { toSvg } from "./write";

export const printOf = memoized((artwork: Artwork) => hashOf(toSvg(artwork)));

export function hasUnsavedChanges(artwork: Artwork): boolean {
  return artwork.file ? artwork.file.print !== printOf(artwork) : artwork.shapes.length > 0;
}

export function openFile(drawing: Drawing, { name, path, bytes }: Pick<OpenedFile, "name" | "path" | "bytes">): void {
  let opened: ReturnType<typeof readSvg>;
  try {
    opened = readSvg(bytes);
  } catch (cause) {
    const isOtherKind = !/\.svg$/i.test(name);
    const reason = isOtherKind ? "Sketch opens only SVG files" : messageOf(cause);
    throw new Error(`${name} was not opened: ${reason}`, { cause });
  }
  drawing.refresh();
  const artwork = { sheet: opened.sheet, shapes: drawing.identify(opened.drafts) };
  replace(drawing, { ...artwork, file: { name, path, print: printOf(artwork) } });
}

/** Starts afresh on a blank page, with no file. */
export function startNew(drawing: Drawing): void {
  drawing.refresh();
  replace(drawing, { shapes: [] });
}

function replace(drawing: Drawing, artwork: Artwork): void {
  drawing.replace(artwork, artwork.sheet !== undefined && hasUnsavedChanges(drawing.artwork));
}
