// A screenshot copies each element with each of its hundreds of computed styles. This finds the few that matter.
import { childrenOf, isElement, roots } from "./elements";

/** What layout, animations, SVG attributes and the browser's own rules may set with no word from a style sheet. */
const ALWAYS = `display position top right bottom left width height box-sizing margin-top margin-right margin-bottom
  margin-left overflow-x overflow-y visibility opacity transform color background-color fill stroke font-family
  font-size font-weight direction`.split(/\s+/);

/** The properties that the page's styles name, or null if that cannot be told. */
export function propertiesInUse(): string[] | null {
  const names = new Set(ALWAYS);
  const take = (holder: object): void => {
    const { style, cssRules, styleSheet } = holder as Partial<CSSStyleRule & CSSImportRule>;
    for (const name of style ?? []) if (!name.startsWith("--")) names.add(name);
    for (const rule of cssRules ?? []) take(rule);
    if (styleSheet) take(styleSheet);
  };
  try {
    for (const root of roots()) {
      [...root.styleSheets, ...root.adoptedStyleSheets, ...root.querySelectorAll("[style]")].forEach(take);
    }
  } catch {
    // A style sheet of another origin cannot be read.
    return null;
  }
  return names.has("all") ? null : [...names];
}

/** What lies within blocks that are wholly below the viewport. The blocks keep their size, so nothing in sight moves. */
export function belowTheFold(): Set<Node> {
  const unseen = new Set<Node>();
  function isBelow(element: HTMLElement): boolean {
    const children = childrenOf(element);
    const holdsNoneInSight = children.filter(isElement).map(isBelow).every(Boolean);
    const boxes = [...element.getClientRects()];
    // An SVG's definitions may be used from anywhere.
    if (!holdsNoneInSight || element.matches("defs, symbol") || boxes.some(({ top }) => top <= innerHeight))
      return false;
    const isBlock =
      boxes.length > 0 && /^(block|flex|grid|list-item|table-row)$/.test(getComputedStyle(element).display);
    if (isBlock) for (const child of children) unseen.add(child);
    return true;
  }
  isBelow(document.documentElement);
  return unseen;
}
