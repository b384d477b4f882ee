import { LIMITS } from "../../base/limits.ts";
import { randomFrom, shuffled } from "../../base/random.ts";
import type { Encoding, Values } from "./encoding.ts";
import type { Literal } from "./gates.ts";
import { withSolver, type Solver } from "./solver.ts";

/** Solutions are counted no further than this. */
export const MOST_COUNTED = 1000;

/** Dropping clues in any order leaves a minimal conflict, but some orders leave a much shorter one. */
const CONFLICT_TRIES = 6;

/** What a puzzle's clues allow. Clues are given by index, from 0. */
export type Analysis<Found> = (
  | { status: "unique"; answer: Found; /** The clues that could each be dropped alone. */ redundant: number[] }
  | {
      status: "ambiguous";
      count: number;
      examples: [Found, Found];
      /** Whether the question has the same answer in every solution. */
      settled: boolean;
      /** The same for each of the `points` that were asked about. */
      settledPoints: boolean[];
    }
  | { status: "impossible"; /** Clues that cannot all hold, though any fewer of them can. */ conflict: number[] }
  | { status: "gave-up" }
) & {
  /** The work ran out after the status was proved: there may be more spare clues or answers, or a smaller conflict. */
  unfinished?: true;
};

/** A question about a puzzle's answer, as the proof needs it. */
export interface Asked<Statement, Found> {
  sameReply(a: Found, b: Found): boolean;
  /** A clue that holds just where the reply is not this answer's. */
  anotherReplyThan(answer: Found): Statement;
}

/** What to find out of a puzzle with several answers: whether its closing question is settled, and which lesser points. */
export interface Inquiry<Question> {
  readonly question?: Question;
  readonly points?: readonly Question[];
}

export interface ProofOptions {
  /** False for a caller that has no use for the spare clues. */
  readonly findSpare?: boolean;
  readonly work?: number;
}

/** Picks two answers to show: the first in order, and the one that differs least from it. */
function examplesOf<Found extends Values>(answers: Found[]): [Found, Found] {
  const [first, ...rest] = answers.sort((a, b) => {
    const item = a.findIndex((position, i) => position !== b[i]);
    return a[item] - b[item];
  });
  const distances = rest.map((answer) => answer.filter((position, item) => position !== first[item]).length);
  return [first, rest[distances.indexOf(Math.min(...distances))]];
}

/** Asks a solver about one puzzle. Each clue can be switched on by its guard, and all questions share one limit of work. */
class Proof<Statement, Found extends Values> {
  /** Whether some search was cut short. */
  gaveUp = false;
  readonly indexes: readonly number[];
  private readonly solver: Solver;
  private readonly encoding: Encoding<Statement, Found>;
  private readonly until: number;
  private readonly puzzle: Literal;
  private readonly encode: (clue: Statement, guard: Literal) => void;
  private readonly guards: readonly Literal[];

  constructor(solver: Solver, encoding: Encoding<Statement, Found>, clues: readonly Statement[], work: number) {
    this.solver = solver;
    this.encoding = encoding;
    this.until = solver.work + work;
    this.puzzle = solver.guard();
    this.encode = encoding.encoder(solver.behind(this.puzzle));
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
  findAnswers(most: number): Found[] {
    const { solver, encoding, puzzle } = this;
    const another = solver.guard([puzzle, ...this.guards]);
    const answers: Found[] = [];
    while (answers.length < most && this.allows(another)) {
      const answer = encoding.answerWhere(solver.found());
      answers.push(answer);
      solver.add(
        encoding.literalsOf(answer).map((literal) => -literal),
        puzzle,
      );
    }
    return answers;
  }

  /** Whether these clues, and one more if given, are proved to allow no answer besides those found. */
  allowNoMore(kept: readonly number[], also?: Statement): boolean {
    if (this.gaveUp) return false;
    const guard = this.solver.guard([this.puzzle, ...kept.map((i) => this.guards[i])]);
    if (also) this.encode(also, guard);
    const allowed = this.allows(guard);
    this.solver.add([-guard]);
    return allowed === false;
  }
}

function isSettled<Statement, Found extends Values>(
  proof: Proof<Statement, Found>,
  answers: readonly Found[],
  asked: Asked<Statement, Found>,
): boolean {
  const [first] = answers;
  if (!answers.every((answer) => asked.sameReply(first, answer))) return false;
  const areAll = answers.length < MOST_COUNTED && !proof.gaveUp;
  return areAll || proof.allowNoMore(proof.indexes, asked.anotherReplyThan(first));
}

function conflictIn(proof: Pick<Proof<unknown, Values>, "indexes" | "allowNoMore">): number[] {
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

function findings<Statement, Found extends Values>(
  proof: Proof<Statement, Found>,
  { question, points = [] }: Inquiry<Asked<Statement, Found>>,
  findSpare: boolean,
): Analysis<Found> {
  const { indexes } = proof;
  const answers = proof.findAnswers(MOST_COUNTED);
  if (answers.length > 1) {
    const settled = question !== undefined && isSettled(proof, answers, question);
    const settledPoints = points.map((point) => isSettled(proof, answers, point));
    return { status: "ambiguous", count: answers.length, examples: examplesOf(answers), settled, settledPoints };
  }
  if (proof.gaveUp) return { status: "gave-up" };
  if (answers.length === 0) return { status: "impossible", conflict: conflictIn(proof) };
  const redundant = indexes.filter((dropped) => findSpare && proof.allowNoMore(indexes.filter((i) => i !== dropped)));
  return { status: "unique", answer: answers[0], redundant };
}

/** What some clues allow, within one limit of work. */
export function analyseClues<Statement, Found extends Values>(
  encoding: Encoding<Statement, Found>,
  clues: readonly Statement[],
  inquiry: Inquiry<Asked<Statement, Found>>,
  { work = LIMITS.proofWork, findSpare = true }: ProofOptions,
): Analysis<Found> {
  return withSolver(encoding.basis, (solver) => {
    const proof = new Proof(solver, encoding, clues, work);
    const analysis = findings(proof, inquiry, findSpare);
    return proof.gaveUp && analysis.status !== "gave-up" ? { ...analysis, unfinished: true } : analysis;
  });
}
