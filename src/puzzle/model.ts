/** `5x4` is 5 positions and 4 categories besides the axis. */
export interface Size {
  readonly positions: number;
  readonly categories: number;
  /** Only in a whodunit: the category whose items are the suspects. The answer then gives CULPRIT a position too. */
  readonly suspects?: number;
}

/** An item as a number: its category times 8, plus its index there. Category 0 is the axis. */
export type Item = number;

export const itemAt = (category: number, index: number): Item => category * 8 + index;
export const categoryOf = (item: Item): number => item >> 3;
export const indexOf = (item: Item): number => item & 7;
export const onAxis = (item: Item): boolean => item < 8;

/** Whoever did it. It has a position like any item, and is alone in a category past the last real one. */
export const CULPRIT_CATEGORY = 9;
export const CULPRIT: Item = itemAt(CULPRIT_CATEGORY, 0);

/** The length of an array that is indexed by item. The grid of marks keeps one entry past the culprit's. */
export const ITEM_SPAN = CULPRIT + 2;

/** Every item of a puzzle, the axis first. */
export function itemsOf(size: Size): Item[] {
  const items: Item[] = [];
  for (let category = 0; category <= size.categories; category++)
    for (let index = 0; index < size.positions; index++) items.push(itemAt(category, index));
  return items;
}

/** All that an answer has to place: the items off the axis, and the culprit if there is one. */
export function unknownsOf(size: Size): Item[] {
  const items = itemsOf(size).slice(size.positions);
  return size.suspects === undefined ? items : [...items, CULPRIT];
}

export const SIMPLE_KINDS = [
  "same",
  "different",
  "before",
  "offset",
  "apart",
  "end",
  "odd",
  "even",
  "either",
  "pairs",
] as const;
export const COMPOUND_KINDS = ["not", "all", "any", "one", "if"] as const;
export type SimpleKind = (typeof SIMPLE_KINDS)[number];
export type CompoundKind = (typeof COMPOUND_KINDS)[number];
export type ClueKind = Clue["kind"];

export interface SimpleClue {
  readonly kind: SimpleKind;
  readonly items: readonly Item[];
  /** Only for `offset` and `apart`. */
  readonly by?: number;
  /** Only for the kinds of order: the category whose order counts, where that is not the axis. */
  readonly on?: number;
}

/** The item goes with one of `members`: the items of one category that have the trait. */
export interface HasClue {
  readonly kind: "has";
  readonly items: readonly Item[];
  readonly category: number;
  readonly trait: string;
  readonly members: readonly Item[];
}

/** The items' values, each multiplied by its entry in `times`, add up to `is`. */
export interface SumClue {
  readonly kind: "sum";
  readonly items: readonly Item[];
  readonly times: readonly number[];
  readonly is: number;
  /** The category that has the values, where that is not the axis. */
  readonly on?: number;
  readonly values: readonly number[];
}

export interface CompoundClue {
  readonly kind: CompoundKind;
  readonly clues: readonly Clue[];
}

/** Exactly `is` of the parts are true. */
export interface CountClue {
  readonly kind: "count";
  readonly clues: readonly Clue[];
  readonly is: number;
}

/** Its one item is the speaker, and its one part is false just when the speaker is the culprit. */
export interface SaysClue {
  readonly kind: "says";
  readonly items: readonly Item[];
  readonly clues: readonly Clue[];
}

export type Clue = SimpleClue | HasClue | SumClue | CompoundClue | CountClue | SaysClue;
export type ClueOf<Kind extends ClueKind> = Clue & { readonly kind: Kind };

/** Whether a clue has parts. */
export const isCompound = (clue: Clue): clue is CompoundClue | CountClue | SaysClue => "clues" in clue;
export const isCompoundKind = (kind: ClueKind): kind is CompoundKind => COMPOUND_KINDS.some((known) => known === kind);
export const isSimple = (clue: Clue): clue is SimpleClue => SIMPLE_KINDS.some((kind) => kind === clue.kind);

/** The category whose order or values a clue speaks of. */
export const orderOf = (clue: Clue): number => ("on" in clue ? (clue.on ?? 0) : 0);

/** A clue and its parts, at any depth. */
export const everyPart = (clue: Clue): Clue[] => partsIn([clue]);

/** Some clues and their parts. */
export function partsIn(clues: readonly Clue[], parts: Clue[] = []): Clue[] {
  for (const clue of clues) {
    parts.push(clue);
    if (isCompound(clue)) partsIn(clue.clues, parts);
  }
  return parts;
}

/** As `everyPart`, for a clue of any family as its file has it. */
export const withParts = <Named extends { clues?: Named[] }>(clue: Named): Named[] => [
  clue,
  ...(clue.clues ?? []).flatMap(withParts),
];

/** The distinct items that a clue names, at any depth. */
export function itemsIn(clue: Clue): Item[] {
  const items: Item[] = [];
  if ("items" in clue) for (const item of clue.items) if (!items.includes(item)) items.push(item);
  if (isCompound(clue))
    for (const part of clue.clues) for (const item of itemsIn(part)) if (!items.includes(item)) items.push(item);
  return items;
}

/** A puzzle's logic, without its words. */
export interface Puzzle {
  readonly size: Size;
  readonly clues: readonly Clue[];
}

/** Each item's position from 0, indexed by item. It has ITEM_SPAN entries; the unused ones are 0. */
export type Answer = Uint8Array;

/** Houses in a row, solved on a fill-in table; or a magazine logic grid, solved on a staircase. */
export type Style = "row" | "grid";
