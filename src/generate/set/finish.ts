import { CheckError, InputError } from "../../base/errors.ts";
import { randomFrom } from "../../base/random.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";
import { RATINGS, type Grade, type Rating } from "../../puzzle/grade.ts";
import { SIMPLIFY } from "../../solve/any-verdict.ts";
import type { SolverPart } from "../../solve/part.ts";
import type { Language } from "../../words/language/language.ts";
import type { SetterPart } from "./part.ts";
import { bestCompletion } from "./search.ts";

export interface Finishing {
  readonly grade: Grade;
  readonly seed: string;
  readonly language: Language;
  /** What messages call the draft. */
  readonly source: string;
}

const cluesCalled = (numbers: readonly number[]): string =>
  `${numbers.length === 1 ? "clue" : "clues"} ${numbers.join(", ")}`;

function checkHasAnswer(solver: SolverPart, file: AnyPuzzleFile, source: string): void {
  const verdict = solver.solve(file);
  if (verdict.status === "gave-up")
    throw new CheckError(`${source}: its proof gave up at the limit of work.`, SIMPLIFY);
  if (verdict.status === "impossible")
    throw new CheckError(
      `${source} has no answer${verdict.conflict.length > 0 ? `, because of ${cluesCalled(verdict.conflict)}` : ", whatever its clues"}.`,
      "More clues cannot mend that. Change or remove what clashes.",
    );
  if (verdict.solutionRuledOutBy)
    throw new CheckError(
      `${source}: its "solution" is ruled out by ${cluesCalled(verdict.solutionRuledOutBy)}.`,
      'Change one or the other. With no "solution", an answer is chosen for you.',
    );
}

function outOfReach({ grade, source }: Finishing, nearest: Rating, addsNone: boolean): InputError {
  const isEasier = RATINGS.indexOf(nearest) < RATINGS.indexOf(grade);
  const remedy = isEasier
    ? "take out a clue that gives much away, or make the puzzle larger"
    : "keep to clues that say one plain thing";
  return new InputError(
    addsNone && isEasier
      ? `${source} has one answer already, and is ${nearest}. More clues cannot make it ${grade}.`
      : `${source}: no clues were found that make it ${grade}. The nearest was ${nearest}.`,
    `Ask for ${nearest}, or ${remedy}.`,
  );
}

/** The draft with the clues that leave one answer at exactly this grade. All that the setter wrote stays. */
export function finishDraft<File extends AnyPuzzleFile>(
  { setter, solver }: { setter: SetterPart<File>; solver: SolverPart },
  file: File,
  finishing: Finishing,
): File {
  const { grade, seed, language, source } = finishing;
  checkHasAnswer(solver, file, source);
  const random = randomFrom(seed, "finish");
  const finished = setter.withDraft(file, language, (draft): File => {
    const best = bestCompletion(draft, grade, random);
    if (!best)
      throw new CheckError(
        `${source}: no clues were found that lead to the answer which it gives.`,
        'Check that its "solution" and "culprit" keep the rules, or remove them.',
      );
    if (best.grade !== grade) throw outOfReach(finishing, best.grade, best.added.length === 0);
    return { ...draft.withClues(best.added, random), ...draft.fieldsOf(best.answer) };
  });
  // The search goes by deduction alone, so the proof has the last word.
  const verdict = solver.solve(finished);
  if (verdict.status !== "unique" || verdict.solutionRuledOutBy)
    throw new Error(`A finished draft was ${verdict.status} to the proof.`);
  return finished;
}
