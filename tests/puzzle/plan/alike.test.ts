import { describe, expect, it } from "vitest";
import { floorKey, wallsKey } from "../../../src/puzzle/plan/alike.ts";
import { planOutline } from "../../../src/puzzle/plan/outline.ts";
import { floorOf } from "../../../src/puzzle/plan/stored.ts";

const shed = {
  plan: {
    map: ["AABBB", "AABBB", "ACCBB", "CCCC."],
    areas: { A: "porch", B: "shed", C: "yard" },
    things: [
      { name: "log", cells: ["c1", "d1"], blocks: true },
      { name: "window", cells: ["a1"], side: "north" },
    ],
  },
  people: { items: ["Ivo", "Jun", "Kit"] },
  clues: [
    { kind: "at", who: "Ivo", where: { beside: "window" } },
    { kind: "compass", who: "Jun", of: "Kit", way: "north", by: 2 },
  ],
  solution: { Ivo: "a1", Jun: "c2", Kit: "b4" },
};

// The same, a quarter turn clockwise, under other names and with the clues swapped.
const turned = {
  plan: {
    map: ["XYYY", "XXYY", "XXZZ", "XZZZ", ".ZZZ"],
    areas: { Z: "barn", Y: "dairy", X: "field" },
    things: [
      { name: "hatch", cells: ["d1"], side: "east" },
      { name: "trough", cells: ["d3", "d4"], blocks: true },
    ],
  },
  people: { items: ["Lou", "Max", "Nia"] },
  clues: [
    { kind: "compass", who: "Max", of: "Lou", way: "east", by: 2 },
    { kind: "at", who: "Nia", where: { beside: "hatch" } },
  ],
  solution: { Lou: "a2", Max: "c3", Nia: "d1" },
};

const withFloor = (change) => floorOf({ ...shed.plan, ...change });

describe("plans that are alike", () => {
  it("are told through a turn, a mirror and other names", () => {
    expect(floorKey(floorOf(turned.plan))).toBe(floorKey(withFloor({})));
    expect(planOutline.logicText(turned)).toBe(planOutline.logicText(shed));
    const mirrored = shed.plan.map.map((row) => [...row].reverse().join(""));
    expect(wallsKey(withFloor({ map: mirrored }))).toBe(wallsKey(withFloor({})));
  });

  it("differ by a wall, a thing or a clue", () => {
    expect(wallsKey(withFloor({ map: shed.plan.map.with(2, "AACBB") }))).not.toBe(wallsKey(withFloor({})));
    const bare = withFloor({ things: shed.plan.things.slice(1) });
    expect(wallsKey(bare)).toBe(wallsKey(withFloor({})));
    expect(floorKey(bare)).not.toBe(floorKey(withFloor({})));
    const other = { ...shed, clues: shed.clues.with(1, { ...shed.clues[1], by: undefined }) };
    expect(planOutline.logicText(other)).not.toBe(planOutline.logicText(shed));
  });

  it("have a size of columns by rows", () => {
    expect([planOutline.size(shed), planOutline.size(turned)]).toEqual(["5x4", "4x5"]);
  });
});
