// How a worked solution is found, by example. Ann, Bo and Cy live in houses 1 to 3.
// Clue 1 says that Ann is left of Bo, and clue 2 that Ann is not in house 1.
//
// 1. `Search` pencils in all that the techniques give, a round at a time. Each mark is a `Note` in the `Notebook`.
//    Round 1 crosses Ann against 1 (clue 2) and 3 (clue 1), and Bo against 1 (clue 1).
//    Round 2 ticks Bo in 3 (clue 1), Cy in 1 and Ann in 2 (last cells). These ticks are the goals.
// 2. `groundsOf` says which clues and marks each note uses, and `Notebook.proofOf` follows those back and counts words.
//    Bo in 3 needs one cross, and costs 12 words. The other two need two crosses each, and cost 17.
// 3. `guide` takes the cheapest goal, and the pencil marks are rubbed out.
// 4. `Teller` turns that goal and the cross under it into `Step`s, naming items as `Terms` chooses, and inks their marks.
//    The other two crosses are never told. The search starts again from the ink, and finds Cy, and then Ann.
// 5. merge.ts groups the four steps into one, which words/steps puts as:
//    "Ann is not in house 1 (clue 2), so Bo is in house 3 (1). By elimination, Cy is in house 1, and Ann is in house 2."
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
  // A tick that leans on fewer marks is plainer. Naming the culprit is put off for as long as there is anything else.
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
