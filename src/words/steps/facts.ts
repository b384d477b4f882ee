import type { Limit, Mark } from "../../solve/deduce/step.ts";
import { CULPRIT, categoryOf, itemAt, onAxis, type Item } from "../../puzzle/model.ts";
import { labelOf, type Category } from "../../puzzle/stored.ts";
import { say, type Phrasebook, type Values, type PhraseIn } from "../language/say.ts";

/** Puts a puzzle's marks into words, as clauses such as "the Dane is not in house 1 or 2". */
export class Facts {
  private readonly categories: readonly Category[];
  private readonly phrasebook: Phrasebook;
  /** Where the axis is a row or a building, things are in places. Otherwise they go with its items. */
  readonly layout: Category["layout"];

  constructor(categories: readonly Category[], phrasebook: Phrasebook) {
    this.categories = categories;
    this.phrasebook = phrasebook;
    this.layout = categories[0].layout;
  }

  say(key: PhraseIn<"steps">, values: Values = {}): string {
    return say(this.phrasebook, `steps.${key}`, values);
  }

  /** A phrase about places, in the axis's own terms. */
  sayPlaced(key: string, values: Values): string {
    const preposition = this.categories[0].preposition ?? this.say(`${this.layout}.in`);
    return this.say(`${this.layout}.${key}`, { ...values, in: preposition });
  }

  list(entries: readonly string[], last: "and" | "or" | "also"): string {
    if (entries.length < 2) return entries.join("");
    const a = entries.slice(0, -1).join(this.say(last === "also" ? "list.pause" : "list.comma"));
    return this.say(`list.${last}`, { a, b: entries[entries.length - 1] });
  }

  /** Two ways to name a person "are" each other. Anything else "goes with". */
  linkOf(...items: readonly Item[]): "same" | "goes" {
    return items.every((item) => item === CULPRIT || this.categories[categoryOf(item)].who) ? "same" : "goes";
  }

  private mention(category: number, label: string, first: string): string {
    const { name, mention } = this.categories[category];
    if (mention !== undefined) return mention.replace("{}", () => label);
    if (/^\d+$/.test(first)) return this.say("numbered", { category: name, item: label });
    const twice = this.categories.some((other, index) => index !== category && other.items.includes(first));
    return twice ? this.say("toldApart", { category: name, item: label }) : label;
  }

  name(item: Item): string {
    const label = labelOf(this.categories, item);
    return item === CULPRIT ? label : this.mention(categoryOf(item), label, label);
  }

  /** Places share their noun: "house 1 or 2". */
  names(items: readonly Item[], last: "and" | "or"): string {
    const sorted = [...items].sort((a, b) => a - b);
    const labels = sorted.map((item) => labelOf(this.categories, item));
    if (last === "or" && this.layout && sorted.every(onAxis))
      return this.mention(0, this.list(labels, last), labels[0]);
    return this.list(
      sorted.map((item) => this.name(item)),
      last,
    );
  }

  /** "A and B can only be in house 1 or 2". */
  limit({ items, category, options }: Limit): string {
    const [subjects, choices] = [this.names(items, "and"), this.names(options, "or")];
    if (this.layout && category === 0) return this.sayPlaced("only", { item: subjects, place: choices });
    if (this.layout && items.every(onAxis))
      return this.sayPlaced("onlyHere", { item: choices, place: this.names(items, "or") });
    return this.say(`${this.linkOf(...items, ...options)}.only`, { a: subjects, b: choices });
  }

  /** Marks as one run of clauses. Those that share an item are said together, with `about` as the subject if it can be. */
  clauses(marks: readonly Mark[], about?: Item): string {
    const clauses: string[] = [];
    for (let left = marks; left.length > 0;) {
      const { subject, group } = this.largestGroup(left, about);
      const others = group.map(({ a, b }) => (a === subject ? b : a));
      clauses.push(group[0].match ? this.ticks(subject, others) : this.crosses(subject, others));
      left = left.filter((mark) => !group.includes(mark));
    }
    return this.list(clauses, "also");
  }

  /** The most marks that can be said in one clause with the first. */
  private largestGroup(marks: readonly Mark[], about: Item | undefined): { subject: Item; group: Mark[] } {
    const [first] = marks;
    const verbOf = ({ a, b }: Mark): string => (this.layout && onAxis(a) ? "placed" : this.linkOf(a, b));
    const ends = first.a === about || (first.b !== about && !onAxis(first.a)) ? [first.a, first.b] : [first.b, first.a];
    const [preferred, other] = ends.map((subject) => ({
      subject,
      group: marks.filter(
        (mark) =>
          (mark.a === subject || mark.b === subject) && mark.match === first.match && verbOf(mark) === verbOf(first),
      ),
    }));
    return other.group.length > preferred.group.length ? other : preferred;
  }

  private ticks(subject: Item, others: readonly Item[]): string {
    const [one, rest] = [this.name(subject), this.names(others, "and")];
    if (this.layout && onAxis(subject)) return this.sayPlaced("is", { item: rest, place: one, count: others.length });
    if (this.layout && onAxis(others[0])) return this.sayPlaced("is", { item: one, place: rest, count: 1 });
    return this.say(`${this.linkOf(subject, ...others)}.is`, { a: one, b: rest });
  }

  private crosses(subject: Item, others: readonly Item[]): string {
    const category = categoryOf(others[0]);
    const line = this.categories[category]?.items.map((_, index) => itemAt(category, index)) ?? [CULPRIT];
    const options = line.filter((item) => !others.includes(item));
    const mostOfLine = others.length + options.length === line.length && others.length > options.length;
    if (mostOfLine && options.length > 0) return this.limit({ items: [subject], category, options });

    const [one, rest] = [this.name(subject), this.names(others, "or")];
    if (this.layout && onAxis(others[0])) return this.sayPlaced("isNot", { item: one, place: rest });
    if (!this.layout || !onAxis(subject))
      return this.say(`${this.linkOf(subject, ...others)}.isNot`, { a: one, b: rest });
    if (others.length === 1) return this.sayPlaced("isNot", { item: rest, place: one });
    const [a, b] = others.map((item) => this.name(item));
    return others.length === 2
      ? this.sayPlaced("neither", { a, b, place: one })
      : this.sayPlaced("none", { list: this.names(others, "and"), place: one });
  }
}
