// All that the reader knows of one puzzle: its lists and its words, but never its clues.
import type { Lexicon } from "../puzzle/lexicon.ts";
import { itemAt } from "../puzzle/model.ts";
import type { Category, Phrase } from "../puzzle/stored.ts";
import type { Grammar } from "../words/language/language.ts";
import { fillSlots } from "../words/language/slots.ts";
import { gaugesOf, type Gauge } from "./amounts.ts";
import type { Found } from "./meanings.ts";
import { Mentions, phrasesIn, type Pronouns } from "./mentions.ts";
import { Ordering, type Listener, type OrderWords } from "./orders.ts";
import { wordsOfKind, type WordChoices } from "./patterns.ts";
import { inflectorFor } from "../words/language/inflect.ts";
import { remembered } from "./spelling.ts";

/** A puzzle without its clues and its answer. */
export interface PuzzleLists {
  readonly categories: readonly Category[];
  readonly lexicon?: Lexicon;
  readonly ordered?: boolean;
  readonly culprit?: { readonly category: string };
}

export interface Vocabulary {
  readonly positions: number;
  readonly mentions: Mentions;
  readonly orders: readonly Ordering[];
  readonly traits: readonly (readonly [phrase: string, Found["trait"]])[];
  readonly asides: readonly string[];
  readonly headings: readonly string[];
  readonly numbers: readonly string[];
  readonly times: readonly string[];
  readonly listGlue: readonly string[];
  readonly clauseGlue: string;
  readonly hasCulprit: boolean;
  /** Words such as "is", and words such as "never". */
  readonly copulas: readonly string[];
  readonly denials: readonly string[];
  /** Whether a text has no item in it. */
  isNobody(text: string): boolean;
  gaugesOf(category: number): Gauge[];
}

export const asChoices = (words: Readonly<Record<string, string>>): WordChoices =>
  Object.fromEntries(Object.entries(words).map(([slot, word]) => [slot, [word]]));

/** The orders that a puzzle's lexicon describes. Another order's words are laid over those of the axis. */
export function statedOrders(categories: readonly Category[], lexicon: Lexicon, grammar: Grammar): OrderWords[] {
  const entries = categories.map(({ name }) => lexicon.categories[name] ?? {});
  const own = (on: number): Record<string, string> => ({
    ...wordsOfKind(entries[on].kind, grammar),
    ...entries[on].words,
  });
  const common = { ...grammar.words, ...own(0) };
  return entries.flatMap(({ kind, sentences, gaps, inner }, on) =>
    on > 0 && kind === undefined
      ? []
      : { on, kind, sentences, gaps, inner, words: asChoices(on > 0 ? { ...common, ...own(on) } : common) },
  );
}

/** Gives "the one in red" for "the donkey in red", and "Gita's" for "Gita's donkey". */
function shortenerFor(
  people: readonly string[],
  { grammar: { again }, spell, shortLabels }: Listener,
): Pronouns["shortened"] {
  if (!again) return () => [];
  const shorten = (label: string): string[] => {
    const nouns = people.map((person) => `${spell(fillSlots(again.noun, { person }))} `);
    const [pronoun, owner] = [spell(again.pronoun), spell(again.owner)];
    const [noun, at] = [nouns.find((one) => label.startsWith(one)), label.indexOf(`${owner} `)];
    return noun ? [`${pronoun} ${label.slice(noun.length)}`] : at > 0 ? [label.slice(0, at) + owner] : [];
  };
  const known = remembered(shortLabels, people.join("\n"), () => new Map<string, string[]>());
  return (label) => remembered(known, label, shorten);
}

export function vocabularyOf(
  lists: PuzzleLists,
  lexicon: Lexicon,
  orders: readonly OrderWords[],
  listener: Listener,
): Vocabulary {
  const { categories } = lists;
  const { grammar, spell, lenient } = listener;
  const { devices, list, plain } = grammar;
  const { words } = orders[0];
  const inflector = inflectorFor(grammar, categories);
  const phrasesOf = (on: number): Phrase[] => ["who", "is"].flatMap((use) => phrasesIn(categories[on], lexicon, use));
  const traits = categories.flatMap(({ name, items, traits: sets = {} }, category) =>
    Object.entries(sets).flatMap(([trait, labels]) => {
      const members = labels.map((label) => itemAt(category, items.indexOf(label)));
      const guessed = lenient ? ["", ...(words.is ?? [])].map((is) => `${is} ${trait}`) : [];
      const phrases = [
        lexicon.categories[name]?.traits?.[trait],
        devices && fillSlots(devices.trait, { trait, category: name }),
      ];
      return [...phrases, ...guessed].flatMap((phrase) =>
        typeof phrase === "string" ? [[spell(phrase), { category, trait, members }] as const] : [],
      );
    }),
  );
  return {
    positions: categories[0].items.length,
    mentions: new Mentions(
      categories,
      lexicon,
      spell,
      {
        me: lists.culprit ? (words.me ?? []) : [],
        shortened: shortenerFor(words.person ?? [], listener),
      },
      inflector,
    ),
    orders: orders.map((own) => new Ordering(own, categories[own.on], phrasesOf(own.on), listener, inflector)),
    traits,
    asides: lexicon.asides?.map(spell) ?? [],
    headings: categories.map(({ name }) => spell(name)),
    numbers: grammar.numbers.map(spell),
    times: devices?.times.map(spell) ?? [],
    listGlue: [...new Set([list.between, list.last, list.pair ?? list.last].map(spell))],
    clauseGlue: spell(plain.compound.between),
    copulas: words.is?.map(spell) ?? [],
    denials: lenient ? [...(grammar.columns?.denials?.split(/,\s*/) ?? []), ...(grammar.reading?.vague ?? [])] : [],
    hasCulprit: lists.culprit !== undefined,
    isNobody: (text) => !categories.some(({ items }) => items.some((item) => text.includes(spell(item)))),
    gaugesOf: (on) => gaugesOf(categories[on], phrasesOf(on).flat(), false, grammar),
  };
}
