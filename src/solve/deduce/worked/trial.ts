import { flattened } from "../../../base/arrays.ts";
import { CULPRIT, itemAt, itemsOf, type Item } from "../../../puzzle/model.ts";
import { markOf, type Mark } from "../step.ts";
import { costOf, type SolverMove, type Notebook, type Trial } from "./notebook.ts";

type Ending = Pick<Trial, "uses" | "line" | "end">;

/** The rows that are all crosses. */
function emptyLines({ board: { size, marks } }: Notebook): Ending[] {
  const endings: Ending[] = [];
  for (const item of size.suspects === undefined ? itemsOf(size) : [...itemsOf(size), CULPRIT])
    for (let category = 0; category <= size.categories; category++) {
      if (marks.options(item, category) !== 0) continue;
      const uses = Array.from({ length: size.positions }, (_, index) => markOf(item, itemAt(category, index), false));
      endings.push({ uses, line: item, end: { clues: [], empty: { item, category } } });
    }
  return endings;
}

/** The clues whose marks meet their opposites, or would leave an item with nothing. */
function brokenClues(book: Notebook, moves: readonly SolverMove[]): Ending[] {
  const endings: Ending[] = [];
  for (const move of moves)
    for (const mark of move.marks) {
      if (!book.denies(mark)) continue;
      const { uses, clues } = move.grounds(mark);
      endings.push({ uses: [...uses, markOf(mark.a, mark.b, !mark.match)], end: { clues } });
    }
  return endings;
}

function followToEnd(book: Notebook): Ending[] {
  while (!book.board.marks.broken) {
    const moves = book.moves(book.look(1, 2));
    const broken = brokenClues(book, moves);
    if (broken.length > 0 || moves.length === 0) return broken;
    book.accept(moves);
  }
  return emptyLines(book);
}

/** Follows a "what if" to the contradiction that is quickest to show, and crosses it. */
export function refute(
  book: Notebook,
  item: Item,
  option: Item,
  technique: "suppose" | "what-if",
): SolverMove | undefined {
  const assume = markOf(item, option, true);
  const { round } = book;
  const [trial] = book.inPencil(() => {
    book.round++;
    book.write([assume]);
    return followToEnd(book)
      .map((ending): Trial => {
        const last = ending.uses.map((use) => book.basis(use));
        const inner = [...book.untoldUnder(flattened(last))].filter((note) => note.round > round);
        const leanedOn = flattened([...last, ...flattened(inner.map(({ proof }) => proof?.bases ?? []))]);
        const before = [...new Set(leanedOn.filter((note) => note.round <= round))];
        return { ...ending, assume, last, before, cost: costOf(inner) };
      })
      .sort((x, y) => fullCost(book, x) - fullCost(book, y));
  });
  const marks: Mark[] = [{ ...assume, match: false }];
  return trial && { item, marks, trial, grounds: () => ({ technique, clues: [], uses: [] }) };
}

/** A "what if" of more words than this, in its deductions alone, is hard to hold in the head. */
export const LONG_TRIAL = 26;

export const strainOf = ({ cost }: Trial): number => 6 * Math.max(0, cost - LONG_TRIAL);

/** Words inside a supposition cost more than those before it, since the reader cannot write them down. */
export const fullCost = (book: Notebook, trial: Trial): number =>
  trial.cost * 1.5 + strainOf(trial) + costOf(book.untoldUnder(trial.before));
