// `check --theme` for a setting: it draws some floors, and words a clue for all that they hold.
import { InputError } from "../../base/errors.ts";
import { randomFrom } from "../../base/random.ts";
import { counted } from "../../base/report.ts";
import type { Place, PlanClue } from "../../puzzle/plan/model.ts";
import { floorOf } from "../../puzzle/plan/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { castPlan } from "../../words/plan/cast.ts";
import type { PlanNames } from "../../words/plan/phrases.ts";
import { sidesOf, storiesAt, type PlanStory, type Setting } from "../../words/plan/setting.ts";
import type { ThemeProofs } from "../editor.ts";
import { hasWords, isDistinct, storyName, straightQuotes } from "../inspect/stories.ts";
import { drawFloor } from "./floor.ts";
import { provedPlanSentences } from "./gate.ts";

const FLOORS_OF_A_SIDE = 6;

/** The first suspect in each area, and on and beside each thing, by the name of that area or thing. */
function cluesAbout({ plan }: PlanNames): { list: "areas" | "things"; name: string; clue: PlanClue }[] {
  const { areas, things } = floorOf(plan);
  const at = (where: Place): PlanClue => ({ kind: "at", who: 0, where });
  return [
    ...areas.map((name, area) => ({ list: "areas" as const, name, clue: at({ area }) })),
    ...things.flatMap(({ name, blocks, side }) =>
      [...(blocks || side ? [] : [{ on: name }]), { beside: name }].map((where) => ({
        list: "things" as const,
        name,
        clue: at(where),
      })),
    ),
  ];
}

function storyLines(setting: Setting, language: Language): string[] {
  return setting.stories.flatMap((story) => {
    const side = sidesOf(setting).findLast((one) => one <= 6 && storiesAt(setting, one).includes(story));
    const cast = castPlan(setting, language, side ?? sidesOf(setting).at(-1)!, randomFrom(story.text), story);
    return [cast.title, `  ${cast.intro} ${cast.question}`, `  ${cast.closing(cast.people.items[0])}`];
  });
}

const sharedPictures = ({ things }: Setting): string[] =>
  things.flatMap(({ name, picture }, i) => {
    const twin = things.slice(0, i).find((other) => picture && other.picture === picture);
    return twin
      ? `"${twin.name}" and "${name}" have the same drawing. Use one name, or give one another "picture".`
      : [];
  });

/** What a story says that may be false of its puzzle: an area, a suspect, or how many suspects there are. */
function storyQueries(story: PlanStory, { areas, people }: Setting, { grammar }: Language): string[] {
  const text = [story.text, story.question, story.answer].join("\n");
  const named = (list: readonly { name: string }[], sure: readonly (string | undefined)[]): string[] =>
    list.flatMap(({ name }) => (!sure.includes(name) && isDistinct(name) && hasWords(text, name) ? name : []));
  const count = grammar.numbers.slice(2).find((number) => hasWords(story.text, number, "i"));
  return [
    ...named(areas, story.needs ?? []).map(
      (area) =>
        `names "${area}", which its floor may lack. List it under "needs", and say of nobody that they were there.`,
    ),
    ...named(people, [story.victim?.name]).map((name) => `names "${name}", who may not be in it. Use other words.`),
    ...(count && !story.text.includes("{count}") ? [`says "${count}". If that is the suspects, write {count}.`] : []),
  ].map((query) => `The story ${storyName(story)} ${query}`);
}

function queriesOn(setting: Setting, language: Language, drawn: ReadonlySet<string>): string[] {
  const { areas, things, people, plans, stories } = setting;
  const sides = sidesOf(setting);
  // A thing that some area lists may be missing from the trial floors by chance.
  const isListed = (name: string): boolean =>
    !plans && areas.some((area) => area.things.some((one) => one.name === name));
  const unused = [...(plans ? areas : []), ...things].filter(({ name }) => !drawn.has(name) && !isListed(name));
  const untold = stories.filter((story) => !sides.some((side) => storiesAt(setting, side).includes(story)));
  const suspects = sides.at(-1)! - 1;
  return [
    ...things.flatMap(({ name, picture }) =>
      picture
        ? []
        : `"${name}" has no drawing, so it gets a built-in picture of that name or else its initial. Give it a "picture".`,
    ),
    ...sharedPictures(setting),
    ...stories.flatMap((story) => storyQueries(story, setting, language)),
    ...straightQuotes({ ...setting, leftOut: undefined }),
    ...unused.map(
      ({ name }) =>
        `"${name}" is ${plans ? "on none of its floors" : 'in no area. List it under an area\'s "things"'}.`,
    ),
    ...untold.map(
      ({ title, text }) => `No floor has all the areas that "${title ?? text}" needs, so it is never told.`,
    ),
    ...(people.length > 0 && people.length < suspects
      ? [
          `It has ${counted(people.length, "suspect")}, so others join them on floors of over ${people.length + 1} rows.`,
        ]
      : []),
  ];
}

export function inspectSetting(setting: Setting, language: Language): ThemeProofs {
  const said = { areas: new Map<string, Map<string, string>>(), things: new Map<string, Map<string, string>>() };
  const faults = new Set<string>();
  const noting = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.add(error.message.replaceAll("\n", " "));
    }
  };
  function wordFloor(side: number, turn: number): void {
    const plan = setting.plans?.[turn] ?? drawFloor(setting, side, randomFrom("proofs", side, turn));
    const { people, culprit, speechFor } = castPlan(setting, language, sidesOf(setting)[0], randomFrom("proofs"));
    const names = { plan, people, culprit, speech: speechFor(plan) };
    const asked = [...new Map(cluesAbout(names).map((one) => [JSON.stringify(one.clue), one])).values()];
    for (const { list, name } of asked) if (!said[list].has(name)) said[list].set(name, new Map());
    // Two phrases may clash on one floor alone, so each floor's sentences are all read back.
    const clues = asked.map(({ clue }) => clue);
    provedPlanSentences(names, clues, language).forEach(({ text, where }, i) => {
      const own = said[asked[i].list].get(asked[i].name)!;
      if (!own.has(JSON.stringify(where))) own.set(JSON.stringify(where), text);
    });
  }
  for (const side of setting.plans ? [0] : sidesOf(setting))
    for (let turn = 0; turn < (setting.plans?.length ?? FLOORS_OF_A_SIDE); turn++) noting(() => wordFloor(side, turn));

  const [areas, things] = [said.areas, said.things].map((list) =>
    [...list.keys()].sort().map((name) => [...list.get(name)!.values()].join(" | ") || name),
  );
  const people = setting.people.map(({ name, look = [], card }) =>
    [name, look.join(", "), card].filter(Boolean).join(" | "),
  );
  const told = storyLines(setting, language);
  const served = sidesOf(setting)
    .map((side) => ({ size: `${side}x${side}`, puzzles: storiesAt(setting, side).length }))
    .filter(({ puzzles }, index, all) => puzzles !== all[index - 1]?.puzzles);
  const found = {
    stories: setting.stories.length,
    faults: [...faults],
    queries: queriesOn(setting, language, new Set([...said.areas.keys(), ...said.things.keys()])),
  };
  return {
    ...found,
    served,
    data: { areas, things, people, told, ...found },
    sections: [
      ["Areas", areas],
      ["Things", things],
      ["People", people],
      ["Stories", told],
    ],
  };
}
