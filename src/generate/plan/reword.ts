// Carries a correction of a setting into a stored floor plan. Its walls, its clues' logic and its id stay.
import { distance } from "fastest-levenshtein";
import { planIdOf, planLogicIdOf } from "../../puzzle/plan/id.ts";
import { PLAN_LISTS, planOutline } from "../../puzzle/plan/outline.ts";
import { namedPlanClue, placementFields, placementOf, planLogicOf, type StoredPlan } from "../../puzzle/plan/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { recastPlan, type PlanCast } from "../../words/plan/cast.ts";
import type { Setting } from "../../words/plan/setting.ts";
import { isMuchTheSame } from "../reword/recast.ts";
import { nameChanger, type Renamings } from "../reword/renames.ts";
import type { Rewording } from "../reword/reword.ts";
import { provedPlanSentences } from "./gate.ts";
import { defined } from "../../base/defined.ts";

/** The plan with its people, areas and things under their new names. Its texts are as they were. */
function withNewPlanNames(puzzle: StoredPlan, renamings: Renamings): StoredPlan {
  const namer = (list: string) => (name: string) => renamings.get(list)?.items.get(name) ?? name;
  const [person, area, thing] = [PLAN_LISTS.people, PLAN_LISTS.areas, PLAN_LISTS.things].map(namer);
  const changed = <T>(
    record: Record<string, T>,
    key: (name: string) => string,
    value = (one: T): T => one,
  ): Record<string, T> => Object.fromEntries(Object.entries(record).map(([name, one]) => [key(name), value(one)]));
  const { plan, people, culprit, speech } = puzzle;
  const names = {
    plan: defined({
      ...plan,
      areas: changed(plan.areas, String, area),
      outdoors: plan.outdoors?.map(area),
      things: plan.things.map((one) => ({ ...one, name: thing(one.name) })),
    }),
    people: defined({
      ...people,
      items: people.items.map(person),
      traits: people.traits && changed(people.traits, String, (members) => members.map(person)),
    }),
    culprit: culprit && { ...culprit, aloneWith: person(culprit.aloneWith) },
  };
  // In numbers, a clue names nothing but things.
  const clues = JSON.parse(JSON.stringify(planLogicOf(puzzle).clues), (key, value: unknown) =>
    key === "on" || key === "beside" ? thing(String(value)) : value,
  ) as ReturnType<typeof planLogicOf>["clues"];
  return {
    ...puzzle,
    ...names,
    ...placementFields(names, placementOf(puzzle)),
    speech:
      speech &&
      defined({
        ...speech,
        areas: speech.areas && changed(speech.areas, area),
        things: speech.things && changed(speech.things, thing),
        people: speech.people && changed(speech.people, person),
      }),
    clues: clues.map((clue, i) => ({ ...namedPlanClue(names, clue), text: puzzle.clues[i].text })),
  };
}

/** The plan's cast under the story that it tells. Nothing, if the setting no longer has that story. */
function castOf(puzzle: StoredPlan, setting: Setting, language: Language): PlanCast | undefined {
  const casts = [...setting.stories, undefined].map((story) => ({
    story,
    cast: recastPlan(setting, language, puzzle, story),
  }));
  const away = ({ cast }: { cast: PlanCast }): number => distance(puzzle.intro, cast.intro);
  const [nearest] = casts
    .filter(({ cast }) => isMuchTheSame(puzzle.intro, cast.intro))
    .sort((a, b) => away(a) - away(b));
  return (casts.find(({ story }) => story?.title === puzzle.title) ?? nearest)?.cast;
}

/** The renamings, with the victim or prize as the story now calls them. */
function withVictim(renamings: Renamings, { culprit, people }: StoredPlan, cast: PlanCast | undefined): Renamings {
  const now = cast?.culprit.aloneWith;
  if (!culprit || now === undefined || people.items.includes(now)) return renamings;
  const items = new Map(renamings.get(PLAN_LISTS.people)?.items).set(culprit.aloneWith, now);
  return new Map(renamings).set(PLAN_LISTS.people, { name: PLAN_LISTS.people, items });
}

function changerOf(puzzle: StoredPlan, renamings: Renamings): ReturnType<typeof nameChanger> {
  const everyone = { name: PLAN_LISTS.people, items: puzzle.people.items };
  return nameChanger([...planOutline.lists(puzzle), everyone], renamings);
}

export function rewordedPlan(before: StoredPlan, rewording: Rewording<Setting>): StoredPlan {
  const { theme: setting, language, isOurs } = rewording;
  const [listed, spelled] = [withNewPlanNames(before, rewording.renamings), changerOf(before, rewording.renamings)];
  const cast = castOf({ ...listed, title: spelled(before.title), intro: spelled(before.intro) }, setting, language);
  // Where the user has changed the people or the floor, their last person may not be the story's.
  const isAsDrawn = before.clues.some(({ text }) => isOurs(text));
  const renamings = isAsDrawn ? withVictim(rewording.renamings, listed, cast) : rewording.renamings;
  const [puzzle, named] = [withNewPlanNames(before, renamings), changerOf(before, renamings)];
  const told = (text: string, fresh?: string): string =>
    fresh !== undefined && isOurs(text) ? fresh : named(text, fresh);

  const present = (cast ?? recastPlan(setting, language, puzzle)).speechFor(puzzle.plan);
  const speech = isOurs(JSON.stringify(before.speech ?? {}))
    ? defined({ ...present, people: cast ? present?.people : puzzle.speech?.people })
    : (puzzle.speech ?? {});
  const cards = puzzle.people.items.map((_, i) => {
    const [card, fresh] = [puzzle.people.cards?.[i] ?? "", cast && (cast.people.cards?.[i] ?? "")];
    return card === "" && isAsDrawn ? (fresh ?? "") : told(card, fresh);
  });
  const names = {
    ...puzzle,
    people: defined({ ...puzzle.people, cards: cards.some(Boolean) ? cards : undefined }),
    culprit:
      puzzle.culprit && defined({ ...puzzle.culprit, prize: (isAsDrawn && cast ? cast : puzzle).culprit?.prize }),
    speech: Object.keys(speech).length > 0 ? speech : undefined,
  };
  const { clues } = planLogicOf(names);
  const after: StoredPlan = {
    ...names,
    title: told(puzzle.title, cast?.title),
    intro: told(puzzle.intro, cast?.intro),
    question: told(puzzle.question, cast?.question),
    answer: puzzle.answer && told(puzzle.answer, cast?.closing(puzzle.culprit?.item ?? "")),
    clues: puzzle.clues.map((clue, i) =>
      isOurs(clue.text) ? provedPlanSentences(names, [clues[i]], language)[0] : { ...clue, text: named(clue.text) },
    ),
  };
  const logicId = planLogicIdOf(after);
  return defined({ ...after, renamed: logicId === planIdOf(before) ? undefined : logicId });
}
