import { kept } from "../../../base/maps.ts";
import { meets, openCells } from "../../../puzzle/plan/floor.ts";
import { CELL_SPAN, cellAt, columnOf, rowOf } from "../../../puzzle/plan/model.ts";
import type {
  AtClue,
  Cell,
  CompassClue,
  OccupiedClue,
  Person,
  Place,
  Placement,
  PlanClue,
  Scene,
} from "../../../puzzle/plan/model.ts";
import type { Encoding } from "../encoding.ts";
import { Gates, type Cnf, type Literal } from "../gates.ts";
import { PlanBasis } from "./basis.ts";

/** Adds one plan's clauses. What its clues mean is written apart from `holdsOnPlan` on purpose. */
class PlanEncoder {
  private readonly cnf: Cnf;
  private readonly gates: Gates;
  private readonly basis: PlanBasis;
  private readonly scene: Scene;
  private readonly open: readonly Cell[];
  /** The open cells of each area that has any. */
  private readonly areas: readonly (readonly Cell[])[];
  private readonly known = new Map<string, Literal>();

  constructor(cnf: Cnf, basis: PlanBasis, scene: Scene) {
    const { floor, aloneWith } = scene;
    [this.cnf, this.gates, this.basis, this.scene] = [cnf, new Gates(cnf), basis, scene];
    const open = (this.open = openCells(floor));
    this.areas = floor.areas
      .map((_, area) => open.filter((cell) => floor.areaAt[cell] === area))
      .filter((cells) => cells.length > 0);
    for (const cell of basis.cells) if (!open.includes(cell)) cnf.add([-basis.taken(cell)]);
    if (aloneWith !== undefined) this.encode({ kind: "occupied", where: { areaOf: aloneWith }, is: 2 });
  }

  encode(clue: PlanClue, guard?: Literal): void {
    if (clue.kind === "all") for (const part of clue.clues) this.encode(part, guard);
    else if (clue.kind === "not") this.bind(clue.clues[0], false, guard);
    else this.bind(clue, true, guard);
  }

  private add(clause: Literal[], guard: Literal | undefined): void {
    if (guard) clause.push(-guard);
    this.cnf.add(clause);
  }

  /** Makes a clue true, or false, while the guard is true. */
  private bind(clue: PlanClue, truth: boolean, guard: Literal | undefined): void {
    if (clue.kind === "at") this.bindAt(clue, truth, guard);
    else if (clue.kind === "compass") this.bindCompass(clue, truth, guard);
    else if (clue.kind === "occupied") this.bindOccupied(clue, truth, guard);
    else this.add([truth ? this.truthOf(clue) : -this.truthOf(clue)], guard);
  }

  /** A literal that is true exactly when the clue is. */
  private truthOf(clue: PlanClue): Literal {
    if ("clues" in clue) {
      const parts = clue.clues.map((part) => this.truthOf(part));
      return this.gates.compound(clue.kind, parts, clue.is);
    }
    return kept(this.known, JSON.stringify(clue), () => {
      const truth = this.cnf.variable();
      this.bind(clue, true, truth);
      this.bind(clue, false, -truth);
      return truth;
    });
  }

  private within(cells: readonly Cell[], place: Place): Cell[] {
    return cells.filter((cell) => meets(this.scene.floor, cell, place));
  }

  private isAmong(person: Person, cells: readonly Cell[]): Literal {
    return kept(this.known, `${person} ${cells}`, () =>
      this.gates.or(cells.map((cell) => this.basis.at(person, cell))),
    );
  }

  /** Whole rows and columns are ruled out first, which saves most of the clauses. */
  private keepTo(person: Person, cells: readonly Cell[], guard: Literal | undefined): void {
    const { basis } = this;
    const [rows, columns, left] = [new Set(cells.map(rowOf)), new Set(cells.map(columnOf)), new Uint8Array(CELL_SPAN)];
    for (const cell of cells) left[cell] = 1;
    for (const row of basis.rows) if (!rows.has(row)) this.add([-basis.inRow(person, row)], guard);
    for (const column of basis.columns) if (!columns.has(column)) this.add([-basis.inColumn(person, column)], guard);
    for (const cell of this.open)
      if (!left[cell] && rows.has(rowOf(cell)) && columns.has(columnOf(cell)))
        this.add([-basis.at(person, cell)], guard);
  }

  private bindAt({ who, where }: AtClue, truth: boolean, guard: Literal | undefined): void {
    const { areaOf } = where;
    if (areaOf === undefined || areaOf === who) {
      const cells = this.open.filter((cell) => meets(this.scene.floor, cell, where) === truth);
      return this.keepTo(who, cells, guard);
    }
    if (truth) this.keepTo(who, this.within(this.open, where), guard);
    for (const area of this.areas) {
      const [here, there] = [this.isAmong(who, this.within(area, where)), this.isAmong(areaOf, area)];
      this.add([-there, truth ? here : -here], guard);
      if (truth) this.add([-here, there], guard);
    }
  }

  private bindCompass({ who, of, way, by }: CompassClue, truth: boolean, guard: Literal | undefined): void {
    const { basis } = this;
    const inRows = way === "north" || way === "south";
    const lines = inRows ? basis.rows : basis.columns;
    const inLine = (person: Person, line: number): Literal =>
      inRows ? basis.inRow(person, line) : basis.inColumn(person, line);
    // Rows count southwards and columns eastwards, so `first` has the lower number.
    const [first, second] = way === "north" || way === "west" ? [who, of] : [of, who];
    const fits = (low: number, high: number): boolean => (by === undefined ? low < high : low + by === high) === truth;
    for (const line of lines) {
      const higher = lines.filter((high) => fits(line, high)).map((high) => inLine(second, high));
      const lower = lines.filter((low) => fits(low, line)).map((low) => inLine(first, low));
      this.add([-inLine(first, line), ...higher], guard);
      this.add([-inLine(second, line), ...lower], guard);
    }
  }

  /** One literal for each person who might be in these cells. A row holds one at most, so rows can stand for people. */
  private heads(cells: readonly Cell[], members: readonly Person[] | undefined): Literal[] {
    if (members) return members.map((person) => this.isAmong(person, cells));
    const [rows, columns] = [new Set(cells.map(rowOf)), new Set(cells.map(columnOf))];
    const [lines, lineOf] = rows.size <= columns.size ? [rows, rowOf] : [columns, columnOf];
    return [...lines].map((line) => {
      const taken = cells.filter((cell) => lineOf(cell) === line).map((cell) => this.basis.taken(cell));
      return taken.length === 1 ? taken[0] : kept(this.known, `taken ${taken}`, () => this.gates.or(taken));
    });
  }

  private bindOccupied(clue: OccupiedClue, truth: boolean, guard: Literal | undefined): void {
    const { where, is, least = 0, members } = clue;
    const countIn = (among: readonly Cell[]): Literal => {
      const cells = this.within(among, where);
      const fits = kept(this.known, `${is} ${least} of ${members} in ${cells}`, () => {
        const heads = this.heads(cells, members);
        return is === undefined ? this.gates.atLeast(least, heads) : this.gates.exactly(is, heads);
      });
      return truth ? fits : -fits;
    };
    if (where.areaOf === undefined) this.add([countIn(this.open)], guard);
    else for (const area of this.areas) this.add([-this.isAmong(where.areaOf, area), countIn(area)], guard);
  }
}

export function planEncoding(scene: Scene): Encoding<PlanClue, Placement> & { readonly basis: PlanBasis } {
  const basis = new PlanBasis(scene);
  return {
    basis,
    encoder(cnf) {
      const encoder = new PlanEncoder(cnf, basis, scene);
      return (clue, guard) => encoder.encode(clue, guard);
    },
    answerWhere: (isTrue) =>
      basis.people.map((person) =>
        cellAt(
          basis.rows.findIndex((row) => isTrue(basis.inRow(person, row))),
          basis.columns.findIndex((column) => isTrue(basis.inColumn(person, column))),
        ),
      ),
    literalsOf: (placement) => placement.map((cell, person) => basis.at(person, cell)),
  };
}
