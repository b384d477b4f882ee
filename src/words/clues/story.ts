import { pick, type Random } from "../../base/random.ts";
import { indexOf, itemAt, type Answer, type Item } from "../../puzzle/model.ts";
import { listOf } from "../language/language.ts";
import { finished, prose } from "../language/splice.ts";
import type { Words } from "../language/template.ts";
import type { Cast } from "../theme/cast.ts";
import { withArticle, wordIn } from "../theme/naming.ts";
import { ClueWriter, namingIn } from "./clue.ts";
import { phrasingOf } from "./phrasing.ts";

function written({ script, categories }: Cast, template: string, more: Words = {}): string {
  const { grammar, words } = script;
  const places = categories[0].items;
  const values = {
    count: grammar.numbers[places.length - 1],
    first: places[0],
    last: places[places.length - 1],
    list: listOf(grammar, places),
    ...more,
  };
  return prose(grammar, template, (slot) => wordIn(values, slot) ?? wordIn(words, slot));
}

/** A story, then a line of what the solver must know: which end is first, and that each item is used once. */
export function introOf(cast: Cast, random: Random): string {
  const { grammar, rules } = cast.script;
  const story = cast.story?.text ?? pick(random, grammar.plain.stories);
  return [story, ...rules].map((template) => written(cast, template)).join(grammar.space);
}

/** Asks which item of the category `sought` goes with an item. */
export function questionOf(cast: Cast, item: Item, sought: number, random: Random): string {
  const { grammar, plain } = cast.script;
  if (cast.story?.question) return written(cast, cast.story.question);
  const { who, is, ask } = namingIn(cast, item);
  const category = cast.categories[sought].name;
  const leads = category === cast.script.categories[1].name;
  if (ask && leads) return finished(pick(random, ask));
  const template = plain || (sought > 0 && !leads) ? grammar.plain.ask : leads ? grammar.ask : grammar.askAxis;
  return written(cast, template, { a: who[0], "a.is": is[0].text, category });
}

/** The sentence that answers the question and closes the story. A joined name has one only if its story does. */
export function closingOf(cast: Cast, answer: Answer, random: Random): string | undefined {
  const { categories, story, script, asked, sought } = cast;
  const found = sought.map((category) =>
    itemAt(
      category,
      categories[category].items.findIndex((_, index) => answer[itemAt(category, index)] === answer[asked]),
    ),
  );
  const separator = cast.joined?.find((join) => join.categories.includes(categories[sought[0]].name))?.separator;
  const label = found.map((item, i) => categories[sought[i]].items[indexOf(item)]).join(separator);
  if (!story?.answer) {
    const match = phrasingOf(cast, { kind: "same", items: [found[0], asked] });
    return found.length > 1 ? undefined : finished(new ClueWriter(cast, random).sentence(match));
  }
  const { who, is } = namingIn(cast, found[0]);
  const own = script.categories.find(({ name }) => name === categories[sought[0]].name)?.items;
  return written(cast, story.answer, {
    answer: label,
    "a answer": own?.find(({ name }) => name === label)?.a ?? withArticle(label, script.grammar),
    who: found.length > 1 ? label : who[0],
    is: is[0].text,
  });
}
