import { colord } from "colord";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { THIN, layered, placed, type Art } from "../../../src/draw/frame.ts";
import { areaGrounds } from "../../../src/draw/plan/ground.ts";
import { initialsOf } from "../../../src/draw/plan/initials.ts";
import { legendOf, picturesOfThings } from "../../../src/draw/plan/legend.ts";
import { solvedTokens } from "../../../src/draw/plan/marks.ts";
import { sharedArea } from "../../../src/draw/plan/names.ts";
import { drawPlan, planGeometry, rectOfCell } from "../../../src/draw/plan/plan.ts";
import { penOf } from "../../../src/draw/plan/style.ts";
import { SKETCHES, likenessesOf } from "../../../src/draw/plan/things/catalogue.ts";
import { cellsOf, openCells } from "../../../src/puzzle/plan/floor.ts";
import { FLOOR_DRAWINGS } from "../../../src/puzzle/plan/drawings.ts";
import { cellAt, cellName, cellNamed } from "../../../src/puzzle/plan/model.ts";
import { floorOf, type NamedFloor } from "../../../src/puzzle/plan/stored.ts";
import { HOUSE, measurer, thingsIn } from "./floors.ts";

const SOLVED = {
  people: { items: ["Ann", "Abe", "Cal", "Vera"] },
  culprit: { aloneWith: "Vera", item: "Cal" },
  solution: { Ann: "c2", Abe: "a4", Cal: "e1", Vera: "g3" },
};

const inksIn = (art: readonly Art[], scale = 1): { width: number; paints: string[]; path: string }[] =>
  art.flatMap((part) => {
    if (part.kind === "group") return inksIn(part.art, scale * (part.scale ?? 1));
    if (part.kind !== "shape") return [];
    const { fill, stroke, width = 1 } = part.ink;
    return { width: stroke ? width * scale : Infinity, paints: [fill ?? [], stroke ?? []].flat(), path: part.path };
  });

const NAMES = [
  "hall",
  "billiard room",
  "the great long gallery of ancestors",
  "图书馆阅览室",
  "ห้องรับประทานอาหาร",
  "yard",
];

/** Oblong, ragged and crowded, with areas and things of any shape. */
const anyFloor = fc.tuple(fc.integer({ min: 4, max: 12 }), fc.integer({ min: 4, max: 12 })).chain(([rows, columns]) => {
  const cell = fc.tuple(fc.nat(rows - 1), fc.nat(columns - 1));
  const thing = fc.record({
    name: fc.constantFrom(...FLOOR_DRAWINGS, "cow", "gizmo", "door", "window"),
    at: cell,
    shape: fc.subarray([
      [0, 1],
      [1, 0],
      [1, 1],
      [0, 2],
    ]),
    blocks: fc.boolean(),
    side: fc.constantFrom(undefined, undefined, undefined, "east" as const, "north" as const),
  });
  const seeds = fc.uniqueArray(cell, { minLength: 2, maxLength: 7, selector: String });
  return fc.tuple(seeds, fc.array(thing, { maxLength: 25, size: "max" })).map(([centres, things]): NamedFloor => {
    const letterAt = (row: number, column: number) => {
      const far = centres.map(([r, c]) => Math.abs(r - row) + Math.abs(c - column));
      return "AB.CDEF"[far.indexOf(Math.min(...far))];
    };
    const map = Array.from({ length: rows }, (_, r) =>
      Array.from({ length: columns }, (_, c) => letterAt(r, c)).join(""),
    );
    return {
      map,
      areas: Object.fromEntries(
        NAMES.map((name, i) => ["ABCDEF"[i], name]).filter(([letter]) => map.join().includes(letter)),
      ),
      outdoors: ["yard", "billiard room"],
      things: things
        .map(({ at: [row, column], shape, ...rest }) => {
          const cells = [[0, 0], ...shape]
            .map(([r, c]) => [row + r, column + c])
            .filter(([r, c]) => /\w/.test(map[r]?.[c] ?? ""));
          return { ...rest, cells: cells.map(([r, c]) => cellName(cellAt(r, c))) };
        })
        .filter(({ cells }) => cells.length > 0),
    };
  });
});
const FLOORS = [HOUSE, ...fc.sample(anyFloor, { seed: 24, numRuns: 30 })];

describe("any plan", () => {
  test.each([11, 18, 25.5, 60])("keeps to a press's least line, grey and type in cells of %d pt", (cell) => {
    for (const plan of FLOORS) {
      const style = { cell, measurer, lightestGrey: 0.2 };
      const overlay = {
        people: plan === HOUSE ? solvedTokens(SOLVED) : [],
        crosses: [1],
        highlights: [2],
        candidates: [{ cell: 3, initials: ["A"] }],
      };
      const { art, texts } = layered(
        drawPlan(plan, style, overlay),
        legendOf(plan, style).map(({ draw }) => draw(cell)),
      );
      const inks = inksIn(art);
      expect(Math.min(...inks.map(({ width }) => width))).toBeGreaterThanOrEqual(THIN - 1e-9);
      expect(inks.filter(({ path }) => /NaN|undefined|Infinity/.test(path))).toEqual([]);
      const greys = [...new Set(inks.flatMap(({ paints }) => paints))].map((paint) => colord(paint).toRgb());
      expect(greys.filter(({ r, g, b, a }) => r !== g || g !== b || a < 1 || (r > 204 && r < 255))).toEqual([]);
      expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(7);
    }
  });

  test("names each area within it, clear of its things, and leaves most of each cell to write in", () => {
    for (const plan of FLOORS) {
      const [frame, floor] = [drawPlan(plan, { cell: 26, measurer }), floorOf(plan)];
      expect(frame).toMatchObject(planGeometry(plan, { cell: 26, measurer }));
      expect(frame.labels.map(({ area }) => area)).toEqual([...floor.areas.keys()]);
      const words = frame.texts
        .flatMap(({ lines }) => lines)
        .join("")
        .replace(/\s/g, "")
        .toLowerCase();
      for (const name of floor.areas) expect(words).toContain(name.replace(/\s/g, ""));
      for (const label of frame.labels) {
        const shares = cellsOf(floor).map((cell) => [cell, sharedArea(label, rectOfCell(frame, cell)) / 26 ** 2]);
        const own = shares.filter(([cell]) => floor.areaAt[cell] === label.area);
        expect(own.reduce((sum, [, share]) => sum + share * 26 ** 2, 0)).toBeCloseTo(label.width * label.height);
        for (const [cell, share] of own)
          expect(share).toBeLessThan(label.keyed || openCells(floor).includes(cell) ? 0.5 : 0.25);
      }
    }
  });

  test.each([{ colour: true }, {}, { lightestGrey: 0.2 }])(
    "gives areas that touch different floors with %j",
    (style) => {
      for (const plan of FLOORS) {
        const floor = floorOf(plan);
        const looks = areaGrounds(floor, plan.outdoors!, penOf({ cell: 26, ...style })).map(
          ({ fill, pattern }) => fill + pattern,
        );
        for (const cell of cellsOf(floor))
          for (const other of [floor.areaAt[cell + 1], floor.areaAt[cell + 16]])
            if (other !== floor.areaAt[cell]) expect(looks[other]).not.toBe(looks[floor.areaAt[cell]]);
      }
    },
  );
});

test("a door that is listed from both sides is drawn once", () => {
  const drawn = (list: string) => drawPlan({ ...HOUSE, things: thingsIn(list) }, { cell: 26 });
  expect(drawn("door:c5:east; door:d5:west")).toEqual(drawn("door:c5:east"));
  expect(drawn("door:c5:east")).not.toEqual(drawn("door:c6:east"));
});

test("a chair faces its table, a sofa has its back to the wall, and a bed its head", () => {
  const anglesIn = (art: readonly Art[]): number[] =>
    art.flatMap((part) => (part.kind === "group" ? [...(part.angle ? [part.angle] : []), ...anglesIn(part.art)] : []));
  const angles = (list: string) => anglesIn(drawPlan({ ...HOUSE, things: thingsIn(list) }, { cell: 26 }).art);
  expect(angles("chair:b1; table:c1:blocks")).toEqual([270]);
  expect(angles("chair:d1; table:e1:blocks")).toEqual([]);
  expect(angles("sofa:c4 c5")).toEqual([90]);
  expect(angles("bed:b5 b6")).toEqual([270]);
});

test("the solved plan has everyone in their cell, with the culprit and the victim marked", () => {
  const people = solvedTokens(SOLVED);
  expect(people.map(({ initials, role }) => [initials, role])).toEqual([
    ["An", undefined],
    ["Ab", undefined],
    ["C", "culprit"],
    ["V", "victim"],
  ]);
  const frame = drawPlan(HOUSE, { cell: 12, measurer, names: false, coordinates: false }, { people });
  const cellOf = ({ x, y }: { x: number; y: number }) =>
    cellAt(Math.floor((y - frame.cells.y) / 12), Math.floor((x - frame.cells.x) / 12));
  expect(placed(frame, 0, 0).texts.map(cellOf)).toEqual(Object.values(SOLVED.solution).map(cellNamed));
});

test.each([
  [
    ["Mrs Plum", "the cup", "Dr. Vale"],
    ["P", "C", "V"],
  ],
  [
    ["Ann Lee", "Ann Roe", "Anna"],
    ["AL", "AR", "An"],
  ],
  [
    ["小明", "小红", "老王"],
    ["小明", "小红", "老"],
  ],
  [
    ["เมย์", "ไก่"],
    ["ม", "ก"],
  ],
  [
    ["A", "a", "Al"],
    ["A1", "A2", "Al"],
  ],
])("the initials of %j are %j", (names, initials) => expect(initialsOf(names)).toEqual(initials));

describe("a thing's drawing", () => {
  const found = (...things: { name: string; picture?: string }[]) => {
    const likenesses = likenessesOf(
      things.map((thing) => ({ ...thing, cells: ["a1"] })),
      measurer.gallery.names,
    );
    return things.map(({ name }) => likenesses.get(`floor ${name}`));
  };

  test("exists for each name that a setting may use", () => {
    expect([...SKETCHES.keys()].sort()).toEqual([...FLOOR_DRAWINGS].sort());
  });

  test.each([
    ["Chairs", { drawing: "chair" }],
    ["a couch", { drawing: "sofa" }],
    ["washingmachine", { drawing: "washing-machine" }],
    ["kitchen table", { drawing: "table" }],
    ["sack of flour", { drawing: "sack" }],
    ["เก้าอี้", { drawing: "chair" }],
    ["penguins", { picture: "penguin" }],
    ["constructor", { letters: "C" }],
  ])("is found for %s", (name, likeness) => expect(found({ name })).toEqual([likeness]));

  test("is what `picture` says, before what the name does", () => {
    const things = [
      { name: "bed", picture: "flower-bed" },
      { name: "Rex", picture: "rex.svg" },
      { name: "pet", picture: "kitten" },
    ];
    expect(found(...things)).toEqual([{ drawing: "flower-bed" }, { picture: "rex.svg" }, { picture: "cat-face" }]);
  });

  test("is never that of another thing", () => {
    expect(
      found({ name: "carpet" }, { name: "rug" }, { name: "cog" }, { name: "old chair" }, { name: "chair" }),
    ).toEqual([{ letters: "Ca" }, { drawing: "rug" }, { letters: "Co" }, { letters: "O" }, { drawing: "chair" }]);
  });
});

test("the legend has each kind of thing once, in its group", () => {
  const plan = { things: thingsIn("door:a1:north; cow:b1:blocks; chair:c1; chair:c2; bed:d1 d2; door:a2:west") };
  const entries = legendOf(plan, { measurer }).map(({ name, group, span }) => `${group} ${name} ${span}`);
  expect(entries).toEqual(["open chair 1", "open bed 2", "blocks cow 1", "edge door 1"]);
  expect(picturesOfThings(plan, measurer.gallery.names)).toEqual(["cow"]);
});

test("floorboards are no thinner than a printer's thinnest line, in the smallest cells that have them", () => {
  const areas = { A: "lawn", B: "meadow", C: "orchard" };
  const plan = { map: ["AABB", "AABB", "CCCC", "CCCC"], areas, outdoors: Object.values(areas), things: [] };
  const { art } = drawPlan(plan, { cell: 16, lightestGrey: 0.2 });
  const boards = [...JSON.stringify(art).matchAll(/h24v(\d?\.\d+)h-24z/g)].map(
    ([, depth]) => (Number(depth) * 16) / 24,
  );
  expect(boards.length).toBeGreaterThan(0);
  expect(Math.min(...boards)).toBeGreaterThanOrEqual(THIN);
});
