import { readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { generateCollection } from "../../src/api/node.ts";
import { contentOf } from "../../src/book/resolve.ts";
import { printBook, type PrintBookOptions } from "../../src/publish/print/book.ts";
import { buildShelf } from "../../src/publish/print/shelf.ts";
import { loadCollection } from "../../src/project/collection/load.ts";
import { prepareBook } from "../../src/prepare/manuscript.ts";
import { silent } from "../../src/base/report.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { loadLanguage } from "../../src/project/catalogue.ts";
import { readShelf } from "../../src/project/shelf.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { firstHint, workedSolution } from "../../src/words/steps/steps.ts";
import { contents, recording, tempFolder, zebrapress, type Ended } from "../support/folders.ts";
import { collectionOf, keyText, puzzlesOf, readPdf, squeezed, type Read } from "../support/books.ts";
import { DiskWorld } from "../../src/project/world.ts";

const RECIPE = `
title: "Tea & <script> $& {a}"
seed: books
sizes: [3x2, 4x3, 5x5]
grades: [easy, medium]
count: 18
publish: all
book:
  author: Zoë Setter
  copyright: 2026 Zoë Setter
  isbn: 978-0-306-40615-7
  dedication: For </svg> Sam
  introduction: |
    Start wherever
    you like.
  solutions: true
`;

const folder = tempFolder({
  "content/collections/tea.yaml": RECIPE,
  "content/collections/toast.yaml": "{ sizes: [3x2], count: 2, book: { site: 'https://example.org/' } }",
});
const english = loadLanguage(folder, "en");
let puzzles: StoredPuzzle[];

beforeAll(async () => {
  await generateCollection({ folder, collection: "toast", jobs: 1 });
  puzzles = await generateCollection({ folder, collection: "tea", jobs: 1 });
});

/** Follows the printed page numbers from each puzzle to its hint, solution and answer, and back. */
function expectReferences({ pages }: Read, all: readonly StoredPuzzle[]): void {
  all.forEach((puzzle, index) => {
    const [title, name] = [squeezed(puzzle.title), squeezed(`${index + 1}. ${puzzle.title}`)];
    const start = `${index + 1}${title}`;
    const page = pages.findIndex((text) => text.includes(start) && text.includes(squeezed(puzzle.intro)));
    const open = pages[page].slice(pages[page].indexOf(start)) + (page % 2 === 0 ? pages[page + 1] : "");
    puzzle.clues.forEach((clue, at) => expect(open).toContain(squeezed(`${at + 1}. ${clue.text}`)));

    const entry = (word: string): string => {
      const target = Number(new RegExp(`${word}p\\.(\\d+)`).exec(open)![1]);
      expect(pages[target]).toContain(`${name}Puzzlep.${page}`);
      return pages[target].split(`${name}Puzzlep.${page}`)[1];
    };
    expect(entry("Answer").split("Puzzlep.")[0]).toContain(keyText(puzzle));
    expect(entry("Hint").split("Puzzlep.")[0]).toContain(squeezed(firstHint(puzzle, english)).slice(0, 40));
    expect(entry("Solution")).toContain(squeezed(workedSolution(puzzle, english)[0].text).slice(0, 40));
  });
  const list = pages.find((text) => /^\d+Contents/.test(text))!;
  for (const section of ["Introduction", "Howtosolve", "Easy", "Medium", "Hints", "Workedsolutions", "Answers"]) {
    const page = Number(new RegExp(`${section}(\\d+)`).exec(list)![1]);
    expect(pages[page]).toMatch(new RegExp(`^${page}${section}`));
  }
}

describe("the shelf", () => {
  const file = join(folder, "dist/books/tea-8.5x11.pdf");
  let book: Read;
  beforeAll(async () => {
    expect(await zebrapress(folder, "book")).toMatchObject({ code: 0 });
    book = await readPdf(file);
  });

  test("has each book in Letter and A4, with its true length", async () => {
    const a4 = await readPdf(join(folder, "dist/books/tea-a4.pdf"));
    expect(readShelf(folder).filter(({ collection }) => collection === "tea")).toMatchObject([
      { trim: "8.5x11", pages: book.pdf.numPages, bytes: statSync(file).size },
      { trim: "a4", pages: a4.pdf.numPages },
    ]);
    expect((await a4.pdf.getPage(2)).view.map((edge) => edge.toFixed(2))).toEqual(["0.00", "0.00", "595.28", "841.89"]);
    expectReferences(a4, puzzles);
  });

  test("has the same pages on both papers, each in the middle of its own with its links on their words", async () => {
    const a4 = await readPdf(join(folder, "dist/books/tea-a4.pdf"));
    expect(a4.pages).toEqual(book.pages);
    const fromMiddle = async ({ pdf, pages }: Read): Promise<number[]> => {
      const page = await pdf.getPage(pages.findIndex((text) => text.includes("Hintp.")));
      const { transform } = (await page.getTextContent()).items.find(({ str }) => str.startsWith("Hint"));
      const [{ rect }] = await page.getAnnotations();
      const [x, y] = transform.slice(4);
      expect([Math.abs(x - rect[0]) < 2, y > rect[1] && y < rect[3]]).toEqual([true, true]);
      return [x - page.view[2] / 2, y - page.view[3] / 2].map(Math.round);
    };
    expect(await fromMiddle(a4)).toEqual(await fromMiddle(book));
  });

  test("prints every clue, and page numbers that lead to each puzzle's own hint and answer", () => {
    expectReferences(book, puzzles);
  });

  test("prints the recipe's front matter as text", () => {
    const front = book.pages.slice(0, 7).join("");
    for (const words of ["Tea & <script> $& {a}", "© 2026 Zoë Setter", "ISBN 978-0-306-40615-7", "For </svg> Sam"])
      expect(front).toContain(squeezed(words));
  });

  test("has metadata, bookmarks and tags", async () => {
    const { pdf, pages } = book;
    const { info } = await pdf.getMetadata();
    expect(info).toMatchObject({ Title: "Tea & <script> $& {a}", Author: "Zoë Setter", Language: "en" });
    const marks = (await pdf.getOutline()).flatMap(({ items }) => items);
    expect(marks.map(({ title }) => title)).toEqual(puzzles.map(({ title }, index) => `${index + 1}. ${title}`));
    const last = (await pdf.getPageIndex(marks.at(-1).dest[0])) + 1;
    expect(pages[last]).toContain(squeezed(puzzles.at(-1)!.clues[0].text));
    expect(JSON.stringify(await (await pdf.getPage(last)).getStructTree())).toContain('"role":"H2"');
  });

  test("links each reference to the page that it names", async () => {
    const { pdf, pages } = book;
    const page = pages.findIndex((text) => text.includes("Hintp."));
    const links = await (await pdf.getPage(page)).getAnnotations();
    const targets = await Promise.all(links.map(async ({ dest }) => (await pdf.getPageIndex(dest[0])) + 1));
    expect(targets).toEqual([...pages[page].matchAll(/p\.(\d+)/g)].map(([, number]) => Number(number)));
  });

  test("records the puzzles that it printed with QR codes, and no others", async () => {
    const toast = await withWorkspace(folder, (workspace) => loadCollection(workspace, "toast"));
    expect(
      readdirSync(join(folder, "content/published"))
        .filter((name) => name.endsWith(".json"))
        .sort(),
    ).toEqual(toast.puzzles.map(({ id }) => `${id}.json`).sort());
  });

  test("prints only what has changed, gives the same bytes again, and goes on past a book that fails", async () => {
    const before = [readFileSync(file), statSync(file).mtimeMs] as const;
    const reporter = recording();
    await withWorkspace(folder, async (workspace) => {
      const [tea, toast] = [await loadCollection(workspace, "tea"), await loadCollection(workspace, "toast")];
      await buildShelf(workspace, [tea, toast], reporter);
      expect(reporter.notes).toEqual(["4 books unchanged, and not printed again."]);
      expect(statSync(file).mtimeMs).toBe(before[1]);

      rmSync(file);
      const faulty = [
        { ...toast, name: "script", title: "Zebra ዜ" },
        { ...toast, name: "image", book: { cover: { image: "absent.png" } } },
        { ...toast, name: "Tea" },
      ];
      const { books, failure } = await buildShelf(workspace, [tea, ...faulty, { ...toast, title: "Coffee" }], silent);
      expect(readFileSync(file).equals(before[0])).toBe(true);
      expect((await readPdf(join(folder, "dist/books/toast-a4.pdf"))).pages[2]).toContain("Coffee");
      expect(books.map(({ collection }) => collection)).toEqual(["tea", "tea", "toast", "toast"]);
      expect(failure).toMatchObject({
        exitCode: 2,
        message: expect.stringMatching(/"script".+U\+12DC[^]+"image".+absent\.png[^]+"Tea".+differ only in case/),
      });
    });
  });

  test("clears away only its own books", async () => {
    writeFileSync(join(folder, "dist/books/tea-a5.pdf"), "");
    await withWorkspace(folder, (workspace) => buildShelf(workspace, [], silent));
    expect(readdirSync(join(folder, "dist/books")).sort()).toEqual(["shelf.json", "tea-a5.pdf"]);
  });
});

describe("the print edition", () => {
  let ended: Ended;
  let book: Read;
  beforeAll(async () => {
    ended = await zebrapress(folder, "book --collection tea --trim 6x9 --edition print --out in.pdf --cover out.pdf");
    book = await readPdf(join(folder, "in.pdf"));
  });

  test("passes its preflight, and so does its cover", async () => {
    expect(ended.code).toBe(0);
    expect(ended.stdout).toMatch(/The interior passes[^]+Gutter[^]+The cover passes/);
    const cover = await (await readPdf(join(folder, "out.pdf"))).pdf.getPage(1);
    expect(cover.view[2] / 72).toBeCloseTo(2 * 6 + 0.25 + book.pdf.numPages * 0.002252, 3);
  });

  test("prints every clue and true page references", () => {
    expectReferences(book, puzzles);
  });

  test("has no links, bookmarks or metadata, and pages of exactly the trim", async () => {
    const { pdf } = book;
    expect(pdf.numPages % 2).toBe(0);
    expect(await pdf.getOutline()).toBeNull();
    expect((await pdf.getMetadata()).info).not.toHaveProperty("Title");
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      expect([page.view, await page.getAnnotations()]).toEqual([[0, 0, 432, 648], []]);
    }
  });
});

test("a book of several gatherings keeps its pages, links and tags in order", async () => {
  const many = puzzlesOf("4x3", "beginner", 150);
  const folder = tempFolder();
  const { file, pages: count } = await withWorkspace(folder, (workspace) =>
    printBook(workspace, collectionOf(many), { trim: "8x10", hints: false }, silent),
  );
  expect([file, readShelf(folder)]).toEqual([join(folder, "dist/books/test-8x10.pdf"), []]);
  const { pdf, pages } = await readPdf(file);
  expect(pdf.numPages).toBe(count);
  expect(count).toBeGreaterThan(150);
  const marks = (await pdf.getOutline()).flatMap(({ items }) => items);
  for (const [index, puzzle] of many.entries()) {
    const first = (await pdf.getPageIndex(marks[index].dest[0])) + 1;
    expect(pages[first]).toContain(squeezed(puzzle.title));
    // A whodunit's clues may all face its cards.
    const number = first + Number(Boolean(puzzle.culprit) && !pages[first].includes(squeezed(puzzle.clues[0].text)));
    expect(pages[number]).toContain(squeezed(puzzle.clues[0].text));
    const tags = JSON.stringify(await (await pdf.getPage(number)).getStructTree());
    expect(tags.match(/"role":"P"/g)!.length).toBeGreaterThan(puzzle.clues.length);
  }
});

describe("a book that cannot be printed", () => {
  test("a character that no font has is named before printing", () => {
    expect(() =>
      prepareBook(new DiskWorld(folder), collectionOf(puzzles), contentOf({}, { dedication: "For ዜ" })),
    ).toThrow(/U\+12DC.+dedication/);
  });

  test.each<[PrintBookOptions, RegExp]>([
    [{ edition: "screen", cover: "c.pdf" }, /--edition print/],
    [{ out: "content/collections/tea.yaml" }, /not a PDF/],
    [{ out: "Book.pdf", cover: "book.pdf" }, /the same file/],
    [{ browser: "nowhere/chrome" }, /no such program/],
  ])("%o is refused and changes nothing", async (options, message) => {
    const before = contents(folder);
    const printing = withWorkspace(folder, (workspace) => printBook(workspace, collectionOf(puzzles), options, silent));
    await expect(printing).rejects.toMatchObject({ exitCode: 2, message: expect.stringMatching(message) });
    expect(contents(folder)).toEqual(before);
  });

  test.each([
    ["--collection tee", /Did you mean "tea"/],
    ["--collection tea --trim 6z9", /Did you mean "6x9"/],
    ["--out a.pdf", /--collection/],
  ])("book %s exits 2 and changes nothing", async (flags, message) => {
    const before = contents(folder);
    const { code, stderr } = await zebrapress(folder, `book ${flags}`);
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(contents(folder)).toEqual(before);
  });
});
