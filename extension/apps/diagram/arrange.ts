// Automatic layout. dagre places each set of related cards, and the sets and groups are then packed side by side:
// given hundreds of cards at once, it takes many seconds and draws a strip too long to read.
import { Graph, layout } from "@dagrejs/dagre";
import { boundsOf, centreOf, GAP, groupBy, move, type Box, type Card, type Line, type Point } from "./board";

const GROUP_GAP = 150;
const SET_GAP = 44;
const COLUMN_GAP = 110;
const LABEL_HEIGHT = 14;
const LETTER_WIDTH = 6.2;

/** Cards and bends that keep their places among themselves. */
interface Block {
  cards: Card[];
  routes: Map<Line, Point[]>;
}

/** Lays the cards out from `origin`, in an area about `aspect` times as wide as it is high. */
export function arrange(cards: Card[], aspect: number, origin: Point = { x: 0, y: 0 }): void {
  const groups = [...groupBy(cards, (card) => card.entity.group).values()];
  const blocks = groups.map((members) => {
    const sets = relatedSets(members).map((set) => (isRoomy(set) ? layered(set) : folded(set, aspect)));
    return pack(sets, SET_GAP, aspect);
  });
  const whole = pack(blocks, GROUP_GAP, aspect);
  shift(whole, origin);
  for (const [line, route] of whole.routes) line.route = route;
}

/** In a larger set, lines get no lanes of their own, and long columns are folded. */
const isRoomy = (cards: Card[]): boolean => cards.length <= 30 && linesAmong(cards).length <= 80;

/** Each set is in the order in which a walk from its first card finds them. */
function relatedSets(cards: Card[]): Card[][] {
  const left = new Set(cards.toSorted((a, b) => b.lines.length - a.lines.length));
  return [...left].flatMap((first) => {
    const set = left.delete(first) ? [first] : [];
    for (const card of set)
      set.push(...card.lines.flatMap(({ from, to }) => [from, to]).filter((end) => left.delete(end)));
    return set.length ? [set] : [];
  });
}

function layered(cards: Card[], lines = linesAmong(cards)): Block {
  const ids = new Map(cards.map((card, index) => [card, `n${index}`]));
  const graph = new Graph({ multigraph: true }).setGraph({ rankdir: "LR", nodesep: GAP, edgesep: 10, ranksep: 64 });
  for (const [{ width, height }, id] of ids) graph.setNode(id, { width, height });
  // Whatever is referred to stands on the left.
  const edges = lines.map((line, index) => ({ v: ids.get(line.to)!, w: ids.get(line.from)!, name: `e${index}` }));
  // dagre stacks neighbours from the bottom, and lines from a card's rows should not cross.
  for (const [index, edge] of [...edges.entries()].toReversed()) {
    graph.setEdge(edge, {
      width: (lines[index]!.relation.label?.length ?? 0) * LETTER_WIDTH,
      height: LABEL_HEIGHT,
      labelpos: "c",
    });
  }
  layout(graph);
  for (const [card, id] of ids) move(card, graph.node(id).x - card.width / 2, graph.node(id).y - card.height / 2);
  const bends = (index: number): Point[] =>
    withoutDetours(lines[index]!, graph.edge(edges[index]!).points.slice(1, -1).toReversed());
  return { cards, routes: new Map(lines.map((line, index) => [line, bends(index)])) };
}

/** Every other bend lies between two columns, where dagre may have put it far out of the line's way. */
function withoutDetours({ from, to }: Line, bends: Point[]): Point[] {
  return bends.map(({ x, y }, index) => {
    const around = [bends[index - 1] ?? centreOf(from), bends[index + 1] ?? centreOf(to)].map((point) => point.y);
    const [top, bottom] = [Math.min(...around) - LABEL_HEIGHT, Math.max(...around) + LABEL_HEIGHT];
    return { x, y: index % 2 ? y : Math.min(bottom, Math.max(top, y)) };
  });
}

/** Keeps the order that dagre gives to a tree through the set, in columns of even height. */
function folded(cards: Card[], aspect: number): Block {
  const found = new Map(cards.map((card, index) => [card, index]));
  const toEarlier = (card: Card): Line[] => {
    const isEarlier = (end: Card): boolean => (found.get(end) ?? Infinity) < found.get(card)!;
    return card.lines.filter(({ from, to }) => isEarlier(from) || isEarlier(to)).slice(0, 1);
  };
  layered(cards, cards.flatMap(toEarlier));
  const area = cards.reduce((sum, card) => sum + (card.width + COLUMN_GAP) * (card.height + GAP), 0);
  let [x, y] = [0, 0];
  for (const card of cards.toSorted((a, b) => a.x - b.x || a.y - b.y)) {
    if (y > Math.sqrt(area / aspect)) [x, y] = [x + card.width + COLUMN_GAP, 0];
    move(card, x, y);
    y += card.height + GAP;
  }
  return { cards, routes: new Map() };
}

function linesAmong(cards: Card[]): Line[] {
  const members = new Set(cards);
  return cards.flatMap((card) => card.lines.filter((line) => line.from === card && members.has(line.to)));
}

const extentOf = ({ cards, routes }: Block): Box =>
  boundsOf([...cards, ...[...routes.values()].flat().map((point) => ({ ...point, width: 0, height: 0 }))]);

/** Fills rows, tallest block first. */
function pack(blocks: Block[], gap: number, aspect: number): Block {
  const measured = blocks.map((block) => ({ block, ...extentOf(block) })).toSorted((a, b) => b.height - a.height);
  const area = measured.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const limit = Math.max(Math.sqrt(area * aspect) * 1.1, ...measured.map(({ width }) => width));
  let [x, y, bottom] = [0, 0, 0];
  for (const { block, width, height } of measured) {
    if (x + width > limit) [x, y] = [0, bottom + gap];
    shift(block, { x, y });
    [x, bottom] = [x + width + gap, Math.max(bottom, y + height)];
  }
  return { cards: blocks.flatMap(({ cards }) => cards), routes: new Map(blocks.flatMap(({ routes }) => [...routes])) };
}

function shift(block: Block, corner: Point): void {
  const extent = extentOf(block);
  const [right, down] = [corner.x - extent.x, corner.y - extent.y];
  for (const card of block.cards) move(card, card.x + right, card.y + down);
  for (const point of [...block.routes.values()].flat()) {
    [point.x, point.y] = [Math.round(point.x + right), Math.round(point.y + down)];
  }
}
