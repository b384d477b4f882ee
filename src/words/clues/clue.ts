import { InputError } from "../../base/errors.ts";
import { pick, type Random } from "../../base/random.ts";
import { categoryOf, type Clue, type Item } from "../../puzzle/model.ts";
import { listOf } from "../language/language.ts";
import { lowered } from "../language/splice.ts";
import type { Cast } from "../theme/cast.ts";
import type { Blank, Sentence } from "../theme/sentence.ts";
import { Echoes, LOUD } from "./echoes.ts";
import { namingIn, type Phrasing } from "./phrasing.ts";
import { rate, type Rated } from "./rating.ts";
import { kept } from "../../base/maps.ts";
import type { Words } from "../language/template.ts";
import { wordIn } from "../theme/naming.ts";
import type { Script } from "../theme/script.ts";

const inForm = ({ inflector }: Script, phrase: string, form?: string): string =>
  form === undefined ? phrase : (inflector.form(phrase, form) ?? phrase);

function slotText(writer: ClueWriter, { item, role, form }: Blank, items: readonly Item[], by: number): string {
  const { cast } = writer;
  const { script } = cast;
  const who = (of: Item): string => writer.label(of);
  switch (role) {
    case "who":
    case "name":
      return who(items[item]);
    case "is":
    case "isNot":
      return writer.saidOf(items[item], role);
    case "to":
    case "notTo":
      return pick(writer.random, namingIn(cast, items[item])[role] ?? []);
    case "either":
    case "neither":
    case "each": {
      const [b, c] = [namingIn(cast, items[item]).is[0], namingIn(cast, items[item + 1]).is[0]];
      // "One came by bus and the other by car."
      const again = role === "each" ? (/ (\S+ )$/.exec(b.head)?.[1] ?? "") : "";
      const parts: Words = { a: b.part ?? "", b: again + (c.part ?? "") };
      const both = script.inflector.pieces(
        script.grammar[role] ?? "",
        (slot) => wordIn(parts, slot) ?? wordIn(script.words, slot),
      );
      return script.inflector.contracted([b.head, ...both, b.tail]).join("");
    }
    case "list":
      return listOf(
        script.grammar,
        items.map((one) => inForm(script, who(one), form)),
      );
    case "n":
      return script.grammar.numbers[items.length - 1] ?? String(items.length);
    case "count":
      return script.grammar.numbers[cast.namings[0].length - 1];
    case "gap":
      return script.gap(by);
    case "inner":
      return script.inner(by);
    case "inner.are":
      return script.words[by === 2 ? "is" : "are"] ?? "";
    default:
      return (role === "first" ? cast.namings[0][0] : cast.namings[0][cast.namings[0].length - 1]).who[0];
  }
}

/** How many wordings of a clue are tried, in search of one that repeats nothing. */
const DRAFTS = 8;

/** How much clumsier a sentence may be, if it spares a loud repeat. It is too little to let in a bare identity. */
export const SLACK = 1;

/** A clue's sentence, with the labels by which it calls its items. */
export interface Worded {
  readonly text: string;
  readonly labels: ReadonlyMap<Item, string>;
}

/** Words one puzzle's clues. An item keeps one label throughout, and the sentences vary. */
export class ClueWriter {
  readonly cast: Cast;
  readonly random: Random;
  /** How much clumsier than the best a sentence may be. */
  slack = 0;
  /** Most drafts come again, so each keeps the form in which it would be printed. */
  readonly polished = new Map<string, string>();
  private readonly echoes = new Echoes();
  /** How each clue is drafted, with all that does not change from one draft to the next worked out. */
  readonly drafters = new Map<Clue, () => string>();
  private readonly ratings = new Map<Phrasing, { rated: Rated[]; bySlack: Map<number, Rated[]> }>();
  /** The labels of the clues that are settled, and of the one in hand. */
  private readonly settled = new Map<Item, string>();
  /** How many of the settled clues call each item by its label. */
  private readonly uses = new Map<Item, number>();
  private drafted = new Map<Item, string>();
  /** By category, how far down its list of verbs the clue in hand has reached. */
  private readonly verbs = new Map<number, number>();

  constructor(cast: Cast, random: Random) {
    this.cast = cast;
    this.random = random;
  }

  label(item: Item): string {
    const label = this.settled.get(item) ?? this.drafted.get(item) ?? pick(this.random, namingIn(this.cast, item).who);
    this.drafted.set(item, label);
    return label;
  }

  /** The labels of the clue in hand. */
  get labels(): ReadonlyMap<Item, string> {
    return this.drafted;
  }

  /** What is said of whoever has an item, or has it not. A clue keeps to one verb for a category. */
  saidOf(item: Item, role: "is" | "isNot"): string {
    const phrases = namingIn(this.cast, item)[role];
    const share = this.verbs.get(categoryOf(item)) ?? this.random();
    this.verbs.set(categoryOf(item), share);
    const phrase = phrases[Math.floor(share * phrases.length)];
    return typeof phrase === "string" ? phrase : phrase.text;
  }

  /** Of several wordings of one clue, settles on that which least repeats the others. It replaces a `former` one. */
  freshest(word: () => string, former?: Worded): Worded {
    if (former) this.count(former, -1);
    let best = former ?? { text: "", labels: this.drafted };
    let least = former ? this.echoes.in(former.text) : Infinity;
    for (let draft = 0; draft < DRAFTS && least >= (former ? LOUD : 1); draft++) {
      this.drafted = new Map();
      this.verbs.clear();
      const text = word();
      const repeats = text === best.text ? least : this.echoes.in(text) + (this.slack * LOUD) / 2;
      if (repeats < least) [best, least] = [{ text, labels: this.drafted }, repeats];
    }
    this.count(best, 1);
    return best;
  }

  /** Adds a clue to those that are settled, or takes it away. A label that no other clue has is then free to change. */
  private count({ text, labels }: Worded, times: 1 | -1): void {
    this.echoes.hear(text, times);
    for (const [item, label] of labels) {
      const uses = (this.uses.get(item) ?? 0) + times;
      this.uses.set(item, uses);
      if (uses > 0) this.settled.set(item, label);
      else this.settled.delete(item);
    }
  }

  /** A whole sentence, whose first letter is as its template or its item has it. */
  sentence(phrasing: Phrasing): string {
    const { sentence, items } = this.choose(phrasing);
    return this.write(sentence, items, phrasing, 0);
  }

  /** A sentence to stand within a longer one, so with no full stop, and no capital but its items' own. */
  clause(phrasing: Phrasing): string {
    const { sentence, items } = this.choose(phrasing);
    const [opening, ...texts] = sentence.texts;
    return this.unstopped(
      sentence,
      this.write({ ...sentence, texts: [lowered(opening), ...texts] }, items, phrasing, 0),
    );
  }

  /** What a sentence says of its subject, with no full stop: "paid more than Ann". */
  predicate(phrasing: Phrasing, subject: Item): string {
    const { sentence, items } = this.choose(phrasing, subject);
    return this.unstopped(sentence, this.write(sentence, items, phrasing, 1).trim());
  }

  private unstopped(sentence: Sentence, text: string): string {
    const { stop } = this.cast.script.grammar;
    return sentence.texts.at(-1)?.endsWith(stop) ? text.slice(0, text.length - stop.length) : text;
  }

  /** A clue is drafted many times, so its sentences are rated once. A phrasing always has the same subject. */
  private choose(phrasing: Phrasing, subject?: Item): Rated {
    const { form, sentences = this.cast.script.sentences } = phrasing;
    const { rated, bySlack } = kept(this.ratings, phrasing, () => ({
      rated: rate(this.cast, sentences[form] ?? [], phrasing, subject),
      bySlack: new Map<number, Rated[]>(),
    }));
    const best = kept(bySlack, this.slack, () => {
      const least = Math.min(Number.MAX_VALUE, ...rated.map(({ cost }) => cost));
      return rated.filter(({ cost }) => cost <= least + this.slack);
    });
    if (best.length === 0)
      throw new InputError(
        `The language has no "${form}" sentence for this axis.`,
        "Add one, or give the clue a text.",
      );
    return pick(this.random, best);
  }

  private write(
    { texts, slots }: Sentence,
    items: readonly Item[],
    { by = 0, texts: given }: Phrasing,
    from: number,
  ): string {
    const pieces = [texts[from]];
    const { script } = this.cast;
    for (let i = from; i < slots.length; i++) {
      const { role, form } = slots[i];
      const text = given?.[role] ?? slotText(this, slots[i], items, by);
      pieces.push(role === "list" ? text : inForm(script, text, form), texts[i + 1]);
    }
    return script.inflector.joined(pieces);
  }
}
