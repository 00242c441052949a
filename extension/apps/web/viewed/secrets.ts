// Password values never leave the page: not from a field that shows its text, nor where the page repeats them.
import { is, queryAll } from "./elements";

const HIDDEN = "(hidden)";
const REMEMBERED = 32;
/** Hiding a shorter value wherever it occurs would garble ordinary words. */
const SHORTEST_SCRUBBED = 6;

/** A form that is sent by GET leaves its password in the next page's address. */
const IN_QUERY = /([?&][\w-]{0,20}(?:pass(?:word|wd)?|pwd)=)[^&#\s"\\]+/gi;

const fields = new WeakSet<Element>();
const values = new Map<Element, string>();

export function isSecret(element: Element): boolean {
  if (is(element, "input") && (element.type === "password" || /password|one-time-code/.test(element.autocomplete))) {
    fields.add(element);
  }
  return fields.has(element);
}

export const valueOf = (field: HTMLInputElement | HTMLTextAreaElement): string =>
  isSecret(field) && field.value ? HIDDEN : field.value;

function remember(element: Element): void {
  if (!is(element, "input") || !isSecret(element) || element.value.length < SHORTEST_SCRUBBED) return;
  values.delete(element);
  values.set(element, element.value);
  for (const oldest of [...values.keys()].slice(0, -REMEMBERED)) values.delete(oldest);
}

/** Notes the values of the present password fields, for `scrub`. */
export const noteSecrets = (): void => queryAll("input").forEach(remember);

export function scrub(text: string): string {
  const spellings = [...values.values()].flatMap((value) => [
    value,
    JSON.stringify(value).slice(1, -1),
    new URLSearchParams({ v: value }).toString().slice(2),
  ]);
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, HIDDEN), text.replace(IN_QUERY, `$1${HIDDEN}`));
}

export function watchSecrets(): void {
  addEventListener("input", (event) => remember(event.composedPath()[0] as Element), true);
  const noteRevealed = (records: MutationRecord[]): void =>
    records.filter(({ oldValue }) => oldValue === "password").forEach(({ target }) => fields.add(target as Element));
  new MutationObserver(noteRevealed).observe(document, {
    subtree: true,
    attributeFilter: ["type"],
    attributeOldValue: true,
  });
}
