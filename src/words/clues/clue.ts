import { InputError } from "../../base/errors.ts";
import { pick, type Random } from "../../base/random.ts";
import { CULPRIT_CATEGORY, ITEM_SPAN, categoryOf, type Item } from "../../puzzle/model.ts";
import { listOf } from "../language/language.ts";
import { lowered } from "../language/splice.ts";
import type { Cast } from "../theme/cast.ts";
import type { Blank, Sentence } from "../theme/sentence.ts";
import { Echoes, LOUD, runsIn } from "./echoes.ts";
import { namingIn, type Phrasing } from "./phrasing.ts";
import { rate, type Rated } from "./rating.ts";
import { contracted } from "../language/negative.ts";
import { withNounsOnce, type Label } from "./nouns-once.ts";
import type { Words } from "../language/template.ts";
import { wordIn } from "../theme/naming.ts";
import type { Script } from "../theme/script.ts";

const inForm = ({ inflector }: Script, phrase: string, form?: string): string =>
  form === undefined ? phrase : (inflector.form(phrase, form) ?? phrase);

function slotText(writer: ClueWriter, { item, role, form }: Blank, items: readonly Item[], by: number): string {
  const { cast } = writer;
  const { script } = cast;
  switch (role) {
    case "who":
    case "name":
      return writer.label(items[item]);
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
        items.map((one) => inForm(script, writer.label(one), form)),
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
  readonly labels: readonly Label[];
}

/** One wording of a clue. */
export interface Version extends Worded {
  /** As its template gave it. */
  readonly rough: string;
  readonly runs: readonly number[];
}

/** A clue on its way to its sentence. */
export interface Drafting {
  /** Gives a wording by chance. All that does not change from one to the next is worked out already. */
  readonly draft: () => string;
  /** Most drafts come again, and are polished only once. */
  readonly drafts: Version[];
  chosen?: Version;
}

/** Words one puzzle's clues. An item keeps one label throughout, and the sentences vary. */
export class ClueWriter {
  readonly cast: Cast;
  readonly random: Random;
  /** How much clumsier than the best a sentence may be. */
  slack = 0;
  private readonly echoes = new Echoes();
  private readonly ratings = new Map<Phrasing, { rated: Rated[]; slack: number; best: Rated[] }>();
  /** By item, how many of the settled clues call it by a label, and that label. */
  private readonly uses = new Array<number>(ITEM_SPAN).fill(0);
  private readonly settled = new Array<string>(ITEM_SPAN).fill("");
  /** The labels of the clue in hand. */
  private drafted: Label[] = [];
  /** The categories that the clue in hand has a verb for, as a mask, and how far down each one's verbs that is. */
  private verbed = 0;
  private readonly verbs = new Array<number>(CULPRIT_CATEGORY + 1).fill(0.5);

  constructor(cast: Cast, random: Random) {
    this.cast = cast;
    this.random = random;
  }

  label(item: Item): string {
    for (const label of this.drafted) if (label[0] === item) return label[1];
    const label = this.uses[item] > 0 ? this.settled[item] : pick(this.random, namingIn(this.cast, item).who);
    this.drafted.push([item, label]);
    return label;
  }

  /** What is said of whoever has an item, or has it not. A clue keeps to one verb for a category. */
  saidOf(item: Item, role: "is" | "isNot"): string {
    const category = categoryOf(item);
    if (!((this.verbed >> category) & 1)) this.verbs[category] = this.random();
    this.verbed |= 1 << category;
    const phrases = namingIn(this.cast, item)[role];
    const phrase = phrases[Math.floor(this.verbs[category] * phrases.length)];
    return typeof phrase === "string" ? phrase : phrase.text;
  }

  /** Of several wordings of one clue, settles on that which least repeats the others. It replaces any former one. */
  freshest(clue: Drafting): Worded {
    const former = clue.chosen;
    if (former) this.count(former, -1);
    let best = former;
    let least = former ? this.echoes.in(former.runs) : Infinity;
    const tried: Version[] = [];
    for (let tries = 0; tries < DRAFTS && least >= (former ? LOUD : 1); tries++) {
      const draft = this.draftOf(clue);
      if (tried.includes(draft) || draft.text === best?.text) continue;
      tried.push(draft);
      const repeats = this.echoes.in(draft.runs) + (this.slack * LOUD) / 2;
      if (repeats >= least) continue;
      best = draft;
      least = repeats;
    }
    this.count(best!, 1);
    return (clue.chosen = best!);
  }

  private draftOf({ draft, drafts }: Drafting): Version {
    const labels: Label[] = (this.drafted = []);
    this.verbed = 0;
    const rough = draft();
    for (const known of drafts) if (known.rough === rough && known.labels.length === labels.length) return known;
    const text = contracted(withNounsOnce(this.cast, rough, labels), this.cast.script.contractions);
    drafts.push({ rough, text, labels, runs: runsIn(text) });
    return drafts[drafts.length - 1];
  }

  /** Adds a clue to those that are settled, or takes it away. A label that no other clue has is then free to change. */
  private count({ runs, labels }: Version, times: 1 | -1): void {
    this.echoes.hear(runs, times);
    for (const { 0: item, 1: label } of labels) {
      this.uses[item] += times;
      this.settled[item] = label;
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
    let rating = this.ratings.get(phrasing);
    if (rating?.slack !== this.slack) {
      const rated = rating?.rated ?? rate(this.cast, sentences[form] ?? [], phrasing, subject);
      const most = rated.reduce((least, { cost }) => Math.min(least, cost), Number.MAX_VALUE) + this.slack;
      this.ratings.set(
        phrasing,
        (rating = { rated, slack: this.slack, best: rated.filter(({ cost }) => cost <= most) }),
      );
    }
    const { best } = rating;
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
