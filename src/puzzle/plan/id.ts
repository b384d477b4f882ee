import { idFrom, keptId, traitsLogic } from "../id.ts";
import type { NamedPlace, NamedPlanClue, NamedThing, PlanFile } from "./stored.ts";

type Logic = Pick<PlanFile, "plan" | "people" | "culprit" | "clues">;

function placeLogic({ area, areaOf, on, beside, row, column, wall, corner, cells }: NamedPlace): unknown[] {
  return [area, areaOf, on, beside, row, column, wall, corner, cells?.toSorted()];
}

function clueLogic({ kind, who, of, way, by, where, is, least, trait, clues }: NamedPlanClue): unknown[] {
  return [kind, who, of, way, by, where && placeLogic(where), is, least, trait, clues?.map(clueLogic)];
}

const thingLogic = ({ name, cells, blocks, side }: NamedThing): string =>
  JSON.stringify([name, cells.toSorted(), side ?? Boolean(blocks)]);

/** Sentences, pictures, the map's choice of letters and the order of its things do not change it. */
export function planLogicIdOf({ plan, people, culprit, clues }: Logic): string {
  const areas = plan.map.map((row) => [...row].map((letter) => plan.areas[letter]));
  const things = plan.things.map(thingLogic).sort();
  return idFrom([areas, things, people.items, traitsLogic(people.traits), culprit?.aloneWith, clues.map(clueLogic)]);
}

export const planIdOf = (file: Logic & Pick<PlanFile, "id" | "renamed">): string => keptId(file, planLogicIdOf(file));
