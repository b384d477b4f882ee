// What a move goes by and what it finds, in the terms that a reader would use. The marks must be as the move found them.
import {
  columnOf,
  rowOf,
  type Cell,
  type OccupiedClue,
  type Person,
  type Place,
} from "../../../../puzzle/plan/model.ts";
import { bitsIn } from "../../bits.ts";
import { Bearing } from "../clues/bearing.ts";
import { Company } from "../clues/company.ts";
import { HeadCount, NO_HOST } from "../clues/head-count.ts";
import {
  FEW_CELLS,
  type Finding,
  type Measure,
  type Reason,
  type Region,
  type Stated,
  type TakenLine,
} from "../step.ts";
import { cellOfMove, onlyCellOf, type PlanDeadEnd } from "./grounds.ts";
import { cellCrossed, personCrossed, type Move, type Reading, type Scout } from "./scout.ts";

const distinct = (list: readonly number[]): number[] => [...new Set(list)].sort((a, b) => a - b);
const statedBy = ({ clue, logic }: Reading): Stated => ({ clue, logic });

const linesOf = ({ rows, columns }: Pick<Move, "rows" | "columns">): Region =>
  rows ? { by: "rows", list: bitsIn(rows) } : { by: "columns", list: bitsIn(columns) };

function measureOf({ plain }: Reading): Measure {
  if (plain instanceof Bearing) return plain.inRows ? "rows" : "columns";
  return plain instanceof Company || (plain instanceof HeadCount && plain.wholeAreas) ? "areas" : "cells";
}

/** The place that a count is of, with the host's area as the move has it. */
function countedPlace({ logic }: Reading, area?: number): Place {
  let clue = logic;
  while ("clues" in clue) [clue] = clue.clues;
  const { areaOf, ...place } = (clue as OccupiedClue).where;
  return areaOf === undefined ? place : { ...place, area };
}

function countFinding(scout: Scout, move: Move, { host, places }: HeadCount): Finding {
  const { ground, area = 0, crosses } = move;
  const people = distinct(crosses.map(personCrossed));
  if (host !== NO_HOST && scout.pencil.homeOf(host) !== area)
    return { people, inside: false, region: { by: "areas", list: [area] } };
  if (ground === "fills" || ground === "spans")
    return { people: [], inside: false, region: { by: "cells", list: distinct(crosses.map(cellCrossed)) } };
  const cell = cellCrossed(crosses[0]);
  const inside = !((places[area][rowOf(cell)] >> columnOf(cell)) & 1);
  const isForAll = ground === "certain" && (move.reading!.plain as HeadCount).members === scout.site.everyone;
  return { people: isForAll ? [] : people, inside, region: { by: "place", place: countedPlace(move.reading!, area) } };
}

function factFinding({ site, pencil }: Scout, move: Move, { fact, plain }: Reading): Finding {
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

export function findingOf(scout: Scout, move: Move): Finding {
  const { technique, reading } = move;
  if (reading)
    return reading.plain instanceof HeadCount
      ? countFinding(scout, move, reading.plain)
      : factFinding(scout, move, reading);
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
export function linesTakenBy(move: Move): TakenLine[] | undefined {
  if (move.technique !== "confined" && move.technique !== "locked-set") return undefined;
  const owner = move.technique === "confined" ? bitsIn(move.people)[0] : undefined;
  return bitsIn(move.rows | move.columns).map((line) => ({ by: move.rows ? "rows" : "columns", line, owner }));
}

/** `clues` are the cards that keep people out of the line or place that the move searches. */
export function reasonOf(move: Move, subjects: readonly Person[], clues: readonly number[]): Reason {
  const { technique, reading, ground } = move;
  if (reading && ground) {
    const [place, people] = [countedPlace(reading, move.area), bitsIn(move.people)];
    return { form: "count", fact: statedBy(reading), ground, place, people, lines: linesOf(move), clues };
  }
  if (reading)
    return {
      form: technique === "cases" ? "cases" : "fact",
      fact: statedBy(reading),
      by: measureOf(reading),
      people: subjects,
    };
  if (technique === "only-person" || technique === "only-cell") return { form: technique, line: linesOf(move), clues };
  return { form: technique as "placed" | "confined" | "locked-set" | "nowhere", people: subjects };
}

export function endReason(end: PlanDeadEnd, subjects: readonly Person[], clues: readonly number[]): Reason {
  if (end.form === "stranded") return { form: "stranded", people: subjects };
  if (end.form === "empty") return { form: "empty", line: linesOf(end), clues };
  return { form: "broken", fact: statedBy(end.reading), by: measureOf(end.reading), people: subjects };
}
