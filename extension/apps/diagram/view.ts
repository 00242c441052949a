// The page: its header, and what each control does to the board.
import type { Diagram, DiagramLayout } from "../../contract/types";
import { element } from "../../panel/dom";
import { byId } from "../dom";
import { arrange } from "./arrange";
import { Board, boundsOf, move, setOpen, type Card } from "./board";
import { Camera } from "./camera";
import { followPointers } from "./gestures";
import { Scene } from "./scene";
import { keepLayout, layoutOf } from "./store";

/** Below this scale only names can be read. */
const FAR = 0.45;
const STEP = 16;
const UNDO_STEPS = 50;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

const [stage, world, search] = [byId("stage"), byId("world"), byId<HTMLInputElement>("search")];
const camera = new Camera(stage, world, () => {
  byId("zoom").textContent = `${Math.round(camera.scale * 100)}%`;
  byId("frames").style.setProperty("--scale", camera.scale.toFixed(2));
  world.classList.toggle("far", camera.scale < FAR);
});
let scene = new Scene(new Board({ id: "", title: "", entities: [], relations: [] }));
/** The arrangements so far, the present one last. */
let history: DiagramLayout[] = [];

const cards = (): Card[] => [...scene.board.cards.values()];
const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

/** Returns a line that says what is shown. Throws, and changes nothing, if the graph does not hold together. */
export function show(diagram: Diagram): string {
  scene = new Scene(new Board(diagram));
  const remembered = layoutOf(diagram.id);
  const fresh = remembered ? scene.board.restore(remembered) : cards();
  const taken = boundsOf(cards().filter((card) => !fresh.includes(card)));
  arrange(fresh, camera.aspect, { x: taken.x, y: taken.y + taken.height + 80 });
  history = [scene.board.layout];

  const size = `${count(diagram.entities.length, "entity", "entities")}, ${count(diagram.relations.length, "relation", "relations")}`;
  document.title = byId("title").textContent = diagram.title;
  byId("about").textContent = [diagram.subtitle, size].filter(Boolean).join(" · ");
  byId("empty").textContent = diagram.entities.length ? "" : "This diagram has no entities.";
  byId("controls").inert = !diagram.entities.length;
  byId("names").replaceChildren(...diagram.entities.map(({ name }) => element("option", { value: name })));
  search.value = "";
  draw();
  COMMANDS.fit();
  return `${diagram.title}: ${size}.`;
}

function draw(): void {
  scene.draw();
  byId<HTMLButtonElement>("undo").disabled = history.length < 2;
  const isAllOpen = cards().every((card) => card.isOpen || !card.entity.fields?.length);
  byId("fields").setAttribute("aria-pressed", String(isAllOpen));
}

/** Follows every change that the person makes. */
function keep(): void {
  history = [...history, scene.board.layout].slice(-UNDO_STEPS);
  byId("notice").textContent = keepLayout(history.at(-1)!) ?? "";
  draw();
}

const COMMANDS = {
  zoomIn: () => camera.zoomBy(1.3),
  zoomOut: () => camera.zoomBy(1 / 1.3),
  fit: () => camera.fit(boundsOf(cards())),
  arrange(): void {
    arrange(cards(), camera.aspect);
    keep();
    COMMANDS.fit();
  },
  fields(): void {
    const opens = byId("fields").getAttribute("aria-pressed") !== "true";
    for (const card of cards()) setOpen(card, opens);
    COMMANDS.arrange();
  },
  undo(): void {
    if (history.length < 2) return;
    scene.board.restore(history.splice(-2)[0]!);
    keep();
  },
};
const KEYS: Record<string, () => void> = {
  "+": COMMANDS.zoomIn,
  "=": COMMANDS.zoomIn,
  "-": COMMANDS.zoomOut,
  "0": COMMANDS.fit,
  "/": () => search.select(),
  Escape: () => scene.choose(undefined),
};

function toggle(card: Card | undefined): void {
  if (!card) return;
  scene.board.toggle(card);
  keep();
}

/** The exact name if there is one, else the shortest that holds the text. */
function find(): void {
  const wanted = search.value.trim().toLowerCase();
  const matches = cards().filter(({ entity }) => wanted && entity.name.toLowerCase().includes(wanted));
  const [best] = matches.toSorted((a, b) => a.entity.name.length - b.entity.name.length);
  search.setAttribute("aria-invalid", String(wanted !== "" && !best));
  scene.choose(best);
  if (best) camera.visit(best);
}

for (const [name, run] of Object.entries(COMMANDS)) byId(name === "fit" ? "zoom" : name).addEventListener("click", run);
search.addEventListener("input", find);

followPointers(stage, camera, {
  cardAt: (target) => scene.cardAt(target),
  tap(card) {
    scene.choose(card);
    if (card && camera.scale < FAR) camera.visit(card);
  },
  drag(card, { x, y }) {
    move(card, x, y);
    scene.draw();
  },
  drop: keep,
});
stage.addEventListener("click", ({ target }) => (target as Element).matches("button") && toggle(scene.cardAt(target)));
stage.addEventListener("focusin", ({ target }) => {
  const card = (target as Element).matches(".card:focus-visible") && scene.cardAt(target);
  if (!card) return;
  scene.choose(card);
  camera.visit(card);
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target === search) return;
  const [card, arrow] = [scene.cardAt(target), ARROWS[key]];
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z") return;
    COMMANDS.undo();
  } else if (arrow && card) {
    move(card, card.x + arrow[0], card.y + arrow[1]);
    keep();
  } else if (arrow) camera.panBy(4 * arrow[0], 4 * arrow[1]);
  else if (key === "Enter" && (target as Element).matches(".card")) toggle(card);
  else if (KEYS[key]) KEYS[key]();
  else return;
  event.preventDefault();
});
