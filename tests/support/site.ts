import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { AxeResults } from "axe-core";
import type { Page } from "puppeteer-core";
import { loadCollections } from "../../src/project/collection/load.ts";
import { makePuzzles, type Overrides } from "../../src/project/collection/make.ts";
import { silent } from "../../src/base/report.ts";
import { serveFolder } from "../../src/publish/serve.ts";
import { buildSite, planSite, type SiteOptions } from "../../src/publish/site/site.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import type { Collection } from "../../src/project/collection/collection.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";

export interface TestSiteOptions extends SiteOptions {
  /** The collections to generate, by name. */
  collections?: Record<string, Overrides>;
  /** Files to put in the project first, by their paths in it. */
  files?: Record<string, string | Uint8Array>;
}

export interface TestSite {
  folder: string;
  out: string;
  /** The home page's address, with the base and a closing slash. */
  url: string;
  collections: Collection[];
  urlOf(puzzle: Pick<StoredPuzzle, "id">): string;
  close(): Promise<void>;
}

const SMALL: Record<string, Overrides> = {
  small: { seed: "test", sizes: ["3x2", "4x3"], grades: ["easy", "medium"], count: 4 },
};

export const tempFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), "zebrapress-site-")));

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}

/** Generates real puzzles in a temporary folder, builds their site and serves it. Share one among a file's tests. */
export async function startSite({
  collections = SMALL,
  files = {},
  ...options
}: TestSiteOptions = {}): Promise<TestSite> {
  const folder = tempFolder();
  writeFiles(folder, files);
  for (const [collection, overrides] of Object.entries(collections))
    await makePuzzles(folder, { collection, overrides, jobs: 1 }, silent);
  const loaded = await withWorkspace(folder, async (workspace) => {
    await buildSite(workspace, options, silent);
    return loadCollections(workspace);
  });
  const { out, address } = planSite(folder, options);
  const { url, close } = await serveFolder(out, { base: address.base });
  return {
    folder,
    out,
    url,
    collections: loaded,
    urlOf: ({ id }) => `${url}puzzles/${id}/`,
    async close() {
      await close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** What axe finds wrong with the page as it stands, a line for each element. */
export async function axeViolations(page: Page): Promise<string[]> {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const { violations } = (await page.evaluate("axe.run({ resultTypes: ['violations'] })")) as AxeResults;
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
