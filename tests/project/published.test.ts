import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadCollection } from "../../src/project/collection/load.ts";
import { makePuzzles } from "../../src/project/collection/make.ts";
import { beginRecord, PUBLISHED, recordPublished, retiredPuzzles } from "../../src/project/published.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { recording, tempFolder, write } from "../support/folders.ts";

async function make(folder: string, seed: string): Promise<string[]> {
  const reporter = recording();
  await makePuzzles(folder, { collection: "club", overrides: { seed, sizes: ["3x2"], count: 2 }, jobs: 1 }, reporter);
  return reporter.notes.filter((note) => note.includes("QR code"));
}

const recorded = (folder: string): string[] => retiredPuzzles(folder, new Set()).map(({ puzzle }) => puzzle.id);

test("a published puzzle outlives its collection, and the user is told", async () => {
  const folder = tempFolder();
  await make(folder, "first");
  expect([await make(folder, "second"), existsSync(join(folder, PUBLISHED))]).toEqual([[], false]);
  const puzzles = await withWorkspace(folder, async (workspace) => {
    const { puzzles } = await loadCollection(workspace, "club");
    await recordPublished(workspace, puzzles);
    return puzzles;
  });
  expect(await make(folder, "second")).toEqual([]);
  expect(await make(folder, "third")).toEqual([
    expect.stringMatching(/^club: 2 puzzles .* keep their pages.*content\/published/),
  ]);
  expect(retiredPuzzles(folder, new Set([puzzles[0].id])).map(({ puzzle }) => puzzle)).toEqual([puzzles[1]]);

  const file = join(folder, PUBLISHED, `${puzzles[1].id}.json`);
  writeFileSync(file, JSON.stringify({ ...puzzles[1], clues: [] }));
  expect(() => recorded(folder)).toThrow(/is no longer the puzzle that was published/);
});

describe("a folder of version 1.0", () => {
  const FIXTURE = "tests/fixtures/collection-1";
  const puzzle = JSON.parse(
    readFileSync(
      join(
        FIXTURE,
        readdirSync(FIXTURE).find((name) => name.endsWith(".json"))!,
      ),
      "utf8",
    ),
  );
  const pageAt = (origin: string) => ({
    [`dist/puzzles/${puzzle.id}/index.html`]: `<link rel="canonical" href="${origin}/puzzles/${puzzle.id}/"><script type="application/json">${JSON.stringify({ puzzle })}</script>`,
  });

  function folderWith(files: Record<string, string>): string {
    const folder = tempFolder();
    cpSync(FIXTURE, join(folder, "content/puzzles/club"), { recursive: true });
    write(folder, files);
    return folder;
  }

  test.each([
    ["an address in its settings", { "content/site.yaml": "url: https://example.org/" }, 1],
    ["an address in its recipe", { "content/collections/club.yaml": "book: { site: https://example.org/ }" }, 1],
    ["a site built for an address", pageAt("https://example.org"), 1],
    ["a book with links", { "dist/books/club-a4.pdf": `/URI (https://example.org/puzzles/${puzzle.id}/)\n` }, 1],
    ["a printer's edition", { "dist/books/club-6x9-interior.pdf": "%PDF-" }, 1],
    ["only a site and a book with no address", { ...pageAt(""), "dist/books/club-a4.pdf": "%PDF-" }, 0],
  ])("with %s", async (_, files, kept) => {
    const folder = folderWith(files);
    expect(await make(folder, "other")).toHaveLength(kept);
    expect(recorded(folder)).toEqual([puzzle.id].slice(0, kept));
  });

  test("gets a removed collection's puzzles back from its pages, but only once", async () => {
    const folder = tempFolder(pageAt("https://example.org"));
    await withWorkspace(folder, beginRecord);
    expect(recorded(folder)).toEqual([puzzle.id]);
    rmSync(join(folder, PUBLISHED, `${puzzle.id}.json`));
    await withWorkspace(folder, beginRecord);
    expect(recorded(folder)).toEqual([]);
  });
});
