// What a stored puzzle keeps of its theme's words, so that its sentences can be read back without the theme.
import type { Lexicon, LexiconEntry } from "../puzzle/lexicon.ts";
import { CULPRIT_CATEGORY } from "../puzzle/model.ts";
import type { Category, Phrase } from "../puzzle/stored.ts";
import { phraseFor } from "../read/mentions.ts";
import { sentencesOfKind, wordsOfKind } from "../read/patterns.ts";
import { spelled } from "../read/spelling.ts";
import type { Grammar } from "../words/language/language.ts";
import type { Words } from "../words/language/template.ts";
import type { Cast } from "../words/theme/cast.ts";
import type { Measure } from "../words/theme/measure.ts";
import type { Naming } from "../words/theme/naming.ts";
import type { Script } from "../words/theme/script.ts";
import type { SentenceBook } from "../words/theme/sentence.ts";
import { defined, unlessEmpty } from "../base/defined.ts";
import { kept } from "../base/maps.ts";

/** One of an item's phrases, and the same with `{}` for its label. */
interface Said {
  readonly text: string;
  readonly pattern: string;
}

const usesOfNaming = new WeakMap<Naming, Map<string, Said[]>>();

/** An item's distinct phrases by their use. A question's are in no clue. */
function usesOf(naming: Naming, label: string): Map<string, Said[]> {
  return kept(usesOfNaming, naming, () => {
    const uses = new Map<string, Said[]>();
    for (const [use, phrases] of Object.entries(naming) as [string, unknown][]) {
      if (use === "ask" || !Array.isArray(phrases)) continue;
      const texts = new Set(
        phrases.map((one: string | { text: string }) => (typeof one === "string" ? one : one.text)),
      );
      uses.set(
        use,
        [...texts].map((text) => ({ text, pattern: text.replace(label, "{}") })),
      );
    }
    return uses;
  });
}

/** Whether a category's phrase gives this one for an item. To fill a pattern is dear, and seldom needed. */
function gives(phrase: Phrase, { text, pattern }: Said, label: string, index: number): boolean {
  if (typeof phrase !== "string") return phrase[index] === text;
  if (phrase === pattern && !text.includes("{}")) return true;
  return phrase.length === pattern.length && phraseFor(phrase, label, index) === text;
}

const NOT_SAID: Said = { text: "", pattern: "" };

/** A category's phrases beyond those in its `speech`, each as one pattern where one fits all its items. */
function phrasesOf({ items, speech }: Category, namings: readonly Naming[]): LexiconEntry["phrases"] {
  const all = namings.map((naming, i) => usesOf(naming, items[i]));
  const phrases: Record<string, Phrase[]> = {};
  const uses = new Set<string>();
  for (const own of all) for (const use of own.keys()) uses.add(use);
  for (const use of uses) {
    const stated = use === "who" || use === "is" || use === "isNot" ? speech?.[use] : undefined;
    const others = all.map(
      (own, i) => own.get(use)?.filter((one) => !stated || !gives(stated, one, items[i], i)) ?? [],
    );
    for (let n = 0; others.some(({ length }) => length > n); n++) {
      const said = others.map((some) => some[n] ?? NOT_SAID);
      const fitsAll = said.every((one, i) => gives(said[0].pattern, one, items[i], i));
      (phrases[use] ??= []).push(fitsAll ? said[0].pattern : said.map(({ text }) => text));
    }
  }
  return unlessEmpty(phrases);
}

function ownOrder(kind: string, words: Words, book: SentenceBook, usualWords: Words, grammar: Grammar): LexiconEntry {
  const usual = sentencesOfKind(kind, grammar);
  const sentences = Object.entries(book)
    .map(([form, some]) => [form, [...new Set(some.map(({ template }) => template))]] as [string, string[]])
    .filter(([form, templates]) => templates.some((template) => !usual[form]?.includes(template)));
  return {
    kind,
    words: unlessEmpty(Object.fromEntries(Object.entries(words).filter(([slot, word]) => usualWords[slot] !== word))),
    sentences: unlessEmpty(Object.fromEntries(sentences)),
  };
}

const orders = new WeakMap<Script | Measure, LexiconEntry>();

function axisEntry(script: Script): LexiconEntry {
  const { grammar, axis, words, sentences } = script;
  return kept(orders, script, () =>
    ownOrder(axis.kind, words, sentences, { ...grammar.words, ...wordsOfKind(axis.kind, grammar) }, grammar),
  );
}

function measureEntry(measure: Measure, grammar: Grammar): LexiconEntry {
  const { kind, words, sentences } = measure;
  return kept(orders, measure, () => ownOrder(kind, words, sentences, wordsOfKind(kind, grammar), grammar));
}

/** `categories` are the cast's, as they will be stored. */
export function lexiconOf(cast: Cast, categories: readonly Category[]): Lexicon {
  const { script, namings, measures, asides } = cast;
  const { gaps, inner } = script.axis;
  const entries = categories.flatMap((category, index) => {
    const { name, items, traits = {} } = category;
    const [measure, said] = [measures[index], script.categories.find((own) => own.name === name)?.traits ?? {}];
    const entry = defined({
      ...(index === 0
        ? { ...axisEntry(script), gaps: gaps?.slice(0, items.length - 1), inner: inner && Object.values(inner) }
        : measure && measureEntry(measure, script.grammar)),
      phrases: phrasesOf(category, namings[index]),
      traits: unlessEmpty(Object.fromEntries(Object.entries(said).filter(([trait]) => Object.hasOwn(traits, trait)))),
    });
    return unlessEmpty(entry) ? [[name, entry] as const] : [];
  });
  return defined({
    categories: Object.fromEntries(entries),
    culprit: namings[CULPRIT_CATEGORY]?.[0].who,
    asides: asides?.length ? [...asides] : undefined,
  });
}

/** A lexicon with only the asides that some sentences have. */
export function withAsidesOf(texts: readonly string[], lexicon: Lexicon): Lexicon {
  if (!lexicon.asides) return lexicon;
  const used = lexicon.asides.filter((aside) => texts.some((text) => spelled(text).includes(spelled(aside))));
  return defined({ ...lexicon, asides: unlessEmpty(used) });
}
