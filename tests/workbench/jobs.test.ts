import { describe, expect, test } from "vitest";
import { tempFolder, zebrapress } from "../support/folders.ts";
import { benchOn, clubFolder, userFiles } from "../support/workbench.ts";
import { loadSiteSettings } from "../../src/project/site/settings-file.ts";

const book = "club";
const WISH = { title: "Try Me", language: "en", lists: "", grades: ["easy"], count: 3, seed: "7", trim: "6x9" };

describe("starting a book", () => {
  test.each([
    { kind: "grids", themes: ["cats"], sizes: ["4x3"] },
    { kind: "rows", themes: ["houses"], sizes: ["4x3"] },
    { kind: "whodunits", themes: ["liner"], sizes: ["3x3"] },
    { kind: "mystery", themes: ["manor"], sizes: ["3x3", "4x3"], count: 12 },
    { kind: "plans", themes: ["farm"], sizes: ["5x5"] },
    { kind: "children", themes: ["little-pets"], sizes: ["3x2"], trim: "a4" },
    {
      kind: "lists",
      themes: [],
      sizes: ["3x2"],
      lists: "Name\tPet\tFruit\nAsha\tcat\tfig\nBo\tdog\tpear\nCy\tfish\tplum\n",
    },
  ])("$kind: the trial writes nothing, and has the pages that the book then has", async (choices) => {
    const folder = tempFolder();
    const [{ ask }, wish] = [await benchOn(folder), { ...WISH, ...choices }];
    const trial = await ask("tryBook", wish);
    expect(userFiles(folder)).toEqual({});
    const name = await ask("startBook", wish);
    const { pages, puzzles } = await ask("outline", { book: name });
    const [{ sheet, spots }] = await ask("pages", { book: name, numbers: [puzzles[0].page] });
    expect([pages, puzzles.length]).toEqual([trial.pages, wish.count]);
    expect(trial.spreads[0].map(({ html }) => html)).toContain(sheet.html);
    expect((await ask("sitePlan")).publishing).toEqual({ "try-me": "none" });

    const beside = await ask("pages", { book: name, numbers: [puzzles[0].page + 1] });
    const found = [...spots, ...beside[0].spots]
      .filter(({ puzzle }) => puzzle === puzzles[0].name)
      .map(({ path }) => `${path}`);
    const texts = (await ask("textsOf", { book: name, puzzle: puzzles[0].name })).map(({ path }) => `${path}`);
    expect(found).toEqual(expect.arrayContaining(texts.filter((path) => /^(title|intro|question|clues)/.test(path))));
  });

  test("the trial says that stories will repeat", async () => {
    const { notes } = await (
      await benchOn(tempFolder())
    ).ask("tryBook", { ...WISH, kind: "plans", themes: ["farm"], sizes: ["5x5"], count: 14 });
    expect(notes).toEqual([expect.stringMatching(/^2 puzzles repeat a story/)]);
  });

  test("only sizes that every theme fills are offered, each with its own grades", async () => {
    const { ask } = await benchOn(tempFolder());
    const { sizes } = await ask("sizesOn", { kind: "grids", language: "en", themes: ["cats", "halloween"], lists: "" });
    expect(Math.max(...sizes.map(({ categories }) => categories))).toBe(5);
    expect(sizes.find(({ name }) => name === "3x2").grades).not.toContain("expert");
    const { trims } = await ask("tryLooks", {
      ...WISH,
      kind: "plans",
      themes: ["farm"],
      sizes: ["12x12"],
      count: 1,
      trim: "a4",
    });
    expect(trims.map(({ name }) => name)).toContain("a4");
    expect(trims.map(({ name }) => name)).not.toContain("5x8");
  });
});

describe("proofreading", () => {
  const OWN = `# Mine.
title: Pets
categories:
  - { name: House, items: [1, 2, 3] }
  - { name: Name, items: [Ann, Ben, Cy] }
clues:
  - { kind: before, items: [Ann, Ben], text: Ann is somewhere to the left of Ben. }  # the key one
  - { kind: before, items: [Ben, Cy] }
`;
  const [FILE, place] = ["content/puzzles/club/pets.yaml", { book, puzzle: "pets.yaml" }];
  const edit = (value: string, more = {}) => ({
    ...place,
    path: ["clues", 0, "text"],
    seen: "Ann is somewhere to the left of Ben.",
    value,
    ...more,
  });

  test("a sentence that means something else is not saved, and a true one keeps the file's comments", async () => {
    const folder = await clubFolder({ [FILE]: OWN });
    const { ask, trouble } = await benchOn(folder);
    const [wrong, right] = ["Ann is somewhere to the right of Ben.", "Ben is somewhere to the right of Ann."];
    expect((await ask("readBack", { ...place, clue: 0, text: wrong })).status).toBe("differs");
    expect((await trouble("changeText", edit(wrong))).problem).toContain("means something else");
    expect(userFiles(folder)[FILE]).toBe(OWN);
    await ask("changeText", edit(right));
    expect(userFiles(folder)[FILE]).toBe(OWN.replace("Ann is somewhere to the left of Ben.", right));
  });

  test("free prose is listed until the user vouches for it", async () => {
    const { ask } = await benchOn(await clubFolder({ [FILE]: OWN }));
    const doubts = async () => (await ask("outline", { book })).puzzles.flatMap(({ doubts }) => doubts);
    const prose = "The postman reaches Ann first and Ben afterwards.";
    await ask("changeText", edit(prose));
    expect(await doubts()).toEqual([{ clue: 1, status: "unread" }]);
    await ask("changeText", edit(prose, { vouched: true }));
    expect(await doubts()).toEqual([]);
  });

  test("every other wording reads back, and the search finds the one that is taken", async () => {
    const folder = await clubFolder();
    const { ask } = await benchOn(folder);
    const [{ name: puzzle, page }] = (await ask("outline", { book })).puzzles;
    const clues = (await ask("textsOf", { book, puzzle })).filter(({ path }) => path[0] === "clues");
    for (const [clue, { path, value: seen }] of clues.entries()) {
      const [value] = await ask("otherWordings", { book, puzzle, clue });
      await ask("changeText", { book, puzzle, path, seen, value });
      expect((await ask("search", { book, words: value })).found.map((one) => one.page)).toContain(page);
    }
    expect(await zebrapress(folder, "check --collection club")).toMatchObject({ code: 0 });
    expect((await ask("outline", { book })).puzzles[0]).toMatchObject({ origin: "edited", doubts: [] });
  });
});

describe("setting a puzzle", () => {
  test("clues follow a renaming, an item in use cannot go, and a clash is named", async () => {
    const { ask, trouble } = await benchOn(tempFolder());
    const draft = await ask("newDraft", { title: "Tea", family: "grid" });
    const [{ clue, effect }] = await ask("meaningsOf", { draft, text: "Ann drinks tea." });
    expect(effect).toBe("144 answers");
    await ask("addClue", { draft, clue, text: "Ann drinks tea." });
    const { scene: seen } = await ask("draftState", { draft });
    const value = JSON.parse(
      JSON.stringify(seen).replace("Ann", "Ida").replace('"Time"', '"Start"').replace("Name", "Guest"),
    );
    await ask("changeScene", { draft, seen, value });
    const state = await ask("draftState", { draft });
    expect(state.clues).toMatchObject([{ text: "Ida drinks tea.", clue: { items: ["Guest:Ida", "Drink:tea"] } }]);
    expect(state.standing.settled).toEqual(["Ida – tea"]);
    const fewer = { ...value, lists: value.lists.map((list) => ({ ...list, items: list.items.slice(1) })) };
    expect((await trouble("changeScene", { draft, seen: state.scene, value: fewer })).problem).toContain("Ida");
    const [denial] = await ask("chosenClue", { draft, form: "Does not go with", values: ["Guest:Ida", "Drink:tea"] });
    await ask("addClue", { draft, clue: denial.clue });
    expect((await ask("draftState", { draft })).standing).toMatchObject({ status: "impossible", clashing: [1, 2] });
  });

  test("a phrase follows its heading until the setter types one", async () => {
    const { ask } = await benchOn(tempFolder());
    const draft = await ask("newDraft", { title: "Tea", family: "grid" });
    const change = async (some: object) => {
      const { scene: seen } = await ask("draftState", { draft });
      const value = { ...seen, lists: seen.lists.with(2, { ...seen.lists[2], ...some }) };
      await ask("changeScene", { draft, seen, value });
      return (await ask("draftState", { draft })).phrases[2];
    };
    expect(await change({ name: "Sport" })).not.toContain("drinks");
    expect(await change({ phrase: "spilt the" })).toBe("spilt the {}");
    expect(await change({ name: "Spill" })).toBe("spilt the {}");
    expect(await ask("meaningsOf", { draft, text: "Ben spilt the milk." })).toHaveLength(1);
  });

  test.each(["grid", "plan"])("a %s is suggested for, filled in to its grade and moved into a book", async (family) => {
    const folder = await clubFolder();
    const { ask, trouble } = await benchOn(folder);
    const draft = await ask("newDraft", { title: "Mine", family });
    const [offer] = await ask("suggestClues", { draft, grade: "easy", seed: "1" });
    await ask("addClue", { draft, clue: offer.clue });
    expect((await ask("draftState", { draft })).standing.headline).toBe(offer.effect);
    expect((await trouble("placeDraft", { draft, book })).problem).toContain("no single answer");
    await ask("fillIn", { draft, grade: "medium", seed: "1" });
    const { scene, standing, clues } = await ask("draftState", { draft });
    expect(standing.headline).toBe("One answer, graded medium");
    await ask("changeScene", { draft, seen: scene, value: scene });
    expect((await ask("draftState", { draft })).clues).toEqual(clues);
    expect(await ask("placeDraft", { draft, book })).toBe(5);
    expect(Object.keys(userFiles(folder)).filter((path) => path.includes("mine"))).toEqual([
      "content/puzzles/club/mine.yaml",
    ]);
  });

  test("a copy of a book's puzzle is a draft with the same answer", async () => {
    const { ask } = await benchOn(await clubFolder());
    const [{ name: puzzle }] = (await ask("outline", { book })).puzzles;
    const draft = await ask("copyToDraft", { book, puzzle });
    const { standing, clues } = await ask("draftState", { draft });
    expect([standing.headline, clues.filter(({ reading }) => reading)]).toEqual(["One answer, graded easy", []]);
    await ask("removeClue", { draft, index: 0, seen: clues[0].clue });
    expect((await ask("draftState", { draft })).standing.status).toBe("ambiguous");
  });
});

test("a theme keeps its comments, shows its faults, and refuses what could not be read", async () => {
  const folder = tempFolder();
  const { ask, trouble } = await benchOn(folder);
  const theme = await ask("newTheme", { title: "Bees" });
  const path = ["categories", 1, "who"];
  const seen = (await ask("themeData", { theme })).categories[1].who;
  await ask("changeTheme", { theme, path, seen, value: "the pupil with a {item}" });
  expect(await ask("themeText", { theme })).toContain("the pupil with a {item} # names someone");
  expect((await ask("themeProofs", { theme })).queries.join()).toContain("a books");
  const before = userFiles(folder);
  const text = await ask("themeText", { theme });
  expect(
    (await trouble("changeTheme", { theme, seen: text, value: text.replace("categories:", "catgories:") })).problem,
  ).toMatch(/line \d+/);
  expect(userFiles(folder)).toEqual(before);
  expect((await ask("themesOn", { kind: "rows", language: "en" })).map(({ id }) => id)).toContain("bees");
});

test("a file that is no picture is not kept", async () => {
  const folder = tempFolder();
  const { problem } = await (await benchOn(folder)).trouble("addPicture", { name: "me.png", base64: btoa("words") });
  expect([problem, userFiles(folder)]).toEqual([expect.stringContaining("me.png"), {}]);
});

test("a site's name in several languages is changed in its own, and keeps the others", async () => {
  const folder = tempFolder({ "content/site.yaml": "name: { en: The Club, de: Der Verein }\n" });
  const { ask } = await benchOn(folder);
  expect(await ask("changeSite", { key: "name", seen: "The Club", value: "Our Club" })).toBe("Our Club");
  expect(loadSiteSettings(folder).name).toEqual({ en: "Our Club", de: "Der Verein" });
});
