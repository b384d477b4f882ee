import type { PlanClue } from "../../src/puzzle/plan/model.ts";
import type { Language } from "../../src/words/language/language.ts";
import { planSentence, planVoiceOf } from "../../src/words/plan/clues.ts";
import type { PlanNames } from "../../src/words/plan/phrases.ts";

/** A sentence for each clue. */
export function wordPlanClues(names: PlanNames, clues: readonly PlanClue[], language: Language): string[] {
  const voice = planVoiceOf(names, language);
  return clues.map((clue) => planSentence(voice, clue));
}
