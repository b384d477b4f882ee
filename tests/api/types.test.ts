import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { planFileSchema } from "../../src/puzzle/plan/schema.ts";
import { puzzleFileSchema } from "../../src/puzzle/schema.ts";
import { tempFolder } from "../support/folders.ts";

const keysOf = (shape: object) => Object.keys(shape).map((key) => `"${key}"`);
const { shape } = puzzleFileSchema;

const PROGRAM = `
import { generate, solve, word, type CategoryInput, type PlanInput, type PuzzleInput } from ${JSON.stringify(join(PACKAGE_ROOT, "src/api/index.ts"))};

export const fields: (keyof PuzzleInput)[] = [${keysOf(shape)}];
export const ofCategories: (keyof CategoryInput)[] = [${keysOf(shape.categories.element.shape)}];

const categories = [
  { name: "Seat", items: [1, 2], layout: "row", preposition: "in", mention: "seat {}", values: [1, 2] },
  { name: "Guest", items: ["Ann", "Bo"], who: true, speech: { who: "{}", is: ["is Ann", "is Bo"], isNot: "is not {}" } },
] as const;
solve({
  format: 2, id: "a", seed: 7, style: "grid", answer: "Ann did.", categories,
  asks: { item: 1, category: "Guest" },
  culprit: { category: "Guest", item: "Ann" },
  joined: [{ name: "Both", categories: ["Seat", "Guest"], separator: " " }],
  clues: [{ kind: "not", clues: [{ kind: "sum", items: ["Ann", 1], times: [1, -2], is: 0, on: "Seat" }], text: "No." }],
  solution: [[1, "Ann"], [2, "Bo"]],
  difficulty: { grade: "easy", score: 3 },
});
solve(generate({ seed: 1, size: "4x3", grade: "easy" }));

export const ofPlans: (keyof PlanInput)[] = [${keysOf(planFileSchema.shape)}];
const plan = { plan: { map: ["AABB"], areas: { A: "hall" } }, people: ["Ann"], clues: [{ kind: "at", who: "Ann", where: { row: 1 } }] } as const;
export const cells: Record<string, string> = word(word(plan)).solution;
export const rows: string[][][] = [word(JSON.parse("{}")).solution, [{ categories, clues: [] }].map(solve).flatMap((v) => (v.status === "unique" ? v.solution : []))];
solve({ categories, clues: [{ kind: "befor", items: ["Ann", "Bo"] }] });
`;

test("the library's types take every field of a puzzle file, and refuse only the misspelt kind", () => {
  const file = join(tempFolder({ "use.ts": PROGRAM }), "use.ts");
  const settings = { strict: true, noEmit: true, allowImportingTsExtensions: true, target: "es2023", types: [] };
  const { options } = ts.convertCompilerOptionsFromJson({ ...settings, module: "preserve" }, PACKAGE_ROOT);
  const program = ts.createProgram([file], options);
  const faults = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "))).toEqual([
    expect.stringMatching(/"befor".+Did you mean '"before"'/),
  ]);
});
