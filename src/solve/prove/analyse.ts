import type { Answer, Puzzle } from "../../puzzle/model.ts";
import { randomFrom, shuffled } from "../../base/random.ts";
import { clueEncoder } from "./cnf.ts";
import { withSolver } from "./solver.ts";

/** Counting stops here. */
export const MOST_COUNTED = 1000;

/** Dropping clues in any order leaves a minimal conflict, but some orders leave a much shorter one. */
const CONFLICT_TRIES = 6;

/** What a puzzle's clues allow. Clues are given by index, from 0. */
export type Analysis =
  | { status: "unique"; answer: Answer; /** The clues that could each be dropped alone. */ redundant: number[] }
  | { status: "ambiguous"; count: number; examples: [Answer, Answer] }
  | { status: "impossible"; /** Clues that cannot all hold, though any fewer of them can. */ conflict: number[] };

/** The first answer in order, and the one most like it, so that they differ in as little as may be. */
function examplesOf(answers: Answer[]): [Answer, Answer] {
  const [first, ...rest] = answers.sort((a, b) => {
    const item = a.findIndex((position, i) => position !== b[i]);
    return a[item] - b[item];
  });
  const distances = rest.map((answer) => answer.filter((position, item) => position !== first[item]).length);
  return [first, rest[distances.indexOf(Math.min(...distances))]];
}

export function analyse({ size, clues }: Puzzle): Analysis {
  return withSolver(size, (solver): Analysis => {
    const puzzle = solver.guard();
    const encode = clueEncoder(solver.behind(puzzle));
    const guards = clues.map(() => solver.guard());
    clues.forEach((clue, i) => encode(clue, guards[i]));
    const indexes = [...clues.keys()];

    const another = solver.guard([puzzle, ...guards]);
    const answers: Answer[] = [];
    while (answers.length < MOST_COUNTED && solver.allows(another)) {
      answers.push(solver.answer());
      solver.exclude(answers[answers.length - 1], puzzle);
    }
    if (answers.length > 1) return { status: "ambiguous", count: answers.length, examples: examplesOf(answers) };

    /** Whether these clues allow an answer that was not found above. */
    const allowMore = (kept: readonly number[]): boolean => {
      const guard = solver.guard([puzzle, ...kept.map((i) => guards[i])]);
      const allowed = solver.allows(guard);
      solver.add([-guard]);
      return allowed;
    };
    if (answers.length === 1) {
      const redundant = indexes.filter((dropped) => !allowMore(indexes.filter((i) => i !== dropped)));
      return { status: "unique", answer: answers[0], redundant };
    }
    const conflicts = Array.from({ length: CONFLICT_TRIES }, (_, attempt) => {
      let conflict = indexes;
      for (const dropped of shuffled(randomFrom("conflict", attempt), indexes)) {
        const rest = conflict.filter((i) => i !== dropped);
        if (!allowMore(rest)) conflict = rest;
      }
      return conflict;
    });
    return { status: "impossible", conflict: conflicts.sort((a, b) => a.length - b.length)[0] };
  });
}
