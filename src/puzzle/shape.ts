import { categoryOf, isCompound, onAxis, type Clue, type Item, type SimpleClue } from "./model.ts";

/**
 * The forms of clue that the generator draws and a theme words. A shape is finer than a kind:
 * "directly left" and "two houses to the left" are both `offset`, but read and solve differently.
 */
export const SHAPES = [
  "same", // same(a, b)
  "at", // same(a, axis item)
  "different", // different(a, b)
  "notAt", // different(a, axis item)
  "neither", // different(a, b, c), where b and c share a category, which may be the axis
  "allDifferent", // different of three or more otherwise
  "before", // before(a, b)
  "between", // before(a, b, c)
  "directly", // offset by 1
  "offset", // offset by 2 or more
  "nextTo", // apart by 1
  "apart", // apart by 2 or more
  "end",
  "parity", // odd or even
  "either", // either(a, b, c); drawn as `eitherOr` stores it
  "pairs",
] as const;
export type Shape = (typeof SHAPES)[number];

/** These speak of the axis's order. */
export const ORDER_SHAPES: readonly Shape[] = [
  "before",
  "between",
  "directly",
  "offset",
  "nextTo",
  "apart",
  "end",
  "parity",
];

/** "A is B or C" in its weakest reading, so that the sentence needs no "but not both". */
export function eitherOr(a: Item, b: Item, c: Item): Clue {
  if (categoryOf(b) === categoryOf(c)) return { kind: "either", items: [a, b, c] };
  return { kind: "any", clues: [b, c].map((option) => ({ kind: "same", items: [a, option] })) };
}

/** A drawn clue in its strongest reading, which its answer satisfies too. */
export function strongest(drawn: Clue): SimpleClue {
  if (!isCompound(drawn)) return drawn;
  const [first, second] = drawn.clues as readonly SimpleClue[];
  return { kind: "either", items: [...first.items, second.items[1]] };
}

/** The drawn clues that one printed clue is made of. */
export const partsOf = (clue: Clue): readonly Clue[] => (clue.kind === "all" ? clue.clues : [clue]);

export function shapeOf({ kind, items, by }: SimpleClue): Shape {
  switch (kind) {
    case "same":
      return items.some(onAxis) ? "at" : "same";
    case "different":
      if (items.length === 2) return items.some(onAxis) ? "notAt" : "different";
      return items.length === 3 && categoryOf(items[1]) === categoryOf(items[2]) ? "neither" : "allDifferent";
    case "before":
      return items.length === 2 ? "before" : "between";
    case "offset":
      return by === 1 ? "directly" : "offset";
    case "apart":
      return by === 1 ? "nextTo" : "apart";
    case "odd":
    case "even":
      return "parity";
    default:
      return kind;
  }
}

/** A fact says of two items only that they match, or that they do not. */
export const isFact = ({ kind, items }: SimpleClue): boolean =>
  items.length === 2 && (kind === "same" || kind === "different");

/** The items that a clue's sentence can have as its subject. */
export function subjectsOf(clue: SimpleClue): readonly Item[] {
  const shape = shapeOf(clue);
  if (shape === "pairs" || shape === "allDifferent") return [];
  if (shape === "between") return [clue.items[1]];
  return shape === "either" || shape === "neither" ? [clue.items[0]] : clue.items;
}
