import fc from "fast-check";
import { holds } from "../../src/puzzle/holds.ts";
import {
  COMPOUND_KINDS,
  ITEM_SPAN,
  SIMPLE_KINDS,
  itemAt,
  itemsOf,
  type Answer,
  type Clue,
  type ClueKind,
  type CompoundKind,
  type Puzzle,
  type SimpleKind,
  type Size,
} from "../../src/puzzle/model.ts";
import type { Category } from "../../src/puzzle/stored.ts";

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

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

function answerFrom(orders: readonly (readonly number[])[]): Answer {
  const answer = new Uint8Array(ITEM_SPAN);
  [range(orders[0].length), ...orders].forEach((order, category) => answer.set(order, itemAt(category, 0)));
  return answer;
}

function answers({ positions, categories }: Size): fc.Arbitrary<Answer> {
  const order = fc.shuffledSubarray(range(positions), { minLength: positions });
  return fc.array(order, { minLength: categories, maxLength: categories }).map(answerFrom);
}

const ITEMS = { same: 2, offset: 2, apart: 2, end: 1, odd: 1, even: 1, either: 3, pairs: 4 };
const PARTS = { not: [1, 1], if: [2, 2], all: [1, 3], any: [1, 3], one: [1, 4] };
const isSimple = (kind: ClueKind): kind is SimpleKind => (SIMPLE_KINDS as readonly string[]).includes(kind);

function simpleClues(size: Size, kind: SimpleKind): fc.Arbitrary<Clue> {
  const [minLength, maxLength] = kind === "different" || kind === "before" ? [2, 4] : [ITEMS[kind], ITEMS[kind]];
  const items = fc.array(fc.noBias(fc.constantFrom(...itemsOf(size))), { minLength, maxLength });
  if (kind !== "offset" && kind !== "apart") return items.map((items) => ({ kind, items }));
  const by = fc.noBias(fc.integer({ min: kind === "offset" ? -size.positions : 0, max: size.positions }));
  return fc.tuple(items, by).map(([items, by]) => ({ kind, items, by }));
}

function compoundClues(size: Size, kind: CompoundKind, depth: number): fc.Arbitrary<Clue> {
  const [minLength, maxLength] = PARTS[kind];
  const parts = clues(size, depth > 1 ? KINDS : SIMPLE_KINDS, depth - 1);
  return fc.array(parts, { minLength, maxLength }).map((clues) => ({ kind, clues }));
}

/** Any clue that a file may hold, true or not: items may repeat or lie on the axis, and `by` may be 0 or negative. */
function clues(size: Size, kinds: readonly ClueKind[] = KINDS, depth = 2): fc.Arbitrary<Clue> {
  return fc.oneof(
    ...kinds.map((kind) => (isSimple(kind) ? simpleClues(size, kind) : compoundClues(size, kind, depth))),
  );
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
  return arrangements.map(answerFrom).filter((answer) => clues.every((clue) => holds(clue, answer, size.positions)));
}

/** Answers in a form that compares as a set. */
export const keysOf = (found: readonly Answer[]): string[] => found.map((answer) => answer.join("")).sort();

/** Names for a size: Place 1, 2, ...; A a1, a2, ...; and so on. */
export const categoriesOf = ({ positions, categories }: Size): Category[] =>
  ["Place", ..."ABCDEFGH"].slice(0, categories + 1).map((name, category) => ({
    name,
    items: range(positions).map((index) => `${category === 0 ? "" : name.toLowerCase()}${index + 1}`),
  }));
