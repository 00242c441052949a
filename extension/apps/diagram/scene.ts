// The elements that show a board.
import type { DiagramField } from "../../contract/types";
import { element } from "../../panel/dom";
import { byId, setPixels } from "../dom";
import { boundsOf, groupBy, type Board, type Card, type Line } from "./board";
import { curvesOf } from "./curves";

const FRAME = { side: 36, top: 36 };
/** With more lines than this, only those of the chosen card are labelled, and stray ones are fainter still. */
const BUSY = 40;
const HUES = [217, 152, 28, 282, 188, 344, 84, 250, 48, 312];

interface Drawn {
  path: SVGPathElement;
  label: HTMLElement;
  shape: string;
}

export class Scene {
  readonly board: Board;
  readonly #cards = new Map<Card, HTMLElement>();
  readonly #lines = new Map<Line, Drawn>();
  readonly #frames = new Map<Card[], HTMLElement>();

  constructor(board: Board) {
    this.board = board;
    const groups = [...groupBy(board.cards.values(), (card) => card.entity.group)];
    for (const [index, [group, cards]] of groups.entries()) {
      for (const card of cards) this.#cards.set(card, cardElement(card, card.entity.name === board.diagram.focus));
      if (group === undefined) continue;
      const frame = element("div", { class: "frame" }, element("span", {}, group));
      this.#frames.set(cards, frame);
      for (const { style } of [frame, ...cards.map((card) => this.#cards.get(card)!)]) {
        style.setProperty("--hue", String(HUES[index % HUES.length]));
      }
    }
    for (const line of board.lines) {
      const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
      this.#lines.set(line, { path, label: element("span"), shape: "" });
    }
    const lines = [...this.#lines.values()];
    byId("frames").replaceChildren(...this.#frames.values());
    byId("lines").replaceChildren(...lines.map(({ path }) => path));
    byId("labels").replaceChildren(...lines.map(({ label }) => label));
    byId("cards").replaceChildren(...this.#cards.values());
    byId("world").classList.toggle("busy", lines.length > BUSY);
    this.choose(undefined);
  }

  cardAt(target: EventTarget | null): Card | undefined {
    const name = (target as Element).closest<HTMLElement>(".card")?.dataset.name;
    return name === undefined ? undefined : this.board.cards.get(name);
  }

  /** Brings the elements in line with the board. */
  draw(): void {
    for (const [card, shown] of this.#cards) {
      setPixels(shown, { left: card.x, top: card.y, width: card.width, height: card.height });
      if (card.isOpen === (shown.childElementCount === 2)) continue;
      if (card.isOpen) shown.append(element("ul", {}, ...card.entity.fields!.map(fieldElement)));
      else shown.lastElementChild!.remove();
      shown.querySelector("button")!.setAttribute("aria-expanded", String(card.isOpen));
    }
    for (const [line, { path, middle, label }] of curvesOf(this.board.lines)) {
      const drawn = this.#lines.get(line)!;
      if (drawn.shape === path) continue;
      drawn.path.setAttribute("d", (drawn.shape = path));
      drawn.label.textContent = label;
      for (const { classList } of [drawn.path, drawn.label]) classList.toggle("stray", isStray(line));
      setPixels(drawn.label, { left: middle.x, top: middle.y });
    }
    for (const [cards, frame] of this.#frames) {
      const { x, y, width, height } = boundsOf(cards);
      const { side, top } = FRAME;
      setPixels(frame, { left: x - side, top: y - top, width: width + 2 * side, height: height + top + side });
    }
  }

  /** Picks out a card with its lines and neighbours. */
  choose(chosen: Card | undefined): void {
    const lines = new Set(chosen?.lines);
    const near = new Set([chosen, ...[...lines].flatMap(({ from, to }) => [from, to])]);
    byId("world").classList.toggle("choosing", chosen !== undefined);
    for (const [card, { classList }] of this.#cards) {
      classList.toggle("chosen", card === chosen);
      classList.toggle("near", near.has(card));
    }
    for (const [line, { path, label }] of this.#lines) {
      for (const { classList } of [path, label]) classList.toggle("near", lines.has(line));
    }
  }
}

/** A line that leaves its group, or that passes beneath other cards for want of a route. */
function isStray({ from, to, route }: Line): boolean {
  const isLong = Math.hypot(from.x - to.x, from.y - to.y) > 2.5 * from.width;
  return from.entity.group !== to.entity.group || (isLong && !route.length);
}

function cardElement({ entity }: Card, isFocus: boolean): HTMLElement {
  const { name, description, fields = [], outside } = entity;
  const title = description ? `${name}: ${description}` : name;
  const head = element("div", { class: "head", title }, element("h2", {}, name));
  const toggle = { "aria-label": `Fields of ${name}`, "aria-expanded": "false", title: "Show or hide the fields" };
  if (fields.length) head.append(element("button", toggle, String(fields.length)));
  const kind = isFocus ? "focus" : outside ? "outside" : "";
  return element(
    "div",
    { class: `card ${kind}`, "data-name": name, role: "group", "aria-label": name, tabindex: "0" },
    head,
  );
}

function fieldElement({ name, type, description, link }: DiagramField): HTMLElement {
  const title = `${name}: ${type}${description ? `\n${description}` : ""}`;
  return element("li", { title, class: link ? "link" : "" }, element("span", {}, name), element("code", {}, type));
}
