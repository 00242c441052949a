// Mouse, pen and touch on the stage. One pointer drags a card or the desk, and two pan and zoom.
import type { Card, Point } from "./board";
import type { Camera } from "./camera";

/** A press that moves fewer pixels than this is a tap. */
const SLACK = 4;

export interface Hands {
  cardAt(target: EventTarget | null): Card | undefined;
  tap(card: Card | undefined): void;
  drag(card: Card, to: Point): void;
  drop(): void;
}

export function followPointers(stage: HTMLElement, camera: Camera, hands: Hands): void {
  const pointers = new Map<number, Point>();
  let press: { at: Point; card: Card | undefined; grip: Point; hasMoved: boolean } | undefined;
  const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

  function release(): void {
    if (press?.card && press.hasMoved) hands.drop();
    press = undefined;
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    const at = pointOf(event);
    pointers.set(event.pointerId, at);
    if (pointers.size > 1) return release();
    const card = event.button === 0 ? hands.cardAt(event.target) : undefined;
    const { x, y } = camera.fromClient(at);
    press = { at, card, grip: { x: x - (card?.x ?? 0), y: y - (card?.y ?? 0) }, hasMoved: false };
  });

  addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
    if (!before || (press && !press.hasMoved && distance(press.at, now) < SLACK)) return;
    pointers.set(event.pointerId, now);
    // Captured only now, so that a tap still clicks the button under it.
    stage.setPointerCapture(event.pointerId);
    if (press) press.hasMoved = true;
    if (press?.card) {
      const { x, y } = camera.fromClient(now);
      return hands.drag(press.card, { x: x - press.grip.x, y: y - press.grip.y });
    }
    const other = [...pointers.values()].find((point) => point !== now);
    const share = other ? 2 : 1;
    camera.panBy((before.x - now.x) / share, (before.y - now.y) / share);
    if (!other) return;
    const between = camera.fromClient({ x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
    camera.zoomBy(distance(now, other) / Math.max(1, distance(before, other)), between);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      const isOnButton = (event.target as Element).matches("button");
      if (type === "pointerup" && press && !press.hasMoved && !isOnButton) hands.tap(press.card);
      release();
    });
  }

  function turn(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
    if (!event.ctrlKey && !event.metaKey) return camera.panBy(event.deltaX * unit, event.deltaY * unit);
    const steps = Math.max(-30, Math.min(30, event.deltaY * unit));
    camera.zoomBy(Math.exp(-steps / 100), camera.fromClient(pointOf(event)));
  }
  stage.addEventListener("wheel", turn, { passive: false });
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
