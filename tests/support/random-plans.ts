// Odd floors and clues of every shape, as no generator would make them, for holding the solvers to each other.
import { below, pick, shuffled, type Random } from "../../src/base/random.ts";
import { cellsOf, openCells } from "../../src/puzzle/plan/floor.ts";
import { keepsRules } from "../../src/puzzle/plan/holds.ts";
import { CELL_SPAN, OUTSIDE, PLAN_COMPOUND_KINDS, WAYS, cellAt, columnOf, rowOf } from "../../src/puzzle/plan/model.ts";
import type { Floor, Place, Placement, PlanClue, Scene, Thing } from "../../src/puzzle/plan/model.ts";

const THINGS = ["chair", "table", "window"];
const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, i) => make(i));
const some = <T>(random: Random, list: readonly T[], most: number): T[] =>
  shuffled(random, list).slice(0, 1 + below(random, most));

export function oddScene(random: Random, rows: number, columns: number, people: number): Scene {
  const areas = times(2 + below(random, Math.ceil(rows / 2) + 1), (i) => `area ${i}`);
  const middles = areas.map(() => [below(random, rows), below(random, columns)]);
  const areaAt = new Int8Array(CELL_SPAN).fill(OUTSIDE);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) {
      const distances = middles.map(([r, c]) => Math.abs(r - row) + Math.abs(c - column));
      if (below(random, 14) > 0) areaAt[cellAt(row, column)] = distances.indexOf(Math.min(...distances));
    }
  const bare: Floor = { rows, columns, areas, areaAt, things: [] };
  const things = times(rows, (i): Thing => {
    const [name, cells] = [THINGS[i % THINGS.length], some(random, cellsOf(bare), 2)];
    return name === "window" ? { name, cells, side: pick(random, WAYS) } : { name, cells, blocks: name === "table" };
  });
  const aloneWith = people > 1 && below(random, 3) > 0 ? below(random, people) : undefined;
  return { floor: { ...bare, things }, people, aloneWith };
}

function oddPlace(random: Random, { floor, people }: Scene): Place {
  const keys: Place[] = [
    { area: below(random, floor.areas.length) },
    { areaOf: below(random, people) },
    { areaOf: below(random, people) },
    { on: pick(random, THINGS) },
    { beside: pick(random, THINGS) },
    { row: below(random, floor.rows) },
    { column: below(random, floor.columns) },
    { wall: true },
    { corner: true },
    { cells: some(random, cellsOf(floor), 9) },
  ];
  return Object.assign({}, ...some(random, keys, 2));
}

export function oddClue(random: Random, scene: Scene, depth = 2): PlanClue {
  const [who, of, where] = [below(random, scene.people), below(random, scene.people), oddPlace(random, scene)];
  const roll = below(random, depth > 0 ? 7 : 4);
  if (roll < 2) return { kind: "at", who, where };
  if (roll === 2) return { kind: "compass", who, of, way: pick(random, WAYS), by: pick(random, [undefined, 1, 2]) };
  if (roll === 3) {
    const members = shuffled(random, times(scene.people, Number)).slice(below(random, scene.people + 1));
    const trait = below(random, 2) === 0 && { trait: members.join(), members };
    return { kind: "occupied", where, [pick(random, ["is", "least"])]: below(random, 4), ...trait };
  }
  const kind = pick(random, PLAN_COMPOUND_KINDS);
  const clues = times(kind === "not" ? 1 : kind === "if" ? 2 : 1 + below(random, 3), () =>
    oddClue(random, scene, depth - 1),
  );
  return kind === "count" ? { kind, clues, is: below(random, clues.length + 1) } : { kind, clues };
}

/** Every placement that keeps the rules, with no cleverness. It is for small plans. */
export function everyPlacement(scene: Scene): Placement[] {
  const open = openCells(scene.floor);
  let found: Placement[] = [[]];
  for (let person = 0; person < scene.people; person++)
    found = found.flatMap((placed) =>
      open
        .filter((cell) => placed.every((other) => rowOf(other) !== rowOf(cell) && columnOf(other) !== columnOf(cell)))
        .map((cell) => [...placed, cell]),
    );
  return found.filter((placement) => keepsRules(scene, placement));
}
