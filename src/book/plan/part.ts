// Floor plans on paper.
import { planOutline } from "../../puzzle/plan/outline.ts";
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import { say, sectionsOf, type Phrasebook } from "../../words/language/say.ts";
import type { Level } from "../children/levels.ts";
import { phrase } from "../page/layout.ts";
import type { PaperPart } from "../part.ts";
import { planFront, planMotif } from "./cover.ts";
import { planGuide } from "./guide.ts";
import { planAnswers, planSolution } from "./key.ts";
import { planSample } from "./sample.ts";
import { smallPrintOf } from "./setter.ts";
import { planCutting, planInShare, planWays } from "./ways.ts";
import { portraitsOf } from "../../draw/portraits/cast.ts";
import { planBookHints, workedPlan } from "../../words/plan/steps.ts";
import { lineUp } from "./line-up.ts";

/** Names are printed with capitals too, as headings and initials. */
function wordsIn(puzzle: StoredPlan, phrasebook: Phrasebook): string {
  const { title, intro, question, answer = "", plan, people, clues } = puzzle;
  const names = [
    Object.values(plan.areas),
    plan.things.map(({ name }) => name),
    people.items,
    Object.keys(people.traits ?? {}),
  ]
    .flat()
    .join(" ");
  const rules = [smallPrintOf(puzzle, phrasebook), ...Object.values(sectionsOf(phrasebook, "planRules").phrases)];
  const words = [title, intro, question, answer, people.cards ?? [], clues.map(({ text }) => text), rules];
  return [...words.flat(), names, names.toUpperCase(), "abcdefghijkl()"].join(" ");
}

/** For a child, a plan's size counts for as much as its grade. */
function levelOf(puzzle: StoredPlan): Level {
  const { grade } = puzzle.difficulty;
  const larger = Math.min(2, Math.max(0, planOutline.people(puzzle) - 4));
  return Math.min(5, (grade === "beginner" ? 1 : grade === "easy" ? 3 : 5) + larger) as Level;
}

export const planPaper: PaperPart<StoredPlan> = {
  outline: planOutline,
  cover: {
    says: (phrasebook, what, values) => say(phrasebook, `cover.plan.${what}`, values),
    sampleOf: planSample,
    front: { design: "floor-plan", draw: planFront },
    motif: planMotif,
  },

  wordsIn,
  hintsFor: planBookHints,
  stepsOf: (puzzle, phrasebook) => workedPlan(puzzle, phrasebook).map(({ text }) => text),
  aboutGrade: (phrasebook, grade) => say(phrasebook, `book.plan.grades.${grade}`),
  aboutLevel: (phrasebook) => say(phrasebook, "book.plan.level"),
  ledeOf: (layout, section) => phrase(layout, `plan.${section}`),

  levelOf,
  mayBeChilds: () => false,
  emblemsOf: (_, puzzle) => [portraitsOf(puzzle)[0] ?? []].flat(),
  keepingPictures: ({ people, ...puzzle }, known) => ({
    ...puzzle,
    people: { ...people, pictures: people.pictures?.map((name) => (known.has(name) ? name : "")) },
  }),
  changingCards: ({ people, ...puzzle }, change) => ({
    ...puzzle,
    people: { ...people, cards: people.cards?.map(change) },
  }),

  hasStaircase: false,
  thriftNote: (title) =>
    `To save paper, a large floor plan in "${title}" may have a list of clues in place of its cards.`,
  waysFor: planWays,
  inShare: planInShare,
  cuttingOf: planCutting,

  frontispiece: lineUp,
  guideTo: (layout, puzzles) => [planGuide(layout, puzzles)],
  answerKey: planAnswers,
  solutionColumns: () => 1,
  solutionOf: planSolution,
};
