import { describe, expect, test } from "vitest";
import { randomFrom } from "../../../src/base/random.ts";
import { generatePlanClues } from "../../../src/generate/plan/clues.ts";
import { composePlan, planGradesAt } from "../../../src/generate/plan/compose.ts";
import { cardOf, type PlanClue } from "../../../src/puzzle/plan/model.ts";
import { findPlacements, hasOnlyItsPlacement } from "../../../src/puzzle/plan/search.ts";
import { floorOf, planLogicOf } from "../../../src/puzzle/plan/stored.ts";
import { gradePlan } from "../../../src/solve/deduce/plan/grade.ts";
import { PlanLadder } from "../../../src/solve/deduce/plan/ladder.ts";
import { PLAN_CEILINGS } from "../../../src/solve/deduce/plan/rungs.ts";
import { madePlans } from "../../support/plans.ts";
import { builtInSettings, languageCalled } from "../../support/settings.ts";

const SIDES = [4, 5, 6, 7, 9];
const plans = madePlans(SIDES, 2);
const language = languageCalled();
const order = {
  seed: "s",
  collection: "c",
  slot: 0,
  side: 6,
  grade: "medium",
  setting: builtInSettings("en")[0],
  language,
} as const;

/** A clue with each one of its facts left out in turn. */
const weakened = (clue: PlanClue): PlanClue[][] =>
  clue.kind === "all" && cardOf(clue) !== undefined
    ? clue.clues.map((part) => clue.clues.filter((other) => other !== part))
    : [[]];

describe("a generated floor plan", () => {
  test("has its stored answer and no other, by the plain checker", () => {
    for (const plan of plans) expect(hasOnlyItsPlacement(plan), plan.id).toBe(true);
  });

  test("has the grade that was asked for, when it is graded afresh from its file", () => {
    const asked = SIDES.flatMap((side) => planGradesAt(side).flatMap((grade) => [grade, grade]));
    expect(plans.map((plan) => gradePlan(planLogicOf(plan)))).toEqual(plans.map(({ difficulty }) => difficulty));
    expect(plans.map(({ difficulty }) => difficulty.grade)).toEqual(asked);
  });

  test("needs every fact on every card", () => {
    for (const plan of plans.filter(({ people }) => people.items.length <= 7)) {
      const puzzle = planLogicOf(plan);
      for (const [i, clue] of puzzle.clues.entries())
        for (const rest of weakened(clue)) {
          const clues = puzzle.clues.toSpliced(i, 1, ...rest);
          expect(findPlacements({ ...puzzle, clues }, 2), `${plan.id}, clue ${i + 1}`).toHaveLength(2);
        }
    }
  });

  test("gives each suspect one card, and names the victim on none", () => {
    for (const plan of plans) {
      const { clues, people, aloneWith } = planLogicOf(plan);
      expect(clues.slice(0, people - 1).map(cardOf)).toEqual([...Array(people - 1).keys()]);
      expect(clues.slice(people - 1).map(cardOf)).toEqual(clues.length < people ? [] : [undefined]);
      expect(JSON.stringify(plan.clues)).not.toContain(`"${plan.people.items[aloneWith!]}"`);
    }
  });

  test("has a way in that takes no more than an easy plan's techniques", () => {
    for (const puzzle of plans.map(planLogicOf))
      expect(new PlanLadder(puzzle).climb(puzzle.clues, PLAN_CEILINGS.easy).unplaced).toBeLessThan(puzzle.people);
  });

  test("is the same for one seed, and another for a second attempt", () => {
    expect(JSON.stringify(composePlan(order))).toBe(JSON.stringify(composePlan(order)));
    expect(composePlan({ ...order, attempt: 1 }).plan).not.toEqual(composePlan(order).plan);
  });
});

test("any place in the list is as likely as another to hold the culprit", () => {
  const made = madePlans([5], 200, { grades: ["easy"] });
  const places = made.map(({ people, culprit }) => people.items.indexOf(culprit!.item!));
  for (const place of [0, 1, 2, 3]) expect(places.filter((one) => one === place).length).toBeGreaterThan(32);
});

describe("a floor that its owner drew", () => {
  const [first, second] = madePlans([6], 2, { grades: ["easy"] }).map(({ plan }) => plan);

  test("gets clues, and several are used in turn", () => {
    const setting = { ...order.setting, stories: [], plans: [first, second] };
    const made = [0, 1, 2].map((turn) => composePlan({ ...order, setting, turn }));
    expect(made.map(({ plan }) => plan)).toEqual([first, second, first]);
    expect(made.every(hasOnlyItsPlacement)).toBe(true);
  });

  test("is refused with a remedy where nobody can be alone with the victim", () => {
    const hall = { map: Array(5).fill("HHHHH"), areas: { H: "hall" }, things: [] };
    const scene = { floor: floorOf(hall), people: 5, aloneWith: 4, traits: {} };
    expect(generatePlanClues(scene, "easy", randomFrom(1), 5)).toBeUndefined();
    const setting = { ...order.setting, stories: [], plans: [hall] };
    expect(() => composePlan({ ...order, side: 5, setting })).toThrow(/No medium case for 5 people/);
  });
});
