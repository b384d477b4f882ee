// A puzzle as a program writes it. These follow the file's own types, so a new field is accepted here too.
import type { Difficulty } from "../puzzle/grade.ts";
import type { NamedFloor, NamedPlanClue, People, PlanFile } from "../puzzle/plan/stored.ts";
import type { Category, NamedClue, PuzzleFile } from "../puzzle/stored.ts";

/** A name may be typed as a number. */
type Name = string | number;

/** Data that is declared `as const` is welcome. */
type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

export interface ClueInput extends Frozen<Omit<NamedClue, "items" | "clues">> {
  items?: readonly Name[];
  clues?: readonly ClueInput[];
}

export interface CategoryInput extends Frozen<Omit<Category, "items" | "traits">> {
  items: readonly Name[];
  traits?: Readonly<Record<string, readonly Name[]>>;
}

type Loosened = "format" | "seed" | "categories" | "clues" | "asks" | "culprit" | "solution" | "difficulty";

/** The data of a puzzle file. It is checked as a file would be. */
export interface PuzzleInput extends Frozen<Omit<PuzzleFile, Loosened>> {
  format?: number;
  seed?: Name;
  categories: readonly CategoryInput[];
  clues: readonly ClueInput[];
  asks?: { readonly item: Name; readonly category: string };
  culprit?: { readonly category: string; readonly item?: Name };
  solution?: readonly (readonly Name[])[];
  difficulty?: Partial<Difficulty>;
}

export type PlanClueInput = Frozen<NamedPlanClue>;

/** The data of a floor plan's file. */
export interface PlanInput extends Frozen<Omit<PlanFile, "format" | "seed" | "plan" | "people" | "difficulty">> {
  format?: number;
  seed?: Name;
  plan: Frozen<Omit<NamedFloor, "map" | "things"> & { map: string | string[]; things?: NamedFloor["things"] }>;
  people: Frozen<People> | readonly Name[];
  difficulty?: Partial<Difficulty>;
}

/** A function whose result is of its puzzle's family. Data of the type `any` counts as a grid. */
export interface ByFamily<ForGrid, ForPlan, Rest extends unknown[] = []> {
  (puzzle: PuzzleInput, ...rest: Rest): ForGrid;
  (puzzle: PlanInput, ...rest: Rest): ForPlan;
  (puzzle: PuzzleInput | PlanInput, ...rest: Rest): ForGrid | ForPlan;
  // `puzzles.map(solve)` and `ReturnType` look only at the last signature.
  (puzzle: PuzzleInput, ...rest: Rest): ForGrid;
}
