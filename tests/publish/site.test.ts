import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { startSite, writeFiles, type TestSite } from "../support/site.ts";
import { contentsOf, crawl, filesOf } from "../web/archive/crawl.ts";
import { OWN_PUZZLE } from "../web/archive/hostile.ts";
import { shelfOf } from "../web/archive/shelf.ts";

const HOME = "https://example.org/club/";
const FLAGS = ["--base", "/club/", "--site", "https://example.org"];
let site: TestSite;

const read = (path: string, out = site.out): string => readFileSync(join(out, path), "utf8");
const pagesIn = (out: string): string[] => filesOf(join(out, "puzzles"));
const run = (...args: string[]): { status: number | null; stdout: string; stderr: string } =>
  spawnSync(process.execPath, [join(PACKAGE_ROOT, "bin/zebrapress.mjs"), "site", ...args], {
    cwd: site.folder,
    encoding: "utf8",
  });

beforeAll(async () => {
  site = await startSite({
    base: "/club/",
    site: "https://example.org",
    collections: {
      "Été 5.b": { seed: "1", sizes: ["3x2", "4x3"], grades: ["easy", "medium"], count: 4 },
      thai: { seed: "1", sizes: ["3x2"], grades: ["easy"], count: 2, language: "th" },
    },
    files: {
      "content/puzzles/mine/own.json": OWN_PUZZLE,
      "content/puzzles/again/own.json": OWN_PUZZLE,
      "public/CNAME": "example.org",
      "public/favicon.svg": "<svg>mine</svg>",
      ...shelfOf("Été 5.b"),
    },
  });
});
afterAll(() => site?.close());

describe("a site under a base, with books", () => {
  test("has one page for each puzzle, a user's own in two collections included", () => {
    const ids = new Set(site.collections.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)));
    expect(ids.size).toBe(7);
    expect(pagesIn(site.out)).toEqual([...ids].sort().map((id) => `${id}/index.html`));
  });

  test("has no broken link, and none to another host", () => {
    const { followed, ...faults } = crawl(site.out, HOME);
    expect(faults).toEqual({ broken: [], foreign: [] });
    expect(followed).toBeGreaterThan(500);
  });

  test("gives each puzzle its language, a canonical link, a card and a place in the sitemap and the feed", () => {
    for (const { id, language } of site.collections.flatMap(({ puzzles }) => puzzles)) {
      const [page, url] = [read(`puzzles/${id}/index.html`), `${HOME}puzzles/${id}/`];
      expect(page).toContain(`<html lang="${language}">`);
      expect(page).toContain(language === "th" ? "วิธีไข" : "How to solve");
      expect(page).toContain(`<link rel="canonical" href="${url}">`);
      const card = readFileSync(
        join(site.out, /og:image" content="https:\/\/example.org\/club\/([^"]+)/.exec(page)![1]),
      );
      expect([card.readUInt32BE(16), card.readUInt32BE(20)]).toEqual([1200, 630]);
      expect(read("sitemap.xml")).toContain(`<loc>${url}</loc>`);
      expect(read("feed.xml")).toContain(`<link>${url}</link>`);
    }
  });

  test("offers each book with its cover, pages and size", () => {
    const page = read("downloads/index.html");
    for (const text of ["US Letter PDF", "A4 PDF", "24 pages, 1.2 MB", "/club/books/cover.png"])
      expect(page).toContain(text);
    expect(read("th/downloads/index.html")).toContain("24 หน้า");
  });

  test("suits GitHub Pages, and takes the user's public folder", () => {
    expect(filesOf(site.out).filter((path) => /(^|\/)_[^/]*\//.test(path))).toEqual([]);
    expect([read(".nojekyll"), read("CNAME"), read("favicon.svg")]).toEqual(["", "example.org", "<svg>mine</svg>"]);
  });

  test("publishes fonts and general pages only for the languages that it has", () => {
    const css = read(filesOf(site.out).find((path) => path.startsWith("assets/site."))!);
    expect(css).toContain('font-family:"Sarabun"');
    expect(css).not.toContain('font-family:"Noto Sans SC"');
    expect(["th", "zh"].map((code) => existsSync(join(site.out, code)))).toEqual([true, false]);
  });
});

describe("building again", () => {
  test("gives the same bytes in another folder, with copies of the books", () => {
    rmSync(join(site.folder, ".zebrapress"), { recursive: true });
    expect(run("--out", "else where", ...FLAGS)).toMatchObject({
      status: 0,
      stdout: "A site of 7 puzzles and 2 books in else where\n",
    });
    const only = { "books/shelf.json": undefined, ".zebrapress-site.json": undefined };
    expect({ ...contentsOf(join(site.folder, "else where")), ...only }).toEqual({ ...contentsOf(site.out), ...only });
  });

  test("changes nothing when the call is wrong or a puzzle has no single answer", () => {
    writeFiles(site.folder, { "essays/one.txt": "mine" });
    const before = contentsOf(site.out);
    expect(run("--out", "essays")).toMatchObject({ status: 2, stderr: expect.stringContaining("did not make") });
    expect(run("--site", "example.org").status).toBe(2);
    writeFiles(site.folder, {
      "content/puzzles/again/own.json": JSON.stringify({ ...JSON.parse(OWN_PUZZLE), clues: [] }),
    });
    expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("own.json") });
    expect(contentsOf(site.out)).toEqual(before);
    expect(filesOf(join(site.folder, "essays"))).toEqual(["one.txt"]);
    cpSync(join(site.folder, "content/puzzles/mine"), join(site.folder, "content/puzzles/again"), { recursive: true });
  });

  test("without books, an address or a collection leaves no stale page and no broken link", () => {
    for (const gone of ["dist/books", "content/puzzles/thai"]) rmSync(join(site.folder, gone), { recursive: true });
    expect(run("--base", "échecs club").status).toBe(0);
    expect(pagesIn(site.out)).toHaveLength(5);
    expect(["th", "collections/thai"].filter((path) => existsSync(join(site.out, path)))).toEqual([]);
    expect(crawl(site.out, "https://anywhere.example/%C3%A9checs%20club/")).toMatchObject({ broken: [], foreign: [] });
    expect(read("downloads/index.html")).toContain("There are no books here yet.");
    for (const page of pagesIn(site.out))
      expect(read(`puzzles/${page}`)).toMatch(/og:image" content="\/%C3%A9checs%20club\/cards\//);
  });
});
