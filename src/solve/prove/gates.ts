/** A variable's number from 1, or its negation. */
export type Literal = number;

export interface CnfClauses {
  variable(): Literal;
  /** A clause says that at least one of its literals is true. */
  add(clause: readonly Literal[]): void;
}

/** The amounts that one term of a sum may have. Exactly one `when` is true. */
type Term = readonly { readonly when: Literal; readonly amount: number }[];

/** Up to this many totals of a sum's last terms are worked out first, to skip first terms that cannot reach the total. */
const LISTED_TERMS = 4;

/** Makes literals that are true exactly when something holds of other literals. */
export class Gates {
  private readonly clauses: CnfClauses;

  constructor(clauses: CnfClauses) {
    this.clauses = clauses;
  }

  or(literals: readonly Literal[]): Literal {
    const result = this.clauses.variable();
    this.clauses.add([-result, ...literals]);
    for (const literal of literals) this.clauses.add([result, -literal]);
    return result;
  }

  and(literals: readonly Literal[]): Literal {
    return -this.or(literals.map((literal) => -literal));
  }

  /** Keeps a running "at least one so far", "at least two so far" and so on. */
  exactly(count: number, literals: readonly Literal[]): Literal {
    if (count > literals.length) return this.or([]);
    if (2 * count > literals.length)
      return this.exactly(
        literals.length - count,
        literals.map((literal) => -literal),
      );
    const atLeast: Literal[] = [];
    for (const literal of literals)
      for (let i = Math.min(atLeast.length, count); i >= 0; i--) {
        const reached = i === 0 ? literal : this.and([atLeast[i - 1], literal]);
        atLeast[i] = i < atLeast.length ? this.or([atLeast[i], reached]) : reached;
      }
    return count === 0 ? -atLeast[0] : this.and([atLeast[count - 1], -atLeast[count]]);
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
