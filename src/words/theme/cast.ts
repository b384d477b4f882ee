import type { Size, Style } from "../../puzzle/model.ts";
import { below, type Random } from "../../base/random.ts";
import type { Shape } from "../../puzzle/shape.ts";
import type { Category, JoinedName } from "../../puzzle/stored.ts";
import { drawCategories, type CastOptions } from "./fit.ts";
import type { Language } from "../language/language.ts";
import type { Naming } from "./naming.ts";
import { scriptOf, type Script } from "./script.ts";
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
  /** The category that the closing question asks for: the theme's first, or the axis if that is left out. */
  sought: number;
}

/** Some of a script's categories, by index, each with some of its items. The axis comes first. */
export function castOf(theme: Theme, script: Script, drawn: readonly (readonly [number, number[]])[]): Cast {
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
    sought: drawn[1]?.[0] === 1 ? 1 : 0,
  };
}

/** Distinct indices in rising order, so that a list keeps the theme's order and tells nothing. */
function sample(random: Random, length: number, count: number): number[] {
  const indices: number[] = [];
  for (let top = length - count; top < length; top++) {
    const index = below(random, top + 1);
    indices.push(indices.includes(index) ? top : index);
  }
  return indices.sort((a, b) => a - b);
}

export function castTheme(
  theme: Theme,
  language: Language,
  size: Size,
  random: Random,
  options: CastOptions = {},
): Cast {
  const { variant, chosen } = drawCategories(theme, size, options, random);
  const script = scriptOf(theme, language, variant);
  const { axis, categories } = script;
  const start = axis.inPlaces ? 0 : below(random, axis.items.length - size.positions + 1);
  const stretch = Array.from({ length: size.positions }, (_, i) => start + i);
  const drawn = chosen.map(
    (index) => [index + 1, sample(random, categories[index + 1].items.length, size.positions)] as const,
  );
  const cast = castOf(theme, script, [[0, stretch], ...drawn]);
  return variant === undefined ? cast : { ...cast, variant };
}
