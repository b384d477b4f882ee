import { categoryOf, indexOf } from "../../../puzzle/model.ts";
import { inkOf, type Signs } from "../marks.ts";
import { knownMarks } from "./marks.ts";

/** How many cells each board settles, with each tick's row and column. With no puzzle at hand, the boards give its size. */
export function settledOnGrids(boards: readonly Signs[]): number[] {
  const items = boards.flatMap(inkOf).flatMap(({ a, b }) => [a, b]);
  const most = (measure: (item: number) => number): number =>
    items.reduce((top, item) => Math.max(top, measure(item)), 0);
  const size = { positions: most(indexOf) + 1, categories: most(categoryOf) };
  return boards.map((signs) => knownMarks(signs, size, "grid").length);
}
