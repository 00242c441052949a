// From a selector to exactly one element. No match, or several, is an error that lists candidates.
import { clip, squeeze } from "../text";
import { until } from "./activity";
import { isControl, isDisabled, isShown, label, nameOf, queryAll, refs, roleOf } from "./elements";
import { isSecret } from "./secrets";

const TARGET_MS = 3000;
const CANDIDATES = 5;
const REF = /^\[?(?:ref=)?(e\d+)\]?$/;
const ROLE_AND_NAME = /^([a-z]+) (".*")$/;

/** The shown elements that match. */
export function matches(selector: string): HTMLElement[] {
  return everyMatch(selector.trim()).filter(isShown);
}

function everyMatch(selector: string): HTMLElement[] {
  const ref = (REF.exec(selector) ?? /^[a-z]+ (?:".*" )?\[(e\d+)\]$/.exec(selector))?.[1];
  if (ref) return [refs.find(ref) ?? []].flat();
  try {
    const [, role, name] = ROLE_AND_NAME.exec(selector) ?? [];
    if (name) return queryAll("*").filter((each) => roleOf(each) === role && nameOf(each) === JSON.parse(name));
    // Frameworks copy a field's value into its attribute, where a partial match could spell it out.
    const probesValue = /\[[^\]]*(value|\\)[^\]]*[$*^|~]=/i.test(selector);
    if (!(probesValue && queryAll("input[value]").some(isSecret))) return queryAll(selector);
  } catch {
    throw new Error(`${clip(selector, 200)} is not a ref, CSS, or a role with a quoted name. ${nearest(selector)}`);
  }
  throw new Error("On a page with a password, a selector cannot match part of a value.");
}

export async function target(selector: string, signal: AbortSignal, mustBeEnabled = true): Promise<HTMLElement> {
  const isRef = REF.test(selector.trim());
  if (isRef && !everyMatch(selector.trim()).length) {
    throw new Error(`${selector} is no longer on the page. Take a new web_snapshot.`);
  }
  let found: HTMLElement[] = [];
  const isUsable = (element: HTMLElement): boolean => !(mustBeEnabled && isDisabled(element));
  await until(() => (found = matches(selector)).length > 1 || found.some(isUsable), TARGET_MS, signal);
  const [only] = found;
  if (found.length > 1) throw new Error(`${selector} matches ${found.length} elements. Choose one:${list(found)}`);
  if (only && isUsable(only)) return only;
  if (only) throw new Error(`${label(only)} is disabled.`);
  if (everyMatch(selector.trim()).length) throw new Error(`${selector} matches only what is hidden.`);
  throw new Error(`Nothing matches ${selector}. ${nearest(selector)}`);
}

function list(elements: HTMLElement[]): string {
  const describe = (element: HTMLElement): string => {
    const item = element.parentElement?.closest<HTMLElement>("tr, li, [role=row]");
    return `\n${label(element)}${item ? ` in ${JSON.stringify(clip(squeeze(item.innerText), 60))}` : ""}`;
  };
  return elements.slice(0, CANDIDATES).map(describe).join("");
}

/** The controls that share the most letter pairs with the selector. */
function nearest(selector: string): string {
  const pairs = (text: string): Set<string> =>
    new Set([...text.toLowerCase().matchAll(/(?=([\p{L}\d]{2}))/gu)].map((match) => match[1] ?? ""));
  const wanted = pairs(selector);
  const likeness = (element: HTMLElement): number => {
    const own = pairs([roleOf(element), nameOf(element), element.id, element.getAttribute("name")].join(" "));
    return [...own].filter((pair) => wanted.has(pair)).length / (own.size + wanted.size);
  };
  const controls = queryAll("*").filter((element) => isControl(roleOf(element)) && isShown(element));
  const ranked = controls.slice(0, 2000).map((element) => ({ element, score: likeness(element) }));
  ranked.sort((left, right) => right.score - left.score);
  return ranked.length ? `The nearest:${list(ranked.map(({ element }) => element))}` : "The page has no controls.";
}
