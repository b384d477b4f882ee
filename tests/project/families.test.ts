import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generate, solve } from "../../src/api/index.ts";
import { generateCollection } from "../../src/api/node.ts";
import { Seen } from "../../src/generate/distinct.ts";
import { loadTheme } from "../../src/project/catalogue.ts";
import { commissionFor } from "../../src/project/revise/commission.ts";
import { familyOf } from "../../src/puzzle/family.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { floorKey, wallsKey } from "../../src/puzzle/plan/alike.ts";
import { floorOf } from "../../src/puzzle/plan/stored.ts";
import { bringBack, change, editPuzzle, idsIn, load, make, replace, reword } from "../support/collections.ts";
import { command } from "../support/command.ts";
import { contents, tempFolder, write } from "../support/folders.ts";
import { outlineOf } from "../../src/family/outlines.ts";

const RECIPE = "content/collections/club.yaml";
const folderWith = (recipe, more = {}) => tempFolder({ [RECIPE]: recipe, ...more });
const kindOf = (puzzle) => `${familyOf(puzzle)} ${outlineOf(puzzle).size(puzzle)} ${puzzle.difficulty.grade}`;
const kindsIn = async (folder, name = "club") => (await load(folder, name)).puzzles.map(kindOf);

const OFFICE = `
family: plan
areas:
  - { name: kitchin, things: [fridge, table, chair], always: true }
  - { name: lobby, things: [sofa, plant, rug], always: true }
  - { name: studio, things: [desk, chair, bookcase], always: true }
people: [Pryia, Tom, Gail, Hamid]
stories:
  - { title: The Missing Mug, text: "The mug has gone, and {count} people were in erly.", prize: the mug }
  - { title: Dropped In, text: "Somebody gave {victim} a fright before the meeting.", victim: Mr Voss }
`;

const DRAWN = `
family: plan
plans:
  - map: [AAABBB, AAABBB, AAABBB, CCCCCC, CCCCCC]
    areas: { A: den, B: kitchen, C: yard }
    things:
      - { name: chair, cells: [a1] }
      - { name: chair, cells: [e2] }
      - { name: rug, cells: [b2, b3] }
      - { name: table, cells: [f1, f2], blocks: true }
      - { name: tree, cells: [c5], blocks: true }
      - { name: bench, cells: [e4, f4] }
`;

const OWN_PLAN = `
plan:
  map: [PPGG, PPGG, PPGG, PPGG]
  areas: { P: porch, G: garden }
  things: [{ name: stool, cells: [a1] }, { name: well, cells: [d4], blocks: true }]
people: { items: [Ivo, Jun, Kit, Lou] }
culprit: { aloneWith: Lou }
clues:
  - { kind: at, who: Ivo, where: { on: stool }, text: Ivo was on the stool. }
  - { kind: at, who: Jun, where: { row: 4, area: garden } }
  - { kind: at, who: Kit, where: { row: 2, area: porch } }
`;

describe("a collection of floor plans", () => {
  test("has the sizes and grades asked for, rising, with no floor or story twice, and the same bytes on threads", async () => {
    const recipe = "family: plan\nsizes: [4x4, 7x7]\ngrades: [beginner, easy]\ncount: 40\n";
    const [folder, other] = [folderWith(recipe), folderWith(recipe)];
    expect(await make(folder)).toEqual([]);
    const { puzzles } = await load(folder);
    for (const kind of ["4x4 beginner", "4x4 easy", "7x7 beginner", "7x7 easy"])
      expect(puzzles.filter((puzzle) => kindOf(puzzle) === `plan ${kind}`)).toHaveLength(10);
    const floors = puzzles.map(({ plan }) => floorOf(plan));
    expect(new Set(floors.map(floorKey)).size).toBe(40);
    expect(new Set(floors.filter(({ rows }) => rows === 7).map(wallsKey)).size).toBe(20);
    expect(new Set(puzzles.map(({ title }) => title)).size).toBe(40);
    const ranks = puzzles.map(
      ({ difficulty, plan }) => GRADES.indexOf(difficulty.grade) * 1e6 + plan.map.length * 1e3 + difficulty.score,
    );
    expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));

    await make(other, { collection: "club", overrides: { count: 12 } });
    await make(other, { collection: "club", overrides: { count: 40 }, jobs: 2 });
    expect(await idsIn(other)).toEqual(puzzles.map(({ id }) => id));
  });

  test("takes a floor that differs less only when no new walls come, and never the same puzzle", () => {
    const seen = new Seen();
    const onTheSameWalls = (key, floor) => ({ key, looks: { size: "4x4", rough: "walls", fine: `floor ${floor}` } });
    const tried = (attempt) => onTheSameWalls(`try ${attempt}`, attempt % 12);
    seen.add(tried(0));
    expect(seen.firstNew(tried, true).key).toBe("try 13");
    expect(seen.firstNew(tried, false).key).toBe("try 1");
    expect(seen.firstNew(() => tried(0), true)).toBeUndefined();
    for (const floor of ["a", "b", "c"]) seen.add(onTheSameWalls(floor, floor));
    expect(seen.firstNew(tried, true).key).toBe("try 1");
  });

  test("takes a user's own file, and stops at a sentence that says other than its clue", async () => {
    const own = "content/puzzles/club/porch.yaml";
    const folder = folderWith("family: plan\nsizes: 4x4\ngrades: easy\ncount: 2\n", { [own]: OWN_PLAN });
    await make(folder);
    const found = (await load(folder)).puzzles.find(({ theme }) => theme === "own");
    expect([found.solution, found.culprit.item]).toEqual([{ Ivo: "a1", Jun: "c4", Kit: "b2", Lou: "d3" }, "Jun"]);
    write(folder, { [own]: OWN_PLAN.replace("was on the", "was beside the") });
    await expect(load(folder)).rejects.toThrow(/porch\.yaml\), clue 1/);
    write(folder, { [own]: OWN_PLAN.replace("was on the stool", "had bagged the only seat") });
    expect((await command(folder, "check --collection club")).stdout).toContain("1 unchecked");
    await command(folder, "check --collection club --vouch");
    expect((await command(folder, "check --collection club")).stdout).toContain("0 unchecked");
  });

  test("is made on an owner's oblong floor, which it says comes again, and is replaced there", async () => {
    const folder = folderWith("themes: home\ngrades: easy\ncount: 3\n", { "content/themes/home.yaml": DRAWN });
    expect((await make(folder)).join()).toContain("2 puzzles repeat a floor");
    await replace(folder, ["2"]);
    expect(await kindsIn(folder)).toEqual(Array(3).fill("plan 6x5 easy"));
    await expect(make(folder, { collection: "big", overrides: { themes: ["home"], sizes: ["9x9"] } })).rejects.toThrow(
      /has its own floors, and none of them is 9x9/,
    );
  });

  test("follows a corrected setting, and keeps its ids, its answers and the user's own words", async () => {
    const theme = "content/themes/office.yaml";
    const folder = folderWith("themes: office\nsizes: 5x5\ngrades: easy\ncount: 4\n", { [theme]: OFFICE });
    await make(folder);
    const before = (await load(folder)).puzzles;
    const stored = contents(join(folder, "content/puzzles"));
    await reword(folder);
    expect(contents(join(folder, "content/puzzles"))).toEqual(stored);

    editPuzzle(folder, before[0].id, (puzzle) => (puzzle.question = "Was it Pryia, in the kitchin?"));
    const mended = (text) =>
      text
        .replaceAll("kitchin", "kitchen")
        .replaceAll("Pryia", "Priya")
        .replace("erly", "early")
        .replaceAll("Mr Voss", "Ms Voss");
    write(folder, { [theme]: mended(OFFICE) });
    expect((await make(folder)).join()).toContain("--reword");
    await reword(folder);
    const after = (await load(folder)).puzzles;
    expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    expect(JSON.stringify(after)).not.toMatch(/kitchin|Pryia|erly\b|Mr Voss/);
    expect(after[0].question).toBe("Was it Priya, in the kitchen?");
    after.forEach((puzzle, i) =>
      expect(solve(puzzle).solution).toEqual(JSON.parse(mended(JSON.stringify(before[i].solution)))),
    );
    expect((await make(folder)).join()).not.toContain("--reword");
  });
});

describe("a collection of both families", () => {
  const MIXED = `
grades: easy
variant: mythical
themes: [nests, farm]
family: plan
parts:
  - { sizes: 4x4, count: 3 }
  - { family: grid, sizes: 4x4, count: 2 }
`;
  const KINDS = [...Array(2).fill("grid 4x4 easy"), ...Array(3).fill("plan 4x4 easy")];

  test("gives each part the recipe's themes and choices that suit it, and replaces like with like", async () => {
    const folder = folderWith(MIXED);
    await make(folder);
    const { puzzles } = await load(folder);
    expect(puzzles.map(kindOf)).toEqual(KINDS);
    expect(puzzles.map(({ theme, variant }) => variant ?? theme)).toEqual([
      "mythical",
      "mythical",
      "farm",
      "farm",
      "farm",
    ]);
    await change(folder, { kind: "move", puzzle: "5", to: 1 });
    const ids = await idsIn(folder);
    await replace(folder, ["1", "2"]);
    expect(await kindsIn(folder)).toEqual([KINDS[4], ...KINDS.slice(0, 4)]);
    expect((await idsIn(folder)).map((id, i) => id === ids[i])).toEqual([false, false, true, true, true]);
    await bringBack(folder);
    expect((await command(folder, "puzzles --replace 1 --theme cafe")).stderr).toContain('"cafe" is for grids');
    expect(await idsIn(folder)).toEqual(ids);
    expect((await command(folder, "list puzzles")).stdout).toMatch(/^1 +\w+ +easy +4x4 +plan /m);
  });

  test("loses the puzzles of the part whose count falls, and keeps its families under a flag", async () => {
    const folder = folderWith(MIXED);
    await make(folder);
    write(folder, { [RECIPE]: MIXED.replace("count: 3", "count: 1") });
    await make(folder);
    expect(await kindsIn(folder)).toEqual(KINDS.slice(0, 3));
    await make(folder, { fresh: true, overrides: { grades: ["beginner"] } });
    expect(await kindsIn(folder)).toEqual(KINDS.slice(0, 3).map((kind) => kind.replace("easy", "beginner")));
  });
});

test.each([
  [{ family: "plan", sizes: ["5x4"] }, /5x4 is not a size of floor plan[^]*4x4 to 12x12/],
  [{ sizes: ["9x9"] }, /9x9 is too large[^]*--family plan/],
  [{ family: "plan", themes: ["cafe"] }, /"cafe" is for grids, not for floor plans/],
  [{ family: "grid", themes: ["hotel"] }, /"hotel" is for floor plans, not for grids/],
  [{ themes: ["hotel", "cafe"] }, /"hotel" is for floor plans, and "cafe" is for grids[^]*"parts"/],
  [{ themes: ["hotel"], devices: ["liar"] }, /"devices" does not go with floor plans/],
  [{ family: "plan", sizes: ["4x4"], grades: ["expert"] }, /4x4 floor plan cannot be expert/],
  [{ family: "plan", themes: ["hotle"] }, /Did you mean "hotel"/],
])("%j is refused", async (settings, message) => {
  await expect(commissionFor(tempFolder(), "club", settings)).rejects.toThrow(message);
});

test("with no collection named, flags go to the collections that can take them", async () => {
  const folder = folderWith("sizes: 3x2\ncount: 1\n", { "content/collections/cases.yaml": "themes: ship\ncount: 1\n" });
  expect((await command(folder, "puzzles --size 3x3")).stdout).toBe("1 puzzle in content/puzzles/club\n");
  expect((await command(folder, "puzzles --family plan")).stdout).toBe("1 puzzle in content/puzzles/cases\n");
  const { code, stderr } = await command(folderWith("count: 1"), "puzzles --family plan");
  expect([code, stderr]).toEqual([2, expect.stringContaining("--collection NAME --family plan")]);
});

test("a user's setting extends a built-in one without naming its family, in the American form too", async () => {
  const folder = tempFolder({ "content/themes/ours.yaml": "extends: playhouse\npeople: [Zed, Yan, Xia]\n" });
  const [british, american] = await Promise.all(
    ["en", "en-US"].map((language) => loadTheme(folder, "ours", { language })),
  );
  expect([british.family, british.people.map(({ name }) => name)]).toEqual(["plan", ["Zed", "Yan", "Xia"]]);
  expect([british, american].map((theme) => /theatre/i.test(JSON.stringify(theme)))).toEqual([true, false]);
});

test("a setting is known however its family is typed, and one that names none is told to", async () => {
  const folder = tempFolder({
    "indented.yaml": OFFICE.replace(/^/gm, "  "),
    "quoted.yaml": OFFICE.replace("family: plan", '# family: grid\nfamily: "plan" # ours').replaceAll("\n", "\r\n"),
    "bare.yaml": OFFICE.replace("family: plan", ""),
  });
  for (const file of ["indented.yaml", "quoted.yaml"]) expect((await loadTheme(folder, file)).family).toBe("plan");
  await expect(loadTheme(folder, "bare.yaml")).rejects.toThrow(/Add the line "family: plan"/);
});

test("`new` and the library make a floor plan from a family or from a setting", async () => {
  const folder = tempFolder();
  const { code, stdout } = await command(folder, "new --theme castle --size 5x5 --seed 3 --out case.json");
  const saved = JSON.parse(readFileSync(join(folder, "case.json"), "utf8"));
  expect([code, kindOf(saved), saved.theme]).toEqual([0, "plan 5x5 easy", "castle"]);
  expect(stdout.replace(/\s+/g, " ")).toContain(saved.clues[0].text);

  const asked = { seed: 1, size: "5x5", grade: "medium" };
  expect(kindOf(generate({ ...asked, family: "plan" }))).toBe("plan 5x5 medium");
  expect(generate({ ...asked, theme: "ship", language: "en-US" })).toMatchObject({ format: 3, language: "en-US" });
  expect(() => generate({ ...asked, family: "plan", theme: "houses" })).toThrow(/is for grids/);
  const made = await generateCollection({
    folder,
    collection: "club",
    family: "plan",
    sizes: ["4x4"],
    grades: ["easy"],
    count: 1,
  });
  expect(made.map(kindOf)).toEqual(["plan 4x4 easy"]);
});
