// A file's elements as shapes.
import { isDraft } from "../model/format";
import { boundsOf, boxAround, FONT_SIZES } from "../model/geometry";
import { parsePath, through } from "../model/path";
import { MAX_TEXT_LENGTH, ORIGINAL, printable, round } from "../model/shapes";
import type { Box, Draft, Kept, Label, Point } from "../model/shapes";
import { BASELINE, labelBounds } from "../model/text";
import { styleOf, type Look, type Styles } from "./styles";
import { isSvg, lengthOf, numbersOf } from "./xml";

const CONTAINERS = ["g", "a", "switch"];
const FRAMES = ["image", "svg", "foreignObject"];
const SHAPES = ["rect", "circle", "ellipse", "line", "polyline", "polygon", "path", "text"];
const DEFAULT_FONT_SIZE = 16;
const MEASURED_DEPTH = 64;

/** False for what only describes or defines, and for what no browser would show. */
export function isGraphic(node: Node): node is Element {
  return isSvg(node, ...SHAPES, ...CONTAINERS, ...FRAMES, "use");
}

/** Whether its coordinates are the page's own, and it shows. */
export function isPlain({ transform = "none", display }: Look): boolean {
  return transform === "none" && display !== "none";
}

export function draftOf(element: Element, look: Look, styles: Styles): Draft {
  return (isPlain(look) && editable(element, look)) || kept(element, look, styles);
}

export function targetOf(use: Element): Element | null {
  const href = use.getAttribute("href") ?? use.getAttributeNS("http://www.w3.org/1999/xlink", "href");
  return href?.startsWith("#") ? use.ownerDocument.getElementById(href.slice(1)) : null;
}

function editable(element: Element, look: Look): Draft | undefined {
  try {
    const draft = read(element, look);
    return draft && isDraft(draft) ? draft : undefined;
  } catch {
    // Faulty path data, of which a browser still draws the beginning.
    return undefined;
  }
}

function read(element: Element, look: Look): Draft | undefined {
  const style = styleOf(look);
  const length = (name: string): number => lengthOf(element.getAttribute(name));
  switch (element.localName) {
    case "rect":
      return { shape: "rect", ...style, ...frameOf(element) };
    case "circle":
    case "ellipse": {
      const [rx, ry] = element.localName === "circle" ? [length("r"), length("r")] : [length("rx"), length("ry")];
      const box = { x: length("cx") - rx, y: length("cy") - ry, width: 2 * rx, height: 2 * ry };
      return rx && ry ? { shape: "ellipse", ...style, ...rounded(box) } : undefined;
    }
    case "line": {
      const ends = [1, 2].map((end): Point => [length(`x${end}`), length(`y${end}`)]);
      return { shape: "line", ...style, segments: through(ends, {}) };
    }
    case "polyline":
    case "polygon": {
      const values = numbersOf(element.getAttribute("points"));
      const points = Array.from({ length: values.length >> 1 }, (_, at): Point => [
        values[2 * at]!,
        values[2 * at + 1]!,
      ]);
      return { shape: "path", ...style, segments: through(points, { closed: element.localName === "polygon" }) };
    }
    case "path":
      return { shape: "path", ...style, segments: parsePath(element.getAttribute("d") ?? "") };
    case "text": {
      const label = labelOf(element, look);
      const fits = label.fontSize >= FONT_SIZES[0] && label.fontSize <= FONT_SIZES[1];
      return fits && label.text && label.text.length <= MAX_TEXT_LENGTH && isUniform(element) ? label : undefined;
    }
    default:
      return undefined;
  }
}

/** True for text in one style: a single run, or a `tspan` for each line that says only where the line is. */
function isUniform(text: Element): boolean {
  const spans = [...text.children];
  const hasOwnText = [...text.childNodes].some((node) => node instanceof Text && node.data.trim());
  const isLine = (span: Element): boolean =>
    isSvg(span, "tspan") &&
    span.childElementCount === 0 &&
    ["x", "y"].every((name) => Number.isFinite(lengthOf(span.getAttribute(name), NaN))) &&
    (spans.length === 1 || span.attributes.length === 2);
  return spans.length === 0 || (!hasOwnText && spans.every(isLine));
}

function labelOf(element: Element, look: Look): Label {
  const lines = element.childElementCount > 0 && isUniform(element) ? [...element.children] : [element];
  const isSpaced = element.getAttribute("xml:space") === "preserve";
  const textOf = ({ textContent }: Element): string =>
    isSpaced ? textContent.replaceAll("\n", " ") : textContent.replace(/[ \t\n]+/g, " ").trim();
  const fontSize = round(lengthOf(look["font-size"], DEFAULT_FONT_SIZE));
  const [x, y] = [lengthOf(lines[0]!.getAttribute("x")), lengthOf(lines[0]!.getAttribute("y"))];
  const text = printable(lines.map(textOf).join("\n"));
  const label: Label = { shape: "text", ...styleOf(look), x, y: round(y - fontSize * BASELINE), text, fontSize };
  const share = look["text-anchor"] === "middle" ? 0.5 : Number(look["text-anchor"] === "end");
  return { ...label, x: round(x - share * labelBounds(label).width) };
}

function kept(element: Element, look: Look, styles: Styles): Kept {
  const corners = cornersOf(element, look, styles, 0).filter((corner) => corner.every(Number.isFinite));
  const box = rounded(boxAround(corners.length > 0 ? corners : [[0, 0]]));
  return { shape: "kept", element: element.localName, fill: ORIGINAL, stroke: ORIGINAL, strokeWidth: 1, ...box };
}

/** Worked out here, since a browser measures only what is in a live document. Clips and effects are left out. */
function cornersOf(element: Element, look: Look, styles: Styles, depth: number): Point[] {
  if (look.display === "none" || depth > MEASURED_DEPTH) return [];
  const within = (child: Element): Point[] => cornersOf(child, styles.lookOf(child, look), styles, depth + 1);
  let matrix = new DOMMatrix();
  for (const step of (element as SVGGraphicsElement).transform?.baseVal ?? []) matrix = matrix.multiply(step.matrix);
  let box: Box | undefined;
  if (isSvg(element, ...CONTAINERS)) {
    box = boxAround([...element.children].filter(isGraphic).flatMap(within));
  } else if (isSvg(element, "use")) {
    const { x, y } = frameOf(element);
    const target = targetOf(element);
    matrix = matrix.translate(x, y);
    box = target && isGraphic(target) ? boxAround(within(target)) : { ...frameOf(element), x: 0, y: 0 };
  } else if (isSvg(element, ...FRAMES)) {
    box = frameOf(element);
  } else {
    const draft = isSvg(element, "text") ? labelOf(element, look) : editable(element, look);
    box = draft && boundsOf(draft);
  }
  if (!box || !Object.values(box).every(Number.isFinite)) return [];
  const { x, y, width, height } = box;
  return [0, 1, 2, 3].map((corner) => {
    const point = matrix.transformPoint({ x: x + (corner & 1) * width, y: y + (corner >> 1) * height });
    return [point.x, point.y];
  });
}

function frameOf(element: Element): Box {
  const length = (name: string): number => lengthOf(element.getAttribute(name));
  return rounded({ x: length("x"), y: length("y"), width: length("width"), height: length("height") });
}

function rounded({ x, y, width, height }: Box): Box {
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}
