// What each move and each dead end rests on.
import { cellAt, columnOf, rowOf, type Cell, type Person } from "../../../../puzzle/plan/model.ts";
import { bitsIn, lowest } from "../../bits.ts";
import { HeadCount, NO_HOST } from "../clues/head-count.ts";
import { cellsIn } from "../site.ts";
import { crossOf, type Cross, type Move, type Reading, type Scout } from "./scout.ts";

export interface Grounds {
  /** The people whose whereabouts it goes by. */
  readonly subjects: readonly Person[];
  /** Other crosses that it needs. */
  readonly cleared: readonly Cross[];
}

/** How a "what if" fails: someone has no cell, a line has nobody, or a fact is false. */
export type PlanDeadEnd =
  | { readonly form: "stranded"; readonly who: Person }
  | { readonly form: "empty"; readonly rows: number; readonly columns: number }
  | { readonly form: "broken"; readonly reading: Reading };

type Lines = Pick<Move, "rows" | "columns">;

export const liesIn = ({ rows, columns }: Lines, cell: Cell): boolean =>
  ((rows >> rowOf(cell)) & 1) === 1 || ((columns >> columnOf(cell)) & 1) === 1;

/** The one cell that a move names by its row and its column. */
export const cellOfMove = ({ rows, columns }: Lines): Cell => cellAt(lowest(rows), lowest(columns));

const crossesFor = (people: number, cells: readonly Cell[]): Cross[] =>
  bitsIn(people).flatMap((who) => cells.map((cell) => crossOf(who, cell)));

const lineCells = ({ site }: Scout, lines: Lines): Cell[] => cellsIn(site.open).filter((cell) => liesIn(lines, cell));

/** The one cell of a line in which anyone can still be. */
export const onlyCellOf = (scout: Scout, lines: Lines): Cell =>
  lineCells(scout, lines).find(
    (cell) => (scout.pencil.openIn(rowOf(cell), scout.site.everyone) >> columnOf(cell)) & 1,
  )!;

/** Those of some people without whose crosses something would no longer follow. The unplaced are let go first. */
function neededOf(scout: Scout, people: number, follows: () => boolean): Person[] {
  const { pencil } = scout;
  const order = bitsIn(people).sort((a, b) => pencil.countOf(b) - pencil.countOf(a));
  const isNeeded = (who: Person): boolean => {
    const needed = scout.aside(() => (pencil.forget(who), !follows()));
    if (!needed) pencil.forget(who);
    return needed;
  };
  return scout.aside(() => order.filter(isNeeded)).sort((a, b) => a - b);
}

function countGrounds(scout: Scout, move: Move, count: HeadCount): Grounds {
  const { site, pencil } = scout;
  const { ground, people, area = 0 } = move;
  const inside = cellsIn(count.places[area]);
  const hostMatters = count.host !== NO_HOST && (!count.wholeAreas || pencil.homeOf(count.host) === area);
  const host = count.host === NO_HOST ? 0 : 1 << count.host;
  const certain = ground === "certain" || ground === "both" ? count.certain(pencil, area) : 0;
  const subjects = bitsIn((certain & ~host) | (hostMatters ? host : 0));
  if (ground === "certain") return { subjects, cleared: [] };
  if (ground === "fills")
    return {
      subjects,
      cleared: crossesFor(
        site.everyone,
        lineCells(scout, move).filter((cell) => !inside.includes(cell)),
      ),
    };
  return {
    subjects,
    cleared: crossesFor(
      count.members & ~people,
      inside.filter((cell) => !liesIn(move, cell)),
    ),
  };
}

/** The marks must be as they were when the move was found. A "what if" rests on its parts as well. */
export function groundsOfMove(scout: Scout, move: Move): Grounds {
  const { technique, people, reading } = move;
  const { everyone } = scout.site;
  if (reading?.plain instanceof HeadCount) return countGrounds(scout, move, reading.plain);
  if (reading) {
    const follows = (): boolean => {
      const crosses = scout.again(move)?.crosses ?? [];
      return move.crosses.every((cross) => crosses.includes(cross));
    };
    return { subjects: neededOf(scout, reading.fact.watches, follows), cleared: [] };
  }
  if (technique === "only-person")
    return { subjects: [], cleared: crossesFor(everyone & ~people, lineCells(scout, move)) };
  if (technique !== "only-cell") return { subjects: bitsIn(people), cleared: [] };
  const only = onlyCellOf(scout, move);
  return {
    subjects: [],
    cleared: crossesFor(
      everyone,
      lineCells(scout, move).filter((cell) => cell !== only),
    ),
  };
}

export function deadEnds({ site, pencil, readings }: Scout): PlanDeadEnd[] {
  const stranded = bitsIn(site.everyone).filter((who) => pencil.countOf(who) === 0);
  if (stranded.length > 0) return stranded.map((who) => ({ form: "stranded", who }));
  const empty = (rows: number, columns: number): PlanDeadEnd => ({ form: "empty", rows, columns });
  return [
    ...readings
      .filter(({ fact }) => fact.truth(pencil) === false)
      .map((reading) => ({ form: "broken", reading }) as const),
    ...bitsIn(site.filledRows & ~pencil.openRows).map((row) => empty(1 << row, 0)),
    ...bitsIn(site.filledColumns & ~pencil.openColumns).map((column) => empty(0, 1 << column)),
  ];
}

export function groundsOfEnd(scout: Scout, end: PlanDeadEnd): Grounds {
  if (end.form === "stranded") return { subjects: [end.who], cleared: [] };
  if (end.form === "empty") return { subjects: [], cleared: crossesFor(scout.site.everyone, lineCells(scout, end)) };
  const { fact } = end.reading;
  return { subjects: neededOf(scout, fact.watches, () => fact.truth(scout.pencil) === false), cleared: [] };
}
