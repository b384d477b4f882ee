// No sentence is stored until it reads back to its clue, and to nothing else.
import { InputError } from "../base/errors.ts";
import type { Random } from "../base/random.ts";
import type { Lexicon } from "../puzzle/lexicon.ts";
import { CULPRIT, CULPRIT_CATEGORY, itemsIn, type Clue, type Size } from "../puzzle/model.ts";
import { nameOf, sizeOf, type Category, type StoredPuzzle } from "../puzzle/stored.ts";
import type { Mention } from "../read/mentions.ts";
import { SentenceReader } from "../read/reader.ts";
import { means } from "../read/same-meaning.ts";
import { wordClues } from "../words/clues/word.ts";
import type { Cast } from "../words/theme/cast.ts";
import { lexiconOf, withAsidesOf } from "./lexicon.ts";

const MOST_TRIES = 30;

/** Holds the sentences of one cast to their clues. `categories` are the cast's, as they will be stored. */
export class Gate {
  readonly lexicon: Lexicon;
  private readonly cast: Cast;
  private readonly categories: readonly Category[];
  private readonly size: Size;
  private readonly reader: SentenceReader;

  constructor(cast: Cast, categories: readonly Category[]) {
    const culprit = cast.namings[CULPRIT_CATEGORY] && { category: categories[0].name };
    this.cast = cast;
    this.categories = categories;
    this.lexicon = lexiconOf(cast, categories);
    this.size = { ...sizeOf({ categories }), suspects: this.lexicon.culprit && 0 };
    this.reader = new SentenceReader({ categories, culprit, lexicon: this.lexicon }, cast.script.grammar);
  }

  passes(text: string, clue: Clue): boolean {
    const meanings = this.reader.read(text);
    return meanings.length > 0 && meanings.every((meaning) => means(meaning, clue, this.size));
  }

  /** A sentence that passes: the one given, or the clue worded another way. */
  passed(first: string, clue: Clue, random: Random): string {
    for (let [tries, text] = [0, first]; tries < MOST_TRIES; tries++) {
      if (this.passes(text, clue)) return text;
      text = wordClues(this.cast, [clue], random)[0].text;
    }
    throw this.refusal(first, clue);
  }

  /** Two items, one of them the clue's, that have one of the sentence's phrases in common. */
  sharers(text: string, clue: Clue): Mention[] | undefined {
    const [items, said] = [itemsIn(clue), this.reader.mentions.spell(text)];
    for (const all of ["who", "is", "isNot"].map((use) => this.reader.mentions.all(use)))
      for (const one of all.filter(({ item, text: phrase }) => items.includes(item) && said.includes(phrase))) {
        const other = all.find(({ item, text: phrase }) => phrase === one.text && item !== one.item && item <= CULPRIT);
        if (other) return [one, other];
      }
    return undefined;
  }

  private refusal(text: string, clue: Clue): InputError {
    const pair = this.sharers(text, clue);
    if (!pair)
      return new InputError(
        `The clue "${text}" does not say one thing only, and the theme has no other words for it.`,
        'Give each item phrases of its own, and each form of clue and each order its own sentences. "zebrapress check --theme" shows them.',
      );
    const [one, other] = pair.map(({ item }) => nameOf(this.categories, item));
    return new InputError(
      `"${one}" and "${other}" share the phrase "${pair[0].text}", so the clue "${text}" could mean either.`,
      "In the theme, give one of them another name or another phrase.",
    );
  }
}

/** A puzzle's clues with their sentences, and what it takes to read those back. */
export function provedSentences(
  cast: Cast,
  categories: readonly Category[],
  drawn: readonly Clue[],
  random: Random,
): Required<Pick<StoredPuzzle, "clues" | "lexicon">> {
  const gate = new Gate(cast, categories);
  const clues = wordClues(cast, drawn, random);
  clues.forEach((clue, i) => (clue.text = gate.passed(clue.text, drawn[i], random)));
  return {
    clues,
    lexicon: withAsidesOf(
      clues.map(({ text }) => text),
      gate.lexicon,
    ),
  };
}
