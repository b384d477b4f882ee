import { describe, expect, test } from "vitest";
import { randomFrom } from "../../../src/base/random.ts";
import { initialsOf } from "../../../src/draw/plan/initials.ts";
import { drawFloor } from "../../../src/generate/plan/floor.ts";
import { inspectSetting } from "../../../src/generate/plan/inspect.ts";
import { listThemes, loadTheme } from "../../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../../src/project/disk/package.ts";
import { isInSet } from "../../../src/project/pictures/set.ts";
import { FLOOR_DRAWINGS } from "../../../src/puzzle/plan/drawings.ts";
import { portraitNamed } from "../../../src/puzzle/plan/portrait.ts";
import { castPlan, recastPlan } from "../../../src/words/plan/cast.ts";
import { sidesOf, storiesAt, type Setting } from "../../../src/words/plan/setting.ts";
import { tempFolder } from "../../support/folders.ts";
import { builtInSettings, languageCalled, typedSetting } from "../../support/settings.ts";

const english = languageCalled();
const all = ["en", "en-US", "zh", "th"].flatMap(builtInSettings);
const AREAS = "areas: [hall, kitchen, study]\n";
const castOf = (setting: Setting, side: number, story = setting.stories[0], seed = 0) =>
  castPlan(setting, languageCalled(setting.language), side, randomFrom(seed), story);

describe("the built-in settings", () => {
  test("are ten in English and one each in Chinese and Thai, and none is among the grids' themes", () => {
    expect(["en", "en-US", "zh", "th"].map((code) => builtInSettings(code).length)).toEqual([10, 10, 1, 1]);
    expect(listThemes(PACKAGE_ROOT).filter(({ id }) => all.some((setting) => setting.id === id))).toEqual([]);
  });

  test.each(all.map((setting) => [setting.id, setting.language, setting] as const))(
    "%s in %s has whole stories, and a cast for each at the largest size",
    (_, code, setting) => {
      expect(setting.stories.length).toBeGreaterThanOrEqual(code.startsWith("en") ? 12 : 8);
      expect(setting.people.length).toBeGreaterThanOrEqual(16);
      expect(setting.things.filter(({ picture }) => !FLOOR_DRAWINGS.includes(picture!) && !isInSet(picture!))).toEqual(
        [],
      );
      for (const story of setting.stories) {
        const { people, intro, question, closing } = castOf(setting, 12, story);
        const suspects = people.items.slice(0, -1);
        expect([story.title, story.question, story.answer, story.prize?.picture ?? story.victim?.look]).not.toContain(
          undefined,
        );
        expect(story.text).toContain("{count}");
        expect(intro.split(" ").length).toBeLessThan(60);
        expect(intro + question + closing("X")).not.toMatch(/[{}]/);
        expect(setting.people.map(({ name }) => name)).toEqual(expect.arrayContaining(suspects));
        expect(new Set(people.items).size).toBe(12);
        if (code.startsWith("en")) expect(initialsOf(people.items).join("")).toHaveLength(12);
        expect(people.pictures!.filter((picture) => !portraitNamed(picture) && !isInSet(picture))).toEqual([]);
      }
    },
  );

  test.each(["en", "zh", "th"])("in %s leave a proofreader nothing to mark", (code) => {
    const proofs = builtInSettings(code).map((setting) => inspectSetting(setting, languageCalled(code)));
    expect(proofs.flatMap(({ faults, queries }) => [...faults, ...queries])).toEqual([]);
  });

  test("share no title with each other or with a grid's story", () => {
    const titles = builtInSettings("en").flatMap(({ stories }) => stories.map(({ title }) => title));
    const others = listThemes(PACKAGE_ROOT, "en").flatMap(({ stories = [] }) => stories.map(({ title }) => title));
    expect(titles.filter((title, i) => titles.indexOf(title) < i || others.includes(title))).toEqual([]);
  });

  test("keep their drawings, looks and references in American", () => {
    const lodge = builtInSettings("en-US").find(({ id }) => id === "ski-lodge")!;
    expect(lodge.things.find(({ name }) => name === "sled")).toMatchObject({ picture: "sledge", blocks: false });
    expect(lodge.people.find(({ name }) => name === "Ruth")!.look).toContain("grey");
    for (const { areas, things } of builtInSettings("en-US"))
      expect(things.map(({ name }) => name)).toEqual(
        expect.arrayContaining(areas.flatMap((area) => area.things.map(({ name }) => name))),
      );
  });
});

describe("a cast", () => {
  const [hotel] = builtInSettings("en").filter(({ id }) => id === "hotel");

  test("is the suspects in alphabetical order, then the prize", () => {
    const setting = typedSetting(`${AREAS}people: [Zoë, émile, Fay, Ann]
stories: [{ text: "{count} saw {prize}.", prize: the gold cup, answer: "{who} hid {prize}." }]`);
    const cast = castOf(setting, 5);
    expect(cast.people.items).toEqual(["Ann", "émile", "Fay", "Zoë", "Gold cup"]);
    expect(cast).toMatchObject({
      culprit: { aloneWith: "Gold cup", prize: true },
      intro: "Four saw the gold cup.",
      question: "Who was alone with the gold cup?",
    });
    expect(cast.closing("Fay")).toBe("Fay hid the gold cup.");
    expect(castOf(setting, 12).intro).toBe("Eleven saw the gold cup.");
  });

  test("has only traits that its portraits show, and that no one person owns", () => {
    const casts = hotel.stories.map((story, seed) => castOf(hotel, 8, story, seed).people);
    expect(casts.filter(({ traits }) => traits).length).toBeGreaterThan(9);
    for (const { items, pictures, traits = {} } of casts)
      for (const [trait, members] of Object.entries(traits)) {
        expect(members).toEqual(items.filter((_, i) => portraitNamed(pictures![i])?.[trait]));
        expect(members.length).toBeGreaterThan(1);
      }
  });

  test("has no trait of a hat where a turban could be taken for one", () => {
    const people =
      "people: [{ name: A, look: hat glasses }, { name: B, look: hat glasses }, { name: C, look: turban }]";
    expect(castOf(typedSetting(AREAS + people), 4).people.traits).toEqual({ glasses: ["A", "B"] });
  });

  test("takes all of a user's people before any of ours, and never casts the victim twice", () => {
    const setting = typedSetting(`${AREAS}people: Amy, Ann, Abe, Vera\nstories: [{ text: Boo., victim: vera }]`);
    const { items } = castOf(setting, 7).people;
    expect(items).toEqual(expect.arrayContaining(["Abe", "Amy", "Ann"]));
    expect([new Set(items).size, items.at(-1)]).toEqual([7, "Vera"]);
  });

  test("speaks only of what its floor has", () => {
    const setting =
      typedSetting(`areas: [{ name: roof, in: up on the roof }, { name: pit, in: down the pit }, hall, den]
stories: [{ text: Boo., victim: the cook }]`);
    const plan = { map: [], areas: { R: "roof", H: "hall" }, things: [] };
    expect(castOf(setting, 4).speechFor(plan)).toEqual({
      areas: { roof: { in: "up on the roof" } },
      people: { Cook: "the cook" },
    });
  });

  test("is worded again with the same people", () => {
    const cast = castOf(hotel, 6);
    const again = recastPlan(hotel, english, cast, { ...hotel.stories[0], text: "Only {count} came." });
    expect([again.people, again.intro]).toEqual([cast.people, "Only five came."]);
  });
});

describe("a setting's file", () => {
  test.each(["en", "zh", "th"])("needs only areas, and gets the rest in %s", (code) => {
    const setting = typedSetting(AREAS, code);
    const { people, intro, question } = castOf(setting, 12);
    const things = drawFloor(setting, 9, randomFrom(0)).things.map(({ name }) => name);
    expect(new Set(people.items).size).toBe(12);
    expect(new Set(things).size).toBeGreaterThan(5);
    expect(/[a-z]/.test([...people.items, intro, question, ...things].join())).toBe(code === "en");
  });

  test("takes things as people type them", () => {
    const { areas, things } = typedSetting(
      `areas: [{ name: den, things: "Benches, window, grand piano, gizmo" }, hall]`,
    );
    expect(areas[0].things.map(({ name, least }) => [name, least])).toEqual([
      ["Bench", 1],
      ["grand piano", 0],
      ["gizmo", 0],
    ]);
    expect(things.find(({ name }) => name === "grand piano")).toMatchObject({ picture: "piano", cells: "two" });
  });

  test("with floors of its own offers their sizes, and the stories that fit them", () => {
    const setting = typedSetting(`
plans:
  - map: |
      HHKKK
      HHKKK
      SSKKK
      SSSS.
    areas: { H: hall, K: kitchen, S: study }
  - { map: [HHHKK, HHHKK, HHHKK, HHHKK, HHHKK], areas: { H: hall, K: kitchen } }
stories: [{ text: One., needs: Study }, Two.]`);
    expect(sidesOf(setting)).toEqual([4, 5]);
    expect([4, 5].map((side) => storiesAt(setting, side).length)).toEqual([2, 1]);
  });

  test("can extend a built-in one, whose American words it need not know", async () => {
    const folder = tempFolder({
      "content/themes/ours.yaml": `family: plan\nextends: ski-lodge\npeople: [Gran, Tom]
areas: [{ name: attic, things: [sledge] }, { name: Kitchen, things: [fridge] }]\nstories: [A grey day.]`,
    });
    const setting = (await loadTheme(folder, "ours", { language: "en-US" })) as Setting;
    const thingsIn = (area) => setting.areas.find(({ name }) => name === area)!.things.map(({ name }) => name);
    expect(thingsIn("attic")).toEqual(["sled"]);
    expect(thingsIn("kitchen")).toEqual(["stove", "table", "chair", "sink", "basket", "fridge"]);
    expect([setting.stories.length, setting.stories.at(-1)!.text]).toEqual([13, "A grey day."]);
    expect(castOf(setting, 6).people.items).toEqual(expect.arrayContaining(["Gran", "Tom"]));
  });

  test.each([
    ["name: Empty", /at least 2 areas[^]*areas: \[hall/],
    ["areas: hall, den, Hall", /line 2: "Hall" is listed twice/],
    ["areas: [hall, { name: den, size: larg }]", /line 2[^]*Did you mean "large"/],
    ["areas: [hall, { name: den, outdoor: true }]", /no key "outdoor"[^]*Did you mean "outdoors"/],
    ["areas: [hall, { name: den, nextTo: hal }]", /no area "hal"[^]*Did you mean "hall"/],
    [`${AREAS}people: [{ name: Ann, look: long glases }]`, /line 3: no portrait is "glases"[^]*"glasses"/],
    [`${AREAS}things: [{ name: bed, on: lying in bed }]`, /Put \{\} where the thing goes/],
    [`${AREAS}stories: [{ text: Hi., answer: Nobody did. }]`, /must contain \{who\}/],
    [`${AREAS}stories: ["It was {who}."]`, /no slot \{who\}/],
    [`${AREAS}stories: [{ text: Hi., prize: cup, victim: Ann }]`, /not both/],
    [`${AREAS}stories: [{ text: Hi., needs: [attic] }]`, /line 3: there is no area "attic"/],
    [
      "plans:\n  - areas: { H: hall, K: den }\n    map:\n    - HHKK\n    - HHK\n    - HHKK\n    - HHKK",
      /line 6: row 2/,
    ],
    ["plans: [{ map: [HHHH, HHHH, HHHH, HHHH], areas: { H: hall } }]", /only one area/],
  ])("is refused with the cause: %s", (text, message) => expect(() => typedSetting(text)).toThrow(message));

  test("is proofread for what may be false of a puzzle", () => {
    const setting = typedSetting(`areas: [{ name: hall, things: [cupboard, wardrobe] }, study]
things: [piano]\npeople: [Ann, Ben]\nstories: [Five saw Ann leave the study.]`);
    const said = inspectSetting(setting, english).queries.join("\n");
    for (const point of ['names "study"', 'names "Ann"', 'says "five"', "the same drawing", '"piano" is in no area'])
      expect(said).toContain(point);
  });
});
