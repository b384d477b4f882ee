import { composeClassSet } from "../../../generate/class-set.ts";
import { composePuzzle, type Order } from "../../../generate/compose.ts";
import { CheckError } from "../../../base/errors.ts";
import type { Seat } from "../../../generate/seats.ts";
import { hasOnlyItsSolution } from "../../../puzzle/search.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";

/** One puzzle, or a class set of so many sheets. */
export interface Request extends Pick<Order, "seed" | "size" | "grade" | "theme" | "language" | "options"> {
  /** In place of the theme's own. */
  title?: string;
  sheets?: number;
  /** Each sheet's grade and size, where they differ. */
  levels?: readonly Seat[];
}

/** Passes a puzzle only if a search apart from the deduction solver finds its stored solution and no other. */
export function checked(stored: StoredPuzzle): StoredPuzzle {
  if (!hasOnlyItsSolution(stored))
    throw new CheckError("The new puzzle failed its check for one solution.", "Make another, and report the seed.");
  return stored;
}

export function* makePuzzles({ title, sheets, levels, ...wanted }: Request): Generator<StoredPuzzle> {
  const order = { ...wanted, collection: "" };
  const puzzles = sheets ? composeClassSet(order, sheets, levels) : [composePuzzle({ ...order, slot: 0 })];
  // A set's sheets share the first one's title, as their key does.
  for (const puzzle of puzzles) yield checked({ ...puzzle, title: (title ||= puzzle.title) });
}
