import { pick } from "../../base/random.ts";
import { cardOf, cellNamed, type Person, type Placement, type PlanClue } from "../../puzzle/plan/model.ts";
import { namedPlanClue, placementFields, planLogicOf, type PlanFile } from "../../puzzle/plan/stored.ts";
import { heard } from "../../read/misgiving.ts";
import { PlanReader } from "../../read/plan/reader.ts";
import { meansOnPlan } from "../../read/plan/same-meaning.ts";
import { gradePlan } from "../../solve/deduce/plan/grade.ts";
import { PlanLadder } from "../../solve/deduce/plan/ladder.ts";
import { PLAN_CEILINGS } from "../../solve/deduce/plan/rungs.ts";
import { anyAnswer } from "../../solve/prove/any-answer.ts";
import { planEncoding } from "../../solve/prove/plan/cnf.ts";
import type { Language } from "../../words/language/language.ts";
import { wordPlanPlainly } from "../../words/plan/finish.ts";
import { hasPrize, planPhrases } from "../../words/plan/phrases.ts";
import { MOST_WHAT_IFS } from "../plan/clues.ts";
import { caseOf } from "../plan/compose.ts";
import { drawFact, KINDS_IN_ORDER, landmarksOf, trueFactsOf, type CardFact } from "../plan/facts.ts";
import { provedPlanSentences } from "../plan/gate.ts";
import { fitsAmong } from "../plan/mix.ts";
import { distinctMeanings, type OpenDraft, type SetterPart } from "./part.ts";
import { planForms } from "./plan-forms.ts";

/** A card with more facts than this is hard to hold in mind. */
const MOST_ON_A_CARD = 2;

/** What the file says of its own answer, as clues. */
function statedIn({ people: { items }, solution = {}, culprit }: PlanFile): PlanClue[] {
  const cells = Object.entries(solution).map(([name, cell]): PlanClue => ({
    kind: "at",
    who: items.indexOf(name),
    where: { cells: [cellNamed(cell)] },
  }));
  if (culprit?.item === undefined) return cells;
  return [
    ...cells,
    { kind: "at", who: items.indexOf(culprit.item), where: { areaOf: items.indexOf(culprit.aloneWith) } },
  ];
}

function planDraft(file: PlanFile, language: Language): OpenDraft<PlanClue, Placement, PlanFile> {
  const puzzle = planLogicOf(file);
  const scene = { ...caseOf(file.plan, file), prize: hasPrize(file) };
  const [ladder, landmarks] = [new PlanLadder(puzzle), landmarksOf(puzzle)];
  const suspects = [...file.people.items.keys()].filter((who) => who !== puzzle.aloneWith);
  const drawn = new Map<PlanClue, { who: Person; fact: CardFact }>();
  const cardIn = (clues: readonly PlanClue[], who: Person): PlanClue[] => clues.filter((one) => cardOf(one) === who);
  const rankOf = (clue: PlanClue): number => KINDS_IN_ORDER.indexOf(drawn.get(clue)!.fact.kind);
  return {
    clues: puzzle.clues,
    anyAnswer: (random) => anyAnswer(planEncoding(puzzle), [...puzzle.clues, ...statedIn(file)], random),
    dealer(answer, grade, random) {
      const facts = new Map(
        suspects.map((who) => [who, trueFactsOf(scene, landmarks, answer, who, grade === "beginner")]),
      );
      return (others) => {
        // Of two, the one of whom less is said.
        const [who] = [pick(random, suspects), pick(random, suspects)].sort(
          (a, b) => cardIn(others, a).length - cardIn(others, b).length,
        );
        const entry = { who, fact: drawFact(facts.get(who)!, random) };
        drawn.set(entry.fact.clue, entry);
        const rest = others.flatMap((other) => drawn.get(other) ?? []);
        // A bare plan has little but its lines to speak of, so now and then any fact will do.
        return fitsAmong(entry, rest, suspects.length) || random() < 0.1 ? entry.fact.clue : undefined;
      };
    },
    openAt(grade, clues) {
      const { solved, left, whatIfs } = ladder.climb(clues, PLAN_CEILINGS[grade]);
      return solved && whatIfs <= MOST_WHAT_IFS ? 0 : left;
    },
    gradeOf: (clues) => gradePlan({ ...puzzle, clues }, ladder).grade,
    blemishes: (clues) =>
      suspects
        .map((who) => cardIn(clues, who).length)
        .reduce((sum, facts) => sum + (facts === 0 ? 1 : Math.max(0, facts - MOST_ON_A_CARD)), 0),
    withClues(added) {
      const cards = suspects.flatMap((who): PlanClue[] => {
        const card = cardIn(added, who).sort((a, b) => rankOf(a) - rankOf(b));
        return card.length > 1 ? [{ kind: "all", clues: card }] : card;
      });
      return { ...file, clues: [...file.clues, ...provedPlanSentences(file, cards, language)] };
    },
    fieldsOf: (answer) => placementFields(file, answer),
  };
}

export const planSetter: SetterPart<PlanFile> = {
  withDraft: (file, language, work) => work(planDraft(file, language)),
  sentences: (file, language) => wordPlanPlainly(file, language).clues.map(({ text }) => text),
  meanings(file, sentence, language) {
    const found = heard(new PlanReader(file, planPhrases(file, language), language), sentence);
    const puzzle = planLogicOf(file);
    return distinctMeanings(found, (a, b) => meansOnPlan(a, b, puzzle)).map((one) => namedPlanClue(file, one));
  },
  forms: planForms,
};
