// Takes an SVG file apart: shapes, each with its own markup, and a sheet that holds everything else.
import { traitsOf } from "../model/format";
import { MAX_SHAPES, PAGE, type Box, type Draft, type Point } from "../model/shapes";
import type { Piece, Sheet, Tags } from "../model/sheet";
import { draftOf, isGraphic, isPlain, targetOf } from "./elements";
import { Styles, type Look } from "./styles";
import { Cutter, decodeXml, isSvg, lengthOf, numbersOf, parseSvg } from "./xml";

export const MAX_FILE_BYTES = 16 << 20;
const MAX_ELEMENTS = 500_000;
const MAX_GROUP_DEPTH = 32;

/** Throws why the file cannot be opened. */
export function readSvg(bytes: Uint8Array): { sheet: Sheet; drafts: Draft[] } {
  if (bytes.length > MAX_FILE_BYTES) throw new Error("it is over the limit of 16 MiB");
  const root = parseSvg(decodeXml(bytes));
  if (countShown(root, new Map()) > MAX_ELEMENTS) throw new Error(`it draws more than ${MAX_ELEMENTS} elements`);
  const styles = new Styles(root);
  const cutter = new Cutter(root);
  const drafts: Draft[] = [];
  const extras: Piece[] = [];
  const groups: [start: string, end: string][] = [];
  /** What to do with each piece of the text between the root's tags. */
  const takers: ((xml: string) => void)[] = [];

  function walk(parent: Element, inherited: Look, within: number[]): void {
    for (const node of Array.from(parent.childNodes)) {
      node.before(cutter.mark());
      const place = { rank: takers.length, groups: within };
      if (!isGraphic(node)) {
        takers.push((xml) => xml.trim() && extras.push({ ...place, xml: xml.trim() }));
        continue;
      }
      const look = styles.lookOf(node, inherited);
      if (isSvg(node, "g") && isPlain(look) && node.childElementCount > 0 && within.length < MAX_GROUP_DEPTH) {
        const tags: [string, string] = ["", ""];
        takers.push((xml) => (tags[0] = xml));
        walk(node, look, [...within, groups.push(tags) - 1]);
        takers.push((xml) => (tags[1] = xml));
      } else {
        const draft = draftOf(node, look, styles);
        takers.push((xml) => drafts.push({ ...draft, origin: { ...place, xml, traits: traitsOf(draft) } }));
      }
    }
    parent.append(cutter.mark());
  }

  walk(root, styles.lookOf(root), []);
  const pieces = cutter.pieces();
  takers.forEach((take, index) => take(pieces[index + 1]!));
  if (drafts.length > MAX_SHAPES) throw new Error(`it has more than ${MAX_SHAPES} shapes`);
  const tags: Tags = [pieces[0]!, pieces.at(-1)!];
  return { drafts, sheet: { ...dimensionsOf(root), tags, groups, extras, hasRules: styles.hasRules } };
}

function dimensionsOf(root: Element): { page: Box; size: Point } {
  const isSize = (value: number): boolean => value > 0 && Number.isFinite(value);
  const [width, height] = ["width", "height"]
    .map((name) => lengthOf(root.getAttribute(name)))
    .map((value) => (isSize(value) ? value : undefined));
  const [x = 0, y = 0, across = 0, down = 0] = numbersOf(root.getAttribute("viewBox"));
  const page =
    isSize(across) && isSize(down) && Number.isFinite(x + y)
      ? { x, y, width: across, height: down }
      : { ...PAGE, width: width ?? PAGE.width, height: height ?? PAGE.height };
  const scale = Math.min((width ?? Infinity) / page.width, (height ?? Infinity) / page.height);
  return { page, size: isSize(scale) ? [page.width * scale, page.height * scale] : [page.width, page.height] };
}

/** A few lines of nested `use` can stand for billions of elements, and would stall the page at every start. */
function countShown(element: Element, counts: Map<Element, number>): number {
  let count = counts.get(element);
  if (count !== undefined) return count;
  // A reference back to an ancestor draws nothing.
  counts.set(element, 0);
  const target = isSvg(element, "use") && targetOf(element);
  count = 1 + (target ? countShown(target, counts) : 0);
  for (const child of element.children) count += countShown(child, counts);
  counts.set(element, count);
  return count;
}
