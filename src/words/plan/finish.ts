// Gives a user's floor plan the words that its file leaves out.
import { cellNamed } from "../../puzzle/plan/model.ts";
import { numberedPlanClue, type PlanFile, type StoredPlan } from "../../puzzle/plan/stored.ts";
import type { Language } from "../language/language.ts";
import type { PhraseIn, Values } from "../language/say.ts";
import { asPrinted } from "../language/splice.ts";
import { planSentence, planVoiceOf } from "./clues.ts";
import { phrased } from "./phrases.ts";

export type WordedPlan = Omit<PlanFile, "clues"> & Pick<StoredPlan, "title" | "intro" | "question" | "clues">;

/** The file's own words stay. The closing answer needs its `solution`, and its `culprit` with `item`. */
export function wordPlanPlainly(file: PlanFile, language: Language): WordedPlan {
  const { people, culprit, solution } = file;
  const voice = planVoiceOf(file, language);
  const called = (name: string): string => voice.phrases.people[people.items.indexOf(name)];
  const plain = (key: PhraseIn<"planPlain">, values: Values = {}): string =>
    asPrinted(phrased(language, `planPlain.${key}`, { ...values, who: culprit ? called(culprit.aloneWith) : "" }));
  const area = solution && culprit?.item && voice.phrases.areas[voice.floor.areaAt[cellNamed(solution[culprit.item])]];
  // A question of the user's own may ask something else.
  const answer =
    area && file.question === undefined && plain("answer", { culprit: called(culprit.item!), in: area.in });
  return {
    ...(answer && { answer }),
    ...file,
    title: file.title ?? plain(culprit ? "culpritTitle" : "title"),
    intro: file.intro ?? plain(culprit ? "culpritStory" : "story"),
    question: file.question ?? plain(culprit ? "culpritQuestion" : "question"),
    clues: file.clues.map((clue) => ({
      ...clue,
      text: clue.text || planSentence(voice, numberedPlanClue(file, clue)),
    })),
  };
}
