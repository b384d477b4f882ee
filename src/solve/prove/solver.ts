// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- a declaration of a package cannot be imported
/// <reference path="./logic-solver.d.ts" />
import Logic from "logic-solver";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Basis } from "./encoding.ts";
import type { Cnf, Literal } from "./gates.ts";

/** No clause is longer than the parts of a compound clue, and a guard. */
const LONGEST_CLAUSE = LIMITS.clueParts + 8;

/** Each call walks over every variable, spent ones too, so a solver with this many is replaced. */
const WORN_VARIABLES = 20_000;
/** The heap is fixed at 64 MiB. Retired clauses are freed, but its lists only ever grow. */
const WORN_CLAUSES = 2_000_000;
/** A solver is replaced before its 32-bit count of work overflows. */
const WORN_WORK = 2 ** 30;
/** How many sizes keep a solver at one time. */
const KEPT = 8;

/**
 * MiniSat can stop after a budget of work, but logic-solver exports no call for that, and clears the budget as a search
 * begins. So we have MiniSat announce each search, and set the budget then. These are the words of its heap, in the
 * pinned version: where the solver's address is kept, and three of its fields.
 */
const [SOLVER_ADDRESS, VERBOSITY, PROPAGATIONS, PROPAGATION_BUDGET] = [964, 11, 46, 168];

/** logic-solver throws a string when its heap is full, and nothing else here throws one. */
const isHeapFull = (error: unknown): boolean => typeof error === "string";

/**
 * logic-solver with the basis of one size in it. Making one costs as much as a hundred proofs, so it serves many
 * puzzles, each behind guard variables. Clauses go straight to its MiniSat, since they need no translating.
 */
export class Solver implements Cnf {
  private readonly sat = new Logic.Solver()._minisat._C;
  private readonly buffer = this.sat._malloc((LONGEST_CLAUSE + 1) * 4);
  private readonly guards: Literal[] = [];
  private variables: number;
  private readonly fields = this.sat.HEAP32.subarray(this.sat.HEAP32[SOLVER_ADDRESS] >> 2);
  private clauses = 0;
  /** Whether its heap ran out in a search, after which it is of no more use. */
  private full = false;

  constructor(basis: Basis) {
    this.variables = basis.variables;
    // It reports a full heap on standard output as well as by throwing.
    this.sat.print = this.sat.printErr = () => {};
    this.sat._ensureVar(this.variables);
    basis.encode(this);
  }

  get worn(): boolean {
    return this.full || this.variables > WORN_VARIABLES || this.clauses > WORN_CLAUSES || this.work > WORN_WORK;
  }

  /** How many values it has propagated in its life. */
  get work(): number {
    return this.fields[PROPAGATIONS];
  }

  variable(): Literal {
    this.sat._ensureVar(++this.variables);
    return this.variables;
  }

  /** A variable that implies all of `literals`, and is false for good once the puzzle is done. */
  guard(literals: readonly Literal[] = []): Literal {
    const guard = this.variable();
    for (const literal of literals) this.add([-guard, literal]);
    this.guards.push(guard);
    return guard;
  }

  /** A place for clauses that bind only while the guard is true. Its helper variables are retired with the guard. */
  behind(guard: Literal): Cnf {
    return { variable: () => this.guard(), add: (clause) => this.add(clause, guard) };
  }

  add(clause: readonly Literal[], guard?: Literal): void {
    if (clause.length > LONGEST_CLAUSE) throw new RangeError("A clue has more parts than the limit.");
    if (this.full) return;
    const heap = this.sat.HEAP32;
    let at = this.buffer >> 2;
    for (let i = 0; i < clause.length; i++) heap[at++] = clause[i];
    if (guard) heap[at++] = -guard;
    heap[at] = 0;
    this.sat._addClause(this.buffer);
    this.clauses++;
  }

  /** Whether there is an answer with the guard true. */
  allows(guard: Literal): boolean {
    return this.sat._solveAssuming(guard) !== 0;
  }

  /** As `allows`, but undefined if its `work` reaches `until` first, or its heap runs out. */
  allowsBy(guard: Literal, until: number): boolean | undefined {
    const { sat, fields } = this;
    sat.print = () => fields.set([until, 0], PROPAGATION_BUDGET);
    fields[VERBOSITY] = 1;
    try {
      return this.allows(guard) || (this.work < until ? false : undefined);
    } catch (error) {
      if (!isHeapFull(error)) throw error;
      this.full = true;
      return undefined;
    } finally {
      fields[VERBOSITY] = 0;
    }
  }

  /** Tells which variables are true in the answer that `allows` has just found. */
  found(): (variable: Literal) => boolean {
    const values = this.sat._getSolution() - 1;
    return (variable) => this.sat.HEAP8[values + variable] === 0;
  }

  /** Lets MiniSat throw away the clauses behind every guard so far. */
  retireGuards(): void {
    for (const guard of this.guards.splice(0)) this.add([-guard]);
  }
}

const solvers = new Map<string, Solver>();

/** Lends out the basis's solver for one puzzle. Whatever `work` adds to it must stand behind a guard. */
export function withSolver<T>(basis: Basis, work: (solver: Solver) => T): T {
  const { key } = basis;
  const solver = solvers.get(key) ?? new Solver(basis);
  solvers.delete(key);
  try {
    const result = work(solver);
    solver.retireGuards();
    if (!solver.worn) solvers.set(key, solver);
    if (solvers.size > KEPT) solvers.delete([...solvers.keys()][0]);
    return result;
  } catch (error) {
    if (!isHeapFull(error)) throw error;
    throw new InputError("The puzzle is too much for the prover's memory.", "Use fewer or simpler compound clues.");
  }
}
