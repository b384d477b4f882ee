import { PLAN_FORMAT, type PlanFile, type StoredPlan } from "./plan/stored.ts";
import type { PuzzleFile, StoredPuzzle } from "./stored.ts";

export const FAMILY_NAMES = ["grid", "plan"] as const;
export type FamilyName = (typeof FAMILY_NAMES)[number];

/** A finished puzzle, and a puzzle's file, of any family. */
export type AnyPuzzle = StoredPuzzle | StoredPlan;
export type AnyPuzzleFile = PuzzleFile | PlanFile;

export const familyOf = ({ format }: { readonly format?: number }): FamilyName =>
  format === PLAN_FORMAT ? "plan" : "grid";
