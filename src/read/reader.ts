// Takes a printed sentence back to logic. It knows a puzzle's lists and words, and never its clues.
import type { Lexicon } from "../puzzle/lexicon.ts";
import { isSimple, itemsIn } from "../puzzle/model.ts";
import type { Grammar } from "../words/language/language.ts";
import { denialsIn, guessedOrders, withPlainPhrases } from "./guess.ts";
import type { Meaning } from "./meanings.ts";
import { SPEAKER, type Mentions } from "./mentions.ts";
import type { Listener } from "./orders.ts";
import { Parser } from "./parser.ts";
import { spelled, spellerWith, withJoinsUndone } from "./spelling.ts";
import { statedOrders, vocabularyOf, type PuzzleLists, type Vocabulary } from "./vocabulary.ts";
import { flattened } from "../base/arrays.ts";

const listeners = new WeakMap<Grammar, Record<"strict" | "lenient", Listener>>();

function listenersOf(grammar: Grammar): Record<"strict" | "lenient", Listener> {
  const known = listeners.get(grammar) ?? {
    strict: {
      grammar,
      spell: withJoinsUndone(spellerWith(inFull(grammar)), grammar),
      lenient: false,
      patterns: new Map(),
      shortLabels: new Map(),
    },
    lenient: {
      grammar,
      spell: withJoinsUndone(spellerWith(grammar.reading?.alike ?? {}), grammar),
      lenient: true,
      patterns: new Map(),
      shortLabels: new Map(),
    },
  };
  listeners.set(grammar, known);
  return known;
}

/** The words that each of the language's contractions stands for. */
function inFull({ contractions = {} }: Grammar): Record<string, string> {
  return Object.fromEntries(Object.entries(contractions).map(([whole, short]) => [short, whole]));
}

const MOST_ASIDES = 3;

/** A text without each aside that it has. A comma that set the aside off may belong to the sentence too. */
function withoutAsides(text: string, asides: readonly string[]): string[] {
  const present = asides.filter((aside) => aside !== "" && text.includes(aside)).slice(0, MOST_ASIDES);
  const cut = (one: string, aside: string): string[] => {
    const at = one.indexOf(aside);
    if (at < 0) return [];
    const [before, behind] = [one.slice(0, at), one.slice(at + aside.length)];
    const [left, right] = [before.replace(/[,，;；:：(（—–]+$/, ""), behind.replace(/^[,，;；:：)）—–!！]+/, "")];
    const kept = [...new Set(["", ...(before.slice(left.length) + behind.slice(0, behind.length - right.length))])];
    return kept.map((mark) => spelled(`${left} ${mark} ${right}`));
  };
  return present.reduce((texts, aside) => [...texts, ...texts.flatMap((one) => cut(one, aside))], [text]);
}

function meaningsOf(text: string, known: Vocabulary): Meaning[] {
  const meanings = flattened(withoutAsides(text, known.asides).map((bare) => new Parser(bare, known).meanings()));
  return known.hasCulprit ? meanings.filter((meaning) => !itemsIn(meaning).includes(SPEAKER)) : meanings;
}

export class SentenceReader {
  private readonly lists: PuzzleLists;
  private readonly lexicon: Lexicon;
  private readonly grammar: Grammar;
  private readonly known: { strict?: Vocabulary; lenient?: Vocabulary; denials?: string[][] } = {};

  constructor({ categories, lexicon, ordered, culprit }: PuzzleLists, grammar: Grammar) {
    this.lists = { categories, lexicon, ordered, culprit: culprit && { category: culprit.category } };
    this.lexicon = lexicon ?? { categories: {} };
    this.grammar = grammar;
  }

  private get strict(): Vocabulary {
    const { lists, lexicon, grammar } = this;
    return (this.known.strict ??= vocabularyOf(
      lists,
      lexicon,
      statedOrders(lists.categories, lexicon, grammar),
      listenersOf(grammar).strict,
    ));
  }

  private get lenient(): Vocabulary {
    const { lists, lexicon, grammar } = this;
    return (this.known.lenient ??= vocabularyOf(
      lists,
      withPlainPhrases(lists, lexicon, grammar),
      guessedOrders(lists, lexicon, grammar),
      listenersOf(grammar).lenient,
    ));
  }

  /** The phrases that the puzzle carries for its items. */
  get mentions(): Mentions {
    return this.strict.mentions;
  }

  /** Every meaning that a sentence has in the words that its puzzle carries. */
  read(sentence: string): Meaning[] {
    if (!this.lists.lexicon) return [];
    const { strict } = this;
    return meaningsOf(strict.mentions.spell(sentence), strict);
  }

  /** What a sentence may mean, in words that its puzzle is likely to have had or that a setter would put for them. */
  guess(sentence: string): Meaning[] {
    const { lists, lexicon, grammar, lenient } = this;
    const { spell } = listenersOf(grammar).lenient;
    const text = spell(sentence.replace(/[!！]\s*$/, ""));
    const found = meaningsOf(text, lenient);
    if (found.length > 0) return found;
    // "Ann did not pay more than Ben" is one of our sentences with its verb denied.
    this.known.denials ??= denialsIn(lists.categories, lexicon).map((pair) => pair.map(spell));
    return this.known.denials
      .flatMap(([denies, affirms]) =>
        text.includes(denies)
          ? meaningsOf(
              text.replace(denies, () => affirms),
              lenient,
            )
          : [],
      )
      .filter((meaning) => isSimple(meaning) && meaning.kind !== "different")
      .map((meaning) => ({ kind: "not", clues: [meaning] }));
  }
}
