import { InputError } from "../../base/errors.ts";
import { categoryOf, indexOf, onAxis, type Item, type SimpleClue } from "../../puzzle/model.ts";
import { pick, type Random } from "../../base/random.ts";
import { shapeOf } from "../../puzzle/shape.ts";
import type { Cast } from "../theme/cast.ts";
import { listOf } from "../language/language.ts";
import type { Naming } from "../theme/naming.ts";
import { fill } from "../language/say.ts";
import type { Form } from "../language/sentence-schema.ts";
import type { Sentence, Slot } from "../theme/sentence.ts";
import { capitalise } from "../language/template.ts";

/** A clue as a sentence sees it: its form, and each order of its items that means the same. */
interface Reading {
  form: Form;
  orders: Item[][];
  by: number;
}

const LATIN_START = /^[\p{Script=Latin}\p{Sc}\d“]/u;

export const namingIn = (cast: Cast, item: Item): Naming => cast.namings[categoryOf(item)][indexOf(item)];

/**
 * Where a clue's options could come in any order, they are put in one that owes nothing to the answer: names first,
 * the axis last, short phrases before long ones, and a category's items as they are listed.
 */
function tidied(cast: Cast, items: readonly Item[]): Item[] {
  const weightOf = (item: Item): number =>
    onAxis(item) ? 1e6 : cast.named[categoryOf(item)] ? 0 : cast.namings[categoryOf(item)][0].who[0].length;
  return items.toSorted((a, b) => weightOf(a) - weightOf(b) || a - b);
}

function readingOf(cast: Cast, clue: SimpleClue): Reading {
  const { kind, items, by = 0 } = clue;
  const reading = (form: Form, ...orders: Item[][]): Reading => ({ form, orders, by: Math.abs(by) });
  const bothWays = (form: Form): Reading => reading(form, tidied(cast, items), tidied(cast, items).reverse());
  const options = (): Item[] => [items[0], ...tidied(cast, items.slice(1))];
  if ((kind === "offset" || kind === "apart") && by === 0) return bothWays("same");
  switch (kind) {
    case "same":
      return bothWays("same");
    case "different":
      if (items.length === 2) return bothWays("different");
      if (shapeOf(clue) === "neither" && items[1] !== items[2]) return reading("neither", options());
      return reading("allDifferent", tidied(cast, items));
    case "before":
      return reading(items.length === 2 ? "before" : items.length === 3 ? "between" : "chain", [...items]);
    case "offset":
      return reading(Math.abs(by) === 1 ? "directly" : "offset", by < 0 ? items.toReversed() : [...items]);
    case "apart":
      return reading(by === 1 ? "nextTo" : "apart", tidied(cast, items));
    case "either":
      return reading(
        categoryOf(items[1]) === categoryOf(items[2]) && items[1] !== items[2] ? "eitherOf" : "either",
        options(),
      );
    case "pairs": {
      const halves = [items.slice(0, 2), items.slice(2)].map((half) => tidied(cast, half));
      halves.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
      return reading("pairs", halves.flat(), halves.toReversed().flat());
    }
    default:
      return reading(kind, [...items]);
  }
}

function canMerge(cast: Cast, [, b, c]: readonly Item[]): boolean {
  if (c === undefined) return false;
  const [one, other] = [namingIn(cast, b).is[0], namingIn(cast, c).is[0]];
  return one.part !== undefined && other.part !== undefined && one.head === other.head && one.tail === other.tail;
}

/** How clumsy a sentence would be: "… is Ana" and "the person in house 3 …" each count one. */
function clumsiness(cast: Cast, sentence: Sentence, items: readonly Item[], mergeable: boolean): number {
  if (sentence.merges && !(mergeable && cast.script.grammar[sentence.merges])) return Infinity;
  let count = mergeable && !sentence.merges && (sentence.predicates & 0b110) === 0b110 ? 1 : 0;
  for (let i = 0; i < items.length && i < 4; i++) {
    const named = cast.named[categoryOf(items[i])];
    if (sentence.names & (1 << i) && !named) return Infinity;
    if (sentence.predicates & (1 << i) && named) count++;
    if (sentence.subjects & (1 << i) && onAxis(items[i])) count++;
  }
  return count;
}

function slotText(cast: Cast, { item, role }: Slot, items: readonly Item[], by: number, random: Random): string {
  const { script } = cast;
  const who = (of: Item): string => pick(random, namingIn(cast, of).who);
  switch (role) {
    case "who":
    case "name":
      return who(items[item]);
    case "is":
      return pick(random, namingIn(cast, items[item]).is).text;
    case "isNot":
      return pick(random, namingIn(cast, items[item]).isNot);
    case "either":
    case "neither": {
      const [b, c] = [namingIn(cast, items[1]).is[0], namingIn(cast, items[2]).is[0]];
      return b.head + fill(script.grammar[role] ?? "", { a: b.part ?? "", b: c.part ?? "" }) + b.tail;
    }
    case "list":
      return listOf(script.grammar, items.map(who));
    case "n":
      return script.grammar.numbers[items.length - 1] ?? String(items.length);
    case "gap":
      return script.gap(by);
    case "inner":
      return script.inner(by);
    case "inner.are":
      return script.words[by === 2 ? "is" : "are"] ?? "";
    default:
      return (role === "first" ? cast.namings[0][0] : cast.namings[0][cast.namings[0].length - 1]).who[0];
  }
}

/** Words one puzzle's clues. `within` gives a clause for a longer sentence, which starts with no capital. */
export function clueWriter(cast: Cast, random: Random): (clue: SimpleClue, within?: boolean) => string {
  const lastUsed: Partial<Record<Form, Sentence>> = {};
  return (clue, within = false) => {
    const { form, orders, by } = readingOf(cast, clue);
    let [best, least]: [{ sentence: Sentence; items: Item[] }[], number] = [[], Number.MAX_VALUE];
    for (const items of orders) {
      const mergeable = (form === "either" || form === "eitherOf" || form === "neither") && canMerge(cast, items);
      for (const sentence of cast.script.sentences[form] ?? []) {
        // Half a point keeps one sentence from coming twice running, but never makes a clumsier one win.
        const cost = clumsiness(cast, sentence, items, mergeable) + (sentence === lastUsed[form] ? 0.5 : 0);
        if (cost < least) [best, least] = [[], cost];
        if (cost === least) best.push({ sentence, items });
      }
    }
    if (best.length === 0)
      throw new InputError(
        `The language has no "${form}" sentence for this axis.`,
        "Add one, or give the clue a text.",
      );
    const { sentence, items } = pick(random, best);
    lastUsed[form] = sentence;
    const { texts, slots } = sentence;
    let text = within ? texts[0].charAt(0).toLowerCase() + texts[0].slice(1) : texts[0];
    slots.forEach((slot, i) => {
      const words = slotText(cast, slot, items, by, random);
      const spaced = cast.script.grammar.spaceBeforeLatin && /\S$/.test(text) && LATIN_START.test(words);
      text += (spaced ? " " : "") + words + texts[i + 1];
    });
    return within ? text : capitalise(text);
  };
}
