import { familyOf, type FamilyName } from "../puzzle/family.ts";
import type { Family } from "./family.ts";
import { gridFamily } from "./grid.ts";
import { planFamily } from "./plan.ts";

export const FAMILY_TABLE: Readonly<Record<FamilyName, Family>> = { grid: gridFamily, plan: planFamily };

/** The record of a puzzle's family. Its parts take that family's puzzles only. */
export const familyFor = (puzzle: { readonly format?: number }): Family => FAMILY_TABLE[familyOf(puzzle)];

/** One part of each family that is among some puzzles, for code that cannot wait while it loads. */
export async function partsFor<Part>(
  puzzles: Iterable<{ readonly format?: number }>,
  load: (family: Family) => Promise<Part>,
): Promise<(puzzle: { readonly format?: number }) => Part> {
  const parts = new Map<FamilyName, Part>();
  for (const name of new Set(Array.from(puzzles, familyOf))) parts.set(name, await load(FAMILY_TABLE[name]));
  return (puzzle) => parts.get(familyOf(puzzle))!;
}
