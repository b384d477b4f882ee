import { CULPRIT, itemsOf, type Answer } from "../../puzzle/model.ts";
import { logicOf, nameOf, type PuzzleFile } from "../../puzzle/stored.ts";
import { clueEncoder, encodeGrid, placeVariables, placeVariable, type Cnf } from "./cnf.ts";

/** The clauses that the proof uses, as DIMACS CNF. They have one model for each solution. */
export function dimacsOf(file: PuzzleFile, answer?: Answer): string {
  const { size, clues } = logicOf(file);
  const items = size.suspects === undefined ? itemsOf(size) : [...itemsOf(size), CULPRIT];
  const clauses: string[] = [];
  let variables = placeVariables(size);
  const cnf: Cnf = {
    size,
    variable: () => ++variables,
    add: (clause) => clauses.push(`${[...new Set(clause)].join(" ")} 0`),
  };

  const comments = [
    file.title ?? "A zebra puzzle",
    "Each variable below is true when its item stands at its position.",
  ];
  for (const item of items)
    for (let position = 0; position < size.positions; position++)
      comments.push(
        `${placeVariable(size, item, position)} ${nameOf(file.categories, item)} at position ${position + 1}`,
      );

  function section(about: string, encode: () => void): void {
    const [firstVariable, firstClause] = [variables + 1, clauses.length + 1];
    encode();
    if (clauses.length >= firstClause) comments.push(`Clauses ${firstClause} to ${clauses.length}: ${about}`);
    for (let helper = firstVariable; helper <= variables; helper++) comments.push(`${helper} a part of ${about}`);
  }
  section("each category has one item at each position", () => encodeGrid(cnf));
  const encode = clueEncoder(cnf);
  clues.forEach((clue, i) => section(`clue ${i + 1}`, () => encode(clue)));
  if (answer) comments.push(`The answer: ${items.map((item) => placeVariable(size, item, answer[item])).join(" ")}`);

  // Some solvers allow comments only above the header. A line end in a title would start a clause.
  const head = comments.map((comment) => `c ${comment.replace(/[\s\p{Cc}]+/gu, " ")}`);
  return `${[...head, `p cnf ${variables} ${clauses.length}`, ...clauses].join("\n")}\n`;
}
