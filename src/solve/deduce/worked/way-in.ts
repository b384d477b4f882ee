import { categoryOf, onAxis, type Item, type Puzzle } from "../../../puzzle/model.ts";
import { ROUTINE } from "../ladder.ts";
import { otherEnd, type Step, type View } from "../step.ts";
import type { Note, Notebook } from "./notebook.ts";
import { Search } from "./search.ts";

/** Where a solver should look, without what is found there. */
export interface WayIn extends Pick<Step, "technique" | "clues" | "lead"> {
  readonly item: Item;
  readonly category: number;
  /** Whether it settles something, or only rules something out. */
  readonly match: boolean;
}

/** A hint names no more clues than this, unless its one deduction has more. */
const MOST_CLUES = 3;

/** A note's own clues, and then those of the notes that it rests on, the nearest first. */
function cluesBehind(note: Note): number[] {
  const queue = [note, ...(note.move?.trial?.last.flat() ?? [])];
  const clues = new Set([...(note.proof?.grounds.clues ?? []), ...(note.move?.trial?.end.clues ?? [])]);
  for (const { proof, clue } of queue) {
    for (const own of proof?.grounds.clues ?? (clue === undefined ? [] : [clue]))
      if (clues.size < MOST_CLUES) clues.add(own);
    if (clues.size < MOST_CLUES) queue.push(...(proof?.bases.flat() ?? []));
  }
  return [...clues].sort((a, b) => a - b);
}

function cheapest(book: Notebook, notes: readonly Note[]): Note | undefined {
  const cost = (note: Note): number => (note.move ? book.proofOf(note, note.move).cost : Infinity);
  return notes.reduce<Note | undefined>((best, note) => (best && cost(best) <= cost(note) ? best : note), undefined);
}

/** The first place where reading the clues is not enough. In an easy puzzle, the first tick that takes two of them. */
export function wayIn(puzzle: Puzzle, view: View): WayIn | undefined {
  const search = new Search(puzzle, view, []);
  const { book } = search;
  let note: Note | undefined;
  while (!note && !book.board.marks.broken) {
    const routine = book.moves(book.look(1, 2));
    const notes = book.accept(routine.length > 0 ? routine : search.hardMoves());
    if (notes.length === 0) break;
    if (routine.length === 0) note = cheapest(book, notes);
    else if (search.rung === ROUTINE) {
      const ticks = notes.filter(({ mark }) => mark.match);
      book.untoldUnder(ticks);
      note = cheapest(
        book,
        ticks.filter((tick) => cluesBehind(tick).length > 1),
      );
    }
  }
  note ??= cheapest(
    book,
    book.notes.filter(({ move }) => move),
  );
  if (!note?.move) return undefined;
  const { mark, move } = note;
  const { technique, lead } = book.proofOf(note, move).grounds;
  const item = onAxis(move.item) ? otherEnd(mark, move.item) : move.item;
  // Where the row of a position has one cell left, naming the item in it would be the answer.
  const asked = technique === "last-cell" ? move.item : item;
  return {
    technique,
    clues: cluesBehind(note),
    lead,
    item: asked,
    category: categoryOf(otherEnd(mark, asked)),
    match: mark.match,
  };
}
