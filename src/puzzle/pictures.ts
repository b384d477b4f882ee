import type { PuzzleFile } from "./stored.ts";

/** The names of the items' pictures, each once. */
export const picturesIn = (puzzles: readonly PuzzleFile[]): string[] => [
  ...new Set(puzzles.flatMap(({ categories }) => categories.flatMap(({ pictures = [] }) => pictures.filter(Boolean)))),
];
