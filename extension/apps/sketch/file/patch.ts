// Writes a shape's changes into the element that it came from. Whatever was not changed stays as the file had it.
import { traitsOf } from "../model/format";
import { centreOf } from "../model/geometry";
import { pathData } from "../model/path";
import { isOutline, ORIGINAL, round, type Box, type Draft, type Label, type Outline } from "../model/shapes";
import type { Origin, Sheet } from "../model/sheet";
import { BASELINE, LINE_HEIGHT } from "../model/text";
import { withAttributes } from "../svg";
import { declarationOf } from "./styles";
import { Cutter, lengthOf, parseSvg, SVG } from "./xml";

const PROPERTIES = { fill: "fill", stroke: "stroke", strokeWidth: "stroke-width", fontSize: "font-size" };

export function patched(draft: Draft, origin: Origin, sheet: Sheet): string {
  const [was, now] = [origin.traits, traitsOf(draft)];
  const changed = Object.keys(now).filter((name) => now[name] !== was[name]);
  if (changed.length === 0) return origin.xml;

  const around = [sheet.tags, ...origin.groups.map((group) => sheet.groups[group]!)];
  const root = parseSvg(around.reduceRight((inner, [start, end]) => start + inner + end, origin.xml));
  let element = around.reduce((parent) => parent.firstElementChild!, root);
  const cutter = new Cutter(root);
  element.before(cutter.mark());
  element.after(cutter.mark());

  if (changed.some((name) => !(name in PROPERTIES) || name === "fontSize")) {
    if (isOutline(draft)) reshapeOutline(element, draft);
    else if (draft.shape === "text") retype(element, draft, was as unknown as Label);
    else if (draft.shape === "kept") transform(element, was as unknown as Box, draft);
    else element = reshapeFigure(element, draft);
  }
  for (const [name, property] of Object.entries(PROPERTIES)) {
    if (!changed.includes(name) || now[name] === ORIGINAL) continue;
    const value = name === "fontSize" ? `${now[name]}px` : String(now[name]);
    setProperty(element, property, value, sheet.hasRules);
    for (const line of draft.shape === "text" ? element.children : []) {
      if (line.hasAttribute(property) || line.hasAttribute("style")) setProperty(line, property, value, sheet.hasRules);
    }
  }
  return cutter.pieces()[1]!;
}

/** An attribute loses to a style sheet and to `style`, so where either may apply the value goes into `style`. */
function setProperty(element: Element, property: string, value: string, hasRules: boolean): void {
  const style = element.getAttribute("style") ?? "";
  const others = style.replace(declarationOf(property), "");
  const needsStyle = hasRules || others !== style;
  if (needsStyle)
    element.setAttribute("style", [others.replace(/^;|;\s*$/g, ""), `${property}:${value}`].filter(Boolean).join(";"));
  if (!needsStyle || element.hasAttribute(property)) element.setAttribute(property, value);
}

function reshapeFigure(element: Element, box: Box): Element {
  const { x, y, width, height } = box;
  const [cx, cy] = centreOf(box);
  if (element.localName === "rect") return withAttributes(element, { x, y, width, height });
  if (element.localName === "circle" && width === height) return withAttributes(element, { cx, cy, r: width / 2 });
  const ellipse = element.ownerDocument.createElementNS(SVG, "ellipse");
  for (const attribute of element.attributes) {
    if (attribute.name !== "r") ellipse.setAttributeNode(attribute.cloneNode() as Attr);
  }
  ellipse.append(...element.childNodes);
  element.replaceWith(ellipse);
  return withAttributes(ellipse, { cx, cy, rx: width / 2, ry: height / 2 });
}

function reshapeOutline(element: Element, { segments }: Outline): void {
  const points = segments.flatMap(([, ...ends]) => ends);
  const [x1, y1, x2, y2] = points.slice(0, 2).flat();
  if (element.localName === "line") withAttributes(element, { x1, y1, x2, y2 });
  else withAttributes(element, element.localName === "path" ? { d: pathData(segments) } : { points: points.join(" ") });
}

function retype(element: Element, now: Label, was: Label): void {
  const first = element.firstElementChild;
  const top = lengthOf((first ?? element).getAttribute("y"));
  const baseline = top + now.y - was.y + (now.fontSize - was.fontSize) * BASELINE;
  for (const each of [element, ...element.children]) {
    if (first && !each.hasAttribute("x")) continue;
    const [x, y] = [lengthOf(each.getAttribute("x")), lengthOf(each.getAttribute("y"))];
    withAttributes(each, { x: x + now.x - was.x, y: baseline + ((y - top) * now.fontSize) / was.fontSize });
  }
  if (now.text === was.text) return;
  const lines = now.text.split("\n");
  if (!first && lines.length === 1) return element.replaceChildren(now.text);
  const x = (first ?? element).getAttribute("x");
  const spans = lines.map((line, index) => {
    const span = (first?.cloneNode() as Element | undefined) ?? element.ownerDocument.createElementNS(SVG, "tspan");
    if (index > 0) span.removeAttribute("id");
    span.textContent = line;
    return withAttributes(span, { x, y: round(baseline + index * now.fontSize * LINE_HEIGHT) });
  });
  element.replaceChildren(...spans);
}

function transform(element: Element, from: Box, to: Box): void {
  const [scaleX, scaleY] = [to.width / from.width || 1, to.height / from.height || 1];
  const matrix = [scaleX, 0, 0, scaleY, to.x - from.x * scaleX, to.y - from.y * scaleY];
  const step = `matrix(${matrix.map((value) => Number(value.toFixed(6))).join(" ")})`;
  // Around the element rather than on it, where CSS could override it or a nested `svg` ignore it.
  const group = withAttributes(element.ownerDocument.createElementNS(SVG, "g"), { transform: step });
  const isWrapper = element.localName === "g" && element.getAttributeNames().join() === "transform";
  if (isWrapper) return element.setAttribute("transform", `${step} ${element.getAttribute("transform")}`);
  element.replaceWith(group);
  group.append(element);
}
