import { centreOf } from "../model/geometry";
import { clamp, PAGE, type Box, type Point } from "../model/shapes";

const MARGIN = 0.04;
const MAX_ZOOM = 16;
const MIN_ZOOM = 0.25;

/** Maps the page to the stage's pixels. At zoom 1 the page fits, whatever the stage's size. */
export class Viewport {
  readonly #stage: HTMLElement;
  readonly #changed: () => void;
  #size: Point = [PAGE.width, PAGE.height];
  #page = PAGE;
  #centre = centreOf(PAGE);
  #zoom = 1;

  constructor(stage: HTMLElement, changed: () => void) {
    this.#stage = stage;
    this.#changed = changed;
    new ResizeObserver(() => {
      if (stage.clientWidth && stage.clientHeight) this.#size = [stage.clientWidth, stage.clientHeight];
      changed();
    }).observe(stage);
  }

  get scale(): number {
    return (
      this.#zoom * (1 - 2 * MARGIN) * Math.min(this.#size[0] / this.#page.width, this.#size[1] / this.#page.height)
    );
  }

  get centre(): Point {
    return this.#centre;
  }

  toStage([x, y]: Point): Point {
    const [centreX, centreY] = this.#centre;
    return [(x - centreX) * this.scale + this.#size[0] / 2, (y - centreY) * this.scale + this.#size[1] / 2];
  }

  boxToStage(box: Box): Box {
    const [x, y] = this.toStage([box.x, box.y]);
    return { x, y, width: box.width * this.scale, height: box.height * this.scale };
  }

  fromClient([clientX, clientY]: Point): Point {
    const { left, top } = this.#stage.getBoundingClientRect();
    const [originX, originY] = this.toStage([0, 0]);
    return [(clientX - left - originX) / this.scale, (clientY - top - originY) / this.scale];
  }

  /** Zooms while `fixed`, a point of the page, stays where it is. */
  zoomBy(factor: number, fixed = this.#centre): void {
    const before = this.#zoom;
    this.#zoom = clamp(before * factor, MIN_ZOOM, MAX_ZOOM);
    const share = before / this.#zoom;
    this.#look(fixed[0] + (this.#centre[0] - fixed[0]) * share, fixed[1] + (this.#centre[1] - fixed[1]) * share);
  }

  panBy(pixelsX: number, pixelsY: number): void {
    this.#look(this.#centre[0] + pixelsX / this.scale, this.#centre[1] + pixelsY / this.scale);
  }

  fit(page = this.#page): void {
    this.#page = page;
    this.#zoom = 1;
    this.#look(...centreOf(page));
  }

  /** The centre stays on the page, so the page cannot be scrolled out of sight. */
  #look(x: number, y: number): void {
    const page = this.#page;
    this.#centre = [clamp(x, page.x, page.x + page.width), clamp(y, page.y, page.y + page.height)];
    this.#changed();
  }
}
