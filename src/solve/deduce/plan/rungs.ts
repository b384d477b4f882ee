import type { Grade } from "../../../puzzle/grade.ts";

/**
 * Each technique's rung on the ladder for floor plans. Rung 3 is the first that is taken without placing anyone.
 * Rung 4 needs everyone's squares pencilled in, or reasons through one clue. Rung 5 compares several people's squares,
 * or rows, columns and areas at once. Rung 6 holds a supposition in mind.
 */
export const PLAN_RUNGS = {
  clue: 1,
  placed: 2,
  confined: 3,
  "only-person": 4,
  "only-cell": 4,
  "none-to-spare": 4,
  cases: 4,
  nowhere: 5,
  "locked-set": 5,
  "head-count": 5,
  "what-if": 6,
} as const;
export type PlanTechnique = keyof typeof PLAN_RUNGS;

/**
 * What a count of people goes by: those who must be in the place, those who can be, or both; the lines whose open
 * cells are all in it; or the lines that its open cells are in.
 */
export type CountGround = "certain" | "possible" | "both" | "fills" | "spans";

/** The highest rung that a plan of each grade needs. */
export const PLAN_CEILINGS: Readonly<Record<Grade, number>> = { beginner: 2, easy: 3, medium: 4, hard: 5, expert: 6 };
