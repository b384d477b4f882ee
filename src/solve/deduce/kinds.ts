import { LIMITS } from "../../base/limits.ts";
import {
  CULPRIT,
  categoryOf,
  itemsIn,
  type Clue,
  type ClueKind,
  type ClueOf,
  type Item,
  type SimpleClue,
  type SumClue,
} from "../../puzzle/model.ts";
import {
  allOf,
  among,
  choice,
  link,
  noneOf,
  exactlyOneOf,
  someOf,
  countClaim,
  type Claim,
  type Fit,
} from "./claims.ts";
import { bitOf } from "./marks.ts";
import { EARLIER, LATER, gap, gapTable, reachTableOf } from "./reach-tables.ts";

/** Takes down the plain statements that a clue comes apart into. */
export interface Reader {
  readonly positions: number;
  /** A part that is true in its own right. */
  part(clue: Clue): void;
  match(a: Item, b: Item): void;
  differ(a: Item, b: Item): void;
  /** The item goes with one of the items of the category that are in the mask. */
  among(item: Item, category: number, mask: number): void;
  /** The same, where those are the items with a trait. */
  trait(item: Item, category: number, mask: number): void;
  /** Each item's places on a category limit the other's, by these tables. */
  order(a: Item, b: Item, on: number, forward: Uint8Array, backward: Uint8Array, sum?: boolean): void;
  choose(item: Item, first: Item, second: Item): void;
  /** A clue that does not come apart, or not all of it. */
  weigh(clue: Clue): void;
}

/** All that the deduction solver knows of a kind. */
interface Reasoning<Of extends Clue = Clue> {
  /** Whether a beginner's puzzle may have it. */
  plain?(clue: Of): boolean;
  /** How many two-way choices it asks the solver to keep in mind. */
  choices(clue: Of): number;
  /** Takes it apart, when it is known to be true and names no item twice. */
  read(clue: Of, reader: Reader): void;
  /** The clue as a claim that may be true or false, as a part of a compound clue is. */
  claim(clue: Of, positions: number): Claim;
}

const ODD_PLACES = 0b01010101;
const maskOf = (items: readonly Item[]): number => items.reduce((mask, item) => mask | bitOf(item), 0);
const pairsOf = (items: readonly Item[]): [Item, Item][] =>
  items.flatMap((a, i) => items.slice(i + 1).map((b): [Item, Item] => [a, b]));
const claimsOf = (clues: readonly Clue[], positions: number): Claim[] => clues.map((part) => claimOf(part, positions));
const weighed = (clue: Clue, reader: Reader): void => reader.weigh(clue);

const fit = (clue: SimpleClue | SumClue, passes: Fit["passes"]): Claim => ({
  form: "fit",
  items: itemsIn(clue),
  on: clue.on ?? 0,
  passes,
});

/** The claim that the second of two items stands so many places after the first. */
function gapClaim(clue: SimpleClue, allows: (gap: number) => boolean): Claim {
  const [a, b] = clue.items;
  return fit(clue, (places) => allows(places[b] - places[a]));
}

/** Whether a sum comes out, with its items at these places. It counts in whole small units, so that 0.1 + 0.2 is 0.3. */
function addsUp({ times, values, is }: SumClue, places: readonly number[]): boolean {
  const [perValue, perFactor] = [10 ** LIMITS.valueDecimals, 10 ** LIMITS.factorDecimals];
  let left = Math.round(is * perValue) * perFactor;
  for (let i = 0; i < places.length; i++)
    left -= Math.round(times[i] * perFactor) * Math.round(values[places[i]] * perValue);
  return left === 0;
}

function allDiffer(items: readonly Item[], reader: Reader): void {
  for (let i = 0; i < items.length; i++) for (let j = i + 1; j < items.length; j++) reader.differ(items[i], items[j]);
}

/** Reads a clue about a gap. `forward` and `backward` are the gaps that it allows, seen from each item. */
function readGap(clue: SimpleClue, reader: Reader, forward: number, backward: number): void {
  const { items, on = 0 } = clue;
  if (clue.by === 0) return reader.weigh(clue);
  reader.order(items[0], items[1], on, gapTable(forward), gapTable(backward));
  reader.differ(items[0], items[1]);
}

/** A kind that keeps one item to some places. */
const keptTo = (placesOf: (positions: number) => number): Reasoning<SimpleClue> => ({
  choices: () => 0,
  read: ({ items, on = 0 }, reader) => reader.among(items[0], on, placesOf(reader.positions)),
  claim: ({ items, on = 0 }, positions) => among(items[0], on, placesOf(positions)),
});

/** Which pairs of values fit the sum. */
function readSum(clue: SumClue, reader: Reader): void {
  const { items, on = 0, values } = clue;
  if (items.length !== 2) return reader.weigh(clue);
  const [a, b] = items;
  const [forward, backward] = [values.map(() => 0), values.map(() => 0)];
  let canMatch = false;
  for (let p = 0; p < values.length; p++)
    for (let q = 0; q < values.length; q++) {
      if (!addsUp(clue, [p, q])) continue;
      if (p === q && categoryOf(a) === categoryOf(b)) continue;
      forward[p] |= 1 << q;
      backward[q] |= 1 << p;
      canMatch ||= p === q;
    }
  reader.order(a, b, on, reachTableOf(forward), reachTableOf(backward), true);
  // Where one value would do for both, the mark between the two items tells too.
  if (canMatch) reader.weigh(clue);
  else reader.differ(a, b);
}

/** "A is B or C", and perhaps both: an `any` of two `same` parts that share one item. Gives A, B and C. */
function optionsIn(clue: Clue): [item: Item, first: Item, second: Item] | undefined {
  if (clue.kind !== "any" || clue.clues.length !== 2) return undefined;
  const [first, second] = clue.clues;
  if (first.kind !== "same" || second.kind !== "same") return undefined;
  const [[a, b], [c, d]] = [first.items, second.items];
  const [item, option] = a === c || a === d ? [a, b] : [b, a];
  const other = item === c ? d : item === d ? c : item;
  return item !== option && item !== other && option !== other ? [item, option, other] : undefined;
}

const REASONING: { readonly [Kind in ClueKind]: Reasoning<ClueOf<Kind>> } = {
  same: {
    plain: () => true,
    choices: () => 0,
    read: ({ items }, reader) => reader.match(items[0], items[1]),
    claim: ({ items }) => link(items[0], items[1]),
  },
  different: {
    plain: ({ items }) => items.length === 2,
    choices: () => 0,
    read: ({ items }, reader) => allDiffer(items, reader),
    claim: ({ items }) => noneOf(pairsOf(items).map(([a, b]) => link(a, b))),
  },
  before: {
    choices: () => 0,
    read({ items, on = 0 }, reader) {
      for (let i = 1; i < items.length; i++) reader.order(items[i - 1], items[i], on, LATER, EARLIER);
      allDiffer(items, reader);
    },
    claim: (clue) => allOf(pairsOf(clue.items).map((items) => gapClaim({ ...clue, items }, (gap) => gap > 0))),
  },
  offset: {
    plain: ({ by = 0, on = 0 }) => Math.abs(by) === 1 && on === 0,
    choices: () => 0,
    read: (clue, reader) => readGap(clue, reader, gap(clue.by ?? 0), gap(-(clue.by ?? 0))),
    claim: (clue) => gapClaim(clue, (gap) => gap === clue.by),
  },
  apart: {
    choices: () => 0,
    read(clue, reader) {
      const gaps = gap(clue.by ?? 0) | gap(-(clue.by ?? 0));
      readGap(clue, reader, gaps, gaps);
    },
    claim: (clue) => gapClaim(clue, (gap) => Math.abs(gap) === clue.by),
  },
  end: keptTo((positions) => 1 | (1 << (positions - 1))),
  odd: keptTo(() => ODD_PLACES),
  even: keptTo(() => ODD_PLACES << 1),
  either: {
    choices: () => 1,
    read({ items }, reader) {
      reader.choose(items[0], items[1], items[2]);
      reader.differ(items[1], items[2]);
    },
    claim: ({ items: [a, b, c] }) =>
      allOf([exactlyOneOf([link(a, b), link(a, c)]), noneOf([link(b, c)])], [choice(a, b, c)]),
  },
  pairs: {
    choices: () => 2,
    read({ items }, reader) {
      const [a, b, c, d] = items;
      reader.choose(a, c, d);
      reader.choose(b, c, d);
      reader.choose(c, a, b);
      reader.choose(d, a, b);
      reader.differ(a, b);
      reader.differ(c, d);
    },
    claim: ({ items: [a, b, c, d] }) =>
      allOf(
        [noneOf([link(a, b), link(c, d)]), someOf([allOf([link(a, c), link(b, d)]), allOf([link(a, d), link(b, c)])])],
        [choice(a, c, d), choice(b, c, d), choice(c, a, b), choice(d, a, b)],
      ),
  },
  not: {
    plain: ({ clues: [part] }) => part.kind === "has",
    choices: () => 0,
    read(clue, reader) {
      const [part] = clue.clues;
      if (part.kind === "has") reader.trait(part.items[0], part.category, ~maskOf(part.members));
      else reader.weigh(clue);
    },
    claim: ({ clues }, positions) => noneOf(claimsOf(clues, positions)),
  },
  all: {
    choices: ({ clues }) => clues.reduce((sum, part) => sum + choicesIn(part), 0),
    read({ clues }, reader) {
      for (const part of clues) reader.part(part);
    },
    claim: ({ clues }, positions) => allOf(claimsOf(clues, positions)),
  },
  any: {
    choices: (clue) => (optionsIn(clue) ? 1 : 2),
    read(clue, reader) {
      const options = optionsIn(clue);
      if (options) reader.choose(options[0], options[1], options[2]);
      else reader.weigh(clue);
    },
    claim: ({ clues }, positions) => someOf(claimsOf(clues, positions)),
  },
  one: { choices: () => 2, read: weighed, claim: ({ clues }, positions) => exactlyOneOf(claimsOf(clues, positions)) },
  if: {
    choices: () => 2,
    read: weighed,
    claim: ({ clues }, positions) => someOf([noneOf([claimOf(clues[0], positions)]), claimOf(clues[1], positions)]),
  },
  has: {
    plain: () => true,
    choices: () => 0,
    read: ({ items, category, members }, reader) => reader.trait(items[0], category, maskOf(members)),
    claim: ({ items, category, members }) => among(items[0], category, maskOf(members)),
  },
  sum: {
    choices: ({ items }) => Math.min(2, items.length - 1),
    read: readSum,
    claim: (clue) =>
      fit(clue, (places) =>
        addsUp(
          clue,
          clue.items.map((item) => places[item]),
        ),
      ),
  },
  count: {
    choices: () => 2,
    read: weighed,
    claim: ({ clues, is }, positions) => countClaim(claimsOf(clues, positions), (count) => count === is),
  },
  says: {
    choices: () => 1,
    read: weighed,
    claim: ({ items, clues }, positions) =>
      countClaim([link(items[0], CULPRIT), claimOf(clues[0], positions)], (count) => count === 1, true),
  },
};

export const reasoningOf = (clue: Clue): Reasoning => REASONING[clue.kind];

export const claimOf = (clue: Clue, positions: number): Claim => reasoningOf(clue).claim(clue, positions);
export const choicesIn = (clue: Clue): number => reasoningOf(clue).choices(clue);
