import { categoryOf, onAxis, type SimpleClue } from "./model.ts";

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
  "either",
  "pairs",
] as const;
export type Shape = (typeof SHAPES)[number];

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
