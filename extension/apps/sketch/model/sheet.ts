// What a drawing remembers of the file that it was opened from. Markup here is untrusted text, never live nodes.
import { PAGE, type Box, type Point, type Shapes } from "./shapes";

export type Tags = readonly [start: string, end: string];

export interface Piece {
  readonly xml: string;
  /** Rises through the file. */
  readonly rank: number;
  /** The groups around it, outermost first, as indexes into the sheet's. */
  readonly groups: readonly number[];
}

export type Traits = Readonly<Record<string, unknown>>;

export interface Origin extends Piece {
  /** The shape as it was read, which shows what has been changed since. */
  readonly traits: Traits;
}

/** Everything in a file that is not a shape. */
export interface Sheet {
  readonly page: Box;
  /** The page in pixels. */
  readonly size: Point;
  /** The root's tags, with whatever stands before and after them. */
  readonly tags: Tags;
  readonly groups: readonly Tags[];
  /** Definitions, styles, metadata, comments and unknown elements. */
  readonly extras: readonly Piece[];
  readonly hasRules: boolean;
}

export interface SavedFile {
  readonly name: string;
  /** Where Save writes. Absent for a file from outside the lent ones. */
  readonly path?: string;
  /** A hash of the drawing as it was last opened or saved. */
  readonly print: string;
}

/** One state of a drawing. The file is part of it, so that undoing an open also leaves that file. */
export interface Artwork {
  readonly shapes: Shapes;
  readonly sheet?: Sheet;
  readonly file?: SavedFile;
}

export function pageOf({ sheet }: Artwork): Box {
  return sheet?.page ?? PAGE;
}

/** How large a ready-made size should be on this page, as a share of what it is on a blank one. */
export function unitOf({ width, height }: Box): number {
  return Math.min(width / PAGE.width, height / PAGE.height);
}
