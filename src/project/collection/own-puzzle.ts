import { CheckError } from "../../base/errors.ts";
import { ownPartsFor } from "../../family/own.ts";
import type { AnyPuzzle, AnyPuzzleFile } from "../../puzzle/family.ts";
import { claimsOtherwise } from "../../puzzle/own-answer.ts";
import { OWN_THEME } from "../../puzzle/stored.ts";
import { SIMPLIFY, solutionsCounted } from "../../solve/any-verdict.ts";
import type { Unsettled } from "../../solve/part.ts";
import type { Language } from "../../words/language/language.ts";

function faultOf(analysis: Exclude<Unsettled, { status: "gave-up" }>): string {
  if (analysis.status === "ambiguous") return `it has ${solutionsCounted(analysis)}`;
  if (analysis.conflict.length === 0) return "its rules cannot be kept, whatever the clues";
  const numbers = analysis.conflict.map((index) => index + 1).join(", ");
  return analysis.conflict.length === 1 ? `clue ${numbers} can never hold` : `clues ${numbers} cannot all hold`;
}

/** Another answer than the file's own would make a wrong key, and is refused. A lesser doubt is returned, to tell the user. */
export function doubtAbout(file: AnyPuzzleFile, finished: AnyPuzzle, source: string): string | undefined {
  const { id } = finished;
  const differs = claimsOtherwise(file, finished);
  const field = claimsOtherwise({ ...file, culprit: undefined }, finished) ? "solution" : "culprit.item";
  if (differs && file.id === id) return `${source}: its "${field}" is wrong, so the one from its clues is published.`;
  const check = 'Check that the "text" of each clue says what its other fields say.';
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
export function finishOwnPuzzle(file: AnyPuzzleFile, source: string, language: Language): AnyPuzzle {
  const { solver, own } = ownPartsFor(file);
  const found = solver.settle(file);
  if (!("status" in found)) return own.completed(file, { ...found, theme: file.theme ?? OWN_THEME }, language);
  if (found.status === "gave-up") throw new CheckError(`${source}: its proof gave up at the limit of work.`, SIMPLIFY);
  throw new CheckError(
    `${source} has no single answer: ${faultOf(found)}.`,
    'Mend its clues. "zebrapress solve" on the file shows where they go wrong.',
  );
}
