import { InputError } from "../../base/errors.ts";
import { ORDER_SHAPES, SHAPES, type Shape } from "../../puzzle/shape.ts";
import { suggest } from "../../base/suggest.ts";
import { axisOf, type Axis } from "./axis.ts";
import { summedKindOf } from "./devices.ts";
import type { AxisGrammar, Grammar, Language } from "../language/language.ts";
import { holdersOf, lackingForm, namerOf, wordIn, type Namer } from "./naming.ts";
import { measureOf, type Measure } from "./measure.ts";
import { withNumber, rankingsOf, withEnding } from "./scale.ts";
import type { Form, Sentences } from "../language/sentence-schema.ts";
import { SENTENCE_SLOTS, compileSentence, clueSlotIn, type Sentence, type SentenceBook } from "./sentence.ts";
import { type Words } from "../language/template.ts";
import { bareSlot, slotsOf } from "../language/slots.ts";
import { inVoice, storyVoiceOf, type StoryVoice } from "./story-voice.ts";
import type { Story } from "./story-schema.ts";
import type { Theme, ThemeCategory } from "./theme.ts";
import type { Titles } from "../language/titles.ts";
import { defined, unlessEmpty } from "../../base/defined.ts";
import type { Terms } from "../../puzzle/lexicon.ts";
import { inflectorFor, type Inflector } from "../language/inflect.ts";
import { termsOf } from "./terms.ts";

/** All that a theme says in one language, variant and story's voice, ready to be filled with items. It is made once. */
export interface Script {
  grammar: Grammar;
  inflector: Inflector;
  terms: Terms;
  words: Words;
  plain: boolean;
  axis: Axis;
  /** The axis first, then the theme's categories; and a namer for each. */
  categories: ThemeCategory[];
  namers: Namer[];
  /** The namers with the theme's own verbs, where a story has replaced some. */
  usualNamers?: Namer[];
  /** Whether the axis is an order, and not a list of names. */
  ordered: boolean;
  early: boolean;
  /** The language's, if the theme speaks informally. */
  contractions: Words;
  sentences: SentenceBook;
  /** For the categories that are amounts, the axis too. */
  measures: (Measure | undefined)[];
  /** Whether each category's items have an order of their own. */
  selfOrdered: boolean[];
  /** The clues that it can word. */
  shapes: Shape[];
  /** The shapes that can follow a fact about the same subject, in one sentence. */
  joinable: Shape[];
  /** Those of them that read well so, which are the ones that a generated puzzle joins. */
  wellJoined: Shape[];
  /** Says which end of the axis is first, unless its items show that. */
  rule?: string;
  titles: Titles;
  gap(steps: number): string;
  /** The places that lie between two items so many steps apart. */
  inner(steps: number): string;
}

const STORY_SLOTS = ["count", "first", "last", "list"];

const FORMS_OF: Partial<Record<Shape, Form[]>> = {
  at: ["same"],
  notAt: ["different"],
  either: ["or", "eitherOf"],
  parity: ["odd", "even"],
};

/** A form can be joined to a fact only if each of these items can open its sentence. The default is the first item. */
const LEADS: Partial<Record<Form, number[]>> = { before: [0, 1], directly: [0, 1], offset: [0, 1], between: [1] };

/** A missing "or" or "everyone" sentence is replaced by a stricter one, which every generated answer also satisfies. */
const withStandIns = (own: Sentences): Sentences => defined({ or: own.either, everyone: own.allDifferent, ...own });

/** A category's other verbs go with the one that is replaced. */
const NO_VERBS = { is: undefined, isNot: undefined, to: undefined, notTo: undefined };

export function categoriesOf(theme: Theme, variant?: string): ThemeCategory[] {
  const changes = variant === undefined ? [] : (theme.variants?.[variant].categories ?? []);
  return theme.categories.map((category) => {
    const change = changes.find(({ name }) => name === category.name);
    return { ...category, ...((change?.is ?? change?.isNot) && NO_VERBS), ...change };
  });
}

/** The axis speaks with its own phrases, then its kind's. Bare lists and named places "go with" the others. */
function axisCategory({ axis: own }: Theme, axis: Axis, plain: boolean, words: Words): ThemeCategory {
  const suits = (own.kind !== undefined || !own.items) && (axis.numbered || !axis.inPlaces);
  const { who, is, isNot, mention }: Partial<AxisGrammar> = suits ? axis.grammar : {};
  // "Was not at 6:30" does not deny "arrived at 6:30".
  const hasOwnVerb =
    words.verb !== axis.grammar.words.verb && words.verb !== words.is && !isNot?.[0].includes("{verb}");
  return {
    name: axis.name,
    items: axis.items,
    who: own.who ?? (plain ? undefined : who),
    is: own.is ?? is,
    isNot: own.isNot ?? (own.is || (hasOwnVerb && is?.[0].includes("{verb}")) ? undefined : isNot),
    to: own.to,
    notTo: own.notTo,
    mention: own.mention ?? mention,
    nextCell: own.nextCell,
  };
}

/** Throws an InputError if a slot asks for a form that the language lacks, or cannot make of one of the theme's words. */
function checkForms(template: string, words: Words, inflector: Inflector): void {
  for (const slot of slotsOf(template)) {
    const [word, ofClue] = [wordIn(words, bareSlot(slot)), clueSlotIn(slot)];
    const forms = (ofClue ? ofClue.form?.split(".") : slot.split(".").slice(1)) ?? [];
    const isLacking = word && !ofClue && inflector.slot(slot, (one) => wordIn(words, one)) === undefined;
    if (isLacking || !forms.every((form) => inflector.has(form)))
      throw lackingForm([bareSlot(slot), ...forms].join("."), word, inflector);
  }
}

function writeScript(theme: Theme, language: Language, variant: string | undefined, voice: StoryVoice): Script {
  const { grammar } = language;
  const changes = variant === undefined ? {} : (theme.variants?.[variant] ?? {});
  const axis = axisOf(theme, language);
  const own = categoriesOf(theme, variant).map((category) => inVoice(category, voice));
  const lead =
    theme.lead && inVoice({ ...theme.lead, ...changes.categories?.find(({ name }) => name === axis.name) }, voice);
  const plain = !theme.words?.verb && ![lead, ...own].some((category) => category?.who ?? category?.is);
  // A theme that asks "Which probe…?" may not be about people, so it must choose "who" or "which" for itself.
  const { who, ...common } = grammar.words;
  const words = {
    ...common,
    ...(who !== undefined && !theme.words?.which && { who }),
    ...axis.grammar.words,
    ...theme.words,
    ...changes.words,
    ...voice.words,
  };
  const categories = [lead ?? inVoice(axisCategory(theme, axis, plain, words), voice), ...own];
  const stories = changes.stories ?? theme.stories ?? [];
  const contractions = (!theme.early && stories.some(({ asides }) => asides) && grammar.contractions) || {};
  const terms = termsOf(theme, categories);
  const inflector = inflectorFor(grammar, [{ terms: unlessEmpty(terms) }]);
  const setting = {
    grammar,
    inflector,
    words,
    plain,
    contractions,
    lead: lead ?? own[0],
    holders: holdersOf(categories),
  };
  const checked = (slots: readonly string[], template: string): string => {
    checkForms(template, words, inflector);
    const stray = slotsOf(template)
      .map(bareSlot)
      .find((slot) => !slots.includes(slot) && wordIn(words, slot) === undefined);
    if (stray === undefined) return template;
    const problem = `In the theme "${theme.id}", "${template.slice(0, 80)}" has the unknown slot {${stray}}.`;
    throw new InputError(problem, suggest(stray, [...slots, ...Object.keys(words)]));
  };
  const layers = [
    grammar.sentences,
    axis.grammar.sentences,
    plain ? grammar.plain.sentences : {},
    axis.numbered ? {} : grammar.plain.counting,
    theme.sentences ?? {},
  ];
  const compile = (templates: Sentences, more: Words = {}): SentenceBook => {
    const verbs = (more.verb ?? wordIn(words, "verb") ?? "").replace(/^\S+/, (verb) =>
      withEnding(verb, grammar.pluralVerbs),
    );
    const slots = [...SENTENCE_SLOTS, "verbs", ...Object.keys(more)];
    const compiled = (text: string): Sentence =>
      compileSentence(checked(slots, text), { verbs, ...words, ...more }, inflector, grammar.joined?.shared);
    return Object.fromEntries(Object.entries(templates).map(([form, list]) => [form, list.map(compiled)]));
  };
  const sentences = compile(Object.assign({}, ...layers.map(withStandIns)));
  for (const [form, added] of Object.entries(compile(voice.sentences ?? {})) as [Form, Sentence[]][])
    sentences[form]?.push(...added.map((sentence) => ({ ...sentence, ofStory: true })));
  const suitsAny = ({ names, merges, turns }: Sentence): boolean => !names && !merges && !turns;
  const canSay = (form: Form): boolean => sentences[form]?.some(suitsAny) ?? false;
  const canFollow = (form: Form, well: boolean): boolean =>
    (LEADS[form] ?? [0]).every((lead) =>
      sentences[form]?.some((one) => one.lead === lead && suitsAny(one) && !(well && one.doubles)),
    );
  const formsOf = (shape: Shape): Form[] => FORMS_OF[shape] ?? [shape as Form];
  const shapes = SHAPES.filter(
    (shape) =>
      (shape !== "parity" || axis.numbered) && !(lead && ORDER_SHAPES.includes(shape)) && formsOf(shape).every(canSay),
  );
  const following = (well: boolean): Shape[] =>
    grammar.joined && !plain ? shapes.filter((shape) => formsOf(shape).every((form) => canFollow(form, well))) : [];
  const summed = summedKindOf(theme);
  const measures = [
    summed && measureOf(theme, { ...categories[0], words, sentences: theme.sentences }, summed, language, compile),
    ...own.map((category) => category.kind && measureOf(theme, category, category.kind, language, compile)),
  ];
  for (const { text, question = "", words: more = {} } of stories)
    checked([...STORY_SLOTS, ...Object.keys(more)], text + question);
  for (const story of grammar.plain.stories) checked(STORY_SLOTS, story);
  const usual = axis.inPlaces && !axis.numbered ? axis.grammar.listed : axis.grammar.rule;
  const rule = theme.axis.rule ?? (axis.inPlaces || theme.axis.gaps ? usual : undefined);
  const inner = theme.axis.inner ?? axis.grammar.inner ?? grammar.places;
  const inWords = (template: string): string => inflector.filled(template, words);
  const asSaid = (gap: string): string => (!theme.early && wordIn(grammar.amountsInWords, gap)) || gap;
  const [gaps, inners]: string[][] = [[], []];
  return {
    grammar,
    inflector,
    terms,
    words,
    plain,
    axis,
    categories,
    namers: categories.map((category) => namerOf(category, setting)),
    // A child would take another verb for another fact.
    usualNamers: voice.verbs && !theme.early ? scriptOf(theme, language, variant).namers : undefined,
    ordered: !lead,
    early: theme.early ?? false,
    contractions,
    sentences,
    measures,
    selfOrdered: categories.map(
      ({ items }, i) => measures[i] !== undefined || rankingsOf(items.map(({ name }) => name)).length > 0,
    ),
    shapes,
    joinable: following(false),
    wellJoined: following(true),
    rule: rule && !lead ? checked(STORY_SLOTS, rule) : undefined,
    titles: changes.titles ?? theme.titles ?? grammar.plain.titles,
    gap: (steps) => (gaps[steps] ??= axis.inPlaces ? inWords(axis.gap(steps)) : asSaid(axis.gap(steps))),
    inner: (steps) => (inners[steps] ??= inWords(withNumber(grammar, inner, steps - 1, grammar.numbers[steps - 2]))),
  };
}

const scripts = new WeakMap<Theme, { grammar: Grammar; variants: Map<string, Script> }>();

export function scriptOf(theme: Theme, language: Language, variant?: string, story?: Story): Script {
  let known = scripts.get(theme);
  if (known?.grammar !== language.grammar)
    scripts.set(theme, (known = { grammar: language.grammar, variants: new Map() }));
  const voice = storyVoiceOf(story);
  const key = JSON.stringify([variant, voice]);
  let script = known.variants.get(key);
  if (!script) known.variants.set(key, (script = writeScript(theme, language, variant, voice)));
  return script;
}
