// Grid puzzles on paper.
import { gridOutline } from "../puzzle/outline.ts";
import { type StoredPuzzle } from "../puzzle/stored.ts";
import { say } from "../words/language/say.ts";
import { firstHint, viewOf, workedSolution } from "../words/steps/steps.ts";
import { strongerGridHints } from "../words/steps/stronger-hints.ts";
import { childsGuide, forTheGrownUp } from "./children/guide.ts";
import { levelOf } from "./children/levels.ts";
import { mostlyCases } from "./cover/look.ts";
import { drawSample } from "./cover/sample.ts";
import { textColumns } from "./page/flow.ts";
import { phrase } from "./page/layout.ts";
import type { PaperPart } from "./part.ts";
import { answerKey } from "./parts/answer-key.ts";
import { solutionSlabs } from "./parts/back.ts";
import { gridCutting } from "./parts/cutting.ts";
import { howToSolve } from "./parts/how-to-solve.ts";
import { aboutGridGrade } from "./parts/kinds-used.ts";
import { lessonFor } from "./parts/lesson.ts";
import { shownOf } from "./parts/picture.ts";
import { gridWaysAlike } from "./sections/alike.ts";
import { gridInShare, gridWays } from "./sections/puzzle.ts";

/** No trim has room for a staircase of more cells across, so a larger puzzle is explained on its table. */
const WIDEST_STAIRCASE = 32;

function viewInBook(puzzle: StoredPuzzle): ReturnType<typeof viewOf> {
  return gridOutline.cells(puzzle) > WIDEST_STAIRCASE ? "table" : viewOf(puzzle);
}

function wordsIn({ title, intro, question, answer = "", categories, clues, joined = [] }: StoredPuzzle): string {
  const names = [
    ...categories.flatMap(({ name, items, cards = [], fullNames = [], traits = {}, values = [], rule = "" }) =>
      [name, rule, items, cards, fullNames, Object.keys(traits), values].flat(),
    ),
    ...joined.map((join) => join.name + join.separator),
  ];
  return [title, intro, question, answer, ...names, ...clues.map((clue) => clue.text)].join(" ");
}

export const gridPaper: PaperPart<StoredPuzzle> = {
  outline: gridOutline,
  cover: {
    says: (phrasebook, what, values, puzzles) =>
      say(phrasebook, mostlyCases(puzzles) ? `cover.whodunit.${what}` : `cover.${what}`, values),
    sampleOf: drawSample,
  },

  wordsIn,
  hintsFor: (puzzle, phrasebook, given) => [firstHint(puzzle, phrasebook, viewInBook(puzzle), given) ?? []].flat(),
  moreHintsFor: (puzzle, phrasebook) => strongerGridHints(puzzle, phrasebook, viewInBook(puzzle)),
  stepsOf: (puzzle, phrasebook, inBook) =>
    workedSolution(puzzle, phrasebook, inBook ? viewInBook(puzzle) : undefined).map((step) => step.text),
  aboutGrade: aboutGridGrade,
  aboutLevel: (phrasebook, level) => say(phrasebook, `book.children.levels.${level}`),
  ledeOf: (layout, section) =>
    phrase(layout, layout.children && section === "answers" ? "children.answers" : `${section}.lede`),
  lessonFor,

  levelOf,
  mayBeChilds: ({ culprit, categories }) => !culprit && categories.some(({ pictures }) => pictures),
  emblemsOf: (layout, { categories }) => categories.flatMap((category) => shownOf(layout, category)[0].picture ?? []),
  keepingPictures: (puzzle, known) => ({
    ...puzzle,
    categories: puzzle.categories.map((category) =>
      category.pictures
        ? { ...category, pictures: category.pictures.map((name) => (known.has(name) ? name : "")) }
        : category,
    ),
  }),
  changingCards(puzzle, change) {
    if (!puzzle.categories.some(({ cards }) => cards)) return puzzle;
    const categories = puzzle.categories.map((category) => ({ ...category, cards: category.cards?.map(change) }));
    return { ...puzzle, categories };
  },

  hasStaircase: true,
  thriftNote: (title, { children, staircase }) =>
    children || staircase
      ? undefined
      : `To save paper, a large puzzle in "${title}" has a table in place of its grid. --staircase keeps every grid.`,
  waysFor: gridWays,
  waysAlike: gridWaysAlike,
  inShare: gridInShare,
  cuttingOf: gridCutting,

  guideTo: (layout, puzzles, lesson) =>
    layout.children
      ? [forTheGrownUp(layout), childsGuide(layout, lesson!.puzzle)]
      : [howToSolve(layout, lesson!, puzzles)],
  answerKey,
  solutionColumns: textColumns,
  solutionOf: solutionSlabs,
};
