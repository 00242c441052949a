// A field is a tool argument's schema and its check in one place, so the two cannot drift apart.
import { parsePath } from "../model/path";
import { isColour, MAX_TEXT_LENGTH, printable, round, type Point, type Segment } from "../model/shapes";

export const REACH = 100_000;
const MAX_POINTS = 5_000;
const MAX_PATH_LENGTH = 100_000;

export interface Field<T> {
  schema: object;
  isRequired?: true;
  /** Throws what the value must be. */
  read(value: unknown): T;
}

export type Fields = Record<string, Field<unknown>>;
export type Arguments<F extends Fields> = {
  [Name in keyof F]: ReturnType<F[Name]["read"]> | (F[Name] extends { isRequired: true } ? never : undefined);
};

export function schemaOf(fields: Fields): object {
  const names = Object.keys(fields).filter((name) => fields[name]?.isRequired);
  const properties = Object.fromEntries(Object.entries(fields).map(([name, { schema }]) => [name, schema]));
  return { type: "object", properties, ...(names.length > 0 && { required: names }) };
}

/** Null counts as absent, since some models send it for every argument that they leave out. */
export function readArguments<F extends Fields>(fields: F, input: Record<string, unknown>): Arguments<F> {
  const unknown = Object.keys(input).find((name) => !Object.hasOwn(fields, name));
  if (unknown !== undefined) {
    throw new Error(
      `Unknown argument ${quoted(unknown)}. This tool takes: ${Object.keys(fields).join(", ") || "none"}.`,
    );
  }
  const result: Record<string, unknown> = {};
  for (const [name, { isRequired, read }] of Object.entries(fields)) {
    const value = input[name] ?? undefined;
    if (value === undefined && !isRequired) continue;
    try {
      result[name] = read(value);
    } catch (cause) {
      const found = value === undefined ? "it is missing" : `got ${quoted(value)}`;
      throw new Error(`"${name}" must be ${(cause as Error).message}; ${found}.`, { cause });
    }
  }
  return result as Arguments<F>;
}

export function quoted(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length > 60 ? `${printable(json.slice(0, 60))}…` : json;
}

export function required<T>(optional: Field<T>): Field<T> & { isRequired: true } {
  return { ...optional, isRequired: true };
}

function field<T>(schema: object, expected: string, accepts: (value: unknown) => boolean): Field<T> {
  return {
    schema,
    read(value) {
      if (!accepts(value)) throw new Error(expected);
      return value as T;
    },
  };
}

function isBetween(value: unknown, least: number, most: number): boolean {
  return typeof value === "number" && value >= least && value <= most;
}

function isPoint(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && value.every((part) => isBetween(part, -REACH, REACH));
}

export function number(description: string, least = -REACH, most = REACH): Field<number> {
  const { schema, read } = field<number>(
    { type: "number", description },
    `a number from ${least} to ${most}`,
    (value) => isBetween(value, least, most),
  );
  return { schema, read: (value) => round(read(value)) };
}

export function integer(description: string, minimum: number, maximum: number): Field<number> {
  return field(
    { type: "integer", description, minimum, maximum },
    `a whole number from ${minimum} to ${maximum}`,
    (value) => Number.isInteger(value) && isBetween(value, minimum, maximum),
  );
}

export function flag(description: string): Field<boolean> {
  return field({ type: "boolean", description }, "true or false", (value) => typeof value === "boolean");
}

export function choice<const T extends string>(description: string, values: readonly T[]): Field<T> {
  return field({ type: "string", description, enum: values }, `one of ${values.join(", ")}`, (value) =>
    values.includes(value as T),
  );
}

export function colour(description: string): Field<string> {
  return field(
    { type: "string", description },
    'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',
    isColour,
  );
}

export function text(description: string): Field<string> {
  return field(
    { type: "string", description },
    `a string of 1 to ${MAX_TEXT_LENGTH} characters, not blank, with no control characters but \\n and \\t`,
    (value) =>
      typeof value === "string" && value.length <= MAX_TEXT_LENGTH && !!value.trim() && printable(value) === value,
  );
}

export function fileName(description: string): Field<string> {
  return field(
    { type: "string", description },
    "a file name of up to 255 characters, with no folder",
    (value) => typeof value === "string" && /^[^/\\\p{Cc}\p{Cs}]{1,255}$/u.test(value),
  );
}

export function points(description: string): Field<Point[]> {
  return field(
    { type: "array", description, items: { type: "array", items: { type: "number" } } },
    `2 to ${MAX_POINTS} [x, y] pairs of numbers within ±${REACH}`,
    (value) => Array.isArray(value) && isBetween(value.length, 2, MAX_POINTS) && value.every(isPoint),
  );
}

export function path(description: string): Field<Segment[]> {
  return {
    schema: { type: "string", description },
    read(value) {
      try {
        if (typeof value !== "string") throw new Error("a string");
        if (value.length > MAX_PATH_LENGTH) throw new Error(`at most ${MAX_PATH_LENGTH} characters`);
        const segments = parsePath(value);
        if (!segments.every(([, ...ends]) => ends.every(isPoint))) throw new Error(`coordinates within ±${REACH}`);
        return segments;
      } catch (cause) {
        throw new Error(`SVG path data (${(cause as Error).message})`, { cause });
      }
    },
  };
}
