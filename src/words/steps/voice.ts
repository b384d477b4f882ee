import { CULPRIT, CULPRIT_CATEGORY, categoryOf, indexOf, itemAt, onAxis, type Item } from "../../puzzle/model.ts";
import { labelOf, type Category, type Phrase } from "../../puzzle/stored.ts";
import { ITEM, MARK, SEAM } from "../language/form-rules.ts";
import type { Inflector } from "../language/inflect.ts";
import type { Phrases } from "./phrases.ts";

/** Matches what is attached to an item, such as "’s". It must be repeated for each item of a list. */
const CLINGS = "[^\\s\\p{sc=Han}\\p{sc=Thai}]*";
const CUT = new RegExp(`^(.*?)(${CLINGS}${ITEM}${CLINGS})(.*)$`, "su");

interface PredicateOptions {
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
  private readonly inflector: Inflector;
  private readonly named: readonly boolean[];
  /** Its own phrases say "isn’t", so ours must. */
  private readonly informal: boolean;
  /** Where the axis is a row or a building, things are in places. */
  readonly layout: Category["layout"];

  constructor(categories: readonly Category[], phrases: Phrases) {
    this.categories = categories;
    this.phrases = phrases;
    this.layout = categories[0].layout;
    this.inflector = phrases.inflector;
    this.informal = categories.some(({ speech }) => this.inflector.chosen(`${speech?.isNot}`, "isInformal"));
    this.named = categories.map((_, category) => hasNames(categories, category));
  }

  isNamed(category: number): boolean {
    return this.named[category] ?? false;
  }

  /** The categories from the one that names someone best: proper names, then the fewest words, and positions last. */
  names(): number[] {
    const length = (category: number): number => {
      if (this.isNamed(category)) return 0;
      const who = this.who(itemAt(category, 0));
      return category === 0 ? Infinity : who.includes(" ") ? who.split(" ").length : who.length;
    };
    return [...this.categories.keys(), CULPRIT_CATEGORY].sort((x, y) => length(x) - length(y));
  }

  private label(item: Item): string {
    return labelOf(this.categories, item);
  }

  private cut(phrase: Phrase, item: Item): string {
    return typeof phrase === "string"
      ? phrase.replace("{}", ITEM)
      : phrase[indexOf(item)].replace(this.label(item), ITEM);
  }

  private filled(cut: string, item: Item): string {
    return cut.replace(ITEM, () => SEAM + this.label(item) + SEAM);
  }

  /** One whole phrase, so that it can take a form. */
  private name(cut: string, item: Item): string {
    return this.phrases.whole(this.filled(cut, item));
  }

  private mentionCut(item: Item): string {
    const [category, label] = [categoryOf(item), this.label(item)];
    const { name, speech, mention = speech?.it } = this.categories[category];
    if (mention !== undefined) return this.cut(mention, item);
    if (isNumber(label)) return this.phrases.say("numbered", { category: name, item: ITEM });
    const twice = this.categories.some((other, index) => index !== category && other.items.includes(label));
    return twice ? this.phrases.say("toldApart", { category: name, item: ITEM }) : ITEM;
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
    if (!speech) return this.name(onAxis(item) && !this.layout && !isNumber(this.label(item)) ? ITEM : mention, item);
    // It must match the list that it ends, which "does not drink tea, which leaves the milk drinker" does not.
    const denial = this.cut(speech.isNot, item);
    return this.name(denial.includes(mention) ? mention : (this.inflector.chosen(denial, "object") ?? mention), item);
  }

  /** Whether an item can be said to be in a place itself: "the cat is in house 3". */
  standsAlone(item: Item): boolean {
    if (item === CULPRIT || !this.layout || this.isSomeone(item)) return false;
    const { speech, mention = speech?.it } = this.categories[categoryOf(item)];
    // "The gloves is in pot 4" will not do.
    if (this.inflector.chosen(this.name(this.mentionCut(item), item), "needsOwner")) return false;
    return !speech || (mention !== undefined && !onAxis(item));
  }

  /** Whoever has the item; or, where only its place is spoken of, the thing itself. */
  who(item: Item, placed = false): string {
    if (item === CULPRIT) return this.phrases.say("culprit.who");
    const { speech } = this.categories[categoryOf(item)];
    const mention = this.name(this.mentionCut(item), item);
    if ((placed || onAxis(item)) && this.standsAlone(item)) return mention;
    if (speech) return this.name(this.cut(speech.who, item), item);
    return this.isSomeone(item) ? mention : this.phrases.whole(this.phrases.say("whoever", { item: mention }));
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
    const cut = this.mentionCut(item);
    // A noun that has its article may take a form, which its cut phrase could not.
    const b = this.inflector.genderOf(this.label(item)) && !speech ? this.name(cut, item) : cut;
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
    const said = clause
      .replace(SEAM + SEAM, "")
      .replace(MARK, "")
      .trim();
    return this.informal ? this.inflector.changed(said, "informal") : said;
  }

  /** The verb that a clause can leave to the one before it, as in "Ann paid £11, and Bo £12". */
  spareVerb(subject: Item, item: Item, placed: boolean): string | undefined {
    const cut = this.predicateCut(item, true, placed ? subject : undefined).replaceAll(SEAM, "");
    if (this.isNamed(categoryOf(item))) return undefined;
    // "And the vet the leek soup" is hard to read.
    const clear = this.isNamed(categoryOf(subject)) || /^\P{L}/u.test(this.label(item));
    return (
      this.inflector.chosen(cut, "verbBeforePreposition") ??
      (clear ? this.inflector.chosen(cut, "verbBeforeObject") : undefined)
    );
  }

  /** "Did not" for "did not pay £8 or £9", where that has just been said of another. */
  bareDenial(affirmed: string, denied: string): string {
    return this.inflector.chosen(affirmed + MARK + denied, "bareDenial") ?? denied;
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
    const noun = speech && /^(\p{Ll}+) \{\}$/u.exec(mention)?.[1];
    if (!noun) return sentences;
    const place = new RegExp(`(?:(\\p{L}+)([ ${SEAM}]+))?${noun} (?=${SEAM}?\\d)`, "gu");
    let said = 0;
    const shorter = (whole: string, word = "", gap = ""): string =>
      said++ > 0 && this.inflector.chosen(word, "takesBareNumber") ? word + gap : whole;
    return sentences.map((text) => text.replace(place, shorter));
  }

  /** The last of a list's options, without the noun that the others have just had: "the blue" after "the red hat". */
  lastOption(item: Item): string {
    const [thing, { speech }] = [this.thing(item), this.categories[categoryOf(item)]];
    const tail = speech && /^ [\p{Ll} ]+$/u.exec(this.cut(speech.isNot, item).split(ITEM)[1] ?? "")?.[0];
    return tail && thing.endsWith(tail) ? thing.slice(0, -tail.length) : thing;
  }

  /**
   * "Paid £11 or £12", or "did not pay £11 or £12", of the items of one category. They share what words they can.
   * `noted` may add something to each, such as a clue's number, and `thing` is a subject that stands alone.
   */
  predicate(items: readonly Item[], match: boolean, { noted, thing }: PredicateOptions = {}): string {
    if (items.length === 1) {
      const text = this.filled(this.predicateCut(items[0], match, thing), items[0]);
      return noted ? noted(text, 0) : text;
    }
    const cuts = items
      .map((item) => this.predicateCut(item, match, thing))
      .map((cut) => CUT.exec(cut)?.slice(1) ?? [cut, "", ""]);
    const common = commonHead(cuts.map(([before, middle]) => (middle ? before : before.replace(/\S*$/, ""))));
    const head = this.inflector.changed(common, "shared");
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
    const said = head + this.phrases.list(own, "or");
    return match ? said : this.inflector.changed(said, "denials");
  }
}
