// Makes moves into steps, with all that each one cites.
import type { Person } from "../../../../puzzle/plan/model.ts";
import { lowest } from "../../bits.ts";
import { PLAN_RUNGS } from "../rungs.ts";
import {
  FEW_CELLS,
  type Argument,
  type Finding,
  type Measured,
  type PlanMark,
  type PlanStep,
  type Standing,
} from "../step.ts";
import { endReason, findingOf, linesTakenBy, measured, reasonOf, whereFor } from "./arguments.ts";
import { cellOfMove, groundsOfEnd, groundsOfMove, type Grounds } from "./grounds.ts";
import { Ledger, crossMark } from "./ledger.ts";
import { refutationOf } from "./route.ts";
import { crossOf, type Move, type Scout } from "./scout.ts";

/** Clues by their indexes, and marks. */
type Source = number | PlanMark;

/** The whereabouts of more people than this are not gone through one by one. */
const MOST_SUBJECTS = 4;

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
  tellAll(moves: readonly Move[], before: readonly PlanStep[] = []): PlanStep[] {
    return moves.reduce(
      (steps, move) => {
        const [last, step] = [steps.at(-1), this.tell(move)];
        const both = last && merged(last, step);
        return both ? steps.with(-1, both) : [...steps, step];
      },
      [...before],
    );
  }

  private tell(move: Move): PlanStep {
    const { scout, ledger } = this;
    const { technique, reading } = move;
    const finding = findingOf(scout, move);
    const [target] = finding.people;
    // Where a move is about one person with few cells, the reader is shown them before and after.
    const isShown =
      finding.people.length === 1 &&
      (scout.pencil.countOf(target) <= FEW_CELLS || (finding.inside && finding.region.by === "cells"));
    const where = (who: Person): Measured => whereFor(scout, who, { reading, move });
    const support = this.support(
      groundsOfMove(scout, move),
      where,
      !reading,
      isShown ? this.before(target, finding, technique) : undefined,
    );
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
      argument: { standings: support.standings, reason, finding, leaves: isShown ? ledger.tell(target) : undefined },
    };
  }

  private cellsOf(who: Person): Measured {
    return { by: "cells", list: this.scout.pencil.cellsOf(who) };
  }

  /** The one person whom a move is about. A cell that the move rules out needs no other reason. */
  private before(who: Person, finding: Finding, technique: Move["technique"]): Standing {
    const { ledger } = this;
    const { list } = this.cellsOf(who);
    const isOwnReason = technique !== "placed" && finding.region.by !== "cells";
    const kept = ledger
      .toldOf(who)
      .filter((cell) => list.includes(cell) || (isOwnReason && ledger.rulesOut(finding, cell)));
    return ledger.standing(who, { by: "cells", list: kept.length <= FEW_CELLS ? kept : list });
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
    { subjects, others = [], cleared }: Grounds,
    where: (who: Person) => Measured,
    aboutLines: boolean,
    shown?: Standing,
  ): { clues: number[]; standings: Standing[]; sources: Source[] } {
    const { scout, ledger } = this;
    const clearing = cleared.map((cross) => ledger.sourceOf(cross, false));
    const standingOf = (who: Person): Standing => {
      const [loose, exact] = [where(who), this.cellsOf(who)].map((now) => ledger.standing(who, now));
      const [isBare, isFew] = [newsIn(loose) === 0, scout.pencil.countOf(who) <= FEW_CELLS];
      if (loose.now.named && isBare) return loose;
      const isWorth =
        loose.now.by === "cells" ||
        (newsIn(exact) <= newsIn(loose) && (loose.taken.length > 0 || (aboutLines && exact.card.length > 0)));
      if (!isFew || !isWorth) return loose.now.named ? exact : loose;
      ledger.tell(who);
      return exact;
    };
    const named = subjects.length > MOST_SUBJECTS ? [] : subjects;
    const standings = [
      ...named.filter((who) => who !== shown?.who).map(standingOf),
      ...(shown ? [subjects.includes(shown.who) ? ledger.standing(shown.who, this.cellsOf(shown.who)) : shown] : []),
    ];
    const sources = [...new Set([...subjects, ...others, ...standings.map(({ who }) => who)])].flatMap((who) => {
      const { by, list } =
        standings.find((standing) => standing.who === who && !others.includes(who))?.now ?? this.cellsOf(who);
      return ledger.open
        .filter((cell) => !list.includes(measured(scout, by, cell)))
        .map((cell) => ledger.sourceOf(crossOf(who, cell), true));
    });
    return { clues: cluesAmong(clearing), standings, sources: [...clearing, ...sources] };
  }
}
