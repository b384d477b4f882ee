import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doubtAbout, finishOwnPuzzle } from "../../src/project/collection/own-puzzle.ts";
import { solvePuzzle } from "../../src/solve/verdict.ts";
import { describer, type SolveFlags } from "../../src/cli/solve/describe.ts";
import { gridExplainingWords } from "../../src/cli/solve/grid-steps.ts";
import { gridVerdictWords } from "../../src/cli/solve/grid-words.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { readPuzzles } from "../../src/project/collection/puzzle-files.ts";
import { dimacsOf } from "../../src/solve/prove/dimacs.ts";
import { proveStored } from "../../src/solve/prove/prove.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { idOf } from "../../src/puzzle/id.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { logicOf, namedClue, solutionOf, type PuzzleFile } from "../../src/puzzle/stored.ts";
import { KINDS, categoriesOf, puzzles, sizes, truePuzzles } from "../support/arbitraries.ts";

const folder = join(tmpdir(), "zebrapress-no-folder");
const english = loadLanguage(folder, "en");
const example = (name: string) => readPuzzles(join(PACKAGE_ROOT, "examples", name))[0];
const [classic, nests] = [example("classic.yaml"), example("five-nests.json")];
const told = (file: PuzzleFile, flags: SolveFlags = {}, oddSolution = false) =>
  describer(folder, flags)(
    { file, source: "p.yaml", oddSolution },
    solvePuzzle(file),
    gridVerdictWords,
    flags.explain ? gridExplainingWords : undefined,
  );
const withClue = (file: PuzzleFile, clue: object) => parsePuzzle({ ...file, clues: [...file.clues, clue] }, "p.yaml");
const wrongKey = classic.categories[0].items.map((_, i) => classic.categories.map(({ items }) => items[i]));

describe("the examples", () => {
  test("the checker finds one answer to the classic, and the German keeps the fish", () => {
    const rows = findAnswers(logicOf(classic), 9).flatMap((answer) => solutionOf(classic.categories, answer));
    expect(rows.filter((row) => row.includes("fish"))).toEqual([expect.arrayContaining(["German"])]);
  });

  test('five-nests has five solutions if clue 2 only says "somewhere left"', () => {
    const clues = nests.clues.with(1, { kind: "before", items: nests.clues[1].items });
    expect(solvePuzzle({ ...nests, clues })).toMatchObject({ count: 5 });
  });
});

test("a puzzle stored in format 1 opens whole, and keeps its id and solution", () => {
  const path = join(PACKAGE_ROOT, "tests/fixtures/puzzle/puzzle-1.json");
  const [file] = readPuzzles(path);
  expect(file).toEqual(JSON.parse(readFileSync(path, "utf8")));
  expect(finishOwnPuzzle(file, path, english)).toEqual({ ...file, difficulty: expect.any(Object) });
});

describe("a verdict in words", () => {
  test("never takes the file's own solution, and says when it differs", () => {
    expect(solvePuzzle({ ...classic, solution: wrongKey })).toEqual({
      ...solvePuzzle(classic),
      solutionRuledOutBy: [1, 2, 3, 4, 6, 7, 9, 11, 12, 13, 14, 15],
    });
    expect(told({ ...classic, solution: wrongKey })).toMatch(/own "solution" differs in Colour, Nationality/);
    expect(told(classic, {}, true)).toMatch(/own "solution" is not a table/);
    expect(told(finishOwnPuzzle(classic, "p", english))).not.toMatch(/Warning/);
  });

  test("checks the file's own solution whatever the verdict", () => {
    const solved = finishOwnPuzzle(classic, "p", english);
    const loose = { ...solved, clues: solved.clues.slice(0, 4) };
    expect(solvePuzzle(loose)).not.toHaveProperty("solutionRuledOutBy");
    expect(told(loose)).toContain('own "solution" fits every clue');
    expect(told(loose, {}, true)).toContain('own "solution" is not a table');
    for (const [file, status] of [
      [loose, "ambiguous"],
      [solved, "impossible"],
    ]) {
      const wrong = withClue(file, { kind: "same", items: ["Swede", "milk"] });
      expect(solvePuzzle(wrong)).toMatchObject({ status, solutionRuledOutBy: [wrong.clues.length] });
      expect(told(wrong)).toContain(`clue ${wrong.clues.length} rules out the file's own "solution"`);
    }
  });

  test("tries a stated table with each suspect, unless the file names the culprit", () => {
    const solved = finishOwnPuzzle(example("whodunit.yaml"), "p", english);
    const { category, item } = solved.culprit;
    const other = solved.categories.find(({ name }) => name === category).items.find((each) => each !== item);
    expect(solvePuzzle({ ...solved, culprit: { category } })).not.toHaveProperty("solutionRuledOutBy");
    expect(solvePuzzle({ ...solved, culprit: { category, item: other } })).toHaveProperty("solutionRuledOutBy");
  });

  test("stars where two examples differ", () => {
    const text = told(example("classic-somewhere-left.yaml"));
    expect(text.match(/\w+ \*(?! where)/g)).toEqual(["cat *", "fish *", "fish *", "cat *"]);
    expect(text).toMatch(/7 solutions[^]*Pet: cat, fish$/);
    expect(told({ ...classic, clues: [] })).toContain("1,000 solutions or more");
  });

  test("quotes the clues that clash", () => {
    expect(told(withClue(classic, { kind: "same", items: ["Swede", "cat"] }))).toMatch(
      /cannot both hold:\n +2\. The Swede has a dog\.\n +16\. .*cat/,
    );
    expect(told(withClue(classic, { kind: "offset", items: ["cat", "dog"], by: 30 }))).toContain(
      '"by" counts positions',
    );
  });

  test("--json --explain adds the steps, by name and clue number", () => {
    const { steps, ...verdict } = JSON.parse(told(classic, { json: true, explain: true }));
    expect(verdict).toEqual(solvePuzzle(classic));
    const step = steps.find(({ clues }: { clues: number[] }) => clues.includes(8));
    expect(step.marks).toContainEqual({ items: ["House:3", "Drink:milk"], match: true });
    expect(step.text).toMatch(/\bclues? 8\b/i);
  });

  test("falls back to English for a language that is not here", () => {
    expect(told({ ...classic, language: "xx" }, { explain: true })).toBe(told(classic, { explain: true }));
  });

  test("is whole for any clues, in every language", () => {
    const small = sizes({ positions: 4, categories: 3 });
    const any = fc.oneof(
      puzzles(sizes()),
      truePuzzles(small, KINDS, 50).map(({ puzzle }) => puzzle),
    );
    fc.assert(
      fc.property(any, fc.constantFrom("en", "zh", "th"), ({ size, clues }, language) => {
        const categories = categoriesOf(size);
        const file = { categories, clues: clues.map((clue) => namedClue(categories, clue)) };
        const text = told(file, { explain: true, language });
        expect(text).toMatch(/solution/);
        expect(text).not.toMatch(/undefined|NaN|[{}]/);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("format 2", () => {
  const [whodunit, magazine] = [example("whodunit.yaml"), example("magazine.yaml")];

  test("a whodunit's verdict has its culprit, whatever the file says", () => {
    expect(solvePuzzle(whodunit)).toMatchObject({ status: "unique", culprit: "Birch", grade: "medium" });
    const text = told({ ...whodunit, culprit: { category: "Cook", item: "Ash" } });
    expect(text).toMatch(/The culprit is Birch\.\n\nWho opened the oven\? Birch\n\nWarning: .*"culprit" is Ash/);
  });

  test("a magazine puzzle is solved within the ladder", () => {
    expect(solvePuzzle(magazine)).toMatchObject({ status: "unique", grade: expect.stringMatching(/easy|medium|hard/) });
    expect(told(magazine)).toContain("Who bought the lamp? Ada");
  });

  test("one table with two possible culprits is ambiguous", () => {
    const clues = [
      ...solvePuzzle(whodunit).solution.flatMap(([cook, ...rest]) =>
        rest.map((item) => ({ kind: "same", items: [cook, item] })),
      ),
      { kind: "has", items: ["culprit"], trait: "left-handed" },
    ];
    const file = parsePuzzle({ ...whodunit, clues }, "p");
    const verdict = solvePuzzle(file);
    expect(verdict).toMatchObject({ status: "ambiguous", count: 2, culprits: ["Ash", "Birch"] });
    expect(verdict).not.toHaveProperty("settled");
    expect(told(file)).toMatch(/one of them:\n {2}The culprit: Ash, Birch$/);
  });

  test("is published with its culprit, which the proof and the DIMACS both cover", () => {
    const stored = finishOwnPuzzle(whodunit, "p", english);
    expect(stored).toMatchObject({ format: 2, style: "grid", culprit: { category: "Cook", item: "Birch" } });
    proveStored(stored);
    const framed = { ...stored, culprit: { category: "Cook", item: "Ash" } };
    expect(() => proveStored(framed)).toThrow("does not fit its clues");
    expect(() => doubtAbout({ ...framed, id: undefined }, stored, "p")).toThrow('"culprit.item"');
    expect(dimacsOf(whodunit)).toMatch(/^c 30 culprit at position 3$/m);
  });
});

describe("the closing question", () => {
  const loose = example("classic-somewhere-left.yaml");

  test("is said to be settled only if every solution agrees, counted or not", () => {
    const milk = { item: "Drink:milk", category: "House" };
    expect(solvePuzzle({ ...loose, asks: { item: "Pet:fish", category: "Nationality" } })).not.toHaveProperty(
      "settled",
    );
    expect(told({ ...loose, asks: milk, question: "Where?" })).toContain("same answer in every solution: Where? 3");
    const open = { ...loose, asks: milk, clues: [{ kind: "same", items: ["Drink:milk", "House:3"] }] };
    expect(solvePuzzle(open)).toMatchObject({ count: 1000, settled: "3" });
    for (const { name, items } of loose.categories.slice(1))
      expect(
        solvePuzzle({ ...open, asks: { item: `${name}:${items[0]}`, category: "Hobby" }, clues: [] }).settled,
      ).toBe(name === "Hobby" ? items[0] : undefined);
  });

  test("is answered in the file's own sentence while that fits", () => {
    const [right, wrong] = ["The German has it, and not the Dane.", "The Dane has it."];
    expect(told({ ...classic, answer: right })).toContain(`fish? ${right}`);
    for (const file of [
      { ...classic, answer: wrong },
      { ...classic, answer: right, solution: wrongKey },
    ]) {
      expect(told(file)).toMatch(/fish\? German\n[^]*"answer" does not fit/);
      expect(finishOwnPuzzle(file, "p", english)).not.toHaveProperty("answer");
    }
  });
});

describe("finishOwnPuzzle", () => {
  test("takes the id, solution and difficulty from the clues, and words what has no text", () => {
    const typed = { ...withClue(classic, { kind: "even", items: ["fish"] }), id: "../x", solution: wrongKey };
    const stored = finishOwnPuzzle(typed, "p.yaml", english);
    proveStored(stored);
    expect(stored).toMatchObject({ format: 1, id: idOf(typed), language: "en", title: classic.title });
    expect(stored.clues.slice(0, 15)).toEqual(classic.clues);
    expect(stored.clues[15].text).toMatch(/fish.*even/);
  });

  test("refuses a puzzle with no single answer, by name", () => {
    const clash = withClue(classic, { kind: "same", items: ["Swede", "cat"] });
    expect(() => finishOwnPuzzle(clash, "p.yaml", english)).toThrow("p.yaml has no single answer: clues 2, 16");
    expect(() => finishOwnPuzzle(example("classic-somewhere-left.yaml"), "p.yaml", english)).toThrow("7 solutions");
  });

  test("gives back a generated puzzle of any theme unchanged, with the grade that solve gives", () => {
    const themes = listThemes(folder);
    expect(themes.length).toBeGreaterThan(0);
    themes.forEach((theme, slot) => {
      const [language, grade] = [loadLanguage(folder, theme.language), GRADES[slot % GRADES.length]];
      const made = composePuzzle({
        seed: "007",
        collection: "c",
        slot,
        size: { positions: 4, categories: 3 },
        grade,
        theme,
        language,
      });
      const file = parsePuzzle(JSON.parse(JSON.stringify(made)), theme.id);
      expect(file).toEqual(made);
      expect(finishOwnPuzzle(file, theme.id, language)).toEqual(made);
      expect(solvePuzzle(file)).toMatchObject({ grade, score: made.difficulty.score, solution: made.solution });
    });
  });
});
