import { cellName } from "../../puzzle/plan/model.ts";
import type { PlanFile } from "../../puzzle/plan/stored.ts";
import type { PlanMark } from "../../solve/deduce/plan/step.ts";
import { say } from "../../words/language/say.ts";
import { planRules } from "../../words/plan/rules.ts";
import { workedPlan } from "../../words/plan/steps.ts";
import { stepAsJson, type ExplainingWords } from "./words.ts";

export const planExplainingWords: ExplainingWords<PlanFile> = {
  rules: (file, language) => planRules({ ...file, intro: "" }, language).join(say(language, "steps.space")),
  steps(file, language) {
    const named = ({ who, cell, match }: PlanMark): object => ({
      who: file.people.items[who],
      cell: cellName(cell),
      match,
    });
    return workedPlan(file, language).map((step) => ({ text: step.text, ...stepAsJson(step, named) }));
  },
};
