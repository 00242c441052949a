// The stored form of a drawing: {"version": 1, "lastId": 2, "shapes": [...]}, back to front.
import { FIGURES, isColour, MAX_SIDES, memoized, type Shape, type Shapes } from "./shapes";

const VERSION = 1;
const POINT_COUNTS: Record<string, number> = { M: 1, L: 1, C: 3, Z: 0 };

export interface Content {
  /** The number in the newest id. It never goes down, so an agent's old id cannot name another shape. */
  readonly lastId: number;
  readonly shapes: Shapes;
}

export const encodeShape = memoized((shape: Shape) => JSON.stringify(shape));

export function encode({ lastId, shapes }: Content): string {
  return `{"version":${VERSION},"lastId":${lastId},"shapes":[${shapes.map(encodeShape).join(",")}]}`;
}

/** Gives the content, or the reason why it cannot be read. */
export function decode(text: string): Content | string {
  try {
    const { version, lastId, shapes } = JSON.parse(text);
    if (version > VERSION) return "was made by a newer version of Sketch";
    const isWhole =
      version === VERSION &&
      Number.isSafeInteger(lastId) &&
      Array.isArray(shapes) &&
      shapes.every((shape) => isShape(shape, lastId)) &&
      new Set(shapes.map((shape) => shape.id)).size === shapes.length;
    if (isWhole) return { lastId, shapes };
  } catch {
    // Broken JSON and a null where an object belongs are both damage.
  }
  return "is damaged";
}

function isShape(value: Record<string, unknown>, lastId: number): boolean {
  const { id, shape, fill, stroke, strokeWidth, x, y, width, height, sides = 3, segments, text, fontSize } = value;
  if (typeof id !== "string" || !/^s\d+$/.test(id) || Number(id.slice(1)) > lastId) return false;
  if (!isColour(fill) || !isColour(stroke) || !areNumbers(strokeWidth)) return false;
  if (shape === "text") return typeof text === "string" && areNumbers(x, y, fontSize);
  if (shape === "line" || shape === "path") {
    return Array.isArray(segments) && segments[0]?.[0] === "M" && segments.every(isSegment);
  }
  const hasSides = typeof sides === "number" && sides >= 3 && sides <= MAX_SIDES;
  return FIGURES.some((figure) => figure === shape) && areNumbers(x, y, width, height) && hasSides;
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
