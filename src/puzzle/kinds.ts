import { LIMITS } from "../base/limits.ts";
import { orderOf, type Clue, type ClueKind, type ClueOf, type Item, type SimpleClue } from "./model.ts";

/** What a clue in a file may hold besides its kind, items, parts and text. */
export const CLUE_FIELDS = ["by", "on", "trait", "times", "is"] as const;
export type Field = (typeof CLUE_FIELDS)[number];

export type Range = readonly [least: number, most: number];

/** A clue's items and parts under their canonical names, and the way to name any other item. */
interface Renamed {
  readonly names: string[];
  readonly parts: string[];
  readonly name: (item: Item) => string;
}

/** All that the file, the id and the canonical key know of a kind. What makes it true is in `holds`. */
export interface KindFacts<Of extends Clue = Clue> {
  /** The format that brought it in. */
  readonly format: 1 | 2;
  readonly items?: Range;
  readonly parts?: Range;
  readonly fields: readonly Field[];
  /** Its part of the canonical key: one spelling for all the ways of writing the same clue. */
  key(clue: Of, renamed: Renamed): string;
}

const exactly = (count: number): Range => [count, count];
const SEVERAL: Range = [2, LIMITS.positions];
const SOME_PARTS: Range = [1, LIMITS.clueParts];

const sorted = (names: readonly string[]): string => names.toSorted().join("");
const anyOrder = ({ kind, by = 0 }: SimpleClue, { names }: Renamed): string => `${kind}${by}${sorted(names)}`;
const partsInAnyOrder = ({ kind }: Clue, { parts }: Renamed): string => `${kind}(${parts.sort().join()})`;

export const KINDS: { readonly [Kind in ClueKind]: KindFacts<ClueOf<Kind>> } = {
  same: { format: 1, items: exactly(2), fields: [], key: anyOrder },
  different: { format: 1, items: SEVERAL, fields: [], key: anyOrder },
  before: { format: 1, items: SEVERAL, fields: ["on"], key: (_, { names }) => `<${names.join("")}` },
  offset: {
    format: 1,
    items: exactly(2),
    fields: ["by", "on"],
    key: ({ by = 0 }, { names }) => `+${Math.abs(by)}${(by < 0 ? names.reverse() : names).join("")}`,
  },
  apart: { format: 1, items: exactly(2), fields: ["by", "on"], key: anyOrder },
  end: { format: 1, items: exactly(1), fields: ["on"], key: anyOrder },
  odd: { format: 1, items: exactly(1), fields: ["on"], key: anyOrder },
  even: { format: 1, items: exactly(1), fields: ["on"], key: anyOrder },
  either: { format: 1, items: exactly(3), fields: [], key: (_, { names }) => `|${names[0]}${sorted(names.slice(1))}` },
  pairs: {
    format: 1,
    items: exactly(4),
    fields: [],
    key: (_, { names }) => `&${sorted([sorted(names.slice(0, 2)), sorted(names.slice(2))])}`,
  },
  not: { format: 1, parts: exactly(1), fields: [], key: partsInAnyOrder },
  all: { format: 1, parts: SOME_PARTS, fields: [], key: partsInAnyOrder },
  any: { format: 1, parts: SOME_PARTS, fields: [], key: partsInAnyOrder },
  one: { format: 1, parts: SOME_PARTS, fields: [], key: partsInAnyOrder },
  if: { format: 1, parts: exactly(2), fields: [], key: (_, { parts }) => `if(${parts.join()})` },
  has: {
    format: 2,
    items: exactly(1),
    fields: ["trait"],
    key: ({ members }, { names, name }) => `has${names[0]}[${sorted(members.map(name))}]`,
  },
  sum: {
    format: 2,
    items: [1, LIMITS.positions],
    fields: ["on", "times", "is"],
    key: ({ times, is, values }, { names }) => {
      const withSign = (sign: number): string =>
        `${sorted(names.map((name, i) => `(${sign * times[i]}${name})`))}=${sign * is}`;
      return `sum${[withSign(1), withSign(-1)].sort()[0]}[${values.join()}]`;
    },
  },
  count: {
    format: 2,
    parts: [1, LIMITS.counted],
    fields: ["is"],
    key: (clue, renamed) => `${partsInAnyOrder(clue, renamed)}=${clue.is}`,
  },
  says: {
    format: 2,
    items: exactly(1),
    parts: exactly(1),
    fields: [],
    key: (_, { names, parts }) => `says${names[0]}(${parts[0]})`,
  },
};

export const CLUE_KINDS = Object.keys(KINDS) as [ClueKind, ...ClueKind[]];

export const kindFactsOf = (clue: Clue): KindFacts => KINDS[clue.kind];

/** Whether a clue, its parts aside, turns on the order or the values of a category. */
export const usesOrderOf = (clue: Clue, category: number): boolean =>
  kindFactsOf(clue).fields.includes("on") && orderOf(clue) === category;
