import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { parsePuzzle } from "../../../src/puzzle/parse.ts";
import { findAnswers } from "../../../src/puzzle/search.ts";
import { answerOf, logicOf, type StoredPuzzle } from "../../../src/puzzle/stored.ts";
import { cellOf } from "../../../src/web/play/marks.ts";
import { packPuzzle } from "../../../src/web/play/make/link.ts";
import {
  at,
  classic,
  count,
  downloaded,
  following,
  openMaker,
  page,
  paste,
  press,
  printedBy,
  ready,
  says,
  signAt,
  solveByHints,
  staircase,
  textOf,
  useBrowser,
  visit,
} from "../browsing.ts";

useBrowser();

const LISTS = "Name\tPet\tAge\nAnn\tcat\t7\nBo\tdog\t8\nCy\tfish\t9\nDi\then\t10";

async function makeSet(sheets: number): Promise<void> {
  await page.locator("[name=sheets]").fill(String(sheets));
  await page.keyboard.press("Enter");
  await page.waitForSelector(".class-set");
}

describe("pasted lists", () => {
  it.each([
    ["no headings", "Ann,cat\nBo,dog\nCy,fish\nDi,hen", /Row 1 /],
    ["lists along rows", "Name,Ann,Bo,Cy,Di\nPet,cat,dog,fish,hen\nColour,red,blue,green,pink", /along the rows/],
    [
      "a Markdown table",
      "| Name | Pet |\n|---|---|\n| Ann | cat |\n| Bo | dog |\n| Cy | fish |",
      /Row 2 is a ruled line/,
    ],
    ["a short list", "Name,Pet,Hat\nAnn,cat,cap\nBo,dog,fez\nCy,eel,top\nDi,hen,", /“Hat” has fewer than 4/],
  ])("with %s get the command line's note", async (_, lists, note) => {
    await openMaker();
    await paste(lists);
    await expect.poll(() => textOf(".reading")).toMatch(note);
  });

  it("and a class set survive a reload and Back, with the form as it was", async () => {
    await openMaker();
    await paste(LISTS);
    await page.waitForSelector("[name=axis] [value=Age]");
    await page.select("[name=axis]", "Age");
    await page.select("[name=grade]", "easy");
    await press(".classroom summary");
    await page.type("[name=pupils]", "Ann\nBo");
    await says(".roll", "2 names");
    await makeSet(3);
    const state = async () => [
      await textOf(".class-set"),
      await page.$eval("form", (form) => [form.dataset.source, ...new FormData(form).values()].map(String)),
    ];
    const before = await state();
    await page.reload();
    await page.waitForSelector(".class-set");
    await expect.poll(state).toEqual(before);
    await visit("grades/");
    await page.goBack();
    await page.waitForSelector(".class-set");
    await expect.poll(state).toEqual(before);
  });

  it("have their faults told in the page's language", async () => {
    await visit("zh/make/");
    await page.waitForSelector("[name=theme] option");
    await paste(",,,\n,,,");
    await page.waitForSelector(".reading.problem");
    expect(await textOf(".reading")).not.toMatch(/[a-z]{3}/);
    await paste("姓名,宠物\n甲,猫\n乙,狗\n丙,鱼");
    await page.locator("[name=sheets]").fill("100");
    await page.keyboard.press("Enter");
    await says(".outcome", "只能生成");
    expect(await textOf(".outcome")).not.toMatch(/[a-z]{3}/);
  });
});

it.each([
  ["cafe", "5", "4"],
  ["houses", "7", "6"],
])(
  "a class set of %s at %sx%s gives every pupil as many pages, and has its seed on the key",
  async (theme, positions, categories) => {
    await openMaker();
    for (const [name, value] of Object.entries({ theme, positions, categories, grade: "easy" }))
      await page.select(`[name=${name}]`, value);
    await page.type("[name=seed]", "term-two");
    await makeSet(6);
    const pages = await printedBy(".stage [name=print]");
    const starts = pages.flatMap((text, index) => (/^(NameSheet|Key:)/.test(text) ? [index] : []));
    expect([starts.length, new Set(starts.slice(1).map((start, index) => start - starts[index])).size]).toEqual([7, 1]);
    expect(pages[starts[6]]).toContain("Seed:term-two");
  },
);

it("gives a mixed class a named sheet each, with the grades and the solutions only in the key", async () => {
  await openMaker();
  await press(".classroom summary");
  const list = async (text: string): Promise<void> => {
    await page.$eval("textarea[name=pupils]", (box) => (box.focus(), box.select()));
    await page.keyboard.sendCharacter(text);
  };
  await list("Name\tLevel\nAmara\ttricky\nBen\t2");
  await says(".roll.problem", "Amara");
  await list("Name\tLevel\nAmara\thard\nBen\t2\nChen\t\nDina\tHard");
  await says(".roll", "4 names");
  for (const control of ["[name=same]", "[name=solutions]", "[value=set]"]) await press(control);
  await page.waitForSelector(".class-set");
  const sheets = await printedBy("[name=print-sheets]");
  expect(sheets.map((text) => /^\D+\d/.exec(text)![0])).toEqual([
    "AmaraSheet1",
    "BenSheet2",
    "ChenSheet3",
    "DinaSheet4",
  ]);
  expect(sheets.filter((text) => /Hard|Easy|Medium/.test(text))).toEqual([]);
  expect(sheets[0].replace("AmaraSheet1", "")).toBe(sheets[3].replace("DinaSheet4", ""));
  expect((await printedBy("[name=print-key]")).join("")).toMatch(/^Key:.*Amara,Dina·Hard.*Ben·Easy.*Chen·Medium/);
  expect(await count(".key-steps")).toBe(3);
});

it("offers a theme's devices, and makes a puzzle with them", async () => {
  await openMaker();
  await page.select("[name=theme]", "cafe");
  await press("[name=sums]");
  await press("[value=one]");
  await ready();
  expect(await count("[hidden] > [name=liar]")).toBe(1);
  await solveByHints();
});

it.each(["play/", "make/"])(
  "%s opens a second link in the same tab, even with a quote or bracket after it",
  async (path) => {
    for (const [puzzle, ending] of [
      [staircase, ""],
      [classic, ">"],
      [following, '".'],
      [staircase, "”’"],
    ] as const) {
      await visit(`${path}#${await packPuzzle(puzzle)}${ending}`);
      await expect.poll(() => textOf(".stage"), { timeout: 60_000 }).toContain(puzzle.title);
    }
  },
);

describe("the make page", () => {
  it("makes a puzzle from pasted lists, to play, reload, download and share", async () => {
    await openMaker();
    await paste("Name\tPet\nAnn\tcat\nAnn\tdog\nBo\tfish");
    await says(".reading", "In cell A3, “Ann” comes a second time");
    await paste("Name\tPet\n<img src=x>\t</svg>\n{a}\t$&\n__proto__\tcafé");
    await press("[value=one]");
    await ready();
    expect([await count("main img"), await textOf(".board")]).toEqual([0, expect.stringContaining("<img src=x>")]);
    const [clues, link] = [await textOf(".clues"), await page.$eval("input[name=link]", ({ value }) => value)];
    await press("[name=download]");
    const file = parsePuzzle(JSON.parse(readFileSync(await downloaded(), "utf8")), "download");
    expect(findAnswers(logicOf(file), 2)).toEqual([answerOf(file as StoredPuzzle)]);
    await press(at(cellOf(0, 8)));
    await page.reload();
    await ready();
    expect(await signAt(cellOf(0, 8))).toBe("cross");
    expect(link).toContain("/club/play/#1.");
    await page.goto(link);
    await ready();
    expect(await textOf(".clues")).toBe(clues);
    await solveByHints();
  });

  it("prints a class set with a sheet each and then the key", async () => {
    await openMaker();
    await page.locator("[name=sheets]").fill("3");
    await press("[value=set]");
    await page.waitForSelector(".class-set");
    const sheets = await printedBy(".stage [name=print]");
    expect(sheets.map((text) => text.match(/Sheet\d|Key:/g)?.join())).toEqual([
      ...["Sheet1", "Sheet2", "Sheet3"],
      "Key:,Sheet1,Sheet2,Sheet3",
    ]);
  });

  it("shows progress, and stops its worker when cancelled", async () => {
    await openMaker();
    await page.select("[name=theme]", "houses");
    for (const [name, value] of Object.entries({ positions: "8", categories: "8", grade: "expert" }))
      await page.select(`[name=${name}]`, value);
    await page.locator("[name=sheets]").fill("100");
    await press("[value=set]");
    await page.waitForSelector("progress[value]", { visible: true });
    await press("[name=cancel]");
    await vi.waitUntil(() => page.workers().length === 0, { timeout: 120_000 });
    expect([await textOf(".outcome"), await count(".stage *")]).toEqual(["Cancelled.", 0]);
  });
});
