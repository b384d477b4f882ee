// A puzzle as a program writes it. These follow the file's own types, so a new field is accepted here too.
import type { Difficulty } from "../puzzle/grade.ts";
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
