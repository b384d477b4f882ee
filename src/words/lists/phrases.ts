// Gives a spreadsheet's columns the phrases that their headings carry or suggest.
import { wordsIn, type Usage } from "../language/columns-schema.ts";
import type { Grammar, Language } from "../language/language.ts";
import { fill } from "../language/say.ts";
import { spliced } from "../language/splice.ts";
import type { Words } from "../language/template.ts";
import { axisOf } from "../theme/axis.ts";
import { holdersOf } from "../theme/naming.ts";
import { keyOf, type Theme, type ThemeCategory } from "../theme/theme.ts";
import { phrasesFrom, unbracketed, whoFrom, withQuotes, type Phrases } from "./typed-phrase.ts";
import { formOf, isHeaded, labelsOf, usagesFor } from "./usage.ts";

const ROLES = ["who", "is", "isNot"] as const;

/** A phrase as one item needs it: with no second article, and in quotes where it could read as two things. */
function fitted(phrase: string, item: string, quoted: boolean, grammar: Grammar): string {
  const [words, determiners] = [keyOf(item).split(" "), wordsIn(grammar.columns?.determiners)];
  const loose = words.length > 1 && words.some((word) => grammar.plain.connectives.includes(word));
  let text = quoted || loose || /[,;，、] ?\D|[!?]|\p{L}{4}\.$/u.test(item) ? withQuotes(phrase, grammar) : phrase;
  if (words.length > 1 && determiners.includes(words[0]))
    for (const word of determiners)
      text = text.replace(new RegExp(`(?<=^|[ [])(?:${word} \\{item\\}|\\{a item\\})(?=\\]?$)`), "{item}");
  if (!grammar.spaceBeforeLatin) return text;
  const [before, open, close, after] = text.split(/(“?)\{item\}(”?)/);
  if (after === undefined) return text;
  const whole = spliced(grammar, [before, open + item + close, after]);
  const gap = (there: boolean): string => (there ? " " : "");
  const lead = gap(whole[before.length] === " ");
  return `${before}${lead}${open}{item}${close}${gap(whole.length > (before + lead + open + item + close + after).length)}${after}`;
}

/** The column with its first item's phrases, and with their own for the items that need others. */
function phrased(
  column: ThemeCategory,
  phrases: Partial<Phrases>,
  fit: (phrase: string, item: string) => string,
): ThemeCategory {
  const phrasesOf = (item: string): Pick<ThemeCategory, "who" | "is" | "isNot"> =>
    Object.fromEntries(ROLES.flatMap((role) => (phrases[role] ? [[role, [fit(phrases[role], item)]]] : [])));
  const usual = phrasesOf(column.items[0].name);
  const items = column.items.map(({ name }) => {
    const own = phrasesOf(name);
    return JSON.stringify(own) === JSON.stringify(usual) ? { name } : { name, ...own };
  });
  return { ...column, is: undefined, ...usual, items };
}

/** The column whose items are names, and what to call those who bear them. */
function leadOf({ categories }: Theme, { columns }: Grammar): { lead?: ThemeCategory; words?: Words; people: boolean } {
  const named = categories.filter((column) => formOf(column) === "words");
  const others = columns && categories.some((column) => isHeaded(column, columns.notPeople));
  for (const lead of others ? [] : named) {
    const kind = columns?.people.find((known) => isHeaded(lead, known.for));
    if (kind) return { lead, words: kind.words, people: true };
  }
  return {
    lead: named.find((column) => column === categories[0] && !column.is),
    words: columns?.things,
    people: false,
  };
}

/** With "spoke at {item}" for "arrives at {item}", the clues about order say "spoke" too. */
function axisWords({ is, axis }: Usage, typed: string | undefined): Words | undefined {
  const { verb = "", ...words } = axis?.words ?? {};
  if (typed === undefined) return axis?.words;
  const tail = unbracketed(is).slice(verb.length);
  const own = unbracketed(typed).slice(0, -tail.length);
  return is.startsWith(`${verb} `) && unbracketed(typed).endsWith(tail) && /^\p{L}+$/u.test(own)
    ? { ...words, verb: own }
    : undefined;
}

/** Lists stay plain unless one is of people, or a heading carries a phrase. */
export function withPhrases(theme: Theme, language: Language): Theme {
  const { grammar } = language;
  const { columns } = grammar;
  const { lead, words, people } = leadOf(theme, grammar);
  if (!people && ![theme.axis, ...theme.categories].some(({ is }) => is)) return theme;

  const fitter = (quoted: boolean) => (phrase: string, item: string) => fitted(phrase, item, quoted, grammar);
  const holders = holdersOf(theme.categories);
  const taken = new Set<string>();
  const speak = (column: ThemeCategory): { category: ThemeCategory; usage?: Usage } => {
    // Nobody could tell which of two columns "scores 5" is about.
    const usages = columns ? usagesFor(column, columns).filter(({ is }) => !taken.has(is)) : [];
    const usage = usages.find((one) => people || column.is || one.for === undefined);
    const [typed] = column.is ?? [];
    if (usage?.for && usage.forms) taken.add(usage.is);
    if (typed) {
      const quoted = usage?.for !== undefined && usage.quoted === true;
      const category = phrased(column, phrasesFrom(typed, column === lead, grammar), fitter(quoted));
      return {
        category: column === lead ? { ...category, named: !category.who?.[0].includes("{person}") } : category,
        usage,
      };
    }
    if (column === lead) {
      const bare = people || labelsOf(column).every((label) => !/^\p{Ll}/u.test(label));
      return { category: { ...phrased(column, { who: "{item}" }, fitter(!bare)), named: true } };
    }
    if (!usage) return { category: column };
    const phrases = { who: usage.who ?? whoFrom(usage.is, grammar), is: usage.is, isNot: usage.isNot };
    // "Ben likes orange" does not say whether it is the colour or the fruit.
    const fit = (phrase: string, item: string): string => {
      const text = fitter(usage.quoted === true)(phrase, item);
      const shared =
        !usage.forms &&
        !text.includes("{category}") &&
        (holders.get(keyOf(item)) ?? []).some((other) => other !== column);
      return shared ? text.replace(/“?\{(a )?item\}”?/, (slot) => fill(grammar.plain.toldApart, { item: slot })) : text;
    };
    return { category: phrased(column, phrases, fit), usage };
  };

  const { name, items, is, nextCell } = theme.axis;
  const axis = name !== undefined && items ? speak({ name, items, is, nextCell }) : undefined;
  const measured = axis?.usage?.axis && !axisOf(theme, language).inPlaces;
  const ofAxis = measured && axis.usage ? axisWords(axis.usage, is && axis.category.is?.[0]) : undefined;
  const line = people && !axis ? columns?.line : undefined;
  return {
    ...theme,
    words: { ...words, ...line?.words, ...ofAxis },
    stories: people ? (line ?? columns)?.stories.map((text) => ({ text })) : undefined,
    axis: { ...axis?.category, ...(ofAxis && { kind: axis?.usage?.axis?.kind }) },
    categories: theme.categories.map((column) => speak(column).category),
  };
}
