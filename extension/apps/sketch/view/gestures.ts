// What a press, a drag and a release mean in each mode, whichever pointer makes them.
import { changing } from "../model/edits";
import {
  aspectOf,
  boundsOf,
  boundsOfAll,
  boxAround,
  centred,
  contains,
  diagonalOf,
  distance,
  moved,
} from "../model/geometry";
import { through } from "../model/path";
import { DEFAULT_SIZE, lineBetween, round, type Draft, type Figure, type Point, type Shape } from "../model/shapes";
import { unitOf } from "../model/sheet";
import type { Editor, Preview } from "./editor";
import { handlesOf, type Handle } from "./handles";
import type { Typing } from "./typing";

export interface Press {
  at: Point;
  shift: boolean;
  /** How near, in page units, counts as on something. */
  reach: number;
  shape: Shape | undefined;
}

export interface Gesture {
  drag(to: Point, shift: boolean): Preview;
  /** Released without having moved. */
  tap?(): void;
}

export function gestureFor(press: Press, editor: Editor, typing: Typing): Gesture {
  const { mode } = editor;
  if (mode === "select") return selecting(press, editor, typing);
  if (mode === "path") return freehand(press, editor);
  const tap = (): void => placeAt(press.at, editor, typing);
  if (mode === "text") return { drag: () => ({}), tap };
  return { drag: (to, shift) => ({ draft: stretched(mode, press.at, to, shift, editor) }), tap };
}

/** Makes the current mode's shape at a ready-made size, for a tap or the Enter key. */
export function placeAt(at: Point, editor: Editor, typing: Typing): void {
  const { mode } = editor;
  if (mode === "text") typing.startAt(at);
  else if (mode !== "select" && mode !== "path") {
    editor.add([
      centred(stretched(mode, [0, 0], [(DEFAULT_SIZE * unitOf(editor.drawing.page)) / 2, 0], true, editor), at),
    ]);
  }
}

export function handleNear({ at, reach }: Pick<Press, "at" | "reach">, editor: Editor): Handle | undefined {
  const { selected } = editor;
  const nearest = handlesOf(selected).toSorted((a, b) => distance(a.at, at) - distance(b.at, at))[0];
  if (!nearest) return undefined;
  // Inside a small shape the handles give way, or it could never be moved.
  const box = boundsOfAll(selected);
  const limit = contains(box, at) ? Math.min(reach, Math.hypot(box.width, box.height) / 4) : reach;
  return distance(nearest.at, at) <= limit ? nearest : undefined;
}

function selecting(press: Press, editor: Editor, typing: Typing): Gesture {
  const { at, shape, shift } = press;
  const handle = handleNear(press, editor);
  if (handle) return { drag: (to, keepShape) => ({ edit: handle.drag(to[0] - at[0], to[1] - at[1], keepShape) }) };

  const before = editor.selected;
  const kept = shift ? before : [];
  const wasSelected = shape !== undefined && editor.selection.has(shape.id);
  if (!shape && (shift || !contains(boundsOfAll(before), at))) {
    editor.select(kept);
    return {
      drag(to) {
        const marquee = boxAround([at, to]);
        const isInside = (each: Shape): boolean => diagonalOf(boundsOf(each)).every((end) => contains(marquee, end));
        editor.select([...kept, ...editor.drawing.shapes.filter(isInside)]);
        return { marquee };
      },
    };
  }

  if (shape && !wasSelected) editor.select([...kept, shape]);
  return {
    drag: (to) => ({ edit: changing(editor.selection, (each) => moved(each, to[0] - at[0], to[1] - at[1])) }),
    tap() {
      if (!shape) editor.select([]);
      else if (!wasSelected) return;
      else if (shift) editor.select(before.filter((each) => each.id !== shape.id));
      else if (shape.shape === "text" && before.length === 1) typing.start(shape);
      else editor.select([shape]);
    },
  };
}

function freehand({ at, reach }: Press, editor: Editor): Gesture {
  const points = [at];
  const stroke = (end: Point): Draft => ({
    shape: "path",
    ...editor.style,
    segments: through(end === points.at(-1) && points.length > 1 ? points : [...points, end], { smooth: true }),
  });
  return {
    drag(to) {
      if (distance(points.at(-1)!, to) > reach / 3) points.push(to);
      return { draft: stroke(to) };
    },
    tap: () => editor.add([stroke(at)]),
  };
}

/** `regular` keeps a figure's proportions, and a line to multiples of 45 degrees. */
function stretched(
  shape: Figure["shape"] | "line",
  from: Point,
  to: Point,
  regular: boolean,
  { style }: Editor,
): Draft {
  let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  if (regular && shape === "line") {
    const angle = (Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) * Math.PI) / 4;
    [dx, dy] = [Math.cos(angle) * distance(from, to), Math.sin(angle) * distance(from, to)];
  } else if (regular && shape !== "line") {
    const width = Math.max(Math.abs(dx), Math.abs(dy));
    [dx, dy] = [width * (Math.sign(dx) || 1), (width / aspectOf({ shape })) * (Math.sign(dy) || 1)];
  }
  const start: Point = [round(from[0]), round(from[1])];
  const end: Point = [round(from[0] + dx), round(from[1] + dy)];
  if (shape === "line") return lineBetween(start, end, style);
  const { x, y, width, height } = boxAround([start, end]);
  return { shape, ...style, x, y, width: Math.max(1, round(width)), height: Math.max(1, round(height)) };
}
