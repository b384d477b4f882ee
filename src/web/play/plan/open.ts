import { documentOf } from "../../../base/text/document.ts";
import { planIdOf } from "../../../puzzle/plan/id.ts";
import { planIn } from "../../../puzzle/plan/parse.ts";
import { findPlacements } from "../../../puzzle/plan/search.ts";
import { placementFields, planLogicOf, type PlanFile, type StoredPlan } from "../../../puzzle/plan/stored.ts";
import { gradePlan } from "../../../solve/deduce/plan/grade.ts";
import { fileInLink, onlyAnswer, wordsInLink } from "../make/finish.ts";

/** A plan that has all its words. Its id, answer and grade are worked out here, whatever it claims. */
export function finishedPlan(file: PlanFile): StoredPlan {
  const [words, puzzle] = [wordsInLink(file), planLogicOf(file)];
  const placement = onlyAnswer(() => findPlacements(puzzle, 2));
  return { ...file, ...words, id: planIdOf(file), ...placementFields(file, placement), difficulty: gradePlan(puzzle) };
}

export const planInLink = (value: unknown): StoredPlan =>
  finishedPlan(fileInLink(() => planIn(documentOf(value, "the link"))));
