import { itemAt, type Item, type Size, type Style } from "../../puzzle/model.ts";
import { below, pick, type Random } from "../../base/random.ts";
import type { Shape } from "../../puzzle/shape.ts";
import type { Category, JoinedName } from "../../puzzle/stored.ts";
import { drawCategories, type CastOptions } from "./fit.ts";
import type { Language } from "../language/language.ts";
import type { Naming } from "./naming.ts";
import { scriptOf, type Script } from "./script.ts";
import { readScale } from "./scale.ts";
import { optionsFor, tellingsAt, type Telling } from "./stories.ts";
import type { Story } from "./story-schema.ts";
import { speechOf } from "./speech.ts";
import type { Theme } from "./theme.ts";

export { checkFits, largestSizes, leftOutNotes, themeFits, type CastOptions } from "./fit.ts";

/** One puzzle's categories and items, drawn from a theme, with the words for them. */
export interface Cast {
  categories: Category[];
  style: Style;
  /** The clues that it can word. */
  shapes: readonly Shape[];
  variant?: string;
  joined?: JoinedName[];
  script: Script;
  /** By category and index, as an item is numbered. */
  namings: Naming[][];
  named: boolean[];
  /** The categories whose items have an order of their own, beside which the axis's words of order would mislead. */
  selfOrdered: number[];
  story?: Story;
  /** The closing question asks which item of `sought` goes with `asked`. A joined name is several categories. */
  asked: Item;
  sought: readonly number[];
}

type Drawn = readonly (readonly [category: number, indices: number[]])[];

/** Some of a script's categories, by index, each with some of its items. The axis comes first. */
export function castOf(theme: Theme, script: Script, drawn: Drawn): Cast {
  const namings = drawn.map(([category, indices]) => indices.map((index) => script.voices[category].namingOf(index)));
  const categories = drawn.map(([category, indices], i): Category => {
    const { name, items } = script.categories[category];
    const { mention, mentionsWho, named } = script.voices[category];
    const labels = indices.map((index) => items[index].name);
    return {
      name,
      items: labels,
      ...(mention === "{}" ? {} : { mention }),
      ...(mentionsWho && { who: true }),
      ...(!script.plain && { speech: speechOf(namings[i], labels, named) }),
    };
  });
  const { kind } = theme.axis;
  if (kind === "row" || kind === "floor") categories[0].layout = kind;
  if (kind === "row" && theme.words?.in) categories[0].preposition = theme.words.in;
  const joined = theme.join?.filter((join) => categories.some(({ name }) => name === join.categories[0]));
  return {
    categories,
    style: theme.style,
    shapes: script.shapes,
    ...(joined?.length ? { joined } : {}),
    script,
    namings,
    named: drawn.map(([category]) => script.voices[category].named),
    selfOrdered: categories.flatMap(({ items }, i) => (i > 0 && readScale(items) ? i : [])),
    asked: itemAt(0, 0),
    sought: [1],
  };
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

/** What the closing question asks: as the story has it, or else the theme's first category, for an item by chance. */
function questionIn(
  cast: Cast,
  drawn: Drawn,
  telling: Telling | undefined,
  random: Random,
): Pick<Cast, "asked" | "sought"> {
  const placeOf = (category: number): number => drawn.findIndex(([own]) => own === category);
  const names = cast.categories.map(({ name }) => name);
  const lead = Math.max(0, placeOf(1));
  const join = cast.joined?.find(({ categories }) => categories.includes(names[lead]));
  const sought = telling?.seeks?.map(placeOf) ?? join?.categories.map((name) => names.indexOf(name)) ?? [lead];
  const positions = drawn[0][1].length;
  if (telling?.about) {
    const { category, index } = telling.about;
    const place = placeOf(category);
    return { sought, asked: itemAt(place, category ? drawn[place][1].indexOf(index) : index < 0 ? positions - 1 : 0) };
  }
  // "Who keeps the fish?" is a better question than "Who lives in house 2?".
  const open = [...names.keys()].filter((category) => category > 0 && !sought.includes(category));
  return { sought, asked: itemAt(open.length > 0 ? pick(random, open) : 0, below(random, positions)) };
}

/** A cast for a story, or for any story of the theme that fits. */
export function castTheme(
  theme: Theme,
  language: Language,
  size: Size,
  random: Random,
  options: CastOptions = {},
  telling: Telling | undefined = pick(random, tellingsAt(theme, size, options)),
): Cast {
  const { variant, chosen } = drawCategories(theme, size, telling ? optionsFor(telling, options) : options, random);
  const script = scriptOf(theme, language, variant);
  const { axis, categories } = script;
  const start = axis.inPlaces ? 0 : below(random, axis.items.length - size.positions + 1);
  const stretch = Array.from({ length: size.positions }, (_, i) => start + i);
  const drawn: Drawn = [
    [0, stretch],
    ...chosen.map((index) => {
      const wanted = telling?.about?.category === index + 1 ? telling.about.index : undefined;
      return [index + 1, sample(random, categories[index + 1].items.length, size.positions, wanted)] as const;
    }),
  ];
  const cast = castOf(theme, script, drawn);
  return { ...cast, ...questionIn(cast, drawn, telling, random), variant, story: telling?.story };
}
