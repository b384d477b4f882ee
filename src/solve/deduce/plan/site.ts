import { cellsOf, meets, openCells } from "../../../puzzle/plan/floor.ts";
import { cellAt, columnOf, rowOf, type Cell, type Place, type Scene } from "../../../puzzle/plan/model.ts";
import { BIT_COUNT, bitsIn } from "../bits.ts";

/** A set of cells: for each row, a bit for each column. */
export type CellSet = Uint16Array;

export const cellsInSet = (set: ArrayLike<number>): Cell[] =>
  Array.from(set, (columns, row) => bitsIn(columns).map((column) => cellAt(row, column))).flat();

/** A scene as sets of cells. It holds all that no clue or mark changes. */
export class SceneSets {
  readonly scene: Scene;
  readonly rows: number;
  readonly everyone: number;
  readonly open: CellSet;
  /** Each area's open cells. */
  readonly areas: readonly CellSet[];
  /** The lines that must each hold someone: all that have an open cell, if there are as many people. */
  readonly filledRows: number;
  readonly filledColumns: number;
  private readonly byKey = new Map<string, CellSet>();

  constructor(scene: Scene) {
    const { floor, people } = scene;
    this.scene = scene;
    this.rows = floor.rows;
    this.everyone = (1 << people) - 1;
    const open = openCells(floor);
    this.open = this.setOf(open);
    this.areas = floor.areas.map((_, area) => this.setOf(open.filter((cell) => floor.areaAt[cell] === area)));
    [this.filledRows, this.filledColumns] = [rowOf, columnOf].map((lineOf) => {
      const lines = open.reduce((mask, cell) => mask | (1 << lineOf(cell)), 0);
      return BIT_COUNT[lines] === people ? lines : 0;
    });
  }

  setOf(cells: readonly Cell[]): CellSet {
    const set = new Uint16Array(this.rows);
    for (const cell of cells) set[rowOf(cell)] |= 1 << columnOf(cell);
    return set;
  }

  /** The open cells that meet all of a place's keys but `areaOf`. */
  place(place: Place): CellSet {
    const set = this.open.slice();
    for (const [key, value] of Object.entries(place)) {
      if (key === "areaOf" || value === undefined) continue;
      const part = key === "cells" ? this.setOf(place.cells!) : this.meeting(key, value);
      for (let row = 0; row < this.rows; row++) set[row] &= part[row];
    }
    return set;
  }

  /** The part of a set that lies in each area. */
  byArea(set: CellSet): readonly CellSet[] {
    if (set.every((columns, row) => columns === this.open[row])) return this.areas;
    return this.areas.map((area) => area.map((columns, row) => columns & set[row]));
  }

  private meeting(key: string, value: unknown): CellSet {
    const name = `${key} ${String(value)}`;
    let set = this.byKey.get(name);
    if (!set) {
      const [{ floor }, place] = [this.scene, { [key]: value }];
      this.byKey.set(name, (set = this.setOf(cellsOf(floor).filter((cell) => meets(floor, cell, place)))));
    }
    return set;
  }
}
