import { familyOf, type AnyPuzzleFile, type FamilyName } from "./family.ts";
import type { PlanFile } from "./plan/stored.ts";
import type { PuzzleFile } from "./stored.ts";

/** The lists of a file that may have pictures. */
const PICTURED: Readonly<Record<FamilyName, { in(file: AnyPuzzleFile): readonly { pictures?: string[] }[] }>> = {
  grid: { in: ({ categories }: PuzzleFile) => categories },
  plan: { in: ({ people }: PlanFile) => [people] },
};

/** The names of the pictures of items and people, each once. */
export const picturesIn = (puzzles: readonly AnyPuzzleFile[]): string[] => [
  ...new Set(
    puzzles.flatMap((file) =>
      PICTURED[familyOf(file)].in(file).flatMap(({ pictures = [] }) => pictures.filter(Boolean)),
    ),
  ),
];
