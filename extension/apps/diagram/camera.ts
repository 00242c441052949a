// Which part of the diagram the stage shows.
import { centreOf, type Box, type Point } from "./board";

const [MIN_SCALE, MAX_SCALE] = [0.03, 2.5];
const MARGIN = 48;

export class Camera {
  scale = 1;
  #centre: Point = { x: 0, y: 0 };
  #size = { width: 900, height: 600 };
  /** What was fitted stays fitted as the stage changes size, until the person looks elsewhere. */
  #fitted: Box | undefined;
  readonly #stage: HTMLElement;
  readonly #world: HTMLElement;
  readonly #changed: () => void;

  constructor(stage: HTMLElement, world: HTMLElement, changed: () => void) {
    [this.#stage, this.#world, this.#changed] = [stage, world, changed];
    new ResizeObserver(() => {
      if (stage.clientWidth && stage.clientHeight)
        this.#size = { width: stage.clientWidth, height: stage.clientHeight };
      if (this.#fitted) this.fit(this.#fitted);
      else this.#look(this.#centre, this.scale);
    }).observe(stage);
  }

  get aspect(): number {
    return this.#size.width / this.#size.height;
  }

  fromClient({ x, y }: Point): Point {
    const centre = centreOf(this.#stage.getBoundingClientRect());
    return { x: this.#centre.x + (x - centre.x) / this.scale, y: this.#centre.y + (y - centre.y) / this.scale };
  }

  fit(box: Box): void {
    const { width, height } = this.#size;
    const scale = Math.min(1, (width - MARGIN) / (box.width + MARGIN), (height - MARGIN) / (box.height + 2 * MARGIN));
    this.#look(centreOf(box), Math.max(MIN_SCALE, scale));
    this.#fitted = box;
  }

  /** Comes close enough to read the card, with its top in view. */
  visit(card: Box): void {
    const scale = Math.max(this.scale, 0.8);
    this.#look(centreOf({ ...card, height: Math.min(card.height, (0.8 * this.#size.height) / scale) }), scale);
  }

  panBy(right: number, down: number): void {
    this.#look({ x: this.#centre.x + right / this.scale, y: this.#centre.y + down / this.scale }, this.scale);
  }

  /** Zooms while `fixed`, a point of the diagram, stays where it is. */
  zoomBy(factor: number, fixed = this.#centre): void {
    const scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, this.scale * factor));
    const towards = (axis: "x" | "y"): number =>
      fixed[axis] + ((this.#centre[axis] - fixed[axis]) * this.scale) / scale;
    this.#look({ x: towards("x"), y: towards("y") }, scale);
  }

  #look(centre: Point, scale: number): void {
    [this.#centre, this.scale, this.#fitted] = [centre, scale, undefined];
    const [x, y] = [this.#size.width / 2 - centre.x * scale, this.#size.height / 2 - centre.y * scale];
    this.#world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`;
    this.#changed();
  }
}
