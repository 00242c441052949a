// Views of the outline that fit a budget: the whole, a search, and what changed since the agent last heard.
import { outline, write, type Line } from "./outline";

export const SNAPSHOT_CHARS = 12_000;
export const BRIEF_CHARS = 2000;
const ROWS_IN_BRIEF = 4;
const NEIGHBOURS = 2;
const REMOVALS_SHOWN = 4;
/** One that follows other text in its cell. */
const SPARE_BUTTON = /(?<=[^|]) button "[^"]*" \[e\d+\](?= \||$)/g;

let told: string[] | undefined;

const readPage = (): Line[] => outline(document.body ?? document.documentElement);

export function fit(lines: string[], budget: number): string {
  let used = 0;
  const kept = lines.filter((line, index) => (used += line.length + 1) <= budget || index === 0);
  const rest = lines.length - kept.length;
  return [...kept, ...(rest ? [`… ${rest} more lines: use web_snapshot with find, selector or skip.`] : [])].join("\n");
}

/** Gives the page's lines, and measures later changes from them. */
export function takeLines(): Line[] {
  const lines = readPage();
  told = write(lines);
  return lines;
}

export const hasBaseline = (): boolean => told !== undefined;

export const pageText = (): string => write(readPage()).join("\n");

/** A long run of rows or items is cut to its start, so that what follows it is seen too. */
export function brief(lines: Line[]): string {
  if (write(lines).join("\n").length <= BRIEF_CHARS) return fit(write(lines), BRIEF_CHARS);
  const kept: Line[] = [];
  let run = 0;
  lines.forEach((line, index) => {
    run = line.isWhole && line.text.startsWith("|") ? run + 1 : 0;
    if (run <= ROWS_IN_BRIEF) kept.push(line);
    else if (!lines[index + 1]?.text.startsWith("|") || !lines[index + 1]?.isWhole) {
      kept.push({ depth: line.depth, text: `… ${run - ROWS_IN_BRIEF} more rows: use web_snapshot with find.` });
    }
  });
  return fit(write(kept), BRIEF_CHARS);
}

export function search(lines: Line[], wanted: string): string {
  const kept = new Set<number>();
  const heading = new Set<number>();
  const heads: number[] = [];
  const matches = (line: Line): boolean => line.text.toLowerCase().includes(wanted.toLowerCase());
  lines.forEach((line, index) => {
    heads.length = line.depth;
    if (matches(line)) {
      // A table's first row names its columns.
      heads.forEach((head) => kept.add(head));
      if (line.text.startsWith("|")) heads.forEach((head) => heading.add(head + 1));
      const reach = line.isWhole ? 0 : NEIGHBOURS;
      for (let near = index - reach; near <= index + reach; near++) kept.add(near);
    }
    if (line.isGroup) heads[line.depth] = index;
  });
  // A first row that is there only for its names can do without its sorting buttons.
  const shown = lines.map((line, index) =>
    heading.has(index) && !matches(line) ? { ...line, text: line.text.replace(SPARE_BUTTON, "") } : line,
  );
  const found = write(shown.filter((_, index) => kept.has(index) || heading.has(index)));
  return found.length ? fit(found, SNAPSHOT_CHARS) : `No line has ${JSON.stringify(wanted)}.`;
}

export function changes(budget: number): string {
  const before = told ?? [];
  const lines = takeLines();
  const after = write(lines);
  const added = without(after, before);
  if (added.length > after.length / 2 && added.length > 8) return `The page now:\n${brief(lines)}`;
  const refsOf = (line: string): string[] => line.match(/\[e\d+\]/g) ?? [];
  const rewritten = new Set(added.flatMap(refsOf));
  const removed = without(before, after).filter((line) => !refsOf(line).some((ref) => rewritten.has(ref)));
  const gone = removed.slice(0, REMOVALS_SHOWN).map((line) => `gone: ${line.trim()}`);
  if (removed.length > REMOVALS_SHOWN) gone.push(`gone: ${removed.length - REMOVALS_SHOWN} more lines`);
  return fit([...added.map((line) => `now: ${line.trim()}`), ...gone], budget) || "Nothing changed.";
}

/** Counts repeats, so that a second copy of a line is news. */
function without(lines: string[], others: string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count <= 0;
  });
}
