// Tells whether two clues say the same.
import { CheckError } from "../base/errors.ts";
import { kindFactsOf } from "../puzzle/kinds.ts";
import {
  categoryOf,
  isCompound,
  isSimple,
  orderOf,
  type Clue,
  type Item,
  type Size,
  type SumClue,
} from "../puzzle/model.ts";
import { findAnswers } from "../puzzle/search.ts";
import { exact } from "../words/scale/mixed-units.ts";
import { stepIn } from "./amounts.ts";
import { strongly, type Meaning } from "./meanings.ts";

/** A sum of two items by the places that make it true, so that its unit does not matter. */
function sumKey({ items, times, is, values }: SumClue, name: (item: Item) => string): string {
  const [first, second] = name(items[0]) < name(items[1]) ? [0, 1] : [1, 0];
  const fitting = values.flatMap((x, i) =>
    values.flatMap((y, j) => (exact(times[first] * x + times[second] * y) === is ? `${i}${j}` : [])),
  );
  return `sum${name(items[first])}${name(items[second])}${fitting.join()}`;
}

/** The simplest statements that a clue makes together. */
function statementsOf(clue: Clue): Clue[] {
  if (clue.kind === "all") return clue.clues.flatMap(statementsOf);
  if (clue.kind === "different")
    return clue.items.flatMap((a, i) =>
      clue.items
        .slice(i + 1)
        .flatMap((b) => (a !== b && categoryOf(a) === categoryOf(b) ? [] : { ...clue, items: [a, b] })),
    );
  if (clue.kind === "before") return clue.items.slice(1).map((b, i) => ({ ...clue, items: [clue.items[i], b] }));
  if (clue.kind !== "sum" || clue.items.length !== 2 || clue.times[0] !== -clue.times[1]) return [clue];
  const by = exact(clue.is / clue.times[1] / (stepIn(clue.values) ?? NaN));
  return [Number.isInteger(by) ? { kind: "offset", items: clue.items, by, on: clue.on } : clue];
}

/** Equal for the ways in which our sentences put one clue. Items that are said to match go by one name. */
export function meaningKey(clue: Clue, outer = (item: Item): Item => item): string {
  const statements = statementsOf(clue);
  const matched = new Map<Item, Item>();
  const leader = (item: Item): Item => (matched.has(item) ? leader(matched.get(item)!) : item);
  for (const one of statements) {
    if (one.kind !== "same") continue;
    const [a, b] = one.items.map((item) => leader(outer(item)));
    if (a !== b) matched.set(Math.max(a, b), Math.min(a, b));
  }
  const renamed = (item: Item): Item => leader(outer(item));
  const name = (item: Item): string => `<${renamed(item)}>`;
  const keys = [...matched.keys()].map((item) => `${item}=${leader(item)}`);
  for (const one of statements) {
    if (one.kind === "same") continue;
    const names = "items" in one ? one.items.map(name) : [];
    const parts = isCompound(one) ? one.clues.map((part) => meaningKey(part, renamed)) : [];
    const key =
      one.kind === "sum" && names.length === 2 ? sumKey(one, name) : kindFactsOf(one).key(one, { names, parts, name });
    keys.push(`${key}/${orderOf(one)}`);
  }
  return keys.sort().join("&");
}

/** Enough for any clue of ours, and short enough that a huge one holds nobody up. */
const MOST_WORK = 2_000_000;

/** Whether no answer satisfies one and not the other. Nothing, if the search gave up. */
function areEquivalent(a: Clue, b: Clue, size: Size): boolean | undefined {
  const without = (one: Clue, other: Clue): boolean =>
    findAnswers({ size, clues: [one, { kind: "not", clues: [other] }] }, 1, MOST_WORK).length > 0;
  try {
    return !without(a, b) && !without(b, a);
  } catch (error) {
    if (error instanceof CheckError) return undefined;
    throw error;
  }
}

/** Most sentences read back as the very clue, which is quicker to see. */
function isAsWritten(a: Clue, b: Clue): boolean {
  if (a.kind === "all" && b.kind === "all") return haveSameParts(a.clues, b.clues);
  if (a.kind === "any" && b.kind === "any") return haveSameParts(a.clues, b.clues);
  if (!isSimple(a) || !isSimple(b) || a.kind !== b.kind || a.by !== b.by || a.on !== b.on) return false;
  const [one, other] = [a.items, b.items];
  if (one.length !== other.length) return false;
  const isTurned = one.length === 2 && EITHER_WAY.includes(a.kind) && one[0] === other[1] && one[1] === other[0];
  return isTurned || one.every((item, i) => item === other[i]);
}

const EITHER_WAY: readonly string[] = ["same", "different", "apart"];

const haveSameParts = (some: readonly Clue[], others: readonly Clue[]): boolean =>
  some.every((one) => others.some((other) => isAsWritten(one, other))) &&
  others.every((other) => some.some((one) => isAsWritten(one, other)));

/** Whether a sentence's meaning is a clue, in its weak reading or its strong one. Nothing, if we cannot tell. */
export function means(meaning: Meaning, clue: Clue, size: Size): boolean | undefined {
  if (isAsWritten(meaning, clue)) return true;
  const key = meaningKey(clue);
  if (meaningKey(meaning) === key) return true;
  const strong = strongly(meaning);
  if (meaningKey(strong) === key) return true;
  const verdicts = [meaning, strong].map((one) => areEquivalent(one, clue, size));
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
}
