// From a setting's file to the setting: its defaults, its dialect, and what a user's file adds to a built-in one.
import { EDGE_DRAWINGS, FLOOR_DRAWINGS, drawingCalled, headWordOf } from "../../puzzle/plan/drawings.ts";
import type { NamedFloor } from "../../puzzle/plan/stored.ts";
import type { Spoken } from "../language/dialect.ts";
import { rewordAll, type Reword } from "../language/reword.ts";
import { say, type PhraseIn, type Phrasebook } from "../language/say.ts";
import { withMotifs } from "../theme/cover.ts";
import { rewordingOf } from "../theme/in-dialect.ts";
import { nameKey } from "../theme/theme.ts";
import { COMPANIONS, habitsOf } from "./furniture.ts";
import { namesIn, type AreaFile, type SettingExtension, type SettingFile } from "./setting-schema.ts";
import type { Opening, Setting, SettingArea, SettingPerson, SettingThing } from "./setting.ts";
import { defined } from "../../base/defined.ts";
import { inflectorOf } from "../language/inflect.ts";
import { Nouns } from "../theme/terms.ts";
import { renamedSetting } from "./translation.ts";

type UsualThing = PhraseIn<"setting.things">;

/** What furnishes an area that lists nothing. */
const USUAL_INDOORS: readonly UsualThing[] = ["table", "chair", "plant", "rug", "bookcase"];
const USUAL_OUTDOORS: readonly UsualThing[] = ["tree", "bush", "bench", "path"];
const PRIVATE_THINGS = ["bed", "bath", "shower", "toilet"];

/** The looks of the language's own cast, in the order of its names: a woman and a man by turns. */
const USUAL_LOOKS: readonly SettingPerson["look"][] = [
  ["bob", "glasses"],
  ["short", "hat"],
  ["long", "scarf"],
  ["quiff", "glasses"],
  ["bun"],
  ["short", "beard"],
  ["braids", "hat"],
  ["tousled", "scarf"],
  ["wavy", "glasses"],
  ["curly", "beard"],
  ["long", "hat"],
  ["quiff"],
];

const isNamed =
  (name: string) =>
  (other: { name: string }): boolean =>
    nameKey(other.name) === nameKey(name);

/** Gives each name as it is first spelled in a list. */
const spellingIn =
  (names: readonly string[]) =>
  (typed: string): string =>
    names.find((name) => nameKey(name) === nameKey(typed)) ?? typed;

/** People list "chairs" and "benches", but a clue speaks of one. */
function singular<T extends { name: string }>(thing: T): T {
  const drawing = drawingCalled(thing.name)?.replace("-", " ") ?? "";
  const isPlural = [`${drawing}s`, `${drawing}es`].includes(nameKey(thing.name));
  return isPlural ? { ...thing, name: thing.name.slice(0, drawing.length) } : thing;
}

/** An owner's floor, with the pictures that the setting gives to its things, and blocked where it says so. */
const ownPlanFrom = (plan: NamedFloor, { things = [] }: SettingFile): NamedFloor => ({
  ...plan,
  things: plan.things.map((thing) => {
    const { picture, blocks } = things.find(isNamed(thing.name)) ?? {};
    return defined({ ...thing, blocks: (thing.blocks ?? blocks) || undefined, picture: thing.picture ?? picture });
  }),
});

function thingsOf(file: SettingFile, usual: ReadonlyMap<string, string>): SettingThing[] {
  const { things: names } = namesIn(file);
  const spelled = spellingIn(names);
  const typed = [...new Set(names.map(spelled))].map((name) => {
    const own = file.things?.find(isNamed(name));
    const drawing = usual.get(nameKey(name)) ?? drawingCalled(name) ?? drawingCalled(headWordOf(name));
    return { ...own, name, picture: own?.picture ? (drawingCalled(own.picture) ?? own.picture) : drawing };
  });
  return typed.map(({ nextTo, ...thing }) => {
    const companions = typed.filter(({ picture = "" }) => COMPANIONS.get(thing.picture ?? "")?.includes(picture));
    const next = nextTo?.map(spelled) ?? companions.map(({ name }) => name);
    return { ...habitsOf(thing.picture), ...defined(thing), nextTo: next };
  });
}

function areaFrom(area: AreaFile, things: readonly SettingThing[], spelled: (name: string) => string): SettingArea {
  const { size = "medium", outdoors = false, outbuilding = false, always = false, windows = true } = area;
  // Doors and windows go in the walls unasked.
  const stock = (area.things ?? [])
    .map((one) => ({ ...one, thing: things.find(isNamed(one.name))! }))
    .filter(({ thing }) => !EDGE_DRAWINGS.includes(thing.picture ?? ""));
  const isPrivate = size === "small" || stock.some(({ thing }) => PRIVATE_THINGS.includes(thing.picture ?? ""));
  return {
    ...area,
    ...{ name: spelled(area.name), size, outdoors, outbuilding: outbuilding && !outdoors, always, windows },
    private: area.private ?? (isPrivate && !outdoors),
    nextTo: area.nextTo?.map(spelled) ?? [],
    things: stock.map(({ thing: { name }, least, most }, i) =>
      defined({ name, least: least ?? Number(i === 0 && most !== 0), most }),
    ),
  };
}

/** Fills in all that a file leaves out. */
export function settingFrom(given: SettingFile, id: string, language: Phrasebook): Setting {
  const nouns = new Nouns(inflectorOf(language.grammar));
  const typed = renamedSetting(given, (name) => nouns.bare(name));
  const called = (thing: UsualThing): string => nouns.bare(say(language, `setting.things.${thing}`));
  const usual = new Map([...USUAL_INDOORS, ...USUAL_OUTDOORS].map((thing) => [nameKey(called(thing)), thing]));
  const furnished = (area: AreaFile): AreaFile => {
    const unasked = typed.plans ? [] : area.outdoors ? USUAL_OUTDOORS : USUAL_INDOORS;
    const listed = area.things?.map((one) => (typed.things?.some(isNamed(one.name)) ? one : singular(one)));
    return { ...area, things: listed ?? unasked.map((one) => ({ name: called(one), least: 0 })) };
  };
  const file = { ...typed, areas: typed.areas?.map(furnished) };
  const [things, spelled] = [thingsOf(file, usual), spellingIn(namesIn(file).areas)];
  const opening = (kind: "door" | "gate" | "window"): Opening =>
    nouns.withArticle({ ...file[kind], name: file[kind]?.name ?? called(kind), picture: file[kind]?.picture ?? kind });
  const usualCast = say(language, "setting.people")
    .split(/\s*[,，、]\s*/)
    .map((name, i) => ({ name, look: USUAL_LOOKS[i % USUAL_LOOKS.length] }));
  const extras = [...(file.extras ?? []), ...usualCast];
  return defined({
    ...file,
    id,
    name: file.name ?? id,
    language: file.language ?? language.code,
    areas: (file.areas ?? []).map((area) => nouns.withArticle(areaFrom(area, things, spelled))),
    things: things.map((thing) => nouns.withArticle(thing)),
    ...{ door: opening("door"), gate: opening("gate"), window: opening("window") },
    plans: file.plans?.map((plan) => ownPlanFrom(plan, file)),
    people: file.people ?? [],
    extras: extras.filter((one, i) => extras.findIndex(isNamed(one.name)) === i),
    stories: (file.stories ?? []).map((story) => defined({ ...story, needs: story.needs?.map(spelled) })),
  });
}

/** These hold codes, not words. */
const CODES = [
  "family",
  "id",
  "language",
  "picture",
  "motifs",
  "design",
  "look",
  "size",
  "cells",
  "stands",
  "map",
  "side",
];

/** A built-in English setting as a dialect has it. Any other language leaves it as it is. */
export const settingInDialect = (setting: Setting, language: Spoken): Setting =>
  language.dialect
    ? { ...rewordAll(setting, rewordingOf(setting, language), CODES), language: language.code }
    : setting;

/**
 * A built-in setting with a user's areas, things and stories added, or laid over those of the same name. The user's
 * people are cast before its own. `reword` gives the base's dialect, so that "sledge" still finds "sled".
 */
export function extendedSetting(base: Setting, own: SettingExtension, reword: Reword): SettingFile {
  const names = [...base.areas, ...base.things];
  const known = (name: string): string =>
    (names.find(isNamed(name)) ?? names.find(isNamed(reword(name))))?.name ?? name;
  const inBase = <T extends { name: string; nextTo?: string[] }>(one: T): T =>
    defined({ ...one, name: known(one.name), nextTo: one.nextTo?.map(known) });
  const merged = <T extends { name: string }>(some: readonly T[], changes: readonly T[] = []): T[] => [
    ...some.map((one) => ({ ...one, ...changes.find(isNamed(one.name)) })),
    ...changes.filter(({ name }) => !some.some(isNamed(name))),
  ];
  const areas = own.areas?.map(inBase).map((area) => {
    const before = base.areas.find(isNamed(area.name))?.things;
    const things = area.things?.map(inBase);
    return defined({ ...area, things: before ? merged<NonNullable<typeof things>[number]>(before, things) : things });
  });
  const stories = own.stories?.map((story) => defined({ ...story, needs: story.needs?.map(known) })) ?? [];
  return defined({
    ...base,
    ...own,
    id: undefined,
    extends: undefined,
    areas: merged<AreaFile>(base.areas, areas),
    things: merged<NonNullable<SettingFile["things"]>[number]>(base.things, own.things?.map(inBase)),
    extras: merged(own.people ? base.people : [], own.extras),
    stories: [...base.stories.filter(({ title }) => !title || !stories.some((one) => one.title === title)), ...stories],
  });
}

const isDrawn = ({ picture = "" }: SettingThing): boolean => [...FLOOR_DRAWINGS, ...EDGE_DRAWINGS].includes(picture);

/** The setting with each picture changed, but for the drawings of furniture. */
export function settingWithPictures(setting: Setting, change: (picture: string, owner: string) => string): Setting {
  const found = <T extends { name: string; picture?: string }>(one: T): T =>
    one.picture ? { ...one, picture: change(one.picture, one.name) } : one;
  return {
    ...withMotifs(setting, change),
    things: setting.things.map((thing) => (isDrawn(thing) ? thing : found(thing))),
    people: setting.people.map(found),
    extras: setting.extras.map(found),
    stories: setting.stories.map((story) =>
      defined({ ...story, victim: story.victim && found(story.victim), prize: story.prize && found(story.prize) }),
    ),
  };
}
