import { describe, expect, it } from "vitest";
import { cellName, cellNamed, type PlanClue, type Scene } from "../../../../src/puzzle/plan/model.ts";
import { floorOf } from "../../../../src/puzzle/plan/stored.ts";
import { gradePlan } from "../../../../src/solve/deduce/plan/grade.ts";
import { PlanLadder } from "../../../../src/solve/deduce/plan/ladder.ts";

function sceneOf(map: string, people: number, aloneWith?: number): Scene {
  const areas = { H: "hall", K: "kitchen", S: "study" };
  return { floor: floorOf({ map: map.split(" "), areas, things: [] }), people, aloneWith };
}
const OPEN = "HHHHH HHHHH HHHHH HHHHH HHHHH";
const on = (who: number, cells: string): PlanClue => ({
  kind: "at",
  who,
  where: { cells: cells.split(" ").map(cellNamed) },
});
const inColumns = (who: number, ...columns: number[]): PlanClue => ({
  kind: "any",
  clues: columns.map((column) => ({ kind: "at", who, where: { column } })),
});

/** The lowest ceiling at which the last person loses a cell. */
function rungOf(scene: Scene, clues: PlanClue[], cell: string): number | undefined {
  const ladder = new PlanLadder(scene);
  return [1, 2, 3, 4, 5, 6].find((ceiling) => {
    ladder.climb(clues, ceiling);
    return !ladder
      .cellsLeft(scene.people - 1)
      .map(cellName)
      .includes(cell);
  });
}

describe("the ladder for floor plans", () => {
  it.each<[string, number | undefined, Scene, PlanClue[], string]>([
    ["a bearing", 1, sceneOf(OPEN, 2), [on(0, "a2 c3"), { kind: "compass", who: 1, of: 0, way: "north" }], "e3"],
    ["a full area", 1, sceneOf("HHKK HHKK SSSS SSSS", 3, 2), [on(0, "a3 b4"), on(1, "c3 d4")], "a4"],
    ["a placed person", 2, sceneOf(OPEN, 2), [on(0, "b2")], "b5"],
    ["someone confined to a line", 3, sceneOf(OPEN, 2), [on(0, "b2 d2")], "a2"],
    [
      "the only person for a line",
      4,
      sceneOf("HHHH HHHH HHHH HHHH", 4),
      [0, 1, 2].map((who) => inColumns(who, 0, 1, 2)),
      "a1",
    ],
    ["the only cell in a line", 4, sceneOf("H... HHHH HHHH HHHH", 4), [], "a3"],
    ["no such thing, with a line to spare", undefined, sceneOf("H... HHHH HHHH HHHH", 3), [], "a3"],
    ["nobody to join the victim", 4, sceneOf("HHKK HHKK SSSS SSSS", 2, 1), [on(0, "a1 b2 c3 d4")], "d1"],
    [
      "what two cases share",
      4,
      sceneOf(OPEN, 2),
      [{ kind: "any", clues: [on(1, "a1 b2 c3"), { kind: "all", clues: [on(0, "e5"), on(1, "d4")] }] }],
      "e1",
    ],
    ["a cell that leaves someone nowhere", 5, sceneOf(OPEN, 2), [on(0, "b2 d4")], "b4"],
    ["two people in two lines", 5, sceneOf(OPEN, 3), [inColumns(0, 0, 3), inColumns(1, 0, 3)], "d5"],
    ["an area of one row", 5, sceneOf("KKKK HHHH HHHH HHHH", 3, 2), [], "b1"],
    ["a what-if", 6, sceneOf(OPEN, 3), [on(0, "b1 c4"), on(1, "a2 c5"), on(2, "a1 e3")], "a1"],
  ])("crosses out by %s on rung %s", (_, rung, scene, clues, cell) => {
    expect(rungOf(scene, clues, cell)).toBe(rung);
  });

  it("counts the rounds before the first placement", () => {
    const clues = [on(0, "a1 b1"), on(1, "c1 b2"), on(2, "b3 c3")];
    const scene = sceneOf("HHHH HHHH HHHH HHHH", 4);
    expect(new PlanLadder(scene).climb(clues, 2)).toMatchObject({ solved: false, unplaced: 4, left: 22 });
    expect(new PlanLadder(scene).climb(clues, 3)).toMatchObject({ solved: true, rung: 3, wayIn: 1, whatIfs: 0 });
    expect(gradePlan({ ...scene, clues })).toMatchObject({ grade: "easy", rung: 3, choices: 7, stuck: 0 });
  });
});
