import type { Spoken } from "../language/dialect.ts";
import { rewordAll, rewording, type Reword } from "../language/reword.ts";
import { plainLetters, type Theme, type ThemeItem } from "./theme.ts";

/** These hold codes, not words. */
const CODES = ["id", "language", "style", "kind", "picture", "motifs", "design"];

const byName = (a: ThemeItem, b: ThemeItem): number => (plainLetters(a.name) < plainLetters(b.name) ? -1 : 1);

/** A list that was in alphabetical order still is, once "lorry" has become "truck". */
export function reordered(items: ThemeItem[], before: readonly ThemeItem[]): ThemeItem[] {
  const sorted = before.every((item, i) => i === 0 || byName(before[i - 1], item) < 0);
  return sorted && !items.some(({ name }) => /^\P{L}/u.test(name)) ? items.toSorted(byName) : items;
}

function reworded(theme: Theme, reword: Reword): Theme {
  const spoken = rewordAll(theme, reword, CODES);
  const categories = spoken.categories.map((category, i) => ({
    ...category,
    items: category.kind ? category.items : reordered(category.items, theme.categories[i].items),
  }));
  const names = [...theme.categories, ...(theme.join ?? [])].map(({ name }) => [name, reword(name)] as const);
  const renamed = Object.fromEntries(names.filter(([before, after]) => before !== after));
  return Object.assign(spoken, { categories, renamed });
}

/** How a dialect rewords a built-in theme. */
export const rewordingOf = ({ id }: { id: string }, { dialect, grammar }: Spoken): Reword =>
  dialect ? rewording(dialect, dialect.themes[id] ?? {}, grammar) : (text) => text;

const known = new WeakMap<Theme, WeakMap<Spoken, Theme>>();

/** A built-in English theme as a dialect has it. Any other language leaves it as it is. */
export function themeInDialect(theme: Theme, language: Spoken): Theme {
  const { dialect, code } = language;
  if (!dialect) return theme;
  const spoken = known.get(theme) ?? new WeakMap<Spoken, Theme>();
  const made = spoken.get(language) ?? reworded({ ...theme, language: code }, rewordingOf(theme, language));
  known.set(theme, spoken.set(language, made));
  return made;
}
