import { askedIn, closingAnswer } from "../puzzle/answer-table.ts";
import { holds } from "../puzzle/holds.ts";
import { categoryOf, itemsOf, type Answer, type Puzzle, type Size } from "../puzzle/model.ts";
import { answerFields, answerOf, itemNamed, logicOf, solutionOf, type PuzzleFile } from "../puzzle/stored.ts";
import { verdictFrom, type Known, type VerdictWith } from "./any-verdict.ts";
import { gradePuzzle } from "./deduce/grade.ts";
import { analyse, type Question } from "./prove/analyse.ts";

/** A solution has a row for each position. */
export type Verdict = VerdictWith<string[][]>;

function questionIn(file: PuzzleFile): Question | undefined {
  const { categories, joined } = file;
  const asks = askedIn(file);
  if (!asks) return undefined;
  const names = joined?.find((join) => join.categories.includes(asks.category))?.categories ?? [asks.category];
  const indexes = names.map((name) => categories.findIndex((category) => category.name === name));
  return { item: itemNamed(categories, asks.item), categories: indexes };
}

/** Where the file does not say who did it, its solution is tried with the suspect who suits it best. */
function cluesAgainstSolution({ categories, solution, culprit }: PuzzleFile, puzzle: Puzzle): number[] {
  if (!solution) return [];
  const suspects = culprit && culprit.item === undefined ? categories[puzzle.size.suspects!].items : [culprit?.item];
  const [fewest] = suspects
    .map((item) => answerOf({ categories, solution, culprit: culprit && { ...culprit, item } }))
    .map((answer) => puzzle.clues.flatMap((clue, index) => (holds(clue, answer, puzzle.size.positions) ? [] : index)))
    .sort((a, b) => a.length - b.length);
  return fewest;
}

/** Each item, with each category after its own. */
const pointsOf = (size: Size): Question[] =>
  itemsOf(size).flatMap((item) =>
    Array.from({ length: size.categories - categoryOf(item) }, (_, i) => ({
      item,
      categories: [categoryOf(item) + i + 1],
    })),
  );

/** An item's group starts at its earliest category, where every other member is one of the `settled` points. */
function groupsOf({ categories }: PuzzleFile, answer: Answer, settled: readonly Question[]): Known[] {
  const [rows, grouped] = [solutionOf(categories, answer), new Set<string>()];
  return [...new Set(settled.map(({ item }) => item))].flatMap((item): Known[] => {
    const members = [categoryOf(item), ...settled.flatMap((point) => (point.item === item ? point.categories : []))];
    if (grouped.has(`${answer[item]} ${members[0]}`)) return [];
    for (const category of members) grouped.add(`${answer[item]} ${category}`);
    return [Object.fromEntries(members.map((category) => [categories[category].name, rows[answer[item]][category]]))];
  });
}

/** Solves and grades a puzzle from its clues alone. */
export function solvePuzzle(file: PuzzleFile): Verdict {
  const puzzle = logicOf(file);
  const points = pointsOf(puzzle.size);
  return verdictFrom(analyse(puzzle, { question: questionIn(file), points }), {
    knownIn: (answer, settled) =>
      groupsOf(
        file,
        answer,
        points.filter((_, i) => settled[i]),
      ),
    fieldsOf: (answer) => answerFields(file, answer),
    replyIn: (fields) => closingAnswer({ ...file, ...fields }),
    grade: () => gradePuzzle(puzzle),
    againstOwn: () => cluesAgainstSolution(file, puzzle),
  });
}
