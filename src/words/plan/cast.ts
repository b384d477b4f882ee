// One floor plan's people and story, drawn from a setting.
import { pick, shuffled, type Random } from "../../base/random.ts";
import type { CastMember } from "../../puzzle/mystery/mystery.ts";
import { EXTRAS, HAIR_COLOURS, HAIR_STYLES, SKINS, portraitName, portraitNamed } from "../../puzzle/plan/portrait.ts";
import type { NamedFloor, People, PlanSpeech } from "../../puzzle/plan/stored.ts";
import type { Language } from "../language/language.ts";
import { say } from "../language/say.ts";
import { capitalise } from "../language/splice.ts";
import { allTitles } from "../language/titles.ts";
import { nameKey, plainLetters } from "../theme/theme.ts";
import { phrased } from "./phrases.ts";
import type { PlanStory, Setting, SettingPerson, SettingThing } from "./setting.ts";
import { defined, unlessEmpty } from "../../base/defined.ts";
import { inflectorOf } from "../language/inflect.ts";
import { Nouns } from "../theme/terms.ts";
import { filledSentences } from "../language/sentences.ts";

export interface PlanCast {
  /** The suspects in alphabetical order, then the victim or prize. */
  people: People;
  culprit: { aloneWith: string; prize?: boolean };
  title: string;
  intro: string;
  question: string;
  /** The sentence that names the culprit and closes the story. */
  closing(culprit: string): string;
  /** The setting's words for what a floor has, and for the prize. */
  speechFor(plan: NamedFloor): PlanSpeech | undefined;
}

type Look = NonNullable<SettingPerson["look"]>[number];

/** The looks that clues may speak of, each with those that a solver could mistake for it. */
const TRAITS = {
  glasses: [],
  hat: ["headscarf", "turban"],
  beard: [],
  scarf: ["headscarf"],
} as const satisfies Partial<Record<Look, readonly Look[]>>;
const PRIZE_PICTURE = "trophy";

function pictureOf({ name, picture, look = [] }: SettingPerson): string {
  const among = <T extends Look>(list: readonly T[]): T | undefined => list.find((word) => look.includes(word));
  const extras = Object.fromEntries(EXTRAS.map((extra) => [extra, look.includes(extra)]));
  const features = { hair: among(HAIR_STYLES), hairColour: among(HAIR_COLOURS), skin: among(SKINS) };
  return picture ?? portraitName({ seed: name, ...features, ...extras });
}

/** Those that some have and some lack. One that a single person has would only be another name for them. */
function traitsOf(cast: readonly SettingPerson[], language: Language): People["traits"] {
  const having = (word: Look): string[] => cast.filter(({ look }) => look?.includes(word)).map(({ name }) => name);
  const traits = (Object.keys(TRAITS) as (keyof typeof TRAITS)[])
    .filter((trait) => TRAITS[trait].every((alike) => having(alike).length === 0))
    .map((trait) => [say(language, `setting.traits.${trait}`), having(trait)] as const)
    .filter(([, members]) => members.length > 1 && members.length < cast.length);
  return traits.length > 0 ? Object.fromEntries(traits) : undefined;
}

/** Thai writes some vowels before a name's first consonant. */
const initialOf = (name: string): string => [...plainLetters(name).replace(/^\p{Logical_Order_Exception}/u, "")][0];

/** So many suspects. Their initials differ, from each other's and the victim's, as far as the setting's people allow. */
function suspectsOf({ people, extras }: Setting, count: number, victim: string, random: Random): SettingPerson[] {
  const [chosen, names] = [[] as SettingPerson[], new Set([nameKey(victim)])];
  const initials = new Set(victim.split(/ (?=\p{Lu})/u).map(initialOf));
  for (const list of [people, extras]) {
    const order = chosen.length < count ? shuffled(random, list) : [];
    for (const choosy of [true, false])
      for (const person of order) {
        if (chosen.length === count || names.has(nameKey(person.name))) continue;
        if (choosy && initials.has(initialOf(person.name))) continue;
        chosen.push(person);
        names.add(nameKey(person.name));
        initials.add(initialOf(person.name));
      }
  }
  // Only in a script with capitals do the characters' codes give the order. In any other, the setting's order stands.
  if (chosen.every(({ name }) => /^\p{Cased}/u.test(name)))
    return chosen.sort((a, b) => (plainLetters(a.name) < plainLetters(b.name) ? -1 : 1));
  return [...people, ...extras].filter((person) => chosen.includes(person));
}

interface Target {
  /** As the list of people has it, and as a sentence says it. */
  readonly person: SettingPerson;
  readonly said: string;
  readonly isPrize: boolean;
}

/** A story's victim or prize. A story that has neither but speaks of `{victim}` takes one of the setting's people. */
function targetOf({ people, extras }: Setting, language: Language, story: PlanStory, anyone: () => string): Target {
  const speaksOfVictim = [story.text, story.question, story.answer].some((text) => text?.includes("{victim}"));
  const isPrize = story.prize !== undefined || !(story.victim ?? speaksOfVictim);
  const typed = story.victim ?? story.prize ?? { name: isPrize ? say(language, "setting.prize") : anyone() };
  const the = (name: string): string => phrased(language, "planNames.the", { name }, name);
  const [, rest = ""] = /^\S+ (.+)/.exec(typed.name) ?? [];
  const noun = new Nouns(inflectorOf(language.grammar)).bare(typed.name);
  const bare = noun === typed.name && nameKey(the(rest)) === nameKey(typed.name) ? rest : noun;
  const listed = isPrize ? undefined : [...people, ...extras].find(({ name }) => nameKey(name) === nameKey(typed.name));
  if (listed) return { person: { ...listed, ...defined(typed), name: listed.name }, said: listed.name, isPrize };
  const said = noun !== typed.name ? typed.name : bare !== typed.name || /^\p{Ll}/u.test(bare) ? the(bare) : bare;
  const person = { ...(isPrize && { picture: PRIZE_PICTURE }), ...defined(typed), name: capitalise(bare) };
  return { person, said, isPrize };
}

function speechOf(
  { areas, things, door, gate, window }: Setting,
  plan: NamedFloor,
  { person, said, isPrize }: Target,
): PlanSpeech {
  const some = <T extends object>(entries: readonly (readonly [string, T])[]): Record<string, T> | undefined => {
    const worded = entries.filter(([, words]) => Object.keys(words).length > 0);
    return worded.length > 0 ? Object.fromEntries(worded) : undefined;
  };
  return defined({
    areas: some(
      areas
        .filter(({ name }) => Object.values(plan.areas).includes(name))
        .map((area) => [area.name, defined({ the: area.the, in: area.in })]),
    ),
    things: some(
      [door, gate, window, ...things]
        .filter(({ name }) => plan.things.some((thing) => thing.name === name))
        .map(({ name, a, the, on, beside }: Pick<SettingThing, "name" | "a" | "the" | "on" | "beside">) => [
          name,
          defined({ a, the, on, beside }),
        ]),
    ),
    people: isPrize || said !== person.name ? { [person.name]: said } : undefined,
  });
}

function castWith(
  setting: Setting,
  language: Language,
  story: PlanStory,
  suspects: readonly SettingPerson[],
  target: Target,
): Omit<PlanCast, "title"> {
  const everyone = [...suspects, target.person];
  const numbers = [...language.grammar.numbers, say(language, "setting.ten"), say(language, "setting.eleven")];
  const slots = { count: numbers[suspects.length - 1], victim: target.said, prize: target.said };
  const written = (template: string, who = ""): string => {
    const values: Record<string, string> = { ...slots, who };
    return filledSentences(inflectorOf(language.grammar), template, (slot) => values[slot]);
  };
  return {
    people: defined({
      items: everyone.map(({ name }) => name),
      traits: traitsOf(everyone, language),
      pictures: everyone.map(pictureOf),
      cards: everyone.some(({ card }) => card) ? everyone.map(({ card = "" }) => card) : undefined,
    }),
    culprit: defined({ aloneWith: target.person.name, prize: target.isPrize || undefined }),
    intro: written(story.text),
    question: written(story.question ?? say(language, "setting.question")),
    closing: (culprit) => written(story.answer ?? say(language, "setting.answer"), culprit),
    speechFor: (plan) => unlessEmpty(speechOf(setting, plan, target)),
  };
}

const plainStory = (language: Language): PlanStory => ({ text: say(language, "setting.story") });

/** Someone from a mystery's cast, whose portrait tells their look. */
function visitorOf({ name, picture }: CastMember): SettingPerson {
  const portrait = portraitNamed(picture ?? "");
  return defined({ name, picture, look: portrait && [portrait.hair, ...EXTRAS.filter((extra) => portrait[extra])] });
}

/** The people for a floor of this side, who may be `visitors`, and their story. Nothing here knows where anyone was, or who did it. */
export function castPlan(
  setting: Setting,
  language: Language,
  side: number,
  random: Random,
  story = plainStory(language),
  visitors?: readonly CastMember[],
): PlanCast {
  const others = (some: SettingPerson[]): SettingPerson[] =>
    some.filter((one) => !visitors?.some(({ name }) => nameKey(name) === nameKey(one.name)));
  const locals = others(setting.people).length > 0 ? others(setting.people) : others(setting.extras);
  const anyone = (): string => pick(random, locals).name;
  const pool = visitors ? { ...setting, people: visitors.map(visitorOf), extras: [] } : setting;
  const target = targetOf(setting, language, story, anyone);
  const suspects = suspectsOf(pool, side - 1, target.person.name, random);
  const title = story.title ?? pick(random, allTitles(setting.titles ?? language.grammar.plain.titles));
  return { ...castWith(setting, language, story, suspects, target), title };
}

/** A stored plan's people in its setting's present words. Someone who has left the setting keeps their portrait. */
export function recastPlan(
  setting: Setting,
  language: Language,
  { title, people }: { title: string; people: People },
  story = plainStory(language),
): PlanCast {
  const listed = [...setting.people, ...setting.extras];
  const suspects = people.items
    .slice(0, -1)
    .map((name, i) => listed.find((one) => one.name === name) ?? { name, picture: people.pictures?.[i] });
  const target = targetOf(setting, language, story, () => people.items[suspects.length]);
  const cast = castWith(setting, language, story, suspects, target);
  // Clues may speak of traits, so those stay, with the portraits that show them.
  const kept = defined({ ...cast.people, traits: people.traits, pictures: people.pictures });
  return { ...cast, people: kept, title: story.title ?? title };
}
