import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { InputError } from "../../../src/base/errors.ts";
import { documentOf } from "../../../src/base/text/document.ts";
import { valueAt } from "../../../src/base/text/issues.ts";
import { hearNotes } from "../../../src/base/text/notes.ts";
import { familyOfData } from "../../../src/puzzle/family.ts";
import { planIdOf } from "../../../src/puzzle/plan/id.ts";
import { planIn } from "../../../src/puzzle/plan/parse.ts";
import { planLogicOf } from "../../../src/puzzle/plan/stored.ts";
import { solvePlan } from "../../../src/solve/plan/verdict.ts";
import { SHED, planTyped } from "../../support/typed-plan.ts";

let notes: string[];
beforeEach(() => {
  notes = [];
  hearNotes((note) => notes.push(note));
});
afterEach(() => hearNotes(undefined));

const MAP = /map:\n( {4}- .*\n)+/;

function changed(from: string | RegExp, to: string, text = SHED) {
  expect(text).toMatch(from);
  return planTyped(text.replace(from, to));
}
const withClue = (clue: string) => planTyped(`${SHED}  - ${clue}\n`);

describe("a file as people type it reads as the clean one", () => {
  test.each([
    ["format: 3\n", ""],
    ["format: 3", 'Format: "3"'],
    [MAP, "map: |\n    SSYY\n    SSYY\n\n    SSYY\n    LLL.\n"],
    [MAP, "map: |\n    S S Y Y\n    S S Y Y\n    S S Y Y\n    L L L .\n"],
    [MAP, "map:\n    SSYY\n    SSYY\n    SSYY\n    LLL.\n"],
    [MAP, "MAP: ssyy / ssyy / ssyy / lll.\n"],
    [MAP, "map: [[S, S, Y, Y], [S, S, Y, Y], [S, S, Y, Y], [L, L, L, .]]\n"],
    ["- SSYY", "- ＳＳＹＹ"],
    ["[a1, b1]", "[A1, B1, a1]"],
    ["[a1, b1]", '"a1, b1"'],
    ["cells: [d3]", "Cell: D3, blocks: no"],
    ["blocks: true", "Blocks: Yes"],
    ["side: south", "side: South"],
    ["side: south", "side: S"],
    ["[Ida, Joss, Kit, Lena]", "Ida, Joss, Kit, Lena"],
    ["[Ida, Kit]", "[kit, IDA]"],
    ["aloneWith: Lena", "alone_with: lena"],
    ["kind: at, who: Ida, where: { beside: bench }", "Kind: At, WHO: ida, Where: { Beside: Bench }"],
    [/\n/g, "\r\n"],
  ])("%s as %j", (from, to) => {
    expect(changed(from, to)).toEqual(planTyped(SHED));
    expect(notes).toEqual([]);
  });

  test("a place's keys and values", () => {
    const clue = (where: string) => withClue(`{ kind: at, who: Ida, where: { ${where} } }`).clues[3].where;
    const clean = { area: "shed", areaOf: "Kit", row: 2, column: "b", wall: true, cells: ["b2"] };
    expect(clue('Area: Shed, area of: kit, row: "2", column: B, wall: yes, cells: B2')).toEqual(clean);
    expect(clue("column: 2")).toEqual({ column: "b" });
  });

  test("digits as letters, people as a bare list, and no things", () => {
    const file = planTyped(
      "plan: { map: [0011, 0011, 1e11, 1111], areas: { 0: a, 1: b, e: c } }\npeople: [1, 2]\nclues:",
    );
    expect(file).toEqual({
      format: 3,
      plan: { map: ["0011", "0011", "1e11", "1111"], areas: { 0: "a", 1: "b", e: "c" }, things: [] },
      people: { items: ["1", "2"] },
      clues: [],
    });
  });

  test("two spellings of a thing are one name, and two cases of a letter are two areas", () => {
    expect(changed("name: gate", "name: gate, cells: a4 }\n    - { name: Gate").plan.things[3].name).toBe("gate");
    const gates = ["GATE.", "gate", "gate"].map((name) => `    - { name: ${name}, cells: a4, side: west }\n`).join("");
    expect(changed("things:\n", `things:\n${gates}`).plan.things[0].name).toBe("gate");
    expect(changed("L: lane", "L: lane, l: ditch", SHED.replace("LLL.", "LLl.")).plan.map[3]).toBe("LLl.");
  });

  test.each(["no", "null", "constructor", "__proto__", "toString"])("%s stays a name", (name) => {
    const typed = name === "null" ? '"null"' : name;
    const text = `${SHED}  - { kind: occupied, where: { area: shed }, trait: muddy, is: 1 }
solution: { Ida: a2, Joss: b4, Kit: d3, Lena: c1 }
speech: { people: { Ida: the owner } }`;
    const file = planTyped(text.replace(/\b(Ida|muddy|shed|mat)\b/g, typed));
    expect(file.clues[3]).toMatchObject({ where: { area: name }, trait: name });
    expect(planLogicOf(file).clues[3]).toMatchObject({ where: { area: 0 }, members: [0, 2] });
    expect(Object.entries(file.solution)[0]).toEqual([name, "a2"]);
    expect(Object.entries(file.speech.people)).toEqual([[name, "the owner"]]);
    expect(planTyped(JSON.stringify(file))).toEqual(file);
  });
});

describe("a mistake names its line and a remedy", () => {
  test.each([
    ["format: 3", "format: 4", /line 1: the puzzle is in format 4.*\nUpdate/],
    ["format: 3", "format: 2", /line 1: .*\nWrite "format: 3"/],
    ["- SSYY", "- SSY", /line 4: row 1 of the map has 3 cells, but row 2 has 4.\nGive every row/],
    [MAP, "map: |\n    SSYY\n\n    SSYY\n    SSYYY\n    LLL.\n", /line 7: row 3 of the map has 5/],
    ["LLL.", "LLX.", /line 7: .*"X", which has no area.\nName it/],
    ["    - LLL.\n", "", /line 3: the map has 3 rows.\nA plan is 4 to 12/],
    [MAP, `map: [${Array(13).fill("SSYL")}]\n`, /line 3: there are 13 rows.*\nThe limit is 12/],
    [MAP, `map: [${Array(4).fill("SSYLSSYLSSYLS")}]\n`, /line 3: the map has 13 columns/],
    ["S: shed", "shed: S", /line 8: "shed" is not one letter/],
    ["[d3]", "[e3]", /line 11: .*"e3" is outside the plan.\nIts cells run from a1 to d4/],
    ["[d3]", "[d4]", /line 11: .*d4 is outside the plan.\nMove/],
    ["[d3]", "[3d]", /line 11: .*"3d" is not a cell/],
    ["[d3]", "[]", /line 11: .*has no cells/],
    ["blocks:", "block:", /line 10: there is no key "block".\nDid you mean "blocks"/],
    ["side: south", "side: soth", /line 12: .*\nDid you mean "south"/],
    ["  things:", "things:", /line 9: "things" is in the wrong place.\nPut it under "plan"/],
    ["Kit, Lena]", "Kit, Lena, Max]", /line 14: there are 5 people, but the plan has only 4 rows/],
    ["Kit, Lena]", "Kit, Ida]", /line 14: two people are called "Ida"/],
    ["[Ida, Kit]", "[Ida, Kat]", /line 15: .*no person "Kat".\nDid you mean "Kit"/],
    ["aloneWith: Lena", "aloneWith: the jam", /line 16: .*\nList the victim or prize under "people"/],
    ["{ aloneWith: Lena }", "Lena", /line 16: .*\nName the victim or prize/],
    ["culprit:", "culpirt:", /line 16: .*\nDid you mean "culprit"/],
  ])("%s as %j", (from, to, message) => {
    expect(() => changed(from, to)).toThrow(InputError);
    expect(() => changed(from, to)).toThrow(message);
  });

  test.each([
    ["{ kind: at, who: Idda, where: { row: 1 } }", /no person "Idda".\nDid you mean "Ida"/],
    ["{ kind: at, who: Ida, where: { area: yeard } }", /no area "yeard".\nDid you mean "yard"/],
    ["{ kind: at, who: Ida, where: { on: constructor } }", /no thing "constructor"/],
    ["{ kind: at, who: Ida, where: { besides: mat, row: 1 } }", /no key "besides".\nDid you mean "beside"/],
    ["{ kind: at, who: Ida, where: {} }", /the place is empty/],
    ["{ kind: at, who: Ida, where: { cells: [] } }", /the place is empty/],
    ["{ kind: at, who: Ida, where: { row: 1, area: } }", /"area" has no value/],
    ["{ kind: at, who: Ida, where: shed }", /Write a place/],
    ["{ kind: at, who: Ida, where: { wall: false } }", /can only be true.\n.*"not"/],
    ["{ kind: at, who: Ida, where: { row: 5 } }", /no row 5.\nThe rows run from 1 to 4/],
    ["{ kind: at, who: Ida, where: { column: e } }", /no column "e".\nThe columns run from a to d/],
    ["{ kind: at, who: Ida, where: { cells: [a0] } }", /"a0" is outside/],
    ["{ kind: at, who: Ida, on: mat }", /Put it under "where"/],
    ["{ kind: at, who: Ida }", /"at" has no "where"/],
    ["{ kind: at, who: Ida, where: { row: 1 }, trait: muddy }", /"at" has no use for "trait"/],
    ["{ kind: occupied, where: { row: 1 } }", /neither "is" nor "least"/],
    ["{ kind: occupied, where: { row: 1 }, is: 1, least: 1 }", /both "is" and "least"/],
    ["{ kind: occupied, where: { row: 1 }, is: 1, trait: toString }", /no trait "toString"/],
    ["{ kind: occupied, where: { row: 1 }, is: 1, traits: muddy }", /Did you mean "trait"/],
    ["{ kind: compass, who: Ida, of: Kit, way: north, by: 0 }", /at least 1/],
    ["{ kind: same, items: [Ida, Kit] }", /cannot be "same".\n.*at, occupied/],
    ["{ kind: if, clues: { kind: at, who: Ida, where: { row: 1 } } }", /"if" has 1 under "clues"/],
    ["{ kind: count, clues: [{ kind: at, who: Ida, where: { row: 1 } }] }", /"count" has no "is"/],
    [`${"{ kind: not, clues: ".repeat(14)}{ kind: at }${"}".repeat(14)}`, /nests too deep/],
  ])("%s", (clue, message) => {
    expect(() => withClue(clue)).toThrow(/^p\.yaml, line 21: /);
    expect(() => withClue(clue)).toThrow(message);
  });

  test("too many things", () => {
    const things = `things:\n${"    - { name: mat, cells: [d3] }\n".repeat(498)}`;
    expect(() => changed("things:\n", things)).toThrow(/line 9: there are 501 things.\nThe limit is 500/);
  });
});

test("what is not logic is set aside with a note, and the plan still opens", () => {
  const file = changed(
    "  traits:",
    "  cards: [one]\n  traits:",
    `${SHED}solution: { Ida: a2 }\n`.replace("L: lane", "L: lane, Z: zoo"),
  );
  expect(file).toEqual(planTyped(SHED));
  expect(notes).toEqual([/no "Z"/, /1 under "cards"/, /no cell for "Joss"/].map((note) => expect.stringMatching(note)));
});

test("any value in any field is solved or refused", () => {
  const clues = [
    {
      kind: "occupied",
      where: { areaOf: "Ida", row: 2, column: "a", wall: true, cells: ["a2"] },
      trait: "muddy",
      is: 1,
    },
    { kind: "count", is: 1, clues: [{ kind: "compass", who: "Ida", of: "Kit", way: "north", by: 1 }] },
  ];
  const whole = planTyped(
    `${SHED}solution: { Ida: a2, Joss: b4, Kit: d3, Lena: c1 }\nspeech: { areas: { lane: { in: on it } } }`,
  );
  whole.clues.push(...clues);
  const pathsIn = (value: unknown): string[][] =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
      : [];
  const outcomes = new Set<string>();
  for (const path of pathsIn(whole))
    for (const odd of [null, "", -1, 1e9, true, "constructor", [], [null], [[]], { toString: 1 }]) {
      const data = structuredClone(whole);
      valueAt(data, path.slice(0, -1))[path.at(-1)] = odd;
      try {
        outcomes.add(solvePlan(planIn(documentOf(data, "p"))).status);
      } catch (error) {
        expect(error, `${path} as ${JSON.stringify(odd)}`).toBeInstanceOf(InputError);
        outcomes.add("refused");
      }
    }
  expect([...outcomes].sort()).toEqual(["ambiguous", "impossible", "refused", "unique"]);
});

test("the id comes from the logic alone", () => {
  const id = planIdOf(planTyped(SHED));
  const idWith = ([from, to]: [string | RegExp, string]) => planIdOf(changed(from, to));
  const words = [
    ["format: 3", "title: Mud\nid: mine"],
    [/S/g, "Q"],
    ["who: Ida,", "text: Hello, who: Ida,"],
    ["[a1, b1]", "[b1, a1], picture: sofa"],
    [/(.*name: mat.*\n)(.*\n)/, "$2$1"],
  ];
  expect(words.map(idWith)).toEqual(words.map(() => id));
  const logic = [
    ["LLL.", "LLLL"],
    [", blocks: true", ""],
    ["side: south", "side: north"],
    ["[Ida, Kit]", "[Ida]"],
    ["aloneWith: Lena", "aloneWith: Kit"],
    ["on: mat", "beside: mat"],
    ["who: Ida", "who: Lena"],
  ];
  expect(new Set([id, ...logic.map(idWith)]).size).toBe(logic.length + 1);
});

test.each([
  [{ Plan: {} }, "plan"],
  [{ format: "3" }, "plan"],
  [{ format: 2, plan: {} }, "plan"],
  [{ categories: [], plan: "another program's" }, "grid"],
  [{ categories: [], format: 3 }, "grid"],
  ["text", "grid"],
])("%j is read as a %s", (value, family) => expect(familyOfData(value)).toBe(family));

test("every word that a plan may carry is read", () => {
  const speech = {
    things: { mat: { a: "a mat", the: "the mat", on: "upon {}", beside: "at the edge of {}" } },
    traits: { muddy: { someone: "a muddy one", nobody: "no muddy one", one: "muddy one", many: "muddy ones" } },
  };
  expect(planTyped(`${SHED}speech: ${JSON.stringify(speech)}`).speech).toEqual(speech);
});
