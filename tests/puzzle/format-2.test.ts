import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import { parseDocuments } from "../../src/base/text/document.ts";
import { canonicalKey } from "../../src/puzzle/canonical.ts";
import { idOf } from "../../src/puzzle/id.ts";
import { CLUE_KINDS } from "../../src/puzzle/kinds.ts";
import { puzzleIn, parsePuzzle } from "../../src/puzzle/parse.ts";
import { findAnswers, hasOnlyItsSolution } from "../../src/puzzle/search.ts";
import { answerFields, formatOf, logicOf } from "../../src/puzzle/stored.ts";
import { notesOf } from "../base/notes.ts";
import { fileOf, puzzles, sizes, whodunits } from "../support/arbitraries.ts";

const TEXT = `format: 2
categories:
  - { name: Guest, items: [Ivy, Jo, Kit], traits: { tall: [kit, Ivy] } }
  - { name: Room, items: [attic, hall, study] }
  - { name: Tip, items: [£1, £2, £4], values: [1, 2, 4] }
culprit: { category: guest }
clues:
  - { kind: has, items: [attic], trait: tall }
  - { kind: before, items: [hall, attic, study], on: tip }
  - { kind: sum, items: [Kit, Jo], on: Tip, times: [1, -2] }
  - { kind: says, items: [Ivy], clues: [{ kind: same, items: [Ivy, hall] }] }
`;
const read = (text: string) => puzzleIn(parseDocuments(text, "p.yaml")[0]);
const edited = (from: string, to: string) => {
  expect(TEXT).toContain(from);
  return read(TEXT.replace(from, to));
};
const keyOf = (file) => canonicalKey(logicOf(file), findAnswers(logicOf(file), 1)[0]);

const PLAIN = `categories:
  - { name: Day, items: [Mon, Tue] }
  - { name: Who, items: [Ann, Bo] }
clues:
  - { kind: before, items: [Ann, Bo] }
`;

describe("a format 2 file", () => {
  test("is spelled out in full", () => {
    const { categories, culprit, clues } = read(TEXT);
    expect([categories[0].traits, culprit]).toEqual([{ tall: ["Ivy", "Kit"] }, { category: "Guest" }]);
    expect(clues.slice(0, 3)).toEqual([
      { kind: "has", items: ["Room:attic"], trait: "Guest:tall" },
      { kind: "before", items: ["Room:hall", "Room:attic", "Room:study"], on: "Tip" },
      { kind: "sum", items: ["Guest:Kit", "Guest:Jo"], on: "Tip", times: [1, -2], is: 0 },
    ]);
  });

  test("reads back as it was written, whatever its clues", () => {
    const property = fc.property(puzzles(whodunits(sizes()), CLUE_KINDS).map(fileOf), (file) => {
      expect(parsePuzzle(JSON.parse(JSON.stringify(file)), "p.json")).toEqual(file);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("tells the culprit from an item of that name", () => {
    const { clues } = read(
      `${TEXT.replaceAll("study", "culprit").replace("attic, culprit], on", "attic, Room:culprit], on")}  - { kind: end, items: [Culprit] }`,
    );
    expect([clues[1].items?.[2], clues[4].items]).toEqual(["Room:culprit", ["culprit"]]);
  });

  test("passes the checker only with its own culprit", () => {
    const file = read(TEXT);
    const stored = { ...file, ...answerFields(file, findAnswers(logicOf(file), 1)[0]) };
    expect([stored.culprit?.item, hasOnlyItsSolution(stored)]).toEqual(["Ivy", true]);
    expect(hasOnlyItsSolution({ ...stored, culprit: { category: "Guest", item: "Jo" } })).toBe(false);
  });

  test.each([
    ["trait: tall", "trait: Guest:tal", /line 8: in clue 1, Guest has no trait "tal".\nDid you mean "tall"/],
    ["trait: tall", "trait: Room:tall", /line 8: .*Room has no trait "tall".\nDid you mean "Guest:tall"/],
    [", trait: tall", "", /line 8: .*"has" has no "trait".\nAdd one/],
    [", traits: { tall: [kit, Ivy] }", "", /line 8: .*no trait "tall".\nList it on its category/],
    ["[kit, Ivy]", "[kit, hall]", /line 3: in the trait "tall" of Guest, there is no item "hall"/],
    ["[1, 2, 4]", "[1, 4, 4]", /line 5: the values of Tip do not rise: 4 comes after 4.\nList/],
    ["[1, 2, 4]", "[1, 2]", /line 5: Tip has 3 items, but 2 under "values"/],
    ["[1, 2, 4]", "[1, 2, 1e12]", /line 5: .*\nIt must be at most 100000000/],
    ["[1, 2, 4]", "[1, 2, .inf]", /line 5: /],
    ["[1, 2, 4]", "[1, 2, 4.0001]", /line 5: .*\nIt must have at most 3 decimal places/],
    ["[1, -2]", "[1, -101]", /line 10: .*\nIt must be at least -100/],
    ["[1, -2]", "[1]", /line 10: .*2 under "items", but 1 under "times"/],
    ["on: Tip", "on: Room", /line 10: .*the items of Room are not plain numbers.\nGive Room "values"/],
    ["on: Tip, ", "", /line 10: .*the items of Guest are not plain numbers/],
    ["on: tip", "on: Tips", /line 9: .*no category "Tips".\nDid you mean "Tip"/],
    ["[Ivy, hall]", "[Ivy, hall], on: Tip", /line 11: in clue 4, "same" has no use for "on".\n.*before, offset/],
    ["culprit: { category: guest }\n", "", /line 10: in clue 4, "says" needs a culprit.*\nName the suspects/],
    ["category: guest", "category: Guets", /line 6: there is no category "Guets".\nDid you mean "Guest"/],
    ["says, items: [Ivy]", "count", /line 11: .*"count" has no "is".\n.*from 0 to 1/],
    ["says, items: [Ivy]", "count, is: 2", /line 11: .*"count" has 2 under "is"/],
    ["format: 2", "format: 1", /line 8: in clue 1, "has" belongs to format 2.\n.*add "format: 2"/],
  ])("with %s as %s is refused by line, with a remedy", (from, to, message) => {
    expect(() => edited(from, to)).toThrow(message);
    expect(() => edited(from, to)).toThrow(InputError);
  });
});

describe("ids and canonical keys", () => {
  test("follow every part of the logic", () => {
    const files = [
      read(TEXT),
      edited("[kit, Ivy]", "[Kit]"),
      edited("[1, 2, 4]", "[1, 2, 5]"),
      edited("on: tip", "on: Guest"),
      edited("[1, -2]", "[1, -1], is: 1"),
      edited("says, items: [Ivy]", "says, items: [Jo]"),
    ];
    expect(new Set(files.map(idOf)).size).toBe(files.length);
    const [answer] = findAnswers(logicOf(files[0]), 1);
    expect(new Set(files.map((file) => canonicalKey(logicOf(file), answer))).size).toBe(files.length);
  });

  test("ignore pictures, cards and the way that a default is written", () => {
    const dressed = edited("name: Room,", 'name: Room, pictures: [a, "", c], cards: [Dusty., Long., Quiet.],');
    expect(dressed.categories[1]).toMatchObject({ pictures: ["a", "", "c"], cards: ["Dusty.", "Long.", "Quiet."] });
    for (const file of [dressed, edited("[1, -2]", "[1, -2], is: 0")]) expect(idOf(file)).toBe(idOf(read(TEXT)));
  });

  test("a key ignores the order of suspects, rooms and a sum's terms", () => {
    const others = [
      edited("[Ivy, Jo, Kit]", "[Kit, Ivy, Jo]"),
      edited("[attic, hall, study]", "[study, attic, hall]"),
      edited("[Kit, Jo], on: Tip, times: [1, -2]", "[Jo, Kit], on: Tip, times: [2, -1]"),
    ];
    for (const file of others) expect(keyOf(file)).toBe(keyOf(read(TEXT)));
  });

  test("a puzzle that needs nothing new is of format 1, and keeps its id", () => {
    const file = read(`format: 2\nordered: true\n${PLAIN.replace("before,", "before, on: Day,")}`);
    expect([formatOf(file), idOf(file), formatOf(read(TEXT))]).toEqual([1, idOf(read(PLAIN)), 2]);
  });
});

describe("what is set aside gets a note", () => {
  test.each([
    ["before,", "before, category: Who,", /line 5: in clue 1, "before" has no use for "category", so that is ignored/],
    ["before,", "before, txet: Hi,", /"txet".* Did you mean "text"/],
    ["before,", "before, by: far,", /no use for "by"/],
    ["before,", "before, on: [x],", /line 5: "on" is ignored.*add "format: 2"/],
    ["name: Who,", "name: Who, values: theirs,", /line 3: "values" is ignored/],
    ["name: Who,", "name: Who, cards: [Tall.],", /line 3: Who has 2 items, but 1 under "cards"/],
    ["clues:", "culprit: the butler\nclues:", /line 4: "culprit" is ignored/],
    ["clues:", "ordered: false\nclues:", /line 4: "ordered: false" is ignored, since clue 1 uses the order/],
  ])("%s as %s", async (from, to, message) => {
    const notes = await notesOf(() => expect(read(PLAIN.replace(from, to))).toEqual(read(PLAIN)));
    expect(notes).toEqual([expect.stringMatching(message)]);
  });

  test("once for a field, and not at all for a sound file", async () => {
    const clue = "  - { kind: same, items: [Ann, Mon], source: x }\n";
    expect(await notesOf(() => read(PLAIN + clue + clue))).toHaveLength(1);
    expect(await notesOf(() => [read(TEXT), read(PLAIN.replace("kind", "Kind"))])).toEqual([]);
  });
});
