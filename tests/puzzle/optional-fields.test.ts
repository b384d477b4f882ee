import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { notesOf } from "../base/notes.ts";

const puzzle = (top = {}, axis = {}, clue = {}) => ({
  categories: [
    { name: "Seat", items: [1, 2], ...axis },
    { name: "Guest", items: ["Ann", "Bo"] },
  ],
  clues: [{ kind: "same", items: ["Ann", 1], ...clue }],
  ...top,
});

describe("an optional field", () => {
  test.each([
    [puzzle({}, { layout: "circle" }), /"layout" cannot be "circle".+row.+ring/],
    [puzzle({}, { speech: { who: "the {}" } }), /"speech" is not in the shape/],
    [puzzle({}, { who: "perhaps" }), /"who" cannot be "perhaps".+true or false/],
    [puzzle({}, {}, { text: ["Ann", "sat first"] }), /"text" is not in the shape.+must be text/],
    [puzzle({ style: "gird" }), /"style" cannot be "gird".+"grid"/],
    [puzzle({ title: { en: "Tea" } }), /"title" is not in the shape/],
    [puzzle({ asks: { item: "Anne", category: "Seat" } }), /"asks".+"Anne".+Ann/],
    [puzzle({ asks: { item: "Ann", category: "Set" } }), /"asks".+"Set".+Seat/],
    [puzzle({ joined: [{ name: "N", categories: ["Gust"], separator: " " }] }), /"joined".+"Gust".+Guest/],
    [puzzle({ format: 2, culprit: { category: "Guest", item: "Cy" } }), /culprit "Cy" is no suspect/],
    [puzzle({ solution: [[1, "Ann"]] }), /"solution" has the wrong number/],
    [puzzle({ solution: [1, 2].map((seat) => [seat, "Ann"]) }), /"solution" does not have "Bo"/],
  ])("with an unknown value gets a note: %#", async (value, note) => {
    expect(await notesOf(() => void parsePuzzle(value, "p.yaml"))).toEqual([expect.stringMatching(note)]);
  });

  test("that is typed loosely, or left empty, gets none", async () => {
    const value = puzzle({ style: "Grid", ordered: "no", title: " ", intro: null }, { layout: "Floor", who: "yes" });
    const read = () =>
      expect(parsePuzzle(value, "p.yaml")).toMatchObject({
        style: "grid",
        ordered: false,
        categories: [{ layout: "floor", who: true }, {}],
      });
    expect(await notesOf(read)).toEqual([]);
  });
});
