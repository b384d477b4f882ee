import type { StoredPuzzle } from "../puzzle/stored.ts";
import { composeClassSet } from "./class-set.ts";
import { composePuzzles, type Order } from "./compose.ts";
import type { MakerPart } from "./maker.ts";

export const gridMaker: MakerPart<StoredPuzzle, Order> = {
  compose: composePuzzles,
  classSet: composeClassSet,
  work({ size, grade }) {
    const cells = size.positions * size.categories;
    return Math.max(0.25, (cells / 25) ** 3 * (grade === "hard" || grade === "expert" ? 2 : 0.5));
  },
  looksVary: () => false,
};
