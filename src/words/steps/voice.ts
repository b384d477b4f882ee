import { CULPRIT, CULPRIT_CATEGORY, categoryOf, indexOf, itemAt, onAxis, type Item } from "../../puzzle/model.ts";
import { labelOf, type Category, type Phrase } from "../../puzzle/stored.ts";
import { SEAM, type Phrases } from "./phrases.ts";

/** Stands for the item in a phrase that has been cut round it. */
const SLOT = "\uFDD1";

/** Matches what is attached to an item, such as "’s". It must be repeated for each item of a list. */
const CLINGS = "[^\\s\\p{sc=Han}\\p{sc=Thai}]*";
const CUT = new RegExp(`^(.*?)(${CLINGS}${SLOT}${CLINGS})(.*)$`, "su");

/** A predicate from its item on, or from an English article just before that. */
const OBJECT = new RegExp(`(?:\\b(?:the|an?) (?:\\S+ )?)?${CLINGS}${SLOT}.*`, "su");

/** What is left of an English predicate without its verb: "by the piano" or "£12". "Handed in" and "put on" stay whole. */
const AFTER_VERB = [
  String.raw`^(.+ )(by|at|with|to|from|for|about|as) `,
  String.raw`^(.*\b(?:is|was|been|lives|lived|sits|sat|stands|rides|hid|launched|left) )(in|on) `,
  String.raw`^([a-z]+ )(?=(?:(?:the|an?) )?${SLOT})`,
].map((start) => new RegExp(`${start}(?:[a-z]+ )?${SLOT}`, "u"));

/** "Did not" for "did not pay £8 or £9", where that has just been said of another. Only English is cut. */
export function bareDenial(affirmed: string, denied: string): string {
  const [denial, helper] = /^(did|does|was|is|has|had)(?: not|n’t)/.exec(denied) ?? [];
  const own = /^(?:was|is|has|had|can|will)\b/.exec(affirmed)?.[0];
  const does = helper === "did" || helper === "does";
  const matches = own === helper || (does && (!own || own === "has" || own === "had"));
  return denial && matches && !/\b(?:not|never|no)\b/.test(affirmed) ? denial : denied;
}

interface Setting {
  noted?: (text: string, index: number) => string;
  thing?: Item;
}

const isNumber = (label: string): boolean => /^[\d.,]+$/.test(label);

/** Whether a category's items are names. In bare lists, those with capitals at the head of the lists are taken to be. */
function hasNames(categories: readonly Category[], category: number): boolean {
  const { speech, mention, who } = categories[category];
  if (speech) return speech.named ?? false;
  if (categories.some((other) => other.who)) return who === true && (mention === undefined || category === 1);
  const proper = ({ mention, items }: Category): boolean => !mention && items.every((item) => /^\p{Lu}/u.test(item));
  return category === (proper(categories[1]) ? 1 : proper(categories[0]) ? 0 : -1);
}

/** The whole words that some texts all begin with. */
function commonHead(texts: readonly string[]): string {
  let [head] = texts;
  while (!texts.every((text) => text.startsWith(head))) head = head.replace(/\S*\s*$/, "");
  return head;
}

/** Speaks of a puzzle's items: in its theme's own words if it has them, and else in the best that its mentions allow. */
export class Voice {
  private readonly categories: readonly Category[];
  private readonly phrases: Phrases;
  private readonly named: readonly boolean[];
  /** Its own phrases say "isn’t", so ours must. */
  private readonly informal: boolean;
  /** Where the axis is a row or a building, things are in places. */
  readonly layout: Category["layout"];

  constructor(categories: readonly Category[], phrases: Phrases) {
    this.categories = categories;
    this.phrases = phrases;
    this.layout = categories[0].layout;
    this.informal = categories.some(({ speech }) => `${speech?.isNot}`.includes("n’t "));
    this.named = categories.map((_, category) => hasNames(categories, category));
  }

  isNamed(category: number): boolean {
    return this.named[category] ?? false;
  }

  /** The categories from the one that names someone best: proper names, then the fewest words, and positions last. */
  names(): number[] {
    const length = (category: number): number => {
      if (this.isNamed(category)) return 0;
      const who = this.who(itemAt(category, 0)).replaceAll(SEAM, "");
      return category === 0 ? Infinity : who.includes(" ") ? who.split(" ").length : who.length;
    };
    return [...this.categories.keys(), CULPRIT_CATEGORY].sort((x, y) => length(x) - length(y));
  }

  private label(item: Item): string {
    return labelOf(this.categories, item);
  }

  private cut(phrase: Phrase, item: Item): string {
    return typeof phrase === "string"
      ? phrase.replace("{}", SLOT)
      : phrase[indexOf(item)].replace(this.label(item), SLOT);
  }

  private filled(cut: string, item: Item): string {
    return cut.replace(SLOT, () => SEAM + this.label(item) + SEAM);
  }

  private mentionCut(item: Item): string {
    const [category, label] = [categoryOf(item), this.label(item)];
    const { name, mention } = this.categories[category];
    if (mention !== undefined) return this.cut(mention, item);
    if (isNumber(label)) return this.phrases.say("numbered", { category: name, item: SLOT });
    const twice = this.categories.some((other, index) => index !== category && other.items.includes(label));
    return twice ? this.phrases.say("toldApart", { category: name, item: SLOT }) : SLOT;
  }

  private isSomeone(item: Item): boolean {
    return this.categories[categoryOf(item)].who === true || this.isNamed(categoryOf(item));
  }

  /** Whether one item is plainly the better subject: a name, or someone where the other is only a thing. */
  outranks(item: Item, other: Item): boolean {
    if (item === CULPRIT) return false;
    const thing = other !== CULPRIT && !this.categories[categoryOf(other)].speech && !this.isSomeone(other);
    return this.isNamed(categoryOf(item)) || (thing && !onAxis(item) && this.isSomeone(item));
  }

  /** The item itself, as one of a row's options: "the leek soup", "£12", "house 3". */
  thing(item: Item): string {
    if (item === CULPRIT) return this.who(item);
    const { speech } = this.categories[categoryOf(item)];
    const mention = this.mentionCut(item);
    if (!speech) return this.filled(onAxis(item) && !this.layout && !isNumber(this.label(item)) ? SLOT : mention, item);
    // It must match the list that it ends, which "does not drink tea, which leaves the milk drinker" does not.
    const denial = this.cut(speech.isNot, item);
    return this.filled(denial.includes(mention) ? mention : (OBJECT.exec(denial)?.[0] ?? mention), item);
  }

  /** Whether an item can be said to be in a place itself: "the cat is in house 3". */
  standsAlone(item: Item): boolean {
    if (item === CULPRIT || !this.layout || this.isSomeone(item)) return false;
    const { speech, mention } = this.categories[categoryOf(item)];
    // "The gloves is in pot 4" will not do.
    if (/^\S+ \{\}$/.test(mention ?? "") && /[^su]s$|^mice$/.test(this.label(item))) return false;
    return !speech || (mention !== undefined && !onAxis(item));
  }

  /** Whoever has the item; or, where only its place is spoken of, the thing itself. */
  who(item: Item, placed = false): string {
    if (item === CULPRIT) return this.phrases.say("culprit.who");
    const { speech } = this.categories[categoryOf(item)];
    const mention = this.filled(this.mentionCut(item), item);
    if ((placed || onAxis(item)) && this.standsAlone(item)) return mention;
    if (speech) return this.filled(this.cut(speech.who, item), item);
    return this.isSomeone(item) ? mention : this.phrases.say("whoever", { item: mention });
  }

  /** Whether an item is itself a place, so that we say "the red house is house 3", and not "is in house 3". */
  private isPlace(item: Item): boolean {
    const noun = this.categories[0].mention?.replace("{}", "").trim();
    return !!noun && this.mentionCut(item).endsWith(noun);
  }

  private predicateCut(item: Item, match: boolean, thing?: Item): string {
    const { phrases, layout } = this;
    const verb = match ? "is" : "isNot";
    if (item === CULPRIT) return phrases.say(`culprit.${verb}`);
    const { speech, preposition } = this.categories[categoryOf(item)];
    if (speech && thing === undefined) return this.cut(speech[verb], item);
    const b = this.mentionCut(item);
    const same = this.isSomeone(item) || (thing !== undefined && this.isPlace(thing));
    const clause =
      layout && onAxis(item) && !same
        ? phrases.say(`${layout}.${verb}`, {
            item: "",
            in: preposition ?? phrases.say(`${layout}.in`),
            place: b,
            count: 1,
          })
        : phrases.say(`${same ? "same" : "goes"}.${verb}`, { a: "", b });
    const said = clause.replace(SEAM + SEAM, "").trim();
    return this.informal ? said.replace(/^(is|does) not /, "$1n’t ") : said;
  }

  /** The verb that a clause can leave to the one before it, as in "Ann paid £11, and Bo £12". */
  spareVerb(subject: Item, item: Item, placed: boolean): string | undefined {
    const cut = this.predicateCut(item, true, placed ? subject : undefined).replaceAll(SEAM, "");
    const [, verb, preposition] = AFTER_VERB.map((pattern) => pattern.exec(cut)).find(Boolean) ?? [];
    // "And the vet the leek soup" is hard to read.
    const clear = preposition || this.isNamed(categoryOf(subject)) || /^\P{L}/u.test(this.label(item));
    return clear && !this.isNamed(categoryOf(item)) ? verb : undefined;
  }

  /** Whether a place's own label is a briefer subject than the labels of so many items like this one. */
  isBriefer(place: Item, item: Item, count: number): boolean {
    if (!this.categories[0].speech) return false;
    const [own, other] = [this.who(place), this.who(item, true)].map((label) => label.split(" ").length);
    return count * (other - 1) > own || (!this.layout && other > 2 && own <= 4);
  }

  /** A step's sentences with each place after the first as its number alone: "in hut 2, so Ann is in 3". */
  withUnitOnce(sentences: readonly string[]): readonly string[] {
    const [{ mention = "", speech }] = this.categories;
    const noun = speech && /^([a-z]+) \{\}$/.exec(mention)?.[1];
    if (!noun) return sentences;
    const place = new RegExp(`(\\b(?:in|on|at|leaving)[ ${SEAM}]+)?${noun} (?=${SEAM}\\d)`, "g");
    let said = 0;
    return sentences.map((text) => text.replace(place, (whole, before?: string) => (said++ > 0 && before) || whole));
  }

  /** The last of a list's options, without the noun that the others have just had: "the blue" after "the red hat". */
  lastOption(item: Item): string {
    const [thing, { speech }] = [this.thing(item), this.categories[categoryOf(item)]];
    const tail = speech && /^ [a-z ]+$/.exec(this.cut(speech.isNot, item).split(SLOT)[1] ?? "")?.[0];
    return tail && thing.endsWith(tail) ? thing.slice(0, -tail.length) : thing;
  }

  /**
   * "Paid £11 or £12", or "did not pay £11 or £12", of the items of one category. They share what words they can.
   * `noted` may add something to each, such as a clue's number, and `thing` is a subject that stands alone.
   */
  predicate(items: readonly Item[], match: boolean, { noted, thing }: Setting = {}): string {
    if (items.length === 1) {
      const text = this.filled(this.predicateCut(items[0], match, thing), items[0]);
      return noted ? noted(text, 0) : text;
    }
    const cuts = items
      .map((item) => this.predicateCut(item, match, thing))
      .map((cut) => CUT.exec(cut)?.slice(1) ?? [cut, "", ""]);
    const head = commonHead(cuts.map(([before, middle]) => (middle ? before : before.replace(/\S*$/, ""))));
    const tail = cuts.every((cut) => cut[2] === cuts[0][2]) ? cuts[0][2] : "";
    // "40, 50 or 60 points".
    const units = items.map((item) => /^[\d.,]+( \p{Ll}+)$/u.exec(this.label(item))?.[1]);
    const unit = units.every((one) => one === units[0]) && units[0];
    const own = cuts.map((cut, i) => {
      const whole = cut.join("");
      const isLast = i === cuts.length - 1;
      const said = this.filled(whole.slice(head.length, whole.length - (isLast ? 0 : tail.length)), items[i]);
      const text = unit && !isLast ? said.replace(unit, "") : said;
      return noted ? noted(text, i) : text;
    });
    return head + this.phrases.list(own, "or");
  }
}
