import { ownSentence } from "../own-answer.ts";
import { suspectsIn, type PlanFile, type StoredPlan } from "./stored.ts";

/** A floor plan's `answer` sentence, unless it was written for another answer. */
export function fittingPlanSentence(
  file: PlanFile,
  solved: Pick<StoredPlan, "solution" | "culprit">,
): string | undefined {
  return ownSentence(file, solved, solved.culprit?.item, suspectsIn(file));
}
