import { describe, expect, test } from "vitest";
import { randomFrom } from "../../../src/base/random.ts";
import { drawFloor } from "../../../src/generate/plan/floor.ts";
import { wallsKey } from "../../../src/puzzle/plan/alike.ts";
import { cellsOf, hasWall, neighbourOf, openCells } from "../../../src/puzzle/plan/floor.ts";
import { STEPS, WAYS, cellAt, columnOf, rowOf } from "../../../src/puzzle/plan/model.ts";
import { floorOf } from "../../../src/puzzle/plan/stored.ts";
import { builtInSettings, typedSetting } from "../../support/settings.ts";

const SIDES = [4, 5, 6, 7, 8, 9, 10, 11, 12];
const settings = ["en", "zh", "th"].flatMap(builtInSettings);

function sample(setting, side, turn) {
  const plan = drawFloor(setting, side, randomFrom("floors", setting.id, side, turn));
  const floor = floorOf(plan);
  const areaAt = (cell) => setting.areas.find(({ name }) => name === floor.areas[floor.areaAt[cell]]);
  const cellsIn = floor.areas.map((_, area) => cellsOf(floor).filter((cell) => floor.areaAt[cell] === area));
  const pieces = floor.things.filter(({ side }) => !side);
  const onEdges = (...names) => floor.things.filter(({ name, side }) => side && names.includes(name));
  const [doors, windows] = [onEdges(setting.door.name, setting.gate.name), onEdges(setting.window.name)];
  return {
    label: `${setting.id} ${side} ${turn}`,
    setting,
    side,
    plan,
    floor,
    areaAt,
    cellsIn,
    pieces,
    doors,
    windows,
  };
}
type Sample = ReturnType<typeof sample>;

const samples = settings.flatMap((setting) =>
  SIDES.flatMap((side) => [0, 1, 2, 3, 4].map((turn) => sample(setting, side, turn))),
);
const failing = (holds: (one: Sample) => boolean, among = samples) =>
  among.filter((one) => !holds(one)).map(({ label }) => label);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const at = (side: number) => samples.filter((one) => one.side === side);

function beyond({ side: length }: Sample, { cells: [cell], side }) {
  const [row, column] = [rowOf(cell) + STEPS[side][0], columnOf(cell) + STEPS[side][1]];
  return Math.min(row, column) < 0 || Math.max(row, column) >= length ? undefined : cellAt(row, column);
}

function isWalkable(one: Sample): boolean {
  const open = openCells(one.floor);
  const reached = new Set([open[0]]);
  for (const cell of reached) {
    const through = one.doors.filter(({ cells }) => cells[0] === cell).map((door) => beyond(one, door));
    for (const next of [...WAYS.map((way) => neighbourOf(one.floor, cell, way)), ...through])
      if (open.includes(next!)) reached.add(next!);
  }
  return reached.size === open.length;
}

describe("a generated floor", () => {
  test("is a full square, with more areas as it grows", () => {
    expect(failing(({ floor, side }) => cellsOf(floor).length === side * side)).toEqual([]);
    const counts = (side) => [...new Set(at(side).map(({ floor }) => floor.areas.length))];
    expect([5, 6, 9, 12].map(counts)).toEqual([[3], [4], [6], [8]]);
  });

  test("has rectangles and L-shapes, and only a corridor, or one nook of a small plan's area, is one cell wide", () => {
    const cornersOf = ({ floor }: Sample, cells) =>
      cells.flatMap((cell) =>
        WAYS.filter((way, i) => [way, WAYS[(i + 1) % 4]].every((to) => hasWall(floor, cell, to))),
      );
    const isWide = (cells) => (cell) =>
      [0, -1, -16, -17].some((shift) => [0, 1, 16, 17].every((step) => cells.includes(cell + shift + step)));
    expect(failing((one) => one.cellsIn.every((cells) => cornersOf(one, cells).length <= 5))).toEqual([]);
    expect(
      failing(({ cellsIn, areaAt, side }) =>
        cellsIn.every(
          (cells) =>
            areaAt(cells[0]).size === "corridor" ||
            cells.length - cells.filter(isWide(cells)).length <= (side <= 6 ? 1 : 0),
        ),
      ),
    ).toEqual([]);
    const share = (has) => mean(at(9).map((one) => Number(one.cellsIn.some((cells) => has(one, cells)))));
    expect(share((one, cells) => cornersOf(one, cells).length === 5)).toBeGreaterThan(0.3);
    expect(share((one, cells) => one.areaAt(cells[0]).size === "corridor")).toBeGreaterThan(0.1);
  });

  test("has its grounds on the outside, and no small area as big as a large one", () => {
    const isOuter = (side) => (cell) => [rowOf(cell), columnOf(cell)].some((line) => line === 0 || line === side - 1);
    expect(
      failing(({ cellsIn, areaAt, side }) =>
        cellsIn.every((cells) => !areaAt(cells[0]).outdoors || cells.some(isOuter(side))),
      ),
    ).toEqual([]);
    const sizes = ({ cellsIn, areaAt }: Sample, size) =>
      cellsIn.filter(([cell]) => areaAt(cell).size === size).map(({ length }) => length);
    const larger = samples.filter(({ side }) => side > 4);
    expect(failing((one) => Math.max(...sizes(one, "small")) < Math.min(...sizes(one, "large")), larger)).toEqual([]);
  });

  test("can be walked all over, through doors that nothing stands in", () => {
    expect(failing(isWalkable)).toEqual([]);
    expect(
      failing(({ doors, pieces, floor }) =>
        doors.every(
          ({ cells: [cell], side }) => hasWall(floor, cell, side!) && !pieces.some(({ cells }) => cells.includes(cell)),
        ),
      ),
    ).toEqual([]);
  });

  test("has windows only between a room and the open air", () => {
    const looksOut = (one: Sample, window) => {
      const ends = [window.cells[0], beyond(one, window)];
      return ends.filter((cell) => cell === undefined || one.areaAt(cell).outdoors).length === 1;
    };
    expect(failing((one) => one.windows.every((window) => looksOut(one, window)))).toEqual([]);
    expect(mean(at(9).map(({ windows }) => windows.length))).toBeGreaterThan(3);
  });

  test("has each thing in an area that lists it, on cells of its own, and each area's first thing", () => {
    expect(
      failing(({ pieces, areaAt }) => {
        const covered = pieces.flatMap(({ cells }) => cells);
        const belongs = ({ name, cells }) =>
          cells.every(
            (cell) => areaAt(cell) === areaAt(cells[0]) && areaAt(cell).things.some((one) => one.name === name),
          );
        return new Set(covered).size === covered.length && pieces.every(belongs);
      }),
    ).toEqual([]);
    expect(
      failing(({ cellsIn, pieces, areaAt }) =>
        cellsIn.every((own) =>
          pieces.some(({ name, cells }) => own.includes(cells[0]) && name === areaAt(own[0]).things[0].name),
        ),
      ),
    ).toEqual([]);
  });

  test("has beds of two cells against a wall, and a dining room's chairs at its tables", () => {
    const named = ({ pieces }: Sample, name) => pieces.filter((piece) => piece.name === name);
    const isBedded = ({ floor }, { cells }) =>
      cells.length === 2 && cells.some((cell) => WAYS.some((way) => hasWall(floor, cell, way)));
    expect(failing((one) => named(one, "bed").every((bed) => isBedded(one, bed)))).toEqual([]);
    const diners = samples.flatMap((one) =>
      named(one, "chair")
        .filter(({ cells }) => one.areaAt(cells[0]).name === "dining room")
        .map(({ cells: [cell] }) =>
          named(one, "table").some(({ cells }) =>
            WAYS.some((way) => cells.includes(neighbourOf(one.floor, cell, way)!)),
          ),
        ),
    );
    expect(diners.length).toBeGreaterThan(20);
    expect(diners).not.toContain(false);
  });

  test("keeps half of every line open, and two bare cells for each area's name", () => {
    const openIn = ({ floor, side }: Sample, lineOf) =>
      Array.from({ length: side }, (_, line) => openCells(floor).filter((cell) => lineOf(cell) === line).length);
    expect(failing((one) => Math.min(...openIn(one, rowOf), ...openIn(one, columnOf)) * 2 >= one.side)).toEqual([]);
    expect(
      failing(({ cellsIn, pieces }) =>
        cellsIn
          .map((own) => own.filter((cell) => !pieces.some(({ cells }) => cells.includes(cell))))
          .every((bare) => bare.some((cell) => bare.includes(cell + 1))),
      ),
    ).toEqual([]);
  });

  test.each([
    [6, 6],
    [10, 12],
  ])("of side %i is about a fifth blocked and a fifth stood on, with %i kinds that mostly recur", (side, most) => {
    const share = (blocks) =>
      mean(
        at(side).map(
          ({ pieces }) => pieces.filter((one) => !!one.blocks === blocks).flatMap((one) => one.cells).length,
        ),
      ) /
      side ** 2;
    expect(share(true)).toBeGreaterThan(0.2);
    expect(share(true)).toBeLessThan(0.25);
    expect(share(false)).toBeCloseTo(0.2, 1);
    const counts = at(side).map(({ pieces }) =>
      [...new Set(pieces.map(({ name }) => name))].map((kind) => pieces.filter(({ name }) => name === kind).length),
    );
    expect(Math.max(...counts.map(({ length }) => length))).toBeLessThanOrEqual(most);
    expect(mean(counts.flat().map((count) => Number(count > 1)))).toBeGreaterThan(0.5);
  });

  test("has walls enough for a chapter of small plans, however they are turned", () => {
    const layouts = (side) => new Set(at(side).map(({ floor }) => wallsKey(floor))).size;
    expect(layouts(5)).toBeGreaterThanOrEqual(12);
    expect(layouts(6)).toBeGreaterThanOrEqual(40);
  });

  test("is the same for a seed, and unlike hundreds of others", () => {
    const drawn = (turn) => JSON.stringify(drawFloor(settings[0], 5, randomFrom(turn)));
    expect(drawn(1)).toBe(drawn(1));
    expect(new Set(Array.from({ length: 400 }, (_, turn) => drawn(turn))).size).toBe(400);
  });

  test("has the areas that its story needs", () => {
    const house = settings.find(({ id }) => id === "country-house")!;
    for (const side of SIDES)
      expect(Object.values(drawFloor(house, side, randomFrom(side), ["pantry", "orchard"]).areas)).toEqual(
        expect.arrayContaining(["pantry", "orchard"]),
      );
  });
});

describe("a user's setting", () => {
  const eight = (keys: string) => `areas: [${[..."abcdefgh"].map((name) => `{ name: ${name}, ${keys} }`).join(", ")}]`;

  test.each([
    "areas: [hall, kitchen]",
    eight("outdoors: true"),
    eight("outbuilding: true"),
    eight("size: corridor"),
    eight("size: small, always: true"),
    eight("nextTo: [a, b, c, d]"),
    eight("things: []"),
    eight("things: [{ name: piano, least: 20 }]"),
  ])("gives a floor that can be walked at every side, however odd it is: %#", (text) => {
    const setting = typedSetting(text);
    const floors = SIDES.map((side) => sample(setting, side, 0));
    expect(failing((one) => isWalkable(one) && one.cellsIn.every(({ length }) => length > 1), floors)).toEqual([]);
  });

  test("gives the floors that its owner drew, in place of generated ones", () => {
    const setting = typedSetting(`
things: [{ name: pillar, picture: statue, blocks: true }]
plans:
  - { map: [HHKK, HHKK, SSKK, SSSS], areas: { H: hall, K: kitchen, S: study }, things: [{ name: pillar, cells: B1 }] }
  - { map: [HHHYY, HHHYY, HHHYY, HHHYY], areas: { H: hall, Y: yard } }`);
    expect(drawFloor(setting, 4, randomFrom(1), ["study"]).things).toEqual([
      { name: "pillar", cells: ["b1"], blocks: true, picture: "statue" },
    ]);
    expect(drawFloor(setting, 4, randomFrom(1), ["yard"]).map[0]).toBe("HHHYY");
  });
});
