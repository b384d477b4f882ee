import { CheckError, InputError } from "../../../base/errors.ts";
import { dealStories } from "../../../generate/deal-stories.ts";
import { composeDistinct } from "../../../generate/distinct.ts";
import type { AnyOrder, MakerPart } from "../../../generate/maker.ts";
import type { Seat } from "../../../generate/seats.ts";
import { dealSlots } from "../../../generate/slots.ts";
import type { AnyPuzzle } from "../../../puzzle/family.ts";
import type { Grade } from "../../../puzzle/grade.ts";
import type { AnyTheme } from "../../../words/theme/any-theme.ts";
import type { MenuPart } from "../../../generate/menu.ts";
import type { Outline } from "../../../puzzle/outline.ts";

/** What a book's puzzles are drawn from. */
export interface BookMix {
  count: number;
  grades: readonly Grade[];
  themes: readonly AnyTheme[];
}

/** One puzzle, unless it has `levels` or a `mix`. */
export interface MakeRequest extends Pick<AnyOrder, "seed" | "size" | "grade" | "theme" | "language" | "options"> {
  /** In place of a single puzzle's own. */
  title?: string;
  /** For a class set: the grade and size of each different sheet. */
  levels?: readonly Seat[];
  mix?: BookMix;
}

/** As `zebrapress puzzles` makes a collection called "book". */
function* bookPuzzles<Puzzle extends AnyPuzzle>(
  { menu, maker, outline }: WorkerPart<Puzzle>,
  { seed, size, language, options }: MakeRequest,
  { count, grades, themes }: BookMix,
): Generator<Puzzle> {
  const parts = [{ count, menu, sizes: [{ size, grades, themes }] }];
  const slots = dealSlots(parts, count).map((slot) => ({ ...slot, seed, collection: "book", language, options }));
  let made = 0;
  for (const puzzle of composeDistinct(dealStories(slots, parts).orders, maker, outline)) {
    yield puzzle;
    made++;
  }
  if (made < count) throw new InputError("This size has too few different puzzles.", "Ask for a larger one.");
}

/** The collections' names are those of the commands, so that a seed gives the same puzzles here and there. */
function composed<Puzzle extends AnyPuzzle>(part: WorkerPart<Puzzle>, request: MakeRequest): Iterable<Puzzle> {
  const { title, levels, mix, ...order } = request;
  if (mix) return bookPuzzles(part, request, mix);
  if (levels) return part.maker.classSet({ ...order, collection: "worksheets" }, levels.length, levels);
  const [puzzle] = part.maker.compose([{ ...order, collection: "new", slot: 0 }]);
  return [{ ...puzzle, title: title || puzzle.title }];
}

export function* composeRequest<Puzzle extends AnyPuzzle>(
  part: WorkerPart<Puzzle>,
  request: MakeRequest,
): Generator<Puzzle> {
  for (const puzzle of composed(part, request)) {
    if (!part.isSound(puzzle))
      throw new CheckError("The new puzzle failed its check for one solution.", "Make another, and report the seed.");
    yield puzzle;
  }
}

/** What a family's worker makes puzzles with. */
export interface WorkerPart<Puzzle extends AnyPuzzle = AnyPuzzle> {
  readonly menu: MenuPart;
  readonly maker: MakerPart<Puzzle>;
  readonly outline: Outline<Puzzle>;
  /** Whether a search apart from the deduction solver finds the stored solution and no other. */
  isSound(puzzle: Puzzle): boolean;
}
