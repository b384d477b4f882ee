import type { ItemLists, ThemePart } from "./any-theme.ts";
import { withMotifs } from "./cover.ts";
import { extended } from "./extend.ts";
import { rewordingOf, themeInDialect } from "./in-dialect.ts";
import { checkTheme } from "./stories.ts";
import { extensionSchema, themeFrom, themeSchema } from "./theme.ts";
import type { Theme, ThemeExtension, ThemeFile, ThemeItem } from "./theme.ts";
import { inflectorOf } from "../language/inflect.ts";
import { withBareNames } from "./terms.ts";
import { translated, translationSchema, type Translation } from "./translation.ts";

function mapPictures(theme: Theme, change: (picture: string, owner: string) => string): Theme {
  const changed = (item: ThemeItem): ThemeItem =>
    item.picture ? { ...item, picture: change(item.picture, item.name) } : item;
  const list = <T extends { items?: ThemeItem[] }>(one: T): T =>
    one.items ? { ...one, items: one.items.map(changed) } : one;
  const variants = Object.entries(theme.variants ?? {}).map(([id, variant]) => [
    id,
    variant.categories ? { ...variant, categories: variant.categories.map(list) } : variant,
  ]);
  const lists = { axis: list(theme.axis), categories: theme.categories.map(list) };
  return { ...withMotifs(theme, change), ...lists, ...(theme.variants && { variants: Object.fromEntries(variants) }) };
}

function lists({ axis, categories, variants = {} }: Theme): ItemLists {
  const found = new Map<string, string[]>();
  const changed = Object.values(variants).flatMap((variant) => variant.categories ?? []);
  for (const { name = "", items = [] } of [axis, ...categories, ...changed])
    if (items.length > 0)
      found.set(name, [...new Set([...(found.get(name) ?? []), ...items.map((item) => item.name)])]);
  return Object.fromEntries(found);
}

export const gridThemes: ThemePart<Theme, ThemeFile, ThemeExtension, Translation> = {
  family: "grid",
  schema: themeSchema,
  extensionSchema,
  translationSchema,
  translated,
  from: (file, id, { code, grammar }) => themeFrom(withBareNames(file, inflectorOf(grammar)), id, code),
  extended: (base, extension, language) => extended(base, extension, rewordingOf(base, language)),
  inDialect: themeInDialect,
  check: checkTheme,
  mapPictures,
  lists,
};
