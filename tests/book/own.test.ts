import { describe, expect, test } from "vitest";
import { byChapter } from "../../src/book/chapters.ts";
import { BUILT_IN } from "../../src/book/interior.ts";
import { parseMarkdown } from "../../src/book/own/markdown.ts";
import { wordsOfPassages } from "../../src/book/own/passages.ts";
import { parseTrim } from "../../src/book/trims.ts";
import type { Stock } from "../../src/book/volume.ts";
import { findRecipe } from "../../src/project/recipe.ts";
import { pagesOf, prepareBook } from "../../src/prepare/manuscript.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { collectionOf, puzzlesOf, squeezed } from "../support/books.ts";
import { tempFolder, write } from "../support/folders.ts";
import { KDP, expectPrintable, expectPuzzles, wordsOf } from "../support/pages.ts";
import type { BoundPages } from "../../src/book/page/pages.ts";
import { bookSettingsOf } from "../../src/publish/print/settings.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { outlineOf } from "../../src/family/outlines.ts";

const ABOUT = `---
layout: page
---
# About Ann

Ann has set puzzles for *thirty* years, and **never** repeats one <b>$& {page}</b>.<!-- check this -->
Write to [her](mailto:ann@example.org).

![Ann at her desk](my%20desk.svg "40%")

1. One
2. Two, with *some* stress
   - Within

| Title | Year |
|---|---|
| Rainy Day Logic | 2025 |

${"It goes on, *and on*, at length. ".repeat(300)}
`;
const folder = tempFolder({
  "content/pages/about.md": ABOUT,
  "content/pages/my desk.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><path d="M0 0h4v2z"/></svg>',
  "content/pages/note.md": "A word of our own.",
  "content/pages/lost.md": "# Lost\n\n![](gone.png)",
  "content/pages/odd.md": "Amharic: ሀ",
});
const beginner = puzzlesOf("3x2", "beginner", 6).map((puzzle, at) => ({
  ...puzzle,
  theme: at % 2 ? "cafe" : "houses",
}));
const puzzles = [...beginner, ...puzzlesOf("4x3", "easy", 3), ...puzzlesOf("3x2", "easy", 3)];

const { gallery } = new DiskWorld(folder);
await gallery.load(["content/pages/my desk.svg"], () => expect.unreachable());

/** Typesets from the lines under a recipe's `book:`. Puzzles that are given are in a running order of the user's. */
function set(lines: string, arranged?: StoredPuzzle[], stock?: Stock): BoundPages {
  write(folder, { "content/collections/test.yaml": `title: Test\nbook:\n${lines.replace(/^/gm, "  ")}` });
  const { book } = findRecipe(folder, "test")!;
  const listed = puzzles.map((puzzle) => ({ puzzle }));
  const collection = collectionOf(arranged ?? byChapter(listed, book, outlineOf).map(({ puzzle }) => puzzle), { book });
  return pagesOf(
    prepareBook(Object.assign(new DiskWorld(folder), { gallery }), collection, bookSettingsOf(folder, collection, {})),
    parseTrim("6x9"),
    stock,
  );
}
const sections = ({ bookmarks }: BoundPages): string[] => bookmarks.flatMap(({ title, depth }) => (depth ? [] : title));
const chapters = (bound: BoundPages): string[] => sections(bound).slice(3, -2);
const pageAt = (bound: BoundPages, title: string): string =>
  wordsOf(bound.pages[bound.bookmarks.find((mark) => mark.title === title)!.page - 1]);
const allOf = (bound: BoundPages): string => bound.pages.map(wordsOf).join("");

describe("chapters", () => {
  test("go by size, smallest first, and by theme", () => {
    expect(chapters(set("chapters: size"))).toEqual(["3 × 2", "4 × 3"]);
    expect(pageAt(set("chapters: size"), "4 × 3")).toContain("Puzzles10–12");
    expect(pageAt(set("chapters: theme"), "Lunch at the café")).toContain("Puzzles4–");
  });

  test("have the user's names, order and text, and one takes the rest", () => {
    const bound = set(`chapters:
  - { title: The Rest }
  - { title: Big Ones, sizes: 4x3, text: "Take *your* time." }
  - { title: Coffee, themes: cafe, grades: beginner }`);
    expect(chapters(bound)).toEqual(["The Rest", "Big Ones", "Coffee"]);
    expect(pageAt(bound, "Big Ones")).toContain(squeezed("Puzzles 7–9 Take your time."));
    expect(pageAt(bound, "Contents")).toMatch(/TheRest.+BigOnes.+Coffee/);
  });

  test("that list numbers move no puzzle, and leave the others to their grade", () => {
    const bound = set("chapters:\n  - { title: Late, puzzles: [5-6] }\n  - { title: Early, puzzles: [1-3, 4] }");
    expect(chapters(bound)).toEqual(["Early", "Late", "Easy"]);
    expectPuzzles(bound, puzzles);
  });

  test("follow a running order, and refuse one that scatters them", () => {
    const lines = "chapters:\n  - { title: First, grades: beginner }\n  - { title: Second, grades: easy }";
    const moved = [...puzzles.slice(7), ...puzzles.slice(0, 3), puzzles[6], ...puzzles.slice(3, 6)];
    expect(chapters(set(lines, moved))).toEqual(["Second", "First"]);
    expectPuzzles(set(lines, moved), moved);
    expect(() => set("chapters: theme", beginner)).toThrow(/test.yaml, line 3: .+scatters[^]+--sort/);
  });

  test.each([
    ["{ grades: expert }", /line 5: No puzzle[^]+beginner, easy/],
    ["{ puzzles: 40 }", /line 5: There is no puzzle "40"/],
    ["{ grade: easy }", /line 5[^]+"grades"/],
  ])("name the line of %s", (chapter, message) => {
    expect(() => set(`chapters:\n  - { grades: beginner }\n  - ${chapter}`)).toThrow(message);
  });

  test("open with words that need no other chapter", () => {
    const opener = pageAt(set("hints: false", puzzles.slice(6)), "Easy");
    // The list of puzzles follows, and a title may have any word.
    const [words] = opener.split(`1.${puzzles[6].title.replace(/\s/g, "")}`);
    expect(words).not.toMatch(/same|also|above|hint/i);
  });
});

describe("own pages", () => {
  test("are set whole, as text, with their pictures and links", () => {
    const bound = set("pages: [{ file: content/pages/about.md }]", undefined, KDP);
    expectPrintable(bound, KDP.printer.smallestType);
    const first = pageAt(bound, "About Ann");
    expect(first).toContain(
      squeezed(
        "Ann has set puzzles for thirty years, and never repeats one <b>$& {page}</b>. Write to her (ann@example.org).",
      ),
    );
    expect(first).toContain(squeezed("Title Year Rainy Day Logic 2025"));
    expect(first).not.toContain("layout");
    expect(allOf(bound).match(/atlength/g)?.length).toBeGreaterThan(295);
    const { page } = bound.bookmarks.at(-1)!;
    const picture = bound.pages[page - 1].find((box) => box.kind === "group")!;
    expect(picture.width / picture.height).toBeCloseTo(2);
    expect(bound.links).toContainEqual(expect.objectContaining({ page, to: { url: "mailto:ann@example.org" } }));
  });

  test.each([
    ["at: front", "Contents"],
    ["at: back", "Answers"],
    ["before: easy", "Beginner"],
    ["before: 1", "How to solve"],
    ["before: hints", "Easy"],
  ])("go %s, and are in the contents", (place, after) => {
    const bound = set(`pages: [{ file: pages/about.md, ${place} }]`);
    expect(sections(bound)[sections(bound).indexOf("About Ann") - 1]).toBe(after);
    expect(pageAt(bound, "Contents")).toContain(
      `AboutAnn${bound.bookmarks.find(({ title }) => title === "About Ann")!.page}`,
    );
  });

  test.each([...BUILT_IN.filter((name) => !["openers", "notes"].includes(name)), "Easy"])("replace %s", (name) => {
    expect(allOf(set(`pages: [{ file: pages/note.md, replaces: ${name} }]`))).toContain("Awordofourown.");
  });

  test("leave no reference to what they replace, or to what is left out", () => {
    const bound = set("without: [answers, how-to-solve, contents]\npages: [{ file: pages/note.md, replaces: hints }]");
    expect(sections(bound)).toEqual(["Rainy Day Logic", "Beginner", "Easy"]);
    expect(allOf(bound)).not.toMatch(/Hint|Answerp\.|Howtosolve/);
    const bare = set(`without: [${BUILT_IN.join(", ")}]`);
    expect(wordsOf(bare.pages[0])).toContain(squeezed(puzzles[0].intro));
    expect(wordsOf(bare.pages.at(-1))).toContain(squeezed(puzzles.at(-1)!.intro));
  });

  test.each([
    ["pages:\n  - file: content/pages/abut.md", /test.yaml, line 4: There is no file .+abut.md[^]+about.md/],
    ["pages:\n  - file: pages/lost.md", /test.yaml, line 4: .+lost.md, line 3: There is no file .+gone.png/],
    ["pages:\n  - file: ../note.md", /line 4: .+outside/],
    ["pages:\n  - file: pages/odd.md", /U\+1200.+odd.md/],
    ["pages:\n  - file: pages/note.md\n    before: Esay", /line 5: .+no chapter or page "Esay"[^]+Easy/],
    ["author: Ann\nlogo: logo.png", /line 4: There is no file .+logo.png/],
    ["fonts:\n  text: Literatta", /line 4: There is no font[^]+Literata/],
  ])("are refused with the place of the fault: %s", (lines, message) => {
    expect(() => set(lines)).toThrow(message);
  });

  test("join wrapped lines as their script does", () => {
    const words = (markdown: string): string =>
      wordsOfPassages(parseMarkdown(markdown, () => expect.unreachable(), "a.md"));
    expect(["one\r\ntwo", "你好\n世界"].map(words)).toEqual(["one two", "你好世界"]);
  });
});

test("the recipe's own words are printed with curly quotes, and a chapter is found by its title as typed", () => {
  const bound = set(`title: Ann's Book
dedication: For "Bo" --- always
chapters: [{ title: Bo's Turn, text: It's easy. }]
pages: [{ file: pages/note.md, before: Bo's Turn }]`);
  for (const words of ["Ann’s Book", "For “Bo” — always", "Bo’s Turn", "It’s easy."])
    expect(allOf(bound)).toContain(squeezed(words));
});
