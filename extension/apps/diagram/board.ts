// A diagram as it lies on the desk: a card for each entity, and a line for each relation.
import type { Diagram, DiagramEntity, DiagramLayout, DiagramPoint, DiagramRelation } from "../../contract/types";

export type Point = DiagramPoint;
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Card extends Box {
  entity: DiagramEntity;
  isOpen: boolean;
  lines: Line[];
}

export interface Line {
  key: string;
  relation: DiagramRelation;
  from: Card;
  to: Card;
  /** Bends that the layout chose. They last until either end moves. */
  route: Point[];
}

// diagram.css draws to these measures, so that no card has to be measured.
const WIDTH = 232;
export const HEAD = 40;
const ROW = 22;
const ROWS_MARGIN = 10;
export const GAP = 20;
/** A diagram of up to this many entities starts with its fields showing. */
const FEW = 6;

export class Board {
  readonly diagram: Diagram;
  readonly cards = new Map<string, Card>();
  readonly lines: Line[] = [];
  /** Where the cards that made room for an opened one came from, and went. */
  readonly #pushed = new Map<Card, Map<Card, { from: number; to: number }>>();

  /** Throws if the graph does not hold together. */
  constructor(diagram: Diagram) {
    this.diagram = diagram;
    const isSmall = diagram.entities.filter((entity) => !entity.outside).length <= FEW;
    for (const entity of diagram.entities) {
      if (this.cards.has(entity.name)) throw new Error(`Two entities are named ${entity.name}.`);
      const card: Card = { entity, x: 0, y: 0, width: WIDTH, height: HEAD, isOpen: false, lines: [] };
      setOpen(card, diagram.focus === undefined ? isSmall && !entity.outside : entity.name === diagram.focus);
      this.cards.set(entity.name, card);
    }
    for (const relation of diagram.relations) {
      const [from, to] = [this.#named(relation.from), this.#named(relation.to)];
      if (from === to) throw new Error(`${relation.from} relates to itself, which cannot be drawn.`);
      const line = { key: JSON.stringify([relation.from, relation.to, relation.label]), relation, from, to, route: [] };
      for (const lines of [this.lines, from.lines, to.lines]) lines.push(line);
    }
  }

  #named(name: string): Card {
    const card = this.cards.get(name);
    if (!card) throw new Error(`A relation names ${name}, which is not among the entities.`);
    return card;
  }

  /** Opens or closes a card. Those below make room, and come back unless they have been moved since. */
  toggle(card: Card): void {
    setOpen(card, !card.isOpen);
    for (const line of card.lines) line.route = [];
    for (const [other, { from, to }] of this.#pushed.get(card) ?? []) if (other.y === to) move(other, other.x, from);
    const pushed = new Map<Card, { from: number; to: number }>();
    this.#pushed.set(card, pushed);
    const pushers = card.isOpen ? [card] : [];
    const below = [...this.cards.values()].filter((other) => other !== card && other.y >= card.y);
    for (const other of below.toSorted((a, b) => a.y - b.y)) {
      const above = pushers.filter((each) => each.x < other.x + other.width && other.x < each.x + each.width);
      const to = Math.max(...above.map((each) => each.y + each.height + GAP));
      if (to <= other.y) continue;
      pushed.set(other, { from: other.y, to });
      move(other, other.x, to);
      pushers.push(other);
    }
  }

  get layout(): DiagramLayout {
    return {
      id: this.diagram.id,
      places: Array.from(this.cards, ([name, { x, y, isOpen }]) => ({ name, x, y, open: isOpen })),
      routes: this.lines.filter(({ route }) => route.length).map(({ key, route }) => ({ key, points: route })),
    };
  }

  /** Returns the cards that the layout does not know. */
  restore({ places, routes }: DiagramLayout): Card[] {
    const unplaced = new Set(this.cards.values());
    for (const { name, x, y, open } of places) {
      const card = this.cards.get(name);
      if (!card) continue;
      move(card, x, y);
      setOpen(card, open);
      unplaced.delete(card);
    }
    const bends = new Map(routes.map(({ key, points }) => [key, points]));
    for (const line of this.lines) line.route = bends.get(line.key) ?? [];
    return [...unplaced];
  }
}

export function setOpen(card: Card, isOpen: boolean): void {
  const rows = card.entity.fields?.length ?? 0;
  card.isOpen = isOpen && rows > 0;
  card.height = HEAD + (card.isOpen ? rows * ROW + ROWS_MARGIN : 0);
}

/** The middle of a field's row, if it shows. */
export function rowOf(card: Card, field: string | undefined): number | undefined {
  const index = card.isOpen ? card.entity.fields!.findIndex(({ name }) => name === field) : -1;
  return index < 0 ? undefined : card.y + HEAD + ROWS_MARGIN / 2 + (index + 0.5) * ROW;
}

export function move(card: Card, x: number, y: number): void {
  [card.x, card.y] = [Math.round(x), Math.round(y)];
  for (const line of card.lines) line.route = [];
}

export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export function boundsOf(boxes: Box[]): Box {
  if (!boxes.length) return { x: 0, y: 0, width: 0, height: 0 };
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  return { x, y, width: right - x, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
