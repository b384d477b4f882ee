// Every kind of Markdown node is set whole and in order, or is named in a note.
import type { RootContentMap } from "mdast";
import { describe, expect, test } from "vitest";
import { parseMarkdown } from "../../src/book/own/markdown.ts";
import { wordsOfPassages } from "../../src/book/own/passages.ts";
import { prose } from "../../src/book/own/prose.ts";
import { punctuated } from "../../src/book/own/punctuation.ts";
import { markdownTree, nodesIn } from "../../src/book/own/syntax.ts";
import { stacked } from "../../src/book/page/boxes.ts";
import { layoutFor } from "../../src/book/page/layout.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { openTypecase } from "../../src/prepare/fonts/typecase.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { notesOf } from "../base/notes.ts";
import { tempFolder } from "../support/folders.ts";

const world = new DiskWorld(tempFolder({}));
const format = { trim: parseTrim("6x9"), language: world.language("en"), measurer: openTypecase(world, "en") };
const layout = layoutFor({ ...format, largePrint: false });
const parse = (markdown: string) =>
  parseMarkdown(markdown, (name) => ({ name: name.includes(" ") ? "frog" : name }), "a.md");
const slabsOf = (markdown: string, on = layout) => prose(on, parse(markdown));
const boxesOf = (markdown: string, on = layout) => stacked(slabsOf(markdown, on));
const boxWith = (boxes, words: string) => boxes.find((box) => box.lines?.some((line) => line.includes(words)));
/** The words and the pictures' descriptions, in reading order. */
const readingOf = (boxes) => boxes.map((box) => box.lines?.join(" ") ?? box.stamp?.description ?? "").join(" ");

/** Each `@` becomes a word of its own. */
const INLINES = {
  text: "@ &amp; \\* @",
  emphasis: "*@*",
  strong: "**@ _@_**",
  delete: "~~@~~",
  inlineCode: "`@`",
  break: "@<br>@",
  html: "<b>@</b>",
  link: "[@ ![@](cat)](https://example.org) <https://example.org/@> www.example.org/@",
  linkReference: "[@][site]",
  image: '![@](cat "10%")',
  imageReference: "![@][pet]",
  footnoteReference: "@[^n]",
};
const INLINE = Object.values(INLINES).join(" ");
const BLOCKS = {
  paragraph: `${INLINE}\\\n@`,
  heading: `## ${INLINE}\n\n@\n===\n\n###### @`,
  code: "```js\n@\n\n  @\n```\n\n    @",
  html: "<div>\n@\n</div>",
  thematicBreak: "@\n\n***",
  blockquote: `> ${INLINE}`,
  list: `- [x] @\n-\n- ![@](cat)\n\n7. ${INLINE}`,
  table: `| @ | @ |\n|-|-:|\n| ${INLINE} | @ | @ |\n| @ |`,
};
const DEFINITIONS = "[site]: https://example.org\n[pet]: cat";
const indented = (text: string, first: string, rest: string) => first + text.replaceAll("\n", `\n${rest}`);
const HOMES = {
  "a page": (block: string) => `${block}\n\n[^n]: @`,
  "a quotation": (block: string) => `${indented(block, "> ", "> ")}\n\n[^n]: @`,
  "a list": (block: string) => `${indented(block, "1. ", "   ")}\n\n[^n]: @`,
  "a footnote": (block: string) => `@[^n]\n\n${indented(block, "[^n]: ", "    ")}`,
};

test("the samples have every kind of node", () => {
  const kinds: (keyof RootContentMap)[] = ["definition", "footnoteDefinition", "listItem", "tableRow", "tableCell"];
  const tree = markdownTree(`${Object.values(BLOCKS).join("\n\n")}\n\n${DEFINITIONS}\n\n[^n]: @`.replaceAll("@", "w"));
  expect(new Set(nodesIn(tree).map(({ type }) => type))).toEqual(
    new Set(["root", ...kinds, ...Object.keys({ ...INLINES, ...BLOCKS })]),
  );
});

describe.each(Object.entries(HOMES))("in %s", (_, within) => {
  test.each(Object.entries(BLOCKS))(
    "a %s keeps every word and picture, in order and inside the margins",
    (_, block) => {
      let count = 0;
      const markdown = `${within(block)}\n\n${DEFINITIONS}`.replace(/@/g, () => `w${++count}`);
      const isUsed = /\[\^n\](?!:)/.test(markdown);
      const wanted = Array.from({ length: isUsed ? count : count - 1 }, (_, index) => `w${index + 1}`);
      for (const on of [layout, layoutFor({ ...format, trim: parseTrim("8.5x11"), largePrint: true })]) {
        const boxes = boxesOf(markdown, on);
        expect(readingOf(boxes).match(/w\d+/g)).toEqual(wanted);
        expect(boxes.filter(({ x, width }) => !(x >= 0 && x + width <= on.width + 0.1))).toEqual([]);
      }
    },
  );
});

test.each([
  ["Text\n\n<img src='a.png'>", /^a\.md, line 3: the HTML <img/],
  ["A[^1]", /line 1: "\[\^1\]" is printed as it was typed/],
  ["[^x]: Lost.", /line 1: nothing refers to the footnote \[\^x\]/],
  ["[Note]: important", /nothing refers to "\[Note\]: important"/],
  ["![Me][photo]", /"!\[Me\]" is printed as it was typed/],
  ["[Rules](rules.md)", /the link to rules\.md is printed as its words alone/],
  ['![](cat "A cat")', /the title "A cat" is not printed/],
  ["---\ntitle: A\n---\nText", /a\.md: the lines at its top/],
  [`    ${"x".repeat(200)}`, /line 1: the code has lines of more than \d+ characters/],
  [`${"|Elephantine".repeat(12)}|\n${"|-".repeat(12)}|`, /line 1: the table is too wide .+ in parts/],
])("%j gets a note", async (markdown, note) => {
  expect(await notesOf(() => void boxesOf(markdown))).toEqual([expect.stringMatching(note)]);
});

test("a footnote's number is raised, and its note is numbered in the order of use", () => {
  const boxes = boxesOf("Cats[^b] and dogs[^a].\n\n[^a]: Loyal.\n[^b]: Aloof.");
  expect(boxes.filter(({ rise }) => rise > 0).map(({ lines }) => lines[0])).toEqual(["1", "2"]);
  expect(["Aloof", "Loyal"].map((words) => boxWith(boxes, words).marker.text)).toEqual(["1.", "2."]);
});

test("stress is italic, bold, or both, and is upright in a quotation", () => {
  const boxes = boxesOf("*one* **two** ***three***\n\n> four *five*");
  const looks = ["one", "two", "three", "four", "five"].map((word) => boxWith(boxes, word).face);
  expect(looks.map(({ weight, italic }) => `${weight}${italic ? " italic" : ""}`)).toEqual([
    "400 italic",
    "700",
    "700 italic",
    "400 italic",
    "400",
  ]);
});

test("code keeps its columns", () => {
  const boxes = boxesOf("```\n     hen owl\nWi\t     X\n```");
  const startOf = (words: string) => {
    const { x, lines, face } = boxWith(boxes, words);
    return x + format.measurer.width(lines[0].split(words)[0], face) * layout.types.note.size;
  };
  expect(startOf("X")).toBeCloseTo(startOf("owl"));
});

test("a picture's name may have a space, but code that shows one is left alone", () => {
  const boxes = boxesOf("![Me](my photo (1).png) `![Me](my photo.png)`");
  expect(boxes.filter(({ kind }) => kind === "group")).toHaveLength(1);
  expect(readingOf(boxes)).toBe("Me ![Me](my photo.png)");
});

describe("a table", () => {
  test("wraps its long cell, and breaks no word", () => {
    const cells = [
      "A long tale of many cold and windy nights upon the northern moors",
      "Challenging",
      "November 2031",
      "9780000000002",
      "£14.99",
      "£21.50",
    ];
    const head = "Name|Difficulty|Released|ISBN|Softcover|Hardback";
    const lines = boxesOf(`${head}\n-|-|-|-|-|-\n${cells.join("|")}`).flatMap((box) => box.lines ?? []);
    expect(lines.join(" ")).toBe([...head.split("|"), ...cells].join(" "));
  });

  test("aligns its columns as marked, and has each picture in its cell", () => {
    const boxes = boxesOf(
      '| Cost | Face | Who |\n|-:|:-:|-|\n| *9* | ![a](cat "10%") | Al |\n| *1,000* | ![b](frog "20%") | Bo |',
    );
    const [[nine, thousand, al, bo], [a, b]] = [
      ["9", "1,000", "Al", "Bo"].map((words) => boxWith(boxes, words)),
      boxes.filter(({ stamp }) => stamp),
    ];
    expect(nine.x + nine.width).toBeCloseTo(thousand.x + thousand.width);
    expect(a.x + a.width / 2).toBeCloseTo(b.x + b.width / 2);
    expect([a.y < al.y + al.height, a.y + a.height < bo.y, b.x + b.width < bo.x]).toEqual([true, true, true]);
  });

  test("lets a row that is higher than the page run on", () => {
    const markdown = `A|B\n-|-\n${"word ".repeat(2000)}|end`;
    expect(Math.max(...slabsOf(markdown).map(({ height }) => height))).toBeLessThan(layout.height / 2);
    expect(readingOf(boxesOf(markdown)).match(/word/g)).toHaveLength(2000);
  });
});

test("typed quotes and dashes become real ones, except in code and addresses", () => {
  const markdown = `"It's *'so'*" -- **"go"** --- now... \`"a" --b\` https://example.org/a--b'c`;
  expect(wordsOfPassages(parse(markdown))).toBe(`“It’s ‘so’” – “go” — now… "a" --b https://example.org/a--b'c`);
  const typed = [`Ann's "Best" - '90s`, '他说"好"。', "See www.example.org/a--b."];
  expect(typed.map(punctuated)).toEqual(["Ann’s “Best” – ’90s", "他说“好”。", "See www.example.org/a--b."]);
});
