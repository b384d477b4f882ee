import type { Encoding, Values } from "./encoding.ts";
import type { Cnf, Literal } from "./gates.ts";

/** What a DIMACS file's comments say. */
interface Legend {
  readonly title: string;
  /** Finishes "Each variable below is true when". */
  readonly when: string;
  readonly variables: readonly (readonly [variable: Literal, meaning: string])[];
  /** What the rules of the size say. */
  readonly rules: string;
  readonly answer?: readonly Literal[];
}

/** The clauses that the proof uses, as DIMACS CNF. They have one model for each solution. */
export function dimacsText<Statement, Found extends Values>(
  encoding: Encoding<Statement, Found>,
  clues: readonly Statement[],
  legend: Legend,
): string {
  const clauses: string[] = [];
  let { variables } = encoding.basis;
  const cnf: Cnf = {
    variable: () => ++variables,
    add: (clause) => clauses.push(`${[...new Set(clause)].join(" ")} 0`),
  };
  const meanings = legend.variables.map(([variable, meaning]) => `${variable} ${meaning}`);
  const comments = [legend.title, `Each variable below is true when ${legend.when}.`, ...meanings];

  function section<T>(about: string, encode: () => T): T {
    const [firstVariable, firstClause] = [variables + 1, clauses.length + 1];
    const result = encode();
    if (clauses.length >= firstClause) comments.push(`Clauses ${firstClause} to ${clauses.length}: ${about}`);
    for (let helper = firstVariable; helper <= variables; helper++) comments.push(`${helper} a part of ${about}`);
    return result;
  }
  section(legend.rules, () => encoding.basis.encode(cnf));
  const encode = section("this puzzle's own rules", () => encoding.encoder(cnf));
  clues.forEach((clue, i) => section(`clue ${i + 1}`, () => encode(clue)));
  if (legend.answer) comments.push(`The answer: ${legend.answer.join(" ")}`);

  // Some solvers allow comments only above the header. A line end in a title would start a clause.
  const head = comments.map((comment) => `c ${comment.replace(/[\s\p{Cc}]+/gu, " ")}`);
  return `${[...head, `p cnf ${variables} ${clauses.length}`, ...clauses].join("\n")}\n`;
}
