import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { themeAt } from "./unordered.ts";
import { suggest } from "../../base/suggest.ts";
import type { Size } from "../../puzzle/model.ts";
import type { Language } from "../language/language.ts";
import { themeFits, variantsOf, type CastOptions } from "./fit.ts";
import { categoriesOf, scriptOf } from "./script.ts";
import { isEnd, type Story } from "./story-schema.ts";
import { topicOf } from "./story-voice.ts";
import { nameKey, type Theme } from "./theme.ts";

/** A story as one of its theme's variants tells it, with its names looked up. */
export interface Telling {
  readonly story: Story;
  readonly variant?: string;
  /** The categories that a puzzle must have for it, besides the axis. */
  readonly needs: readonly string[];
  /** A category is counted from the axis, which is 0. Where that is an order, an index of -1 is the last item. */
  readonly about?: { readonly category: number; readonly index: number };
  /** The categories of the answer: one, or the parts of a joined name. */
  readonly seeks?: readonly number[];
  /** The collection has told it before, so its asides are spent. */
  readonly retold?: boolean;
}

const ENDS = ["first", "last"];

function tellingOf(theme: Theme, story: Story, variant: string | undefined): Telling {
  const categories = categoriesOf(theme, variant);
  const names = [theme.axis.name ?? "axis", ...categories.map(({ name }) => name)];
  const refuse = (problem: string, remedy: string): never => {
    const called = story.title ?? `${story.text.slice(0, 40)}…`;
    throw new InputError(`In the theme "${theme.id}", the story "${called}" ${problem}.`, remedy);
  };
  const indexIn = (known: readonly string[], typed: string, what: string): number => {
    const index = known.findIndex((name) => nameKey(name) === nameKey(typed.trim()));
    return index >= 0 ? index : refuse(`names the unknown ${what} "${typed.trim()}"`, suggest(typed.trim(), known));
  };
  const partsOf = (typed: string): number[] => {
    const join = theme.join?.find(({ name, categories }) =>
      [name, ...categories].map(nameKey).includes(nameKey(typed)),
    );
    return (join?.categories ?? [typed]).map((name) => indexIn(names, name, "category"));
  };

  const [, heading, item] =
    /^(.*?)[:：](.*)$/s.exec(isEnd(story.about) ? `${names[0]}:${story.about}` : (story.about ?? "")) ?? [];
  const category = heading === undefined ? undefined : indexIn(names, heading, "category");
  const list = category ? categories[category - 1] : theme.lead;
  const items = list?.items.map(({ name }) => name) ?? ENDS;
  const about =
    category === undefined ? undefined : { category, index: (list ? 1 : -1) * indexIn(items, item, "item") };
  const seeks = (story.seeks ?? about) === undefined ? undefined : partsOf(story.seeks ?? names[theme.lead ? 0 : 1]);
  if (theme.mystery ? about : !about && (story.question ?? story.answer))
    refuse(
      theme.mystery ? 'has "about", but a mystery is about its culprit' : "has nothing for its question to turn on",
      theme.mystery ? 'Remove "about".' : 'Add "about", such as "Pet: zebra".',
    );
  if (about && seeks?.includes(about.category))
    refuse(`seeks "${names[about.category]}", which it is also about`, 'Name another category under "seeks".');
  // A theme with no order has lost its axis, which a story may still have words for.
  const listed = [...names, ...(theme.formerAxis ? [theme.formerAxis] : [])];
  for (const typed of Object.keys({ ...story.labels, ...story.verbs })) indexIn(listed, typed, "category");
  for (const { about: topic } of story.asides ?? []) {
    const [typed, one] = topicOf(topic);
    const place = typed === undefined ? -1 : indexIn(listed, typed, "category");
    const known = (place === 0 ? theme.axis : categories[place - 1])?.items?.map(({ name }) => name);
    if (known && one !== undefined) indexIn(known, one, "item");
  }
  const needed = new Set([about?.category ?? 0, ...(seeks ?? []), ...(story.needs ?? []).flatMap(partsOf)]);
  return { story, variant, needs: [...needed].filter(Boolean).map((index) => names[index]), about, seeks };
}

const known = new WeakMap<Theme, readonly Telling[]>();

/** All of a theme's stories. It throws an InputError if one names what the theme lacks. */
export function tellingsOf(whole: Theme, size: Size = LIMITS): readonly Telling[] {
  const theme = themeAt(whole, size);
  const tellings =
    known.get(theme) ??
    variantsOf(theme, {}).flatMap((variant) => {
      const stories = (variant !== undefined && theme.variants?.[variant].stories) || (theme.stories ?? []);
      return stories.map((story) => tellingOf(theme, story, variant));
    });
  known.set(theme, tellings);
  return tellings;
}

/** A story that several variants tell counts once. */
export const storyCount = (theme: Theme): number => new Set(tellingsOf(theme).map(({ story }) => story)).size;

/** The options that give a story its variant and its categories. */
export const optionsFor = ({ variant, needs }: Telling, options: CastOptions): CastOptions => ({
  ...options,
  variant,
  with: [...(options.with ?? []), ...needs],
});

/** The stories that a puzzle of this size can have. */
export function tellingsAt(theme: Theme, size: Size, options: CastOptions = {}): Telling[] {
  const variants = variantsOf(theme, options);
  const fitting = new Map<string, boolean>();
  return tellingsOf(theme, size).filter((telling) => {
    const key = [telling.variant, ...telling.needs].join("\n");
    if (!fitting.has(key))
      fitting.set(key, variants.includes(telling.variant) && themeFits(theme, size, optionsFor(telling, options)));
    return fitting.get(key);
  });
}

/** Finds what a schema cannot: unknown slots and names, and an axis whose gaps cannot be told. */
export function checkTheme(theme: Theme, language: Language): void {
  for (const variant of [undefined, ...Object.keys(theme.variants ?? {})])
    scriptOf(themeAt(theme, LIMITS), language, variant);
  for (const { variant, story } of tellingsOf(theme)) scriptOf(themeAt(theme, LIMITS), language, variant, story);
  for (const story of serialStories(theme)) {
    tellingOf(themeAt(theme, LIMITS), story, undefined);
    scriptOf(themeAt(theme, LIMITS), language, undefined, story);
  }
}

/** The stories of its closing cases and its finale. */
export const serialStories = ({ serial }: Theme): Story[] =>
  [...(serial?.chapters ?? []).map((chapter) => chapter.case), serial?.finale].filter((story) => story !== undefined);
