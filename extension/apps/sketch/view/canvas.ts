import { boundsOfAll } from "../model/geometry";
import type { Point, Shape, Shapes } from "../model/shapes";
import { elementOf, svgElement } from "../svg";
import { byId, setPixels } from "../../dom";
import type { Editor } from "./editor";
import { handlesOf } from "./handles";
import { Picture } from "./picture";
import type { Viewport } from "./viewport";

const PROBES_IN_A_RING = 12;

/** Shows the drawing in `#canvas`, and the selection in an overlay whose marks keep their size at any zoom. */
export class Canvas {
  readonly #canvas = byId<SVGSVGElement>("canvas");
  readonly #layer = byId<SVGGElement>("shapes");
  readonly #elements = new WeakMap<Shape, Element>();
  readonly #shapes = new WeakMap<Element, Shape>();
  readonly #picture = new Picture();
  #drawn: Shapes = [];

  render(editor: Editor, viewport: Viewport): void {
    const { page, artwork } = editor.drawing;
    const { x, y, width, height } = viewport.boxToStage(page);
    for (const layer of [this.#picture.element, this.#canvas]) setPixels(layer, { left: x, top: y, width, height });
    this.#canvas.setAttribute("viewBox", [page.x, page.y, page.width, page.height].join(" "));
    const shapes = editor.shown;
    this.#picture.show({ ...artwork, shapes });
    this.#renderShapes(shapes);
    const { draft, marquee } = editor.preview;
    byId("draft").replaceChildren(...(draft ? [elementOf(draft)] : []));

    const { selected } = editor;
    const marks = handlesOf(selected).map((handle) => {
      const [cx, cy] = viewport.toStage(handle.at);
      return svgElement("circle", { class: "handle", cx, cy, r: 5 });
    });
    if (marks.length > 2) {
      marks.unshift(svgElement("rect", { class: "selection", ...viewport.boxToStage(boundsOfAll(selected)) }));
    }
    if (marquee) marks.push(svgElement("rect", { class: "marquee", ...viewport.boxToStage(marquee) }));
    byId("overlay").replaceChildren(...marks);
  }

  /** The top shape at a client position, or else one within `reach` pixels, so that thin lines can be picked. */
  shapeNear([x, y]: Point, reach: number): Shape | undefined {
    for (let radius = 0; radius <= reach; radius += 2) {
      for (let probe = 0; probe < (radius ? PROBES_IN_A_RING : 1); probe++) {
        const angle = (2 * Math.PI * probe) / PROBES_IN_A_RING;
        const hit = document.elementFromPoint(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
        const element = hit?.closest("#shapes > *");
        if (element) return this.#shapes.get(element);
      }
    }
    return undefined;
  }

  /** Touches only the elements between the unchanged ends of the list. */
  #renderShapes(shapes: Shapes): void {
    const drawn = this.#drawn;
    this.#drawn = shapes;
    const shortest = Math.min(shapes.length, drawn.length);
    let head = 0;
    while (head < shortest && shapes[head] === drawn[head]) head++;
    let tail = 0;
    while (head + tail < shortest && shapes.at(-1 - tail) === drawn.at(-1 - tail)) tail++;

    const wanted = new Set(shapes.slice(head, shapes.length - tail));
    for (const shape of drawn.slice(head, drawn.length - tail)) {
      if (!wanted.has(shape)) this.#elements.get(shape)?.remove();
    }
    let next = head ? this.#elementFor(shapes[head - 1]!).nextSibling : this.#layer.firstChild;
    for (const shape of wanted) {
      const element = this.#elementFor(shape);
      if (element === next) next = element.nextSibling;
      else this.#layer.insertBefore(element, next);
    }
  }

  #elementFor(shape: Shape): Element {
    let element = this.#elements.get(shape);
    if (!element) {
      element = elementOf(shape);
      element.setAttribute("data-id", shape.id);
      this.#elements.set(shape, element);
      this.#shapes.set(element, shape);
    }
    return element;
  }
}
