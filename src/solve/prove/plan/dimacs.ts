import { cellName, columnName, type Placement } from "../../../puzzle/plan/model.ts";
import { planLogicOf, type PlanFile } from "../../../puzzle/plan/stored.ts";
import { dimacsText } from "../dimacs-text.ts";
import { planEncoding } from "./cnf.ts";

export function planDimacs(file: PlanFile, placement?: Placement): string {
  const puzzle = planLogicOf(file);
  const encoding = planEncoding(puzzle);
  const { basis } = encoding;
  const names = file.people.items;
  return dimacsText(encoding, puzzle.clues, {
    title: file.title ?? "A floor plan",
    when: "someone is where it says",
    variables: [
      ...names.flatMap((name, who) =>
        basis.cells.map((cell) => [basis.at(who, cell), `${name} at ${cellName(cell)}`] as const),
      ),
      ...basis.cells.map((cell) => [basis.taken(cell), `anyone at ${cellName(cell)}`] as const),
      ...names.flatMap((name, who) => [
        ...basis.rows.map((row) => [basis.inRow(who, row), `${name} in row ${row + 1}`] as const),
        ...basis.columns.map(
          (column) => [basis.inColumn(who, column), `${name} in column ${columnName(column)}`] as const,
        ),
      ]),
    ],
    rules: "everyone has a row and a column of their own",
    answer: placement && encoding.literalsOf(placement),
  });
}
