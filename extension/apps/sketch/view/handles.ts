import { changing, type Edit } from "../model/edits";
import { boundsOfAll, mapSegments, transformed } from "../model/geometry";
import { isOutline, round, type Point, type Shapes } from "../model/shapes";

const MIN_SIZE = 2;

export interface Handle {
  at: Point;
  cursor: string;
  /** The edit that moving the handle by this much makes. */
  drag(dx: number, dy: number, keepShape: boolean): Edit;
}

/** A line has a handle at each end, anything else at each corner. */
export function handlesOf(selected: Shapes): Handle[] {
  const [first] = selected;
  if (!first) return [];
  const ids = new Set(selected.map((shape) => shape.id));
  if (selected.length === 1 && first.shape === "line") {
    return first.segments.map(([, at = [0, 0]]) => ({
      at,
      cursor: "crosshair",
      drag(dx, dy) {
        const move = (point: Point): Point => (point === at ? [round(at[0] + dx), round(at[1] + dy)] : point);
        return changing(ids, (shape) =>
          isOutline(shape) ? { ...shape, segments: mapSegments(first.segments, move) } : shape,
        );
      },
    }));
  }

  const box = boundsOfAll(selected);
  const hasText = selected.some((shape) => shape.shape === "text");
  const corner = (right: number, bottom: number): Handle => ({
    at: [box.x + right * box.width, box.y + bottom * box.height],
    cursor: right === bottom ? "nwse-resize" : "nesw-resize",
    drag(dx, dy, keepShape) {
      let width = Math.max(MIN_SIZE, box.width + (right ? dx : -dx));
      let height = Math.max(MIN_SIZE, box.height + (bottom ? dy : -dy));
      if (keepShape || hasText) {
        const scale = (width + height) / (box.width + box.height || 1);
        [width, height] = [box.width * scale, box.height * scale];
      }
      const x = right ? box.x : box.x + box.width - width;
      const y = bottom ? box.y : box.y + box.height - height;
      return changing(ids, (shape) => transformed(shape, box, { x, y, width, height }));
    },
  });
  return [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];
}
