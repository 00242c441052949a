// An edit is a function, so one made during a drag still applies after an agent has changed the drawing.
import type { Shape, Shapes } from "./shapes";

export const ORDERS = ["front", "forward", "backward", "back"] as const;

export type Edit = (shapes: Shapes) => Shapes;
export type Ids = ReadonlySet<string>;

export function changing(ids: Ids, change: (shape: Shape) => Shape): Edit {
  return (shapes) => shapes.map((shape) => (ids.has(shape.id) ? change(shape) : shape));
}

export function deleting(ids: Ids): Edit {
  return (shapes) => shapes.filter((shape) => !ids.has(shape.id));
}

export function ordering(ids: Ids, order: (typeof ORDERS)[number]): Edit {
  return (shapes) => {
    if (order === "backward") return lowered(shapes, ids);
    if (order === "forward") return lowered(shapes.toReversed(), ids).toReversed();
    const chosen = shapes.filter((shape) => ids.has(shape.id));
    const others = deleting(ids)(shapes);
    return order === "front" ? [...others, ...chosen] : [...chosen, ...others];
  };
}

function lowered(shapes: Shapes, ids: Ids): Shapes {
  const result: Shape[] = [];
  for (const shape of shapes) {
    const below = result.at(-1);
    if (below && ids.has(shape.id) && !ids.has(below.id)) result.splice(-1, 0, shape);
    else result.push(shape);
  }
  return result;
}
