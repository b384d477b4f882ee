import { canonicalKey } from "../puzzle/canonical.ts";
import { InputError } from "../base/errors.ts";
import { randomFrom } from "../base/random.ts";
import { formatSize } from "../puzzle/size.ts";
import { answerOf, logicOf, type StoredPuzzle } from "../puzzle/stored.ts";
import type { ListedLevel } from "../words/lists/levels.ts";
import { castTheme } from "../words/theme/cast.ts";
import { composePuzzle, composeWith, type Order } from "./compose.ts";
import { streamOf } from "./stream.ts";

/** So many repeats in a row mean that the size has run out of puzzles or answers. */
const MOST_REPEATS = 400;
const FEW_TRIES = 40;

/**
 * Puzzles with the same items, each with its own clues and its own answer, so that copying is of no use. One grid has
 * too few answers for that, so there each sheet draws its own items. `levels` gives each pupil's grade and size, where
 * they differ.
 */
export function* composeClassSet(
  order: Omit<Order, "slot">,
  count: number,
  levels: readonly ListedLevel[] = [],
): Generator<StoredPuzzle> {
  const { seed, collection, theme, language, options } = order;
  const taken = new Set<string>();
  for (let slot = 0, attempt = 0; slot < count;) {
    const { grade = order.grade, size = order.size } = levels[slot] ?? {};
    const next = { ...order, slot, attempt, grade, size };
    // Every sheet of a size draws the same items from this stream.
    const shared = castTheme(theme, language, size, randomFrom(seed, collection, "cast"), options);
    const puzzle = size.categories === 1 ? composePuzzle(next) : composeWith(shared, next, streamOf(next));
    const answer = JSON.stringify([puzzle.solution, puzzle.culprit]);
    // Where even the items have run out, another answer is more than a short list can give.
    const keys =
      size.categories > 1
        ? [answer, canonicalKey(logicOf(puzzle), answerOf(puzzle))]
        : [attempt < FEW_TRIES ? answer : puzzle.id];
    if (size.categories === 1 && attempt < FEW_TRIES) keys.push(puzzle.id);
    if (!keys.some((key) => taken.has(key))) {
      for (const key of keys) taken.add(key);
      [slot, attempt] = [slot + 1, 0];
      yield puzzle;
    } else if (++attempt > MOST_REPEATS)
      throw new InputError(
        `At ${formatSize(size)} there are not ${count} ${grade} puzzles with different answers.`,
        `Ask for ${slot} or fewer, or for a larger size.`,
      );
  }
}
