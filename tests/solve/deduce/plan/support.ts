import { below, pick, randomFrom, shuffled } from "../../../../src/base/random.ts";
import { holdsOnPlan } from "../../../../src/puzzle/plan/holds.ts";
import { cellAt, cellName, type Placement, type PlanClue, type PlanPuzzle } from "../../../../src/puzzle/plan/model.ts";
import { namedPlanClue, type PlanFile } from "../../../../src/puzzle/plan/stored.ts";
import { everyPlacement, oddClue, oddScene } from "../../../support/random-plans.ts";

const SHAPES = [
  [4, 4, 4],
  [4, 4, 3],
  [4, 5, 4],
  [5, 4, 4],
  [4, 4, 4],
  [5, 5, 5],
];

/** An odd floor with every placement on it, and true clues of every shape that leave only the answer. */
export function oddCase(seed: number) {
  const random = randomFrom("odd case", seed);
  const [rows, columns, people] = SHAPES[seed % SHAPES.length];
  for (;;) {
    const scene = oddScene(random, rows, columns, people);
    const placements = everyPlacement(scene);
    if (placements.length === 0) continue;
    const answer = pick(random, placements);
    const clues: PlanClue[] = [];
    for (let left = placements; left.length > 1;) {
      const drawn = oddClue(random, scene, below(random, 4));
      const clue: PlanClue = holdsOnPlan(drawn, scene.floor, answer) ? drawn : { kind: "not", clues: [drawn] };
      const fewer = left.filter((placement: Placement) => holdsOnPlan(clue, scene.floor, placement));
      if (fewer.length < left.length) clues.push(clue);
      left = fewer;
    }
    const puzzle: PlanPuzzle = { ...scene, clues: shuffled(random, clues) };
    return { random, puzzle, placements, answer };
  }
}

export const oddCases = (count: number) => Array.from({ length: count }, (_, seed) => oddCase(seed));

/** A plan's logic as a file, with names for everything. */
export function fileOf({ floor, people, aloneWith, clues }: PlanPuzzle): PlanFile {
  const items = ["Ann", "Ben", "Cal", "Dot", "Eve"].slice(0, people);
  const map = Array.from({ length: floor.rows }, (_, row) =>
    Array.from({ length: floor.columns }, (_, column) => "HKSLAY"[floor.areaAt[cellAt(row, column)]] ?? ".").join(""),
  );
  const rooms = ["hall", "kitchen", "study", "lawn", "attic", "yard"].slice(0, floor.areas.length);
  const areas = Object.fromEntries(rooms.map((name, area) => ["HKSLAY"[area], name]));
  const things = floor.things.map((thing) => ({ ...thing, cells: thing.cells.map(cellName) }));
  const traits: Record<string, string[]> = {};
  JSON.stringify(clues, (_, part) => {
    if (part?.members) traits[part.trait] = part.members.map((person: number) => items[person]);
    return part;
  });
  const names = { plan: { map, areas, things }, people: { items, traits } };
  const culprit = aloneWith === undefined ? undefined : { aloneWith: items[aloneWith] };
  return { format: 3, ...names, culprit, clues: clues.map((clue) => namedPlanClue(names, clue)) };
}
