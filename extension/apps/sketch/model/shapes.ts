// What a drawing is made of. Shapes are immutable, so identity says whether one has changed.
import type { Origin } from "./sheet";

/** The page of a drawing that did not come from a file. */
export const PAGE: Box = { x: 0, y: 0, width: 800, height: 600 };
export const INK = "#1f2430";
/** Stands for paint in a file that is no plain colour, such as a gradient. */
export const ORIGINAL = "original";
export const MAX_SHAPES = 10_000;
export const MAX_SIDES = 64;
export const MAX_TEXT_LENGTH = 5_000;
export const FIGURES = ["rect", "ellipse", "triangle", "polygon", "star"] as const;

export type Point = readonly [x: number, y: number];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Style {
  readonly fill: string;
  readonly stroke: string;
  readonly strokeWidth: number;
}

/** A shape that fills its box. */
export interface Figure extends Style, Box {
  readonly shape: (typeof FIGURES)[number];
  /** A polygon's sides, or a star's points. */
  readonly sides?: number;
}

/** One absolute step of an outline: M and L have one point, C three, Z none. */
export type Segment = readonly ["M" | "L" | "C" | "Z", ...Point[]];

export interface Outline extends Style {
  readonly shape: "line" | "path";
  readonly segments: readonly Segment[];
}

export interface Label extends Style {
  readonly shape: "text";
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly fontSize: number;
}

/** An element of a file that Sketch can only move, resize, reorder and delete. Its box is an estimate. */
export interface Kept extends Style, Box {
  readonly shape: "kept";
  readonly element: string;
}

/** A shape before a drawing has given it an id. */
export type Draft = (Figure | Outline | Label | Kept) & { readonly origin?: Origin };
export type Shape = Draft & { readonly id: string };
export type Shapes = readonly Shape[];

export const DEFAULT_STYLES = {
  figure: { fill: "#3b82f6", stroke: "none", strokeWidth: 3 },
  outline: { fill: "none", stroke: INK, strokeWidth: 3 },
  text: { fill: INK, stroke: "none", strokeWidth: 1 },
} satisfies Record<string, Style>;

export const DEFAULT_SIZE = 240;
export const DEFAULT_FONT_SIZE = 32;

export function familyOf(kind: Draft["shape"]): keyof typeof DEFAULT_STYLES {
  if (kind === "text") return "text";
  return kind === "line" || kind === "path" ? "outline" : "figure";
}

export function isOutline(draft: Draft): draft is Outline {
  return familyOf(draft.shape) === "outline";
}

export function lineBetween(from: Point, to: Point, style: Style): Outline {
  return {
    shape: "line",
    ...style,
    segments: [
      ["M", from],
      ["L", to],
    ],
  };
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Drops the characters that XML cannot carry, which would spoil every export. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, "");
}

const COLOUR_SYNTAX = /^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i;
const CONTEXTUAL_COLOUR = /^(?:currentcolor|inherit|initial|unset|revert)$/i;

/** Plain colours only: SVG paint also takes `url(...)`, which would load something. */
export function isColour(value: unknown): value is string {
  if (typeof value !== "string" || value.length > 64) return false;
  return (
    value === "none" || (COLOUR_SYNTAX.test(value) && !CONTEXTUAL_COLOUR.test(value) && CSS.supports("color", value))
  );
}

/** Caches what is derived from an immutable value for as long as the value lives. */
export function memoized<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    const value = cache.get(key) ?? derive(key);
    cache.set(key, value);
    return value;
  };
}
