import { namedPlanClue, planLogicOf, type PlanFile } from "../../puzzle/plan/stored.ts";
import { planMisgivingsIn } from "../../read/plan/judge.ts";
import { planSentence, planVoiceOf } from "../../words/plan/clues.ts";
import { wordingFrom, type ProofreadingPart } from "./part.ts";

export const planProofreading: ProofreadingPart<PlanFile> = {
  wordingIn(file, language) {
    const [voice, { clues }] = [planVoiceOf(file, language), planLogicOf(file)];
    return planMisgivingsIn(file, voice.phrases, language).map((one) =>
      wordingFrom(one, file.clues[one.index].text!, clues[one.index], (clue) => planSentence(voice, clue)),
    );
  },
  falseAmountsIn: () => [],
  // "In line with the statue" is true of some cells only while the statue stays where it is.
  groundsOf: (file, index) => [
    namedPlanClue(file, planLogicOf(file).clues[index]),
    file.plan.map,
    file.plan.things.map(({ name, cells, side }) => [name, cells, side]),
  ],
};
