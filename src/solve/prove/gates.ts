/** A variable's number from 1, or its negation. */
export type Literal = number;

/** Where clauses go: a solver, or a DIMACS file. */
export interface Cnf {
  variable(): Literal;
  /** A clause says that at least one of its literals is true. */
  add(clause: readonly Literal[]): void;
}

export function atMostOne(cnf: Cnf, literals: readonly Literal[]): void {
  literals.forEach((a, i) => literals.slice(i + 1).forEach((b) => cnf.add([-a, -b])));
}

export function exactlyOne(cnf: Cnf, literals: readonly Literal[]): void {
  cnf.add(literals);
  atMostOne(cnf, literals);
}

type Connective = "not" | "all" | "any" | "if" | "one" | "count";

/** The amounts that one term of a sum may have. Exactly one `when` is true. */
type Term = readonly { readonly when: Literal; readonly amount: number }[];

/** Up to this many totals of a sum's last terms are worked out first, to skip first terms that cannot reach the total. */
const LISTED_TERMS = 4;

/** Makes literals that are true exactly when something holds of other literals. */
export class Gates {
  private readonly clauses: Cnf;

  constructor(clauses: Cnf) {
    this.clauses = clauses;
  }

  /** The result is a new variable, unless one is given. */
  or(literals: readonly Literal[], result = this.clauses.variable()): Literal {
    this.clauses.add([-result, ...literals]);
    for (const literal of literals) this.clauses.add([result, -literal]);
    return result;
  }

  and(literals: readonly Literal[]): Literal {
    return -this.or(literals.map((literal) => -literal));
  }

  /** The truth of a compound clue, from the truths of its parts. */
  compound(kind: Connective, parts: readonly Literal[], is = 1): Literal {
    switch (kind) {
      case "not":
        return -parts[0];
      case "all":
        return this.and(parts);
      case "any":
        return this.or(parts);
      case "if":
        return this.or([-parts[0], parts[1]]);
      case "one":
        return this.exactly(1, parts);
      case "count":
        return this.exactly(is, parts);
    }
  }

  /** Keeps a running "at least one so far", "at least two so far" and so on, up to `most`. */
  private tally(most: number, literals: readonly Literal[]): Literal[] {
    const atLeast: Literal[] = [];
    for (const literal of literals)
      for (let i = Math.min(atLeast.length, most - 1); i >= 0; i--) {
        const reached = i === 0 ? literal : this.and([atLeast[i - 1], literal]);
        atLeast[i] = i < atLeast.length ? this.or([atLeast[i], reached]) : reached;
      }
    return atLeast;
  }

  atLeast(count: number, literals: readonly Literal[]): Literal {
    if (count === 0) return this.and([]);
    if (count > literals.length) return this.or([]);
    return count === 1 ? this.or(literals) : this.tally(count, literals)[count - 1];
  }

  exactly(count: number, literals: readonly Literal[]): Literal {
    if (count > literals.length) return this.or([]);
    if (2 * count > literals.length)
      return this.exactly(
        literals.length - count,
        literals.map((literal) => -literal),
      );
    if (count === 0) return -this.or(literals);
    const atLeast = this.tally(count + 1, literals);
    return this.and([atLeast[count - 1], -atLeast[count]]);
  }

  /** Has a variable for each amount that may be left to make up after each term. */
  addUpTo(total: number, terms: readonly Term[]): Literal {
    const { clauses } = this;
    const possible: Set<number>[] = [];
    possible[terms.length] = new Set([0]);
    for (let i = terms.length - 1; i >= Math.max(0, terms.length - LISTED_TERMS); i--)
      possible[i] = new Set([...possible[i + 1]].flatMap((rest) => terms[i].map(({ amount }) => amount + rest)));

    const [yes, known] = [this.and([]), new Map<string, Literal>()];
    const makeUp = (from: number, left: number): Literal => {
      if (possible[from]?.has(left) === false) return -yes;
      if (from === terms.length) return yes;
      const key = `${from} ${left}`;
      let result = known.get(key);
      if (result !== undefined) return result;
      const rests = terms[from].map(({ amount }) => makeUp(from + 1, left - amount));
      result = rests.every((rest) => rest === -yes) ? -yes : clauses.variable();
      known.set(key, result);
      if (result === -yes) return result;
      for (const [i, { when }] of terms[from].entries()) {
        if (rests[i] !== -yes) clauses.add([-when, -rests[i], result]);
        if (rests[i] !== yes) clauses.add([-when, rests[i], -result]);
      }
      return result;
    };
    return makeUp(0, total);
  }
}
