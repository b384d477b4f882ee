import { LIMITS } from "../../base/limits.ts";
import { shuffled, type Random } from "../../base/random.ts";
import type { Encoding, Values } from "./encoding.ts";
import { withSolver } from "./solver.ts";

/**
 * One of the answers that some clues allow, by chance. Each variable in turn is made true if it can be, so the
 * answer does not depend on what the solver has done before.
 */
export function anyAnswer<Statement, Found extends Values>(
  encoding: Encoding<Statement, Found>,
  clues: readonly Statement[],
  random: Random,
): Found | undefined {
  const variables = Array.from({ length: encoding.basis.variables }, (_, index) => index + 1);
  return withSolver(encoding.basis, (solver) => {
    const [held, until] = [solver.guard(), solver.work + LIMITS.proofWork];
    const encode = encoding.encoder(solver.behind(held));
    for (const clue of clues) encode(clue, held);
    if (!solver.allowsBy(held, until)) return undefined;
    let trues = new Set(variables.filter(solver.found()));
    for (const variable of shuffled(random, variables)) {
      if (!trues.has(variable) && solver.allowsBy(solver.guard([held, variable]), until))
        trues = new Set(variables.filter(solver.found()));
      solver.add([trues.has(variable) ? variable : -variable], held);
    }
    return encoding.answerWhere((variable) => trues.has(variable));
  });
}
