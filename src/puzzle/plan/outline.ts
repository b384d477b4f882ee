import { castIn, type Outline } from "../outline.ts";
import { floorKey, planKey, wallsKey } from "./alike.ts";
import { areasOf, columnsIn, floorOf, placementOf, planLogicOf, suspectsIn, type StoredPlan } from "./stored.ts";

/** The names of a plan's lists, by which a setting's are matched to them. */
export const PLAN_LISTS = { people: "people", areas: "areas", things: "things" } as const;

export const planOutline: Outline<StoredPlan> = {
  size: ({ plan: { map } }) => `${columnsIn(map)}x${map.length}`,
  people: ({ people }) => people.items.length,
  cells: ({ plan: { map } }) => columnsIn(map) * map.length,
  logicText: (puzzle) => planKey(planLogicOf(puzzle), placementOf(puzzle)),
  looks(puzzle) {
    const floor = floorOf(puzzle.plan);
    return { size: planOutline.size(puzzle), rough: wallsKey(floor), fine: floorKey(floor) };
  },
  lists: ({ people, culprit, plan }) => [
    // The victim or prize belongs to the story.
    { name: PLAN_LISTS.people, items: suspectsIn({ people, culprit }) },
    { name: PLAN_LISTS.areas, items: areasOf(plan) },
    { name: PLAN_LISTS.things, items: [...new Set(plan.things.map(({ name }) => name))] },
  ],
  reply: ({ people, culprit }) =>
    culprit?.item === undefined ? undefined : { choices: suspectsIn({ people, culprit }), answer: culprit.item },
  suspects: ({ people, culprit }) => (culprit ? castIn(people).filter(({ name }) => name !== culprit.aloneWith) : []),
  mention: ({ speech: { people = {} } = {} }, item) => (Object.hasOwn(people, item) ? people[item] : item),
  otherTexts: ({ people: { cards = [], pictures = [] }, speech }) => [
    JSON.stringify(speech ?? {}),
    ...cards,
    ...pictures,
  ],
};
