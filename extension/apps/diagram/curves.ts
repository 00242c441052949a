// The shape of each line: where it leaves its cards, how it bends, and the marks for one and many.
import { centreOf, groupBy, HEAD, rowOf, type Card, type Line, type Point } from "./board";

/** The straight stretch at each end, which holds the mark. */
const STUB = 16;
const WIDEST_SPACING = 22;

interface End extends Point {
  line: Line;
  card: Card;
  /** 1 on the card's right, -1 on its left. */
  side: number;
  heading: Point;
  isAtRow: boolean;
}

export interface Curve {
  path: string;
  middle: Point;
  /** A line that starts at its field's row needs no label. */
  label: string;
}

export function curvesOf(lines: Line[]): Map<Line, Curve> {
  const pairs = lines.map((line) => [endOf(line, line.from), endOf(line, line.to)] as const);
  for (const ends of groupBy(
    pairs.flat().filter((end) => !end.isAtRow),
    (end) => end.card,
  ).values()) {
    for (const side of groupBy(ends, (end) => end.side).values()) spread(side);
  }
  return new Map(pairs.map(([start, end]) => [start.line, curve(start, end)]));
}

function endOf(line: Line, card: Card): End {
  const other = card === line.from ? line.to : line.from;
  const bend = line.route.at(card === line.from ? 0 : -1);
  const heading = bend ?? centreOf(other);
  // Cards in one column are joined by a loop on their right.
  const isStacked = !bend && Math.abs(card.x - other.x) < card.width + 2 * STUB;
  const side = isStacked || heading.x > centreOf(card).x ? 1 : -1;
  const row = card === line.from ? rowOf(card, line.relation.label) : undefined;
  return {
    line,
    card,
    side,
    heading,
    isAtRow: row !== undefined,
    x: side > 0 ? card.x + card.width : card.x,
    y: row ?? 0,
  };
}

/** Ends share the side of a card's head in the order of where they lead, so that they do not cross there. */
function spread(ends: End[]): void {
  const { card } = ends[0]!;
  const spacing = Math.min(WIDEST_SPACING, (HEAD - 16) / Math.max(1, ends.length - 1));
  for (const [index, end] of ends.toSorted((a, b) => a.heading.y - b.heading.y).entries()) {
    end.y = Math.round(card.y + HEAD / 2 + (index - (ends.length - 1) / 2) * spacing);
  }
}

function curve(start: End, end: End): Curve {
  const { relation } = start.line;
  // A lone bend only holds the label, and was chosen for lines between the cards' middles.
  const route = (start.card.isOpen || end.card.isOpen) && start.line.route.length === 1 ? [] : start.line.route;
  const [first, last] = [start, end].map(({ x, y, side }) => ({ x: x + side * STUB, y })) as [Point, Point];
  let path = `${mark(start, relation.fromMany)}${mark(end, relation.toMany)}M${start.x} ${start.y}H${first.x}`;
  let middle = route[Math.floor(route.length / 2)] ?? { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
  if (!route.length && start.side === end.side) {
    const x = Math.max(first.x, last.x) + Math.min(70, 20 + Math.abs(first.y - last.y) / 6);
    path += `C${x} ${first.y} ${x} ${last.y} ${last.x} ${last.y}`;
    middle = { x: middle.x / 4 + (3 * x) / 4, y: middle.y };
  } else {
    let previous = first;
    for (const point of [...route, last]) {
      const x = (previous.x + point.x) / 2;
      path += `C${x} ${previous.y} ${x} ${point.y} ${point.x} ${point.y}`;
      previous = point;
    }
  }
  return { path: `${path}H${end.x}`, middle, label: start.isAtRow ? "" : (relation.label ?? "") };
}

/** A crow's foot for many, and a bar for one. */
function mark({ x, y, side }: End, isMany = false): string {
  return isMany ? `M${x} ${y - 6}L${x + side * 12} ${y}L${x} ${y + 6}` : `M${x + side * 9} ${y - 5}v10`;
}
