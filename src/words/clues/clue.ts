import { InputError } from "../../base/errors.ts";
import { pick, type Random } from "../../base/random.ts";
import { categoryOf, indexOf, onAxis, type Item } from "../../puzzle/model.ts";
import { listOf } from "../language/language.ts";
import { fillSlots } from "../language/slots.ts";
import type { Form } from "../language/sentence-schema.ts";
import { lowered, spliced } from "../language/splice.ts";
import type { Cast } from "../theme/cast.ts";
import type { Naming } from "../theme/naming.ts";
import type { Sentence, Blank } from "../theme/sentence.ts";
import { Echoes, LOUD } from "./echoes.ts";
import type { Phrasing } from "./phrasing.ts";

export const namingIn = (cast: Cast, item: Item): Naming => cast.namings[categoryOf(item)][indexOf(item)];

const WITH_OPTIONS: readonly Form[] = ["either", "or", "eitherOf", "neither"];

/** Whether a clue's last two items can share a verb. "One had leek and the other onion soup" will not do. */
function canMerge(cast: Cast, form: Form, items: readonly Item[]): boolean {
  if (form !== "pairs" && !WITH_OPTIONS.includes(form)) return false;
  const [b, c] = items.slice(-2);
  const [one, other] = [namingIn(cast, b).is[0], namingIn(cast, c).is[0]];
  if (form === "pairs" && (categoryOf(b) !== categoryOf(c) || one.tail)) return false;
  return one.part !== undefined && other.part !== undefined && one.head === other.head && one.tail === other.tail;
}

/** A label of more words than this is a description, such as "the customer who paid £9". */
const SHORT_LABEL = 3;

/** Whether all that can be said of an item is that someone is it, as in "was the vet". */
function isIdentity(cast: Cast, item: Item): boolean {
  const { who, is } = namingIn(cast, item);
  return is[0].text === `${cast.script.words.is} ${who[0]}`;
}

const opensWithIs = (cast: Cast, item: Item): boolean =>
  namingIn(cast, item).is[0].text.startsWith(`${cast.script.words.is} `);

/** Whether a choice would open with the verb "to be", as "either was grown by Lena or weighed 60 kg" does. */
const limps = (cast: Cast, { merges, predicates }: Sentence, items: readonly Item[]): boolean =>
  !merges && (predicates & 0b110) === 0b110 && opensWithIs(cast, items[1]);

/** A choice's items as they are, and with its options turned round if that would spare it a limp. */
function withVerbFirst(cast: Cast, items: readonly Item[]): (readonly Item[])[] {
  const [a, b, c] = items;
  return opensWithIs(cast, b) && !opensWithIs(cast, c) && !cast.named[categoryOf(b)] ? [items, [a, c, b]] : [items];
}

/** Whether a phrase has a clause such as "who drinks tea". Words that follow it could be read as a part of it. */
export const hasRelative = ({ script }: Cast, text: string): boolean =>
  script.grammar.joined?.relatives.some((word) => ` ${text}`.includes(word)) ?? false;

/** What it costs to call an item by its label. A description reads best at the start, and worst in the middle. */
function labelCost(cast: Cast, { slots, texts, lead }: Sentence, index: number, item: Item): number {
  const [label] = namingIn(cast, item).who;
  const open = hasRelative(cast, label);
  if (!open && label.split(" ").length <= SHORT_LABEL) return 0;
  const at = slots.findIndex((slot) => slot.item === index);
  const ends = at === slots.length - 1 && texts[at + 1] === cast.script.grammar.stop;
  // "Whoever came by ferry and Ann" is worse than "Ann and whoever came by ferry".
  return !open || ends || lead === index ? 0.75 : at === 0 ? 2.25 : 1.75;
}

/** How clumsy a sentence would be, by the faults in it: "… is Ana", "… is the vet" and "the person in house 3 …". */
function clumsiness(cast: Cast, sentence: Sentence, items: readonly Item[], mergeable: boolean): number {
  if (sentence.merges && !(mergeable && cast.script.grammar[sentence.merges])) return Infinity;
  if (sentence.turns && !namingIn(cast, items[0])[sentence.turns]) return Infinity;
  const lastTwo = 0b11 << (items.length - 2);
  let count = mergeable && !sentence.merges && (sentence.predicates & lastTwo) === lastTwo ? 1.25 : 0;
  // "Fox has the kite" is easier to read than "Fox is the one with the kite".
  if (sentence.names) count += cast.script.early ? 1 : 0.75;
  if (sentence.doubles) count += 3.5;
  for (let i = 0; i < items.length && i < 4; i++) {
    const named = cast.named[categoryOf(items[i])];
    if (sentence.names & (1 << i) && !named) return Infinity;
    if (sentence.predicates & (1 << i)) count += named ? 1.5 : isIdentity(cast, items[i]) ? 1.25 : 0;
    if (!(sentence.subjects & (1 << i)) || named) continue;
    if (onAxis(items[i]) && cast.script.ordered) count++;
    count += labelCost(cast, sentence, i, items[i]);
  }
  return count;
}

function slotText(writer: ClueWriter, { item, role }: Blank, items: readonly Item[], by: number): string {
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
      return b.head + fillSlots(script.grammar[role] ?? "", { a: b.part ?? "", b: again + (c.part ?? "") }) + b.tail;
    }
    case "list":
      return listOf(script.grammar, items.map(who));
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
/** How much more readily a story's own sentence is drawn than the theme's. */
const STORY_WEIGHT = 3;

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
  private readonly echoes = new Echoes();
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

  private choose(
    { form, orders, sentences }: Phrasing,
    subject?: Item,
  ): { sentence: Sentence; items: readonly Item[] } {
    const { cast } = this;
    const offered = (sentences ?? cast.script.sentences)[form] ?? [];
    const rated: { sentence: Sentence; items: readonly Item[]; cost: number }[] = [];
    let least = Number.MAX_VALUE;
    for (const items of form === "or" ? orders.flatMap((order) => withVerbFirst(cast, order)) : orders) {
      const mergeable = canMerge(cast, form, items);
      for (const sentence of offered) {
        if (subject !== undefined && (sentence.lead === undefined || items[sentence.lead] !== subject)) continue;
        const cost =
          clumsiness(cast, sentence, items, mergeable) + (form === "or" && limps(cast, sentence, items) ? 1.5 : 0);
        for (let n = sentence.ofStory ? STORY_WEIGHT : 1; n > 0; n--) rated.push({ sentence, items, cost });
        least = Math.min(least, cost);
      }
    }
    const best = rated.filter(({ cost }) => cost <= least + this.slack);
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
    for (let i = from; i < slots.length; i++)
      pieces.push(given?.[slots[i].role] ?? slotText(this, slots[i], items, by), texts[i + 1]);
    return spliced(pieces);
  }
}
