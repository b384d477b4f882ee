// `check --theme` for a setting: it draws some floors, and words a clue for all that they hold.
import { InputError } from "../../base/errors.ts";
import { randomFrom } from "../../base/random.ts";
import { counted } from "../../base/report.ts";
import type { Place, PlanClue } from "../../puzzle/plan/model.ts";
import { floorOf } from "../../puzzle/plan/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { castPlan } from "../../words/plan/cast.ts";
import type { PlanNames } from "../../words/plan/phrases.ts";
import { sidesOf, storiesAt, type Setting } from "../../words/plan/setting.ts";
import type { ThemeProofs } from "../editor.ts";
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

function queriesOn(setting: Setting, drawn: ReadonlySet<string>): string[] {
  const { areas, things, people, plans, stories } = setting;
  const sides = sidesOf(setting);
  const unused = [...areas, ...things].filter(({ name }) => !drawn.has(name));
  const untold = stories.filter((story) => !sides.some((side) => storiesAt(setting, side).includes(story)));
  const suspects = sides.at(-1)! - 1;
  return [
    ...things.flatMap(({ name, picture }) =>
      picture ? [] : `There is no drawing called "${name}". Give it the "picture" of something like it.`,
    ),
    ...unused.map(
      ({ name }) => `"${name}" is on ${plans ? "none of its floors" : "none of the floors that were tried"}.`,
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
    for (const { list, name, clue } of cluesAbout(names)) {
      const own = said[list].get(name) ?? said[list].set(name, new Map()).get(name)!;
      // Two phrases may clash on one floor alone, so each floor's sentences are all read back.
      noting(() => {
        const [{ text, where }] = provedPlanSentences(names, [clue], language);
        if (!own.has(JSON.stringify(where))) own.set(JSON.stringify(where), text);
      });
    }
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
    queries: queriesOn(setting, new Set([...said.areas.keys(), ...said.things.keys()])),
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
