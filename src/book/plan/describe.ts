// A floor plan in words, for a screen reader and for exports that have no picture.
import { LEGEND_GROUPS } from "../../draw/plan/legend.ts";
import { cellsOf } from "../../puzzle/plan/floor.ts";
import { STEPS, cellAt, cellName, cellNamed, columnOf, rowOf, type Cell, type Way } from "../../puzzle/plan/model.ts";
import { floorOf, type NamedFloor, type NamedThing } from "../../puzzle/plan/stored.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";

/** Cells as rectangles, such as `a1–b2` and `a3`. */
export function blocksOf(cells: readonly Cell[]): string[] {
  const left = new Set(cells.toSorted((a, b) => a - b));
  const blocks: string[] = [];
  for (const first of left) {
    let last = first;
    while (left.has(last + 1)) last++;
    const row = (start: Cell): Cell[] =>
      Array.from({ length: columnOf(last) - columnOf(first) + 1 }, (_, i) => start + i);
    const startOf = (down: number): Cell => cellAt(down, columnOf(first));
    while (row(startOf(rowOf(last) + 1)).every((cell) => left.has(cell)))
      last = cellAt(rowOf(last) + 1, columnOf(last));
    for (let down = rowOf(first); down <= rowOf(last); down++) for (const cell of row(startOf(down))) left.delete(cell);
    blocks.push(first === last ? cellName(first) : `${cellName(first)}–${cellName(last)}`);
  }
  return blocks;
}

/** An edge is known by the cell that is south or east of it. */
export function edgeKey(cell: Cell, side: Way): string {
  const [down, across] = STEPS[side];
  return `${down ? "above" : "left of"} ${rowOf(cell) + Math.max(0, down)} ${columnOf(cell) + Math.max(0, across)}`;
}

export type PlanGroup = "areas" | (typeof LEGEND_GROUPS)[number];

export const groupOfThing = ({ side, blocks }: NamedThing): PlanGroup => (side ? "edge" : blocks ? "blocks" : "open");

export interface PlanList {
  readonly group: PlanGroup;
  readonly title: string;
  readonly entries: readonly { readonly name: string; readonly places: readonly string[] }[];
}

/** Where each area is, and each kind of thing. */
export function planLists(plan: NamedFloor, phrasebook: Phrasebook): PlanList[] {
  const floor = floorOf(plan);
  const areas = floor.areas.map((name, area) => ({
    name,
    places: blocksOf(cellsOf(floor).filter((cell) => floor.areaAt[cell] === area)),
  }));
  const placesOf = (kind: readonly NamedThing[]): string[] => {
    const seen = new Set<string>();
    // A door in an inner wall may be listed from each side, and is told once.
    const isNew = (cell: Cell, side?: Way): boolean => !side || seen.size < seen.add(edgeKey(cell, side)).size;
    return kind
      .toSorted((a, b) => cellNamed(a.cells[0]) - cellNamed(b.cells[0]))
      .flatMap(({ cells, side }) =>
        blocksOf(cells.map(cellNamed).filter((cell) => isNew(cell, side))).map((block) =>
          side ? say(phrasebook, `book.plan.side.${side}`, { cells: block }) : block,
        ),
      );
  };
  const things = LEGEND_GROUPS.map((group): PlanList => {
    const own = plan.things.filter((thing) => groupOfThing(thing) === group);
    const entries = [...new Set(own.map(({ name }) => name))].map((name) => ({
      name,
      places: placesOf(own.filter((thing) => thing.name === name)),
    }));
    return { group, title: say(phrasebook, `book.plan.legend.${group}`), entries };
  });
  return [{ group: "areas" as const, title: say(phrasebook, "book.plan.areas"), entries: areas }, ...things].filter(
    ({ entries }) => entries.length > 0,
  );
}

export function describePlan(plan: NamedFloor, phrasebook: Phrasebook): string {
  const [between, among] = [say(phrasebook, "export.between"), say(phrasebook, "export.betweenCommas")];
  const lists = planLists(plan, phrasebook).map(({ title, entries }) => {
    const items = entries.map(({ name, places }) =>
      say(phrasebook, "export.facts-of", { item: name, facts: places.join(between) }),
    );
    return say(phrasebook, "book.plan.sentence", { name: title, items: items.join(among) });
  });
  const { rows, columns } = floorOf(plan);
  return say(phrasebook, "book.plan.described", { rows, columns, lists: lists.join(say(phrasebook, "steps.space")) });
}
