// Sentences for what format 2 adds: traits, sums, counts, statements and evidence.
import { pick } from "../../base/random.ts";
import { CULPRIT, type HasClue, type Item, type SimpleClue, type SumClue } from "../../puzzle/model.ts";
import { shapeOf } from "../../puzzle/shape.ts";
import { deviceGrammar, type Grammar } from "../language/language.ts";
import { fillSlots } from "../language/slots.ts";
import { wordIn } from "../theme/naming.ts";
import { withNumber } from "../theme/scale.ts";
import { amountsOf } from "../theme/amounts.ts";
import type { Cast } from "../theme/cast.ts";
import type { ClueWriter } from "./clue.ts";
import { namingIn, phrasingOf, inNeutralOrder, type Phrasing } from "./phrasing.ts";
import { inflectorOf } from "../language/inflect.ts";
import { filledSentences } from "../language/sentences.ts";

export function traitPhrasing(cast: Cast, { items, category, trait }: HasClue): Phrasing {
  const own = cast.script.categories.find(({ name }) => name === cast.categories[category].name)?.traits?.[trait];
  const values = { trait, category: cast.categories[category].name };
  return {
    form: "has",
    orders: [items],
    texts: { trait: own ?? fillSlots(deviceGrammar(cast.script.grammar).trait, values) },
  };
}

/** A clue about a second order speaks with that category's words. */
export const rankPhrasing = (cast: Cast, clue: SimpleClue): Phrasing => ({
  ...phrasingOf(cast, { ...clue, on: undefined }),
  sentences: cast.measures[clue.on ?? 0]?.sentences,
});

/** A sum's total or difference in its items' own units. Nothing if the theme has no true sentence for it. */
export const amountIn = ({ measures, categories }: Cast, clue: SumClue): string | undefined =>
  measures[clue.on ?? 0]?.amountIn(clue, categories[clue.on ?? 0].items);

/** Such as "Cole = 2 × Birch + 5", with what is taken away on the other side. It can say any sum. */
export function equationOf(cast: Cast, clue: SumClue): string {
  const { items, times, is, values, on = 0 } = clue;
  const amounts = amountsOf(cast.categories[on].items);
  // Other values are shown beside the items, as bare numbers.
  const inUnits = amounts?.values.every((value, i) => value === values[i]);
  const number = inUnits ? amounts!.write(Math.abs(is), cast.script.grammar) : Math.abs(is);
  const side = (sign: number): string => {
    const terms = items.flatMap((item, i) => {
      const [factor, who] = [sign * times[i], namingIn(cast, item).who[0]];
      return factor > 0 ? (factor === 1 ? who : `${factor} × ${who}`) : [];
    });
    return [...terms, ...(sign * is < 0 ? [number] : [])].join(" + ") || "0";
  };
  return `${side(1)} = ${side(-1)}`;
}

export function sumPhrasing(cast: Cast, clue: SumClue): Phrasing {
  const { items, times, on = 0 } = clue;
  const [sentences, amount] = [cast.measures[on]?.sentences, amountIn(cast, clue) ?? ""];
  if (shapeOf(clue) === "total")
    return { form: "total", orders: [inNeutralOrder(cast, items)], sentences, texts: { total: amount } };
  if (shapeOf(clue) === "margin")
    return { form: "offset", orders: [items.toReversed()], sentences, texts: { gap: amount } };
  const multiple = deviceGrammar(cast.script.grammar).times[-times[1] - 2];
  return { form: "multiple", orders: [items], sentences, texts: { times: multiple } };
}

export const evidencePhrasing = (items: readonly Item[]): Phrasing => ({
  form: "evidence",
  orders: [[CULPRIT, ...items.filter((item) => item !== CULPRIT)]],
});

/** "Exactly two of these are true: …", from its parts' clauses. */
export function wordCount(grammar: Grammar, is: number, parts: readonly string[]): string {
  const { count } = deviceGrammar(grammar);
  const list = parts.join(grammar.plain.compound.between);
  return inflectorOf(grammar).filled(withNumber(grammar, count, is, grammar.numbers[is - 1]), { list });
}

/** A suspect's claim that two items match, in the first person if it is about the speaker. */
export function wordStatement(writer: ClueWriter, speaker: Item, claim: readonly Item[]): string {
  const { cast, random } = writer;
  const { grammar, inflector, words } = cast.script;
  const { says, statement } = deviceGrammar(grammar);
  const [subject, other] = inNeutralOrder(cast, claim);
  const me = subject === speaker && words.me;
  const [a, x] = [me || writer.label(subject), pick(random, namingIn(cast, other).is).text];
  const parts: Record<string, string | undefined> = { a, x: me ? inflector.changed(x, "firstPerson") : x };
  const said = filledSentences(inflector, statement, (slot) => parts[slot]);
  return filledSentences(inflector, says, (slot) => wordIn({ a: writer.label(speaker), statement: said }, slot));
}
