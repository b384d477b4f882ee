import { RATINGS, type Difficulty, type Rating } from "../../puzzle/grade.ts";
import { categoryOf, isCompound, itemsOf, type Clue, type Puzzle, type Size } from "../../puzzle/model.ts";
import { Board } from "./board.ts";
import { ROUTINE, WHAT_IF, round } from "./ladder.ts";
import { BIT_COUNT, type Marks } from "./marks.ts";
import { Readings } from "./readings.ts";
import { whatIf } from "./techniques/what-if.ts";

/** The clues of a beginner's puzzle: same, different of two items, and offset by 1. */
export function isPlain(clue: Clue): boolean {
  if (isCompound(clue)) return false;
  const { kind, items, by = 0 } = clue;
  return kind === "same" || (kind === "different" && items.length === 2) || (kind === "offset" && Math.abs(by) === 1);
}

/** How many two-way choices a clue asks the solver to keep in mind. */
function choicesIn(clue: Clue): number {
  if (isCompound(clue)) return clue.kind === "not" || clue.kind === "all" ? 0 : 2;
  return clue.kind === "pairs" ? 2 : clue.kind === "either" ? 1 : 0;
}

type Work = Pick<Difficulty, "rung" | "steps" | "stuck" | "narrowest">;

/** Solves in rounds, always on the lowest rung that makes a mark, and counts the work. */
function measure({ size, clues }: Puzzle): Work {
  const board = new Board(size, new Readings(size.positions, clues), "in-rounds");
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

function refuteAll(board: Board): boolean {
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
  return crosses;
}

/** Each grade has a hundred points of its own. Within it, the four terms are explained in docs/grading.md. */
function scoreOf(grade: Rating, size: Size, figures: Omit<Difficulty, "grade" | "score">): number {
  const { clues, choices, steps, stuck, narrowest } = figures;
  const within =
    (40 * stuck) / (size.positions * size.categories) +
    (40 * choices) / (2 * Math.max(1, clues)) +
    (14 * steps) / Math.max(1, steps + clues) +
    5 / Math.max(1, narrowest);
  return Math.round(10 * (100 * RATINGS.indexOf(grade) + within)) / 10;
}

/** The grade, score and figures of a puzzle with one solution. The order of its clues and items changes none of them. */
export function gradePuzzle(puzzle: Puzzle): Difficulty {
  const { rung, steps, stuck, narrowest } = measure(puzzle);
  const grade: Rating = rung > ROUTINE ? RATINGS[rung - 2] : puzzle.clues.every(isPlain) ? "beginner" : "easy";
  const choices = puzzle.clues.reduce((sum, clue) => sum + choicesIn(clue), 0);
  const figures = { rung, clues: puzzle.clues.length, choices, steps, stuck, narrowest };
  return { grade, score: scoreOf(grade, puzzle.size, figures), ...figures };
}
