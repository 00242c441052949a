import type { Box, Label } from "./shapes";

export const FONT_FAMILY = "Inter, Helvetica, Arial, sans-serif";
export const LINE_HEIGHT = 1.25;
/** How far below the top of its line a baseline sits, in font sizes. */
export const BASELINE = 0.98;

// A canvas measures text even in a hidden frame, where SVG elements have no size.
const ruler = document.createElement("canvas").getContext("2d")!;

export function labelBounds({ x, y, text, fontSize }: Label): Box {
  ruler.font = `${fontSize}px ${FONT_FAMILY}`;
  const widths = text.split("\n").map((line) => ruler.measureText(line).width);
  return { x, y, width: Math.max(...widths), height: widths.length * fontSize * LINE_HEIGHT };
}
