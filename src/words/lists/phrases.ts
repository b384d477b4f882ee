// Gives a spreadsheet's columns the phrases that their headings carry or suggest.
import { commaListOf, type Usage } from "../language/columns-schema.ts";
import type { Grammar, Language } from "../language/language.ts";
import { fillSlots, unbracketed } from "../language/slots.ts";
import { spliced } from "../language/splice.ts";
import type { Words } from "../language/template.ts";
import { axisOf } from "../theme/axis.ts";
import { holdersOf } from "../theme/naming.ts";
import { nameKey, type Theme, type ThemeCategory } from "../theme/theme.ts";
import { leadOf } from "./lead.ts";
import { headingAsPhrase, phrasesFrom, whoFrom, withQuotes, type ColumnPhrases } from "./typed-phrase.ts";
import { hasArticles, hasCapitals, labelsOf, nounOf, usagesFor } from "./usage.ts";
import { inflectorOf } from "../language/inflect.ts";

const ROLES = ["who", "is", "isNot"] as const;

/** A phrase as one item needs it: with no second article, and in quotes where it could read as two things. */
function fitted(phrase: string, item: string, quoted: boolean, grammar: Grammar): string {
  const [words, determiners] = [nameKey(item).split(" "), commaListOf(grammar.columns?.determiners)];
  const loose = words.length > 1 && words.some((word) => grammar.plain.connectives.includes(word));
  let text = quoted || loose || /[,;，、] ?\D|[!?]|\p{L}{4}\.$/u.test(item) ? withQuotes(phrase, grammar) : phrase;
  if (words.length > 1 && determiners.includes(words[0]))
    for (const word of determiners)
      text = text.replace(new RegExp(`(?<=^|[ [])(?:${word} \\{item\\}|\\{a item\\})(?=\\]?$)`), "{item}");
  if (!grammar.spaceBeforeLatin) return text;
  const [before, open, close, after] = text.split(/(“?)\{item\}(”?)/);
  if (after === undefined) return text;
  const whole = spliced([before, open + item + close, after]);
  const gap = (there: boolean): string => (there ? " " : "");
  const lead = gap(whole[before.length] === " ");
  return `${before}${lead}${open}{item}${close}${gap(whole.length > (before + lead + open + item + close + after).length)}${after}`;
}

/** The column with its first item's phrases, and with their own for the items that need others. */
function phrased(
  column: ThemeCategory,
  phrases: Partial<ColumnPhrases>,
  fit: (phrase: string, item: string) => string,
): ThemeCategory {
  const phrasesOf = (item: string): Pick<ThemeCategory, "who" | "is" | "isNot"> =>
    Object.fromEntries(ROLES.flatMap((role) => (phrases[role] ? [[role, [fit(phrases[role], item)]]] : [])));
  const usual = phrasesOf(column.items[0].name);
  const items = column.items.map((item) => {
    const own = phrasesOf(item.name);
    return JSON.stringify(own) === JSON.stringify(usual) ? item : { ...item, ...own };
  });
  return { ...column, is: undefined, ...usual, items };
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

/** "the red rocket", for a list that only goes with others. A plural would not agree with "goes". */
function mentionOf(column: ThemeCategory, theme: Theme, grammar: Grammar): string | undefined {
  const { columns, plain } = grammar;
  if (hasArticles(column, grammar)) return undefined;
  const mention = usagesFor(column, grammar).at(0)?.mention;
  const holders = holdersOf(theme.categories);
  const unfit = (item: string): boolean => {
    const [key, words] = [nameKey(item), nameKey(item).split(" ")];
    const unclear = mention?.endsWith("{item}") && (hasCapitals(column) || (holders.get(key)?.length ?? 0) > 1);
    const odd = /[^\p{L}\p{M} -]/u.test(item) || words.some((word) => plain.connectives.includes(word));
    const determined = commaListOf(columns?.determiners).includes(words[0]);
    const plural = inflectorOf(grammar).chosen(fillSlots(mention ?? "", { item: key }), "endsInPlural") !== undefined;
    return unclear || odd || determined || plural;
  };
  return labelsOf(column).some(unfit) ? undefined : mention;
}

/** Items only go with each other unless a list is of people or creatures, or a heading carries a phrase. */
export function withPhrases(theme: Theme, language: Language): Theme {
  const { grammar } = language;
  const { columns } = grammar;
  const { column: lead, words, kind } = leadOf(theme.categories, columns);
  const people = kind !== undefined;
  if (!people && ![theme.axis, ...theme.categories].some(({ is }) => is)) {
    const categories = theme.categories.map((column) => ({ ...column, mention: mentionOf(column, theme, grammar) }));
    return { ...theme, categories };
  }

  const fitter = (quoted: boolean) => (phrase: string, item: string) => fitted(phrase, item, quoted, grammar);
  const holders = holdersOf(theme.categories);
  const taken = new Set<string>();
  const speak = (column: ThemeCategory): { category: ThemeCategory; usage?: Usage } => {
    // Nobody could tell which of two columns "scores 5" is about.
    const usages = usagesFor(column, grammar, !!kind?.creatures).filter(({ is }) => !taken.has(is));
    const usage = usages.find((one) => people || column.is || one.for === undefined);
    const unknown = usage?.for === undefined && !usage?.forms && column !== lead;
    // "wears the hat", but "collects stamps".
    const object = usage?.noun === "any" ? usage.mention : undefined;
    const verbal = unknown ? headingAsPhrase(column.name, object ?? "{item}", grammar) : undefined;
    const typed = column.is?.[0] ?? verbal;
    if (usage?.for && usage.forms) taken.add(usage.is);
    if (typed) {
      const quoted = usage?.for !== undefined && usage.quoted === true;
      const category = phrased(column, phrasesFrom(typed, column === lead, grammar), fitter(quoted));
      return {
        category: column === lead ? { ...category, named: !category.who?.[0].includes("{person}") } : category,
        usage,
      };
    }
    if (column === lead && hasArticles(column, grammar))
      return { category: { ...column, who: ["{item.the}"], named: true } };
    if (column === lead) {
      const bare = people || labelsOf(column).every((label) => !/^\p{Ll}/u.test(label));
      const who = (!hasCapitals(column) && (kind ? kind.creatures : mentionOf(column, theme, grammar))) || "{item}";
      return { category: { ...phrased(column, { who }, fitter(!bare && who === "{item}")), named: true } };
    }
    if (!usage) return { category: column };
    const phrases = { who: usage.who ?? whoFrom(usage.is, grammar), is: usage.is, isNot: usage.isNot };
    // "Ben likes orange" does not say whether it is the colour or the fruit.
    const fit = (phrase: string, item: string): string => {
      const single = usage.noun === "plural" && item === "1" && columns && nounOf(column, columns);
      const text = fitter(usage.quoted === true)(single ? phrase.replace(nameKey(column.name), single) : phrase, item);
      const shared =
        !usage.forms &&
        !usage.noun &&
        !text.includes("{category}") &&
        (holders.get(nameKey(item)) ?? []).some((other) => other !== column);
      return shared
        ? text.replace(/[“„«]?\{(a )?item[\w.]*\}[”“»]?/, (slot) => fillSlots(grammar.plain.toldApart, { item: slot }))
        : text;
    };
    return { category: { ...phrased(column, phrases, fit), mention: mentionOf(column, theme, grammar) }, usage };
  };

  const { name, items, is, cell, nextCell } = theme.axis;
  const axis = name !== undefined && items ? speak({ name, items, is, cell, nextCell }) : undefined;
  const measured = axis?.usage?.axis && !axisOf(theme, language).inPlaces;
  // Days and uneven times count places, but someone still "comes after" another.
  const timed = measured || axis?.usage?.axis?.kind === "time";
  const ofAxis = timed && axis?.usage ? axisWords(axis.usage, is && axis.category.is?.[0]) : undefined;
  const line = people && !axis ? columns?.line : undefined;
  const told = (texts?: string[]): Theme["stories"] => texts?.map((text) => ({ text }));
  // Creatures fill in no surveys.
  const stories = people && !kind.creatures ? told(columns?.stories) : undefined;
  // The first list is in every puzzle, and the closing question asks for it.
  const categories = theme.categories.toSorted((a, b) => Number(b === lead) - Number(a === lead));
  return {
    ...theme,
    words: { ...words, ...line?.words, ...ofAxis },
    stories: told(line?.stories) ?? stories,
    sheet: theme.sheet && { ...theme.sheet, stories },
    axis: { ...axis?.category, ...(measured && ofAxis && { kind: axis?.usage?.axis?.kind }) },
    categories: categories.map((column) => speak(column).category),
  };
}
