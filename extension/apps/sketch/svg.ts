// Shapes as SVG, for the screen and for export alike. Only DOM calls build it, so text cannot become markup.
import { centreOf, cornersOf } from "./model/geometry";
import { pathData } from "./model/path";
import { isOutline, PAGE, round, type Draft, type Label, type Shapes } from "./model/shapes";
import { FONT_FAMILY, LINE_HEIGHT } from "./model/text";

/** How far below the top of its line a baseline sits, in font sizes. */
const BASELINE = 0.98;

export function svgElement(name: string, attributes: object): SVGElement {
  return withAttributes(document.createElementNS("http://www.w3.org/2000/svg", name), attributes);
}

function withAttributes(element: SVGElement, attributes: object): SVGElement {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(typeof value === "number" ? round(value) : value));
  }
  return element;
}

export function elementOf(draft: Draft): SVGElement {
  const { fill, stroke, strokeWidth } = draft;
  const pen = { stroke, "stroke-width": strokeWidth, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return withAttributes(unpainted(draft), { fill, ...(stroke !== "none" && pen) });
}

function unpainted(draft: Draft): SVGElement {
  if (draft.shape === "text") return textElement(draft);
  if (isOutline(draft)) return svgElement("path", { d: pathData(draft.segments) });
  const { x, y, width, height } = draft;
  if (draft.shape === "rect") return svgElement("rect", { x, y, width, height });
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

export function toSvg(shapes: Shapes, background = "none"): string {
  const { width, height } = PAGE;
  const root = svgElement("svg", { viewBox: `0 0 ${width} ${height}`, width, height });
  if (background !== "none") root.append("\n", svgElement("rect", { width, height, fill: background }));
  for (const shape of shapes) root.append("\n", elementOf(shape));
  root.append("\n");
  return new XMLSerializer().serializeToString(root);
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}

/** Gives base64. It waits for `load`, since `decode()` and animation frames can stall in a hidden frame. */
export async function toPng(svg: string, scale: number): Promise<string> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.addEventListener("load", resolve);
    image.addEventListener("error", () => reject(new Error("The browser could not render the drawing as an image.")));
    image.src = svgUrl(svg);
  });
  const canvas = document.createElement("canvas");
  canvas.width = PAGE.width * scale;
  canvas.height = PAGE.height * scale;
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").replace(/^.*?,/, "");
}
