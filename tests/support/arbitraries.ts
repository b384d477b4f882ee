import fc from "fast-check";
import { holds } from "../../src/puzzle/holds.ts";
import { CLUE_KINDS, KINDS as FACTS } from "../../src/puzzle/kinds.ts";
import {
  COMPOUND_KINDS,
  CULPRIT,
  ITEM_SPAN,
  SIMPLE_KINDS,
  itemAt,
  itemsOf,
  type Answer,
  type Clue,
  type ClueKind,
  type Puzzle,
  type Size,
} from "../../src/puzzle/model.ts";
import { namedClue, type Category, type PuzzleFile } from "../../src/puzzle/stored.ts";

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** Those of format 1. */
export const KINDS: readonly ClueKind[] = [...SIMPLE_KINDS, ...COMPOUND_KINDS];

export const sizes = (
  most: Size = { positions: 8, categories: 8 },
  least: Size = { positions: 2, categories: 1 },
): fc.Arbitrary<Size> =>
  fc.record({
    positions: fc.integer({ min: least.positions, max: most.positions }),
    categories: fc.integer({ min: least.categories, max: most.categories }),
  });

/** Sizes with few enough answers for `everyAnswer`. */
export const smallSizes: fc.Arbitrary<Size> = fc
  .constantFrom([2, 1], [2, 3], [3, 1], [3, 2], [3, 3], [4, 1], [4, 2], [5, 1], [6, 1])
  .map(([positions, categories]) => ({ positions, categories }));

/** The same sizes with a culprit among the items of any category. Clues for these may use all of format 2. */
export const whodunits = (size: fc.Arbitrary<Size>): fc.Arbitrary<Size> =>
  size.chain((size) => fc.nat(size.categories).map((suspects) => ({ ...size, suspects })));

function answerFrom(orders: readonly (readonly number[])[], culprit = 0): Answer {
  const answer = new Uint8Array(ITEM_SPAN);
  [range(orders[0].length), ...orders].forEach((order, category) => answer.set(order, itemAt(category, 0)));
  answer[CULPRIT] = culprit;
  return answer;
}

function answers({ positions, categories, suspects }: Size): fc.Arbitrary<Answer> {
  const order = fc.shuffledSubarray(range(positions), { minLength: positions });
  const culprit = fc.noBias(fc.nat(suspects === undefined ? 0 : positions - 1));
  const orders = fc.array(order, { minLength: categories, maxLength: categories });
  return fc.tuple(orders, culprit).map(([orders, culprit]) => answerFrom(orders, culprit));
}

/** Even steps, uneven ones through zero, and decimals that a float cannot add. */
const VALUES = [
  [1, 2, 3, 4, 5, 6, 7, 8],
  [-2, 0, 1, 2, 4, 5, 8, 16],
  [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 1.1, 1.2],
];
const valuesFor = (category: number, positions: number): number[] => VALUES[category % 3].slice(0, positions);

/** By the indexes of their items. With two positions, "late" has none and "early" has all. */
const TRAITS = { even: [1, 3, 5, 7], early: [0, 1], late: [2, 3, 4, 5, 6, 7] };
const membersOf = (trait: string, category: number, positions: number): number[] =>
  TRAITS[trait].filter((index) => index < positions).map((index) => itemAt(category, index));

const oneOf = <T>(list: readonly T[]): fc.Arbitrary<T> => fc.noBias(fc.constantFrom(...list));
const FLAT_KINDS = CLUE_KINDS.filter((kind) => !FACTS[kind].parts);

function cluesOfKind(size: Size, kind: ClueKind, depth: number): fc.Arbitrary<Clue> {
  const { positions, suspects } = size;
  const isNew = suspects !== undefined;
  const facts = FACTS[kind];
  const listOf = <T>(entry: fc.Arbitrary<T>, [least, most]: readonly number[]): fc.Arbitrary<T[]> =>
    fc.array(entry, { minLength: least, maxLength: Math.min(most, 4) });
  const category = oneOf(range(size.categories + 1));
  const inner = (depth > 1 ? CLUE_KINDS : FLAT_KINDS).filter((kind) => isNew || FACTS[kind].format === 1);
  const drawn = fc.record({
    kind: fc.constant(kind),
    ...(facts.items && { items: listOf(oneOf([...itemsOf(size), ...(isNew ? [CULPRIT] : [])]), facts.items) }),
    ...(facts.parts && { clues: listOf(clues(size, inner, depth - 1), facts.parts) }),
    ...(facts.fields.includes("by") && {
      by: fc.noBias(fc.integer({ min: kind === "offset" ? -positions : 0, max: positions })),
    }),
    ...(facts.fields.includes("on") && isNew && { on: category }),
  });
  if (kind === "has")
    return fc
      .tuple(drawn, category, oneOf(Object.keys(TRAITS)))
      .map(([clue, category, trait]) => ({ ...clue, category, trait, members: membersOf(trait, category, positions) }));
  if (kind === "count")
    return drawn.chain((clue) => oneOf(range(clue.clues.length + 1)).map((is) => ({ ...clue, is })));
  if (kind !== "sum") return drawn;
  // The total is one that some values reach, or nearly every sum would be false.
  const term = fc.tuple(oneOf([1, 1, -1, -1, 2, -2, 0.5, 0]), oneOf(range(positions)));
  return fc.tuple(drawn, fc.array(term, { minLength: 4, maxLength: 4 })).map(([clue, terms]) => {
    const [values, used] = [valuesFor(clue.on ?? 0, positions), terms.slice(0, clue.items.length)];
    const total = used.reduce((sum, [factor, place]) => sum + factor * values[place], 0);
    return { ...clue, values, times: used.map(([factor]) => factor), is: Number(total.toFixed(3)) + 0 };
  });
}

/** Building one takes far longer than drawing from it. */
const built = new Map<string, fc.Arbitrary<Clue>>();

/** Any clue that a file may hold, true or not: items may repeat or lie on the axis, and `by` may be 0 or negative. */
function clues(size: Size, kinds: readonly ClueKind[] = KINDS, depth = 2): fc.Arbitrary<Clue> {
  const key = JSON.stringify([size, kinds, depth]);
  if (!built.has(key)) built.set(key, fc.oneof(...kinds.map((kind) => cluesOfKind(size, kind, depth))));
  return built.get(key)!;
}

/** Puzzles with any number of answers, often none. */
export const puzzles = (size: fc.Arbitrary<Size>, kinds = KINDS, maxLength = 4): fc.Arbitrary<Puzzle> =>
  size.chain((size) => fc.array(clues(size, kinds), { maxLength }).map((clues) => ({ size, clues })));

/** Puzzles whose clues are all true of an answer: those of `tries` random clues that happen to hold. */
export const truePuzzles = (
  size: fc.Arbitrary<Size>,
  kinds = KINDS,
  tries = 30,
): fc.Arbitrary<{ puzzle: Puzzle; answer: Answer }> =>
  size.chain((size) =>
    fc.tuple(answers(size), fc.array(clues(size, kinds), { maxLength: tries, size: "max" })).map(([answer, tried]) => ({
      puzzle: { size, clues: tried.filter((clue) => holds(clue, answer, size.positions)) },
      answer,
    })),
  );

const ordersOf = (places: readonly number[]): number[][] =>
  places.length === 0
    ? [[]]
    : places.flatMap((first) => ordersOf(places.filter((place) => place !== first)).map((rest) => [first, ...rest]));

/** Tries every arrangement there is. Only for small sizes. */
export function everyAnswer({ size, clues }: Puzzle): Answer[] {
  const orders = ordersOf(range(size.positions));
  let arrangements: number[][][] = [[]];
  for (let category = 0; category < size.categories; category++)
    arrangements = arrangements.flatMap((earlier) => orders.map((order) => [...earlier, order]));
  const culprits = range(size.suspects === undefined ? 1 : size.positions);
  return arrangements
    .flatMap((orders) => culprits.map((culprit) => answerFrom(orders, culprit)))
    .filter((answer) => clues.every((clue) => holds(clue, answer, size.positions)));
}

/** Answers in a form that compares as a set. */
export const keysOf = (found: readonly Answer[]): string[] => found.map((answer) => answer.join("")).sort();

/** Names for a size: Place 1, 2, ...; A a1, a2, ...; and so on. */
export const categoriesOf = ({ positions, categories }: Size): Category[] =>
  ["Place", ..."ABCDEFGH"].slice(0, categories + 1).map((name, category) => ({
    name,
    items: range(positions).map((index) => `${category === 0 ? "" : name.toLowerCase()}${index + 1}`),
  }));

/** A puzzle as its file would have it, with the values and traits that format 2 clues are drawn from. */
export function fileOf({ size, clues }: Puzzle): PuzzleFile {
  const { positions, suspects } = size;
  const plain = categoriesOf(size);
  const named = clues.map((clue) => namedClue(plain, clue));
  if (suspects === undefined) return { categories: plain, clues: named };
  const categories = plain.map(({ name, items }, category) => {
    const traits = Object.entries(TRAITS).map(([trait, indexes]) => [
      trait,
      items.filter((_, i) => indexes.includes(i)),
    ]);
    return { name, items, values: valuesFor(category, positions), traits: Object.fromEntries(traits) };
  });
  return { format: 2, categories, culprit: { category: plain[suspects].name }, clues: named };
}
