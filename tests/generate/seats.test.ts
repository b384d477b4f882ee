import { expect, test } from "vitest";
import { dealSeats, levelLabel } from "../../src/generate/seats.ts";
import type { Grade } from "../../src/puzzle/grade.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { levelIn } from "../../src/words/lists/levels.ts";

const split = (list: string): string[] => (list ? list.split(",") : []);

function dealt(levels: string, grades: string, sizes: string, count = 3): string {
  const pupils = split(levels).map((level) => ({ name: "Ann", ...levelIn(level, []) }));
  const seating = { count, usual: "easy", sizes: split(sizes).map(parseSize) } as const;
  return dealSeats(pupils, { ...seating, grades: grades ? (split(grades) as Grade[]) : undefined })
    .map(levelLabel)
    .join();
}

test.each([
  ["", "", "4x3", "easy 4x3,easy 4x3,easy 4x3"],
  ["", "medium,beginner", "4x3,3x2", "medium 4x3,beginner 3x2,medium 4x3"],
  ["", "", "3x1,4x2", "beginner 3x1,easy 4x2,beginner 3x1"],
  ["", "medium", "3x2,4x2", "medium 3x2,medium 4x2,medium 3x2"],
  ["medium,beginner,-", "", "3x2,4x3", "medium 4x3,beginner 3x2,beginner 3x2"],
  ["medium,-", "beginner", "3x2,4x3", "medium 4x3,beginner 3x2,beginner 3x2"],
  ["medium 5x3,3x1,-", "", "4x3", "medium 5x3,beginner 3x1,beginner 3x1"],
  ["hard,easy 3x2,-", "", "4x3", "hard 4x3,easy 3x2,easy 3x2"],
])("the levels %j with the grades %j and the sizes %s give %s", (levels, grades, sizes, seats) => {
  expect(dealt(levels, grades, sizes)).toBe(seats);
});

test("two sizes for three grades are refused", () => {
  expect(() => dealt("1,2,3", "", "3x2,4x3")).toThrow(/2 sizes for 3 grades \(beginner, easy, medium\)/);
});
