import { describe, expect, test } from "vitest";
import { CULPRIT } from "../../../src/puzzle/model.ts";
import { parsePuzzle } from "../../../src/puzzle/parse.ts";
import { itemNamed, logicOf } from "../../../src/puzzle/stored.ts";
import { SolverBoard } from "../../../src/solve/deduce/board.ts";
import { gradePuzzle } from "../../../src/solve/deduce/grade.ts";
import { climb } from "../../../src/solve/deduce/ladder.ts";
import { Readings } from "../../../src/solve/deduce/readings.ts";

const categories = [
  { name: "Guest", items: ["Ivy", "Jo", "Kit", "Lee"], traits: { tall: ["Ivy", "Jo"], short: ["Kit", "Lee"] } },
  { name: "Room", items: ["attic", "hall", "loft", "study"] },
  { name: "Tip", items: ["1", "2", "3", "4"] },
];
const same = (...items: string[]) => ({ kind: "same", items });
const different = (...items: string[]) => ({ kind: "different", items });
const says = (speaker: string, clue: object) => ({ kind: "says", items: [speaker], clues: [clue] });
const has = (item: string, trait: string) => ({ kind: "has", items: [item], trait });
const sum = (items: string[], is: number, times?: number[]) => ({ kind: "sum", on: "Tip", items, is, times });

/** The lowest ceiling at which the clues give a mark, such as "Ivy = hall" or "Jo x culprit". */
function rungOf(mark: string, clues: object[]): number | undefined {
  const file = parsePuzzle(
    { format: 2, categories, culprit: { category: "Guest" }, clues: [...clues, same(...mark.split(/ [=x] /))] },
    "p",
  );
  const [a, b] = file.clues.pop()!.items!.map((name) => itemNamed(file.categories, name));
  const puzzle = logicOf(file);
  return [3, 4, 5, 6].find((ceiling) => {
    const board = new SolverBoard(puzzle.size, new Readings(4, puzzle.clues), "at-once");
    climb(board, ceiling);
    return mark.includes("=") ? board.marks.ticked(a, b) : board.marks.crossed(a, b);
  });
}

describe("each technique of format 2 has its rung", () => {
  test.each<[string, number | undefined, object[]]>([
    ["hall x Kit", 3, [has("hall", "tall")]],
    ["hall x Ivy", 3, [{ kind: "not", clues: [has("hall", "tall")] }]],
    ["hall x 2", 4, [has("hall", "tall"), has("2", "short")]],
    ["hall x culprit", 4, [has("hall", "tall"), has("culprit", "short")]],
    ["hall x 4", 3, [{ kind: "before", on: "Tip", items: ["hall", "Jo"] }]],
    ["hall x Lee", undefined, [{ kind: "before", on: "Tip", items: ["hall", "Jo"] }]],
    [
      "hall x Kit",
      4,
      [
        ["hall", "Jo"],
        ["Jo", "Kit"],
      ].map((items) => ({ kind: "before", on: "Tip", items })),
    ],
    ["Ivy x 3", 3, [sum(["Ivy", "hall"], 0, [1, -2])]],
    ["Ivy x 2", 3, [sum(["Ivy", "Jo"], 4)]],
    ["Ivy x 2", undefined, [sum(["Ivy", "hall"], 4)]],
    ["Ivy x 2", 3, [sum(["Ivy", "hall"], 4), different("Ivy", "hall")]],
    ["Ivy x 4", 4, [sum(["Ivy", "Jo", "Kit"], 6)]],
    ["Ivy x 2", 4, [sum(["Ivy", "Jo"], 0, [1, -2]), different("hall", "3", "4"), different("hall", "Ivy", "Jo")]],
    ["Jo = hall", 3, [says("Ivy", same("Jo", "hall")), different("Ivy", "culprit")]],
    ["Jo x hall", 3, [says("Ivy", same("Jo", "hall")), same("Ivy", "culprit")]],
    ["Ivy = culprit", 3, [says("Ivy", same("Jo", "hall")), same("Jo", "loft")]],
    ["Kit x culprit", 4, [says("Ivy", same("Jo", "hall")), says("Jo", same("Jo", "loft"))]],
    ["Ivy = culprit", 3, [same("culprit", "hall"), same("hall", "2"), same("Ivy", "2")]],
    ["Jo x 2", 3, [{ kind: "count", is: 1, clues: [same("Ivy", "hall"), same("Jo", "2")] }, same("Ivy", "hall")]],
    ["hall x Lee", 4, [{ kind: "count", is: 1, clues: [has("hall", "tall"), same("hall", "Kit")] }]],
  ])("%s on %s (%#)", (mark, rung, clues) => {
    expect(rungOf(mark, clues)).toBe(rung);
  });
});

test("a whodunit is not solved until its culprit is known", () => {
  const size = { positions: 2, categories: 1, suspects: 0 };
  const table = { kind: "same", items: [0, 8] } as const;
  expect(gradePuzzle({ size, clues: [table] }).grade).toBe("beyond-expert");
  expect(gradePuzzle({ size, clues: [table, { kind: "same", items: [CULPRIT, 9] }] }).grade).toBe("beginner");
});

describe("an either-or that allows both", () => {
  const graded = (...clues: object[]) => gradePuzzle(logicOf(parsePuzzle({ categories, clues }, "p")));
  const rest = [same("Jo", "hall"), same("Kit", "loft"), same("Jo", "2"), same("Kit", "3"), same("study", "4")];
  const either = { kind: "any", clues: [same("attic", "Ivy"), same("2", "attic")] };

  test("is routine and counts one choice, within a longer clue too", () => {
    expect(graded(either, ...rest)).toMatchObject({ grade: "easy", choices: 1 });
    expect(graded({ kind: "all", clues: [either, rest[0]] }, ...rest)).toMatchObject({ grade: "easy", choices: 1 });
  });

  test("puts no cross between its options", () => {
    expect(rungOf("Ivy x 2", [either])).toBeUndefined();
  });

  test("is as routine among other compound clues", () => {
    const other = { kind: "not", clues: [same("Lee", "hall")] };
    expect(graded(either, other, ...rest)).toMatchObject({ grade: "easy", choices: 1 });
  });
});

test("a choice between two ways to pair items is reasoned through, with no guess", () => {
  const across = (...places) => ({ kind: "pairs", items: ["Ivy", "Jo", ...places] });
  const notFirst = ["Kit", "Lee"].map((guest) => ({ kind: "different", items: [guest, "1"] }));
  expect(rungOf("Ivy x 2", [{ kind: "any", clues: [across("1", "4"), across("2", "3")] }, ...notFirst])).toBe(4);
});
