// Makes moves into steps, with all that each one cites.
import type { Cell, Person } from "../../../../puzzle/plan/model.ts";
import { lowest } from "../../bits.ts";
import { NO_HOME } from "../pencil.ts";
import { PLAN_RUNGS } from "../rungs.ts";
import {
  FEW_CELLS,
  namesLine,
  type Argument,
  type PlanFinding,
  type Measured,
  type PlanMark,
  type PlanStep,
  type Standing,
} from "../step.ts";
import { endReason, findingOf, linesTakenBy, measured, reasonOf, whereFor } from "./arguments.ts";
import { cellOfMove, groundsOfEnd, groundsOfMove, type MoveGrounds } from "./grounds.ts";
import { Ledger, crossMark } from "./ledger.ts";
import { refutationOf } from "./route.ts";
import { crossOf, type PlanMove, type Scout } from "./scout.ts";

/** Clues by their indexes, and marks. */
type Source = number | PlanMark;

const markKey = ({ who, cell, match }: PlanMark): string => `${who} ${cell} ${match}`;
const cluesAmong = (sources: readonly Source[]): number[] =>
  [...new Set(sources.filter((source) => typeof source === "number"))].sort((a, b) => a - b);
const marksAmong = (sources: readonly Source[]): PlanMark[] => [
  ...new Map(sources.filter((source) => typeof source !== "number").map((mark) => [markKey(mark), mark])).values(),
];
const newsIn = ({ taken, found }: Standing): number => taken.length + 2 * found.length;

function merged(first: PlanStep, second: PlanStep): PlanStep | undefined {
  const [{ finding, leaves, takes }, { reason }] = [first.argument, second.argument];
  if (finding?.people.length !== 1 || takes || first.marks.some(({ match }) => match)) return undefined;
  const [[who], { region, inside }, marks] = [finding.people, finding, [...first.marks, ...second.marks]];
  if (reason.form === "placed") return leaves?.length === 1 && reason.who === who ? { ...first, marks } : undefined;
  if (reason.form !== "confined" || reason.people[0] !== who || leaves || !inside) return undefined;
  if (region.by !== reason.lines.by || region.list.length > 1) return undefined;
  const technique = PLAN_RUNGS[first.technique] > PLAN_RUNGS.confined ? first.technique : second.technique;
  return { ...first, technique, marks, argument: { ...first.argument, takes: reason.lines } };
}

export class PlanTeller {
  readonly ledger: Ledger;
  private readonly scout: Scout;

  constructor(scout: Scout) {
    this.scout = scout;
    this.ledger = new Ledger(scout);
  }

  /** How much must be said to bring someone's cells up to date. */
  newsOf(who: Person): number {
    const standing = this.ledger.standing(who, this.cellsOf(who));
    return standing.card.length + newsIn(standing);
  }

  /** A move that only draws the plain result of the one before is told with it. */
  tellAll(moves: readonly PlanMove[], before: readonly PlanStep[] = []): PlanStep[] {
    return moves.reduce(
      (steps, move) => {
        const [last, step] = [steps.at(-1), this.tell(move)];
        const both = last && merged(last, step);
        return both ? steps.with(-1, both) : [...steps, step];
      },
      [...before],
    );
  }

  private tell(move: PlanMove): PlanStep {
    const { scout, ledger } = this;
    const { technique, reading } = move;
    const grounds = groundsOfMove(scout, move);
    const finding = findingOf(scout, move, grounds.subjects);
    const [who] = finding.people;
    // Where a move is about one person with few cells, or leaves them one, the reader is told what they have left.
    const count = finding.people.length === 1 ? scout.pencil.countOf(who) : Infinity;
    const isShown =
      count <= FEW_CELLS ||
      (count - move.crosses.length === 1 && !move.ground) ||
      (count < Infinity && finding.inside && finding.region.by === "cells");
    const target = isShown && !grounds.subjects.includes(who) ? this.before(who, move, finding) : undefined;
    const subjects =
      isShown && !target ? [...grounds.subjects.filter((other) => other !== who), who] : grounds.subjects;
    const where = (person: Person): Measured =>
      isShown && person === who ? this.cellsOf(who) : whereFor(scout, person, { reading, move });
    const support = this.support({ ...grounds, subjects }, where, !reading, target);
    const tick = { who: lowest(move.people), cell: cellOfMove(move), match: true };
    const trial = technique === "what-if" ? this.suppose(tick) : undefined;
    const reason = trial ? ({ form: "trial", end: trial.end } as const) : reasonOf(scout, move, support.clues);
    const sources = [
      ...support.sources,
      ...(trial?.sources ?? []),
      ...(reading?.clue === undefined ? [] : [reading.clue]),
    ];

    if (technique === "placed") ledger.enterMark(tick);
    else ledger.enterMove(move, finding, linesTakenBy(scout, move));
    return {
      technique,
      clues: cluesAmong(sources),
      uses: marksAmong(sources),
      marks: technique === "placed" ? [tick] : move.crosses.map(crossMark),
      ...(trial && { assume: tick, parts: trial.parts }),
      argument: {
        standings: support.standings,
        reason,
        finding,
        target,
        leaves: isShown ? ledger.tell(who) : undefined,
      },
    };
  }

  private cellsOf(who: Person): Measured {
    return { by: "cells", list: this.scout.pencil.cellsOf(who) };
  }

  /** A cell that a move rules out needs no other reason. A count is long enough without any other reasons in it. */
  private before(who: Person, move: PlanMove, finding: PlanFinding): Standing | undefined {
    const { ledger } = this;
    const { list } = this.cellsOf(who);
    const isGone = (cell: Cell): boolean => finding.region.by !== "cells" && ledger.rulesOut(finding, cell);
    const standing = ledger.standing(who, {
      by: "cells",
      list: ledger.toldOf(who).filter((cell) => list.includes(cell) || isGone(cell)),
    });
    const isPlain = !move.ground && finding.region.by !== "cells";
    return isPlain || (newsIn(standing) === 0 && standing.from.length <= FEW_CELLS) ? standing : undefined;
  }

  private suppose(assumed: PlanMark): { parts: PlanStep[]; end: Argument; sources: Source[] } {
    const { scout, ledger } = this;
    const { moves, end } = refutationOf(scout, assumed.who, assumed.cell);
    return ledger.aside(() => {
      ledger.enterMark(assumed);
      const parts = this.tellAll(moves);
      const reading = end.form === "broken" ? end.reading : undefined;
      const support = this.support(groundsOfEnd(scout, end), (who) => whereFor(scout, who, { reading }), !reading);
      const own = new Set([assumed, ...parts.flatMap(({ marks }) => marks)].map(markKey));
      const sources = [
        ...parts.flatMap(({ clues, uses }) => [...clues, ...uses]),
        ...support.sources,
        ...(reading?.clue === undefined ? [] : [reading.clue]),
      ];
      return {
        parts,
        end: { standings: support.standings, reason: endReason(scout, end, support.clues) },
        sources: sources.filter((source) => typeof source === "number" || !own.has(markKey(source))),
      };
    });
  }

  /** Someone's few cells are listed if that takes no more saying. Otherwise the reader is told only `where` they are. */
  private support(
    { subjects, others = [], cleared }: MoveGrounds,
    where: (who: Person) => Measured,
    aboutLines: boolean,
    target?: Standing,
  ): { clues: number[]; standings: Standing[]; sources: Source[] } {
    const { scout, ledger } = this;
    const clearing = cleared.map((cross) => ledger.sourceOf(cross, false));
    const standingOf = (who: Person): Standing => {
      const [loose, exact] = [where(who), this.cellsOf(who)].map((now) => ledger.standing(who, now));
      const [isBare, isFew] = [newsIn(loose) === 0, scout.pencil.countOf(who) <= FEW_CELLS];
      if (loose.now.named && isBare) return loose;
      const isWorth =
        loose.now.by === "cells" ||
        (newsIn(exact) <= newsIn(loose) &&
          (loose.taken.length > 0 || (aboutLines && exact.card.length > 0 && !namesLine(exact.card))));
      if (!isFew || !isWorth) return loose.now.named ? exact : loose;
      ledger.tell(who);
      return exact;
    };
    // Someone who settles a part of a compound clue by being in an area is shown to be there.
    const housed = others
      .filter((who) => !subjects.includes(who) && who !== target?.who && scout.pencil.homeOf(who) !== NO_HOME)
      .map((who) => ledger.standing(who, { by: "areas", list: [scout.pencil.homeOf(who)] }));
    const standings = [...housed.filter((standing) => newsIn(standing) > 0), ...subjects.map(standingOf)];
    const told = target ? [...standings, target] : standings;
    const sources = [...new Set([...subjects, ...others, ...told.map(({ who }) => who)])].flatMap((who) => {
      const { by, list } =
        told.find((standing) => standing.who === who && !others.includes(who))?.now ?? this.cellsOf(who);
      return ledger.open
        .filter((cell) => !list.includes(measured(scout, by, cell)))
        .map((cell) => ledger.sourceOf(crossOf(who, cell), true));
    });
    return { clues: cluesAmong(clearing), standings, sources: [...clearing, ...sources] };
  }
}
