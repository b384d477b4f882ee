// Makes a category's three phrases from the one that is typed after its heading.
import { commaListOf } from "../language/columns-schema.ts";
import type { Grammar } from "../language/language.ts";
import { negativeOf, startsWithWords } from "../language/negative.ts";
import { fillSlots, unbracketed } from "../language/slots.ts";
import { lowered } from "../language/splice.ts";
import { inflectorOf } from "../language/inflect.ts";
import { nest } from "../theme/naming.ts";

export interface ColumnPhrases {
  who: string;
  is: string;
  isNot: string;
}

const SLOT = /\{(?:a )?item[\w.]*\}/;

/** "the pupil who spelt {item}" */
export const whoFrom = (is: string, grammar: Grammar): string =>
  nest(grammar.columns?.who ?? grammar.derived.who, "phrase", unbracketed(is), inflectorOf(grammar));

/** "keeps [the {item}]" allows "keeps either the cat or the dog". */
function bracketed(is: string, determiners: readonly string[]): string {
  const words = is.replace("{a item}", "{a_item}").split(" ");
  if (words.length < 2 || !/^\P{L}?\{(a_)?item\}\P{L}?$/u.test(words[words.length - 1])) return is;
  const cut = words.length - (determiners.includes(words[words.length - 2]) ? 2 : 1);
  return `${words.slice(0, cut).join(" ")} [${words.slice(cut).join(" ")}]`.replace("{a_item}", "{a item}");
}

/** "a {item}" would give "a owl". */
const withRightArticle = (phrase: string, { articles }: Grammar): string =>
  Object.keys(articles).reduce((text, article) => ` ${text}`.replace(` ${article} {item}`, " {a item}").trim(), phrase);

/** Whether it names somebody, as "the {item} owner" and "Captain {item}" do, and does not say something of them. */
function isNaming(phrase: string, ofNames: boolean, { columns }: Grammar): boolean {
  if (!columns?.determiners) return phrase === "{item}";
  const [first] = phrase.split(" ");
  return (
    first.startsWith("{") ||
    (ofNames && /^\p{Lu}/u.test(first)) ||
    commaListOf(columns.determiners).includes(first.toLowerCase())
  );
}

/** "is from {item}" for "from {item}". */
function withVerb(phrase: string, { columns }: Grammar): string {
  const [start, verb] = Object.entries(columns?.verbless ?? {}).find(([word]) => startsWithWords(phrase, word)) ?? [
    "",
    "",
  ];
  return verb + phrase.slice(start.length);
}

/** After " / " may come the negative. Otherwise it is the verb's own, or "is not the one who …", which is always right. */
export function phrasesFrom(typed: string, ofNames: boolean, grammar: Grammar): ColumnPhrases {
  const { columns, derived } = grammar;
  const [own, denial] = typed.split(" / ").map((part) => withRightArticle(part, grammar));
  const lower = lowered(own);
  const is = withVerb(lower, grammar);
  const negative = negativeOf(unbracketed(is), grammar);
  if (!negative && !denial && isNaming(own, ofNames, grammar)) {
    const who = unbracketed(commaListOf(columns?.determiners).includes(lower.split(" ")[0]) ? lower : own);
    return { who, is: fillSlots(derived.is, { phrase: who }), isNot: fillSlots(derived.isNot, { phrase: who }) };
  }
  // The words before an item may decide its case.
  const governed = (phrase: string): string => inflectorOf(grammar).changed(phrase, "governed");
  const [who, isNot] = [whoFrom(governed(is), grammar), denial ?? negative];
  return {
    who,
    is: governed(
      negative && grammar.neither && !is.includes("[") ? bracketed(is, commaListOf(columns?.determiners)) : is,
    ),
    isNot: (isNot && governed(isNot)) ?? fillSlots(derived.isNot, { phrase: who }),
  };
}

/** The phrase that a heading such as "Likes" or "Afraid of" starts, if the language knows its verb. */
export function headingAsPhrase(heading: string, object: string, grammar: Grammar): string | undefined {
  const phrase = `${heading.toLowerCase()} ${object}`;
  const short = /^\p{L}+( \p{L}{2,5})?$/u.test(heading) && grammar.columns?.nouns;
  const [, ...rest] = heading.toLowerCase().split(" ");
  const linked = rest.every((word) => commaListOf(grammar.columns?.nouns?.never).includes(word));
  return short && linked && negativeOf(withVerb(phrase, grammar), grammar) ? phrase : undefined;
}

/** A phrase with its item in quotation marks, unless it has them. */
export const withQuotes = (phrase: string, { plain }: Grammar): string =>
  /[“„"‘'«「《]\{item|\{a item\}/.test(phrase)
    ? phrase
    : phrase.replace(SLOT, (item) => fillSlots(plain.quoted, { item }));
