// The short proof that every finished puzzle gets before it is stored or printed.
import { CheckError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { PuzzleBase } from "../../puzzle/stored.ts";
import type { Encoding, Values } from "./encoding.ts";
import type { Literal } from "./gates.ts";
import { withSolver } from "./solver.ts";

/** What is wrong, unless the clues allow the answer of which `stated` is true, and no other. */
export function faultInAnswer<Statement, Found extends Values>(
  encoding: Encoding<Statement, Found>,
  clues: readonly Statement[],
  stated: readonly Literal[],
): string | undefined {
  return withSolver(encoding.basis, (solver) => {
    const guard = solver.guard();
    const encode = encoding.encoder(solver.behind(guard));
    for (const clue of clues) encode(clue);
    if (!solver.allows(solver.guard([guard, ...stated]))) return "its solution does not fit its clues";
    solver.add(
      stated.map((literal) => -literal),
      guard,
    );
    const another = solver.allowsBy(guard, solver.work + LIMITS.proofWork);
    if (another === undefined) return "the search for a second solution gave up at the limit of work";
    return another ? "its clues have a second solution" : undefined;
  });
}

export function refuseUnproved({ id, title }: Pick<PuzzleBase, "id" | "title">, fault: string | undefined): void {
  if (fault === undefined) return;
  throw new CheckError(
    `The puzzle ${id} ("${title}") failed its proof: ${fault}.`,
    'If its file was edited, run "zebrapress solve" on it. If it was just generated, report its seed as a bug.',
  );
}
