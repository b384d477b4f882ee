import type { Size } from "../../puzzle/model.ts";
import { isEnd, type Story } from "./story-schema.ts";
import { nameKey, type Theme } from "./theme.ts";

const made = new WeakMap<Theme, Theme>();

/** The theme's first category stands where the axis did, and its stories about the axis go. */
export function withoutOrder(theme: Theme): Theme {
  const [first, ...categories] = theme.categories;
  const axis = nameKey(theme.axis.name ?? "axis");
  const stays = ({ text, question, about = "", seeks = "" }: Story): boolean =>
    !/\{(first|last|list)\}/.test(text + question) &&
    !isEnd(about) &&
    ![about.split(/[:：]/)[0], seeks].map(nameKey).includes(axis);
  const variants = Object.entries(theme.variants ?? {}).map(([id, variant]) => [
    id,
    { ...variant, stories: variant.stories?.filter(stays) },
  ]);
  return {
    ...theme,
    style: "grid",
    axis: { ...first, kind: undefined },
    lead: first,
    formerAxis: theme.axis.name,
    categories,
    stories: theme.sheet ? theme.sheet.stories : theme.stories?.filter(stays),
    variants: Object.fromEntries(variants),
    passedOver: [...(theme.passedOver ?? []), first.name],
  };
}

/**
 * The theme as puzzles of a size use it. Mysteries have no order, and nor has one grid of names against things.
 * A spreadsheet's lists have the order of the column that the user chose, or numbered places if they are a list short.
 */
export function themeAt(theme: Theme, { positions, categories }: Size): Theme {
  const [first, second] = theme.categories;
  const joined = theme.join?.some((join) => join.categories.includes(first.name));
  const matched = theme.sheet
    ? !theme.axis.items && categories < theme.categories.filter(({ items }) => items.length >= positions).length
    : categories === 1 && second !== undefined && !joined;
  if (theme.lead || !(theme.mystery || theme.ordered === false || matched)) return theme;
  if (!made.has(theme)) made.set(theme, withoutOrder(theme));
  return made.get(theme) ?? theme;
}
