import { InputError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";

export const GRADES = ["beginner", "easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];

/** Anyone's puzzle may need more than our techniques; a generated one never does. */
export const RATINGS = [...GRADES, "beyond-expert"] as const;
export type Rating = (typeof RATINGS)[number];

/** A puzzle's grade and score, with the figures that the score comes from. */
export interface Difficulty {
  readonly grade: Rating;
  readonly score: number;
  /** The highest rung of the ladder that it needs, 1 to 6; 7 is past the ladder. */
  readonly rung: number;
  readonly clues: number;
  /** The two-way choices that the clues offer: one for an either-or or two cells, two for pairs or four cells. */
  readonly choices: number;
  /** Rounds of deduction to the answer. */
  readonly steps: number;
  /** How many items or people still have no place when rungs 1 to 3 first run out. */
  readonly stuck: number;
  /** The fewest cells open to marking in a round that needs the highest rung. */
  readonly narrowest: number;
}

export function parseGrade(text: string): Grade {
  const grade = GRADES.find((known) => known === text.trim().toLowerCase());
  if (!grade) throw new InputError(`There is no grade "${text}".`, suggest(text, GRADES));
  return grade;
}
