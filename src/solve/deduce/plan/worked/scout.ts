// Lists the single deductions that can be made from some marks, by listening to the ladder's own techniques.
import type { Cell, Person, PlanClue, PlanCompound, PlanPuzzle } from "../../../../puzzle/plan/model.ts";
import { cellAt, columnOf, rowOf } from "../../../../puzzle/plan/model.ts";
import { bitsIn } from "../../bits.ts";
import type { Fact } from "../clues/fact.ts";
import { factOf, takenApart, victimRule } from "../clues/facts.ts";
import { HeadCount } from "../clues/head-count.ts";
import { Denial, Parts } from "../clues/parts.ts";
import { confinedTakeLines, leavesNowhere, lockedSets, onlyCellInLine, onlyPersonForLine } from "../lines.ts";
import { Pencil } from "../pencil.ts";
import { TRIAL_CELLS, failsSoon } from "../rounds.ts";
import { PLAN_RUNGS, type CountGround, type PlanTechnique } from "../rungs.ts";
import { SceneSets } from "../site.ts";
import { undenied, type Stated } from "../step.ts";

/** A person and a cell, as one number. */
export type Cross = number;
export const crossOf = (who: Person, cell: Cell): Cross => (who << 8) | cell;
export const personCrossed = (cross: Cross): Person => cross >> 8;
export const cellCrossed = (cross: Cross): Cell => cross & 255;

export interface Reading extends Stated {
  readonly fact: Fact;
  /** The same without its denial, if it has one. */
  readonly plain: Fact;
  /** The compound that it is a part of. */
  readonly whole?: Reading;
}

/** One use of one technique. People and lines are sets of bits. */
export interface PlanMove {
  readonly technique: PlanTechnique;
  readonly people: number;
  readonly rows: number;
  readonly columns: number;
  readonly reading?: Reading;
  readonly ground?: CountGround;
  readonly area?: number;
  readonly crosses: Cross[];
}

type Found = Omit<PlanMove, "crosses">;

const isSame = (a: Found, b: Found): boolean =>
  a.technique === b.technique &&
  a.people === b.people &&
  a.rows === b.rows &&
  a.columns === b.columns &&
  a.reading === b.reading &&
  a.ground === b.ground &&
  a.area === b.area;

const outermost = (reading: Reading): Reading => (reading.whole ? outermost(reading.whole) : reading);

const LINE_TECHNIQUES: Partial<Record<PlanTechnique, (pencil: Pencil) => void>> = {
  confined: confinedTakeLines,
  "only-person": onlyPersonForLine,
  "only-cell": onlyCellInLine,
  nowhere: leavesNowhere,
  "locked-set": lockedSets,
};
const READINGS: readonly PlanTechnique[] = ["clue", "none-to-spare", "head-count"];

export class Scout {
  readonly site: SceneSets;
  readonly pencil: Pencil;
  /** The facts that list someone's cells at one reading, and those that are read again. */
  readonly cards: readonly Reading[];
  readonly readings: readonly Reading[];
  private readonly facts: readonly Fact[];
  private readonly parts = new Map<Reading, readonly (readonly Reading[])[]>();

  constructor(puzzle: PlanPuzzle) {
    const site = (this.site = new SceneSets(puzzle));
    const stated: Stated[] = [
      ...puzzle.clues.flatMap((whole, clue) => takenApart(whole).map((logic) => ({ clue, logic }))),
      ...victimRule(puzzle).map((logic) => ({ logic })),
    ];
    const all = stated.map((one) => this.readingOf(one));
    this.cards = all.filter(({ fact }) => !fact.watches);
    this.readings = all.filter(({ fact }) => fact.watches);
    this.facts = this.readings.map(({ fact }) => fact);
    this.pencil = new Pencil(site);
    for (const { fact } of this.cards) fact.read(this.pencil, true, PLAN_RUNGS.clue);
    this.pencil.settle();
  }

  private readingOf(stated: Stated, whole?: Reading): Reading {
    const fact = factOf(this.site, stated.logic);
    return { ...stated, fact, plain: fact instanceof Denial ? fact.fact : fact, whole };
  }

  /** A compound's parts, each as it reads if it has this truth. An `if` has its first part denied. */
  partsOf(whole: Reading, truth: boolean): readonly Reading[] {
    if (!this.parts.has(whole)) {
      const { kind, clues } = undenied(whole.logic)[0] as PlanCompound;
      const stating = (part: PlanClue, holds: boolean): Reading =>
        this.readingOf({ clue: whole.clue, logic: holds ? part : { kind: "not", clues: [part] } }, whole);
      this.parts.set(
        whole,
        [false, true].map((holds) => clues.map((part, i) => stating(part, holds !== (kind === "if" && i === 0)))),
      );
    }
    return this.parts.get(whole)![Number(truth)];
  }

  /** The truth that a compound's open parts must have, if there is one. */
  truthOfRest({ fact, plain }: Reading): boolean | undefined {
    return plain instanceof Parts && fact.truth(this.pencil) === undefined
      ? plain.truthOfRest(this.pencil, fact === plain)
      : undefined;
  }

  /** Does some work, and then puts the marks back as they were. */
  aside<T>(work: () => T): T {
    const saved = this.pencil.seen.slice();
    const result = work();
    this.pencil.restore(saved);
    return result;
  }

  make(crosses: readonly Cross[]): void {
    for (const cross of crosses)
      this.pencil.cross(personCrossed(cross), rowOf(cellCrossed(cross)), 1 << columnOf(cross));
    this.pencil.settle();
  }

  /** Someone takes a cell, with its row and column. */
  placing(who: Person, cell = this.pencil.firstCell(who)): PlanMove {
    const found = {
      technique: "placed",
      people: 1 << who,
      rows: 1 << rowOf(cell),
      columns: 1 << columnOf(cell),
    } as const;
    const crosses = this.heard(found, () => {
      this.pencil.put(who, cell);
      for (const other of bitsIn(this.site.everyone & ~found.people))
        this.pencil.crossLines(other, found.rows, found.columns);
    });
    return crosses[0] ?? { ...found, crosses: [] };
  }

  /** All the moves of one rung. */
  movesOn(rung: number): PlanMove[] {
    const { pencil } = this;
    if (rung === PLAN_RUNGS.placed)
      return bitsIn(pencil.placed).flatMap((who) => (this.sharesLine(who) ? this.placing(who) : []));
    if (rung === PLAN_RUNGS["what-if"])
      return bitsIn(this.site.everyone & ~pencil.placed)
        .filter((who) => pencil.countOf(who) <= TRIAL_CELLS)
        .flatMap((who) => pencil.cellsOf(who).flatMap((cell) => this.trial(who, cell) ?? []));
    const onRung = (technique: PlanTechnique): boolean => PLAN_RUNGS[technique] === rung;
    return [
      ...READINGS.filter(onRung).flatMap((technique) => this.readings.flatMap((one) => this.read(one, technique))),
      ...(Object.keys(LINE_TECHNIQUES) as PlanTechnique[]).filter(onRung).flatMap((technique) => this.lined(technique)),
    ];
  }

  /** The same move from the present marks, if it can be made. */
  again(move: PlanMove): PlanMove | undefined {
    const { technique, reading } = move;
    const [[who], [row], [column]] = [move.people, move.rows, move.columns].map(bitsIn);
    if (technique === "placed") return this.pencil.countOf(who) === 1 ? this.placing(who) : undefined;
    if (technique === "what-if")
      return this.pencil.inRow(who, row) & move.columns ? this.trial(who, cellAt(row, column)) : undefined;
    const moves = reading ? this.read(outermost(reading), technique) : this.lined(technique);
    return moves.find((other) => isSame(move, other));
  }

  /** All that one fact crosses out by a technique, if it is taken as true. */
  crossesBy(reading: Reading, technique: PlanTechnique): Cross[] {
    return this.read(reading, technique).flatMap(({ crosses }) => crosses);
  }

  private sharesLine(who: Person): boolean {
    const { pencil } = this;
    return ((pencil.rowsOf(who) & pencil.sharedRows) | (pencil.columnsOf(who) & pencil.sharedColumns)) !== 0;
  }

  private trial(who: Person, cell: Cell): PlanMove | undefined {
    if (!this.aside(() => failsSoon(this.pencil, this.facts, who, cell))) return undefined;
    const lines = { rows: 1 << rowOf(cell), columns: 1 << columnOf(cell) };
    return { technique: "what-if", people: 1 << who, ...lines, crosses: [crossOf(who, cell)] };
  }

  private lined(technique: PlanTechnique): PlanMove[] {
    return this.heard({ technique, people: 0, rows: 0, columns: 0 }, () => LINE_TECHNIQUES[technique]!(this.pencil));
  }

  /** A compound that settles its open parts is read part by part. */
  private read(reading: Reading, technique: PlanTechnique): PlanMove[] {
    const rest = this.truthOfRest(reading);
    if (rest !== undefined)
      return this.partsOf(reading, rest).flatMap((part) =>
        part.fact.truth(this.pencil) === undefined ? this.read(part, technique) : [],
      );
    const named = technique === "cases" ? "none-to-spare" : technique;
    return this.heard({ technique: named, people: 0, rows: 0, columns: 0, reading }, () =>
      reading.fact.read(this.pencil, true, PLAN_RUNGS[technique]),
    );
  }

  /** A count is one move for each area and ground. Any other fact is one for each person that it tells of. */
  private heard(first: Found, work: () => void): PlanMove[] {
    const { pencil } = this;
    const { reading } = first;
    const counts = reading?.plain instanceof HeadCount;
    const moves: PlanMove[] = [];
    let found = first;
    pencil.witness = {
      deduce: (technique, people, rows, columns) => (found = { ...first, technique, people, rows, columns }),
      count(ground, area, people, rows, columns) {
        if (counts) found = { ...first, ground, area, people, rows, columns };
      },
      cross(who, row, columns) {
        const own = reading && !counts ? { ...found, people: 1 << who } : found;
        const move = moves.findLast((other) => isSame(own, other)) ?? moves[moves.push({ ...own, crosses: [] }) - 1];
        for (const column of bitsIn(columns)) {
          const cross = crossOf(who, cellAt(row, column));
          if (!move.crosses.includes(cross)) move.crosses.push(cross);
        }
      },
    };
    work();
    pencil.witness = undefined;
    pencil.restore(pencil.seen);
    return moves;
  }
}
