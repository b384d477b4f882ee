import { categoryOf, onAxis, type Item, type Puzzle } from "../../../puzzle/model.ts";
import { ROUTINE } from "../ladder.ts";
import { otherEnd, type Step, type View } from "../step.ts";
import { WORDS, type Note, type Notebook } from "./notebook.ts";
import { Search } from "./search.ts";

/** Where a solver should look, without what is found there. */
export interface WayIn extends Pick<Step, "technique" | "clues" | "lead"> {
  readonly item: Item;
  readonly category: number;
  /** The other item of its mark. */
  readonly other: Item;
  /** Whether it settles something, or only rules something out. */
  readonly match: boolean;
}

/** A hint names no more clues than this, unless its one deduction has more. */
const MOST_CLUES = 3;
/** A book has hundreds of hints, so each weighs only a few moves. */
const MOVES_COMPARED = 5;

/** A note's own clues, and then those of the notes that it rests on, the nearest first. */
function cluesBehind(book: Notebook, first: Note): number[] {
  const clues = new Set<number>(first.move?.trial?.end.clues);
  const queue = [first];
  for (const note of queue) {
    const { mark, move, round, clue } = note;
    const grounds = move?.grounds(mark);
    for (const own of grounds?.clues ?? (clue === undefined ? [] : [clue]))
      if (note === first || clues.size < MOST_CLUES) clues.add(own);
    if (clues.size >= MOST_CLUES) break;
    // The notes within a "what if" are rubbed out by now, but keep their proofs.
    const bases = move?.trial?.last ?? note.proof?.bases ?? grounds?.uses.map((use) => book.basis(use, round)) ?? [];
    queue.push(...bases.flat());
  }
  return [...clues].sort((a, b) => a - b);
}

/** The note that takes the least explaining, of some that a search would weigh. */
function plainest(notes: readonly Note[]): Note | undefined {
  const rated = notes.slice(-MOVES_COMPARED).flatMap((note) => {
    const grounds = note.move?.grounds(note.mark);
    return grounds ? { note, words: WORDS[grounds.technique] + 3 * grounds.uses.length } : [];
  });
  return rated.sort((x, y) => x.words - y.words)[0]?.note;
}

/** The first place where reading the clues is not enough. In an easy puzzle, the first tick that takes two of them. */
export function wayIn(puzzle: Puzzle, view: View): WayIn | undefined {
  const search = new Search(puzzle, view, []);
  const { book } = search;
  book.hasty = true;
  let note: Note | undefined;
  while (!note && !book.board.marks.broken) {
    const routine = book.moves(book.look(1, 2));
    const notes = book.accept(routine.length > 0 ? routine : search.hardMoves());
    if (notes.length === 0) break;
    if (routine.length === 0) note = plainest(notes);
    else if (search.rung === ROUTINE) note = notes.find((one) => one.mark.match && cluesBehind(book, one).length > 1);
  }
  note ??= book.notes.find(({ move }) => move);
  if (!note?.move) return undefined;
  const { mark, move } = note;
  const { technique, lead } = move.grounds(mark);
  // Where the row of a position has one cell left, naming the item in it would be the answer.
  const item = onAxis(move.item) && technique !== "last-cell" ? otherEnd(mark, move.item) : move.item;
  const other = otherEnd(mark, item);
  return {
    technique,
    clues: cluesBehind(book, note),
    lead,
    item,
    other,
    category: categoryOf(other),
    match: mark.match,
  };
}
