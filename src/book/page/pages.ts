import type { Rect } from "../../draw/geometry.ts";
import type { Trim } from "../trims.ts";
import type { Box, PrintedBox } from "./boxes.ts";
import type { Layout } from "./layout.ts";
import type { Types } from "./type.ts";

/** A page before it has its place. Its boxes are measured from the corner of the layout's area. */
export interface LoosePage {
  readonly boxes: readonly Box[];
  /** The section, for the running head. A page that opens one has only its number, and a title page not even that. */
  readonly section?: string;
  readonly furniture: "head" | "number" | "none";
  /** The boxes are measured from the paper's corner instead. */
  readonly bleeds?: boolean;
  /** The numbers of the puzzles that it has, in whole or in part. */
  readonly puzzles?: readonly number[];
}

/** A page, counted from 1, and a height on it. */
export interface PagePlace {
  readonly page: number;
  readonly y: number;
}

export interface Link extends Rect {
  readonly page: number;
  readonly to: PagePlace | { readonly url: string };
}

export interface Bookmark extends PagePlace {
  readonly title: string;
  readonly depth: 0 | 1;
}

/** Everything on every page, in its final place. The number printed on a page is its place in the file. */
export interface BoundPages {
  readonly trim: Trim;
  readonly types: Types;
  readonly measurer: Layout["measurer"];
  readonly colour?: boolean;
  readonly compact?: boolean;
  readonly pages: readonly (readonly PrintedBox[])[];
  /** For each page, as a loose page has them. */
  readonly puzzlesOn: readonly (readonly number[])[];
  readonly links: readonly Link[];
  readonly bookmarks: readonly Bookmark[];
}

export const isRightHand = (page: number): boolean => page % 2 === 1;
