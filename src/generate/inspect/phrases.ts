// What an editor would mark in a theme's phrases.
import { commaListOf } from "../../words/language/columns-schema.ts";
import { withArticle } from "../../words/language/article.ts";
import type { Grammar } from "../../words/language/language.ts";
import { spelled } from "../../read/spelling.ts";
import type { Script } from "../../words/theme/script.ts";
import { inflectorOf } from "../../words/language/inflect.ts";

/** One item with all that clues can say of it. */
export interface PhrasedItem {
  readonly category: string;
  readonly item: string;
  readonly who: readonly string[];
  readonly is: readonly string[];
  readonly isNot: readonly string[];
}

const USES = ["who", "is", "isNot"] as const;
export const phrasesOfItem = (one: PhrasedItem): string[] => USES.flatMap((use) => one[use]);

const unfinished = (opening: string): string => `${opening} …`;

export function spokenIn({ categories, namers }: Script): PhrasedItem[] {
  return categories.flatMap(({ name, items }, category) =>
    items.map((item, index) => {
      const { who, is, isNot, to = [], notTo = [] } = namers[category].namingOf(index);
      const distinct = (texts: readonly string[]): string[] => [...new Set(texts)];
      return {
        category: name,
        item: item.name,
        who: distinct(who),
        is: distinct([...is.map(({ text }) => text), ...to.map(unfinished)]),
        isNot: distinct([...isNot, ...notTo.map(unfinished)]),
      };
    }),
  );
}

/** A clue with one of these phrases could mean either of two items. */
export function sharedPhrases(items: readonly PhrasedItem[]): string[] {
  const found = new Map<string, string>();
  for (const use of USES) {
    const holders = new Map<string, PhrasedItem>();
    for (const one of items)
      for (const phrase of one[use]) {
        const other = holders.get(spelled(phrase)) ?? one;
        holders.set(spelled(phrase), other);
        const pair = `"${other.category}: ${other.item}" and "${one.category}: ${one.item}"`;
        if (other !== one && !found.has(pair))
          found.set(pair, `${pair} share the phrase "${phrase}". Give one of them another.`);
      }
  }
  return [...found.values()];
}

/** "a mittens", "a apron", "1 points", and "the twins" as the subject of "was". */
export function disagreements(one: PhrasedItem, grammar: Grammar): string[] {
  const { category, item } = one;
  const articles = Object.keys(grammar.articles);
  if (articles.length === 0) return [];
  const isPlural = (name: string): boolean => inflectorOf(grammar).chosen(name, "isPlural") !== undefined;
  const faults = phrasesOfItem(one).flatMap((phrase) => {
    const at = phrase.indexOf(item);
    if (at < 0) return [];
    const [article, rest] = [phrase.slice(0, at).trimEnd().split(" ").at(-1) ?? "", phrase.slice(at + item.length)];
    const right = withArticle(item, grammar);
    if (articles.includes(article) && isPlural(item) && rest === "")
      return `"${article} ${item}" has an article before a plural. Write the item as { name: ${item}, a: ${item} }, or with "a: some ${item}".`;
    if (articles.includes(article) && `${article} ${item}` !== right)
      return `"${article} ${item}" should be "${right}". Write {a item} in the phrase, which chooses the article.`;
    if (item === "1" && isPlural(rest.split(" ")[1] ?? "") && /^ \p{L}+$/u.test(rest))
      return `"1${rest}" has a plural after 1. Give that item phrases of its own.`;
    return [];
  });
  const determiners = commaListOf(grammar.columns?.determiners);
  const plural = isPlural(item) && one.who.find((phrase) => determiners.some((word) => phrase === `${word} ${item}`));
  if (plural)
    faults.push(`"${plural}" is plural, but the verbs that follow it are singular. Give that item a "who" of its own.`);
  return [...new Set(faults)].map((fault) => `${category}: ${fault}`);
}

/** One noun should keep one relative: not "the baker who" beside "the baker that". */
export function mixedRelatives(items: readonly PhrasedItem[], { words, grammar }: Script): string[] {
  const relatives = grammar.reading?.likely.who ?? [];
  const examples = relatives.flatMap(
    (word) => items.flatMap(({ who }) => who).find((phrase) => phrase.includes(`${words.person} ${word} `)) ?? [],
  );
  if (examples.length < 2) return [];
  return [
    `The relatives are mixed: ${examples.map((one) => `"${one}"`).join(", but ")}. Keep to one, and name it as "who" under "words".`,
  ];
}

/** A denial that the language could not make from its verb. */
export function stiffDenials(items: readonly PhrasedItem[]): string[] {
  const stiff = items.filter(({ who, is, isNot }) => isNot[0].endsWith(` ${who[0]}`) && !is[0].endsWith(who[0]));
  return stiff
    .filter((one, i) => stiff.findIndex(({ category }) => category === one.category) === i)
    .map(
      ({ category, is, isNot }) =>
        `${category}: "${is[0]}" is denied as "${isNot[0]}". Give it an "isNot" with its own verb.`,
    );
}
