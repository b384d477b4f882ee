import { canonicalKey } from "../puzzle/canonical.ts";
import { InputError } from "../base/errors.ts";
import { randomFrom } from "../base/random.ts";
import { formatSize } from "../puzzle/size.ts";
import { answerOf, logicOf, type StoredPuzzle } from "../puzzle/stored.ts";
import { castTheme } from "../words/theme/cast.ts";
import { composeWith, streamOf, type Order } from "./compose.ts";

/** So many repeats in a row mean that the size has run out of puzzles or answers. */
const MOST_REPEATS = 400;

/** Puzzles with the same items, each with its own clues and its own answer, so that copying is of no use. */
export function* composeClassSet(order: Omit<Order, "slot">, count: number): Generator<StoredPuzzle> {
  const { seed, collection, theme, language, size, grade, options } = order;
  const cast = castTheme(theme, language, size, randomFrom(seed, collection, "cast"), options);
  const taken = new Set<string>();
  for (let slot = 0, attempt = 0; slot < count;) {
    const next = { ...order, slot, attempt };
    const puzzle = composeWith(cast, next, streamOf(next));
    const keys = [JSON.stringify(puzzle.solution), canonicalKey(logicOf(puzzle), answerOf(puzzle))];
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
