import { distance } from "../model/geometry";
import type { Point } from "../model/shapes";
import type { Canvas } from "./canvas";
import { byId } from "../../dom";
import type { Editor } from "./editor";
import { gestureFor, handleNear, type Gesture } from "./gestures";
import type { Typing } from "./typing";
import type { Viewport } from "./viewport";

/** In pixels: how near counts as on a handle, and how far a press may wander and still be a tap. */
const FINE = { reach: 10, slop: 3 };
const COARSE = { reach: 22, slop: 6 };
const MIDDLE_BUTTON = 4;

/** Turns mouse, pen and touch into gestures; two fingers pan and zoom. Returns a function that drops the gesture. */
export function watchPointers(editor: Editor, viewport: Viewport, canvas: Canvas, typing: Typing): () => void {
  const stage = byId("stage");
  const pointers = new Map<number, Point>();
  let active: { gesture: Gesture; from: Point; hasMoved: boolean } | undefined;

  function cancel(): void {
    if (active) editor.show({});
    active = undefined;
  }

  function press(event: PointerEvent): void {
    if (event.target instanceof HTMLTextAreaElement || event.button > 1) return;
    event.preventDefault();
    const wasTyping = typing.isActive;
    stage.classList.add("pointed");
    stage.focus({ preventScroll: true });
    stage.setPointerCapture(event.pointerId);
    const from = clientPoint(event);
    pointers.set(event.pointerId, from);
    cancel();
    if (pointers.size > 1 || event.button !== 0 || wasTyping) return;
    const { reach } = precisionOf(event);
    const shape = editor.mode === "select" ? canvas.shapeNear(from, reach / 2) : undefined;
    const start = { at: viewport.fromClient(from), shift: event.shiftKey, reach: reach / viewport.scale, shape };
    active = { gesture: gestureFor(start, editor, typing), from, hasMoved: false };
  }

  function move(event: PointerEvent): void {
    const now = clientPoint(event);
    const before = pointers.get(event.pointerId);
    if (!before) {
      const hover = { at: viewport.fromClient(now), reach: FINE.reach / viewport.scale };
      stage.style.cursor = handleNear(hover, editor)?.cursor ?? "";
      return;
    }
    pointers.set(event.pointerId, now);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const middle = (point: Point): Point => [(point[0] + other[0]) / 2, (point[1] + other[1]) / 2];
      viewport.zoomBy(
        Math.max(1, distance(now, other)) / Math.max(1, distance(before, other)),
        viewport.fromClient(middle(before)),
      );
      viewport.panBy((before[0] - now[0]) / 2, (before[1] - now[1]) / 2);
    } else if (event.buttons & MIDDLE_BUTTON) {
      viewport.panBy(before[0] - now[0], before[1] - now[1]);
    } else if (active) {
      active.hasMoved ||= distance(active.from, now) > precisionOf(event).slop;
      if (active.hasMoved) editor.show(active.gesture.drag(viewport.fromClient(now), event.shiftKey));
    }
  }

  function release(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    if (!active) return;
    const { gesture, hasMoved } = active;
    const { edit, draft } = editor.preview;
    cancel();
    if (event.type !== "pointerup") return;
    if (draft) editor.add([draft]);
    else if (edit) editor.apply(edit);
    else if (!hasMoved || editor.mode === "text") gesture.tap?.();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) {
      const steps = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 25);
      viewport.zoomBy(Math.exp(-steps / 100), viewport.fromClient(clientPoint(event)));
    } else {
      viewport.panBy(event.deltaX, event.deltaY);
    }
  }

  stage.addEventListener("pointerdown", press);
  stage.addEventListener("pointermove", move);
  stage.addEventListener("pointerup", release);
  stage.addEventListener("pointercancel", release);
  stage.addEventListener("lostpointercapture", release);
  stage.addEventListener("wheel", wheel, { passive: false });
  // Left to the browser, a quick stroke becomes a fling that swallows the next tap, and a tap moves the focus.
  stage.addEventListener("touchstart", (event) => {
    if (event.cancelable && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  });
  document.addEventListener("keydown", ({ key }) => key === "Tab" && stage.classList.remove("pointed"));
  return cancel;
}

function clientPoint(event: MouseEvent): Point {
  return [event.clientX, event.clientY];
}

function precisionOf(event: PointerEvent): typeof FINE {
  return event.pointerType === "touch" ? COARSE : FINE;
}
