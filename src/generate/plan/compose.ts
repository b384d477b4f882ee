import { InputError } from "../../base/errors.ts";
import { pick, type Random } from "../../base/random.ts";
import { GRADES, type Grade } from "../../puzzle/grade.ts";
import { planIdOf } from "../../puzzle/plan/id.ts";
import { floorOf, placementFields } from "../../puzzle/plan/stored.ts";
import type { NamedFloor, PlanFile, StoredPlan } from "../../puzzle/plan/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { castPlan, type PlanCast } from "../../words/plan/cast.ts";
import { ownPlansAt, storiesAt, type PlanStory, type Setting } from "../../words/plan/setting.ts";
import type { Role } from "../mystery/role.ts";
import { streamOf, type StreamKey } from "../stream.ts";
import { GENERATOR } from "../version.ts";
import { generatePlanClues, type PlanClues } from "./clues.ts";
import type { PlanCase } from "./facts.ts";
import { drawFloor } from "./floor.ts";
import { provedPlanSentences } from "./gate.ts";
import { defined } from "../../base/defined.ts";
import { PLAN_FORMAT } from "../../puzzle/plan/format.ts";

/** Everything that decides a floor plan. */
export interface PlanOrder extends StreamKey {
  readonly side: number;
  readonly grade: Grade;
  readonly setting: Setting;
  readonly language: Language;
  /** How many earlier slots had this setting, so that its owner's floors are used in turn. The slot, if not given. */
  readonly turn?: number;
  /** Left out, it is any of the setting's that fits. */
  readonly story?: PlanStory;
  /** Its part in a collection that is one mystery. */
  readonly role?: Role;
}

/** A floor that gives no case in this many answers is a poor one, and another is drawn. */
const ANSWERS_A_FLOOR = 6;
const MOST_FLOORS = 200;

/** The smallest floor has too few cells for the harder techniques to matter. */
export const planGradesAt = (side: number): Grade[] => GRADES.slice(0, side > 4 ? GRADES.length : 3);

export function caseOf(
  plan: NamedFloor,
  { people: { items, traits = {} }, culprit }: Pick<PlanFile, "people" | "culprit">,
): PlanCase {
  const numbered = Object.entries(traits).map(([trait, names]) => [trait, names.map((name) => items.indexOf(name))]);
  return {
    floor: floorOf(plan),
    people: items.length,
    aloneWith: culprit ? items.indexOf(culprit.aloneWith) : -1,
    prize: culprit?.prize,
    traits: Object.fromEntries(numbered),
  };
}

function furnished(
  { setting, side, grade, slot, turn = slot, role }: PlanOrder,
  cast: PlanCast,
  needs: readonly string[] | undefined,
  random: Random,
): PlanClues & { plan: NamedFloor } {
  const own = ownPlansAt(setting, side, needs);
  const culprit = role && cast.people.items.indexOf(role.culprit);
  for (let floors = 0; floors < MOST_FLOORS; floors++) {
    const plan = own.length > 0 ? own[turn % own.length] : drawFloor(setting, side, random, needs);
    const made = generatePlanClues(caseOf(plan, cast), grade, random, ANSWERS_A_FLOOR, culprit);
    if (made) return { ...made, plan };
  }
  throw new InputError(
    `No ${grade} case for ${side} people could be made in the setting "${setting.id}".`,
    own.length > 0
      ? "Give its plan more areas, more kinds of thing and open cells in every row and column, or ask for another grade."
      : "Give its areas more kinds of thing, or ask for another size or grade.",
  );
}

/** A floor plan that is generated, graded and worded. The caller proves it. */
export function composePlan(order: PlanOrder): StoredPlan {
  const { seed, slot, side, grade, setting, language, role } = order;
  const random = streamOf(order);
  // A story's victim cannot be a suspect too.
  const suits = (one: PlanStory): boolean => !role?.suspects.some(({ name }) => name === one.victim?.name);
  const story = order.story && suits(order.story) ? order.story : pick(random, storiesAt(setting, side).filter(suits));
  const cast = castPlan(setting, language, side, random, story, role?.suspects);
  const { plan, clues, answer, difficulty } = furnished(order, cast, story?.needs, random);
  if (difficulty.grade !== grade) throw new Error(`A plan made as ${grade} was graded ${difficulty.grade}.`);
  const names = { plan, people: cast.people, culprit: cast.culprit, speech: cast.speechFor(plan) };
  const worded = provedPlanSentences(names, clues, language);
  const { solution, culprit } = placementFields(names, answer);
  return defined({
    format: PLAN_FORMAT,
    id: planIdOf({ ...names, clues: worded }),
    seed,
    generator: GENERATOR,
    slot,
    theme: setting.id,
    language: language.code,
    title: cast.title,
    intro: cast.intro,
    question: cast.question,
    answer: cast.closing(culprit!.item!),
    ...names,
    culprit,
    clues: worded,
    solution,
    difficulty,
  });
}
