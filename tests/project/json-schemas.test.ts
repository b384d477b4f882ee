import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generate } from "../../src/api/index.ts";
import { jsonSchemas } from "../../src/project/json-schemas.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";

const ajv = new Ajv({ unknownFormats: "ignore", logger: false });
for (const [name, text] of jsonSchemas()) ajv.addSchema(JSON.parse(text), name);

const faultsOf = (kind: string, value: unknown): string =>
  ajv.validate(`${kind}.schema.json`, value) ? "" : ajv.errorsText();

const filesIn = (folder: string): string[] =>
  readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(yaml|json)$/.test(name))
    .map((name) => join(folder, name));

test.each([
  ["recipe", [...filesIn("content/collections"), "content/starter/recipe.yaml"]],
  ["theme", [...filesIn("content/themes"), "content/starter/theme.yaml"]],
  ["puzzle", filesIn("examples")],
  ["site", ["content/site.yaml"]],
])("an editor finds no fault in a shipped %s", (kind, paths) => {
  expect(paths).not.toEqual([]);
  for (const path of paths)
    expect(faultsOf(kind, parse(readFileSync(join(PACKAGE_ROOT, path), "utf8"))), path).toBe("");
});

test("an editor takes what the readers take, and marks what they refuse", () => {
  expect(faultsOf("puzzle", generate({ seed: 1, size: "4x3", grade: "medium" }))).toBe("");
  const plan = { plan: { map: "AABB\nAABB\nAABB\nAABB", areas: { A: "hall", B: "yard" } }, people: ["Ida", "Kit"] };
  const clue = { kind: "at", who: "Ida", where: { cells: "a1" } };
  expect(faultsOf("puzzle", { ...plan, clues: [clue] })).toBe("");
  expect(faultsOf("puzzle", { ...plan, clues: [{ ...clue, kind: "same" }] })).not.toBe("");
  expect(faultsOf("puzzle", { ...plan, clues: [{ ...clue, where: { besides: "mat" } }] })).not.toBe("");
  expect(faultsOf("recipe", { seed: 42, sizes: "4x3" })).toBe("");
  expect(faultsOf("recipe", { size: ["4x3"] })).not.toBe("");
  expect(faultsOf("recipe", { grades: ["tricky"] })).not.toBe("");
  expect(faultsOf("theme", { name: "No categories" })).not.toBe("");
  expect(faultsOf("puzzle", { categories: [], clues: [{ kind: "near" }] })).not.toBe("");
});
