import { gradePuzzle } from "../solve/deduce/grade.ts";
import { generateClues, type Generated } from "./generate.ts";
import { GENERATOR } from "./version.ts";
import type { Difficulty, Grade } from "../puzzle/grade.ts";
import { idOf } from "../puzzle/id.ts";
import { CULPRIT, orderOf, partsIn, type Clue, type Size } from "../puzzle/model.ts";
import { requestFor } from "./request.ts";
import type { Random } from "../base/random.ts";
import { answerFields, formatOf, nameOf, type Category, type StoredPuzzle } from "../puzzle/stored.ts";
import { castTheme, type Cast, type CastOptions } from "../words/theme/cast.ts";
import type { Language } from "../words/language/language.ts";
import type { Theme } from "../words/theme/theme.ts";
import { closingOf, introOf, wordQuestion, ruledAxis } from "../words/clues/story.ts";
import { titleFor } from "../words/language/titles.ts";
import type { Telling } from "../words/theme/stories.ts";
import { provedSentences } from "./gate.ts";
import { foregoneIn, withSubjectsFirst } from "./mystery/grid-role.ts";
import type { Role } from "./mystery/role.ts";
import { streamOf, type StreamKey } from "./stream.ts";
import { defined } from "../base/defined.ts";

/** Everything that decides a puzzle. */
export interface Order<T = Theme, Told = Telling> extends StreamKey {
  readonly size: Size;
  readonly grade: Grade;
  readonly theme: T;
  readonly language: Language;
  readonly options?: CastOptions;
  /** How many earlier slots had this theme, so that no title comes twice. The slot, if not given. */
  readonly turn?: number;
  /** Its story. Left out, it is any of the theme's that fits. */
  readonly telling?: Told;
  /** Its part in a collection that is one mystery. */
  readonly role?: Role;
}

/** An order on its way to being a puzzle. */
interface Making {
  readonly order: Order;
  readonly random: Random;
  readonly cast: Cast;
}

function castFor(order: Order): Making {
  const { theme, language, size, role } = order;
  const options = role ? { ...order.options, suspects: role.suspects.map(({ name }) => name) } : order.options;
  // An aside in a carried clue could tell whom the clue is about.
  const telling = role?.carried && order.telling ? { ...order.telling, retold: true } : order.telling;
  const random = streamOf(order);
  return { order, random, cast: castTheme(theme, language, size, random, options, telling) };
}

const cluesFor = ({ order, random, cast }: Making): Generated =>
  generateClues(requestFor(cast, order.size, order.grade), random, order.role && foregoneIn(cast, order.role));

/**
 * Puzzles that are generated, graded and worded. The caller proves them.
 * They take each stage together, which keeps its code in the processor's cache.
 */
export function composePuzzles(orders: readonly Order[]): StoredPuzzle[] {
  return composeCast(orders.map(castFor));
}

export const composePuzzle = (order: Order): StoredPuzzle => composePuzzles([order])[0];

/** The same, with the items already chosen. */
export const composeWith = (cast: Cast, order: Order, random: Random): StoredPuzzle =>
  composeCast([{ order, random, cast }])[0];

function composeCast(makings: readonly Making[]): StoredPuzzle[] {
  const puzzles = makings.map(cluesFor);
  const difficulties = puzzles.map(gradePuzzle);
  return makings.map((making, i) => worded(making, puzzles[i], difficulties[i]));
}

/** A category without the traits and values that no clue uses, so that a puzzle is in the oldest format that can hold it. */
function trimmed(whole: Category, index: number, parts: readonly Clue[], early: boolean): Category {
  if (!whole.traits && !whole.values) return whole;
  const { traits, values, ...category } = whole;
  const used = parts.flatMap((part) => (part.kind === "has" && part.category === index ? part.trait : []));
  // A card would look bare without its traits, and a child's list cluttered with them.
  const kept = Object.entries(traits ?? {}).filter(([name]) =>
    early ? used.includes(name) : category.cards || used.length > 0,
  );
  const summed = parts.some((part) => part.kind === "sum" && orderOf(part) === index);
  return { ...category, ...(summed && { values }), ...(kept.length > 0 && { traits: Object.fromEntries(kept) }) };
}

function worded({ order, random, cast }: Making, puzzle: Generated, difficulty: Difficulty): StoredPuzzle {
  const { seed, slot, grade, turn = slot } = order;
  const { style, variant, joined, script, asked, sought } = cast;
  if (difficulty.grade !== grade) throw new Error(`A puzzle made as ${grade} was graded ${difficulty.grade}.`);
  const parts = partsIn(puzzle.clues);
  const categories = [ruledAxis(cast), ...cast.categories.slice(1)].map((category, index) =>
    trimmed(category, index, parts, script.early),
  );
  const { clues: proved, lexicon } = provedSentences(cast, categories, puzzle.clues, random);
  const clues = order.role ? withSubjectsFirst(proved, puzzle.clues, { cast, categories, random }, order.role) : proved;
  const logic = { categories, clues, culprit: asked === CULPRIT ? { category: categories[0].name } : undefined };
  const { solution, culprit } = answerFields(logic, puzzle.answer);
  return defined({
    format: formatOf(logic),
    id: idOf(logic),
    seed,
    generator: GENERATOR,
    slot,
    theme: order.theme.id,
    variant,
    language: order.language.code,
    style,
    children: script.early || undefined,
    title: cast.story?.title ?? titleFor(script.titles, `${seed}/${order.collection}`, turn),
    intro: introOf(cast, random),
    question: wordQuestion(cast, asked, sought[0], random),
    asks: { item: nameOf(categories, asked), category: categories[sought[0]].name },
    answer: closingOf(cast, puzzle.answer, random),
    ordered: script.ordered ? undefined : false,
    categories,
    culprit,
    joined,
    clues,
    solution,
    difficulty,
    lexicon,
  });
}
