// What a move goes by and what it finds, in the terms that a reader would use. The marks must be as the move found them.
import {
  columnOf,
  rowOf,
  type Cell,
  type OccupiedClue,
  type Person,
  type Place,
} from "../../../../puzzle/plan/model.ts";
import { bitsIn, lowest } from "../../bits.ts";
import { Bearing } from "../clues/bearing.ts";
import { Company } from "../clues/company.ts";
import { HeadCount, NO_HOST } from "../clues/head-count.ts";
import { cellsInSet } from "../site.ts";
import { FEW_CELLS, undenied } from "../step.ts";
import type {
  Cited,
  CountReason,
  PlanFinding,
  Lines,
  RegionKind,
  Measured,
  PlanReason,
  Region,
  TakenLine,
} from "../step.ts";
import { cellOfMove, failedCounts, failedParts, onlyCellOf, settledAround, type PlanDeadEnd } from "./grounds.ts";
import { cellCrossed, personCrossed, type PlanMove, type Reading, type Scout } from "./scout.ts";

const distinct = (list: readonly number[]): number[] => [...new Set(list)].sort((a, b) => a - b);

const citedBy = (scout: Scout, reading: Reading): Cited => ({
  clue: reading.clue,
  logic: reading.logic,
  settled: reading.whole && settledAround(scout, reading).map(({ logic }) => logic),
});

const linesOf = ({ rows, columns }: Pick<PlanMove, "rows" | "columns">): Lines =>
  rows ? { by: "rows", list: bitsIn(rows) } : { by: "columns", list: bitsIn(columns) };

function measureOf({ plain }: Reading): RegionKind {
  if (plain instanceof Bearing) return plain.inRows ? "rows" : "columns";
  return plain instanceof Company || (plain instanceof HeadCount && plain.wholeAreas) ? "areas" : "cells";
}

export const measured = ({ site }: Scout, by: RegionKind, cell: Cell): number =>
  ({ cells: cell, areas: site.scene.floor.areaAt[cell], rows: rowOf(cell), columns: columnOf(cell) })[by];

/** As much of where someone is as a fact or a move goes by. */
export function whereFor(
  scout: Scout,
  who: Person,
  { reading, move }: { reading?: Reading; move?: PlanMove },
): Measured {
  if (move && linesTakenBy(scout, move) && move.people) return linesOf(move);
  const place =
    reading?.plain instanceof HeadCount && !reading.plain.wholeAreas
      ? reading.plain.places[move?.area ?? 0]
      : undefined;
  if (place && move && scout.pencil.mustBeIn(who, place)) return { by: "cells", list: cellsInSet(place), named: true };
  const by = reading ? measureOf(reading) : "cells";
  const list = distinct(scout.pencil.cellsOf(who).map((cell) => measured(scout, by, cell)));
  const [clue] = reading ? undenied(reading.logic) : [];
  if (!move || list.length < 2 || clue?.kind !== "compass" || clue.by !== undefined) return { by, list };
  // Of "further north than", only the furthest line that someone can be in matters.
  const { fact, plain } = reading!;
  const isAfter = (plain as Bearing).linesFor(scout.pencil, lowest(move.people), fact === plain) & 1;
  const lines = bitsIn((1 << scout.site.scene.floor[by as "rows" | "columns"]) - 1);
  return { by, list: lines.filter((line) => (isAfter ? line <= list.at(-1)! : line >= list[0])) };
}

/** The place that a count is of, with the host's area as the move has it. */
function countedPlace({ logic }: Reading, area?: number): Place {
  const { areaOf, ...place } = (undenied(logic)[0] as OccupiedClue).where;
  return areaOf === undefined ? place : { ...place, area };
}

function countFinding(scout: Scout, move: PlanMove, { host, places }: HeadCount): PlanFinding {
  const { ground, area = 0, crosses } = move;
  const people = distinct(crosses.map(personCrossed));
  if (host !== NO_HOST && scout.pencil.homeOf(host) !== area)
    return { people, inside: false, region: { by: "areas", list: [area] } };
  if (ground === "fills" || ground === "spans")
    return { people: [], inside: false, region: { by: "cells", list: distinct(crosses.map(cellCrossed)) } };
  const cell = cellCrossed(crosses[0]);
  const inside = !((places[area][rowOf(cell)] >> columnOf(cell)) & 1);
  const isForAll = ground === "certain" && (move.reading!.plain as HeadCount).members === scout.site.everyone;
  const place = countedPlace(move.reading!, area);
  // "Not in the hall and beside a table" can be read in two ways.
  const region: Region =
    inside || Object.keys(place).length === 1
      ? { by: "place", place }
      : { by: "cells", list: distinct(crosses.map(cellCrossed)) };
  return { people: isForAll ? [] : people, inside, region };
}

function factFinding({ site, pencil }: Scout, move: PlanMove, { fact, plain }: Reading): PlanFinding {
  const { areaAt, rows, columns } = site.scene.floor;
  const people = bitsIn(move.people);
  if (plain instanceof Bearing) {
    const every = (1 << (plain.inRows ? rows : columns)) - 1;
    const lines = plain.linesFor(pencil, people[0], fact === plain) & every;
    const inside = bitsIn(lines).length <= bitsIn(every & ~lines).length;
    return {
      people,
      inside,
      region: { by: plain.inRows ? "rows" : "columns", list: bitsIn(inside ? lines : every & ~lines) },
    };
  }
  const areasOf = (cells: readonly Cell[]): number[] => distinct(cells.map((cell) => areaAt[cell]));
  const lost = distinct(move.crosses.map(cellCrossed));
  const kept = pencil.cellsOf(people[0]).filter((cell) => !lost.includes(cell));
  if (fact instanceof Company && !areasOf(kept).some((area) => areasOf(lost).includes(area))) {
    const theirs = areasOf(pencil.cellsOf(people[0] === fact.who ? fact.host : fact.who));
    const inside = theirs.length <= areasOf(lost).length && !theirs.some((area) => areasOf(lost).includes(area));
    return { people, inside, region: { by: "areas", list: inside ? theirs : areasOf(lost) } };
  }
  if (lost.length > 1 && !areasOf(kept).some((area) => areasOf(lost).includes(area)))
    return { people, inside: false, region: { by: "areas", list: areasOf(lost) } };
  const inside = lost.length > FEW_CELLS && kept.length < lost.length;
  return { people, inside, region: { by: "cells", list: inside ? kept : lost } };
}

/** A fact finds only what follows from its subjects, since the step cites nobody else. */
export function findingOf(scout: Scout, move: PlanMove, subjects: readonly Person[]): PlanFinding {
  const { technique, reading } = move;
  if (reading?.plain instanceof HeadCount) return countFinding(scout, move, reading.plain);
  if (reading)
    return scout.aside(() => {
      for (const who of bitsIn(reading.fact.watches & ~move.people))
        if (!subjects.includes(who)) scout.pencil.forget(who);
      return factFinding(scout, move, reading);
    });
  const [people, cell] = [bitsIn(move.people), { by: "cells", list: [cellOfMove(move)] } as const];
  switch (technique) {
    case "placed":
    case "what-if":
      return { people, inside: technique === "placed", region: cell };
    case "only-person":
      return { people, inside: true, region: linesOf(move) };
    case "only-cell":
      return { people: [], inside: true, region: { by: "cells", list: [onlyCellOf(scout, move)] } };
    default:
      return { people: [], inside: false, region: technique === "nowhere" ? cell : linesOf(move) };
  }
}

/** The lines that a move takes from everyone else, if that is what it does. */
export function linesTakenBy(scout: Scout, move: PlanMove): TakenLine[] | undefined {
  if (move.technique === "only-cell") {
    const held = onlyCellOf(scout, move);
    return [move.rows ? { by: "columns", line: columnOf(held), held } : { by: "rows", line: rowOf(held), held }];
  }
  if (move.technique !== "confined" && move.technique !== "locked-set") return undefined;
  const { by, list } = linesOf(move);
  return list.map((line) => ({ by, line, owner: move.technique === "confined" ? lowest(move.people) : undefined }));
}

function countReason(scout: Scout, move: PlanMove, clues: readonly number[]): CountReason {
  const [fact, place] = [citedBy(scout, move.reading!), countedPlace(move.reading!, move.area)];
  return { form: "count", fact, ground: move.ground!, place, people: bitsIn(move.people), lines: linesOf(move), clues };
}

/** It is not for a "what if". `clues` are the cards that keep others out of the line or place that it searches. */
export function reasonOf(scout: Scout, move: PlanMove, clues: readonly number[]): PlanReason {
  const { technique: form, reading, ground } = move;
  const [people, lines] = [bitsIn(move.people), linesOf(move)];
  if (ground) return countReason(scout, move, clues);
  if (reading) return { form: form === "cases" ? form : "fact", fact: citedBy(scout, reading) };
  if (form === "only-person") return { form, who: people[0], line: lines, clues };
  if (form === "only-cell") return { form, cell: onlyCellOf(scout, move), line: lines, clues };
  if (form === "nowhere") return { form, who: people[0], cell: cellOfMove(move) };
  return form === "confined" || form === "locked-set" ? { form, people, lines } : { form: "placed", who: people[0] };
}

export function endReason(scout: Scout, end: PlanDeadEnd, clues: readonly number[]): PlanReason {
  if (end.form === "stranded") return end;
  if (end.form === "empty") return { form: "empty", line: linesOf(end), clues };
  const { clue, logic } = end.reading;
  const settled = failedParts(scout, end.reading)?.map((part) => part.logic);
  const counts = failedCounts(scout, end.reading).map((move) => countReason(scout, move, []));
  return { form: "broken", fact: { clue, logic, settled }, counts };
}
