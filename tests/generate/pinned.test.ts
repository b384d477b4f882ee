import { join } from "node:path";
import { expect, test } from "vitest";
import { readManifest } from "../../src/project/collection/manifest.ts";
import type { Overrides } from "../../src/project/recipe.ts";
import { makePuzzles } from "../../src/project/revise/make.ts";
import { silent } from "../../src/base/report.ts";
import { listThemes } from "../../src/project/catalogue.ts";
import { GENERATOR } from "../../src/generate/version.ts";
import { tempFolder } from "../support/folders.ts";

const PINNED: Record<string, Overrides> = {
  row: { seed: "42", sizes: ["5x5"], themes: ["houses"], count: 5 },
  grid: { seed: "zebra", sizes: ["4x3", "6x4"], themes: ["cafe"], count: 10 },
  chinese: { seed: "1", sizes: ["4x4"], themes: ["houses"], language: "zh", count: 2 },
  thai: { seed: "1", sizes: ["4x4"], themes: ["houses"], language: "th", count: 2 },
  magazine: { seed: "7", sizes: ["4x3"], devices: ["traits", "second-order", "sums", "counts"], count: 10 },
  whodunits: { seed: "7", sizes: ["4x3"], devices: ["traits", "liar"], count: 10 },
  plans: { seed: "7", family: "plan", sizes: ["5x5", "9x9"], count: 20 },
  "zh-plans": { seed: "7", family: "plan", sizes: ["6x6"], language: "zh", count: 2 },
  "th-plans": { seed: "7", family: "plan", sizes: ["6x6"], language: "th", count: 2 },
  advent: {},
  // With no theme named, every built-in one takes part, so adding a theme changes these.
  "any-theme": { seed: "7", count: 40 },
};

function pinsOfThemes(folder: string): Record<string, Overrides> {
  const pins = listThemes(folder).map(({ id, language }) => [
    `${language}-${id}`,
    { seed: "7", sizes: ["4x3"], themes: [id], language, count: 5 },
  ]);
  return Object.fromEntries(pins);
}

// If this fails, seeds give other bytes than they did. Raise GENERATOR, then run `npx vitest run pinned --update`.
test("seeds give the bytes that this version of the generator has always given", async () => {
  const folder = tempFolder();
  const hashes: Record<string, unknown> = {};
  for (const [collection, overrides] of Object.entries({ ...PINNED, ...pinsOfThemes(folder) })) {
    await makePuzzles(folder, { collection, overrides, jobs: 1 }, silent);
    hashes[collection] = readManifest(join(folder, "content/puzzles", collection))?.files;
  }
  await expect(`${JSON.stringify(hashes, null, 2)}\n`).toMatchFileSnapshot(
    `../fixtures/pinned/generator-${GENERATOR}.json`,
  );
});
