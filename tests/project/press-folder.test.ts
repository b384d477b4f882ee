import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rescueFromDist } from "../../src/project/press-folder.ts";
import { bookPaths } from "../../src/publish/print/output.ts";
import { contents, recording, tempFolder } from "../support/folders.ts";
import { runWorksheets } from "../../src/cli/worksheets.ts";

test("a print edition goes to press, and a screen book to the shelf", () => {
  const folder = tempFolder();
  const both = { cover: true, listing: true } as const;
  expect(bookPaths(folder, "tea-6x9", both, "hardcover")).toEqual({
    file: join(folder, "press/tea-6x9-hardcover-interior.pdf"),
    cover: join(folder, "press/tea-6x9-hardcover-cover.pdf"),
    listing: join(folder, "press/tea-6x9-hardcover-listing"),
  });
  expect(bookPaths(folder, "tea-a5", {}, "booklet").file).toBe(join(folder, "press/tea-a5-booklet.pdf"));
  expect(bookPaths(folder, "tea-a5", {}, undefined, true).file).toBe(join(folder, "dist/books/tea-a5.pdf"));
  expect(bookPaths(folder, "tea-a5", {}, undefined, false).file).toBe(join(folder, "press/tea-a5.pdf"));
});

test.each(["dist/a", "dist/books/a", "Dist/new/a", "public/a", "press/../dist/a", "link/new/a", "pages/deep/a"])(
  "no file of a print edition may be %s",
  (path) => {
    const folder = tempFolder({ "dist/index.html": "", "pages/.zebrapress-site.json": "{}" });
    symlinkSync(join(folder, "dist"), join(folder, "link"), "junction");
    for (const named of [{ out: `${path}.pdf` }, { cover: `${path}.pdf` }, { listing: path }])
      expect(() => bookPaths(folder, "tea", named, "paperback")).toThrow(/is published[^]+press\//);
    expect(bookPaths(folder, "tea", { out: "distant/a.pdf" }, "paperback").file).toBe(join(folder, "distant/a.pdf"));
  },
);

test("what an earlier release left in dist is moved to press, and replaces nothing there", () => {
  const stay = { "dist/books/tea-a4.pdf": "screen", "dist/club-booklet.pdf": "theirs", "dist/a-handout.pdf": "public" };
  const folder = tempFolder({
    ...stay,
    "dist/books/tea-6x9-interior.pdf": "old",
    "dist/worksheets/monday.pdf": "names",
    "press/tea-6x9-interior.pdf": "new",
  });
  const reporter = recording();
  rescueFromDist(folder, ["a-handout.pdf"], reporter);
  rescueFromDist(folder, ["a-handout.pdf"], reporter);
  expect(contents(folder)).toEqual({
    ...stay,
    "press/tea-6x9-interior.pdf": "new",
    "press/tea-6x9-interior-2.pdf": "old",
    "press/monday.pdf": "names",
  });
  expect(reporter.notes).toEqual([expect.stringMatching(/2 files[^]+interior\.pdf is now press.tea-6x9-interior-2/)]);
});

test("a shelf that is a link to another folder is cleared too", () => {
  const [folder, elsewhere] = [tempFolder(), tempFolder({ "tea-6x9-interior.pdf": "old" })];
  mkdirSync(join(folder, "dist"));
  symlinkSync(elsewhere, join(folder, "dist/books"), "junction");
  rescueFromDist(folder, [], recording());
  expect(existsSync(join(elsewhere, "tea-6x9-interior.pdf"))).toBe(false);
  expect(readFileSync(join(folder, "press/.gitignore"), "utf8")).toBe("*\n");
});

test("worksheets go to no published folder, even from inside one", async () => {
  const folder = tempFolder({ "content/collections/tea.yaml": "", "public/CNAME": "" });
  const flags = { count: 1, seed: "one" };
  for (const [home, named] of [
    [folder, { out: "dist/a.pdf" }],
    [folder, { keyOut: "public/a.pdf" }],
    [join(folder, "public"), {}],
  ] as const)
    await expect(runWorksheets(home, undefined, { ...flags, ...named })).rejects.toThrow(/is published, so worksheets/);
});
