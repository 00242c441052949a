// A drawing as the text of an SVG file, and as a picture.
import { memoized, PAGE, type Point, type Shape } from "../model/shapes";
import { pageOf, type Artwork, type Piece, type Sheet, type Tags } from "../model/sheet";
import { elementOf, svgElement, withAttributes } from "../svg";
import { patched } from "./patch";
import { Cutter, parseSvg, SVG } from "./xml";

const BLANK: Sheet = {
  page: PAGE,
  size: [PAGE.width, PAGE.height],
  tags: [
    `<svg xmlns="${SVG}" viewBox="0 0 ${PAGE.width} ${PAGE.height}" width="${PAGE.width}" height="${PAGE.height}">`,
    "</svg>",
  ],
  groups: [],
  extras: [],
  hasRules: false,
};
export const EXPORT_SCALE = 2;
const MAX_EXPORT_SIDE = 4096;

/** A shape belongs to one sheet for life, so its markup can be cached by the shape alone. */
const markups = new WeakMap<Shape, string>();

export function toSvg(artwork: Artwork, background = "none"): string {
  return written(artwork, (artwork.sheet ?? BLANK).tags, background);
}

/**
 * The only way that a file's markup is ever shown. As an image, a browser runs no script of it and loads nothing
 * for it, whatever the page's policy. A data URL has no origin, so it is harmless even if opened in a tab.
 */
export function pictureUrl(artwork: Artwork): string {
  const svg = written(artwork, pictureTags(artwork.sheet ?? BLANK), "none");
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}

export function exportSize({ sheet = BLANK }: Artwork): Point {
  return fitted(sheet.size, Math.min(Math.max(...sheet.size) * EXPORT_SCALE, MAX_EXPORT_SIDE));
}

export function screenshotSize({ sheet = BLANK }: Artwork): Point {
  return fitted(sheet.size, PAGE.width);
}

/** Gives base64. It waits for `load`, since `decode()`, `toBlob` and animation frames can stall in a hidden frame. */
export async function toPng(artwork: Artwork, [width, height]: Point, background = "none"): Promise<string> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.addEventListener("load", resolve);
    image.addEventListener("error", () => reject(new Error("The browser could not render the drawing as an image.")));
    image.src = pictureUrl(artwork);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const surface = canvas.getContext("2d")!;
  surface.fillStyle = background === "none" ? "transparent" : background;
  surface.fillRect(0, 0, width, height);
  surface.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL("image/png").replace(/^.*?,/, "");
}

export async function exportPng(artwork: Artwork, background?: string): Promise<Uint8Array<ArrayBuffer>> {
  return Uint8Array.from(atob(await toPng(artwork, exportSize(artwork), background)), (byte) => byte.charCodeAt(0));
}

/** For a copy of a shape, or a second part of a group: an id names one element. */
export function withoutId(xml: string): string {
  return xml.replace(/^(<[^>]*?) id="[^"]*"/, "$1");
}

function fitted([width, height]: Point, side: number): Point {
  const scaled = (length: number): number => Math.max(1, Math.round((length * side) / Math.max(width, height)));
  return [scaled(width), scaled(height)];
}

/** The root's tags, made to show exactly the page. */
const pictureTags = memoized(({ tags, page, size }: Sheet): Tags => {
  const root = parseSvg(tags.join(""));
  const [width, height] = fitted(size, MAX_EXPORT_SIDE);
  const viewBox = [page.x, page.y, page.width, page.height].join(" ");
  const cutter = new Cutter(root);
  withAttributes(root, { viewBox, width, height, preserveAspectRatio: "none" }).append(cutter.mark());
  return cutter.pieces() as [string, string];
});

function written(artwork: Artwork, [start, end]: Tags, background: string): string {
  const sheet = artwork.sheet ?? BLANK;
  const lines = [start];
  const opened = new Set<number>();
  const open: number[] = [];
  const put = (xml: string): number => lines.push("  ".repeat(open.length + 1) + xml);

  function enter(groups: readonly number[]): void {
    while (open.some((group, depth) => group !== groups[depth])) put(sheet.groups[open.pop()!]![1]);
    for (const group of groups.slice(open.length)) {
      const [tag] = sheet.groups[group]!;
      put(opened.has(group) ? withoutId(tag) : tag);
      opened.add(group);
      open.push(group);
    }
  }

  if (background !== "none")
    put(markupOf(svgElement("rect", { ...pageOf(artwork), fill: background, stroke: "none" }), sheet));
  for (const { xml, groups } of piecesOf(artwork, sheet)) {
    enter(groups);
    put(xml);
  }
  enter([]);
  return `${lines.join("\n")}\n${end}\n`;
}

/** The sheet's extras stay where they were, however the shapes between them are reordered. */
function* piecesOf({ shapes }: Artwork, sheet: Sheet): Generator<Omit<Piece, "rank">> {
  const ranks = shapes.flatMap(({ origin }) => (origin ? [origin.rank] : [])).toSorted((a, b) => b - a);
  const extras = sheet.extras.toReversed();
  for (const shape of shapes) {
    const { origin } = shape;
    const rank = (origin ? ranks.pop() : ranks.at(-1)) ?? Infinity;
    while ((extras.at(-1)?.rank ?? Infinity) < rank) yield extras.pop()!;
    if (!markups.has(shape)) markups.set(shape, origin ? patched(shape, origin, sheet) : ownMarkup(shape, sheet));
    yield { xml: markups.get(shape)!, groups: origin?.groups ?? [] };
  }
  yield* extras.toReversed();
}

/** A file's root and style sheet must not repaint a shape that is drawn in Sketch. */
function ownMarkup(shape: Shape, sheet: Sheet): string {
  const { fill, stroke, strokeWidth } = shape;
  const style = `fill:${fill};stroke:${stroke};stroke-width:${strokeWidth}`;
  const xml = markupOf(withAttributes(elementOf(shape), sheet === BLANK ? {} : { stroke }), sheet);
  return sheet.hasRules ? xml.replace(" ", ` style="${style}" `) : xml;
}

function markupOf(element: Element, { tags }: Sheet): string {
  const xml = new XMLSerializer().serializeToString(element);
  return tags[0].includes(` xmlns="${SVG}"`) ? xml.replace(` xmlns="${SVG}"`, "") : xml;
}
