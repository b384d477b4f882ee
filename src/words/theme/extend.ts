// A user's theme that adds to a built-in one.
import type { Reword } from "../language/reword.ts";
import type { Story } from "./story-schema.ts";
import { nameKey, type Theme, type ThemeExtension, type ThemeFile } from "./theme.ts";
import { defined } from "../../base/defined.ts";

/**
 * The built-in theme with the extension's stories, categories and items added, and its other keys in place of its own.
 * `reword` gives the base's dialect, so that "Colour: grey" still finds "Color: gray". The user's texts stay as typed.
 */
export function extended(base: Theme, own: ThemeExtension, reword: Reword): ThemeFile {
  const file = defined({ ...base, ...own, id: undefined, renamed: undefined, extends: undefined });
  const lists = [base.axis, ...base.categories];
  const names = new Set(
    lists.flatMap(({ name = "", items = [] }) => [name, ...items.map((item) => item.name)]).map(nameKey),
  );
  const known = (name: string): string =>
    !names.has(nameKey(name.trim())) && names.has(nameKey(reword(name.trim()))) ? reword(name) : name;
  const topic = (about?: string): string | undefined =>
    about?.replace(
      /^([^:：]*)([:：]?)(.*)$/s,
      (_, list: string, mark: string, item: string) => known(list) + mark + known(item),
    );
  const keyed = <T>(record?: Record<string, T>): Record<string, T> | undefined =>
    record && Object.fromEntries(Object.entries(record).map(([name, value]) => [known(name), value]));
  const told = (story: Story): Story => ({
    ...story,
    about: topic(story.about),
    seeks: story.seeks && known(story.seeks),
    needs: story.needs?.map(known),
    labels: keyed(story.labels),
    verbs: keyed(story.verbs),
    asides: story.asides?.map((aside) => ({ ...aside, about: topic(aside.about) })),
  });

  const changes = own.categories ?? [];
  const isFor = (name: string) => (change: { name: string }) => nameKey(known(change.name)) === nameKey(name);
  const changed = base.categories.map((category) => {
    const change = changes.find(isFor(category.name));
    const items = new Map(category.items.map((item) => [nameKey(item.name), item]));
    for (const item of change?.items ?? []) {
      const name = items.get(nameKey(known(item.name)))?.name ?? item.name;
      items.set(nameKey(name), { ...items.get(nameKey(name)), ...item, name });
    }
    // A category's other verbs go with the one that is replaced.
    return {
      ...category,
      ...(change?.is && { isNot: undefined, to: undefined, notTo: undefined }),
      ...change,
      name: category.name,
      items: [...items.values()],
    };
  });
  const added = changes.filter((change) => !base.categories.some(({ name }) => isFor(name)(change)));
  const stories = own.stories?.map(told) ?? [];
  const withStories = (some?: Story[]): Story[] | undefined =>
    some || stories.length > 0
      ? [...(some ?? []).filter(({ title }) => !title || !stories.some((one) => one.title === title)), ...stories]
      : undefined;
  const variants = Object.entries(base.variants ?? {}).map(([name, variant]) => [
    name,
    { ...variant, stories: variant.stories && withStories(variant.stories) },
  ]);
  return {
    ...file,
    words: { ...base.words, ...own.words },
    sentences: { ...base.sentences, ...own.sentences },
    axis: { ...base.axis, ...(own.axis?.is && { isNot: undefined }), ...own.axis },
    categories: [...changed, ...added.map((one) => ({ items: [], ...one }))],
    stories: withStories(base.stories),
    variants: { ...Object.fromEntries(variants), ...own.variants },
  };
}
