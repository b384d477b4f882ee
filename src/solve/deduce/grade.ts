import { RATINGS, type Difficulty, type Rating } from "../../puzzle/grade.ts";
import { CULPRIT, categoryOf, itemsOf, unknownsOf, type Answer, type Clue, type Puzzle } from "../../puzzle/model.ts";
import { SolverBoard } from "./board.ts";
import { choicesIn, reasoningOf } from "./kinds.ts";
import { ROUTINE, WHAT_IF, round } from "./ladder.ts";
import { BIT_COUNT } from "./bits.ts";
import { type Marks } from "./marks.ts";
import { Readings } from "./readings.ts";
import { scored } from "./score.ts";
import { whatIf } from "./techniques/what-if.ts";

/** Whether a beginner's puzzle may have this clue. */
export const isPlain = (clue: Clue): boolean => reasoningOf(clue).plain?.(clue) ?? false;

/** A known answer saves time, and changes no figure. */
type Gradable = Puzzle & { readonly answer?: Answer };

type Work = Pick<Difficulty, "rung" | "steps" | "stuck" | "narrowest">;

/** Solves in rounds, always on the lowest rung that makes a mark, and counts the work. */
function measure({ size, clues, answer }: Gradable): Work {
  const board = new SolverBoard(size, new Readings(size.positions, clues), "in-rounds");
  board.answer = answer;
  const { marks, seen } = board;
  const items = itemsOf(size);
  const work = { rung: 1, steps: 0, stuck: 0, narrowest: 1 };
  while (marks.unplaced > 0 && !marks.broken) {
    const { unplaced } = marks;
    let rung = 1;
    while (rung < WHAT_IF && !round(board, rung)) rung++;
    if (rung > ROUTINE) work.stuck ||= unplaced;
    if (rung === WHAT_IF && !refuteAll(board)) return { ...work, rung: WHAT_IF + 1, narrowest: 0 };
    work.steps++;
    if (rung < work.rung) continue;
    const moves = Math.max(1, crossesSince(seen, marks, items, size.categories));
    work.narrowest = rung > work.rung || work.steps === 1 ? moves : Math.min(moves, work.narrowest);
    work.rung = rung;
  }
  return work;
}

function refuteAll(board: SolverBoard): boolean {
  const refuted: [number, number][] = [];
  whatIf(board, (item, position) => refuted.push([item, position]) > 0);
  for (const [item, position] of refuted) board.marks.cross(item, 0, 1 << position);
  return refuted.length > 0;
}

function crossesSince(before: Marks, after: Marks, items: readonly number[], categories: number): number {
  let crosses = 0;
  for (const item of items)
    for (let category = categoryOf(item) + 1; category <= categories; category++)
      crosses += BIT_COUNT[before.options(item, category) ^ after.options(item, category)];
  for (let category = 0; category <= categories; category++)
    crosses += BIT_COUNT[before.options(CULPRIT, category) ^ after.options(CULPRIT, category)];
  return crosses;
}

/** The grade, score and figures of a puzzle with one solution. The order of its clues and items changes none of them. */
export function gradePuzzle(puzzle: Gradable): Difficulty {
  const { rung, steps, stuck, narrowest } = measure(puzzle);
  const grade: Rating = rung > ROUTINE ? RATINGS[rung - 2] : puzzle.clues.every(isPlain) ? "beginner" : "easy";
  const choices = puzzle.clues.reduce((sum, clue) => sum + choicesIn(clue), 0);
  const figures = { rung, clues: puzzle.clues.length, choices, steps, stuck, narrowest };
  const shares = { stuck: stuck / unknownsOf(puzzle.size).length, choice: choices / (2 * Math.max(1, figures.clues)) };
  return scored(grade, figures, shares);
}
