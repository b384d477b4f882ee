import { pick, shuffled, type Random } from "../../base/random.ts";
import { openCells } from "../../puzzle/plan/floor.ts";
import { columnOf, rowOf, type Cell, type Placement, type Scene } from "../../puzzle/plan/model.ts";

/** A floor that its owner drew may have no placing at all, and a search for one must end. */
const MOST_STEPS = 2000;

/** Open cells for so many people, no two in a line. */
function scattered(rows: readonly (readonly Cell[])[], people: number, random: Random): Cell[] | undefined {
  const order = shuffled(random, rows).slice(0, people);
  const cells: Cell[] = [];
  let steps = 0;
  const fill = (taken: number): boolean =>
    cells.length === people ||
    shuffled(random, order[cells.length]).some((cell) => {
      if (taken & (1 << columnOf(cell)) || ++steps > MOST_STEPS) return false;
      cells.push(cell);
      if (fill(taken | (1 << columnOf(cell)))) return true;
      cells.pop();
      return false;
    });
  return fill(0) ? cells : undefined;
}

/**
 * Gives a way to draw an answer, which may fail. The suspects take their cells at random, so that nobody's name, place
 * in the list or looks make them likelier to have done it.
 */
export function placer({ floor, people, aloneWith }: Scene, random: Random): () => Placement | undefined {
  const open = openCells(floor);
  const rows = Array.from({ length: floor.rows }, (_, row) => open.filter((cell) => rowOf(cell) === row));
  return () => {
    const cells = scattered(rows, people, random);
    if (!cells || aloneWith === undefined) return cells && shuffled(random, cells);
    const company = (cell: Cell): number => cells.filter((other) => floor.areaAt[other] === floor.areaAt[cell]).length;
    const paired = cells.filter((cell) => company(cell) === 2);
    if (paired.length === 0) return undefined;
    const victim = pick(random, paired);
    const others = cells.filter((cell) => cell !== victim);
    return shuffled(random, others).toSpliced(aloneWith, 0, victim);
  };
}
