import { PLAN_FORMAT } from "./plan/format.ts";
import type { PlanFile, StoredPlan } from "./plan/stored.ts";
import type { PuzzleFile, StoredPuzzle } from "./stored.ts";

export const FAMILY_NAMES = ["grid", "plan"] as const;
export type FamilyName = (typeof FAMILY_NAMES)[number];

/** In messages and prompts. */
export const FAMILY_CALLED: Readonly<Record<FamilyName, string>> = { grid: "grids", plan: "floor plans" };

/** A finished puzzle, and a puzzle's file, of any family. */
export type AnyPuzzle = StoredPuzzle | StoredPlan;
export type AnyPuzzleFile = PuzzleFile | PlanFile;

export const familyOf = ({ format }: { readonly format?: number }): FamilyName =>
  format === PLAN_FORMAT ? "plan" : "grid";

/** Which family reads a file's data. A grid's file may have a `plan` key from another program. */
export function familyOfData(value: unknown): FamilyName {
  const entries = Object.entries(typeof value === "object" ? (value ?? {}) : {});
  const field = (name: string): unknown => entries.find(([key]) => key.trim().toLowerCase() === name)?.[1];
  const [hasPlan, saysPlan] = [
    field("plan") != null,
    [PLAN_FORMAT, `${PLAN_FORMAT}`].some((n) => n === field("format")),
  ];
  if (field("categories") != null) return hasPlan && saysPlan ? "plan" : "grid";
  return hasPlan || saysPlan || field("people") != null ? "plan" : "grid";
}
