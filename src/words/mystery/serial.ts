// A theme's running story for one book, with plain words for whatever the theme leaves unsaid.
import { suggest } from "../../base/suggest.ts";
import { say, type Phrasebook } from "../language/say.ts";
import { slotsOf } from "../language/slots.ts";
import type { Story } from "../theme/story-schema.ts";
import { nameKey, type Theme } from "../theme/theme.ts";
import type { Serial, SerialChapter } from "../theme/serial-schema.ts";
import { serialStories } from "../theme/stories.ts";

/** Its texts still have their slots. */
export interface WholeSerial extends Required<Pick<Serial, "detective" | "opening" | "ending">> {
  chapters: (SerialChapter & { interlude: string })[];
  finale: Story;
  motiveOf(suspect: string): string;
}

const PLAIN_INTERLUDES = ["first", "second", "third"] as const;

/** A motive may be filed under a first name. */
const isMotiveOf = (key: string, suspect: string): boolean => `${nameKey(suspect)} `.startsWith(`${nameKey(key)} `);

function ownMotive({ motives = {} }: Serial, suspect: string): string | undefined {
  const keys = Object.keys(motives).filter((key) => isMotiveOf(key, suspect));
  return keys.length > 0 ? motives[keys.reduce((a, b) => (b.length > a.length ? b : a))] : undefined;
}

/** A book with more or fewer chapters than the theme wrote keeps the theme's first ones and its last. */
export function serialFor({ serial = {} }: Theme, language: Phrasebook, count: number): WholeSerial {
  const own = serial.chapters ?? [];
  const chapters = Array.from({ length: count }, (_, index) => {
    const [early, last] = own.length > 1 ? [own.slice(0, -1), own.at(-1)] : [own, undefined];
    const chapter = (index === count - 1 && last) || early.at(index);
    const turn = index === count - 1 ? "last" : PLAIN_INTERLUDES[index % PLAIN_INTERLUDES.length];
    return {
      ...chapter,
      title: chapter?.title ?? say(language, "mystery.plain.chapter", { number: index + 1 }),
      interlude: chapter?.interlude ?? say(language, `mystery.plain.interludes.${turn}`),
    };
  });
  const plain = (key: "title" | "text" | "culprit" | "question"): string =>
    say(language, `mystery.plain.finale.${key}`);
  return {
    detective: serial.detective ?? say(language, "mystery.plain.detective"),
    opening: serial.opening ?? say(language, "mystery.plain.opening"),
    chapters,
    finale: {
      ...{ title: plain("title"), culprit: plain("culprit"), question: plain("question") },
      ...(serial.finale ?? { text: plain("text") }),
    },
    ending: serial.ending ?? say(language, "mystery.plain.ending"),
    motiveOf: (suspect) => ownMotive(serial, suspect) ?? say(language, "mystery.plain.motive"),
  };
}

/** The theme with those among its other stories, where a stored closing case can be found. */
export function withSerialStories(theme: Theme, language: Phrasebook): Theme {
  const closings = (theme.serial?.chapters ?? []).flatMap((chapter) => chapter.case ?? []);
  return { ...theme, stories: [...(theme.stories ?? []), ...closings, serialFor(theme, language, 0).finale] };
}

/** For `check --theme`: what a running story gets wrong, and what it leaves to our plain words. */
export function inspectSerial(theme: Theme): { lines: string[]; faults: string[]; queries: string[] } {
  const { serial, mystery, categories } = theme;
  if (!serial) return { lines: [], faults: [], queries: [] };
  const { chapters = [], motives = {}, ending } = serial;
  const suspects = categories[0].items.map(({ name }) => name);
  const strays = Object.keys(motives).filter((key) => !suspects.some((suspect) => isMotiveOf(key, suspect)));
  const lacking = suspects.filter((suspect) => ownMotive(serial, suspect) === undefined);
  const shared = [serial.opening, ...chapters.flatMap((one) => [one.opening, one.interlude]), ending];
  const told = [...shared, ...serialStories(theme).map(({ text }) => text)].join(" ");
  const unsaid = (["detective", "opening", "chapters", "finale", "ending"] as const).filter((key) => !serial[key]);
  return {
    lines: [
      ...(serial.detective ? [`Detective: ${serial.detective}`] : []),
      ...chapters.map(
        ({ title, case: closing }, i) => `${i + 1}. ${title}${closing?.title ? ` | ${closing.title}` : ""}`,
      ),
      ...(serial.finale?.title ? [`Finale: ${serial.finale.title}`] : []),
    ],
    faults: [
      ...(mystery ? [] : ['It has a running story, but only a whodunit can tell one. Add "mystery: true".']),
      ...strays.map(
        (key) => `The running story has a motive for "${key}", who is no suspect. ${suggest(key, suspects)}`,
      ),
    ],
    queries: [
      ...(unsaid.length > 0 ? [`The running story has plain words for: ${unsaid.join(", ")}.`] : []),
      ...(lacking.length > 0 ? [`The running story has no motive for ${lacking.join(", ")}.`] : []),
      ...(ending && !slotsOf(ending).includes("motive") && lacking.length < suspects.length
        ? ["The running story's ending has no {motive}, so the motives are never told."]
        : []),
      ...suspects
        .filter((suspect) => told.includes(suspect))
        .map((suspect) => `The running story names ${suspect}, who may not be in the cast, or may be the culprit.`),
    ],
  };
}
