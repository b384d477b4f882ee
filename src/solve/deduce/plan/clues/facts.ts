import type { OccupiedClue, PlanClue, PlanCompound, Scene } from "../../../../puzzle/plan/model.ts";
import type { SceneSets } from "../site.ts";
import { Bearing } from "./bearing.ts";
import { Company } from "./company.ts";
import { InCells, type Fact } from "./fact.ts";
import { HeadCount } from "./head-count.ts";
import { Denial, Parts } from "./parts.ts";

/** More people than any plan has. */
const TOO_MANY = 13;

function headCount(site: SceneSets, { where, is, least = 0, members }: OccupiedClue): Fact {
  const counts = is === undefined ? -1 << Math.min(least, TOO_MANY) : 1 << Math.min(is, TOO_MANY);
  const people = members?.reduce((set, person) => set | (1 << person), 0) ?? site.everyone;
  return new HeadCount(site, site.place(where), people, counts, where.areaOf);
}

function denied(site: SceneSets, fact: Fact): Fact {
  if (!(fact instanceof InCells)) return fact instanceof Denial ? fact.fact : new Denial(fact);
  const others = site.open.map((columns, row) => columns & ~fact.cells[row]);
  return new InCells(fact.who, others);
}

/** The fewest and the most true parts that a compound clue allows. An `if` has its first part denied. */
function rangeOf({ kind, clues: { length }, is = 0 }: PlanCompound): [least: number, most: number] {
  if (kind === "any" || kind === "if") return [1, length];
  const count = { not: 0, all: length, one: 1, count: is }[kind];
  return [count, count];
}

function compound(site: SceneSets, clue: PlanCompound): Fact {
  const parts = clue.clues.map((part) => factOf(site, part));
  if (clue.kind === "not" && parts.length === 1) return denied(site, parts[0]);
  if (clue.kind === "if") parts[0] = denied(site, parts[0]);
  const [least, most] = rangeOf(clue);
  const [first] = parts;
  if (
    first instanceof InCells &&
    parts.every((part): part is InCells => part instanceof InCells && part.who === first.who)
  ) {
    const cells = site.open.map((open, row) => {
      let kept = 0;
      for (let rest = open; rest; rest &= rest - 1) {
        const count = parts.reduce((sum, part) => sum + Math.sign(part.cells[row] & rest & -rest), 0);
        if (count >= least && count <= most) kept |= rest & -rest;
      }
      return kept;
    });
    return new InCells(first.who, cells);
  }
  const watches = parts.reduce((set, part) => set | (part instanceof InCells ? 1 << part.who : part.watches), 0);
  return new Parts(parts, least, most, watches);
}

export function factOf(site: SceneSets, clue: PlanClue): Fact {
  switch (clue.kind) {
    case "at": {
      const { who, where } = clue;
      const { areaOf = who } = where;
      return areaOf === who ? new InCells(who, site.place(where)) : new Company(site, who, areaOf, site.place(where));
    }
    case "occupied":
      return headCount(site, clue);
    case "compass":
      return clue.who === clue.of ? new InCells(clue.who, site.setOf([])) : new Bearing(clue);
    default:
      return compound(site, clue);
  }
}

/** What a clue says in so many facts, each of which is read by itself. */
export function takenApart(clue: PlanClue): PlanClue[] {
  if (clue.kind === "at") {
    const { areaOf, ...where } = clue.where;
    const hasBoth = areaOf !== undefined && Object.values(where).some((value) => value !== undefined);
    return hasBoth
      ? [
          { ...clue, where },
          { ...clue, where: { areaOf } },
        ]
      : [clue];
  }
  if (!("clues" in clue) || clue.kind === "if") return [clue];
  const [least, most] = rangeOf(clue);
  if (least === 0 && most === 0) return clue.clues.map((part) => ({ kind: "not", clues: [part] }));
  return least === clue.clues.length ? clue.clues.flatMap(takenApart) : [clue];
}

/** The victim's area holds two. */
export const victimRule = ({ aloneWith }: Scene): PlanClue[] =>
  aloneWith === undefined ? [] : [{ kind: "occupied", where: { areaOf: aloneWith }, is: 2 }];
