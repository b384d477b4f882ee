import { defined } from "../../base/defined.ts";
import { fittingPlanSentence } from "../../puzzle/plan/answer.ts";
import { planIdOf } from "../../puzzle/plan/id.ts";
import type { PlanFile, StoredPlan } from "../../puzzle/plan/stored.ts";
import type { OwnPart } from "../own-part.ts";
import { wordPlanPlainly } from "./finish.ts";
import { workedPlan } from "./steps.ts";

export const ownPlan: OwnPart<StoredPlan, PlanFile> = {
  completed(file, known, language) {
    const solved = defined({ ...file, ...known, answer: fittingPlanSentence(file, known) });
    return { ...wordPlanPlainly(solved, language), ...known, id: planIdOf(file), language: language.code };
  },
  explained: (puzzle, language) =>
    workedPlan(puzzle, language).map(({ technique, clues, text }) => ({
      technique,
      clues: clues.map((index) => index + 1),
      text,
    })),
};
