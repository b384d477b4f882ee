import { pick, type Random } from "../../base/random.ts";
import { CULPRIT, CULPRIT_CATEGORY, indexOf, itemAt, type Answer, type Item } from "../../puzzle/model.ts";
import type { Category } from "../../puzzle/stored.ts";
import { withArticle } from "../language/article.ts";
import { deviceGrammar, listOf } from "../language/language.ts";
import { asPrinted } from "../language/splice.ts";
import type { Words } from "../language/template.ts";
import type { Cast } from "../theme/cast.ts";
import { wordIn } from "../theme/naming.ts";
import { ClueWriter } from "./clue.ts";
import { namingIn, phrasingOf } from "./phrasing.ts";
import { filledSentences } from "../language/sentences.ts";

/** `nouns` has the values with their articles, from which forms are made. */
function written({ script, categories }: Cast, template: string, more: Words = {}, nouns: Words = {}): string {
  const { grammar, inflector, words } = script;
  const places = categories[0].items;
  const values = {
    count: grammar.numbers[places.length - 1],
    first: places[0],
    last: places[places.length - 1],
    list: listOf(grammar, places),
    ...more,
  };
  return filledSentences(
    inflector,
    template,
    (slot, formed) => (formed ? wordIn(nouns, slot) : undefined) ?? wordIn(values, slot) ?? wordIn(words, slot),
  );
}

/** The theme's story, or a plain one. It leaves the rules to `rulesOf`. */
export function introOf(cast: Cast, random: Random): string {
  const { grammar } = cast.script;
  const mystery = cast.namings[CULPRIT_CATEGORY] && deviceGrammar(grammar);
  const story = cast.story?.text ?? mystery?.story ?? pick(random, grammar.plain.stories);
  return written(cast, story, { culprit: mystery ? namingIn(cast, CULPRIT).who[0] : "" });
}

/** The axis with the theme's words for which end is first, if it has any. */
export function ruledAxis(cast: Cast): Category {
  const { script, categories } = cast;
  return script.rule ? { ...categories[0], rule: written(cast, script.rule) } : categories[0];
}

/** Asks which item of the category `sought` goes with an item. */
export function wordQuestion(cast: Cast, item: Item, sought: number, random: Random): string {
  const { grammar, plain } = cast.script;
  if (cast.story?.question) return written(cast, cast.story.question);
  if (item === CULPRIT) return deviceGrammar(grammar).question;
  const { who, is, ask } = namingIn(cast, item);
  const category = cast.categories[sought].name;
  const leads = category === cast.script.categories[cast.script.ordered ? 1 : 0].name;
  if (ask && leads) return asPrinted(pick(random, ask));
  const template = plain || (sought > 0 && !leads) ? grammar.plain.ask : leads ? grammar.ask : grammar.askAxis;
  return written(cast, template, { a: who[0], "a.is": is[0].text, category });
}

/** Names the culprit, with where, what and why. */
function unmask(cast: Cast, [suspect, ...items]: readonly Item[]): string {
  const { grammar } = cast.script;
  const list = listOf(
    grammar,
    items.map((item) => namingIn(cast, item).is[0].text),
  );
  return written(cast, deviceGrammar(grammar).unmasking, { a: namingIn(cast, suspect).who[0], list });
}

/** The sentence that answers the question and closes the story. A joined name has one only if its story does. */
export function closingOf(cast: Cast, answer: Answer, random: Random): string | undefined {
  const { categories, story, script, asked, sought } = cast;
  const partnerIn = (category: number): Item =>
    itemAt(
      category,
      categories[category].items.findIndex((_, index) => answer[itemAt(category, index)] === answer[asked]),
    );
  const found = sought.map(partnerIn);
  const unmasking =
    asked === CULPRIT
      ? [
          unmask(
            cast,
            categories.map((_, category) => partnerIn(category)),
          ),
        ]
      : [];
  const separator = cast.joined?.find((join) => join.categories.includes(categories[sought[0]].name))?.separator;
  const label = found.map((item, i) => categories[sought[i]].items[indexOf(item)]).join(separator);
  if (!story?.answer) {
    if (asked === CULPRIT) return unmasking[0];
    const match = phrasingOf(cast, { kind: "same", items: [found[0], asked] });
    return found.length > 1 ? undefined : asPrinted(new ClueWriter(cast, random).sentence(match));
  }
  const { who, is } = namingIn(cast, found[0]);
  const own = script.categories
    .find(({ name }) => name === categories[sought[0]].name)
    ?.items.find(({ name }) => name === label);
  const closing = written(
    cast,
    story.answer,
    {
      answer: label,
      "a answer": own?.a ?? withArticle(label, script.grammar),
      who: found.length > 1 ? label : who[0],
      is: is[0].text,
    },
    { answer: own?.the ?? label },
  );
  return [...unmasking, closing].join(script.grammar.space);
}
