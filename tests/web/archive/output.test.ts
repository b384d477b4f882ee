import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { silent } from "../../../src/base/report.ts";
import { checkOutput, publish, readInventory } from "../../../src/publish/site/output.ts";
import { previewSite } from "../../../src/publish/site/preview.ts";
import { withWorkspace } from "../../../src/project/workspace/workspace.ts";
import { InputError } from "../../../src/base/errors.ts";
import { tempFolder, writeFiles } from "../../support/site.ts";
import { filesOf } from "./crawl.ts";
import { shelfOf } from "./shelf.ts";
import { SITE_INVENTORY } from "../../../src/project/disk/layout.ts";

let folder: string;
let dist: string;
beforeEach(() => {
  folder = tempFolder();
  dist = join(folder, "dist");
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const read = (path: string): string => readFileSync(join(dist, path), "utf8");

function publishFiles(files: Record<string, string>, base = "/"): Promise<string[]> {
  return withWorkspace(folder, async (workspace) => {
    const [staged, notes] = [workspace.scratch("site"), [] as string[]];
    writeFiles(staged, files);
    publish(workspace, staged, checkOutput(folder), base, { ...silent, note: (note) => notes.push(note) });
    return notes;
  });
}

test("a site that is too large for Cloudflare's drag and drop is told a way that works", async () => {
  // The index and the list of the site's files are two more.
  const pages = (count: number) => ({
    "index.json": "",
    ...Object.fromEntries(Array.from({ length: count }, (_, page) => [`${page}.html`, ""])),
  });
  expect(await publishFiles(pages(998))).toEqual([]);
  expect(await publishFiles(pages(999))).toEqual([expect.stringMatching(/1001 files.*wrangler pages deploy dist$/)]);
});

describe("the choice of folder", () => {
  test.each([".", "..", "content/site", "public", "dist/books", ".zebrapress/out"])("refuses %s", (out) => {
    expect(() => checkOutput(folder, out)).toThrow(InputError);
  });

  test("refuses a folder that holds someone's files, a file, and a link to the project", () => {
    writeFiles(folder, { "notes/essay.txt": "mine", "dist/index.html": "mine", "library/books/a.pdf": "mine" });
    symlinkSync(folder, join(folder, "loop"), "junction");
    expect(() => checkOutput(folder, "notes")).toThrow(/did not make.*essay\.txt/);
    expect(() => checkOutput(folder)).toThrow(/index\.html/);
    expect(() => checkOutput(folder, "library")).toThrow(/did not make/);
    expect(() => checkOutput(folder, "notes/essay.txt")).toThrow(/is a file/);
    expect(() => checkOutput(folder, "loop")).toThrow(/the project itself/);
  });

  test("takes a new folder, a fresh checkout, and a dist that holds only books", () => {
    writeFiles(folder, { "pages/.git/HEAD": "x", "pages/CNAME": "x", "dist/books/a.pdf": "x" });
    for (const out of ["new/deep", "pages", "dist"]) expect(checkOutput(folder, out)).toBe(join(folder, out));
  });

  test("refuses to guess when the list of our files is damaged", () => {
    writeFiles(dist, { [SITE_INVENTORY]: '{"format":1,"ba' });
    expect(() => checkOutput(folder)).toThrow(/damaged/);
  });
});

describe("replacing a site", () => {
  test("removes its old pages and keeps everything else", async () => {
    writeFiles(dist, { "books/a.pdf": "book" });
    await publishFiles({ "index.html": "old", "puzzles/a/index.html": "a", "puzzles/b/index.html": "b" });
    writeFiles(dist, { CNAME: "club.example", ".git/hooks/push": "hook", "puzzles/b/photo.jpg": "photo" });
    mkdirSync(join(dist, ".git/refs"));
    chmodSync(join(dist, ".git/hooks/push"), 0o755);
    symlinkSync("books/a.pdf", join(dist, "latest.pdf"));
    await publishFiles({ "index.html": "new", "puzzles/c/index.html": "c" });

    const kept = [".git/hooks/push", "CNAME", "books/a.pdf", "latest.pdf", "puzzles/b/photo.jpg"];
    expect(filesOf(dist)).toEqual([...kept, SITE_INVENTORY, "index.html", "puzzles/c/index.html"].sort());
    expect([read("index.html"), read("books/a.pdf")]).toEqual(["new", "book"]);
    expect([existsSync(join(dist, "puzzles/a")), existsSync(join(dist, ".git/refs"))]).toEqual([false, true]);
    expect(statSync(join(dist, ".git/hooks/push")).mode & 0o777).toBe(0o755);
    expect(readlinkSync(join(dist, "latest.pdf"))).toBe("books/a.pdf");
  });

  test("never writes over a user's file that a later site also has", async () => {
    await publishFiles({ "index.html": "old" });
    writeFiles(dist, { "robots.txt": "mine" });
    for (let run = 0; run < 2; run++) {
      expect(await publishFiles({ "index.html": "new", "robots.txt": "ours" })).toEqual([
        expect.stringContaining("robots.txt"),
      ]);
      expect(read("robots.txt")).toBe("mine");
    }
  });

  test("keeps the shelf's books, also where an earlier site had copies of them", async () => {
    await publishFiles({ "books/club-a4.pdf": "copy" });
    writeFiles(folder, shelfOf("club"));
    await publishFiles({ "index.html": "new" });
    expect(read("books/club-a4.pdf")).toBe("%PDF-");
  });

  test("opens a list of format 1", () => {
    cpSync("tests/fixtures/site/mark-1.json", join(dist, SITE_INVENTORY));
    expect(readInventory(dist)).toEqual({
      format: 1,
      base: "/club/",
      files: ["index.html", "puzzles/0123456789ab/index.html"],
    });
  });
});

describe("preview", () => {
  test("serves the site on loopback under its base, with its 404 page and without its .git", async () => {
    await publishFiles({ "index.html": "home", "404.html": "missing" }, "/club/");
    writeFiles(dist, { ".git/config": "private" });
    const { url, close } = await previewSite(folder, { port: 0 });
    const get = (path: string): Promise<string> =>
      fetch(new URL(path, url)).then(async (response) => `${response.status} ${await response.text()}`);
    try {
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/club\/$/);
      expect(await Promise.all(["", "/", "/club"].map(get))).toEqual(Array(3).fill("200 home"));
      expect(await Promise.all(["nowhere/", "/index.html", ".git/config"].map(get))).toEqual(
        Array(3).fill("404 missing"),
      );
      await expect(previewSite(folder, { port: Number(new URL(url).port) })).rejects.toThrow(/in use/);
    } finally {
      await close();
    }
  });

  test("says how to get a site when there is none", async () => {
    await expect(previewSite(folder, {})).rejects.toThrow(/no built site[^]*zebrapress site/);
  });
});
