import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { commissionFor } from "../../src/project/revise/commission.ts";
import { checkName } from "../../src/project/disk/layout.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import {
  builtInRecipeFiles,
  overridden,
  readRecipe,
  recipeFiles,
  recipeSchema,
  type Recipe,
} from "../../src/project/recipe.ts";
import { parseData } from "../../src/base/text/data.ts";
import { InputError } from "../../src/base/errors.ts";
import { formatSize } from "../../src/puzzle/size.ts";
import { tempFolder } from "../support/folders.ts";

const parse = (text: string): Recipe => parseData(text, "club.yaml", recipeSchema);

test("a recipe in format 1 opens", () => {
  const recipe = readRecipe(join(PACKAGE_ROOT, "tests/fixtures/recipes/format-1.yaml"));
  expect(recipe).toMatchObject({ seed: "007", count: 6, parts: [{ count: 2 }, { count: 1 }], book: { trim: "6x9" } });
});

test("a recipe may be typed loosely", () => {
  expect(parse("sizes: 4 X 3, 5×5\ngrades: Easy, HARD\nthemes: houses\ncount: '12'\nbook:\n")).toEqual(
    parse("sizes: [4x3, 5x5]\ngrades: [easy, hard]\nthemes: [houses]\ncount: 12\n"),
  );
});

test.each([
  ["title: A\nsize: 4x3", /club\.yaml.*2.*"sizes"/s],
  ["sizes: [40x40]", /too large.*8x8/s],
  ["grades: [meduim]", /"medium"/],
  ["count: 1e12", /100,?000/],
  ["format: 2", /newer format/],
  ["parts:\n  - sizes: [4x3]", /count/],
])("the recipe %j is refused with its cause", (text, message) => {
  expect(() => parse(text)).toThrow(InputError);
  expect(() => parse(text)).toThrow(message);
});

test("any recipe is read or refused plainly", () => {
  const keys = fc.constantFrom(...Object.keys(recipeSchema.shape), "__proto__");
  fc.assert(
    fc.property(fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 }), (value) => {
      try {
        expect(parse(JSON.stringify(value)).book).toBeDefined();
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a name cannot reach outside its folder", () => {
  for (const name of ["..", "../x", "a/b", "a\\b", "/x", "C:x", ".hidden", "", "x.", "a\0", "nul", "x".repeat(65)])
    expect(() => checkName(name), name).toThrow(InputError);
  for (const name of ["year-5", "Année 5", "ปริศนา", "v1.2"]) expect(checkName(name)).toBe(name);
});

test("editors' companions are not recipes, and two recipes for one name are refused", () => {
  const files = {
    "content/collections/a.yml": "",
    "content/collections/._a.yml": "",
    "content/collections/a.yml~": "",
  };
  expect([...recipeFiles(tempFolder(files)).keys()]).toEqual(["a"]);
  expect(() => recipeFiles(tempFolder({ ...files, "content/collections/A.json": "{}" }))).toThrow(/one collection/);
});

describe("flags over a recipe with parts", () => {
  const recipe = parse(
    "variant: x\nparts: [{sizes: 4x3, grades: easy, count: 2}, {sizes: 5x5, grades: hard, count: 3}]",
  );

  test("keep the parts for a count or a seed", () => {
    expect(overridden(recipe, { count: 9, seed: undefined })).toEqual({ variant: "x", parts: recipe.parts, count: 9 });
  });

  test("merge them for a size, and drop the old theme's choices for a theme", () => {
    expect(overridden(recipe, { sizes: ["6x4"], themes: ["t"] })).toEqual({
      sizes: ["6x4"],
      grades: ["easy", "hard"],
      themes: ["t"],
      count: 5,
    });
  });
});

test("the built-in recipes hold 600 English puzzles in five sizes and five grades, and some in each other language", async () => {
  const folder = tempFolder();
  const plans = await Promise.all(
    [...builtInRecipeFiles()].map(([name, path]) => commissionFor(folder, name, readRecipe(path))),
  );
  const orders = plans.flatMap((plan) => plan.orders);
  const english = orders.filter((order) => order.language.code === "en");
  expect(english.length).toBeGreaterThanOrEqual(600);
  expect(new Set(english.map((order) => formatSize(order.size))).size).toBeGreaterThanOrEqual(5);
  expect(new Set(english.map((order) => order.grade)).size).toBe(5);
  expect(new Set(orders.map((order) => order.language.code))).toEqual(new Set(["en", "de", "es", "zh", "th"]));
  expect(plans.flatMap((plan) => plan.notes)).toEqual([]);
});
