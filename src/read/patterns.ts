// Turns the language's sentences, and a puzzle's own, into patterns that a text can be matched against.
import type { AxisKind, Grammar } from "../words/language/language.ts";
import type { Form } from "../words/language/sentence-schema.ts";
import { fillSlots, splitAtSlots } from "../words/language/slots.ts";
import { SENSES, type Compound } from "./meanings.ts";
import type { Speller } from "./spelling.ts";
import type { Inflector } from "../words/language/inflect.ts";

export type Letter = "a" | "b" | "c" | "d";

const SLOTS = [
  ...["list", "n", "count", "trait", "total", "times", "gap", "inner", "first", "last"],
  ...["category", "clause", "clauses", "equation", "fact", "rest", "verbless", "anyone", "anyVerb"],
] as const;
const ITEM_SLOT = /^([a-d])(?:\.(name|isNot|is|to|notTo|either|neither|each)\b)?(\..+)?$/;
export type OpenSlot = (typeof SLOTS)[number];

export type Token =
  | { readonly slot: "text"; readonly options: readonly string[] }
  | { readonly slot: "item"; readonly letter: Letter; readonly use: string; readonly named: boolean }
  | { readonly slot: "pair"; readonly frame: readonly string[]; readonly letters: readonly [Letter, Letter] }
  | { readonly slot: OpenSlot; readonly form?: string };

export interface Pattern {
  readonly form: Form | Compound;
  readonly tokens: readonly Token[];
  /** Its longest fixed text, without which no sentence is worth trying. */
  readonly sign: string;
}

/** What each of a theme's words may be. */
export type WordChoices = Readonly<Record<string, readonly string[]>>;
export type Templates = Readonly<Partial<Record<string, readonly string[]>>>;

/** These speak of no order, and so belong to the whole puzzle. */
const UNORDERED = [
  "same",
  "different",
  "neither",
  "allDifferent",
  "everyone",
  "either",
  "or",
  "eitherOf",
  "pairs",
  "has",
  "evidence",
];

export function together(layers: readonly (Templates | undefined)[]): Record<string, string[]> {
  const all: Record<string, string[]> = {};
  for (const [form, templates = []] of layers.flatMap((layer) => Object.entries(layer ?? {})))
    if (Object.hasOwn(SENSES, form)) all[form] = [...new Set([...(all[form] ?? []), ...templates])];
  return all;
}

const lineOf = (kind: string | undefined, { axes }: Grammar): AxisKind[] => {
  if (kind === undefined || !Object.hasOwn(axes, kind)) return [];
  const like = axes[kind as AxisKind]?.like;
  return [...(like ? [like] : []), kind as AxisKind];
};

/** The language's words for a kind of order. */
export const wordsOfKind = (kind: string | undefined, grammar: Grammar): Record<string, string> =>
  Object.assign({}, ...lineOf(kind, grammar).map((one) => grammar.axes[one]?.words));

/** The language's words for what lies between two items, with `{n}` for how many. */
export const innerOfKind = (kind: string | undefined, grammar: Grammar): string[] =>
  Object.values(
    lineOf(kind, grammar)
      .map((one) => grammar.axes[one]?.inner)
      .findLast(Boolean) ?? grammar.places,
  );

/** The language's sentences for a puzzle with a kind of order. `retired` adds those that are read but not written. */
export function sentencesOfKind(kind: string | undefined, grammar: Grammar, retired = false): Record<string, string[]> {
  const { sentences, plain, axes, reading } = grammar;
  const line = lineOf(kind, grammar);
  const own: Templates = Object.assign({}, ...line.map((one) => axes[one]?.sentences));
  const more = retired ? [reading?.sentences, ...line.map((one) => reading?.axes[one])] : [];
  return together([sentences, own, plain.sentences, line.length > 0 ? plain.counting : {}, ...more]);
}

/** Sentences that are made of others. Their slots are renamed for what they hold. */
function framesOf({ plain: { compound }, devices, forms, joined, reading }: Grammar): [Form | Compound, string][] {
  const frames: [Form | Compound, string | undefined, Record<string, string>][] = [
    ["not", compound.not, { a: "clause" }],
    ["not", compound.notOrder, { a: "clause" }],
    ["if", compound.if, { a: "clause", b: "clause" }],
    ["within", compound.part, { a: "clause" }],
    ["within", devices?.on, { a: "clause" }],
    ["within", devices?.sum, { a: "equation" }],
    ["count", devices?.count.one, { list: "clauses" }],
    ["count", devices?.count.other, { list: "clauses" }],
    ["says", devices?.says, { statement: "clause" }],
    ["says", devices?.claims, { b: "clause" }],
    ["same", devices?.statement, { x: "b.is" }],
    ["same", forms?.firstPerson ? devices?.statement : undefined, { x: "b.is.firstPerson" }],
  ];
  for (const kind of ["all", "any", "one"] as const) frames.push([kind, compound[kind], { list: "clauses" }]);
  for (const [key, templates] of [...Object.entries(joined ?? {}), ["retired", reading?.joined] as const])
    for (const template of templates ?? [])
      if (template.includes("{y}"))
        frames.push(["all", template, { x: "fact", y: key === "shortened" ? "verbless" : "rest" }]);
  return frames.flatMap(([form, template, names]): [Form | Compound, string][] =>
    template === undefined ? [] : [[form, template.replace(/(?<=\{)\w+/g, (slot) => names[slot] ?? slot)]],
  );
}

/** A verb for two subjects, by the language's endings. */
function forTwo(verb: string, { pluralVerbs }: Grammar): string {
  const [word] = verb.split(" ");
  const [ending = ""] = Object.keys(pluralVerbs)
    .filter((one) => word.endsWith(one))
    .sort((a, b) => b.length - a.length);
  return word.slice(0, word.length - ending.length) + (pluralVerbs[ending] ?? "") + verb.slice(word.length);
}

/** What a slot of a theme's word may be, in the form that it asks for. Nothing, if it is no such slot. */
export function wordsFor(slot: string, words: WordChoices, inflector: Inflector): readonly string[] | undefined {
  const [word, ...forms] = slot.split(".");
  if (!Object.hasOwn(words, word)) return undefined;
  return forms.length === 0 ? words[word] : words[word].flatMap((one) => inflector.form(one, forms.join(".")) ?? []);
}

/** A language, as one puzzle speaks it. */
export interface Speaking {
  readonly grammar: Grammar;
  readonly inflector: Inflector;
  readonly spell: Speller;
}

function tokenFor(slot: string, words: WordChoices, { grammar, inflector, spell }: Speaking): Token {
  const text = (options: readonly string[]): Token => ({ slot: "text", options: [...new Set(options.map(spell))] });
  if (slot === "inner.are") return text([...(words.is ?? [""]), ...(words.are ?? [""])]);
  const [, name, form] = /^([^.]*)\.?(.+)?$/.exec(slot)!;
  const known = SLOTS.find((one) => one === name);
  if (known) return { slot: known, form };
  const [, letter, role = "who", forms = ""] = ITEM_SLOT.exec(slot) ?? [];
  if (role === "either" || role === "neither" || role === "each") {
    const filled = fillSlots(grammar[role] ?? "", (word) => wordsFor(word, words, inflector)?.[0]);
    const frame = filled.split(/\{[ab]\}/).map(spell);
    const letters = role === "each" ? (["c", "d"] as const) : (["b", "c"] as const);
    return frame.length === 3 && frame[1] !== "" ? { slot: "pair", frame, letters } : text([]);
  }
  if (letter)
    return {
      slot: "item",
      letter: letter as Letter,
      use: (role === "name" ? "who" : role) + forms,
      named: role === "name",
    };
  const own = wordsFor(slot, words, inflector);
  return text(own ?? (slot === "verbs" ? (words.verb ?? []).map((verb) => forTwo(verb, grammar)) : []));
}

function patternOf(form: Form | Compound, template: string, words: WordChoices, speaking: Speaking): Pattern {
  const tokens = splitAtSlots(template)
    .map((piece, i): Token =>
      i % 2 === 0 ? { slot: "text", options: [speaking.spell(piece)] } : tokenFor(piece, words, speaking),
    )
    .filter((token) => token.slot !== "text" || token.options.length !== 1 || token.options[0] !== "");
  const fixed = tokens.map((token) =>
    token.slot === "pair"
      ? token.frame[1]
      : token.slot === "text" && token.options.length === 1
        ? token.options[0]
        : "",
  );
  return { form, tokens, sign: fixed.reduce((longest, text) => (text.length > longest.length ? text : longest), "") };
}

/** The patterns of one category's order. Those of the axis include all that speak of no order. */
export function patternsOf(templates: Templates, isAxis: boolean, words: WordChoices, speaking: Speaking): Pattern[] {
  // A language with no sentence for "or both" says it with the stricter one.
  const or = templates.or ?? templates.either ?? [];
  const either = templates.either?.filter((template) => !or.includes(template));
  const simple = Object.entries({ ...templates, or, either }).flatMap(([form, some = []]) =>
    isAxis || !UNORDERED.includes(form) ? some.map((template) => [form as Form, template] as const) : [],
  );
  const all = [...simple, ...(isAxis ? framesOf(speaking.grammar) : [])];
  const isFirst = ([form, template]: (typeof all)[number], at: number): boolean =>
    all.findIndex((other) => other[1] === template && senseOf(other[0]) === senseOf(form)) === at;
  return all.filter(isFirst).map(([form, template]) => patternOf(form, template, words, speaking));
}

const senseOf = (form: string): string => ({ directly: "offset", nextTo: "apart" })[form] ?? form;
