// Makes a theme of anyone's puzzle, from its `speech`, its lexicon or its headings.
import type { LexiconEntry, Phrase, Terms } from "../../puzzle/lexicon.ts";
import type { Category, PuzzleFile } from "../../puzzle/stored.ts";
import { withArticle } from "../language/article.ts";
import { AXIS_KINDS, SUMMED_KINDS, type Grammar, type Language } from "../language/language.ts";
import { negativeOf } from "../language/negative.ts";
import { sentencesSchema } from "../language/sentence-schema.ts";
import { fillSlots } from "../language/slots.ts";
import type { Words } from "../language/template.ts";
import { leadOf } from "../lists/lead.ts";
import { withPhrases } from "../lists/phrases.ts";
import { amountsOf } from "../theme/amounts.ts";
import { countsPlaces, wordsOfHeading } from "../theme/axis.ts";
import { isNumbered, isRising, readScale, stepOf } from "../theme/scale.ts";
import { nameKey, themeFrom, type Theme, type ThemeCategory } from "../theme/theme.ts";
import { unlessEmpty } from "../../base/defined.ts";
import { inflectorOf } from "../language/inflect.ts";

/** What the language guesses of a phrase, if it makes such guesses. */
const guessed = (grammar: Grammar, form: string, phrase: string): string | undefined =>
  inflectorOf(grammar).chosen(phrase, form);

function listed({ name, items, mention, who, speech }: Category, grammar: Grammar): ThemeCategory {
  const template = (phrase: Phrase, i: number): string =>
    typeof phrase === "string" ? phrase.replace("{}", "{item}") : (phrase[i] ?? items[i]).replace(items[i], "{item}");
  const phrasesOf = (i: number): Pick<ThemeCategory, "who" | "is" | "isNot"> => {
    if (!speech) return who && mention ? { who: [template(mention, i)] } : {};
    return {
      who: [template(speech.who, i)],
      is: [inflectorOf(grammar).changed(template(speech.is, i), "bracketed")],
      isNot: [template(speech.isNot, i)],
    };
  };
  return {
    name,
    items: items.map((item, i) => ({ name: item, ...phrasesOf(i) })),
    mention: mention?.replace("{}", "{item}"),
    named: speech?.named,
    ...phrasesOf(0),
  };
}

/** The words before the item in a category's `is`, such as "lives in house". */
const headOf = ({ speech }: Category): string[] =>
  typeof speech?.is === "string" ? speech.is.split("{}")[0].trim().split(" ").filter(Boolean) : [];

/** "Was seen at {}" has the verb "was seen". */
function verbOf(category: Category, grammar: Grammar): Words {
  const verb = guessed(grammar, "verbOfPhrase", headOf(category).join(" "));
  return verb ? { verb } : {};
}

/** What kind of amount a category's phrases say that it is, if they say so plainly. */
function amountKind(category: Category, grammar: Grammar): ThemeCategory["kind"] {
  const { name, items, speech } = category;
  const [{ verb }, amounts] = [verbOf(category, grammar), amountsOf(items)];
  if (!verb || !amounts || !isRising(amounts.values)) return undefined;
  const said = nameKey([name, speech?.is, ...items].join(" ")).split(/\P{L}/u);
  const isCopula = grammar.reading?.likely.is?.includes(verb);
  if (isCopula) return grammar.reading?.ages.some((word) => said.includes(word)) ? "age" : undefined;
  // "Paid {}" compares as "paid more". "Sat at table {}" does not.
  return verb === headOf(category).join(" ") && verb.split(" ").length === 1 ? "amount" : undefined;
}

/** Amounts with no verb are compared by their heading: "The price for Ann is lower than for Ben". */
function byHeading({ name }: Category, grammar: Grammar): Pick<ThemeCategory, "kind" | "words" | "sentences"> {
  const { value, amount } = grammar.axes;
  const words = { ...value?.words, ...wordsOfHeading(name, grammar) };
  return value && amount ? { kind: "amount", words, sentences: { ...value.sentences, total: [], multiple: [] } } : {};
}

function axisKind(axis: Category, grammar: Grammar): Theme["axis"]["kind"] {
  const scale = readScale(axis.items, { heading: axis.name });
  if (axis.layout || !scale || scale.doubtful || !stepOf(scale)) return axis.layout;
  if (scale.clock) return verbOf(axis, grammar).verb ? "time" : undefined;
  return amountKind(axis, grammar);
}

/** What is said of whoever has an item with a trait: "wears glasses", "was tall" or "had a heavy tool". */
function traitPhrase(
  category: Category,
  trait: string,
  ofPeople: boolean,
  is: string,
  grammar: Grammar,
): string | undefined {
  const isVerbal = guessed(grammar, "isVerbal", trait) ?? (grammar.forms?.isVerbal && negativeOf(trait, grammar));
  const isAdjective = guessed(grammar, "isAdjective", trait);
  if (ofPeople) return isVerbal ? trait : isAdjective ? `${is} ${trait}` : undefined;
  const [said, noun] = [String(category.speech?.is), category.name.toLowerCase()];
  const template = isVerbal
    ? guessed(grammar, "verbalTrait", said)
    : isAdjective && guessed(grammar, "adjectiveTrait", said);
  const values = { noun, trait, "a noun": withArticle(noun, grammar), "a trait": withArticle(trait, grammar) };
  return template && fillSlots(template, values);
}

/** The words that suit a puzzle's `speech`. A suspect says "I" only where the verb stays as it is. */
function wordsOf({ categories }: PuzzleFile, grammar: Grammar): Words {
  const [axis] = categories;
  const denials = categories.flatMap(({ speech }) => (speech ? [speech.isNot].flat()[0] : []));
  const tenses = denials.map((denial) => guessed(grammar, "pastOfToBe", denial));
  const [is, are] = tenses.every(Boolean) ? (tenses[0]?.split(" ") ?? []) : [];
  const [me] = is || !grammar.forms?.pastOfToBe ? (grammar.reading?.likely.me ?? []) : [];
  const places =
    axis.layout && isNumbered(axis.items) ? guessed(grammar, "pluralOfNoun", nameKey(axis.name)) : undefined;
  return {
    ...(is && { is, are }),
    ...(is && axis.layout && { verb: is }),
    ...(me && { me }),
    ...(places && { place: nameKey(axis.name), places }),
    ...(axis.preposition && { in: axis.preposition }),
    ...(axisKind(axis, grammar) || !amountsOf(axis.items) || isNumbered(axis.items) ? verbOf(axis, grammar) : {}),
  };
}

/** By a list's name: what is said of whoever has an item, such as "grew the {}". */
export type TypedPhrases = Readonly<Record<string, string>>;

/** A file with no words at all gets those that a spreadsheet with its headings would. */
function fromHeadings(bare: Theme, language: Language, typed: TypedPhrases): Theme {
  const headed = <List extends { name?: string }>(list: List): List =>
    Object.hasOwn(typed, list.name ?? "") ? { ...list, is: [typed[list.name!].replace("{}", "{item}")] } : list;
  const theme = { ...bare, axis: headed(bare.axis), categories: bare.categories.map(headed) };
  const [axis, isOrder] = [theme.axis as ThemeCategory, !theme.lead];
  const lists =
    isOrder && !leadOf([axis], language.grammar.columns).kind ? theme.categories : [axis, ...theme.categories];
  if (!leadOf(lists, language.grammar.columns).kind && Object.keys(typed).length === 0) return theme;
  const spoken = withPhrases({ ...theme, axis: lists.includes(axis) ? {} : axis, categories: lists }, language);
  const phrased = (own: ThemeCategory): ThemeCategory => spoken.categories.find(({ name }) => name === own.name) ?? own;
  const first = lists.includes(axis) ? phrased(axis) : { ...axis, ...spoken.axis };
  const words = lists.includes(axis) ? leadOf(lists, language.grammar.columns).words : spoken.words;
  return { ...theme, words, axis: first, lead: theme.lead && phrased(axis), categories: theme.categories.map(phrased) };
}

/** With `typed`, the lists are worded from their headings whatever the clues say. */
export function themeOfFile(file: PuzzleFile, ordered: boolean, language: Language, typed?: TypedPhrases): Theme {
  const { grammar } = language;
  const entryOf = ({ name }: Category): LexiconEntry => file.lexicon?.categories[name] ?? {};
  const sentencesOf = (one: Category): Theme["sentences"] => sentencesSchema.safeParse(entryOf(one).sentences).data;
  const [first] = file.categories;
  const stated = AXIS_KINDS.find((kind) => kind === entryOf(first).kind);
  const words = stated ? (entryOf(first).words ?? {}) : wordsOf(file, grammar);
  const [lead, ...categories] = file.categories.map((one, index): ThemeCategory => {
    const entry = entryOf(one);
    const ofPeople = one.name === file.culprit?.category || one.speech?.named === true || one.speech?.who === "{}";
    const traits = Object.keys(one.traits ?? {}).flatMap((trait) => {
      const phrase = entry.traits?.[trait] ?? traitPhrase(one, trait, ofPeople, words.is ?? grammar.words.is, grammar);
      return phrase ? [[trait, phrase]] : [];
    });
    const amounts = amountsOf(one.items)?.values ?? one.values;
    const isAmount = index > 0 && amounts !== undefined && isRising(amounts);
    const kind = SUMMED_KINDS.find((known) => known === entry.kind) ?? amountKind(one, grammar);
    const spoken = kind && {
      kind,
      words: entry.kind ? entry.words : verbOf(one, grammar),
      sentences: sentencesOf(one),
    };
    const measure = isAmount && { values: one.values, ...(spoken ?? byHeading(one, grammar)) };
    // Beside lists that have phrases, a list of suspects or of names stands for itself.
    const isNames =
      file.categories.some(({ speech }) => speech) &&
      !one.speech &&
      !one.mention &&
      (ofPeople || leadOf([listed(one, grammar)], grammar.columns).kind);
    return {
      ...listed(one, grammar),
      ...(isNames && { who: ["{item}"] }),
      traits: Object.fromEntries(traits),
      ...measure,
    };
  });
  const { gaps, inner } = entryOf(first);
  const scale = readScale(first.items, { heading: first.name, timed: stated === "time" });
  const fits = stated && (countsPlaces(stated) || (gaps ? !scale || stepOf(scale) : scale && stepOf(scale)));
  const order = {
    kind: fits ? stated : axisKind(first, grammar),
    gaps: fits ? gaps : undefined,
    inner: inner && { one: inner[0], other: inner[1] },
  };
  const theme = {
    ...themeFrom(
      { axis: { ...lead, ...(ordered && order) }, categories, words, sentences: sentencesOf(first) },
      "plain",
      language.code,
    ),
    lead: ordered ? undefined : lead,
    terms: unlessEmpty(Object.assign({}, ...file.categories.map(({ terms }) => terms)) as Terms),
  };
  const isBare =
    !file.lexicon &&
    !file.clues.some(({ text }) => text) &&
    !file.categories.some((one) => one.speech ?? one.mention ?? one.layout);
  return isBare || typed ? fromHeadings(theme, language, typed ?? {}) : theme;
}
