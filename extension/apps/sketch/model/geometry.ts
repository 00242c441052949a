import { clamp, DEFAULT_FONT_SIZE, isOutline, memoized, PAGE, round } from "./shapes";
import type { Box, Draft, Figure, Point, Segment } from "./shapes";
import { unitOf } from "./sheet";
import { labelBounds } from "./text";

export const FONT_SIZES = [4, 1000] as const;
const CURVE_SAMPLES = 16;
/** The inner radius at which a five-pointed star's edges line up. */
const STAR_WAIST = 0.382;

export const boundsOf = memoized((draft: Draft): Box => {
  if (draft.shape === "text") return labelBounds(draft);
  if (isOutline(draft)) return boxAround(trace(draft.segments));
  const { x, y, width, height } = draft;
  return { x, y, width, height };
});

export function fontSizeOn(page: Box): number {
  return round(clamp(DEFAULT_FONT_SIZE * unitOf(page), ...FONT_SIZES));
}

export function boxAround(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function boundsOfAll(drafts: readonly Draft[]): Box {
  return boxAround(drafts.flatMap((draft) => diagonalOf(boundsOf(draft))));
}

export function diagonalOf({ x, y, width, height }: Box): [Point, Point] {
  return [
    [x, y],
    [x + width, y + height],
  ];
}

export function centreOf({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function contains(box: Box, [x, y]: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** Moves and stretches a shape as the box `from` becomes the box `to`. Text keeps its proportions. */
export function transformed<T extends Draft>(draft: T, from: Box, to: Box): T {
  const scaleX = from.width ? to.width / from.width : 1;
  const scaleY = from.height ? to.height / from.height : 1;
  const map = ([x, y]: Point): Point => [round(to.x + (x - from.x) * scaleX), round(to.y + (y - from.y) * scaleY)];
  if (isOutline(draft)) return { ...draft, segments: mapSegments(draft.segments, map) };
  const box = boundsOf(draft);
  const [x, y] = map([box.x, box.y]);
  if (draft.shape === "text") {
    const scale = Math.abs(scaleX - 1) > Math.abs(scaleY - 1) ? scaleX : scaleY;
    return { ...draft, x, y, fontSize: round(clamp(draft.fontSize * scale, ...FONT_SIZES)) };
  }
  return { ...draft, x, y, width: round(box.width * scaleX), height: round(box.height * scaleY) };
}

export function moved<T extends Draft>(draft: T, dx: number, dy: number): T {
  return transformed(draft, PAGE, { ...PAGE, x: dx, y: dy });
}

export function centred<T extends Draft>(draft: T, [x, y]: Point): T {
  const [fromX, fromY] = centreOf(boundsOf(draft));
  return moved(draft, x - fromX, y - fromY);
}

export function mapSegments(segments: readonly Segment[], map: (point: Point) => Point): Segment[] {
  return segments.map(([command, ...points]) => [command, ...points.map(map)]);
}

/** The corners of a triangle, polygon or star, stretched to fill its box. */
export function cornersOf(figure: Figure): Point[] {
  const unit = unitCorners(figure);
  const box = boxAround(unit);
  return unit.map(([x, y]) => [
    round(figure.x + ((x - box.x) / box.width) * figure.width),
    round(figure.y + ((y - box.y) / box.height) * figure.height),
  ]);
}

/** Width over height of the figure when it is regular. */
export function aspectOf(figure: Pick<Figure, "shape" | "sides">): number {
  if (figure.shape === "rect" || figure.shape === "ellipse") return 1;
  const { width, height } = boxAround(unitCorners(figure));
  return width / height;
}

function unitCorners({ shape, sides }: Pick<Figure, "shape" | "sides">): Point[] {
  const count = shape === "star" ? 2 * (sides ?? 5) : shape === "triangle" ? 3 : (sides ?? 6);
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const radius = shape === "star" && index % 2 ? STAR_WAIST : 1;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

/** Points along an outline, close enough together to give its bounds. */
function trace(segments: readonly Segment[]): Point[] {
  const points: Point[] = [];
  let start: Point = [0, 0];
  for (const [command, first = start, second, end] of segments) {
    if (command === "M") start = first;
    if (!second || !end) {
      points.push(first);
      continue;
    }
    const from = points.at(-1) ?? start;
    for (let step = 1; step <= CURVE_SAMPLES; step++) {
      const t = step / CURVE_SAMPLES;
      const u = 1 - t;
      const along = (axis: 0 | 1): number =>
        u ** 3 * from[axis] + 3 * u * t * (u * first[axis] + t * second[axis]) + t ** 3 * end[axis];
      points.push([along(0), along(1)]);
    }
  }
  return points;
}
