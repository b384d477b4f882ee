import { ownSentence } from "../own-answer.ts";
import type { PlanFile, StoredPlan } from "./stored.ts";

/** A floor plan's `answer` sentence, unless it was written for another answer. */
export function fittingPlanSentence(
  file: PlanFile,
  solved: Pick<StoredPlan, "solution" | "culprit">,
): string | undefined {
  const suspects = file.people.items.filter((name) => name !== file.culprit?.aloneWith);
  return ownSentence(file, solved, solved.culprit?.item, suspects);
}
