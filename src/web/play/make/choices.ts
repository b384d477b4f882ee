import { GRADES, type Grade } from "../../../puzzle/grade.ts";

export const MOST_SHEETS = 100;
export const MOST_IN_A_BOOK = 60;

/** The largest of some rising numbers that is not over the wanted one, or else the first. */
export const atMost = (open: readonly number[], wanted: number): number => open.findLast((n) => n <= wanted) ?? open[0];

export const gradeAtMost = (open: readonly Grade[], wanted: Grade): Grade =>
  open.findLast((grade) => GRADES.indexOf(grade) <= GRADES.indexOf(wanted)) ?? open[0];
