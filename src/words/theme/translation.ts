// A theme in another language, which takes its lists, traits, pictures and what its stories need from an English one.
import { z } from "zod";
import { defined } from "../../base/defined.ts";
import { inflectorOf } from "../language/inflect.ts";
import type { Language } from "../language/language.ts";
import { textSchema } from "../language/template.ts";
import { Glossary } from "./glossary.ts";
import { reordered } from "./in-dialect.ts";
import { isEnd, MOST_STORIES, storyFields, type Story } from "./story-schema.ts";
import { topicOf } from "./story-voice.ts";
import { withBareName } from "./terms.ts";
import {
  axisSchema,
  categoryFields,
  itemFields,
  nameKey,
  nameSchema,
  orName,
  themeFields,
  type Theme,
  type ThemeCategory,
  type ThemeItem,
} from "./theme.ts";
import { translationHeader } from "./translation-header.ts";

const itemsSchema = z.record(orName(itemFields.omit({ picture: true, traits: true })));

const categorySchema = categoryFields.omit({ optional: true, kind: true, values: true }).extend({
  items: itemsSchema,
  /** By the English trait: its name, and what is said of whoever has an item with it. */
  traits: z.record(z.object({ name: nameSchema, is: textSchema }).strict()).optional(),
});

export const translationSchema = themeFields
  .pick({ format: true, family: true, description: true, language: true, serial: true, titles: true })
  .merge(themeFields.pick({ words: true, terms: true, sentences: true }))
  .extend({
    ...translationHeader,
    axis: axisSchema.omit({ kind: true }).extend({ items: itemsSchema.optional() }).default({}),
    categories: z.record(categorySchema),
    /** The name of each joined name, by its English one. */
    join: z.record(nameSchema).optional(),
    stories: z
      .array(storyFields.extend({ retells: textSchema.optional() }))
      .max(MOST_STORIES)
      .optional(),
  })
  .strict();
export type Translation = z.infer<typeof translationSchema>;

export function translated(base: Theme, own: Translation, { grammar }: Language): { file: unknown; leftOut: string[] } {
  const glossary = new Glossary();
  /** The new names, by the English "category" or "category:item". */
  const names = new Map<string, string>();
  const named = (english: string): string => names.get(nameKey(english)) ?? english;

  function itemsOf(
    list: string,
    items: readonly ThemeItem[],
    given: Translation["axis"]["items"],
  ): [ThemeItem, ThemeItem][] {
    return glossary.paired(items, given, `items of "${list}"`).map(([english, words]) => {
      const item = withBareName(words, inflectorOf(grammar));
      names.set(nameKey(`${list}:${english.name}`), item.name);
      return [english, defined({ ...item, picture: english.picture })];
    });
  }

  function categoryOf([english, words]: [ThemeCategory, Translation["categories"][string]]): ThemeCategory {
    names.set(nameKey(english.name), words.name);
    const all = Object.keys(english.traits ?? {}).map((name) => ({ name }));
    const traits = glossary.paired(all, words.traits, `traits of "${english.name}"`);
    const pairs = itemsOf(english.name, english.items, words.items);
    const items = pairs.map(([before, item]) => {
      const held = traits.flatMap(([{ name }, trait]) => (before.traits?.includes(name) ? trait.name : []));
      return held.length > 0 ? { ...item, traits: held } : item;
    });
    const { named, optional, kind, values } = english;
    return defined({
      ...{ named, optional, kind, ...words },
      values: values && pairs.map(([before]) => values[english.items.indexOf(before)]),
      traits: traits.length > 0 ? Object.fromEntries(traits.map(([, { name, is }]) => [name, is])) : undefined,
      items: kind ? items : reordered(items, english.items),
    });
  }

  const { name: axisName = "axis", kind, items: places } = base.axis;
  names.set(nameKey(axisName), own.axis.name ?? "axis");
  const items = places && itemsOf(axisName, places, own.axis.items).map(([, item]) => item);
  const categories = glossary.paired(base.categories, own.categories, "categories").map(categoryOf);
  const join = glossary.paired(base.join ?? [], own.join, "joined names").map(([english, name]) => {
    names.set(nameKey(english.name), name);
    return { ...english, name, categories: english.categories.map(named) };
  });

  function topicFor(about: string): string {
    const [list = "", item] = topicOf(about);
    return item === undefined
      ? about
      : `${named(list)}: ${isEnd(item) ? item : (names.get(nameKey(`${list}:${item}`)) ?? item)}`;
  }
  const stories = own.stories?.map(({ retells, ...words }): Story => {
    const { about, seeks, needs } = glossary.retold(base.stories ?? [], retells) ?? {};
    return defined({
      about: about && topicFor(about),
      seeks: seeks && named(seeks),
      needs: needs?.map(named),
      ...words,
    });
  });

  const { style, ordered, mystery, onlyWhenNamed, early } = base;
  const { name, description, serial, titles, words, terms, sentences, headline } = own;
  const file = {
    ...{ name, description, serial, titles, words, terms, sentences, style, ordered, mystery, onlyWhenNamed, early },
    ...{ axis: defined({ ...own.axis, kind, items }), categories, stories, join: join.length > 0 ? join : undefined },
    cover: (base.cover ?? headline) && defined({ ...base.cover, headline }),
  };
  return { file: defined(file), leftOut: glossary.leftOut };
}
