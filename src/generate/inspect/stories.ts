// What an editor would mark in a theme's stories.
import type { AnyStory } from "../../words/theme/any-theme.ts";
import type { Script } from "../../words/theme/script.ts";
import type { Telling } from "../../words/theme/stories.ts";
import { literal } from "../../base/text/literal.ts";

export const storyName = ({ title, text }: AnyStory): string => `"${title ?? `${text.slice(0, 40)}…`}"`;

const LETTER = String.raw`(?![\p{sc=Han}\p{sc=Thai}])[\p{L}\d-]`;
export const hasWords = (text: string, words: string, flags = ""): boolean =>
  text.toLowerCase().includes(words.toLowerCase()) &&
  new RegExp(`(?<!${LETTER})${literal(words)}(?!${LETTER})`, `u${flags}`).test(text);

/** A short name turns up by chance, above all inside a longer word of Thai. */
export const isDistinct = (name: string): boolean => name.length > (/\p{sc=Thai}/u.test(name) ? 4 : 1);

/** The items that a story names, though only the one that it is about is sure to be in its puzzle. */
export function unsureItems({ story, about }: Telling, { categories, namers, ordered, axis }: Script): string[] {
  const text = [story.text, story.question, story.answer].join("\n");
  const named = categories.flatMap(({ name, items }, category) =>
    items.flatMap((item, index) => {
      const isSure = category === 0 && ordered ? axis.inPlaces : about?.category === category && about.index === index;
      // "Red" names an item only as "red blanket".
      const [, behind = ""] = namers[category].namingOf(index).is[0].text.split(item.name);
      const noun = /^\p{Ll}/u.test(item.name) ? (/^ \p{L}+/u.exec(behind)?.[0] ?? "") : "";
      const isOwn = about && categories[about.category].items[about.index]?.name.includes(item.name);
      return !isSure && !isOwn && isDistinct(item.name) && hasWords(text, item.name + noun)
        ? { name, item: item.name }
        : [];
    }),
  );
  if (named.length === 0) return [];
  const [{ name, item }] = named;
  const remedy =
    story.about || story.culprit ? "Use other words." : `Use other words, or add about: "${name}: ${item}".`;
  return [
    `The story ${storyName(story)} names ${named.map((one) => `"${one.item}"`).join(" and ")}, which its puzzle may lack. ${remedy}`,
  ];
}

/** "Five bakers" is false of a puzzle with four. */
export function fixedCounts({ story }: Telling, { grammar, words }: Script): string[] {
  const counts = grammar.numbers.slice(2).map((number) => [number, words.people].join(grammar.space));
  const said = words.people === undefined ? undefined : counts.find((count) => hasWords(story.text, count, "i"));
  return said
    ? [`The story ${storyName(story)} says "${said}", but its puzzle may have another number. Write {count}.`]
    : [];
}

/** Every text in some data. */
const textsIn = (data: unknown): string[] =>
  typeof data === "string"
    ? [data]
    : typeof data === "object" && data !== null
      ? Object.values(data).flatMap(textsIn)
      : [];

/** A book sets curly quotes, beside which straight ones show. */
export function straightQuotes(theme: object): string[] {
  const found = new Set(
    textsIn(theme).flatMap((text) => text.match(/"[^"]{1,30}"|\S*\p{L}['"]\S*|['"]\p{L}\S*/gu) ?? []),
  );
  const shown = [...found].slice(0, 8).join(", ") + (found.size > 8 ? ` and ${found.size - 8} more` : "");
  return found.size > 0 ? [`Some texts have straight quotes, where a book has “ ” and ’: ${shown}.`] : [];
}
