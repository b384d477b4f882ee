import { gradePuzzle } from "../solve/deduce/grade.ts";
import { generate } from "./generate.ts";
import { GENERATOR } from "./version.ts";
import type { Grade } from "../puzzle/grade.ts";
import { idOf } from "../puzzle/id.ts";
import type { Size } from "../puzzle/model.ts";
import { randomFrom, type Random } from "../base/random.ts";
import { FORMAT, solutionOf, type StoredPuzzle } from "../puzzle/stored.ts";
import { castTheme, type Cast, type CastOptions } from "../words/theme/cast.ts";
import type { Language } from "../words/language/language.ts";
import type { Theme } from "../words/theme/theme.ts";
import { wordPuzzle } from "../words/clues/word.ts";

/** Everything that decides a puzzle. */
export interface Order {
  readonly seed: string;
  readonly collection: string;
  readonly slot: number;
  /** Raised when an earlier try for this slot gave a puzzle that the collection already has. */
  readonly attempt?: number;
  readonly size: Size;
  readonly grade: Grade;
  readonly theme: Theme;
  readonly language: Language;
  readonly options?: CastOptions;
  /** How many earlier slots had this theme, so that no title comes twice. The slot, if not given. */
  readonly turn?: number;
}

/** Each slot has a stream of its own, so that neither the count nor the workers change its puzzle. */
export const streamOf = ({ seed, collection, slot, attempt = 0 }: Order): Random =>
  randomFrom(seed, collection, slot, attempt);

/** A puzzle that is generated, graded and worded. The caller proves it. */
export function composePuzzle(order: Order): StoredPuzzle {
  const random = streamOf(order);
  return composeWith(castTheme(order.theme, order.language, order.size, random, order.options), order, random);
}

/** The same, with the items already chosen. */
export function composeWith(cast: Cast, order: Order, random: Random): StoredPuzzle {
  const { seed, slot, size, grade, turn = slot } = order;
  const { categories, style, shapes, variant, joined } = cast;
  const puzzle = generate({ size, grade, style, shapes }, random);
  const difficulty = gradePuzzle(puzzle);
  if (difficulty.grade !== grade) throw new Error(`A puzzle made as ${grade} was graded ${difficulty.grade}.`);
  const titling = { seed: `${seed}/${order.collection}`, turn };
  const { title, intro, question, asks, clues } = wordPuzzle(cast, puzzle, random, titling);
  return {
    format: FORMAT,
    id: idOf({ categories, clues }),
    seed,
    generator: GENERATOR,
    slot,
    theme: order.theme.id,
    ...(variant !== undefined && { variant }),
    language: order.language.code,
    style,
    title,
    intro,
    question,
    ...(asks && { asks }),
    categories,
    ...(joined && { joined }),
    clues,
    solution: solutionOf(categories, puzzle.answer),
    difficulty,
  };
}
