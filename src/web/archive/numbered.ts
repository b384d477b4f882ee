import { type AnyPuzzle, familyOf } from "../../puzzle/family.ts";
import { standsAlone } from "../../puzzle/mystery/mystery.ts";
import { familyListed, type Listed } from "./puzzle-index.ts";
import { outlineOf } from "../../family/outlines.ts";

/** The index fields of a puzzle in a collection. Whole puzzles would not fit in memory, so each page reads its file. */
export interface Numbered extends Listed {
  /** The order in which it was generated; a user's own puzzle has none. */
  slot?: number;
}

export function numberedOf(puzzle: AnyPuzzle, collection: string, number: number): Numbered {
  const { id, slot, title, theme, language, difficulty } = puzzle;
  const { grade, score } = difficulty;
  const name = familyOf(puzzle);
  const family = name === familyListed({}) ? {} : { family: name };
  return {
    id,
    collection,
    number,
    slot,
    title,
    grade,
    score,
    ...family,
    ...(!standsAlone(puzzle) && { dependent: true }),
    size: outlineOf(puzzle).size(puzzle),
    theme,
    language,
  };
}
