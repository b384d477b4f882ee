import { expect, test } from "vitest";
import { GRADES } from "../../../src/puzzle/grade.ts";
import { filtered, sizesSmallestFirst } from "../../../src/web/archive/filter.ts";
import { PAGE_SIZE, listPagesOf } from "../../../src/web/archive/list.ts";
import { randomPuzzle } from "../../../src/web/archive/pick.ts";
import { packIndex, unpackIndex, type Listed } from "../../../src/web/archive/puzzle-index.ts";
import { sitemaps } from "../../../src/web/archive/sitemap.ts";

const listOf = (count: number): Listed[] =>
  Array.from({ length: count }, (_, index) => ({
    id: String(index).padStart(12, "0"),
    title: index === 7 ? "Zoë’s Café" : `Title ${index}`,
    grade: GRADES[index % 5],
    score: index,
    size: ["5x5", "3x2", "4x3"][index % 3],
    theme: "houses",
    language: index % 4 === 0 ? "th" : "en",
    collection: "all",
    number: index + 1,
  }));
const scores = (list: Listed[]): number[] => list.map(({ score }) => score);

test("the index gives back what went in, in under 50 bytes a puzzle", () => {
  const listed = listOf(6000);
  const text = JSON.stringify(packIndex(listed));
  expect(unpackIndex(JSON.parse(text))).toEqual(listed);
  expect(text.length).toBeLessThan(50 * listed.length);
});

test("filters combine, and keep to the reader's language unless asked", () => {
  const listed = listOf(40);
  expect(scores(filtered(listed, { grade: "beginner", size: "5x5" }, "en"))).toEqual([15, 30]);
  expect(scores(filtered(listed, { grade: "beginner", size: "5x5", language: "all" }, "en"))).toEqual([15, 30, 0]);
  expect(scores(filtered(listed, { grade: "easy", language: "th", sort: "hardest" }, "en"))).toEqual([36, 16]);
  expect(scores(filtered(listed.slice(0, 3), { sort: "smallest", language: "all" }, "en"))).toEqual([1, 2, 0]);
  expect(scores(filtered(listed, { q: " cafe ZOE'S" }, "en"))).toEqual([7]);
});

test("a puzzle in two collections is listed once, and found in either", () => {
  const [puzzle] = listOf(1);
  const listed = [puzzle, { ...puzzle, collection: "best" }];
  for (const collection of ["", "all", "best"]) expect(filtered(listed, { collection }, "en")).toHaveLength(1);
});

test("a collection's sizes run by their cells, so that one long grid is not its largest", () => {
  const sizes = ["4x3", "5x1", "3x1", "3x2", "5x1"].map((size) => ({ size }));
  expect(sizesSmallestFirst(sizes)).toEqual(["3x1", "5x1", "3x2", "4x3"]);
});

test("pages hold every row once", () => {
  const listed = listOf(PAGE_SIZE * 2 + 1);
  expect(listPagesOf(listed).flatMap(({ rows }) => rows)).toEqual(listed);
  expect([0, PAGE_SIZE, PAGE_SIZE + 1].map((count) => listPagesOf(listOf(count)).length)).toEqual([1, 1, 2]);
});

test.each(["7", "#7", "No. 7", "第７题", "ข้อ 7", "Puzzle 7", "case #07", "ปริศนาที่ ๗", "谜题7"])(
  "a search for %s finds that number of the book",
  (q) => {
    expect(scores(filtered(listOf(7), { q }, "en"))).toEqual([6]);
  },
);

test("a search for a title with a number in it finds only that title", () => {
  expect(scores(filtered(listOf(7), { q: "title 3" }, "en"))).toEqual([3]);
});

test("a random puzzle is one that is not solved, while there is one", () => {
  const listed = listOf(40);
  const progress = new Map(listed.map(({ id }) => [id, "solved" as const]));
  expect(listed).toContain(randomPuzzle(listed, "en", progress));
  progress.delete(listed[9].id);
  expect(randomPuzzle(listed, "en", progress)).toBe(listed[9]);
});

test("a sitemap is split where the protocol's limit falls", () => {
  const paths = Array.from({ length: 50_001 }, (_, index) => `${index}/`);
  const files = sitemaps(paths, (path) => `https://example.org/${path}`);
  expect(files.map(({ name, xml }) => [name, xml.split("<loc>").length - 1])).toEqual([
    ["sitemap", 2],
    ["sitemap-1", 50_000],
    ["sitemap-2", 1],
  ]);
  expect(files[0].xml).toContain("<sitemap><loc>https://example.org/sitemap-2.xml</loc>");
});
