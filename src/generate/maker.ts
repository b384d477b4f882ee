import type { AnyPuzzle } from "../puzzle/family.ts";
import type { ListedLevel } from "../words/lists/levels.ts";
import type { AnyTheme } from "../words/theme/any-theme.ts";
import type { Order } from "./compose.ts";
import type { AnyTelling } from "./menu.ts";

/** An order for a puzzle of any family. Its theme tells which. */
export type AnyOrder = Order<AnyTheme, AnyTelling>;

/** How a family makes puzzles from orders. The caller proves them. */
export interface MakerPart<Puzzle extends AnyPuzzle = AnyPuzzle, Its extends AnyOrder = AnyOrder> {
  compose(orders: readonly Its[]): Puzzle[];
  /** A puzzle for each pupil, so different that copying is of no use. `levels` gives each one's grade and size. */
  classSet(order: Omit<Its, "slot">, count: number, levels?: readonly ListedLevel[]): Iterable<Puzzle>;
  /** The time that an order takes, measured in 5x5 grids. */
  work(order: Its): number;
  /** Whether another try at the order can give a puzzle that looks different. */
  looksVary(order: Its): boolean;
}
