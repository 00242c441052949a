// The stored form of a drawing: {"version": 2, "lastId": 2, "shapes": [...]}, back to front.
// Version 2 added `sheet`, `file` and a shape's `origin`, all optional.
import { FIGURES, isColour, MAX_SIDES, memoized, ORIGINAL, type Draft, type Shape } from "./shapes";
import type { Artwork, Piece, SavedFile, Sheet, Tags, Traits } from "./sheet";

const VERSION = 2;
const POINT_COUNTS: Record<string, number> = { M: 1, L: 1, C: 3, Z: 0 };

export interface Content extends Artwork {
  /** The number in the newest id. It never goes down, so an agent's old id cannot name another shape. */
  readonly lastId: number;
}

export const encodeShape = memoized((shape: Shape) => JSON.stringify(shape));

export const encodeSheet = memoized((sheet: Sheet) => JSON.stringify(sheet));

export function encode({ lastId, shapes, sheet, file }: Content): string {
  const optional = (sheet ? `"sheet":${encodeSheet(sheet)},` : "") + (file ? `"file":${JSON.stringify(file)},` : "");
  return `{"version":${VERSION},"lastId":${lastId},${optional}"shapes":[${shapes.map(encodeShape).join(",")}]}`;
}

/** A shape's own values, each comparable with `===`. */
export function traitsOf(draft: Draft & { id?: string }): Traits {
  const { id: _id, origin: _origin, ...traits } = draft;
  return "segments" in traits ? { ...traits, segments: hashOf(JSON.stringify(traits.segments)) } : { ...traits };
}

/** FNV-1a, with the length. It tells edits apart, and is no defence against a chosen collision. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${(hash >>> 0).toString(36)}`;
}

/** Gives the content, or the reason why it cannot be read. */
export function decode(text: string): Content | string {
  try {
    const { version, lastId, shapes, sheet, file } = JSON.parse(text);
    if (version > VERSION) return "was made by a newer version of Sketch";
    const isWhole =
      (version === 1 || version === VERSION) &&
      (sheet === undefined || isSheet(sheet)) &&
      (file === undefined || isFile(file)) &&
      Number.isSafeInteger(lastId) &&
      Array.isArray(shapes) &&
      shapes.every((shape) => isShape(shape, lastId, sheet)) &&
      new Set(shapes.map((shape) => shape.id)).size === shapes.length;
    if (isWhole) return { lastId, shapes, sheet, file };
  } catch {
    // Broken JSON and a null where an object belongs are both damage.
  }
  return "is damaged";
}

function isSheet(sheet: Sheet): boolean {
  const { x, y, width, height } = sheet.page;
  const sizes = [width, height, sheet.size[0], sheet.size[1]];
  return (
    areNumbers(x, y, ...sizes) &&
    sizes.every((size) => size > 0) &&
    [sheet.tags, ...sheet.groups].every(isTags) &&
    sheet.extras.every((extra) => isPiece(extra, sheet))
  );
}

function isTags([start, end]: Tags): boolean {
  return typeof start === "string" && typeof end === "string";
}

function isPiece({ xml, rank, groups }: Piece, sheet: Sheet): boolean {
  return typeof xml === "string" && areNumbers(rank) && groups.every((group) => Array.isArray(sheet.groups[group]));
}

function isFile({ name, path = "", print }: SavedFile): boolean {
  return [name, path, print].every((text) => typeof text === "string");
}

function isShape(shape: Shape, lastId: number, sheet: Sheet | undefined): boolean {
  const { id, origin } = shape;
  if (typeof id !== "string" || !/^s\d+$/.test(id) || Number(id.slice(1)) > lastId) return false;
  return isDraft(shape) && (!origin || (!!sheet && isPiece(origin, sheet) && origin.traits.shape === shape.shape));
}

export function isDraft(value: object): boolean {
  const {
    shape,
    fill,
    stroke,
    strokeWidth,
    x,
    y,
    width,
    height,
    sides = 3,
    segments,
    text,
    fontSize,
  } = value as Traits;
  if (![fill, stroke].every((paint) => paint === ORIGINAL || isColour(paint)) || !areNumbers(strokeWidth)) return false;
  if (shape === "text") return typeof text === "string" && areNumbers(x, y, fontSize);
  if (shape === "line" || shape === "path") {
    return Array.isArray(segments) && segments[0]?.[0] === "M" && segments.every(isSegment);
  }
  const hasSides = typeof sides === "number" && sides >= 3 && sides <= MAX_SIDES;
  const isBoxed = shape === "kept" || FIGURES.some((figure) => figure === shape);
  return isBoxed && areNumbers(x, y, width, height) && hasSides;
}

function isSegment([command, ...points]: [string, ...unknown[]]): boolean {
  return (
    points.length === POINT_COUNTS[command] &&
    points.every((point) => Array.isArray(point) && point.length === 2 && areNumbers(...point))
  );
}

function areNumbers(...values: unknown[]): boolean {
  return values.every(Number.isFinite);
}
