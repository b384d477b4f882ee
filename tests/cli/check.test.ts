import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadTheme } from "../../src/project/catalogue.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { editPuzzle, load, make, reword } from "../support/collections.ts";
import { command } from "../support/command.ts";
import { recording, tempFolder, write } from "../support/folders.ts";

const puzzleWith = (text: string, by = 1): string => `
categories:
  - { name: House, items: [1, 2, 3], layout: row }
  - { name: Child, items: [Ada, Ben, Cy] }
clues:
  - { kind: offset, items: [Ada, Ben], by: ${by}, text: "${text}" }
  - { kind: same, items: [Ada, 1] }
`;

describe("a sentence that reads as another clue", () => {
  const folder = tempFolder({ "p.yaml": puzzleWith("Ada is directly to the right of Ben.") });

  test.each(["check p.yaml", "solve p.yaml", "export p.yaml", "worksheets p.yaml"])(
    "stops %s, with both meanings",
    async (args) => {
      const { code, stdout, stderr } = await command(folder, args);
      expect([code, stdout + stderr]).toEqual([
        1,
        expect.stringMatching(
          /lue 1[^]*Ada is directly to the right of Ben[^]*logic says: Ada is directly to the left of Ben/,
        ),
      ]);
    },
  );

  test("is in solve --json, and cannot be vouched for", async () => {
    expect((await command(folder, "check p.yaml --vouch")).code).toBe(1);
    expect(JSON.parse((await command(folder, "solve p.yaml --json")).stdout).wording).toMatchObject([
      { clue: 1, status: "differs" },
    ]);
  });
});

test("free prose is unchecked until it is vouched for, and again once its text or its clue changes", async () => {
  const folder = tempFolder({ "p.yaml": puzzleWith("Ada can hear the boy next door.") });
  const wording = async () => JSON.parse((await command(folder, "solve p.yaml --json")).stdout).wording;
  expect(await command(folder, "check p.yaml")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('unchecked, and it seems to lack "Ben"'),
  });
  await command(folder, "check p.yaml --vouch");
  expect(await wording()).toEqual([]);
  for (const changed of [
    puzzleWith("Ada cannot hear the boy next door."),
    puzzleWith("Ada can hear the boy next door.", 2),
  ]) {
    write(folder, { "p.yaml": changed });
    expect(await wording()).toEqual([{ clue: 1, status: "unread", lacks: ["Ben"] }]);
  }
});

test("a stranger is refused, unless the user vouches for that name", async () => {
  const folder = tempFolder({ "p.yaml": puzzleWith("Ada is directly to the left of Benjy.") });
  expect(await command(folder, "check p.yaml --vouch")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('names "Benjy"'),
  });
  await command(folder, "check p.yaml --vouch-for Benjy");
  expect((await command(folder, "export p.yaml")).code).toBe(0);
});

const theme = (more = ""): string => `
words: { verb: arrived, is: was, are: were, person: guest, people: guests }
axis: { name: Time, kind: time, items: ["6:00", "6:15", "6:30", "6:45"] }
categories:
  - { name: Guest, who: "{item}", items: [Ada, Ben, Cy, Holly] }
  - { name: Gift, is: "brought {a item}", items: [apron, gloves, mug, kite] }
  - { name: Hat, who: "the guest that wore the {item}", is: "wore the {item}", items: [beret, fez, cap, boater] }
${more}`;

const club = async (text: string, count = 2): Promise<string> => {
  const folder = tempFolder({ "content/themes/tea.yaml": text });
  await make(folder, {
    collection: "club",
    overrides: { seed: "1", sizes: ["4x2"], grades: ["easy", "medium"], themes: ["tea"], count },
  });
  return folder;
};

describe("a collection", () => {
  test("stops at a clue that was edited into its opposite, and only notes free prose", async () => {
    const folder = await club(theme());
    const [{ id, clues }] = (await load(folder)).puzzles;
    editPuzzle(folder, id, (puzzle) => (puzzle.clues[0].text = "Nobody will say."));
    const reporter = recording();
    await load(folder, "club", reporter);
    expect(reporter.notes).toEqual([expect.stringContaining("puzzle 1, clue 1 (which seems to lack")]);
    editPuzzle(folder, id, (puzzle) => (puzzle.clues[0].text = clues[1].text));
    await expect(load(folder)).rejects.toThrow(/Puzzle 1 .*clue 1: it reads as another clue/);
    expect((await command(folder, "check")).code).toBe(1);
  });

  test("gets its lexicon back from --reword", async () => {
    const folder = await club(theme());
    const [{ id, lexicon }] = (await load(folder)).puzzles;
    editPuzzle(folder, id, (puzzle) => delete puzzle.lexicon);
    await reword(folder);
    expect(
      (JSON.parse(readFileSync(join(folder, "content/puzzles/club", `${id}.json`), "utf8")) as StoredPuzzle).lexicon,
    ).toEqual(lexicon);
  });

  test("spreads the stories that it must repeat", async () => {
    const stories = ["One", "Two", "Three", "Four"].map((title) => `  - { title: ${title}, text: A tea. }`);
    const { puzzles } = await load(await club(theme(`stories:\n${stories.join("\n")}`), 24));
    for (const grade of ["easy", "medium"])
      expect(
        new Set(puzzles.filter(({ difficulty }) => difficulty.grade === grade).map(({ title }) => title)).size,
      ).toBe(4);
    expect(puzzles.filter(({ title }, i) => title === puzzles[i - 1]?.title).length).toBeLessThanOrEqual(2);
  });
});

describe("a theme", () => {
  test("is shown item by item, with what reads badly", async () => {
    const stories = `stories:\n  - { title: Hers, text: "Holly's five guests are late." }\n  - { text: Late., about: last, question: Who was last? }`;
    const { code, stdout } = await command(tempFolder({ "tea.yaml": theme(stories) }), "check --theme tea.yaml");
    expect(code).toBe(0);
    for (const said of [
      "the guest who brought an apron | brought an apron | did not bring an apron",
      "did not arrive at 6:30",
      "2 stories serve 2 puzzles",
      '"a gloves"',
      "relatives are mixed",
      'names "Holly"',
      'says "five guests"',
      "straight quotes",
    ])
      expect(stdout).toContain(said);
  });

  test("is queried where a sentence of its own reads backwards", async () => {
    const folder = tempFolder({ "tea.yaml": theme('sentences: { before: "{a} arrived later than {b}." }') });
    expect((await command(folder, "check --theme tea.yaml")).stdout).toMatch(
      /arrived later than .* the other way round/,
    );
  });

  test("in which two items share their phrases is refused by their names", async () => {
    const twin = "{ name: fez, who: the guest that wore the beret, is: wore the beret, isNot: did not wear the beret }";
    const text = theme().replace("fez", twin);
    const names = /"Hat: ?(beret|fez)" and "Hat: ?(beret|fez)" share the phrase/;
    expect(await command(tempFolder({ "tea.yaml": text }), "check --theme tea.yaml")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(names),
    });
    await expect(club(text, 10)).rejects.toThrow(names);
  });

  test("extends a built-in one, which keeps its American form", async () => {
    const folder = tempFolder({
      "content/themes/houses.yaml": `
extends: houses
categories: [{ name: Colour, items: [mauve-grey] }]
stories: [{ title: My Grey Day, text: A grey day., about: "Colour: mauve-grey", question: Whose is it? }]`,
    });
    const [own, builtIn] = await Promise.all(
      [folder, tempFolder()].map((from) => loadTheme(from, "houses", { language: "en-US" })),
    );
    const colours = ({ categories }: typeof own) =>
      categories.find(({ name }) => name === "Color")!.items.map(({ name }) => name);
    expect(colours(own)).toEqual([...colours(builtIn), "mauve-grey"]);
    expect(own.stories).toEqual([
      ...builtIn.stories!,
      expect.objectContaining({ title: "My Grey Day", about: "Color: mauve-grey" }),
    ]);
    const listed = (await command(folder, "list themes --json --language en")).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(listed.find((one) => one.theme === "houses").stories).toBe(builtIn.stories!.length + 1);
    write(folder, { "content/themes/houses.yaml": "extends: huoses" });
    await expect(loadTheme(folder, "houses")).rejects.toThrow(/no built-in theme "huoses"[^]*"houses"/);
  });
});
