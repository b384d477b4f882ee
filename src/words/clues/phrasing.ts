import { categoryOf, indexOf, onAxis, type Item, type SimpleClue, type SimpleKind } from "../../puzzle/model.ts";
import { shapeOf } from "../../puzzle/shape.ts";
import type { Form } from "../language/sentence-schema.ts";
import type { Words } from "../language/template.ts";
import type { SentenceBook } from "../theme/sentence.ts";
import type { Cast } from "../theme/cast.ts";
import type { Naming } from "../theme/naming.ts";

export const namingIn = (cast: Cast, item: Item): Naming => cast.namings[categoryOf(item)][indexOf(item)];

/** A clue as a sentence sees it: its form, and each order of its items that means the same. */
export interface Phrasing {
  form: Form;
  orders: (readonly Item[])[];
  by?: number;
  /** In place of the axis's sentences, and of the words for its slots. */
  sentences?: SentenceBook;
  texts?: Words;
}

/**
 * Where a clue's options could come in any order, they are put in one that owes nothing to the answer: names first,
 * the axis last, short phrases before long ones, and a category's items as they are listed.
 */
export function inNeutralOrder(cast: Cast, items: readonly Item[]): Item[] {
  const weightOf = (item: Item): number =>
    onAxis(item) && cast.script.ordered
      ? 1e6
      : cast.named[categoryOf(item)]
        ? 0
        : cast.namings[categoryOf(item)][0].who[0].length;
  return items.toSorted((a, b) => weightOf(a) - weightOf(b) || a - b);
}

const bothWays = (form: Form, cast: Cast, items: readonly Item[], by?: number): Phrasing => ({
  form,
  orders: [inNeutralOrder(cast, items), inNeutralOrder(cast, items).reverse()],
  by,
});

export const withOptions = (form: Form, cast: Cast, [subject, ...options]: readonly Item[]): Phrasing => ({
  form,
  orders: [[subject, ...inNeutralOrder(cast, options)]],
});

const PHRASINGS: Record<SimpleKind, (clue: SimpleClue, cast: Cast) => Phrasing> = {
  same: ({ items }, cast) => bothWays("same", cast, items),
  different(clue, cast) {
    const { items } = clue;
    if (items.length === 2) return bothWays("different", cast, items);
    if (shapeOf(clue) === "neither" && items[1] !== items[2]) return withOptions("neither", cast, items);
    return {
      form: items.length === cast.namings[0].length ? "everyone" : "allDifferent",
      orders: [inNeutralOrder(cast, items)],
    };
  },
  before: ({ items }) => ({
    form: items.length === 2 ? "before" : items.length === 3 ? "between" : "chain",
    orders: [items],
  }),
  offset({ items, by = 0 }, cast) {
    if (by === 0) return bothWays("same", cast, items);
    const form = Math.abs(by) === 1 ? "directly" : "offset";
    return { form, orders: [by < 0 ? items.toReversed() : items], by: Math.abs(by) };
  },
  apart: ({ items, by = 0 }, cast) => bothWays(by === 0 ? "same" : by === 1 ? "nextTo" : "apart", cast, items, by),
  end: ({ items }) => ({ form: "end", orders: [items] }),
  odd: ({ items }) => ({ form: "odd", orders: [items] }),
  even: ({ items }) => ({ form: "even", orders: [items] }),
  either({ items }, cast) {
    const alike = categoryOf(items[1]) === categoryOf(items[2]) && items[1] !== items[2];
    return withOptions(alike ? "eitherOf" : "either", cast, items);
  },
  pairs({ items }, cast) {
    const halves = [items.slice(0, 2), items.slice(2)].map((half) => inNeutralOrder(cast, half));
    halves.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return { form: "pairs", orders: [halves.flat(), halves.toReversed().flat()] };
  },
};

export const phrasingOf = (cast: Cast, clue: SimpleClue): Phrasing => PHRASINGS[clue.kind](clue, cast);
