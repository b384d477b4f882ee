// What a story brings to its clues, over and above its theme's words.
import type { Story } from "./story-schema.ts";
import { nameKey, type ThemeCategory } from "./theme.ts";

export type StoryVoice = Pick<Story, "words" | "labels" | "verbs" | "sentences">;

export const storyVoiceOf = ({ words, labels, verbs, sentences }: StoryVoice = {}): StoryVoice => ({
  words,
  labels,
  verbs,
  sentences,
});

/** A category with a story's labels and verbs. A name is still a name as "Dr {item}". */
export function inVoice(category: ThemeCategory, { labels = {}, verbs = {} }: StoryVoice): ThemeCategory {
  const own = <T>(byName: Record<string, T>): T | undefined =>
    Object.entries(byName).find(([name]) => nameKey(name) === nameKey(category.name))?.[1];
  const [who, predicates] = [own(labels), own(verbs)];
  if (!who && !predicates) return category;
  const named = category.named ?? (category.who?.[0] === "{item}" || undefined);
  return { ...category, ...(who && { who, named }), ...predicates };
}

/** The category and the item in "Pet: zebra". Either may be missing. */
export function topicOf(about: string | undefined): [category?: string, item?: string] {
  const [, category, item] = /^(.*?)(?:[:：](.*))?$/s.exec(about ?? "") ?? [];
  return [category.trim() || undefined, item?.trim()];
}

/** An aside's words, without the comma or stop that shows where it stands. */
export const bareAside = (text: string): string => text.replace(/[,，.。]$/, "");

export const asidesOf = (story: Story | undefined): string[] | undefined =>
  story?.asides?.map(({ text }) => bareAside(text));
