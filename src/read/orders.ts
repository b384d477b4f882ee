// A category's order as the reader knows it: its sentences, and the ways to state a distance along it.
import type { LexiconEntry } from "../puzzle/lexicon.ts";
import type { Category, Phrase } from "../puzzle/stored.ts";
import { PLACE_KINDS, type Grammar } from "../words/language/language.ts";
import { splitAtSlots } from "../words/language/slots.ts";
import { amountsAt, gaugesOf, unitsIn, type Gauge, type Quantity } from "./amounts.ts";
import { innerOfKind, patternsOf, wordsFor, sentencesOfKind, together, type WordChoices } from "./patterns.ts";
import { after, remembered, spelledPhrase, type Speller } from "./spelling.ts";
import type { Inflector } from "../words/language/inflect.ts";
import { treeOf, type PatternTree } from "./pattern-tree.ts";
import { flattened } from "../base/arrays.ts";

/** How a sentence may speak of one category's order. */
export interface OrderWords extends Pick<LexiconEntry, "kind" | "sentences" | "gaps" | "inner"> {
  readonly on: number;
  readonly words: WordChoices;
}

export interface Listener {
  readonly grammar: Grammar;
  readonly spell: Speller;
  /** It also knows sentences that we do not write, and that a theme has replaced. */
  readonly lenient: boolean;
  readonly patterns: Map<string, PatternTree>;
  /** By the nouns for a person, each label's shorter forms. */
  readonly shortLabels: Map<string, Map<string, string[]>>;
}

const MOST_KEPT = 1000;

/** A template with each of the choices for its words. */
function filledEveryWay(template: string, words: WordChoices, inflector: Inflector): string[] {
  return splitAtSlots(template).reduce(
    (texts, piece, i) => {
      const options = i % 2 === 0 ? [piece] : (wordsFor(piece, words, inflector) ?? [`{${piece}}`]);
      return texts.flatMap((text) => options.map((option) => text + option));
    },
    [""],
  );
}

/** A category's terms for its words, on which its patterns depend. */
const termsOfWords = ({ terms }: Category, words: WordChoices): unknown =>
  terms &&
  Object.values(words)
    .flat()
    .map((word) => terms[word]);

export class Ordering {
  readonly on: number;
  readonly patterns: PatternTree;
  readonly verbs: readonly string[];
  private readonly own: OrderWords;
  private readonly category: Category;
  private readonly phrases: readonly Phrase[];
  private readonly grammar: Grammar;
  private readonly inflector: Inflector;
  private readonly numbers: readonly string[];
  private readonly gauges: { units?: Gauge[]; places?: Gauge; inner?: Gauge } = {};

  constructor(
    own: OrderWords,
    category: Category,
    phrases: readonly Phrase[],
    listener: Listener,
    inflector: Inflector,
  ) {
    this.inflector = inflector;
    const { grammar, spell, lenient } = listener;
    const { on, kind, words, sentences } = own;
    [this.on, this.own, this.category, this.phrases, this.grammar] = [on, own, category, phrases, grammar];
    this.verbs = (words.verb ?? []).map(spell);
    this.numbers = grammar.numbers.map(spelledPhrase);
    const compile = (): PatternTree => {
      const usual = sentencesOfKind(kind, grammar, lenient);
      const templates = lenient ? together([usual, sentences]) : { ...usual, ...together([sentences]) };
      // An earlier release did not store what its story calls the culprit.
      if (lenient)
        templates.evidence = (templates.evidence ?? []).flatMap((one) => [one, one.replace("{a}", "{anyone}")]);
      // "Works next to" and "lives next to" say the same, and an earlier release did not store the verb.
      if (lenient && (kind === "row" || kind === "floor"))
        for (const [form, some] of Object.entries(templates))
          templates[form] = some.flatMap((one) => [one, one.replace("{verb}", "{anyVerb}")]);
      return treeOf(patternsOf(templates, on === 0, words, { grammar, inflector, spell }));
    };
    this.patterns = remembered(
      listener.patterns,
      JSON.stringify([on === 0, kind, words, sentences, termsOfWords(category, words)]),
      compile,
      MOST_KEPT,
    );
  }

  /** The ways to take its items as amounts. */
  get amounts(): Gauge[] {
    return (this.gauges.units ??= gaugesOf(this.category, this.phrases.flat(), this.own.kind === "time", this.grammar));
  }

  private counting(templates: readonly string[]): Gauge {
    const units = unitsIn(templates.flatMap((template) => filledEveryWay(template, this.own.words, this.inflector)));
    return { values: [...this.category.items.keys()], units, point: "." };
  }

  totalsAt(text: string, at: number): [Quantity, end: number][] {
    const read = (within: string, from: number): [Quantity, end: number][] =>
      flattened(this.amounts.map((gauge) => amountsAt(within, from, gauge, this.numbers)));
    const found = read(text, at);
    const { amountsInWords } = this.grammar;
    for (const figures in amountsInWords) {
      const end = after(text, at, spelledPhrase(amountsInWords[figures]));
      if (end < 0) continue;
      const amount = spelledPhrase(figures);
      for (const [quantity, last] of read(amount, 0)) if (last === amount.length) found.push([quantity, end]);
    }
    return found;
  }

  gapsAt(text: string, at: number): [Quantity, end: number][] {
    const { kind, gaps } = this.own;
    if (PLACE_KINDS.some((known) => known === kind))
      return amountsAt(
        text,
        at,
        (this.gauges.places ??= this.counting(Object.values(this.grammar.places))),
        this.numbers,
      );
    if (!gaps) return this.totalsAt(text, at);
    return gaps.flatMap((gap, i): [Quantity, number][] => {
      const end = after(text, at, spelledPhrase(gap));
      return end < 0 ? [] : [[{ amount: i + 1, values: [...this.category.items.keys()] }, end]];
    });
  }

  /** A gap that is given as the number of places between. */
  innersAt(text: string, at: number): [Quantity, end: number][] {
    const { grammar, own } = this;
    const gauge = (this.gauges.inner ??= this.counting(own.inner ?? innerOfKind(own.kind, grammar)));
    return amountsAt(text, at, gauge, this.numbers).map(([{ amount, values }, end]) => [
      { amount: amount + 1, values },
      end,
    ]);
  }
}
