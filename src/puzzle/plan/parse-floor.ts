import { LIMITS } from "../../base/limits.ts";
import { counted } from "../../base/report.ts";
import type { Path } from "../../base/text/document.ts";
import { quoted } from "../../base/text/issues.ts";
import { bestMatches, folded, lookUp, only, type Lookup } from "../names.ts";
import type { Remarks } from "../remarks.ts";
import { cellAt, cellName, cellNamed, columnName, columnOf, rowOf } from "./model.ts";
import { columnsIn, type NamedFloor, type NamedThing } from "./stored.ts";
import { defined } from "../../base/defined.ts";

type PlanMap = NamedFloor["map"];

const OUTSIDE_LETTER = ".";

const lettersIn = (row: string): string[] => [...row.normalize("NFKC").replace(/[\s,|\p{Cc}\p{Cf}]/gu, "")];

/** Finds a cell of the map's rectangle, as someone typed it. */
export function cellIn(map: PlanMap, typed: string): Lookup {
  const [, column, row] = /^([a-z]) ?0*(\d+)$/.exec(folded(typed)) ?? [];
  const span = `from a1 to ${cellName(cellAt(map.length - 1, columnsIn(map) - 1))}`;
  if (!column)
    return {
      problem: `${quoted(typed)} is not a cell`,
      remedy: `Write a column's letter and a row's number, ${span}.`,
    };
  if (column > columnName(columnsIn(map) - 1) || Number(row) < 1 || Number(row) > map.length)
    return { problem: `the cell ${quoted(typed)} is outside the plan`, remedy: `Its cells run ${span}.` };
  return { name: column + row };
}

function checkShape(rows: readonly string[][], { refuse }: Remarks): void {
  const sides = `A plan is ${LIMITS.leastPlanSide} to ${LIMITS.planSide} cells a side.`;
  if (rows.length < LIMITS.leastPlanSide) refuse(["plan", "map"], `the map has ${counted(rows.length, "row")}`, sides);
  // The row to blame is one that differs from most.
  const alike = (row: readonly string[]): number => rows.filter(({ length }) => length === row.length).length;
  const usual = rows.reduce((best, row) => (alike(row) > alike(best) ? row : best));
  const odd = rows.findIndex(({ length }) => length !== usual.length);
  if (odd >= 0)
    refuse(
      ["plan", "map", odd],
      `row ${odd + 1} of the map has ${counted(rows[odd].length, "cell")}, but row ${rows.indexOf(usual) + 1} has ${usual.length}`,
      'Give every row the same number of letters. Write "." for a cell that is outside.',
    );
  if (usual.length < LIMITS.leastPlanSide || usual.length > LIMITS.planSide)
    refuse(["plan", "map"], `the map has ${counted(usual.length, "column")}`, sides);
}

const stem = (name: string): string => folded(name).replace(/[.,;。]+$/, "");

/** Returns a function that gives each name its commonest spelling, so that "Chair" and "chair." are chairs too. */
function usualSpelling(names: readonly string[]): (name: string) => string {
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  const usual = new Map<string, string>();
  for (const [name] of [...uses].sort(([, a], [, b]) => b - a)) if (!usual.has(stem(name))) usual.set(stem(name), name);
  return (name) => usual.get(stem(name))!;
}

function lettered(areas: NamedFloor["areas"], { refuse, note }: Remarks): Map<string, string> {
  const [named, spelled] = [new Map<string, string>(), usualSpelling(Object.values(areas))];
  for (const [key, name] of Object.entries(areas)) {
    const [path, [letter, another]] = [["plan", "areas", key], lettersIn(key)];
    if (!letter || another)
      refuse(path, `${quoted(key)} is not one letter`, 'Give each letter of the map its area, as in "H: hall".');
    if (letter !== OUTSIDE_LETTER) named.set(letter, spelled(name));
    else note("outside", path, '"." is outside, where nobody can be', "If people can be there, give it a letter.");
  }
  return named;
}

function spelledMap(plan: NamedFloor, remarks: Remarks): Pick<NamedFloor, "map" | "areas"> {
  const rows = plan.map.map(lettersIn);
  checkShape(rows, remarks);
  const areas = lettered(plan.areas, remarks);
  const letters = [OUTSIDE_LETTER, ...areas.keys()];
  const map = rows.map((row, i) => {
    const spelled = (letter: string): string =>
      only(bestMatches(letter, letters, String)) ??
      remarks.refuse(
        ["plan", "map", i],
        `row ${i + 1} of the map has the letter ${quoted(letter)}, which has no area`,
        `Name it under "areas", or write "." for a cell that is outside.`,
      );
    return row.map(spelled).join("");
  });
  for (const [letter, name] of areas) {
    if (map.some((row) => row.includes(letter))) continue;
    const problem = `the map has no ${quoted(letter)}, so that letter for ${quoted(name)} is ignored`;
    remarks.note(`area ${letter}`, ["plan", "areas", letter], problem, "Draw it on the map, or remove it.");
    areas.delete(letter);
  }
  if (areas.size === 0) remarks.refuse(["plan", "map"], "all of the map is outside", "Give its cells letters.");
  return { map, areas: Object.fromEntries(areas) };
}

function coveredCells({ name, cells }: NamedThing, map: PlanMap, path: Path, { refuse }: Remarks): string[] {
  if (cells.length === 0) refuse(path, `the thing ${quoted(name)} has no cells`, "List them, such as [a1, a2].");
  const spelled = cells.map((typed, i) => {
    const complain = (problem: string, remedy: string): never =>
      refuse([...path, i], `for the thing ${quoted(name)}, ${problem}`, remedy);
    const found = cellIn(map, typed);
    if ("problem" in found) return complain(found.problem, found.remedy);
    const cell = cellNamed(found.name);
    if ([...map[rowOf(cell)]][columnOf(cell)] === OUTSIDE_LETTER)
      complain(`the cell ${found.name} is outside the plan`, "Move the thing, or give that cell an area's letter.");
    return found.name;
  });
  return [...new Set(spelled)];
}

/** Checks the map, its areas and its things, and spells every name and cell in one way. */
export function spelledFloor(plan: NamedFloor, remarks: Remarks): NamedFloor {
  const { map, areas } = spelledMap(plan, remarks);
  const outdoors = plan.outdoors?.flatMap((typed, i) => {
    const found = lookUp(typed, Object.values(areas), "area");
    if ("name" in found) return found.name;
    remarks.note("outdoors", ["plan", "outdoors", i], `in "outdoors", ${found.problem}`, found.remedy);
    return [];
  });
  const spelled = usualSpelling(plan.things.map(({ name }) => name));
  const things = plan.things.map((thing, i) => {
    const cells = coveredCells(thing, map, ["plan", "things", i, "cells"], remarks);
    return defined({ ...thing, name: spelled(thing.name), cells, blocks: thing.blocks || undefined });
  });
  return defined({ map, areas, outdoors, things });
}
