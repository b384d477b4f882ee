import { planLogicOf, type StoredPlan } from "../../puzzle/plan/stored.ts";
import type { Setting } from "../../words/plan/setting.ts";
import type { EditorPart } from "../editor.ts";
import { inspectSetting } from "./inspect.ts";
import { rewordedPlan } from "./reword.ts";
import { planSentence, planVoiceOf } from "../../words/plan/clues.ts";

export const planEditor: EditorPart<StoredPlan, Setting> = {
  inspect: inspectSetting,
  wordings(puzzle, index, language) {
    const clue = planLogicOf(puzzle).clues[index];
    // A card's facts may be told in either order.
    const orders = clue.kind === "all" ? [clue, { ...clue, clues: clue.clues.toReversed() }] : [clue];
    return orders.map((one) => planSentence(planVoiceOf(puzzle, language), one));
  },
  reworded: rewordedPlan,
};
