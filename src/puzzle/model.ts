/** `5x4` is 5 positions and 4 categories besides the axis. */
export interface Size {
  readonly positions: number;
  readonly categories: number;
}

/** An item as a number: its category times 8, plus its index there. Category 0 is the axis. */
export type Item = number;

/** One more than the highest item of the largest puzzle. */
export const ITEM_SPAN = 72;

export const itemAt = (category: number, index: number): Item => category * 8 + index;
export const categoryOf = (item: Item): number => item >> 3;
export const indexOf = (item: Item): number => item & 7;
export const onAxis = (item: Item): boolean => item < 8;

/** Every item of a puzzle, the axis first. */
export function itemsOf(size: Size): Item[] {
  const items: Item[] = [];
  for (let category = 0; category <= size.categories; category++)
    for (let index = 0; index < size.positions; index++) items.push(itemAt(category, index));
  return items;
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
export type ClueKind = SimpleKind | CompoundKind;

export interface SimpleClue {
  readonly kind: SimpleKind;
  readonly items: readonly Item[];
  /** Only for `offset` and `apart`. */
  readonly by?: number;
}

export interface CompoundClue {
  readonly kind: CompoundKind;
  readonly clues: readonly Clue[];
}

export type Clue = SimpleClue | CompoundClue;

export const isCompound = (clue: Clue): clue is CompoundClue => "clues" in clue;

/** The distinct items that a clue names, at any depth. */
export function itemsIn(clue: Clue): Item[] {
  return [...new Set(isCompound(clue) ? clue.clues.flatMap(itemsIn) : clue.items)];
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
