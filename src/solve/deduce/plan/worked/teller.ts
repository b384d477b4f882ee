// Makes moves into steps. It remembers why each cell was crossed out, and what the reader was last told of each person.
import { columnOf, rowOf, type Cell, type Person } from "../../../../puzzle/plan/model.ts";
import { bitsIn, lowest } from "../../bits.ts";
import { InCells } from "../clues/fact.ts";
import { cellsIn } from "../site.ts";
import { FEW_CELLS } from "../step.ts";
import type { Argument, Finding, PlanMark, PlanStep, Standing, TakenLine } from "../step.ts";
import { endReason, findingOf, linesTakenBy, reasonOf } from "./arguments.ts";
import { cellOfMove, groundsOfEnd, groundsOfMove, liesIn, type Grounds } from "./grounds.ts";
import { refutationOf } from "./route.ts";
import { cellCrossed, crossOf, personCrossed, type Cross, type Move, type Reading, type Scout } from "./scout.ts";

/** What made a cross. A player's own cross has neither lines nor a finding. */
interface Cause {
  readonly tick?: PlanMark;
  readonly lines?: readonly TakenLine[];
  readonly finding?: Finding;
}

/** The clues and marks that a step cites, gathered as it is told. */
interface Citations {
  readonly clues: Set<number>;
  readonly uses: Map<string, PlanMark>;
}

/** The whereabouts of more people than this are not gone through one by one. */
const MOST_SUBJECTS = 3;

const markKey = ({ who, cell, match }: PlanMark): string => `${who} ${cell} ${match}`;
const crossMark = (cross: Cross): PlanMark => ({ who: personCrossed(cross), cell: cellCrossed(cross), match: false });
const holds = ({ by, line }: TakenLine, cell: Cell): boolean => (by === "rows" ? rowOf : columnOf)(cell) === line;

export class PlanTeller {
  private readonly scout: Scout;
  private readonly open: readonly Cell[];
  private readonly cards: readonly (readonly Reading[])[];
  /** Each person's cells by their card alone. */
  private readonly listed: readonly (readonly Cell[])[];
  private causes = new Map<Cross, Cause>();
  private told = new Map<Person, readonly Cell[]>();
  private ticks = new Map<Person, PlanMark>();

  constructor(scout: Scout) {
    const everyone = bitsIn(scout.site.everyone);
    this.scout = scout;
    this.open = cellsIn(scout.site.open);
    this.cards = everyone.map((who) => scout.cards.filter(({ fact }) => fact instanceof InCells && fact.who === who));
    this.listed = everyone.map((who) => scout.pencil.cellsOf(who));
  }

  /** The people who have no tick yet. */
  get waiting(): number {
    return [...this.ticks.keys()].reduce((people, who) => people & ~(1 << who), this.scout.site.everyone);
  }

  /** Takes a mark as given. */
  accept(mark: PlanMark): void {
    if (mark.match) return this.tick(mark);
    const cross = crossOf(mark.who, mark.cell);
    if (!this.causes.has(cross)) this.causes.set(cross, {});
    this.scout.make([cross]);
  }

  /** How many things must be said to bring someone's cells up to date. */
  newsOf(who: Person): number {
    const { card, taken, found } = this.standing(who);
    return card.length + taken.length + 2 * found.length;
  }

  tell(move: Move): PlanStep {
    const { scout } = this;
    const { technique, reading } = move;
    const cited: Citations = { clues: new Set(), uses: new Map() };
    const grounds = groundsOfMove(scout, move);
    const finding = findingOf(scout, move);
    const [target] = finding.people;
    // Where a move is about one person with few cells, the reader is shown them before and after.
    const shown =
      finding.people.length === 1 &&
      (scout.pencil.countOf(target) <= FEW_CELLS || (finding.inside && finding.region.by === "cells"));
    const { standings, clues } = this.ground(grounds, cited, shown ? [target] : []);
    const trial = technique === "what-if" ? this.suppose(move, cited) : undefined;
    const reason = trial ? ({ form: "trial", end: trial.end } as const) : reasonOf(move, grounds.subjects, clues);
    if (reading?.clue !== undefined) cited.clues.add(reading.clue);

    const tick = { who: lowest(move.people), cell: cellOfMove(move), match: true };
    if (technique === "placed") this.tick(tick);
    else {
      const lines = linesTakenBy(move);
      for (const cross of move.crosses) this.causes.set(cross, lines ? { lines } : { finding });
      scout.make(move.crosses);
    }
    const leaves = shown ? scout.pencil.cellsOf(target) : undefined;
    if (leaves) this.told.set(target, leaves);
    return {
      technique,
      clues: [...cited.clues].sort((a, b) => a - b),
      uses: [...cited.uses.values()],
      marks: technique === "placed" ? [tick] : move.crosses.map(crossMark),
      ...(trial && { assume: tick, parts: trial.parts }),
      argument: { standings, reason, finding, leaves },
    };
  }

  /** A tick is the plainest reason for all that it crosses out, so it takes over from any earlier one. */
  private tick(tick: PlanMark): void {
    const { who: owner, cell } = tick;
    const move = this.scout.placing(owner, cell);
    const lines: TakenLine[] = [
      { by: "rows", line: rowOf(cell), owner },
      { by: "columns", line: columnOf(cell), owner },
    ];
    const inLines = this.open.filter((other) => liesIn(move, other));
    for (const who of bitsIn(this.waiting & ~move.people))
      for (const other of inLines)
        if (!this.causes.get(crossOf(who, other))?.tick) this.causes.set(crossOf(who, other), { tick, lines });
    this.ticks.set(owner, tick);
    this.told.set(owner, [cell]);
    this.scout.make(move.crosses);
  }

  private suppose(move: Move, cited: Citations): { parts: PlanStep[]; end: Argument } {
    const { scout, causes, told, ticks } = this;
    const [who, cell] = [lowest(move.people), cellOfMove(move)];
    const { moves, end } = refutationOf(scout, who, cell);
    [this.causes, this.told, this.ticks] = [new Map(causes), new Map(told), new Map(ticks)];
    const trial = scout.aside(() => {
      const assumed = { who, cell, match: true };
      this.tick(assumed);
      const parts = moves.map((one) => this.tell(one));
      const inner: Citations = { clues: cited.clues, uses: new Map() };
      const grounds = groundsOfEnd(scout, end);
      const { standings, clues } = this.ground(grounds, inner);
      if (end.form === "broken" && end.reading.clue !== undefined) cited.clues.add(end.reading.clue);
      const own = new Set([assumed, ...parts.flatMap(({ marks }) => marks)].map(markKey));
      for (const clue of parts.flatMap((part) => part.clues)) cited.clues.add(clue);
      for (const mark of [...parts.flatMap(({ uses }) => uses), ...inner.uses.values()])
        if (!own.has(markKey(mark))) cited.uses.set(markKey(mark), mark);
      return { parts, end: { standings, reason: endReason(end, grounds.subjects, clues) } };
    });
    [this.causes, this.told, this.ticks] = [causes, told, ticks];
    return trial;
  }

  /** Cites all that some grounds need. `clues` are those that rule out the cleared cells. */
  private ground(
    { subjects, cleared }: Grounds,
    cited: Citations,
    shown: readonly Person[] = [],
  ): { standings: Standing[]; clues: number[] } {
    const clues = new Set<number>();
    for (const cross of cleared) this.cite(cross, { clues, uses: cited.uses });
    for (const clue of clues) cited.clues.add(clue);
    for (const who of new Set([...subjects, ...shown])) {
      const left = this.scout.pencil.cellsOf(who);
      for (const cell of this.open) if (!left.includes(cell)) this.cite(crossOf(who, cell), cited, true);
    }
    const people = new Set([...shown, ...(subjects.length > MOST_SUBJECTS ? [] : subjects)]);
    const standings = [...people].map((who) => this.standing(who));
    for (const { who, cells } of standings) if (cells.length <= FEW_CELLS) this.told.set(who, cells);
    return { standings, clues: [...clues] };
  }

  /** A card is the first reason for a person's own cells. In a line that is searched, a mark on the plan is. */
  private cite(cross: Cross, { clues, uses }: Citations, cardFirst = false): void {
    const [who, cell] = [personCrossed(cross), cellCrossed(cross)];
    const cause = this.causes.get(cross);
    const tick = this.ticks.get(who) ?? cause?.tick;
    const byCard = !this.listed[who].includes(cell) && !this.ticks.has(who) && (cardFirst || !tick);
    if (!byCard) return void uses.set(markKey(tick ?? crossMark(cross)), tick ?? crossMark(cross));
    const rulesOut = ({ fact }: Reading): boolean => !(((fact as InCells).cells[rowOf(cell)] >> columnOf(cell)) & 1);
    clues.add(this.cards[who].find(rulesOut)!.clue!);
  }

  private standing(who: Person): Standing {
    const cells = this.scout.pencil.cellsOf(who);
    const from = this.told.get(who) ?? this.listed[who];
    const card = this.told.has(who) ? [] : this.cards[who].map(({ clue, logic }) => ({ clue, logic }));
    const causeOf = (cell: Cell): Cause => this.causes.get(crossOf(who, cell)) ?? {};
    let lost = from.filter((cell) => !cells.includes(cell));
    const found: Finding[] = [];
    for (const finding of new Set(lost.flatMap((cell) => causeOf(cell).finding ?? [])))
      if (finding.region.by !== "cells") found.push({ ...finding, people: [who] });
    const struck = lost.filter(
      (cell) => !causeOf(cell).lines && (causeOf(cell).finding?.region.by ?? "cells") === "cells",
    );
    if (struck.length > 0) found.push({ people: [who], inside: false, region: { by: "cells", list: struck } });

    const lines = lost.flatMap((cell) => causeOf(cell).lines?.filter((line) => holds(line, cell)) ?? []);
    const taken: TakenLine[] = [];
    for (lost = lost.filter((cell) => causeOf(cell).lines); lost.length > 0;) {
      const reach = (line: TakenLine): number => lost.filter((cell) => holds(line, cell)).length;
      const best = lines.reduce((a, b) => (reach(b) > reach(a) ? b : a));
      taken.push(best);
      lost = lost.filter((cell) => !holds(best, cell));
    }
    return { who, card, from, taken, found, cells };
  }
}
