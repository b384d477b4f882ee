import type { Rating } from "../puzzle/grade.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";

/** Puzzles that follow one another under a grade's name. */
export interface Chapter<T> {
  readonly grade: Rating;
  readonly puzzles: T[];
}

export function runsOf<T>(list: readonly T[], keyOf: (each: T) => string): T[][] {
  const runs: T[][] = [];
  list.forEach((each, index) => {
    if (index > 0 && keyOf(each) === keyOf(list[index - 1])) runs[runs.length - 1].push(each);
    else runs.push([each]);
  });
  return runs;
}

/** A chapter for each run of one grade. A puzzle that was moved away from its grade opens none. */
export function chaptersOf<T extends { readonly puzzle: StoredPuzzle }>(puzzles: readonly T[]): Chapter<T>[] {
  const gradeOf = ({ puzzle }: T): Rating => puzzle.difficulty.grade;
  const runs = runsOf(puzzles, gradeOf);
  const isStray = (run: T[]): boolean =>
    run.length === 1 && runs.some((other) => other !== run && gradeOf(other[0]) === gradeOf(run[0]));
  const [first] = runs.find((run) => !isStray(run)) ?? runs[0];
  const chapters: Chapter<T>[] = [{ grade: gradeOf(first), puzzles: [] }];
  for (const run of runs) {
    if (!isStray(run) && gradeOf(run[0]) !== chapters.at(-1)!.grade)
      chapters.push({ grade: gradeOf(run[0]), puzzles: [] });
    chapters.at(-1)!.puzzles.push(...run);
  }
  return chapters;
}
