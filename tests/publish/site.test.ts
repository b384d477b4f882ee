import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { sharedSite, tempFolder, writeFiles, type SharedSite } from "../support/site.ts";
import { contentsOf, crawl, filesOf } from "../web/archive/crawl.ts";
import { OWN_PUZZLE } from "../web/archive/hostile.ts";

const HOME = "https://example.org/club/";
const FLAGS = ["--base", "/club/", "--site", "https://example.org"];
let site: SharedSite;
let ids: string[];

const read = (path: string, out = site.out): string => readFileSync(join(out, path), "utf8");
const pagesIn = (out: string): string[] => filesOf(join(out, "puzzles"));
const run = (...args: string[]): { status: number | null; stdout: string; stderr: string } =>
  spawnSync(process.execPath, [join(PACKAGE_ROOT, "bin/zebrapress.mjs"), "site", ...args], {
    cwd: site.folder,
    encoding: "utf8",
  });

beforeAll(async () => {
  const [shared, folder] = [await sharedSite(), tempFolder()];
  cpSync(shared.folder, folder, { recursive: true });
  site = { ...shared, folder, out: join(folder, "dist") };
  ids = [...new Set(site.collections.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)))].sort();
});
afterAll(() => site && rmSync(site.folder, { recursive: true }));

describe("a site under a base, with books", () => {
  test("has one page for each puzzle, a user's own in two collections included", () => {
    expect(ids).toHaveLength(79);
    expect(pagesIn(site.out)).toEqual(ids.map((id) => `${id}/index.html`));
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
      expect(page).toContain({ th: "วิธีไข", zh: "解题方法" }[language] ?? "How to solve");
      expect(page).toContain(`<link rel="canonical" href="${url}">`);
      const card = readFileSync(
        join(site.out, /og:image" content="https:\/\/example.org\/club\/([^"]+)/.exec(page)![1]),
      );
      expect([card.readUInt32BE(16), card.readUInt32BE(20)]).toEqual([1200, 630]);
      expect(read("sitemap.xml")).toContain(`<loc>${url}</loc>`);
    }
    for (const { puzzles } of site.collections)
      for (const { id, slot = Infinity } of puzzles)
        if (slot >= puzzles.length - 20) expect(read("feed.xml")).toContain(`<link>${HOME}puzzles/${id}/</link>`);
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

  test("gives the Chinese font only to pages of Chinese", () => {
    const pages = ["index.html", "th/index.html", "zh/index.html"];
    expect(pages.map((page) => read(page).includes("assets/chinese."))).toEqual([false, false, true]);
    expect(read(filesOf(site.out).find((path) => path.startsWith("assets/site."))!)).toContain('font-family:"Sarabun"');
  });
});

describe("building again", () => {
  test("gives the same bytes in another folder, with copies of the books", () => {
    rmSync(join(site.folder, ".zebrapress"), { recursive: true });
    expect(run("--out", "else where", ...FLAGS)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^A site of 79 puzzles and 2 books in else where\n.*this is public/),
      stderr: expect.stringContaining(`Add the line "Sitemap: ${HOME}sitemap.xml" to https://example.org/robots.txt`),
    });
    const only = { "books/shelf.json": undefined, ".zebrapress-site.json": undefined };
    expect({ ...contentsOf(join(site.folder, "else where")), ...only }).toEqual({ ...contentsOf(site.out), ...only });
  });

  test("changes nothing when the call is wrong or a puzzle has no single answer", () => {
    writeFiles(site.folder, { "essays/one.txt": "mine" });
    const before = contentsOf(site.out);
    expect(run("--out", "essays")).toMatchObject({ status: 2, stderr: expect.stringContaining("did not make") });
    expect([run("--site", "example.org").status, run("--out", "site.pdf").status]).toEqual([2, 2]);
    writeFiles(site.folder, {
      "content/puzzles/zz-again/own.json": JSON.stringify({ ...JSON.parse(OWN_PUZZLE), clues: [] }),
    });
    expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("own.json") });
    expect(contentsOf(site.out)).toEqual(before);
    expect(filesOf(join(site.folder, "essays"))).toEqual(["one.txt"]);
    cpSync(join(site.folder, "content/puzzles/mine"), join(site.folder, "content/puzzles/zz-again"), {
      recursive: true,
    });
  });

  test("keeps published pages unlisted until their files are removed, and leaves no stale page or broken link", () => {
    const idsOf = (wanted: string): string[] =>
      site.collections.find(({ name }) => name === wanted)!.puzzles.map(({ id }) => id);
    const [removed, retired] = [[...idsOf("hanzi"), ...idsOf("club")], idsOf("thai")];
    const gone = [
      "dist/books",
      ...["thai", "hanzi", "club"].map((name) => `content/puzzles/${name}`),
      ...removed.map((id) => `content/published/${id}.json`),
    ];
    for (const path of gone) rmSync(join(site.folder, path), { recursive: true });
    expect(run("--base", "échecs club")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("2 unlisted pages of puzzles that have left"),
    });
    expect(pagesIn(site.out)).toEqual(ids.filter((id) => !removed.includes(id)).map((id) => `${id}/index.html`));
    for (const id of retired) {
      expect(read(`puzzles/${id}/index.html`)).toMatch(/content="noindex"[^]*<zebra-player/);
      expect(["index.json", "sitemap.xml", "feed.xml"].filter((list) => read(list).includes(id))).toEqual([]);
    }
    // An unlisted puzzle keeps the general pages in its language.
    expect(["th", "zh", "collections/thai"].filter((path) => existsSync(join(site.out, path)))).toEqual(["th"]);
    expect(filesOf(site.out).filter((path) => path.startsWith("assets/chinese"))).toEqual([]);
    expect(crawl(site.out, "https://anywhere.example/%C3%A9checs%20club/")).toMatchObject({ broken: [], foreign: [] });
    expect(read("downloads/index.html")).toContain("There are no books here yet.");
    for (const page of pagesIn(site.out))
      expect(read(`puzzles/${page}`)).toMatch(/og:image" content="\/%C3%A9checs%20club\/cards\//);
  });
});
