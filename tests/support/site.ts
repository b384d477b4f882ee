import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { AxeResults } from "axe-core";
import { lock } from "proper-lockfile";
import type { Page } from "puppeteer-core";
import { silent } from "../../src/base/report.ts";
import type { Collection } from "../../src/project/collection/collection.ts";
import { loadCollections } from "../../src/project/collection/load.ts";
import type { Overrides } from "../../src/project/recipe.ts";
import { makePuzzles } from "../../src/project/revise/make.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { buildSite } from "../../src/publish/site/site.ts";
import { HOSTILE, OWN_PUZZLE } from "../web/archive/hostile.ts";
import { shelfOf } from "../web/archive/shelf.ts";
import { MAGAZINE, WHODUNIT } from "../web/cases.ts";

export const ADDRESS = { base: "/club/", site: "https://example.org" };

const COLLECTIONS: Record<string, Overrides> = {
  club: { seed: "1", sizes: ["4x3", "5x3"], grades: ["easy", "medium"], count: 64 },
  grids: { seed: "play", sizes: ["4x3"], grades: ["medium"], count: 2, themes: ["cafe"] },
  houses: { seed: "play", sizes: ["5x5"], grades: ["expert"], count: 1, themes: ["houses"] },
  "Été 5.b": { seed: "1", sizes: ["5x4"], grades: ["easy"], count: 2, themes: ["market", "vet"] },
  "first-steps": { seed: "1", sizes: ["3x2"], grades: ["beginner"], count: 1 },
  "picture-puzzles": { seed: "1", sizes: ["3x2"], grades: ["beginner"], count: 1, themes: ["little-pets"] },
  hanzi: { seed: "1", sizes: ["3x2"], grades: ["easy"], count: 3, language: "zh" },
  thai: { seed: "1", sizes: ["3x2"], grades: ["easy"], count: 2, language: "th", themes: ["market"] },
};

const text = JSON.stringify(HOSTILE);
const FILES = {
  "content/site.yaml": `description: ${text}\nfooter: ${text}\nname: "</title><b>{a}"\ncolours: { accent: "#ffd000" }`,
  "content/collections/mine.yaml": `title: ${text}\ndescription: ${text}`,
  "content/puzzles/mine/own.json": OWN_PUZZLE,
  "content/puzzles/zz-again/own.json": OWN_PUZZLE,
  "content/puzzles/cases/whodunit.json": WHODUNIT,
  "content/puzzles/cases/magazine.json": MAGAZINE,
  "public/CNAME": "example.org",
  "public/favicon.svg": "<svg>mine</svg>",
  ...shelfOf("mine"),
};

export const tempFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), "zebrapress-site-")));

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}

export interface SharedSite {
  folder: string;
  out: string;
  collections: Collection[];
}

async function build(folder: string): Promise<Collection[]> {
  writeFiles(folder, FILES);
  for (const [collection, overrides] of Object.entries(COLLECTIONS))
    await makePuzzles(folder, { collection, overrides, jobs: 1 }, silent);
  return withWorkspace(folder, async (workspace) => {
    await buildSite(workspace, ADDRESS, silent);
    return loadCollections(workspace);
  });
}

/** Real puzzles and their site, built once for all test files. A test that changes them takes a copy. */
export async function sharedSite(): Promise<SharedSite> {
  const home = (process.env.ZEBRAPRESS_TEST_SITES ??= tempFolder());
  const [folder, done] = [join(home, "club"), join(home, "club.json")];
  const release = await lock(home, {
    lockfilePath: `${folder}.lock`,
    stale: 600_000,
    retries: { retries: 3000, factor: 1, minTimeout: 200 },
  });
  try {
    if (!existsSync(done)) writeFileSync(done, JSON.stringify(await build(folder)));
  } finally {
    await release();
  }
  return { folder, out: join(folder, "dist"), collections: JSON.parse(readFileSync(done, "utf8")) as Collection[] };
}

/** What axe finds wrong with the page as it stands, a line for each element. */
export async function axeViolations(page: Page): Promise<string[]> {
  // Halfway through a fade, colours have less contrast than the reader is left with.
  await page.evaluate(
    "Promise.allSettled(document.getAnimations().filter((a) => a.effect.getTiming().iterations < Infinity).map((a) => a.finished))",
  );
  // A page's policy may refuse a script tag.
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = (await page.evaluate("axe.run({ resultTypes: ['violations'] })")) as AxeResults;
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
