import { gradePuzzle } from "../../solve/deduce/grade.ts";
import { MOST_COUNTED, analyse, type Analysis } from "../../solve/prove/analyse.ts";
import { CheckError } from "../../base/errors.ts";
import { idOf } from "../../puzzle/id.ts";
import type { Style } from "../../puzzle/model.ts";
import { FORMAT, OWN_THEME, logicOf, solutionOf, type PuzzleFile, type StoredPuzzle } from "../../puzzle/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { wordPlainly } from "../../words/clues/word.ts";

/** Numbered places are a row; times, prices and the like are a logic grid. */
export const styleOf = ({ style, categories: [axis] }: PuzzleFile): Style =>
  style ?? (axis.items.every((item, index) => item === String(index + 1)) ? "row" : "grid");

export const solutionsCounted = (count: number): string =>
  `${count.toLocaleString("en-GB")} solutions${count >= MOST_COUNTED ? " or more" : ""}`;

function faultOf(analysis: Exclude<Analysis, { status: "unique" }>): string {
  if (analysis.status === "ambiguous") return `it has ${solutionsCounted(analysis.count)}`;
  const numbers = analysis.conflict.map((index) => index + 1).join(", ");
  return analysis.conflict.length === 1 ? `clue ${numbers} can never hold` : `clues ${numbers} cannot all hold`;
}

/**
 * Nothing can check that a clue's text says what its kind and items say, but an edit to those leaves traces. Another
 * answer than the file's own would make a wrong key, and is refused. A lesser doubt is returned, to tell the user.
 */
export function doubtAbout(file: PuzzleFile, { id, solution }: StoredPuzzle, source: string): string | undefined {
  const differs = file.solution !== undefined && JSON.stringify(file.solution) !== JSON.stringify(solution);
  if (differs && file.id === id) return `${source}: its "solution" is wrong, so the one from its clues is published.`;
  const check = 'Check that the "text" of each clue says what its "kind" and "items" say.';
  if (differs)
    throw new CheckError(
      `${source}: its clues lead to another answer than its "solution".`,
      `${check} Then correct "solution", or remove it.`,
    );
  if (file.generator === undefined || file.id === undefined || file.id === id) return undefined;
  return `${source}: its items or clues were edited. ${check} Then remove its "id" to end this message.`;
}

/** Anyone's puzzle, ready to publish. Its id, solution and difficulty come from its clues, whatever the file says. */
export function completePuzzle(file: PuzzleFile, source: string, language: Language): StoredPuzzle {
  const puzzle = logicOf(file);
  const analysis = analyse(puzzle);
  if (analysis.status !== "unique")
    throw new CheckError(
      `${source} has no single answer: ${faultOf(analysis)}.`,
      'Mend its clues. "zebrapress solve" on the file shows where they go wrong.',
    );
  const solved = { ...file, style: styleOf(file), solution: solutionOf(file.categories, analysis.answer) };
  return {
    ...solved,
    ...wordPlainly(solved, language),
    format: FORMAT,
    id: idOf(file),
    theme: file.theme ?? OWN_THEME,
    language: language.code,
    difficulty: gradePuzzle(puzzle),
  };
}
