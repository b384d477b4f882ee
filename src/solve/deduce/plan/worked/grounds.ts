// What each move and each dead end rests on.
import { cellAt, columnOf, rowOf, type Cell, type Person } from "../../../../puzzle/plan/model.ts";
import { bitsIn, lowest } from "../../bits.ts";
import { HeadCount, NO_HOST } from "../clues/head-count.ts";
import { Parts } from "../clues/parts.ts";
import { cellsInSet } from "../site.ts";
import { crossOf, type Cross, type PlanMove, type Reading, type Scout } from "./scout.ts";

export interface MoveGrounds {
  /** The people whose whereabouts it goes by. */
  readonly subjects: readonly Person[];
  /** Those whose whereabouts settle the other parts of a compound clue. */
  readonly others?: readonly Person[];
  /** Other crosses that it needs. */
  readonly cleared: readonly Cross[];
}

/** How a "what if" fails: someone has no cell, a line has nobody, or a fact is false. */
export type PlanDeadEnd =
  | { readonly form: "stranded"; readonly who: Person }
  | { readonly form: "empty"; readonly rows: number; readonly columns: number }
  | { readonly form: "broken"; readonly reading: Reading };

type LineSets = Pick<PlanMove, "rows" | "columns">;

export const liesIn = ({ rows, columns }: LineSets, cell: Cell): boolean =>
  ((rows >> rowOf(cell)) & 1) === 1 || ((columns >> columnOf(cell)) & 1) === 1;

/** The one cell that a move names by its row and its column. */
export const cellOfMove = ({ rows, columns }: LineSets): Cell => cellAt(lowest(rows), lowest(columns));

const crossesFor = (people: number, cells: readonly Cell[]): Cross[] =>
  bitsIn(people).flatMap((who) => cells.map((cell) => crossOf(who, cell)));

const lineCells = ({ site }: Scout, lines: LineSets): Cell[] =>
  cellsInSet(site.open).filter((cell) => liesIn(lines, cell));

/** The one cell of a line in which anyone can still be. */
export const onlyCellOf = (scout: Scout, lines: LineSets): Cell =>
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

function countGrounds(scout: Scout, move: PlanMove, count: HeadCount): MoveGrounds {
  const { site, pencil } = scout;
  const { ground, people, area = 0 } = move;
  const inside = cellsInSet(count.places[area]);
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

const knownParts = (scout: Scout, whole: Reading, truth: boolean): Reading[] =>
  scout.partsOf(whole, truth).filter(({ fact }) => fact.truth(scout.pencil));

/** The parts of the compounds round a fact whose known truth makes that fact hold. */
export function settledAround(scout: Scout, { whole }: Reading): Reading[] {
  if (!whole) return [];
  const rest = scout.truthOfRest(whole)!;
  const known = (truth: boolean): Reading[] => knownParts(scout, whole, truth);
  // A denied count can turn on how many parts have either truth.
  return [...settledAround(scout, whole), ...known(!rest), ...(whole.fact === whole.plain ? [] : known(rest))];
}

/** The marks must be as they were when the move was found. A "what if" rests on its parts as well. */
export function groundsOfMove(scout: Scout, move: PlanMove): MoveGrounds {
  const own = ownGrounds(scout, move);
  const settled = move.reading ? settledAround(scout, move.reading) : [];
  if (settled.length === 0) return own;
  const others = neededOf(scout, scout.site.everyone, () => settled.every(({ fact }) => fact.truth(scout.pencil)));
  return { ...own, others };
}

function ownGrounds(scout: Scout, move: PlanMove): MoveGrounds {
  const { technique, people, reading } = move;
  const { everyone } = scout.site;
  if (reading?.plain instanceof HeadCount) return countGrounds(scout, move, reading.plain);
  if (reading) {
    const follows = (): boolean => {
      const crosses = scout.crossesBy(reading, move.technique);
      return move.crosses.every((cross) => crosses.includes(cross));
    };
    // Someone who is placed costs no words, and makes the finding exact.
    const placed = reading.plain instanceof Parts ? 0 : reading.fact.watches & scout.pencil.placed & ~people;
    return { subjects: [...bitsIn(placed), ...neededOf(scout, reading.fact.watches & ~placed, follows)], cleared: [] };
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

export function groundsOfEnd(scout: Scout, end: PlanDeadEnd): MoveGrounds {
  if (end.form === "stranded") return { subjects: [end.who], cleared: [] };
  if (end.form === "empty") return { subjects: [], cleared: crossesFor(scout.site.everyone, lineCells(scout, end)) };
  const { fact, plain } = end.reading;
  if (plain instanceof HeadCount) {
    const each = failedCounts(scout, end.reading).map((move) => countGrounds(scout, move, plain));
    const subjects = [...(plain.host === NO_HOST ? [] : [plain.host]), ...each.flatMap((one) => one.subjects)];
    return { subjects: [...new Set(subjects)], cleared: each.flatMap(({ cleared }) => cleared) };
  }
  const people = neededOf(scout, fact.watches, () => fact.truth(scout.pencil) === false);
  return plain instanceof Parts ? { subjects: [], others: people, cleared: [] } : { subjects: people, cleared: [] };
}

/** How a false count fails in each area where it could hold, as moves that cross out nothing. */
export function failedCounts({ pencil }: Scout, reading: Reading): PlanMove[] {
  const { fact, plain } = reading;
  if (!(plain instanceof HeadCount)) return [];
  return [...plain.places.keys()]
    .filter((area) => plain.mayApply(pencil, area))
    .map((area) => {
      const ground = plain.failsBy(pencil, area, fact === plain);
      const people = ground === "certain" ? plain.certain(pencil, area) : plain.possible(pencil, area);
      return { technique: "clue", people, rows: 0, columns: 0, reading, ground, area, crosses: [] };
    });
}

/** The parts whose known truth makes a compound clue false. */
export function failedParts(scout: Scout, reading: Reading): Reading[] | undefined {
  const { fact, plain } = reading;
  if (!(plain instanceof Parts)) return undefined;
  const truths = fact === plain ? [plain.hasTooMany(scout.pencil)] : [true, false];
  return truths.flatMap((truth) => knownParts(scout, reading, truth));
}
