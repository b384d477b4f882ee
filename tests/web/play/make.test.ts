import { deflateSync, inflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { nearestChoices } from "../../../src/web/play/grid/choices.ts";
import { GRID_WORKER } from "../../../src/web/play/grid/worker-part.ts";
import { gradeAtMost } from "../../../src/web/play/make/choices.ts";
import { readClass } from "../../../src/web/play/make/classroom.ts";
import { LINK_LIMITS, packPuzzle, type LinkError } from "../../../src/web/play/make/link.ts";
import { composeRequest } from "../../../src/web/play/make/make.ts";
import { openLink } from "../../../src/web/play/open.ts";
import { pictureWords } from "../../../src/web/play/grid/picture-words.ts";
import { gridSubject } from "../../../src/web/play/grid/subject-of.ts";
import { clueMarkup } from "../../../src/web/play/grid/view/clue.ts";
import { boardMarkup } from "../../../src/web/play/grid/view/board.ts";
import { madeHead } from "../../../src/web/play/view/made.ts";
import { jsonMarkup } from "../../../src/base/markup.ts";
import { gridSheet } from "../../../src/web/play/grid/view/sheet.ts";
import { CheckError } from "../../../src/base/errors.ts";
import { loadLanguage } from "../../../src/project/catalogue.ts";
import { logicText } from "../../../src/puzzle/compare.ts";
import { pictureNames } from "../../../src/project/pictures/set.ts";
import type { ListError } from "../../../src/words/lists/list-error.ts";
import { say } from "../../../src/words/language/say.ts";
import { themeFromText } from "../../../src/words/lists/text.ts";
import { english, fixture, houses, subjectAt } from "./support.ts";

const { stored } = subjectAt("4x3", "medium");
const linkOf = (value: unknown): string => `#1.${deflateSync(JSON.stringify(value)).toString("base64url")}`;
const faultOf = (link: string): Promise<string> =>
  openLink(link).then(
    () => "none",
    (error: LinkError) => error.fault,
  );
const listsOf = (text: string) => themeFromText(text, { source: "lists", language: english });

describe("a share link", () => {
  it("of version 1 still opens", async () => {
    expect(await openLink(fixture("share-link-1.txt"))).toMatchObject({
      id: "1b8d605d12d0",
      title: "Three Doors",
      solution: [
        ["1", "red", "dog"],
        ["2", "blue", "fish"],
        ["3", "green", "cat"],
      ],
    });
  });

  it("gives back the same puzzle, id and grade, without holding the answer or the seed", async () => {
    const link = await packPuzzle(stored);
    const { seed, generator, slot, lexicon, ...rest } = stored;
    expect([seed, generator, slot, lexicon]).not.toContain(undefined);
    expect(await openLink(`#${link}`)).toEqual(rest);
    expect(inflateSync(Buffer.from(link.slice(2), "base64url")).toString()).not.toMatch(/"(solution|seed|lexicon)"/);
  });

  it("survives a wrapped line and a closing bracket", async () => {
    const link = await packPuzzle(stored);
    expect((await openLink(`#${link.slice(0, 70)}%20${link.slice(70)}).`)).id).toBe(stored.id);
  });

  it("is refused when it is cut short or a character is changed", async () => {
    const link = await packPuzzle(stored);
    for (let at = 2; at < link.length - 1; at += 13) {
      expect(await faultOf(link.slice(0, at))).toBe("damaged");
      expect(await faultOf(link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1))).toBe("damaged");
    }
  });

  it.each([
    ["empty", "#"],
    ["damaged", "#hello"],
    ["damaged", linkOf([1, 2])],
    ["damaged", linkOf({ ...stored, clues: [{ kind: "same", items: ["no", "such"], text: "?" }] })],
    ["damaged", linkOf({ ...stored, clues: stored.clues.map((clue) => ({ ...clue, text: "" })) })],
    ["newer", "#2.anything"],
    ["newer", linkOf({ ...stored, format: 99 })],
    ["oversized", `#1.${"A".repeat(LINK_LIMITS.fragment)}`],
    ["oversized", linkOf({ ...stored, padding: " ".repeat(LINK_LIMITS.inflated) })],
    ["unsound", linkOf({ ...stored, clues: stored.clues.slice(0, 1) })],
    [
      "unsound",
      linkOf({ ...stored, clues: [...stored.clues, { kind: "not", clues: [stored.clues[0]], text: "No." }] }),
    ],
  ])("is refused as %s (case %#)", async (fault, link) => {
    expect(await faultOf(link)).toBe(fault);
  });

  it("is not believed about its id, answer or grade", async () => {
    const solution = stored.solution.map((row, at) => [row[0], ...stored.solution[(at + 1) % 4].slice(1)]);
    const claims = { id: "another", solution, difficulty: { ...stored.difficulty, grade: "expert" } };
    expect(await openLink(linkOf({ ...stored, ...claims }))).toEqual(stored);
  });
});

describe("making", () => {
  const request = { seed: "a", size: { positions: 4, categories: 3 }, grade: "easy", language: english } as const;

  it("gives a class set the same items, and a different answer on each sheet", () => {
    const set = [...composeRequest(GRID_WORKER, { ...request, theme: houses, levels: Array(5).fill(request) })];
    expect(new Set(set.map(({ categories }) => JSON.stringify(categories))).size).toBe(1);
    expect(new Set(set.map(({ solution }) => solution.join())).size).toBe(5);
  });

  it("gives a book different puzzles of each grade, and says when a size has too few", () => {
    const mix = { count: 8, grades: ["beginner", "easy"], themes: [houses] } as const;
    const book = [...composeRequest(GRID_WORKER, { ...request, theme: houses, mix })];
    expect(new Set(book.map(logicText)).size).toBe(8);
    expect(book.filter(({ difficulty }) => difficulty.grade === "easy")).toHaveLength(4);
    const theme = listsOf("A,B\na,e\nb,f\nc,g");
    const tiny = { ...request, theme, size: { positions: 3, categories: 1 } };
    const many = { count: 2000, grades: ["beginner"], themes: [theme] } as const;
    expect(() => [...composeRequest(GRID_WORKER, { ...tiny, mix: many })]).toThrow(/too few different puzzles/);
  });

  it("refuses a puzzle with two solutions, or with another than the stored one", () => {
    const checked = (puzzle: typeof stored) => {
      const maker = { ...GRID_WORKER.maker, compose: () => [puzzle] };
      return [...composeRequest({ ...GRID_WORKER, maker }, { ...request, theme: houses })];
    };
    expect(checked(stored)).toEqual([stored]);
    expect(() => checked({ ...stored, clues: stored.clues.slice(0, 1) })).toThrow(CheckError);
    expect(() => checked({ ...stored, solution: stored.solution.toReversed() })).toThrow(CheckError);
  });

  it("offers only the sizes and grades that the lists can make", () => {
    const theme = listsOf("A,B,C\na,e,i\nb,f,j\nc,g,k\nd,h,");
    expect(nearestChoices(theme, { positions: 3, categories: 2 })).toEqual({
      size: { positions: 3, categories: 2 },
      open: { positions: [3, 4], categories: [1, 2, 3] },
    });
    const { size } = nearestChoices(theme, { positions: 8, categories: 8 })!;
    expect(size).toEqual({ positions: 4, categories: 2 });
    expect(gradeAtMost(GRID_WORKER.menu.gradesAt(size), "expert")).toBe("medium");
  });

  it("keeps pasted words as text in every view", () => {
    const theme = listsOf('<u>Who,What\n<script>,</svg>\n{a},$&\n__proto__,"a"" x=""y"');
    const size = { positions: 3, categories: 2 };
    const [made] = composeRequest(GRID_WORKER, { ...request, size, theme, title: "<i>Title", seed: "<b>" });
    const subject = gridSubject(made, english);
    const views = [gridSheet(subject), boardMarkup(subject, "grid"), boardMarkup(subject, "table")];
    for (const { html } of views) {
      expect(html).not.toMatch(/<(script|u|i)>|x="y/);
      for (const word of ["&#60;script&#62;", "&#60;/svg&#62;", "{a}", "$&#38;", "__proto__"])
        expect(html).toContain(word);
    }
    expect(madeHead(subject, english, "#", 1).html).toMatch(/&#60;i&#62;Title[^]*&#60;b&#62;/);
    expect(jsonMarkup(made).html).not.toContain("<");
    expect(JSON.parse(jsonMarkup(made).html)).toEqual(made);
  });
});

describe("a pasted class list", () => {
  const chinese = loadLanguage(".", "zh");
  const read = (text: string) => readClass(text, () => ["beginner", "easy", "medium"], english, [chinese]);

  it("is read as the command line reads one", () => {
    expect(read("```\nLee, Ann\nBo\n```").pupils).toEqual([{ name: "Lee, Ann" }, { name: "Bo" }]);
    const { pupils } = read(`Name,Level\nAnn,Level 1\nBo,${say(chinese, "grades.medium")}\nCy,`);
    expect(pupils.map(({ grade }) => grade)).toEqual(["beginner", "medium", undefined]);
    expect(read("Name\tLevel\nAnn\t5B\nBo\t5C")).toMatchObject({
      pupils: [{ name: "Ann" }, { name: "Bo" }],
      notes: ["The names come from Name.", expect.stringContaining("“Level” (5B, 5C) is not used")],
    });
  });

  it.each(["tricky", "expert"])("cannot have the level %s at a small size", (level) => {
    expect(read(`Name,Level\nAnn,easy\nBo,${level}`).fault).toMatch(/^Bo /);
  });
});

it("finds pictures by word, and offers only words that get them", () => {
  const found = (query: string) => pictureWords(query, pictureNames());
  expect(found("apple").slice(0, 2)).toEqual([
    { picture: "red-apple", word: "apple" },
    { picture: "green-apple", word: "green apple" },
  ]);
  expect([found("bat")[0].picture, found("middle finger"), found("face").length]).toEqual(["bat", [], 24]);
});

it("sets off a clue's own items, as whole words or plurals", () => {
  const categories = [
    { name: "A", items: ["Al", "cat", "c++"] },
    { name: "B", items: ["红", "ice", "ice cream"] },
  ];
  const set = (text: string, ...items: string[]): string =>
    clueMarkup(
      gridSubject({ ...stored, categories, solution: [], clues: [{ kind: "different", items, text }] }, english),
      0,
    ).html;
  expect(set("Also, Al scatters Cats and ice.", "A:Al", "A:cat")).toBe("Also, <b>Al</b> scatters <b>Cats</b> and ice.");
  expect(set("ice cream, ice, c++, 红房子", "B:ice", "B:ice cream", "A:c++", "B:红")).toBe(
    "<b>ice cream</b>, <b>ice</b>, <b>c++</b>, <b>红</b>房子",
  );
});

it.each([
  ["long", `A,B\n${"x".repeat(81)},b`, "A2"],
  ["unnamed", "A,B,\na,b,c\nd,e,f\ng,h,i", "C1"],
  ["repeat", "Name,Pet\nAnn,cat\nAnn,dog\nBo,hen", "A3"],
  ["colon", "A:1,B\na,b", "A1"],
  ["short", "A,B\na,b\nc,d", "A4"],
  ["twins", "Pet,Pet\na,b\nc,d\ne,f", "Pet"],
  ["few", "Name\nAnn\nBo\nCy", ""],
  ["quote", 'A,B\na,"b\nc,d\n"e;f\t"g|"h', "2"],
])("tells the slip “%s” in pasted lists in each language", async (slip, text, named) => {
  const { fault, values }: ListError = await (async () => listsOf(text))().catch((error) => error);
  expect(fault).toBe(slip);
  const told = ["en", "zh", "th"].map((code) => say(loadLanguage(".", code), `make.faults.${fault}`, values));
  expect(new Set(told).size).toBe(3);
  for (const message of told)
    expect([message.includes(named), message.replace("{item}", "").includes("{")]).toEqual([true, false]);
});
