import { cellAt, columnOf, rowOf, type Cell, type Person, type Scene } from "../../../puzzle/plan/model.ts";
import type { Basis } from "../encoding.ts";
import { Gates, atMostOne, exactlyOne, type Cnf, type Literal } from "../gates.ts";
import { indices } from "../../../base/arrays.ts";

/** The variables and the rules that all plans with as many rows, columns and people have. */
export class PlanBasis implements Basis {
  readonly key: string;
  readonly variables: number;
  readonly people: readonly Person[];
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** Every cell of the rectangle, row by row. */
  readonly cells: readonly Cell[];

  constructor({ floor: { rows, columns }, people }: Scene) {
    this.key = `plan ${columns}x${rows} ${people}`;
    [this.people, this.rows, this.columns] = [indices(people), indices(rows), indices(columns)];
    this.cells = indices(rows * columns).map((i) => cellAt(Math.floor(i / columns), i % columns));
    this.variables = this.inColumn(people - 1, columns - 1);
  }

  at(person: Person, cell: Cell): Literal {
    return person * this.cells.length + rowOf(cell) * this.columns.length + columnOf(cell) + 1;
  }

  /** True when anyone is in the cell. */
  taken(cell: Cell): Literal {
    return this.at(this.people.length, cell);
  }

  inRow(person: Person, row: number): Literal {
    return (this.people.length + 1) * this.cells.length + person * (this.rows.length + this.columns.length) + row + 1;
  }

  inColumn(person: Person, column: number): Literal {
    return this.inRow(person, this.rows.length + column);
  }

  encode(cnf: Cnf): void {
    const gates = new Gates(cnf);
    for (const cell of this.cells) {
      const takers = this.people.map((person) => this.at(person, cell));
      gates.or(takers, this.taken(cell));
    }
    this.encodeLines(cnf, this.rows, rowOf, (person, row) => this.inRow(person, row));
    this.encodeLines(cnf, this.columns, columnOf, (person, column) => this.inColumn(person, column));
  }

  /** Everyone is in one row, and no row has two. The same goes for columns. */
  private encodeLines(
    cnf: Cnf,
    lines: readonly number[],
    lineOf: (cell: Cell) => number,
    inLine: (person: Person, line: number) => Literal,
  ): void {
    const [{ people }, gates] = [this, new Gates(cnf)];
    for (const person of people)
      exactlyOne(
        cnf,
        lines.map((line) => inLine(person, line)),
      );
    const used = lines.map((line) => {
      const cells = this.cells.filter((cell) => lineOf(cell) === line);
      for (const person of people)
        gates.or(
          cells.map((cell) => this.at(person, cell)),
          inLine(person, line),
        );
      const [takers, taken] = [people.map((person) => inLine(person, line)), cells.map((cell) => this.taken(cell))];
      atMostOne(cnf, takers);
      atMostOne(cnf, taken);
      return gates.or(taken, gates.or(takers));
    });
    // This follows from the rest, but a SAT solver cannot count, and is slow to see that ten people need ten rows.
    cnf.add([gates.exactly(people.length, used)]);
  }
}
