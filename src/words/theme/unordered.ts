import type { Size } from "../../puzzle/model.ts";
import type { Story } from "./story-schema.ts";
import { keyOf, type Theme } from "./theme.ts";

const made = new WeakMap<Theme, Theme>();

/** The theme's first category stands where the axis did, and its stories about the axis go. */
function withoutOrder(theme: Theme): Theme {
  const [first, ...categories] = theme.categories;
  const axis = keyOf(theme.axis.name ?? "axis");
  const stays = ({ text, question, about = "", seeks = "" }: Story): boolean =>
    !/\{(first|last|list)\}/.test(text + question) && ![about.split(/[:：]/)[0], seeks].map(keyOf).includes(axis);
  const variants = Object.entries(theme.variants ?? {}).map(([id, variant]) => [
    id,
    { ...variant, stories: variant.stories?.filter(stays) },
  ]);
  return {
    ...theme,
    style: "grid",
    axis: { ...first, kind: undefined },
    lead: first,
    categories,
    stories: theme.stories?.filter(stays),
    variants: Object.fromEntries(variants),
    passedOver: [...(theme.passedOver ?? []), first.name],
  };
}

/**
 * The theme as puzzles of a size use it. Mysteries have no order, and nor has one grid of names against things, unless
 * the user chose a spreadsheet's column to stand in order.
 */
export function themeAt(theme: Theme, { categories }: Pick<Size, "categories">): Theme {
  const [first, second] = theme.categories;
  const joined = theme.join?.some((join) => join.categories.includes(first.name));
  const oneGrid = categories === 1 && second !== undefined && !joined && !theme.axis.nextCell;
  if (theme.lead || !(theme.mystery || theme.ordered === false || oneGrid)) return theme;
  if (!made.has(theme)) made.set(theme, withoutOrder(theme));
  return made.get(theme) ?? theme;
}
