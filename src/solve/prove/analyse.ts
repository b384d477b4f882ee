import { LIMITS } from "../../base/limits.ts";
import { randomFrom, shuffled } from "../../base/random.ts";
import { itemsOf, categoryOf, type Answer, type Clue, type Item, type Puzzle } from "../../puzzle/model.ts";
import { clueEncoder } from "./cnf.ts";
import type { Literal } from "./gates.ts";
import { withSolver, type Solver } from "./solver.ts";

/** Solutions are counted no further than this. */
export const MOST_COUNTED = 1000;

/** Dropping clues in any order leaves a minimal conflict, but some orders leave a much shorter one. */
const CONFLICT_TRIES = 6;

/** What a puzzle's clues allow. Clues are given by index, from 0. */
export type Analysis = (
  | { status: "unique"; answer: Answer; /** The clues that could each be dropped alone. */ redundant: number[] }
  | {
      status: "ambiguous";
      count: number;
      examples: [Answer, Answer];
      /** Whether the question has the same answer in every solution. */
      settled: boolean;
    }
  | { status: "impossible"; /** Clues that cannot all hold, though any fewer of them can. */ conflict: number[] }
  | { status: "gave-up" }
) & {
  /** The work ran out after the status was proved: there may be more spare clues or answers, or a smaller conflict. */
  unfinished?: true;
};

/** Asks which items of these categories go with an item. */
export interface Question {
  readonly item: Item;
  readonly categories: readonly number[];
}

interface Options {
  readonly question?: Question;
  /** False for a caller that has no use for the spare clues. */
  readonly findSpare?: boolean;
  readonly work?: number;
}

/** Picks two answers to show: the first in order, and the one that differs least from it. */
function examplesOf(answers: Answer[]): [Answer, Answer] {
  const [first, ...rest] = answers.sort((a, b) => {
    const item = a.findIndex((position, i) => position !== b[i]);
    return a[item] - b[item];
  });
  const distances = rest.map((answer) => answer.filter((position, item) => position !== first[item]).length);
  return [first, rest[distances.indexOf(Math.min(...distances))]];
}

/** Asks a solver about one puzzle. Each clue can be switched on by its guard, and all questions share one limit of work. */
class Proof {
  /** Whether some search was cut short. */
  gaveUp = false;
  readonly indexes: readonly number[];
  private readonly solver: Solver;
  private readonly until: number;
  private readonly puzzle: Literal;
  private readonly encode: (clue: Clue, guard: Literal) => void;
  private readonly guards: readonly Literal[];

  constructor(solver: Solver, clues: readonly Clue[], work: number) {
    this.solver = solver;
    this.until = solver.work + work;
    this.puzzle = solver.guard();
    this.encode = clueEncoder(solver.behind(this.puzzle));
    this.guards = clues.map(() => solver.guard());
    clues.forEach((clue, i) => this.encode(clue, this.guards[i]));
    this.indexes = [...clues.keys()];
  }

  private allows(guard: Literal): boolean | undefined {
    const allowed = this.gaveUp ? undefined : this.solver.allowsBy(guard, this.until);
    this.gaveUp = allowed === undefined;
    return allowed;
  }

  /** Each answer that is found is ruled out from then on. */
  findAnswers(most: number): Answer[] {
    const { solver, puzzle } = this;
    const another = solver.guard([puzzle, ...this.guards]);
    const answers: Answer[] = [];
    while (answers.length < most && this.allows(another)) {
      answers.push(solver.answer());
      solver.exclude(answers[answers.length - 1], puzzle);
    }
    return answers;
  }

  /** Whether these clues, and one more if given, are proved to allow no answer besides those found. */
  allowNoMore(kept: readonly number[], also?: Clue): boolean {
    if (this.gaveUp) return false;
    const guard = this.solver.guard([this.puzzle, ...kept.map((i) => this.guards[i])]);
    if (also) this.encode(also, guard);
    const allowed = this.allows(guard);
    this.solver.add([-guard]);
    return allowed === false;
  }
}

function isSettled(
  proof: Proof,
  { size }: Puzzle,
  answers: readonly Answer[],
  { item, categories }: Question,
): boolean {
  const [first] = answers;
  const reply = itemsOf(size).filter((other) => categories.includes(categoryOf(other)) && first[other] === first[item]);
  if (answers.some((answer) => reply.some((other) => answer[other] !== answer[item]))) return false;
  const another: Clue = { kind: "any", clues: reply.map((other) => ({ kind: "different", items: [item, other] })) };
  return proof.allowNoMore(proof.indexes, another);
}

function conflictIn(proof: Proof): number[] {
  const conflicts = Array.from({ length: CONFLICT_TRIES }, (_, attempt) => {
    let conflict = [...proof.indexes];
    for (const dropped of shuffled(randomFrom("conflict", attempt), proof.indexes)) {
      const rest = conflict.filter((i) => i !== dropped);
      if (proof.allowNoMore(rest)) conflict = rest;
    }
    return conflict;
  });
  return conflicts.sort((a, b) => a.length - b.length)[0];
}

function findings(proof: Proof, puzzle: Puzzle, { question, findSpare = true }: Options): Analysis {
  const { indexes } = proof;
  const answers = proof.findAnswers(MOST_COUNTED);
  if (answers.length > 1) {
    const settled = question !== undefined && isSettled(proof, puzzle, answers, question);
    return { status: "ambiguous", count: answers.length, examples: examplesOf(answers), settled };
  }
  if (proof.gaveUp) return { status: "gave-up" };
  if (answers.length === 0) return { status: "impossible", conflict: conflictIn(proof) };
  const redundant = indexes.filter((dropped) => findSpare && proof.allowNoMore(indexes.filter((i) => i !== dropped)));
  return { status: "unique", answer: answers[0], redundant };
}

export function analyse(puzzle: Puzzle, options: Options = {}): Analysis {
  return withSolver(puzzle.size, (solver) => {
    const proof = new Proof(solver, puzzle.clues, options.work ?? LIMITS.proofWork);
    const analysis = findings(proof, puzzle, options);
    return proof.gaveUp && analysis.status !== "gave-up" ? { ...analysis, unfinished: true } : analysis;
  });
}
