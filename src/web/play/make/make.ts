import { CheckError, InputError } from "../../../base/errors.ts";
import { composeClassSet } from "../../../generate/class-set.ts";
import { composePuzzle, type Order } from "../../../generate/compose.ts";
import { dealStories } from "../../../generate/deal-stories.ts";
import { composeDistinct } from "../../../generate/distinct.ts";
import { gridMaker } from "../../../generate/grid-maker.ts";
import { gridMenu } from "../../../generate/grid-menu.ts";
import type { Seat } from "../../../generate/seats.ts";
import { dealSlots } from "../../../generate/slots.ts";
import type { Grade } from "../../../puzzle/grade.ts";
import { gridOutline } from "../../../puzzle/outline.ts";
import { hasOnlyItsSolution } from "../../../puzzle/search.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";
import type { Theme } from "../../../words/theme/theme.ts";

/** What a book's puzzles are drawn from. */
export interface BookMix {
  count: number;
  grades: readonly Grade[];
  themes: readonly Theme[];
}

/** One puzzle, unless it has `levels` or a `mix`. */
export interface MakeRequest extends Pick<Order, "seed" | "size" | "grade" | "theme" | "language" | "options"> {
  /** In place of a single puzzle's own. */
  title?: string;
  /** For a class set: the grade and size of each different sheet. */
  levels?: readonly Seat[];
  mix?: BookMix;
}

/** Passes a puzzle only if a search apart from the deduction solver finds its stored solution and no other. */
export function withOneSolution(stored: StoredPuzzle): StoredPuzzle {
  if (!hasOnlyItsSolution(stored))
    throw new CheckError("The new puzzle failed its check for one solution.", "Make another, and report the seed.");
  return stored;
}

/** As `zebrapress puzzles` makes a collection called "book". */
function* bookPuzzles({ seed, size, language, options }: MakeRequest, mix: BookMix): Generator<StoredPuzzle> {
  const { count, grades, themes } = mix;
  const parts = [{ count, menu: gridMenu, sizes: [{ size, grades, themes }] }];
  const slots = dealSlots(parts, count).map((slot) => ({ ...slot, seed, collection: "book", language, options }));
  let made = 0;
  for (const puzzle of composeDistinct(dealStories(slots, parts).orders, gridMaker, gridOutline)) {
    yield puzzle;
    made++;
  }
  if (made < count) throw new InputError("This size has too few different puzzles.", "Ask for a larger one.");
}

function composed(request: MakeRequest): Iterable<StoredPuzzle> {
  const { title, levels, mix, ...order } = request;
  if (mix) return bookPuzzles(request, mix);
  if (levels) return composeClassSet({ ...order, collection: "worksheets" }, levels.length, levels);
  const puzzle = composePuzzle({ ...order, collection: "", slot: 0 });
  return [{ ...puzzle, title: title || puzzle.title }];
}

export function* composeRequest(request: MakeRequest): Generator<StoredPuzzle> {
  for (const puzzle of composed(request)) yield withOneSolution(puzzle);
}
