import { RATINGS, type Difficulty, type Rating } from "../../puzzle/grade.ts";

/** Each is from 0 to 1: how much is unsolved when the routine rungs run out, and how much choice the clues leave. */
interface Shares {
  readonly stuck: number;
  readonly choice: number;
}

/** Each grade has a hundred points of its own. Within it, the four terms are explained in docs/grading.md. */
export function scored(grade: Rating, figures: Omit<Difficulty, "grade" | "score">, shares: Shares): Difficulty {
  const { clues, steps, narrowest } = figures;
  const within =
    40 * shares.stuck +
    40 * Math.min(1, shares.choice) +
    (14 * steps) / Math.max(1, steps + clues) +
    5 / Math.max(1, narrowest);
  return { grade, score: Math.round(10 * (100 * RATINGS.indexOf(grade) + within)) / 10, ...figures };
}
