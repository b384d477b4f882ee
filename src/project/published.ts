import type { StoredPuzzle } from "../puzzle/stored.ts";
import { recordPublished as record } from "./public/published.ts";

export const recordPublished = async (
  { folder }: { folder: string },
  puzzles: readonly StoredPuzzle[],
): Promise<void> => record(folder, puzzles);
