import { gradePuzzle } from "./deduce/grade.ts";
import { analyse, type Question } from "./prove/analyse.ts";
import type { Analysis } from "./prove/proof.ts";
import { defined } from "../base/text/document.ts";
import { askedIn, closingAnswer } from "../puzzle/answer-table.ts";
import type { Rating } from "../puzzle/grade.ts";
import { holds } from "../puzzle/holds.ts";
import type { Answer, Puzzle } from "../puzzle/model.ts";
import { answerFields, answerOf, itemNamed, logicOf, type PuzzleFile } from "../puzzle/stored.ts";

/** A line of `solve --json`. Clues are numbered from 1, and a solution has a row for each position. */
export type Verdict = (
  | { status: "unique"; solution: string[][]; culprit?: string; grade: Rating; score: number; redundant: number[] }
  | {
      status: "ambiguous";
      count: number;
      examples: string[][][];
      /** In a whodunit, each example's culprit. */
      culprits?: string[];
      /** The reply to the closing question, if every solution gives the same. */
      settled?: string;
    }
  | { status: "impossible"; conflict: number[] }
  | { status: "gave-up" }
) &
  Pick<Analysis<Answer>, "unfinished"> & {
    /** The clues that are false of the file's own `solution`, if any are. */
    solutionRuledOutBy?: number[];
  };

const numbered = (indexes: readonly number[]): number[] => indexes.map((index) => index + 1);

function questionIn(file: PuzzleFile): Question | undefined {
  const { categories, joined } = file;
  const asks = askedIn(file);
  if (!asks) return undefined;
  const names = joined?.find((join) => join.categories.includes(asks.category))?.categories ?? [asks.category];
  const indexes = names.map((name) => categories.findIndex((category) => category.name === name));
  return { item: itemNamed(categories, asks.item), categories: indexes };
}

function verdictOf(file: PuzzleFile, puzzle: Puzzle, analysis: Analysis<Answer>): Verdict {
  switch (analysis.status) {
    case "unique": {
      const { grade, score } = gradePuzzle(puzzle);
      const { solution, culprit } = answerFields(file, analysis.answer);
      return {
        status: "unique",
        solution,
        culprit: culprit?.item,
        grade,
        score,
        redundant: numbered(analysis.redundant),
      };
    }
    case "ambiguous": {
      const examples = analysis.examples.map((answer) => answerFields(file, answer));
      return {
        status: "ambiguous",
        count: analysis.count,
        examples: examples.map(({ solution }) => solution),
        culprits: file.culprit && examples.flatMap(({ culprit }) => culprit?.item ?? []),
        settled: analysis.settled ? closingAnswer({ ...file, ...examples[0] }) : undefined,
      };
    }
    case "impossible":
      return { status: "impossible", conflict: numbered(analysis.conflict) };
    case "gave-up":
      return { status: "gave-up" };
  }
}

/** Where the file does not say who did it, its solution is tried with the suspect who suits it best. */
function cluesAgainstSolution({ categories, solution, culprit }: PuzzleFile, puzzle: Puzzle): number[] | undefined {
  if (!solution) return undefined;
  const suspects = culprit && culprit.item === undefined ? categories[puzzle.size.suspects!].items : [culprit?.item];
  const [fewest] = suspects
    .map((item) => answerOf({ categories, solution, culprit: culprit && { ...culprit, item } }))
    .map((answer) => puzzle.clues.flatMap((clue, index) => (holds(clue, answer, puzzle.size.positions) ? [] : index)))
    .sort((a, b) => a.length - b.length);
  return fewest.length > 0 ? numbered(fewest) : undefined;
}

/** Solves and grades a puzzle from its clues alone. */
export function solvePuzzle(file: PuzzleFile): Verdict {
  const puzzle = logicOf(file);
  const analysis = analyse(puzzle, { question: questionIn(file) });
  return defined({
    ...verdictOf(file, puzzle, analysis),
    unfinished: analysis.unfinished,
    solutionRuledOutBy: cluesAgainstSolution(file, puzzle),
  });
}
