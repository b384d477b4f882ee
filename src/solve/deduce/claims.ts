import { categoryOf, type Item } from "../../puzzle/model.ts";
import { bitOf } from "./marks.ts";

/** A clue in a form that the marks can show true or false, and that can be made so by marking. */
export type Claim = Link | Among | Fit | CountClaim;

/** `a` goes with `b`. */
interface Link {
  readonly form: "link";
  readonly a: Item;
  readonly b: Item;
}

/** `item` goes with one of the items of `category` in `mask`. */
interface Among {
  readonly form: "among";
  readonly item: Item;
  readonly category: number;
  readonly mask: number;
}

/** The items' places in the order of `on` pass a test. `places` is indexed by item. */
export interface Fit {
  readonly form: "fit";
  readonly items: readonly Item[];
  readonly on: number;
  passes(places: Uint8Array): boolean;
}

/** It holds when the number of true parts is one of those that it allows. */
export interface CountClaim {
  readonly form: "tally";
  readonly parts: readonly Claim[];
  /** Entry n is how many counts below n are allowed, so that a range of counts is tested by one subtraction. */
  readonly allowedBelow: readonly number[];
  /** A statement is weighed by supposing who lied, and not case by case. */
  readonly statement: boolean;
  /** What can be marked as soon as it is true, before any part is settled. */
  readonly implied: readonly Claim[];
}

export function countClaim(parts: readonly Claim[], allows: (count: number) => boolean, statement = false): CountClaim {
  const allowedBelow = [0];
  for (let count = 0; count <= parts.length; count++) allowedBelow.push(allowedBelow[count] + Number(allows(count)));
  return { form: "tally", parts, allowedBelow, statement, implied: [] };
}

export const allOf = (parts: readonly Claim[], implied: readonly Claim[] = []): Claim => ({
  ...countClaim(parts, (count) => count === parts.length),
  implied,
});
export const someOf = (parts: readonly Claim[]): Claim => countClaim(parts, (count) => count > 0);
export const noneOf = (parts: readonly Claim[]): Claim => countClaim(parts, (count) => count === 0);
export const exactlyOneOf = (parts: readonly Claim[]): Claim => countClaim(parts, (count) => count === 1);

/** Within one category the grid has no cell to mark, and the truth is known from the start. */
const settled = (truth: boolean): Claim => countClaim([], () => truth);

export const link = (a: Item, b: Item): Claim =>
  categoryOf(a) === categoryOf(b) ? settled(a === b) : { form: "link", a, b };

export const among = (item: Item, category: number, mask: number): Claim =>
  categoryOf(item) === category ? settled((mask & bitOf(item)) !== 0) : { form: "among", item, category, mask };

/** `item` goes with `first` or with `second`. */
export const choice = (item: Item, first: Item, second: Item): Claim =>
  categoryOf(first) === categoryOf(second)
    ? among(item, categoryOf(first), bitOf(first) | bitOf(second))
    : someOf([link(item, first), link(item, second)]);

/** Whether some number of true parts from `least` to `most` would give a tally this truth. */
export function canBe({ allowedBelow }: CountClaim, truth: boolean, least: number, most: number): boolean {
  const allowed = allowedBelow[most + 1] - allowedBelow[least];
  return truth ? allowed > 0 : allowed <= most - least;
}
