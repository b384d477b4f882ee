import { withArticle } from "../language/article.ts";
import type { Grammar } from "../language/language.ts";
import { affirmativeOf, contracted, negativeOf } from "../language/negative.ts";
import { readScale } from "./scale.ts";
import { type Words } from "../language/template.ts";
import { bareSlot, fillSlots, splitAtSlots, unbracketed } from "../language/slots.ts";
import { nameKey, type ThemeCategory, type ThemeItem } from "./theme.ts";
import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import { inflectorOf, type Inflector, type ValueOf } from "../language/inflect.ts";

/** Something said of an item: "keeps the cat". Where it has a `part`, two can share their `head` and `tail`. */
export interface Predicate {
  text: string;
  head: string;
  part?: string;
  tail: string;
}

/** The ways to speak of one item. */
export interface Naming {
  who: string[];
  is: Predicate[];
  isNot: string[];
  /** What goes before whoever has it, or has it not: "the cat belongs to". */
  to?: string[];
  notTo?: string[];
  ask?: string[];
  /** The item itself, where its category has no one `mention`. */
  it?: string;
}

/** The ways to speak of a category's items. */
export interface Namer {
  /** Its items are names, which read best as a sentence's subject. */
  named: boolean;
  /** For worked steps, with `{}` for the item. */
  mention: string;
  /** The mention is one of its `who` phrases. */
  mentionsWho: boolean;
  /** Gives the phrases of an item, by its index in the theme's whole list. */
  namingOf(index: number): Naming;
}

export interface NamingContext {
  grammar: Grammar;
  inflector: Inflector;
  words: Words;
  /** No category has phrases, so items stand for themselves and "go with" each other. */
  plain: boolean;
  contractions: Words;
  /** The first category after the axis. */
  lead: ThemeCategory;
  holders: ReadonlyMap<string, readonly ThemeCategory[]>;
}

export const wordIn = (words: Words, slot: string): string | undefined =>
  Object.hasOwn(words, slot) ? words[slot] : undefined;

/** Proper names can stand bare in a sentence. Other words need quotes, or "salt and pepper" reads as two. */
function standsBare(name: string, { plain }: Grammar): boolean {
  const words = name.toLowerCase().split(" ");
  return /^\p{Lu}[\p{L}\p{M}\d'’\- ]*$/u.test(name) && !words.some((word) => plain.connectives.includes(word));
}

/** How a category with no phrases writes an item. */
function plainForm({ name: heading, items }: ThemeCategory, grammar: Grammar): string {
  const names = items.map((item) => item.name);
  if (names.every((name) => /^[-−]?\d[\d.,]*$/.test(name))) {
    const unit = nameKey(heading);
    return grammar.plain.unitHeadings.includes(unit) && !names.includes("1")
      ? `{item} ${unit}`
      : grammar.plain.numbered;
  }
  if (items.every(({ name, the }) => the ?? inflectorOf(grammar).articled(name))) return "{item.the}";
  const measures = readScale(names) && !names.some((name) => name.endsWith("."));
  return measures || names.every((name) => standsBare(name, grammar)) ? "{item}" : grammar.plain.quoted;
}

const isBare = ({ who, is }: ThemeCategory): boolean => (who ? who[0] === "{item}" : !is);

/** The categories that hold each item, by its key. */
export function holdersOf(categories: readonly ThemeCategory[]): Map<string, ThemeCategory[]> {
  const holders = new Map<string, ThemeCategory[]>();
  for (const category of categories)
    for (const key of category.items.map(({ name }) => nameKey(name)))
      if (!holders.get(key)?.push(category)) holders.set(key, [category]);
  return holders;
}

/** The items that a reader could take for those of another category. */
function confusable(category: ThemeCategory, { holders }: NamingContext): Set<string> {
  const alike = (other: ThemeCategory): boolean =>
    isBare(category) || (["who", "is"] as const).some((key) => category[key] && category[key][0] === other[key]?.[0]);
  const names = category.items.map(({ name }) => name);
  return new Set(
    names.filter((name) => holders.get(nameKey(name))?.some((other) => other !== category && alike(other))),
  );
}

/** A template with a phrase in one of its slots. Where that phrase is just a slot, the form is asked of it in turn. */
export const nest = (template: string, slot: string, inner: string, inflector: Inflector): string =>
  fillSlots(template, (name) => {
    if (bareSlot(name) !== slot) return undefined;
    if (name === slot) return inner;
    const form = name.slice(slot.length + 1);
    return /^\{[^{}]+\}$/.test(inner) ? `${inner.slice(0, -1)}.${form}}` : inflector.form(inner, form);
  });

/** Whether a template asks for a form of its item, which may differ from one item to the next. */
const inflectsItem = (template: string): boolean => template.includes("{item.");

/** A category's three phrases: its own, or made from those that it has, or plain ones. */
function phrasesOf(
  category: Pick<ThemeCategory, "who" | "is" | "isNot">,
  form: string,
  { grammar, inflector, plain, words }: NamingContext,
): Record<"who" | "is" | "isNot", string[]> {
  const { derived, columns } = grammar;
  const around = (template: string, slot: string, phrases: string[]): string[] =>
    phrases.map((phrase) => nest(template, slot, unbracketed(phrase), inflector));
  const turned = (phrases: string[] | undefined, turn: typeof negativeOf): string[] | undefined => {
    const found = phrases?.flatMap((phrase) => turn(fillSlots(unbracketed(phrase), words), grammar) ?? []);
    return found?.length ? found : undefined;
  };
  const is = category.is ?? turned(category.isNot, affirmativeOf);
  const relative = (words.who !== undefined && columns?.who) || derived.who;
  const fallback = is ? around(relative, "phrase", is) : around(grammar.plain.who, "item", [form]);
  const who = category.who ?? (plain ? [form] : fallback);
  const [source, slot, phrases] =
    (category.who ?? (is && !plain)) ? [derived, "phrase", who] : [grammar.plain, "item", [form]];
  return {
    who,
    is: is ?? around(source.is, slot, phrases),
    isNot: category.isNot ?? turned(is, negativeOf) ?? around(source.isNot, slot, phrases),
  };
}

/** Why a slot such as `{item.dat}` cannot be filled. */
export function lackingForm(slot: string, phrase: string | undefined, inflector: Inflector): InputError {
  const unknown = slot.split(".").find((form, i) => i > 0 && !inflector.has(form));
  return unknown === undefined
    ? new InputError(
        `The gender of "${phrase}" is not known, and {${slot}} needs it.`,
        'Write it with its article, or give it a "gender".',
      )
    : new InputError(
        `The language has no form "${unknown}", which {${slot}} asks for.`,
        suggest(unknown, inflector.names),
      );
}

export function namerOf(category: ThemeCategory, setting: NamingContext): Namer {
  const { grammar, inflector, words } = setting;
  const form = category.mention ?? plainForm(category, grammar);
  const unclear =
    (form === grammar.plain.numbered && !category.is) || category.mention ? new Set() : confusable(category, setting);
  const outer = (slot: string): string | undefined => (slot === "category" ? category.name : wordIn(words, slot));

  function name(item: ThemeItem, index: number): Naming {
    const phrases = phrasesOf({ ...category, ...item }, form, setting);
    const own: Words = {
      item: item.name,
      "a item": item.a ?? withArticle(item.name, grammar),
      ordinal: grammar.ordinals[index] ?? String(index + 1),
    };
    const marked = (template: string): string => {
      const whole = template.includes(form) ? form : (/\{(a )?item[\w.]*\}/.exec(template)?.[0] ?? form);
      return unclear.has(item.name) && !template.includes("{category}")
        ? template.replace(whole, () => nest(grammar.plain.toldApart, "item", whole, inflector))
        : template;
    };
    const valueOf: ValueOf = (slot, formed) =>
      (formed && slot === "item" ? (item.the ?? inflector.articled(item.name)) : undefined) ??
      wordIn(own, slot) ??
      outer(slot);
    const filled = (slot: string): string => {
      const value = inflector.slot(slot, valueOf);
      if (value === undefined && slot.includes(".")) throw lackingForm(slot, valueOf(bareSlot(slot), true), inflector);
      return value ?? `{${slot}}`;
    };
    const write = (template: string): string =>
      inflector
        .contracted(splitAtSlots(marked(template)).map((piece, i) => (i % 2 === 0 ? piece : filled(piece))))
        .join("");
    const predicate = (template: string): Predicate => {
      const [, before, inside, after] = /^(.*?)\[(.*)\](.*)$/.exec(template) ?? [];
      if (inside === undefined) return { text: write(template), head: "", tail: "" };
      const [head, part, tail] = [before, inside, after].map(write);
      return { text: inflector.contracted([head, part, tail]).join(""), head, part, tail };
    };
    return {
      who: phrases.who.map(write),
      is: phrases.is.map(predicate),
      isNot: phrases.isNot.map((one) =>
        write(contracted(fillSlots(unbracketed(one), { is: words.is }), setting.contractions)),
      ),
      to: category.to?.map(write),
      notTo: category.notTo?.map(write),
      ask: category.ask?.map(write),
      it: inflectsItem(mention) ? write(mention) : undefined,
    };
  }

  const named = category.who?.[0] === "{item}";
  const mention = named && !category.mention ? "{item}" : form;
  const shown = unclear.size > 0 ? nest(grammar.plain.toldApart, "item", mention, inflector) : mention;
  const namings: Naming[] = [];
  return {
    named: category.named ?? (named || (setting.plain && category === setting.lead)),
    mention: inflectsItem(mention)
      ? "{}"
      : inflector.contracted(inflector.pieces(shown, (slot) => (slot === "item" ? "{}" : outer(slot)))).join(""),
    mentionsWho: !setting.plain && phrasesOf(category, form, setting).who.includes(mention),
    namingOf: (index) => (namings[index] ??= name(category.items[index], index)),
  };
}
