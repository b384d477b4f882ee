// Proves that a puzzle needs the answers that are carried into it.
import { LIMITS } from "../../base/limits.ts";
import { CULPRIT, itemAt, type Answer, type Clue, type Puzzle } from "../../puzzle/model.ts";
import { gridEncoding } from "./cnf.ts";
import { withSolver } from "./solver.ts";

/** Where the search gives up, a clue counts as spare and a suspect as cleared, so that nothing is claimed unproved. */
export interface Reliance {
  /** The carried clues without which, each taken alone, there is still one answer. */
  readonly spare: number[];
  /** How many suspects could be the culprit without any carried clue. */
  readonly possible: number;
}

/** `carried` are indices of clues, and `answer` is the puzzle's only one. */
export function relianceOn({ size, clues }: Puzzle, answer: Answer, carried: readonly number[]): Reliance {
  const encoding = gridEncoding(size);
  return withSolver(encoding.basis, (solver) => {
    const [puzzle, another] = [solver.guard(), solver.guard()];
    const encode = encoding.encoder(solver.behind(puzzle));
    const behindGuard = (clue: Clue): number => {
      const guard = solver.guard();
      encode(clue, guard);
      return guard;
    };
    const guards = clues.map(behindGuard);
    solver.add(
      encoding.literalsOf(answer).map((literal) => -literal),
      another,
    );
    const allows = (dropped: readonly number[], also: number): boolean => {
      const kept = guards.filter((_, index) => !dropped.includes(index));
      return solver.allowsBy(solver.guard([puzzle, also, ...kept]), solver.work + LIMITS.proofWork) === true;
    };
    const { positions, suspects } = size;
    const accused = suspects === undefined ? [] : Array.from({ length: positions }, (_, i) => itemAt(suspects, i));
    return {
      spare: carried.filter((index) => !allows([index], another)),
      possible: accused.filter((one) => allows(carried, behindGuard({ kind: "same", items: [CULPRIT, one] }))).length,
    };
  });
}
