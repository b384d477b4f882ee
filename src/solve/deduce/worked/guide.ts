import { flattened } from "../../../base/arrays.ts";
import { CULPRIT, type Puzzle } from "../../../puzzle/model.ts";
import { covers, type Mark, type Step } from "../step.ts";
import type { Note } from "./notebook.ts";
import { Search } from "./search.ts";
import { Teller } from "./teller.ts";
import type { Manner } from "./terms.ts";

/** A tick that the last deduction brings about is worth a few words more, since the reader's eye is there. */
function awkwardness({ mark, proof }: Note, last: readonly Step[]): number {
  if (!proof) return Infinity;
  const leanedOn = flattened([...proof.untold].map((note) => flattened(note.proof?.bases ?? [])));
  const follows = leanedOn.some(({ mark }) => last.some((step) => step.marks.some((own) => covers(own, mark))));
  const sameClue = last.some(({ clues }) => clues.some((clue) => proof.grounds.clues.includes(clue)));
  // The less that is carried across, the plainer. The culprit is named last, where nothing else waits on that.
  return proof.cost + leanedOn.length / 8 + (mark.b === CULPRIT ? 20 : 0) - 2 * Number(follows) - 2 * Number(sameClue);
}

/** The deductions from some true marks on, a tick at a time, until the answer or the end of the ladder. */
export function* guide(puzzle: Puzzle, manner: Manner, from: readonly Mark[]): Generator<Step[]> {
  const search = new Search(puzzle, manner.view, from);
  if (manner.purpose === "hint" && manner.view === "table") search.assumeBans();
  const { marks } = search.book.board;
  if (marks.broken) return;
  const teller = new Teller(search.book, manner);
  let told = teller.tellAll([]);
  yield told;
  while (marks.unplaced > 0 && !marks.broken) {
    const { goals, crosses } = search.next(manner.purpose === "hint");
    const last = told.filter(({ marks }) => marks[0].match);
    const rated = goals.map((note) => ({ note, cost: awkwardness(note, last) })).sort((x, y) => x.cost - y.cost);
    yield (told = teller.tellAll(rated.length > 0 ? [rated[0].note] : crosses));
    if (goals.length === 0) return;
  }
}
