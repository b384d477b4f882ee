// A setting in another language, which takes its floors, furniture, looks and prizes from an English one.
import { z } from "zod";
import { defined } from "../../base/defined.ts";
import { textSchema } from "../language/template.ts";
import { Glossary } from "../theme/glossary.ts";
import { MOST_STORIES } from "../theme/story-schema.ts";
import { orName } from "../theme/theme.ts";
import { translationHeader } from "../theme/translation-header.ts";
import {
  areaSchema,
  personFields,
  settingFields,
  storyFields,
  thingFields,
  type SettingFile,
} from "./setting-schema.ts";
import type { Setting } from "./setting.ts";

export const settingTranslationSchema = settingFields
  .pick({ description: true, language: true, titles: true, door: true, gate: true, window: true })
  .extend({
    family: z.literal("plan").optional(),
    ...translationHeader,
    areas: z.record(orName(areaSchema.pick({ name: true, the: true, in: true }))),
    things: z.record(orName(thingFields.pick({ name: true, a: true, the: true, on: true, beside: true }))),
    people: z.record(orName(personFields.pick({ name: true, card: true }))).optional(),
    stories: z
      .array(storyFields.extend({ retells: textSchema.optional() }))
      .max(MOST_STORIES)
      .optional(),
  })
  .strict();
export type SettingTranslation = z.infer<typeof settingTranslationSchema>;

/** A setting with new names for its areas and things. One that gets none is left out. */
export function renamedSetting<File extends SettingFile>(
  file: File,
  area: (name: string) => string | undefined,
  thing = area,
): File {
  type Rename = typeof area;
  const names = (some: readonly string[] | undefined, rename: Rename): string[] | undefined =>
    some?.flatMap((name) => rename(name) ?? []);
  const each = <T extends { name: string; nextTo?: string[] }>(
    some: readonly T[] | undefined,
    rename: Rename,
  ): T[] | undefined =>
    some?.flatMap((one) => {
      const name = rename(one.name);
      return name === undefined ? [] : defined({ ...one, name, nextTo: names(one.nextTo, rename) });
    });
  const [door, gate, window] = [file.door, file.gate, file.window].map((one) => one && each([one], thing)![0]);
  return defined({
    ...{ ...file, door, gate, window },
    areas: each(file.areas, area)?.map((one) => defined({ ...one, things: each(one.things, thing) })),
    things: each(file.things, thing),
    stories: file.stories?.map((story) => defined({ ...story, needs: names(story.needs, area) })),
    plans: file.plans?.map((plan) =>
      defined({
        ...plan,
        areas: Object.fromEntries(Object.entries(plan.areas).map(([key, name]) => [key, area(name) ?? key])),
        outdoors: names(plan.outdoors, area),
        things: each(plan.things, thing)!,
      }),
    ),
  });
}

/** The English phrases, which must not outlive the names that they go with. */
const NO_WORDS = { a: undefined, the: undefined, in: undefined, on: undefined, beside: undefined, card: undefined };

export function translatedSetting(base: Setting, own: SettingTranslation): { file: unknown; leftOut: string[] } {
  const glossary = new Glossary();
  const [areas, things] = [
    glossary.paired(base.areas, own.areas, "areas"),
    glossary.paired(base.things, own.things, "things"),
  ];
  const worded = <T extends { name: string }>([english, words]: [T, object]): T =>
    defined({ ...english, ...NO_WORDS, ...words, name: english.name });
  const among = (pairs: readonly [{ name: string }, { name: string }][]) => (english: string) =>
    pairs.find(([{ name }]) => name === english)?.[1].name;
  const stories = own.stories?.map(({ retells, ...words }) => {
    const { victim, prize, needs } = glossary.retold(base.stories, retells) ?? {};
    return defined({
      ...words,
      needs: words.needs ?? needs?.map((name) => among(areas)(name) ?? name),
      victim: words.victim && defined({ ...victim, ...NO_WORDS, ...words.victim }),
      prize: words.prize && { ...prize, ...words.prize },
    });
  });
  const structure = { family: base.family, areas: areas.map(worded), things: things.map(worded), plans: base.plans };
  const opening = (kind: "door" | "gate" | "window"): SettingFile["door"] =>
    own[kind] && { picture: base[kind].picture, ...own[kind] };
  const file = {
    ...renamedSetting(structure, among(areas), among(things)),
    ...{ name: own.name, description: own.description, titles: own.titles, stories },
    ...{ door: opening("door"), gate: opening("gate"), window: opening("window") },
    cover: (base.cover ?? own.headline) && defined({ ...base.cover, headline: own.headline }),
    people: glossary
      .paired(base.people, own.people, "people")
      .map(([english, words]) => defined({ ...english, ...NO_WORDS, ...words })),
  };
  return { file: defined(file), leftOut: glossary.leftOut };
}
