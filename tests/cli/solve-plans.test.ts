import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { command } from "../support/command.ts";
import { tempFolder } from "../support/folders.ts";
import { SHED } from "../support/typed-plan.ts";

const example = (name: string) => readFileSync(join(PACKAGE_ROOT, "examples", name), "utf8");
const run = (text: string, args = "solve p.yaml") => command(tempFolder({ "p.yaml": text }), args);
const verdictOn = async (text: string, flags = "") =>
  JSON.parse((await run(text, `solve p.yaml --json${flags}`)).stdout);

const solution = { Ida: "a2", Joss: "b4", Kit: "d3", Lena: "c1" };
const LOOSE = SHED.replace("{ on: mat }", "{ row: 3 }");
const withClue = (clue: string) => `${SHED}  - ${clue}\n`;

test("a plan with one solution has its culprit, grade and spare clues", async () => {
  const verdict = await verdictOn(withClue("{ kind: compass, who: Lena, of: Joss, way: north }"));
  expect(Object.keys(verdict)).toEqual(["status", "solution", "culprit", "grade", "score", "redundant"]);
  expect(verdict).toMatchObject({ status: "unique", solution, culprit: "Kit", redundant: expect.arrayContaining([4]) });
  expect(await verdictOn(example("floor-plan.yaml"))).toMatchObject({ status: "unique", redundant: [] });
});

test("in words, it shows the people on a map", async () => {
  const { stdout, code } = await run(SHED);
  expect(code).toBe(0);
  expect(stdout).toContain(`     a   b   c   d
   +-------+-------+
 1 | #   # | @   . |
   |       |       |
 2 | I   . | .   . |
   |       |       |
 3 | .   . | .   K |
   +-------+---+---+
 4 | .   J   . |
   +-----------+
`);
  expect(stdout).toMatch(/^p.yaml \(4x4, 3 clues\)\nOne solution[^]*K +Kit +d3 +yard\n[^]*The culprit is Kit\./);
});

test("two solutions are shown with what differs, and a culprit that both share", async () => {
  const verdict = await verdictOn(LOOSE);
  expect(verdict).toMatchObject({ status: "ambiguous", count: 2, culprits: ["Kit", "Kit"], settled: "Kit" });
  expect(verdict.examples).toContainEqual(solution);
  const { stdout, code } = await run(LOOSE);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/K\*[^]*These people differ.*\n {2}Kit: c3, d3\n {2}Lena: d1, c1/),
  ]);
  expect(await verdictOn(SHED.replace(/clues:[^]*/, "clues: []"))).not.toHaveProperty("settled");
});

test("clues that clash are named in words, and so is a plan with no room", async () => {
  const clash = withClue("{ kind: not, clues: [{ kind: at, who: Kit, where: { on: mat } }] }");
  expect(await verdictOn(clash)).toEqual({ status: "impossible", conflict: [3, 4] });
  expect((await run(clash)).stdout).toMatch(/cannot both hold:\n +3\. Kit .*mat.*\n +4\. Kit .*not.*mat/);
  const full = SHED.replace("[a1, b1]", "[a1, b1, c1, d1]");
  expect(await verdictOn(full)).toEqual({ status: "impossible", conflict: [] });
  expect((await run(full)).stdout).toContain("No solution, whatever the clues.");
});

test.each([
  [{ Kit: "c3", Lena: "d1" }, /differs for Kit, Lena[^]*clue 3 rules out/],
  [{ Lena: "c3" }, /breaks the rules: Kit and Lena share row 3/],
  [{ Lena: "a1" }, /breaks the rules: Lena is at a1, which is blocked/],
  [{ Lena: "z9" }, /is not a cell for each person/],
])("the file's own solution with %j is shown to be wrong", async (moved, warning) => {
  expect((await run(`${SHED}solution: ${JSON.stringify({ ...solution, ...moved })}`)).stdout).toMatch(warning);
});

test("JSON lists the clues that rule out the file's own solution", async () => {
  const text = `${SHED}solution: { Ida: a2, Joss: b4, Kit: c3, Lena: d1 }`;
  expect(await verdictOn(text)).toMatchObject({ solution, solutionRuledOutBy: [3] });
});

test("--explain gives steps that place everyone", async () => {
  const { steps } = await verdictOn(SHED, " --explain");
  const placed = steps.flatMap(({ marks }) => marks.filter(({ match }) => match).map(({ who, cell }) => [who, cell]));
  expect(Object.fromEntries(placed)).toEqual(solution);
  const { stdout } = await run(SHED, "solve p.yaml --explain");
  for (const { text } of steps) expect(stdout).toContain(text);
});

test("a sentence that says other than its clue stops `solve` and `check`", async () => {
  const worded = (text: string) => SHED.replace("{ on: mat }", `{ on: mat }, text: ${text}`);
  expect((await verdictOn(worded("Kit was beside the mat."))).wording).toMatchObject([{ clue: 3, status: "differs" }]);
  expect((await run(worded("Kit was beside the mat."))).code).toBe(1);
  expect((await run(worded("Kit was beside the mat."), "check p.yaml")).code).toBe(1);
  const { code, stdout } = await run(worded("Kit was on the mat."), "check p.yaml");
  expect([code, stdout]).toEqual([0, expect.stringContaining("0 false clues, and 0 unchecked")]);
});

test("a file may mix families, and a mistake in its last puzzle leaves no output", async () => {
  const mixed = `${example("classic.yaml")}---\n${SHED}`;
  const { stdout, code } = await run(mixed);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/\(5x5[^]*\(4x4[^]*2 puzzles: 2 with one solution/)]);
  const broken = await run(mixed.replace("on: mat", "on: matt"));
  expect(broken).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/p.yaml, line \d+: [^]*Did you mean "mat"/),
  });
});
