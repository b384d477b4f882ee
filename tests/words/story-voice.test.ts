import { describe, expect, test } from "vitest";
import { voiceFigures } from "../../scripts/bench/voice.ts";
import { randomFrom } from "../../src/base/random.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { dealStories } from "../../src/generate/deal-stories.ts";
import { Gate } from "../../src/generate/gate.ts";
import { gridMenu } from "../../src/generate/grid-menu.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import type { Clue } from "../../src/puzzle/model.ts";
import { wordClueAgain } from "../../src/words/clues/word.ts";
import { themeInDialect } from "../../src/words/theme/in-dialect.ts";
import { checkTheme, tellingsOf } from "../../src/words/theme/stories.ts";
import { themeFrom, themeSchema } from "../../src/words/theme/theme.ts";
import { castFor, english, wordingOf } from "./sample.ts";

const LISTS = {
  words: { verb: "paid", is: "was", are: "were" },
  axis: { name: "Price", kind: "price", is: "paid [{item}]", isNot: "did not pay {item}", items: ["£1", "£2", "£3"] },
  categories: [
    { name: "Name", who: "{item}", items: ["Ana", "Bo", "Cy"] },
    { name: "Job", who: "the {item}", items: ["baker", "pilot", "vet"] },
    {
      name: "Colour",
      who: ["the buyer of the {item} hat", "the wearer of the {item} hat"],
      is: "bought [the {item} hat]",
      isNot: "did not buy the {item} hat",
      items: ["blue", "green", "red"],
    },
    {
      name: "Fruit",
      who: "the {item} fan",
      is: "bought [the {item}]",
      isNot: "did not buy the {item}",
      items: ["fig", "pear", "plum"],
    },
  ],
};
const size = { positions: 3, categories: 4 };
const [ana, bo, cy, baker, pilot, blue, green, fig] = [8, 9, 10, 16, 17, 24, 25, 32];

const themeWith = (story = {}) =>
  themeFrom(themeSchema.parse({ ...LISTS, stories: [{ text: "A sale.", ...story }] }), "sale", "en");
const same = (...items: number[]): Clue => ({ kind: "same", items });
const different = (...items: number[]): Clue => ({ kind: "different", items });
const before = (...items: number[]): Clue => ({ kind: "before", items });
const both = (...clues: Clue[]): Clue => ({ kind: "all", clues });

/** Each way in which some clues come out, over many seeds. */
function wordings(clues: Clue[], story = {}): string[][] {
  const cast = castFor(themeWith(story), size);
  return Array.from({ length: 30 }, (_, seed) => wordingOf(cast, clues, seed).clues.map(({ text }) => text));
}
const waysOf = (clue: Clue, story = {}): string[] => [...new Set(wordings([clue], story).flat())].sort();

describe("a clue", () => {
  test("says what someone did, and not who they were", () => {
    expect(waysOf(same(blue, ana))).toEqual(["Ana bought the blue hat."]);
    expect(waysOf(different(fig, baker))).toEqual(["The baker did not buy the fig."]);
  });

  test('has "but" only where the second fact answers the first', () => {
    expect(waysOf(both(different(baker, ana), before(baker, bo))).join()).not.toContain("but");
    expect(waysOf(both(same(ana, baker), different(ana, fig))).join()).not.toContain("but");
    expect(waysOf(both(different(baker, 0), before(baker, bo)))).toContain(
      "The baker did not pay £1, but paid less than Bo.",
    );
    expect(waysOf(both(same(ana, blue), different(ana, fig)))).toContain(
      "Ana bought the blue hat but did not buy the fig.",
    );
  });

  test('gives an amount without "exactly"', () => {
    expect(waysOf({ kind: "offset", items: [ana, bo], by: 2 })).toEqual([
      "Ana paid £2 less than Bo.",
      "Bo paid £2 more than Ana.",
    ]);
  });

  test("calls an item what the other clues call it", () => {
    const labels = wordings([before(blue, ana), before(bo, blue), before(blue, pilot)]).map((texts) =>
      [...new Set(texts.join().match(/\w+(?= of the blue hat)/g))].join(),
    );
    expect(new Set(labels)).toEqual(new Set(["buyer", "wearer"]));
  });

  test("does not repeat the words of the one before it", () => {
    for (const texts of wordings([before(ana, bo), before(bo, cy)]))
      expect(texts.filter((text) => text.includes("paid less than"))).toHaveLength(1);
  });
});

describe("a setter's shapes", () => {
  const theme = themeFrom(
    themeSchema.parse({
      words: { verb: "left", is: "was", are: "were", person: "guest", people: "guests" },
      axis: { kind: "time", name: "Time", who: "whoever left at {item}", items: ["1:00", "1:30", "2:00", "2:30"] },
      categories: [
        { name: "Name", who: "{item}", items: ["Ana", "Bo", "Cy", "Di"] },
        { name: "Town", who: "the guest from {item}", is: "came from [{item}]", items: ["Ayr", "Ely", "Rye", "Wem"] },
        {
          name: "Host",
          who: "{item}’s guest",
          is: "stayed with [{item}]",
          to: "{item} put up",
          notTo: "{item} did not put up",
          items: ["Eve", "Flo", "Gus", "Hal"],
        },
      ],
    }),
    "guests",
    "en",
  );
  const cast = castFor(theme, { positions: 4, categories: 3 });
  const [ayr, ely, eve, flo] = [16, 17, 24, 25];
  const gate = new Gate(cast, cast.categories);

  test.each<[Clue, string]>([
    [same(ana, eve), "Eve put up Ana."],
    [different(ana, eve), "Eve did not put up Ana."],
    [{ kind: "either", items: [eve, ana, bo] }, "Eve put up either Ana or Bo."],
    [{ kind: "offset", items: [ayr, ely], by: 1 }, "The guest from Ayr left half an hour before the one from Ely."],
    [{ kind: "offset", items: [eve, flo], by: 3 }, "Eve’s guest left an hour and a half before Flo’s."],
    [{ kind: "apart", items: [ana, bo], by: 2 }, "Ana and Bo left an hour apart."],
    [{ kind: "pairs", items: [ana, bo, ayr, ely] }, "Of Ana and Bo, one came from Ayr and the other from Ely."],
    [both(same(ana, ayr), before(ana, bo)), "Ana (who came from Ayr) left earlier than Bo."],
  ])("%j can be said as %s", (clue, text) => {
    const ways = Array.from({ length: 60 }, (_, seed) => wordingOf(cast, [clue], seed).clues[0].text);
    expect(ways).toContain(text);
    expect(ways.filter((way) => !gate.passes(way, clue))).toEqual([]);
    expect(ways.filter((way) => /either (half )?an hour|from Ayr and left/.test(way))).toEqual([]);
  });

  test("an amount in words is held to its clue", () => {
    const clue: Clue = { kind: "offset", items: [ana, bo], by: 2 };
    const gaps = ["half an hour", "an hour", "1 hour", "an hour and a half"];
    expect(gaps.filter((gap) => gate.passes(`Ana left ${gap} before Bo.`, clue))).toEqual(["an hour", "1 hour"]);
  });
});

describe("a story's voice", () => {
  const voice = {
    words: { verb: "bid" },
    labels: { Colour: "the {item} hatter", Name: "Dr {item}" },
    verbs: { Fruit: { is: "won [the {item}]", isNot: "did not win the {item}" } },
    sentences: { before: "{b} outbid {a}." },
  };

  test("gives its clues labels, verbs and sentences", () => {
    expect(waysOf(same(fig, ana), voice)).toEqual(["Dr Ana won the fig."]);
    expect(waysOf(before(green, baker), voice)).toEqual([
      "The baker bid more than the green hatter.",
      "The baker outbid the green hatter.",
      "The green hatter bid less than the baker.",
    ]);
  });

  test("follows its category into a dialect", () => {
    const american = loadLanguage(PACKAGE_ROOT, "en-US");
    expect(tellingsOf(themeInDialect(themeWith(voice), american))[0].story.labels).toHaveProperty("Color");
  });

  test.each([
    [{ labels: { Friut: "the {item}" } }, /unknown category "Friut"/],
    [{ asides: [{ about: "Fruit: figg", text: "alas" }] }, /unknown item "figg"/],
    [{ sentences: { before: "{a} {vreb} less than {b}." } }, /unknown slot \{vreb\}/],
  ])("is refused if it names what the theme lacks: %j", (story, message) => {
    expect(() => checkTheme(themeWith(story), english)).toThrow(message);
  });
});

describe("an aside", () => {
  const clues = [same(ana, fig), same(pilot, green), same(bo, blue)];

  test.each([
    [{ about: "Job", text: "By all accounts," }, "By all accounts, the pilot bought the green hat."],
    [{ about: "Name: Bo", text: "By all accounts," }, "By all accounts, Bo bought the blue hat."],
    [{ about: "Job", text: "who hates crowds" }, "The pilot, who hates crowds, bought the green hat."],
    [{ about: "Fruit", text: "Fancy that!" }, "Ana bought the fig. Fancy that!"],
  ])("stands once, where its end and its topic put it: %j", (aside, text) => {
    const plain = wordings(clues)[0];
    const changed = wordings(clues, { asides: [aside] }).flatMap((texts) =>
      texts.filter((one) => !plain.includes(one)),
    );
    expect([...new Set(changed)]).toEqual([text]);
    // A sentence of its own is used seldom.
    expect(changed.length === 30).toBe(!aside.text.endsWith("!"));
  });

  test("makes its story's denials informal", () => {
    expect(waysOf(different(fig, baker), { asides: ["alas"] })).toEqual(["The baker didn’t buy the fig."]);
  });

  test("stays with its clue when that is worded again, and goes to no other", () => {
    const cast = castFor(themeWith({ asides: ["who hates crowds"] }), size);
    const again = (former: string) => wordClueAgain(cast, clues[0], former, randomFrom(1));
    expect(again("Anna, who hates crowds, bought the fig.")).toBe("Ana, who hates crowds, bought the fig.");
    expect(again("Anna bought the fig.")).toBe("Ana bought the fig.");
  });

  test("is left out when its story is told again", () => {
    const theme = themeWith({ asides: ["Fancy or not,"] });
    const order = { seed: "s", collection: "c", size, grade: "easy", theme, language: english } as const;
    const parts = [{ count: 3, menu: gridMenu, sizes: [{ size, grades: [order.grade], themes: [theme] }] }];
    const { orders } = dealStories(
      [0, 1, 2].map((slot) => ({ ...order, slot })),
      parts,
    );
    expect(orders.map((one) => composePuzzle(one).clues.some(({ text }) => text.includes("Fancy")))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("the built-in English themes", () => {
  const themes = listThemes(PACKAGE_ROOT, "en");
  const stories = themes.flatMap((theme) => tellingsOf(theme).map(({ story }) => ({ theme, story })));

  test("share no aside, and no aside names an item but the one that its story is about", () => {
    const asides = stories.flatMap(({ theme, story }) =>
      (story.asides ?? []).map(({ text }) => ({ theme, story, text })),
    );
    expect(
      asides.filter(({ text }, i) => asides.findIndex((one) => one.text === text) < i).map(({ text }) => text),
    ).toEqual([]);
    const naming = asides.flatMap(({ theme, story, text }) =>
      theme.categories
        .flatMap(({ items }) => items)
        .filter(({ name }) => !story.about?.includes(name) && new RegExp(`\\b${name}s?\\b`).test(text))
        .map(({ name }) => `${theme.id}: ${name} in ${text}`),
    );
    expect(naming).toEqual([]);
  });

  test("give at least half of their stories a voice", () => {
    const voiced = stories.filter(({ story }) => story.asides ?? story.labels ?? story.verbs ?? story.sentences);
    expect(voiced.length).toBeGreaterThanOrEqual(stories.length / 2);
  });

  test("word grid puzzles with few repeats and few long labels", () => {
    const grids = themes.filter(({ style, mystery, early }) => style === "grid" && !mystery && !early);
    const sizes = [
      [4, 3],
      [5, 3],
      [5, 4],
    ].map(([positions, categories]) => ({ positions, categories }));
    const puzzles = grids.flatMap((theme) =>
      sizes.flatMap((size) =>
        (["easy", "medium", "hard"] as const).map((grade, slot) =>
          composePuzzle({
            seed: theme.id + size.positions + size.categories,
            collection: "c",
            slot,
            size,
            grade,
            theme,
            language: english,
          }),
        ),
      ),
    );
    const { echo, described, exactly, rules } = voiceFigures(puzzles);
    expect(echo).toBeLessThanOrEqual(0.3);
    expect(described).toBeLessThanOrEqual(0.15);
    expect(exactly).toBeLessThanOrEqual(0.08);
    expect(rules).toBe(0);
  });
});
