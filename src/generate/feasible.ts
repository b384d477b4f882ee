import { InputError } from "../base/errors.ts";
import { GRADES, type Grade } from "../puzzle/grade.ts";
import type { Size } from "../puzzle/model.ts";
import { formatSize } from "../puzzle/size.ts";

/** Smaller grids leave the top two rungs too little room. */
const SMALLEST_HARD: Size = { positions: 4, categories: 3 };

export function gradesAt({ positions, categories }: Size): Grade[] {
  // The rungs above easy need a third category to reason through, and among three items "either" is only a "not".
  if (categories === 1) return positions > 3 ? ["beginner", "easy"] : ["beginner"];
  const roomy = positions >= SMALLEST_HARD.positions && categories >= SMALLEST_HARD.categories;
  return GRADES.filter((grade) => roomy || (grade !== "hard" && grade !== "expert"));
}

export function checkFeasible(size: Size, grade: Grade): void {
  const grades = gradesAt(size);
  if (grades.includes(grade)) return;
  throw new InputError(
    `A ${formatSize(size)} puzzle is too small to be ${grade}.`,
    `At ${formatSize(size)}, ask for ${grades.join(", ")}. For ${grade}, ask for at least ${!["hard", "expert"].includes(grade) ? "2 categories" : `4 positions and 3 categories (${formatSize(SMALLEST_HARD)})`}.`,
  );
}
