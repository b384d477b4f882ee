// What each form of sentence means.
import { CULPRIT, categoryOf, isCompound, type Clue, type Item } from "../puzzle/model.ts";
import type { Form } from "../words/language/sentence-schema.ts";
import { exact } from "../words/scale/mixed-units.ts";
import { stepIn, type Quantity } from "./amounts.ts";
import { SPEAKER } from "./mentions.ts";

/** What a sentence says at the least, and what some solvers will take it to say, such as "but not both". */
export type Meaning = Clue & { readonly strong?: Clue };

export const strongly = (meaning: Meaning): Clue =>
  meaning.strong ?? (isCompound(meaning) ? { ...meaning, clues: meaning.clues.map(strongly) } : meaning);

/** What a sentence's slots were found to hold. */
export interface Found {
  readonly a?: Item;
  readonly b?: Item;
  readonly c?: Item;
  readonly d?: Item;
  readonly list?: readonly Item[];
  readonly n?: number;
  readonly quantity?: Quantity;
  readonly times?: number;
  readonly trait?: { readonly category: number; readonly trait: string; readonly members: readonly Item[] };
  readonly parts?: readonly Meaning[];
  /** The category that the sentence names as its order. */
  readonly category?: number;
}

/** Sentences made of other sentences. */
export type Compound = "not" | "all" | "any" | "one" | "if" | "count" | "says" | "within";

interface Setting {
  /** The category whose order the sentence's words belong to. */
  readonly on: number;
  readonly positions: number;
}

type Filled = Found & Required<Pick<Found, "a" | "b" | "c" | "d" | "list" | "parts">>;
type Sense = (found: Filled, setting: Setting) => Meaning | undefined;

const where = (on: number): { on?: number } => (on > 0 ? { on } : {});
const pair = (kind: "same" | "different", a: Item, b: Item): Clue => ({ kind, items: [a, b] });

const sum = (items: Item[], times: number[], { amount, values }: Quantity, on: number): Clue => ({
  kind: "sum",
  items,
  times,
  is: amount,
  values,
  ...where(on),
});

/** A gap of whole steps is an offset, and any other is a difference of values. */
function gap(kind: "offset" | "apart"): Sense {
  return ({ a, b, quantity }, { on }) => {
    const by = quantity ? exact(quantity.amount / (stepIn(quantity.values) ?? NaN)) : 1;
    if (!quantity || Number.isInteger(by)) return { kind, items: [a, b], by, ...where(on) };
    const ways = [sum([b, a], [1, -1], quantity, on), sum([a, b], [1, -1], quantity, on)];
    return kind === "offset" ? ways[0] : { kind: "any", clues: ways };
  };
}

const or: Sense = ({ a, b, c }) => ({
  kind: "any",
  clues: [pair("same", a, b), pair("same", a, c)],
  strong: { kind: "either", items: [a, b, c] },
});

const different: Sense = ({ list, n = list.length }) =>
  n === list.length ? { kind: "different", items: list } : undefined;

const place =
  (kind: "end" | "odd" | "even"): Sense =>
  ({ a }, { on }) => ({ kind, items: [a], ...where(on) });

const compound =
  (kind: "not" | "all" | "any" | "one" | "if"): Sense =>
  ({ parts }) => ({ kind, clues: parts });

function spokenBy(speaker: Item, meaning: Meaning): Meaning {
  return {
    ...meaning,
    ...("items" in meaning && { items: meaning.items.map((item) => (item === SPEAKER ? speaker : item)) }),
    ...(isCompound(meaning) && { clues: meaning.clues.map((part) => spokenBy(speaker, part)) }),
    ...(meaning.strong && { strong: spokenBy(speaker, meaning.strong) }),
  };
}

export const SENSES: Readonly<Record<Form | Compound, Sense>> = {
  same: ({ a, b }) => pair("same", a, b),
  different: ({ a, b }) => pair("different", a, b),
  neither: ({ a, b, c }) => ({
    kind: "all",
    clues: [pair("different", a, b), pair("different", a, c)],
    strong: { kind: "different", items: [a, b, c] },
  }),
  allDifferent: different,
  everyone: (found, setting) => (found.list.length === setting.positions ? different(found, setting) : undefined),
  either: ({ a, b, c }) => ({ kind: "either", items: [a, b, c] }),
  or,
  eitherOf: (found, setting) => (categoryOf(found.b) === categoryOf(found.c) ? or(found, setting) : undefined),
  pairs: ({ a, b, c, d }) => ({ kind: "pairs", items: [a, b, c, d] }),
  before: ({ a, b }, { on }) => ({ kind: "before", items: [a, b], ...where(on) }),
  between: ({ a, b, c }, { on }) => ({ kind: "before", items: [a, b, c], ...where(on) }),
  chain: ({ list }, { on }) => ({ kind: "before", items: list, ...where(on) }),
  directly: gap("offset"),
  offset: gap("offset"),
  nextTo: gap("apart"),
  apart: gap("apart"),
  end: place("end"),
  odd: place("odd"),
  even: place("even"),
  has: ({ a, trait }) => trait && { kind: "has", items: [a], ...trait },
  total: ({ a, b, quantity }, { on }) => quantity && sum([a, b], [1, 1], quantity, on),
  multiple: ({ a, b, quantity, times = 1 }, { on }) => quantity && sum([a, b], [1, -times], quantity, on),
  evidence: ({ a = CULPRIT, b }) => pair("same", a, b),
  not: compound("not"),
  all: compound("all"),
  any: compound("any"),
  one: compound("one"),
  if: compound("if"),
  count: ({ parts, n = 1 }) => ({ kind: "count", clues: parts, is: n }),
  says: ({ a, parts }) => ({ kind: "says", items: [a], clues: [spokenBy(a, parts[0])] }),
  within: ({ parts }) => parts[0],
};

/** Whether the slots that were found are all that a form needs. A puzzle's own sentences may come from anyone. */
export function isWhole(meaning: Meaning | undefined): meaning is Meaning {
  if (!meaning) return false;
  if ("items" in meaning && !meaning.items?.every((item) => item !== undefined)) return false;
  return !isCompound(meaning) || (meaning.clues?.every(isWhole) ?? false);
}
