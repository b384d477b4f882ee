import { InputError } from "../../base/errors.ts";
import { randomFrom, type Random } from "../../base/random.ts";
import { CULPRIT, isSimple, type Clue } from "../../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { plainCast, wordPlainly } from "../../words/clues/plain.ts";
import { wordClueAgain } from "../../words/clues/word.ts";
import type { Language } from "../../words/language/language.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { recast } from "./recast.ts";
import { asPrinted } from "../../words/language/splice.ts";
import type { Cast } from "../../words/theme/cast.ts";
import { ClueWriter } from "../../words/clues/clue.ts";
import { phrasingOf } from "../../words/clues/phrasing.ts";

const DRAWS = 40;

/** The clue told from each side, and with its alternatives the other way round. A setter might choose any. */
function turnedRound(cast: Cast, clue: Clue, random: Random): string[] {
  if (!isSimple(clue) || clue.on || clue.items.includes(CULPRIT)) return [];
  const phrasing = phrasingOf(cast, clue);
  const isEven = ["same", "different", "either", "pairs"].includes(clue.kind);
  const swapped = isEven ? phrasing.orders.map((order) => [...order.slice(0, -2), ...order.slice(-2).reverse()]) : [];
  return [...phrasing.orders, ...swapped].map((order) =>
    asPrinted(new ClueWriter(cast, random).sentence({ ...phrasing, orders: [order] })),
  );
}

/** Sentences for one clue, with repeats. The likeliest come first. */
export function wordingsOf(puzzle: StoredPuzzle, index: number, language: Language, theme?: Theme): string[] {
  const [clue, named] = [logicOf(puzzle).clues[index], puzzle.clues[index]];
  const isEven = ["any", "one"].includes(named.kind);
  const forms = [named, ...(isEven ? [{ ...named, clues: named.clues?.toReversed() }] : [])];
  const plain = forms.map(
    (one) => wordPlainly({ ...puzzle, clues: [{ ...one, text: undefined }] }, language).clues[0].text,
  );
  const told = theme && recast(puzzle, theme, language);
  if (!told && !isSimple(clue)) return plain;
  const [cast, random] = [told ?? plainCast(puzzle, language), randomFrom(puzzle.id, index)];
  try {
    const drawn = Array.from({ length: DRAWS }, () => wordClueAgain(cast, clue, named.text, random));
    return [...drawn, ...plain, ...turnedRound(cast, clue, random)];
  } catch (error) {
    // The theme has no sentence for it.
    if (error instanceof InputError) return plain;
    throw error;
  }
}
