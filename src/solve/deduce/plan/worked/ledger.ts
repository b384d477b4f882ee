// Remembers why each cell was crossed out, and what the reader was last told of each person.
import { meets } from "../../../../puzzle/plan/floor.ts";
import { columnOf, rowOf, type Cell, type Person } from "../../../../puzzle/plan/model.ts";
import { bitsIn } from "../../bits.ts";
import { InCells } from "../clues/fact.ts";
import { cellsInSet } from "../site.ts";
import type { PlanFinding, Lines, Measured, PlanMark, Standing, TakenLine } from "../step.ts";
import { measured } from "./arguments.ts";
import { liesIn } from "./grounds.ts";
import { cellCrossed, crossOf, personCrossed, type Cross, type PlanMove, type Reading, type Scout } from "./scout.ts";

/** What made a cross. A player's own cross has none of these. */
interface Cause {
  readonly tick?: PlanMark;
  readonly lines?: readonly TakenLine[];
  readonly finding?: PlanFinding;
}

interface Entries {
  readonly causes: Map<Cross, Cause>;
  readonly told: Map<Person, readonly Cell[]>;
  readonly ticks: Map<Person, PlanMark>;
  /** The moves by which people have taken lines. */
  readonly claims: PlanMove[];
}

/** Up to this many taken lines are named, even if fewer are free. */
const FEW_LINES = 4;

export const crossMark = (cross: Cross): PlanMark => ({
  who: personCrossed(cross),
  cell: cellCrossed(cross),
  match: false,
});
const isIn = ({ by, line }: TakenLine, cell: Cell): boolean => (by === "rows" ? rowOf : columnOf)(cell) === line;

export class Ledger {
  readonly open: readonly Cell[];
  private readonly scout: Scout;
  private readonly cards: readonly (readonly Reading[])[];
  /** Each person's cells by their card alone. */
  private readonly listed: readonly (readonly Cell[])[];
  private entries: Entries = { causes: new Map(), told: new Map(), ticks: new Map(), claims: [] };

  constructor(scout: Scout) {
    const everyone = bitsIn(scout.site.everyone);
    this.scout = scout;
    this.open = cellsInSet(scout.site.open);
    this.cards = everyone.map((who) => scout.cards.filter(({ fact }) => fact instanceof InCells && fact.who === who));
    this.listed = everyone.map((who) => scout.pencil.cellsOf(who));
  }

  /** The people who have no tick yet. */
  get waiting(): number {
    return [...this.entries.ticks.keys()].reduce((people, who) => people & ~(1 << who), this.scout.site.everyone);
  }

  /** Does some work, and then forgets all that it entered. */
  aside<T>(work: () => T): T {
    const { entries } = this;
    const { causes, told, ticks, claims } = entries;
    this.entries = { causes: new Map(causes), told: new Map(told), ticks: new Map(ticks), claims: [...claims] };
    const result = this.scout.aside(work);
    this.entries = entries;
    return result;
  }

  /** A tick is the plainest reason for all that it crosses out, so it takes over from any earlier one. */
  enterMark(mark: PlanMark): void {
    const { causes, told, ticks, claims } = this.entries;
    const { who: owner, cell, match } = mark;
    if (!match) return this.scout.make([crossOf(owner, cell)]);
    const move = this.scout.placing(owner, cell);
    const lines: TakenLine[] = [
      { by: "rows", line: rowOf(cell), owner },
      { by: "columns", line: columnOf(cell), owner },
    ];
    const inLines = this.open.filter((other) => liesIn(move, other));
    for (const who of bitsIn(this.waiting & ~move.people))
      for (const cross of inLines.map((other) => crossOf(who, other)))
        if (!causes.get(cross)?.tick) causes.set(cross, { tick: mark, lines });
    ticks.set(owner, mark);
    told.set(owner, [cell]);
    claims.push(move);
    this.scout.make(move.crosses);
  }

  enterMove(move: PlanMove, finding: PlanFinding, lines?: readonly TakenLine[]): void {
    for (const cross of move.crosses) this.entries.causes.set(cross, lines ? { lines } : { finding });
    if (lines && move.people) this.entries.claims.push(move);
    this.scout.make(move.crosses);
  }

  /** Notes that the reader is given someone's cells. */
  tell(who: Person): Cell[] {
    const cells = this.scout.pencil.cellsOf(who);
    this.entries.told.set(who, cells);
    return cells;
  }

  /** The clue or the mark that shows a cross. Where a card and a tick both do, `cardFirst` chooses. */
  sourceOf(cross: Cross, cardFirst: boolean): number | PlanMark {
    const [who, cell] = [personCrossed(cross), cellCrossed(cross)];
    const own = this.entries.ticks.get(who);
    const tick = own ?? this.entries.causes.get(cross)?.tick;
    if (own || this.listed[who].includes(cell) || (tick && !cardFirst)) return tick ?? crossMark(cross);
    return this.cards[who].find(({ fact }) => !(((fact as InCells).cells[rowOf(cell)] >> columnOf(cell)) & 1))!.clue!;
  }

  /** How someone comes to be within `now`. */
  standing(who: Person, now: Measured): Standing {
    const { told, causes, ticks } = this.entries;
    const from = this.toldOf(who);
    const card = told.has(who) ? [] : this.cards[who].map(({ clue, logic }) => ({ clue, logic }));
    const causeOf = (cell: Cell): Cause => causes.get(crossOf(who, cell)) ?? {};
    const lost = from.filter((cell) => !now.list.includes(measured(this.scout, now.by, cell)));
    const findings: PlanFinding[] = [];
    let unexplained = lost;
    // The finding that rules out the most comes first, so that one which it has overtaken is not recalled.
    for (let known = lost.flatMap((cell) => causeOf(cell).finding ?? []); ;) {
      const reach = (finding: PlanFinding): number => unexplained.filter((cell) => this.rulesOut(finding, cell)).length;
      known = [...new Set(known)]
        .filter((one) => one.region.by !== "cells" && reach(one) > 0)
        .sort((a, b) => reach(b) - reach(a));
      if (known.length === 0) break;
      findings.push(known[0]);
      unexplained = unexplained.filter((cell) => !this.rulesOut(known[0], cell));
    }
    const struck = unexplained.filter((cell) => !causeOf(cell).lines);
    if (struck.length > 0) findings.push({ people: [], inside: false, region: { by: "cells", list: struck } });
    const taken = fewestLines(
      unexplained.filter((cell) => causeOf(cell).lines),
      (cell) => causeOf(cell).lines!,
    );
    // A line that a cell takes is like any other to someone who cannot be in that cell.
    const plain = taken.map((line) =>
      now.by === "cells" && now.list.includes(line.held!) ? line : { ...line, held: undefined },
    );
    return {
      who,
      card,
      from,
      taken: now.by === "cells" ? plain : taken,
      free: this.freeFor(who, taken),
      found: findings,
      now,
      placed: ticks.has(who),
    };
  }

  /** The cells that the reader has for someone, from their card or from an earlier step. */
  toldOf(who: Person): readonly Cell[] {
    return this.entries.told.get(who) ?? this.listed[who];
  }

  rulesOut({ region, inside }: PlanFinding, cell: Cell): boolean {
    if (region.by === "place") return meets(this.scout.site.scene.floor, cell, region.place) !== inside;
    return region.list.includes(measured(this.scout, region.by, cell)) !== inside;
  }

  private freeFor(who: Person, taken: readonly TakenLine[]): Lines[] | undefined {
    if (taken.length <= FEW_LINES || taken.some(({ held }) => held !== undefined)) return undefined;
    const others = this.entries.claims.filter(({ people }) => !((people >> who) & 1));
    const free = (["rows", "columns"] as const).map((by) => ({
      by,
      list: bitsIn(others.reduce((lines, claim) => lines & ~claim[by], (1 << this.scout.site.scene.floor[by]) - 1)),
    }));
    return free.every(({ list }) => list.length > 0) && free[0].list.length + free[1].list.length < taken.length
      ? free
      : undefined;
  }
}

function fewestLines(cells: readonly Cell[], linesOf: (cell: Cell) => readonly TakenLine[]): TakenLine[] {
  if (cells.length === 0) return [];
  const reach = (line: TakenLine): number => cells.filter((cell) => isIn(line, cell)).length;
  const lines = cells.flatMap((cell) => linesOf(cell).filter((line) => isIn(line, cell)));
  const best = [...new Set(lines)].reduce((a, b) => (reach(b) > reach(a) ? b : a));
  return [
    best,
    ...fewestLines(
      cells.filter((cell) => !isIn(best, cell)),
      linesOf,
    ),
  ];
}
