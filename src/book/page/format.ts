import type { Recalling } from "../../base/recall.ts";
import type { Phrasebook } from "../../words/language/say.ts";
import type { Measurer } from "../../draw/measurer.ts";
import type { Role } from "../../draw/typefaces.ts";
import type { DesignName } from "../interior.ts";
import type { Printer } from "../printers.ts";
import type { Trim } from "../trims.ts";

/** What a book or a set of worksheets is set on, and in. */
export interface Format {
  readonly trim: Trim;
  readonly largePrint: boolean;
  /** Large print at 18 pt, all in sans serif and flush left. */
  readonly clearPrint?: boolean;
  readonly design?: DesignName;
  /** The fonts that the recipe chose, in place of the design's. */
  readonly roles?: { readonly text?: Role; readonly display?: Role };
  /** The most puzzles on a page. Without it, two share one only where both have room to spare. */
  readonly perPage?: number;
  /** For puzzles that are long for the trim: a narrower face throughout, and clues that may run on. */
  readonly compact?: boolean;
  /** For a booklet that would take too much paper: one page for each puzzle that can do with it, and a small key. */
  readonly thrifty?: boolean;
  readonly language: Phrasebook;
  readonly measurer: Measurer;
  /** Lets a book that is set again keep the pages that have not changed. */
  readonly recall?: Recalling;
  /** Whose gutters a bound book keeps. */
  readonly printer?: Printer;
  /** No text is turned or stacked, even over a grid's columns. */
  readonly upright?: boolean;
  /** The least side of a grid's cell, where the pencil's 5 mm is not enough. */
  readonly leastCell?: number;
  /** Every puzzle has its staircase, and one that cannot does not fit. */
  readonly staircase?: boolean;
  /** Pictures may be in colour: on a screen, or in a colour interior. */
  readonly colour?: boolean;
  readonly children?: boolean;
  /** Each puzzle goes out by itself, with no guide to solving. */
  readonly alone?: boolean;
  /** The book has its guide to solving, so a page need not repeat what that says. */
  readonly guided?: boolean;
}
