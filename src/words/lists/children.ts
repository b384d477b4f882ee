// Gives any theme or lists the words and titles of the picture book.
import type { Size } from "../../puzzle/model.ts";
import { commaListOf, type ChildrensWords } from "../language/columns-schema.ts";
import type { Language } from "../language/language.ts";
import { fillSlots } from "../language/slots.ts";
import { unasked } from "../theme/devices.ts";
import { themeFits, type CastOptions } from "../theme/fit.ts";
import type { Theme, ThemeCategory } from "../theme/theme.ts";

type Phrased = Pick<ThemeCategory, "who" | "is" | "isNot">;

/** "has the cat" for "chooses the cat", and "the one with the cat" for "the pupil who has the cat". */
function simplified<T extends Phrased>(phrased: T, { simpler, who }: ChildrensWords, determiners: string[]): T {
  const simple = ([phrase]: string[]): string[] => {
    const [hard, easy] = Object.entries(simpler).find(([start]) => phrase.startsWith(start)) ?? ["", ""];
    return [easy + phrase.slice(hard.length)];
  };
  if (!phrased.is || !phrased.isNot || !phrased.who?.[0].includes("{person}")) return phrased;
  const [is, isNot] = [simple(phrased.is), simple(phrased.isNot)];
  const [, part, first] = /^\S+ \[((\S+) .*)\]$/.exec(is[0]) ?? [];
  return { ...phrased, is, isNot, who: who && determiners.includes(first) ? [fillSlots(who, { part })] : phrased.who };
}

/** A theme keeps the phrases, stories and titles that were written for it. Lists get simple ones, and stand in a row. */
export function forChildren(theme: Theme, { grammar: { columns } }: Language): Theme {
  const words = columns?.children;
  if (theme.early || !words) return { ...theme, early: true };
  const stories = words.stories.map((text) => ({ text }));
  const titles = theme.titles ?? words.titles;
  if (!theme.sheet) return { ...theme, early: true, titles, stories: theme.stories ?? stories };
  const simple = <T extends Phrased>(phrased: T): T => simplified(phrased, words, commaListOf(columns.determiners));
  return {
    ...theme,
    early: true,
    titles,
    stories,
    sheet: { ...theme.sheet, stories },
    categories: theme.categories.map((category) => ({ ...simple(category), items: category.items.map(simple) })),
    ...(!theme.axis.items && { style: "row", axis: { kind: "row" } }),
  };
}

/** Where no theme is named: the picture book's that can fill the size, or else any other that is on offer. */
export function childrensThemes(themes: readonly Theme[], size: Size, options: CastOptions): Theme[] {
  const early = themes.filter((theme) => theme.early && themeFits(theme, size, options));
  return early.length > 0 ? early : unasked(themes, size.categories, options.devices);
}
