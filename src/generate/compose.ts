import { gradePuzzle } from "../solve/deduce/grade.ts";
import { generate } from "./generate.ts";
import { GENERATOR } from "./version.ts";
import type { Grade } from "../puzzle/grade.ts";
import { idOf } from "../puzzle/id.ts";
import type { Size } from "../puzzle/model.ts";
import { randomFrom, type Random } from "../base/random.ts";
import { FORMAT, nameOf, solutionOf, type StoredPuzzle } from "../puzzle/stored.ts";
import { castTheme, type Cast, type CastOptions } from "../words/theme/cast.ts";
import type { Language } from "../words/language/language.ts";
import type { Theme } from "../words/theme/theme.ts";
import { closingOf, introOf, questionOf } from "../words/clues/story.ts";
import { titleFor } from "../words/language/titles.ts";
import type { Telling } from "../words/theme/stories.ts";
import { wordClues } from "../words/clues/word.ts";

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
  /** Its story. Left out, it is any of the theme's that fits. */
  readonly telling?: Telling;
}

/** Each slot has a stream of its own, so that neither the count nor the workers change its puzzle. */
export const streamOf = ({ seed, collection, slot, attempt = 0 }: Order): Random =>
  randomFrom(seed, collection, slot, attempt);

/** A puzzle that is generated, graded and worded. The caller proves it. */
export function composePuzzle(order: Order): StoredPuzzle {
  const { theme, language, size, options, telling } = order;
  const random = streamOf(order);
  return composeWith(castTheme(theme, language, size, random, options, telling), order, random);
}

/** The same, with the items already chosen. */
export function composeWith(cast: Cast, order: Order, random: Random): StoredPuzzle {
  const { seed, slot, size, grade, turn = slot } = order;
  const { categories, style, shapes, variant, joined, script, selfOrdered, asked, sought } = cast;
  const request = { size, grade, style, shapes, joinable: script.joinable, selfOrdered, question: { asked, sought } };
  const puzzle = generate(request, random);
  const difficulty = gradePuzzle(puzzle);
  if (difficulty.grade !== grade) throw new Error(`A puzzle made as ${grade} was graded ${difficulty.grade}.`);
  const clues = wordClues(cast, puzzle.clues, random);
  const [intro, question] = [introOf(cast, random), questionOf(cast, asked, sought[0], random)];
  const answer = closingOf(cast, puzzle.answer, random);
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
    title: cast.story?.title ?? titleFor(script.titles, `${seed}/${order.collection}`, turn),
    intro,
    question,
    asks: { item: nameOf(categories, asked), category: categories[sought[0]].name },
    ...(answer && { answer }),
    categories,
    ...(joined && { joined }),
    clues,
    solution: solutionOf(categories, puzzle.answer),
    difficulty,
  };
}
