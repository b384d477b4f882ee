import { gradePuzzle } from "../../solve/deduce/grade.ts";
import { analyse } from "../../solve/prove/analyse.ts";
import { MOST_COUNTED, type Analysis } from "../../solve/prove/proof.ts";
import { CheckError } from "../../base/errors.ts";
import { defined } from "../../base/text/document.ts";
import { claimsOtherwise, fittingSentence } from "../../puzzle/answer-table.ts";
import { idOf } from "../../puzzle/id.ts";
import type { Style } from "../../puzzle/model.ts";
import { OWN_THEME, answerFields, formatOf, logicOf, type PuzzleFile, type StoredPuzzle } from "../../puzzle/stored.ts";
import type { Language } from "../../words/language/language.ts";
import { wordPlainly } from "../../words/clues/plain.ts";

/** Numbered places are a row; times, prices and the like are a logic grid. */
export const styleOf = ({ style, ordered, categories: [axis] }: PuzzleFile): Style =>
  style ?? (ordered !== false && axis.items.every((item, index) => item === String(index + 1)) ? "row" : "grid");

export const solutionsCounted = ({ count, unfinished }: { count: number; unfinished?: true }): string =>
  `${count.toLocaleString("en-GB")} solutions${unfinished || count >= MOST_COUNTED ? " or more" : ""}`;

export const SIMPLIFY = "Use fewer or simpler compound clues, or add a few that place items outright.";

function faultOf(analysis: Exclude<Analysis<unknown>, { status: "unique" | "gave-up" }>): string {
  if (analysis.status === "ambiguous") return `it has ${solutionsCounted(analysis)}`;
  const numbers = analysis.conflict.map((index) => index + 1).join(", ");
  return analysis.conflict.length === 1 ? `clue ${numbers} can never hold` : `clues ${numbers} cannot all hold`;
}

/** Another answer than the file's own would make a wrong key, and is refused. A lesser doubt is returned, to tell the user. */
export function doubtAbout(file: PuzzleFile, finished: StoredPuzzle, source: string): string | undefined {
  const { id } = finished;
  const differs = claimsOtherwise(file, finished);
  const field = claimsOtherwise({ ...file, culprit: undefined }, finished) ? "solution" : "culprit.item";
  if (differs && file.id === id) return `${source}: its "${field}" is wrong, so the one from its clues is published.`;
  const check = 'Check that the "text" of each clue says what its "kind" and "items" say.';
  if (differs)
    throw new CheckError(
      `${source}: its clues lead to another answer than its "${field}".`,
      `${check} Then correct "${field}", or remove it.`,
    );
  if (file.answer !== finished.answer)
    return `${source}: its "answer" names another reply than its clues give, so it is left out. Correct it, or remove it.`;
  return undefined;
}

/** Anyone's puzzle, ready to publish. Its id, solution and difficulty come from its clues, whatever the file says. */
export function finishOwnPuzzle(file: PuzzleFile, source: string, language: Language): StoredPuzzle {
  const puzzle = logicOf(file);
  const analysis = analyse(puzzle, { findSpare: false });
  if (analysis.status === "gave-up")
    throw new CheckError(`${source}: its proof gave up at the limit of work.`, SIMPLIFY);
  if (analysis.status !== "unique")
    throw new CheckError(
      `${source} has no single answer: ${faultOf(analysis)}.`,
      'Mend its clues. "zebrapress solve" on the file shows where they go wrong.',
    );
  const found = answerFields(file, analysis.answer);
  const solved = { ...file, style: styleOf(file), ...found };
  return defined({
    ...solved,
    ...wordPlainly(solved, language),
    answer: fittingSentence(file, found),
    format: formatOf(file),
    id: idOf(file),
    theme: file.theme ?? OWN_THEME,
    language: language.code,
    difficulty: gradePuzzle(puzzle),
  });
}
