import { RATINGS, type Difficulty, type Rating } from "../../puzzle/grade.ts";

/** Each is from 0 to 1: how much is unsolved when the routine rungs run out, and how much choice the clues leave. */
interface Shares {
  readonly stuck: number;
  readonly choice: number;
}

/**
 * Each grade has a hundred points of its own. Within it, four terms count: the share that is unplaced when rungs 1 to 3
 * first run out, the share of choice in the clues, the rounds against the clues, and how little can be marked at the
 * hardest point. A round makes every mark that one rung can, so the order of the clues changes no figure.
 */
export function scored(grade: Rating, figures: Omit<Difficulty, "grade" | "score">, shares: Shares): Difficulty {
  const { clues, steps, narrowest } = figures;
  const within =
    40 * shares.stuck +
    40 * Math.min(1, shares.choice) +
    (14 * steps) / Math.max(1, steps + clues) +
    5 / Math.max(1, narrowest);
  return { grade, score: Math.round(10 * (100 * RATINGS.indexOf(grade) + within)) / 10, ...figures };
}
