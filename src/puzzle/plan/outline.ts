import type { Outline } from "../outline.ts";
import { planKey } from "./alike.ts";
import { placementOf, planLogicOf, type StoredPlan } from "./stored.ts";

const widthOf = ({ plan }: StoredPlan): number => [...plan.map[0]].length;

export const planOutline: Outline<StoredPlan> = {
  size: (puzzle) => `${widthOf(puzzle)}x${puzzle.plan.map.length}`,
  people: ({ people }) => people.items.length,
  cells: (puzzle) => widthOf(puzzle) * puzzle.plan.map.length,
  logicText: (puzzle) => planKey(planLogicOf(puzzle), placementOf(puzzle)),
};
