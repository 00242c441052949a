// What outlasts the page: each diagram's arrangement, and the diagram that a workspace showed last.
import type { Diagram, DiagramLayout, DiagramStore } from "../../contract/types";
import { isDiagram, isDiagramStore } from "../../contract/validators.mjs";

const LAYOUTS = "craft-diagram:layouts";
const KEPT = 40;

const lastKey = (workspace: string): string => `craft-diagram:last:1:${workspace}`;

/** `null` if nothing is stored, and `undefined` if it cannot be read. */
function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return undefined;
  }
}

function write(key: string, value: Diagram | DiagramStore | null): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function readLayouts(): DiagramLayout[] | undefined {
  const stored = read(LAYOUTS);
  if (stored === null) return [];
  return isDiagramStore(stored) ? stored.layouts : undefined;
}

export const layoutOf = (id: string): DiagramLayout | undefined => readLayouts()?.find((layout) => layout.id === id);

/** Returns why it could not. What cannot be read, such as a later version's data, is never written over. */
export function keepLayout(layout: DiagramLayout): string | undefined {
  const others = readLayouts()?.filter(({ id }) => id !== layout.id);
  if (!others)
    return "The arrangement is not saved: the browser's storage is blocked, or holds another version's data.";
  if (write(LAYOUTS, { version: 1, layouts: [...others, layout].slice(-KEPT) })) return undefined;
  return "The arrangement is not saved: the browser's storage is full.";
}

export function lastDiagram(workspace: string): Diagram | undefined {
  const stored = read(lastKey(workspace));
  return isDiagram(stored) ? stored : undefined;
}

/** It is only a cache, so a large one must not take the room that arrangements need. */
export function keepLast(workspace: string, diagram: Diagram): void {
  const isKept = JSON.stringify(diagram).length < 1_500_000 && write(lastKey(workspace), diagram);
  if (!isKept) write(lastKey(workspace), null);
}
