import { planLogicOf, type StoredPlan } from "../../puzzle/plan/stored.ts";
import type { Setting } from "../../words/plan/setting.ts";
import type { EditorPart } from "../editor.ts";
import { inspectSetting } from "./inspect.ts";
import { rewordedPlan } from "./reword.ts";
import { planSentence, planVoiceOf } from "../../words/plan/clues.ts";

export const planEditor: EditorPart<StoredPlan, Setting> = {
  inspect: inspectSetting,
  // A fact has one sentence, which is offered once the user has changed it.
  wordings: (puzzle, index, language) => [
    planSentence(planVoiceOf(puzzle, language), planLogicOf(puzzle).clues[index]),
  ],
  reworded: rewordedPlan,
};
