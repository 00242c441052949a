// What a file's elements look like, near enough to describe them. The browser alone decides how they are shown.
import { isColour, ORIGINAL, round, type Style } from "../model/shapes";
import { lengthOf, SVG } from "./xml";

const MAX_RULES = 2_000;
const INHERITED = ["fill", "stroke", "stroke-width", "font-size", "text-anchor"] as const;
const PROPERTIES = [...INHERITED, "transform", "display"] as const;

export type Look = Partial<Record<(typeof PROPERTIES)[number], string>>;

export function declarationOf(property: string): RegExp {
  return new RegExp(`(?:^|;)\\s*${property}\\s*:([^;]*)`, "gi");
}

export class Styles {
  readonly hasRules: boolean;
  readonly #ruled = new Map<Element, Look>();

  constructor(root: Element) {
    const css = Array.from(root.getElementsByTagNameNS(SVG, "style"), (style) => style.textContent).join("\n");
    this.hasRules = css.trim() !== "";
    if (!this.hasRules) return;
    // A sheet that no document adopts loads nothing, and ignores @import.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    for (const rule of Array.from(sheet.cssRules).slice(0, MAX_RULES)) {
      if (!(rule instanceof CSSStyleRule) || rule.selectorText.includes("|")) continue;
      const look = Object.fromEntries(
        PROPERTIES.map((name) => [name, rule.style.getPropertyValue(name)]).filter(([, value]) => value),
      );
      for (const element of root.ownerDocument.querySelectorAll(rule.selectorText)) {
        this.#ruled.set(element, { ...this.#ruled.get(element), ...look });
      }
    }
  }

  lookOf(element: Element, parent: Look = {}): Look {
    const look: Look = {};
    const inline = element.getAttribute("style");
    for (const name of PROPERTIES) {
      const declared = inline ? [...inline.matchAll(declarationOf(name))].at(-1)?.[1] : undefined;
      const value = (declared ?? this.#ruled.get(element)?.[name] ?? element.getAttribute(name))?.trim();
      if (value && value !== "inherit") look[name] = value;
      else if (INHERITED.some((each) => each === name)) look[name] = parent[name];
    }
    return look;
  }
}

export function styleOf({ fill = "black", stroke = "none", "stroke-width": width }: Look): Style {
  const strokeWidth = round(lengthOf(width, 1));
  return {
    fill: isColour(fill) ? fill : ORIGINAL,
    stroke: isColour(stroke) ? stroke : ORIGINAL,
    strokeWidth: Number.isFinite(strokeWidth) ? strokeWidth : 1,
  };
}
