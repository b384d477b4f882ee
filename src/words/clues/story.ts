import type { Item } from "../../puzzle/model.ts";
import { pick, type Random } from "../../base/random.ts";
import type { Cast } from "../theme/cast.ts";
import { namingIn } from "./clue.ts";
import { listOf } from "../language/language.ts";
import { wordIn } from "../theme/naming.ts";
import { capitalise, fillSlots, type Words } from "../language/template.ts";

function sentenceOf({ script }: Cast, template: string, values: Words): string {
  return capitalise(fillSlots(template, (slot) => wordIn(values, slot) ?? wordIn(script.words, slot)));
}

/** A story, then what the solver must know: which end is first, and that each item is used once. */
export function introOf(cast: Cast, random: Random): string {
  const { grammar, stories, rules } = cast.script;
  const places = cast.categories[0].items;
  const values = {
    count: grammar.numbers[places.length - 1],
    first: places[0],
    last: places[places.length - 1],
    list: listOf(grammar, places),
  };
  const sentences = [pick(random, stories), ...rules].map((template) => sentenceOf(cast, template, values));
  // A rule that ends on "2 p.m." needs no second full stop.
  return sentences.map((sentence) => sentence.replace(/(?<!\.)\.\.$/, ".")).join(grammar.space);
}

/** Asks which item of the category `sought` goes with an item. */
export function questionOf(cast: Cast, item: Item, sought: number, random: Random): string {
  const { grammar, plain } = cast.script;
  const { who, is, ask } = namingIn(cast, item);
  if (ask && sought > 0) return capitalise(pick(random, ask));
  const template = plain ? grammar.plain.ask : sought > 0 ? grammar.ask : grammar.askAxis;
  return sentenceOf(cast, template, { a: who[0], "a.is": is[0].text, category: cast.categories[sought].name });
}
