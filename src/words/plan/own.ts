import { defined } from "../../base/defined.ts";
import { fittingPlanSentence } from "../../puzzle/plan/answer.ts";
import type { PlanFile, StoredPlan } from "../../puzzle/plan/stored.ts";
import type { OwnPart } from "../own-part.ts";
import { wordPlanPlainly } from "./finish.ts";

export const ownPlan: OwnPart<StoredPlan, PlanFile> = {
  completed(file, known, language) {
    const solved = defined({ ...file, ...known, answer: fittingPlanSentence(file, known) });
    return { ...wordPlanPlainly(solved, language), ...known, language: language.code };
  },
  explained() {
    throw new Error("Floor plans cannot do this yet.");
  },
};
