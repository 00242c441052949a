// Shapes as SVG, for the screen and for export alike. Only DOM calls build it, so text cannot become markup.
import { centreOf, cornersOf } from "./model/geometry";
import { pathData } from "./model/path";
import { isOutline, ORIGINAL, round, type Draft, type Label } from "./model/shapes";
import { BASELINE, FONT_FAMILY, LINE_HEIGHT } from "./model/text";

export function svgElement(name: string, attributes: object): SVGElement {
  return withAttributes(document.createElementNS("http://www.w3.org/2000/svg", name), attributes);
}

export function withAttributes<T extends Element>(element: T, attributes: object): T {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(typeof value === "number" ? round(value) : value));
  }
  return element;
}

/** For a shape from a file, this is only the unseen outline by which it is picked. */
export function elementOf(draft: Draft): SVGElement {
  const { strokeWidth } = draft;
  const [fill, stroke] = [draft.fill, draft.stroke].map((paint) => (paint === ORIGINAL ? "black" : paint));
  const pen = { stroke, "stroke-width": strokeWidth, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return withAttributes(unpainted(draft), { fill, ...(stroke !== "none" && pen) });
}

function unpainted(draft: Draft): SVGElement {
  if (draft.shape === "text") return textElement(draft);
  if (isOutline(draft)) return svgElement("path", { d: pathData(draft.segments) });
  const { x, y, width, height } = draft;
  if (draft.shape === "rect" || draft.shape === "kept") return svgElement("rect", { x, y, width, height });
  if (draft.shape !== "ellipse") return svgElement("polygon", { points: cornersOf(draft).join(" ") });
  const [cx, cy] = centreOf(draft);
  return svgElement("ellipse", { cx, cy, rx: width / 2, ry: height / 2 });
}

function textElement({ x, y, text, fontSize }: Label): SVGElement {
  const element = svgElement("text", { "font-family": FONT_FAMILY, "font-size": fontSize });
  element.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
  text.split("\n").forEach((line, index) => {
    const span = svgElement("tspan", { x, y: y + fontSize * (BASELINE + index * LINE_HEIGHT) });
    span.textContent = line;
    element.append(span);
  });
  return element;
}
