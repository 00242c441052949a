// Turns the size and position that an agent gives into shapes, and shapes back into the same terms.
import { aspectOf, boundsOf, centred, centreOf, moved, transformed } from "../model/geometry";
import { DEFAULT_SIZE, lineBetween, MAX_SIDES, round } from "../model/shapes";
import type { Box, Draft, Figure, Shape, Style } from "../model/shapes";
import { unitOf } from "../model/sheet";
import { integer, number, REACH, type Arguments } from "./fields";

export const POSITION = {
  x: number("Left edge"),
  y: number("Top edge"),
  cx: number("Centre, instead of x"),
  cy: number("Centre, instead of y"),
};
export const SIZE = { width: number("Width", 1, REACH), height: number("Height", 1, REACH) };
export const ENDS = {
  x1: number("Line start"),
  y1: number("Line start"),
  x2: number("Line end"),
  y2: number("Line end"),
};
export const SIDES = { sides: integer("A polygon's sides (6) or a star's points (5)", 3, MAX_SIDES) };

type Position = Arguments<typeof POSITION>;
type Size = Arguments<typeof SIZE>;

const KINDS_WITH: Record<string, readonly string[]> = {
  sides: ["polygon", "star"],
  text: ["text"],
  fontSize: ["text"],
  ...Object.fromEntries(Object.keys(ENDS).map((name) => [name, ["line"]])),
};

/** Refuses an argument that would otherwise be ignored without a word. */
export function checkApplies(kind: Draft["shape"], given: object): void {
  for (const name of Object.keys(given)) {
    if (kind === "kept" && ["fill", "stroke", "strokeWidth"].includes(name)) {
      throw new Error(`"${name}" cannot be changed: a kept element can only be moved, resized, reordered or deleted.`);
    }
    const kinds = KINDS_WITH[name];
    if (kinds && !kinds.includes(kind)) throw new Error(`"${name}" applies to ${kinds.join(" and ")}, not to ${kind}.`);
  }
}

/** A figure in the middle of the page. One given side sets the other, so that it stays regular. */
export function newFigure(
  shape: Figure["shape"],
  sides: number | undefined,
  size: Size,
  style: Style,
  page: Box,
): Figure {
  const aspect = aspectOf({ shape, sides });
  const width = size.width ?? (size.height ? size.height * aspect : DEFAULT_SIZE * unitOf(page));
  const height = size.height ?? width / aspect;
  return centred({ shape, ...style, x: 0, y: 0, width, height, ...(sides && { sides }) }, centreOf(page));
}

/** A line in the middle of the page, running down and to the right across the given size. */
export function newLine({ width, height }: Size, style: Style, page: Box): Draft {
  return centred(
    lineBetween([0, 0], [width ?? (height ? 0 : DEFAULT_SIZE * unitOf(page)), height ?? 0], style),
    centreOf(page),
  );
}

export function withEnds<T extends Draft>(draft: T, given: Arguments<typeof ENDS>): T {
  const ends = endsOf(draft);
  if (!ends) return draft;
  const { x1 = ends.x1, y1 = ends.y1, x2 = ends.x2, y2 = ends.y2 } = given;
  return {
    ...draft,
    segments: [
      ["M", [x1, y1]],
      ["L", [x2, y2]],
    ],
  };
}

export function sized<T extends Draft>(draft: T, { width, height }: Size): T {
  const box = boundsOf(draft);
  return transformed(draft, box, { ...box, width: width ?? box.width, height: height ?? box.height });
}

export function placed<T extends Draft>(draft: T, { x, y, cx, cy }: Position): T {
  if (x !== undefined && cx !== undefined) throw new Error('Give "x" or "cx", not both.');
  if (y !== undefined && cy !== undefined) throw new Error('Give "y" or "cy", not both.');
  const box = boundsOf(draft);
  const left = cx === undefined ? (x ?? box.x) : cx - box.width / 2;
  const top = cy === undefined ? (y ?? box.y) : cy - box.height / 2;
  return moved(draft, left - box.x, top - box.y);
}

/** What an agent is told of a shape. A path's points are left to `export`, as there can be thousands. */
export function summaryOf(shape: Shape): object {
  const box = Object.fromEntries(Object.entries(boundsOf(shape)).map(([name, value]) => [name, round(value)]));
  const { id, ...rest } = shape;
  const unknown = shape.shape === "kept" && { fill: undefined, stroke: undefined, strokeWidth: undefined };
  return { id, ...rest, ...unknown, origin: undefined, segments: undefined, ...box, ...endsOf(shape) };
}

function endsOf(draft: Draft): Record<keyof typeof ENDS, number> | undefined {
  if (draft.shape !== "line") return undefined;
  const [from, to] = draft.segments.map((segment) => segment[1]);
  return from && to && { x1: from[0], y1: from[1], x2: to[0], y2: to[1] };
}
