import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { parsePuzzle } from "../../../src/puzzle/parse.ts";
import { findAnswers } from "../../../src/puzzle/search.ts";
import { answerOf, logicOf, type StoredPuzzle } from "../../../src/puzzle/stored.ts";
import { cellOf } from "../../../src/web/play/grid/marks.ts";
import { packPuzzle } from "../../../src/web/play/make/link.ts";
import {
  at,
  classic,
  count,
  downloaded,
  following,
  openMaker,
  page,
  pagesReady,
  paste,
  press,
  printedBy,
  ready,
  says,
  signAt,
  solveByHints,
  staircase,
  textOf,
  typeInto,
  useBrowser,
  valueOf,
  visit,
} from "../browsing.ts";

useBrowser();

const LISTS = "Name\tPet\tAge\nAnn\tcat\t7\nBo\tdog\t8\nCy\tfish\t9\nDi\then\t10";

async function makeSet(sheets: number): Promise<void> {
  await page.locator("[name=sheets]").fill(String(sheets));
  await page.keyboard.press("Enter");
  await pagesReady();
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
    ["a short list", "Name,Pet,Hat\nAnn,cat,cap\nBo,dog,fez\nCy,eel,top\nDi,hen,", /“Hat” ends before cell C5/],
  ])("with %s get the command line's note", async (_, lists, note) => {
    await openMaker();
    await page.select("[name=positions]", "4");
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
      await page.$eval("zebra-pages", ({ shadowRoot }) => shadowRoot!.textContent),
      await page.$eval("form", (form) => [form.dataset.source, ...new FormData(form).values()].map(String)),
    ];
    const before = await state();
    await page.reload();
    await pagesReady();
    await expect.poll(state).toEqual(before);
    await visit("grades/");
    await page.goBack();
    await pagesReady();
    await expect.poll(state).toEqual(before);
  });

  it("have their faults told in the page's language", async () => {
    await visit("zh/make/");
    await page.waitForSelector("[name=theme] option");
    await paste(",,,\n,,,");
    await page.waitForSelector(".reading.problem");
    expect(await textOf(".reading")).not.toMatch(/[a-z]{3}/);
    await paste("姓名,宠物\n甲,猫\n乙,狗\n丙,鱼");
    await says(".reading", "宠物");
    await page.select("[name=categories]", "2");
    await page.locator("[name=sheets]").fill("100");
    await page.keyboard.press("Enter");
    await says(".outcome", "只能生成");
    expect(await textOf(".outcome")).not.toMatch(/[a-z]{3}/);
  });
});

it.each([
  ["cafe", "5", "4"],
  ["houses", "7", "6"],
  ["manor", "5", "3"],
])(
  "a class set of %s at %sx%s gives every pupil as many pages, and has its seed on the key",
  async (theme, positions, categories) => {
    await openMaker();
    for (const [name, value] of Object.entries({ theme, positions, categories, grade: "easy" }))
      await page.select(`[name=${name}]`, value);
    await page.type("[name=seed]", "term-two");
    await makeSet(6);
    const pages = await printedBy(".stage [name=print]");
    const starts = pages.flatMap((text, index) => (/NameDate|Seed:/.test(text) ? [index] : []));
    expect([starts.length, new Set(starts.slice(1).map((start, index) => start - starts[index])).size]).toEqual([7, 1]);
    expect(pages[starts[6]]).toContain("Seed:term-two");
  },
);

it("gives a mixed class a named sheet each, with the grades and the solutions only in the key", async () => {
  await openMaker();
  await press(".classroom summary");
  const list = (text: string) => typeInto("pupils", text);
  await list("Name\tLevel\nAmara\ttricky\nBen\t2");
  await says(".roll.problem", "Amara");
  await list("Name\tLevel\nAmara\thard\nBen\t2\nChen\t\nDina\tHard");
  await says(".roll", "4 names");
  for (const control of ["[name=same]", "[name=solutions]", "[value=set]"]) await press(control);
  await pagesReady();
  const sheets = await printedBy("[name=print-sheets]");
  expect(sheets.map((text) => /Name(\D+)Date(\d)/.exec(text)!.slice(1).join())).toEqual([
    "Amara,1",
    "Ben,2",
    "Chen,3",
    "Dina,4",
  ]);
  expect(sheets.filter((text) => /Hard|Easy|Medium/.test(text))).toEqual([]);
  expect(sheets[0].split("Date1")[1]).toBe(sheets[3].split("Date4")[1]);
  const key = (await printedBy("[name=print-key]")).join("");
  expect(key).toMatch(/^\d+Teacher’skey.*·Hard.*1\.Amara.4\.Dina.*·Easy.*2\.Ben.*·Medium.*3\.Chen.*Solutions/i);
});

it("shows which columns of a class list it reads, and takes the teacher's own choice", async () => {
  await openMaker();
  await press(".classroom summary");
  await typeInto("pupils", "Id,Name,Tutor,Level\n1041,Amara,Okafor,hard\n1042,Ben,Lindqvist,easy");
  await says(".roll", "from Amara to Ben");
  expect(await textOf(".roll")).toMatch(/names come from.*Name[^]*levels come from.*Level/);
  await page.select("[name=names]", "B Name");
  await page.select("[name=surnames]", "C Tutor");
  await page.select("[name=levels]", "none");
  await says(".roll", "from Amara Okafor to Ben Lindqvist");
  expect(await textOf(".roll")).not.toMatch(/levels come from/);
  await typeInto("pupils", "Name,Tutor\nCy,Okafor\nDi,Okafor");
  await says(".roll", "from Cy to Di");
});

it("gives pasted lists the size that uses them all, and with a box a child's words, pictures and sheet", async () => {
  await openMaker();
  await paste("Name,Pet,Snack\nAnn,cat,apple\nBo,dog,pear\nCy,fish,flapjack");
  await says(".reading", "Lists found");
  expect([await valueOf("[name=positions]"), await valueOf("[name=categories]")]).toEqual(["3", "2"]);
  await press("[name=children]");
  await says(".reading", "flapjack (C4)");
  expect(await valueOf("[name=grade]")).toBe("beginner");
  await press("[value=one]");
  await ready();
  expect((await printedBy(".stage [name=print]")).join("")).toContain("Myanswer:");
});

it("keeps each class set through other work and a new visit, until it is deleted", async () => {
  await openMaker();
  await typeInto("heading", "Monday");
  await makeSet(2);
  const monday = await printedBy(".stage [name=print]");
  await press("[value=one]");
  await ready();
  await typeInto("heading", "Tuesday");
  await makeSet(3);
  await page.evaluate("sessionStorage.clear()");
  await visit("grades/");
  await openMaker();
  await says(".kept", "Monday");
  expect(await textOf(".kept ul")).toMatch(/Tuesday Class set of 3[^]*Monday Class set of 2/);
  await press(".kept li:last-child a");
  await pagesReady();
  expect(await printedBy(".stage [name=print]")).toEqual(monday);
  page.once("dialog", (dialog) => void dialog.accept());
  await press(".kept li:last-child button");
  await expect.poll(async () => [await count(".kept li"), await count(".stage *")]).toEqual([1, 0]);
});

it("holds on to a class set that the browser will not store, and says so", async () => {
  await page.evaluateOnNewDocument("indexedDB.open = () => { throw new DOMException('Blocked', 'SecurityError') }");
  await openMaker();
  await makeSet(2);
  await press("[value=one]");
  await ready();
  expect(await textOf(".kept")).toContain("would not keep it");
  await press(".kept a");
  await pagesReady();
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
    await pagesReady();
    const sheets = await printedBy(".stage [name=print]");
    expect(sheets.map((text) => /NameDate\d|Teacher’skey/.exec(text)?.[0])).toEqual([
      ...["NameDate1", "NameDate2", "NameDate3"],
      "Teacher’skey",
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
