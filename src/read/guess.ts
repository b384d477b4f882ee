// A puzzle from an earlier release, or from a user, has no lexicon. This makes one from its headings and its `speech`.
import type { Lexicon, LexiconEntry, Phrase } from "../puzzle/lexicon.ts";
import type { Category } from "../puzzle/stored.ts";
import type { Grammar } from "../words/language/language.ts";
import { fillSlots, unbracketed } from "../words/language/slots.ts";
import { gaugesOf } from "./amounts.ts";
import { phrasesIn } from "./mentions.ts";
import type { OrderWords } from "./orders.ts";
import { together, wordsOfKind, type WordChoices } from "./patterns.ts";
import { asChoices, statedOrders, type PuzzleLists } from "./vocabulary.ts";
import { inflectorOf } from "../words/language/inflect.ts";

const RUNS_ON = /[\p{sc=Han}\p{sc=Thai}]/u;
const LONGEST_WORD = 8;

/** These name things and point no way, so any word of the puzzle's may stand for them. */
const NOUNS = ["person", "people", "place", "places"];

/** A text's words, or its characters where it has no spaces. */
const piecesOf = (text: string): string[] => text.trim().split(RUNS_ON.test(text) ? "" : " ");
const joined = (pieces: readonly string[]): string => pieces.join(RUNS_ON.test(pieces.join("")) ? "" : " ");

/** A category's phrases for one use, each cut where its item stands. */
function cutPhrases(category: Category, lexicon: Lexicon, use: string): string[][] {
  return phrasesIn(category, lexicon, use).flatMap((phrase) =>
    typeof phrase === "string" ? [phrase.split("{}")] : phrase.map((text, i) => text.split(category.items[i])),
  );
}

/** "Was seen at {}" gives "was", "was seen" and "was seen at". */
function verbsOf(category: Category, lexicon: Lexicon): string[] {
  return cutPhrases(category, lexicon, "is").flatMap(([head]) =>
    piecesOf(head).map((_, i, pieces) => joined(pieces.slice(0, i + 1))),
  );
}

/** Each verb that denies, with the one that affirms: "did not pay" and "paid". */
export function denialsIn(categories: readonly Category[], lexicon: Lexicon): [denies: string, affirms: string][] {
  return categories.flatMap((category) => {
    const [is, isNot] = ["is", "isNot"].map((use) => piecesOf(cutPhrases(category, lexicon, use).at(0)?.[0] ?? ""));
    const pairs: [string, string][] = [[joined(isNot), joined(is)]];
    while (is.length > 1 && is.pop() === isNot.pop()) pairs.push([joined(isNot), joined(is)]);
    return pairs.filter(([denies, affirms]) => denies !== "" && denies !== affirms);
  });
}

function nounsOf(categories: readonly Category[], lexicon: Lexicon): string[] {
  const texts = categories.flatMap((one) => [
    one.name,
    ...(one.mention?.split("{}") ?? []),
    ...cutPhrases(one, lexicon, "who").flat(),
  ]);
  return [...new Set(texts)].flatMap((text) => {
    if (!RUNS_ON.test(text)) return text.split(" ").flatMap((word) => (word ? [word, `${word}s`, `${word}es`] : []));
    return [...text].flatMap((_, at) => Array.from({ length: LONGEST_WORD }, (_, i) => text.slice(at, at + i + 1)));
  });
}

/** The kinds of order that a category could be. None is guessed that could turn a true sentence round. */
function kindsOf({ categories, ordered }: PuzzleLists, on: number, lexicon: Lexicon, grammar: Grammar): string[] {
  const category = categories[on];
  const { name, layout } = category;
  if (on === 0 && layout) return [layout];
  const phrases = ["who", "is"].flatMap((use) => phrasesIn(category, lexicon, use).flat());
  const gauges = gaugesOf(category, phrases, false, grammar);
  const said = [name, ...phrases, ...category.items].join(" ").toLowerCase();
  const isAge = grammar.reading?.ages.some((word) => (RUNS_ON.test(word) ? said : said.split(/\P{L}/u)).includes(word));
  const amounts = gauges.some(({ adds }) => !adds) ? ["amount", "price", "value", ...(isAge ? ["age"] : [])] : [];
  if (on > 0) return amounts;
  if (ordered === false) return [];
  const numbered = category.items.every((item, i) => item === String(i + 1));
  return [...(numbered && !category.rule ? ["row"] : []), "order", "time", ...amounts];
}

function withMore(words: WordChoices, more: WordChoices): WordChoices {
  const slots = new Set([...Object.keys(words), ...Object.keys(more)]);
  return Object.fromEntries(
    [...slots].map((slot) => [slot, [...new Set([...(words[slot] ?? []), ...(more[slot] ?? [])])]]),
  );
}

/** The orders of any puzzle, with every word that its theme is likely to have had. */
export function guessedOrders(lists: PuzzleLists, stated: Lexicon, grammar: Grammar): OrderWords[] {
  const { categories, lexicon } = lists;
  const kinds = (on: number): OrderWords[] =>
    kindsOf(lists, on, stated, grammar).map((kind) => ({
      on,
      kind,
      words: asChoices({ ...grammar.words, ...wordsOfKind(kind, grammar) }),
    }));
  const known = statedOrders(categories, stated, grammar);
  const orders = lexicon?.categories[categories[0].name]?.kind
    ? known
    : [known[0], ...categories.flatMap((_, on) => kinds(on))];
  const nouns = nounsOf(categories, stated);
  return orders.map((order) => {
    const { name, preposition } = categories[order.on];
    const place = [fillSlots(grammar.plain.value, { category: name })];
    const own = { verb: verbsOf(categories[order.on], stated), in: preposition ? [preposition] : [], place };
    const layers = [grammar.reading?.likely ?? {}, own, Object.fromEntries(NOUNS.map((slot) => [slot, nouns]))];
    return { ...order, sentences: together([order.sentences]), words: layers.reduce(withMore, order.words) };
  });
}

/** A lexicon with the phrases that any item may have: its bare name, its mention, and the language's plain ones. */
export function withPlainPhrases({ categories, culprit }: PuzzleLists, stated: Lexicon, grammar: Grammar): Lexicon {
  const { plain, derived, devices, words, axes } = grammar;
  const entries = categories.map((category, on): [string, LexiconEntry] => {
    const { name, mention, layout, speech } = category;
    const entry = stated.categories[name] ?? {};
    const filled = (template: string, more: Record<string, string>): string =>
      inflectorOf(grammar).filled(unbracketed(template), {
        ...words,
        ...(layout && axes[layout]?.words),
        category: name,
        ...more,
      });
    // A form of "{}" is no form of the item, so a language with genders needs each item's own.
    const eachItem = (pattern: string, make: (item: string) => string): Phrase =>
      grammar.forms?.gender ? category.items.map((item) => make(pattern.replace("{}", () => item))) : make(pattern);
    const numbers = category.items.every((item) => /^\d+$/.test(item));
    const forms = [plain.toldApart, plain.numbered].map((form) => filled(form, { item: "{}" }));
    const names = [
      ...(numbers && speech ? [] : ["{}"]),
      ...(speech ? [] : (grammar.reading?.likely.the ?? []).map((the) => `${the} {}`)),
      ...forms,
      ...(mention ? [mention] : []),
    ];
    // "Lives in house 2" is also "lives in the second house".
    const byOrdinal = (use: "who" | "is" | "isNot"): string[][] => {
      const [, head, place] = (on === 0 && numbers && /^(.* )(\S+) \{\}$/.exec(String(speech?.[use]))) || [];
      const ordinals = category.items.map((item) => grammar.ordinals[Number(item) - 1] ?? item);
      return (place ? (grammar.reading?.likely.the ?? []) : []).map((the) =>
        ordinals.map((nth) => `${head}${the} ${nth} ${place}`),
      );
    };
    const said = (use: "who" | "is" | "isNot"): Phrase[] => [
      ...names.map((pattern) => eachItem(pattern, (item) => filled(plain[use], { item }))),
      ...(use === "who" ? names : speech ? [] : names.map((phrase) => filled(derived[use], { phrase }))),
      ...(on === 0 && layout && !speech
        ? (axes[layout]?.[use] ?? []).flatMap((one) => [
            filled(one, { item: "{}" }),
            filled(one, { item: "{}", place: name }),
          ])
        : []),
    ];
    const uses = (["who", "is", "isNot"] as const).map((use) => [
      use,
      [...(entry.phrases?.[use] ?? []), ...said(use), ...byOrdinal(use)],
    ]);
    return [name, { ...entry, phrases: { ...entry.phrases, ...Object.fromEntries(uses) } }];
  });
  const usual = culprit && devices ? [devices.culprit] : [];
  return { ...stated, categories: Object.fromEntries(entries), culprit: [...(stated.culprit ?? []), ...usual] };
}
