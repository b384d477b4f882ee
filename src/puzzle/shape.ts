import type { Device } from "./devices.ts";
import { categoryOf, isCompound, itemsIn, onAxis } from "./model.ts";
import type { Clue, CountClue, HasClue, Item, SimpleClue, SumClue } from "./model.ts";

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
export type BasicShape = (typeof SHAPES)[number];

/** The shapes that each device brings. */
const BROUGHT = {
  traits: ["has"],
  "second-order": ["rank", "extreme"], // `before` and `end`, on the second ordered category
  sums: ["total", "multiple", "margin"], // a + b = n; a = 2b or 3b; a - b = n
  counts: ["count"],
  culprit: [],
  liar: [],
} as const satisfies Record<Device, readonly string[]>;
export type DeviceShape = (typeof BROUGHT)[Device][number];
export const DEVICE_SHAPES: readonly DeviceShape[] = Object.values(BROUGHT).flat();
export const shapesOf = (device: Device): readonly Shape[] => BROUGHT[device];

export type Shape = BasicShape | DeviceShape;

/** A drawn clue with all of its items at hand. */
export type Plain = SimpleClue | HasClue | SumClue | (CountClue & { readonly items: readonly Item[] });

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
function eitherOr(a: Item, b: Item, c: Item): Clue {
  if (categoryOf(b) === categoryOf(c)) return { kind: "either", items: [a, b, c] };
  return { kind: "any", clues: [b, c].map((option) => ({ kind: "same", items: [a, option] })) };
}

/** A drawn clue in its strongest reading, which its answer satisfies too. Of a statement, what it raises. */
export function strongest(drawn: Clue): Plain {
  if (!isCompound(drawn)) return drawn;
  if (drawn.kind === "says") return { kind: "different", items: itemsIn(drawn.clues[0]) };
  return drawn.kind === "count" ? { ...drawn, items: itemsIn(drawn) } : { kind: "either", items: itemsIn(drawn) };
}

/** And the other way round: a drawn clue as it is stored. */
export function weakest(plain: Plain): Clue {
  const { items } = plain;
  if (plain.kind === "either") return eitherOr(items[0], items[1], items[2]);
  return plain.kind === "count" ? { kind: "count", clues: plain.clues, is: plain.is } : plain;
}

/** The drawn clues that one printed clue is made of. */
export const drawnPartsOf = (clue: Clue): readonly Clue[] => (clue.kind === "all" ? clue.clues : [clue]);

export function shapeOf(clue: Plain): Shape {
  if (clue.kind === "has" || clue.kind === "count") return clue.kind;
  if (clue.kind === "sum") return clue.times[1] > 0 ? "total" : clue.times[1] === -1 ? "margin" : "multiple";
  const { kind, items, by, on } = clue;
  if (on) return kind === "end" ? "extreme" : "rank";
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
export const isFact = ({ kind, items }: Plain): boolean =>
  items.length === 2 && (kind === "same" || kind === "different");

/** The items that a clue's sentence can have as its subject. */
export function subjectsOf(clue: Plain): readonly Item[] {
  const shape = shapeOf(clue);
  if (shape === "pairs" || shape === "allDifferent" || shape === "count") return [];
  if (shape === "between") return [clue.items[1]];
  return shape === "either" || shape === "neither" ? [clue.items[0]] : clue.items;
}
