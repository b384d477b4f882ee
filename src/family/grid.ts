import { gridOutline } from "../puzzle/outline.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import type { Family } from "./family.ts";

/** Zebra puzzles and logic grids. */
export const gridFamily: Family<StoredPuzzle> = {
  name: "grid",
  outline: gridOutline,
};
