// A book that is one mystery, as its pages need it.
import type { CastMember } from "../../puzzle/mystery/mystery.ts";
import { slabOf, type Slab } from "../page/boxes.ts";
import { text, type Layout } from "../page/layout.ts";
import type { TypeName } from "../page/type.ts";

export interface NumberedCase {
  readonly number: number;
  readonly title: string;
  /** It names the culprit. */
  readonly ending: string;
}

export interface CheckedCase extends NumberedCase {
  readonly codes: readonly { readonly name: string; readonly code: number }[];
}

export interface BookChapter {
  readonly title: string;
  /** The last is its closing case. */
  readonly cases: readonly CheckedCase[];
  readonly total: number;
  readonly interlude: string;
}

export interface BookMystery {
  readonly detective: string;
  readonly cast: readonly CastMember[];
  readonly opening: string;
  readonly chapters: readonly BookChapter[];
  readonly finale: NumberedCase;
  readonly ending: string;
}

export const checkAnchor = (chapter: number): string => `check-${chapter + 1}`;

export const storyParagraphs = (words: string): string[] =>
  words
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s*\n\s*/g, " ").trim())
    .filter(Boolean);

export const storySlabs = (layout: Layout, words: string, type: TypeName = "lead"): Slab[] =>
  storyParagraphs(words).map((paragraph) =>
    slabOf([text(layout, type, paragraph, { width: Math.min(layout.width, layout.types[type].size * 38) })], 9),
  );

export const ENDING_ANCHOR = "ending";
