import type { Rating } from "../../puzzle/grade.ts";
import type { Slab, Box, ReferenceBox } from "../page/boxes.ts";
import type { Layout } from "../page/layout.ts";
import type { TypeName } from "../page/type.ts";

/** A row of signs that shows a grade. */
export type GradeSigns = (grade: Rating, x: number, y: number, size: number) => readonly Box[];

export interface HeaderWords {
  /** A handout's puzzle has none. */
  readonly number?: number;
  readonly title: string;
  /** Draws how hard it is, unless that is not to be shown. */
  readonly signs?: (x: number, y: number, size: number) => readonly Box[];
  /** Its grade and size, in words. */
  readonly facts: string;
  readonly references: ReferenceBox["parts"];
  /** What a QR code in the top right corner leaves free: all that is left of `right`, or below `floor`. */
  readonly right: number;
  readonly floor: number;
}

export interface RunningWords {
  readonly page: number;
  /** The outer edge is the right one. */
  readonly right: boolean;
  /** What to say beside the number: the first of these that fits. */
  readonly heads: readonly string[];
}

export interface OpeningWords {
  /** The chapter's, from 1. */
  readonly number: number;
  readonly title: string;
  /** If its puzzles are of one. */
  readonly grade?: Rating;
  readonly range: string;
}

export interface TitleWords {
  readonly title: string;
  readonly subtitle: string;
  readonly author?: string;
  readonly series?: string;
}

/** All that one publisher's book draws differently from another's. Its type and margins are in ../page/looks.ts. */
export interface Design {
  readonly scale: GradeSigns;
  header(layout: Layout, words: HeaderWords): Box[];
  furniture(layout: Layout, words: RunningWords): Box[];
  /** The top of a section's first page. */
  heading(layout: Layout, title: string): Box[];
  /** The top of a chapter's opener. */
  opening(layout: Layout, words: OpeningWords): Box[];
  /** The title page's words, with the title in that type. */
  titling(layout: Layout, words: TitleWords, type: TypeName): Slab[];
  /** Round the title page, whose words stay `inset` inside it. */
  border?(layout: Layout): { boxes: Box[]; inset: number };
  /** Between two parts of a text. */
  divider(layout: Layout): Box[];
  /** The space between a chapter's title and its text. */
  readonly underOpening: number;
  /** Pictures and narrow text stand in the middle of the page. */
  readonly centres?: boolean;
  /** The title page and the dedication stand flush left. */
  readonly flush?: boolean;
  /** An opener starts at the top of its page, however short. */
  readonly hangs?: boolean;
  /** Dots lead to every page number in the contents, in place of rules between the lines. */
  readonly leaders?: boolean;
}
