import { CULPRIT, CULPRIT_CATEGORY, itemAt, type Item, type Size, type Style } from "../../puzzle/model.ts";
import { InputError } from "../../base/errors.ts";
import { below, pick, type Random } from "../../base/random.ts";
import type { Category, JoinedName } from "../../puzzle/stored.ts";
import { drawCategories, type CastOptions } from "./fit.ts";
import { deviceGrammar, type Language } from "../language/language.ts";
import { unbracketed } from "../language/slots.ts";
import type { Naming } from "./naming.ts";
import { scriptOf, type Script } from "./script.ts";
import type { Device } from "../../puzzle/devices.ts";
import { devicesOf } from "./devices.ts";
import type { Measure } from "./measure.ts";
import { themeAt } from "./unordered.ts";
import { optionsFor, tellingsAt, type Telling } from "./stories.ts";
import type { Story } from "./story-schema.ts";
import { asidesOf } from "./story-voice.ts";
import { speechOf } from "./speech.ts";
import type { ThemeItem, Theme } from "./theme.ts";
import { defined, unlessEmpty } from "../../base/defined.ts";
import { termsAmong } from "./terms.ts";

export { largestSizes, themeFits, type CastOptions } from "./fit.ts";

/** One puzzle's categories and items, drawn from a theme, with the words for them. */
export interface Cast {
  categories: Category[];
  style: Style;
  variant?: string;
  joined?: JoinedName[];
  script: Script;
  /** By category and index, as an item is numbered. */
  namings: Naming[][];
  named: boolean[];
  /** The categories whose items have an order of their own, beside which the axis's words of order would mislead. */
  selfOrdered: number[];
  measures: (Measure | undefined)[];
  devices: readonly Device[];
  story?: Story;
  /** The bare words of each aside that its clues may have. */
  asides?: readonly string[];
  /** The closing question asks which item of `sought` goes with `asked`. A joined name is several categories. */
  asked: Item;
  sought: readonly number[];
}

type Drawn = readonly (readonly [category: number, indices: number[]])[];

/** What only some casts have. */
interface Extras {
  readonly devices?: readonly Device[];
  /** What the clues call the culprit, where there is one. */
  readonly culprit?: string;
}

function listFor(
  script: Script,
  [category, indices]: Drawn[number],
  namings: Naming[],
  devices: readonly Device[],
): Category {
  const { name, items: all, traits = {} } = script.categories[category];
  const { mention, mentionsWho, named } = script.namers[category];
  const items = indices.map((index) => all[index]);
  const labels = items.map((item) => item.name);
  const column = (textOf: (item: ThemeItem) => string | undefined): string[] | undefined =>
    items.some(textOf) ? items.map((item) => textOf(item) ?? "") : undefined;
  // The company that an item is in picks its line, so rewording a puzzle picks the same one.
  const company = indices.reduce((sum, index) => sum + index, 0);
  const held = Object.keys(devices.includes("traits") ? traits : {})
    .map((trait) => [trait, labels.filter((_, i) => items[i].traits?.includes(trait))] as const)
    .filter(([, members]) => members.length > 0);
  const measure = devices.includes("sums") ? script.measures[category] : undefined;
  // A story's verb suits a clue or two, but a solution may say the theme's more briefly.
  const spoken = namings.map((own, i) => {
    const usual = script.usualNamers?.[category].namingOf(indices[i]);
    return usual ? { ...own, is: [...own.is, ...usual.is], isNot: [...own.isNot, ...usual.isNot] } : own;
  });
  return defined({
    name,
    items: labels,
    mention: mention === "{}" ? undefined : mention,
    who: mentionsWho || undefined,
    speech: script.plain ? undefined : speechOf(spoken, labels, named),
    terms:
      unlessEmpty(script.terms) &&
      termsAmong(script.terms, [
        ...spoken.flatMap(({ who, it = [] }) => [who, it].flat()),
        ...(category === 0 ? Object.values(script.words) : []),
      ]),
    pictures: column(({ picture }) => picture),
    fullNames: column(({ fullName }) => fullName),
    cards: column(({ card }) => card?.[company % card.length]),
    traits: held.length > 0 ? Object.fromEntries(held) : undefined,
    values: measure?.sums.length ? indices.map((index) => measure.values[index]) : undefined,
  });
}

/** Some of a script's categories, by index, each with some of its items. The axis comes first. */
export function castOf(theme: Theme, script: Script, drawn: Drawn, { devices = [], culprit }: Extras = {}): Cast {
  const namings = drawn.map(([category, indices]) => indices.map((index) => script.namers[category].namingOf(index)));
  const categories = drawn.map((one, i) => listFor(script, one, namings[i], devices));
  const { kind } = theme.axis;
  if (kind === "row" || kind === "floor") categories[0].layout = kind;
  if (kind === "row" && theme.words?.in) categories[0].preposition = theme.words.in;
  const joined = theme.join?.filter((join) => categories.some(({ name }) => name === join.categories[0]));
  if (culprit) namings[CULPRIT_CATEGORY] = [culpritNaming(script, culprit)];
  return {
    categories,
    style: theme.style,
    joined: joined?.length ? joined : undefined,
    script,
    namings,
    named: drawn.map(([category]) => script.namers[category].named),
    selfOrdered: drawn.flatMap(([category], i) => (i > 0 && script.selfOrdered[category] ? i : [])),
    measures: drawn.map(([category]) => script.measures[category]),
    devices,
    asked: CULPRIT,
    sought: [0],
  };
}

function culpritNaming({ grammar: { derived }, inflector, words }: Script, phrase: string): Naming {
  const said = (template: string): string => inflector.filled(unbracketed(template), { ...words, phrase });
  return { who: [phrase], is: [{ text: said(derived.is), head: "", tail: "" }], isNot: [said(derived.isNot)] };
}

/** Distinct indices in rising order, so that a list keeps the theme's order and tells nothing. */
function sample(random: Random, length: number, count: number, wanted?: number): number[] {
  if (wanted !== undefined) {
    const others = sample(random, length - 1, count - 1).map((index) => (index < wanted ? index : index + 1));
    return [wanted, ...others].sort((a, b) => a - b);
  }
  const indices: number[] = [];
  for (let top = length - count; top < length; top++) {
    const index = below(random, top + 1);
    indices.push(indices.includes(index) ? top : index);
  }
  return indices.sort((a, b) => a - b);
}

/** The places of some named suspects in their list, in its order. A variant may have others. */
function indicesOf(names: readonly string[], items: readonly ThemeItem[], { id }: Theme): number[] {
  const missing = names.find((name) => !items.some((item) => item.name === name));
  if (missing === undefined) return items.flatMap(({ name }, index) => (names.includes(name) ? index : []));
  throw new InputError(
    `A variant of "${id}" has no suspect "${missing}".`,
    "One mystery needs the same suspects in every variant.",
  );
}

/** What the closing question asks: as the story has it, or else the theme's first category, for an item by chance. */
function questionIn(
  cast: Cast,
  drawn: Drawn,
  telling: Telling | undefined,
  random: Random,
): Pick<Cast, "asked" | "sought"> {
  const placeOf = (category: number): number => drawn.findIndex(([own]) => own === category);
  const names = cast.categories.map(({ name }) => name);
  const lead = cast.script.ordered && drawn.length > 2 ? Math.max(0, placeOf(1)) : 0;
  const join = cast.joined?.find(({ categories }) => categories.includes(names[lead]));
  const sought = telling?.seeks?.map(placeOf) ?? join?.categories.map((name) => names.indexOf(name)) ?? [lead];
  const positions = drawn[0][1].length;
  if (telling?.about) {
    const { category, index } = telling.about;
    const place = placeOf(category);
    return {
      sought,
      asked: itemAt(
        place,
        category || !cast.script.ordered ? drawn[place][1].indexOf(index) : index < 0 ? positions - 1 : 0,
      ),
    };
  }
  // "Who keeps the fish?" is a better question than "Who lives in house 2?".
  const open = [...names.keys()].filter((category) => category > 0 && !sought.includes(category));
  return { sought, asked: itemAt(open.length > 0 ? pick(random, open) : 0, below(random, positions)) };
}

/** A cast for a story, or for any story of the theme that fits. */
export function castTheme(
  whole: Theme,
  language: Language,
  size: Size,
  random: Random,
  options: CastOptions = {},
  telling: Telling | undefined = pick(random, tellingsAt(whole, size, options)),
): Cast {
  const { variant, chosen } = drawCategories(whole, size, telling ? optionsFor(telling, options) : options, random);
  const theme = themeAt(whole, size);
  const script = scriptOf(theme, language, variant, telling?.story);
  const { axis, categories } = script;
  const draw = (category: number): Drawn[number] => {
    if (category === 0 && options.suspects) return [0, indicesOf(options.suspects, categories[0].items, theme)];
    const wanted = telling?.about?.category === category ? telling.about.index : undefined;
    if (category > 0 || !script.ordered)
      return [category, sample(random, categories[category].items.length, size.positions, wanted)];
    const start = axis.inPlaces ? 0 : below(random, axis.items.length - size.positions + 1);
    return [0, Array.from({ length: size.positions }, (_, i) => start + i)];
  };
  const drawn = [0, ...chosen.map((index) => index + 1)].map(draw);
  const story = telling?.retold ? { ...telling.story, asides: undefined } : telling?.story;
  const culprit = theme.mystery ? (story?.culprit ?? deviceGrammar(language.grammar).culprit) : undefined;
  const cast = castOf(theme, script, drawn, { devices: devicesOf(theme, options.devices), culprit });
  return {
    ...cast,
    ...(!culprit && questionIn(cast, drawn, telling, random)),
    variant,
    story,
    asides: asidesOf(story),
  };
}
