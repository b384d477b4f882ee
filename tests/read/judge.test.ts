import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { misgivingsIn } from "../../src/read/judge.ts";
import { wordPlainly } from "../../src/words/clues/plain.ts";

const english = loadLanguage(PACKAGE_ROOT, "en");
const speech = (who: string, is: string, isNot: string) => ({ who, is, isNot });

/** As an earlier release stored one: with `speech`, and no lexicon. */
const categories = [
  {
    name: "Time",
    items: ["9:00", "9:30", "10:00", "10:30"],
    speech: speech("the {} rider", "set off at {}", "did not set off at {}"),
  },
  {
    name: "Rider",
    items: ["Ada", "Ben", "Cy", "Di"],
    traits: { tall: ["Ada", "Cy"] },
    speech: { ...speech("{}", "was {}", "was not {}"), named: true },
  },
  {
    name: "Bike",
    items: ["red", "blue", "green", "grey"],
    speech: speech("the rider of the {} bike", "rode the {} bike", "did not ride the {} bike"),
  },
  {
    name: "Fee",
    items: ["50p", "£1", "£1.50", "£3"],
    values: [50, 100, 150, 300],
    speech: speech("the rider who paid {}", "paid {}", "did not pay {}"),
  },
];
const fileWith = (clue: object, text?: string) =>
  parsePuzzle({ format: 2, categories, clues: [{ ...clue, text }] }, "test");
const judged = (clue: object, text: string) => misgivingsIn(fileWith(clue, text), english.grammar)[0];

const HOUR_LATER = { kind: "offset", items: ["Ada", "red"], by: 2 };
const TOTAL = { kind: "sum", items: ["Ada", "Ben"], on: "Fee", is: 250 };
const TWICE = { kind: "sum", items: ["Ada", "Ben"], on: "Fee", times: [1, -2] };
const ON_RED = { kind: "same", items: ["Ada", "red"] };

describe("an edited sentence", () => {
  test.each<[object, string]>([
    [HOUR_LATER, "Ada set off exactly 1 hour before the rider of the red bike."],
    [HOUR_LATER, "the rider of the RED bike set off  60 minutes later than Ada!"],
    [TOTAL, "Ada and Ben paid £2.50 between them."],
    [TOTAL, "Together, Ben and Ada paid 250p."],
    [TWICE, "Ada paid twice as much as Ben."],
    [{ kind: "end", items: ["Ada"] }, "Ada set off at either 9:00 or 10:30."],
    [{ kind: "different", items: ["Ada", "red"] }, "Ada didn't ride the red bike."],
    [
      { kind: "different", items: ["Ada", "red", "£3"] },
      "Neither the rider of the red bike nor the rider who paid £3 was Ada.",
    ],
    [{ kind: "either", items: ["Ada", "red", "£3"] }, "Ada either rode the red bike or paid £3."],
  ])("passes where it says the same: %j, %s", (clue, text) => expect(judged(clue, text)).toBeUndefined());

  test.each<[object, string]>([
    [HOUR_LATER, "Ada set off 1 hour after the rider of the red bike."],
    [HOUR_LATER, "Ada set off 45 minutes before the rider of the red bike."],
    [HOUR_LATER, "Ada set off earlier than the rider of the red bike."],
    [HOUR_LATER, "Ada did not set off 1 hour before the rider of the red bike."],
    [TOTAL, "Ada and Ben paid £2 between them."],
    [TWICE, "Ben paid twice as much as Ada."],
    [ON_RED, "Ada rode the blue bike."],
    [{ kind: "has", items: ["red"], trait: "Rider:tall" }, "The rider of the grey bike was tall."],
  ])("differs where it reads as another clue: %j, %s", (clue, text) =>
    expect(judged(clue, text)).toMatchObject({ status: "differs", meaning: expect.anything() }),
  );

  test("differs where a sentence of its story's own is turned round", () => {
    const lexicon = {
      categories: { Time: { kind: "time", sentences: { before: ["{b} got going later than {a}."] } } },
    };
    const file = { ...fileWith({ kind: "before", items: ["Ada", "Ben"] }, "Ben got going earlier than Ada."), lexicon };
    expect(misgivingsIn(file, english.grammar)).toMatchObject([
      { status: "differs", turning: { has: "earlier", needs: "later" }, meaning: { kind: "before", items: [9, 8] } },
    ]);
  });

  test.each([
    ["Rasputin rode the red bike.", "Rasputin"],
    ["Ada rode the purple bike.", "purple"],
  ])("differs where a stranger stands for an item: %s", (text, name) =>
    expect(judged(ON_RED, text)).toMatchObject({ status: "differs", stranger: { name } }),
  );

  test.each([
    ["Ada would not be seen dead on anything but red.", 0],
    ["Poor Ada rode the red bike.", 0],
    ["She rode the red bike.", 1],
    ["The vicar’s daughter rode the red bike.", 1],
    ["Ada rode the bike that matches a pillar box.", 1],
  ])("is only unread where it is free prose: %s", (text, lacking) => {
    const { status, lacks } = judged(ON_RED, text);
    expect([status, lacks.length]).toEqual(["unread", lacking]);
  });
});

test("no sentence that an earlier release wrote truly is said to differ", () => {
  const fixtures = join(PACKAGE_ROOT, "tests/fixtures");
  const paths = readdirSync(fixtures, { recursive: true, encoding: "utf8" }).filter((path) =>
    /^folder-\d.*[\da-f]{12}\.json$/.test(path),
  );
  expect(paths.length).toBeGreaterThan(5);
  for (const path of paths) {
    const file = parsePuzzle(JSON.parse(readFileSync(join(fixtures, path), "utf8")), path);
    const { grammar } = loadLanguage(PACKAGE_ROOT, file.language!);
    const differing = misgivingsIn(file, grammar).filter(({ status }) => status === "differs");
    expect(
      differing.map(({ index }) => file.clues[index].text),
      path,
    ).toEqual([]);
  }
});

describe("a file with no text", () => {
  test.each<[object, string]>([
    [ON_RED, "Ada rode the red bike."],
    [{ kind: "not", clues: [ON_RED] }, "Ada did not ride the red bike."],
    [HOUR_LATER, "Ada set off an hour before the rider of the red bike."],
    [TOTAL, "Ada and Ben paid £2.50 between them."],
    [TWICE, "Ada paid twice as much as Ben."],
    [{ kind: "before", items: ["Ada", "Ben"], on: "Fee" }, "Ada paid less than Ben."],
    [{ kind: "has", items: ["red"], trait: "Rider:tall" }, "Whoever rode the red bike was tall."],
    [
      { kind: "any", clues: [ON_RED, { kind: "same", items: ["£3", "Ada"] }] },
      "Ada either paid £3 or rode the red bike.",
    ],
  ])("is worded from its speech: %j", (clue, text) => {
    expect(wordPlainly(fileWith(clue), english).clues[0].text).toBe(text);
    expect(judged(clue, text)).toBeUndefined();
  });

  test("has its suspects speak, and its culprit first in the sentence", () => {
    const clues = [
      { kind: "says", items: ["Ada"], clues: [ON_RED] },
      { kind: "same", items: ["blue", "culprit"] },
    ];
    const file = parsePuzzle(
      { format: 2, categories: categories.slice(1), culprit: { category: "Rider" }, clues },
      "test",
    );
    expect(wordPlainly(file, english).clues.map(({ text }) => text)).toEqual([
      "Ada says: “I rode the red bike.”",
      "The culprit rode the blue bike.",
    ]);
  });

  test("is worded from its headings where it has no speech", () => {
    const lists = [
      { name: "Name", items: ["Ada", "Ben", "Cy"] },
      { name: "Drink", items: ["tea", "milk", "cocoa"] },
    ];
    const file = parsePuzzle(
      { ordered: false, categories: lists, clues: [{ kind: "different", items: ["tea", "Ben"] }] },
      "test",
    );
    expect(wordPlainly(file, english).clues[0].text).toBe("Ben does not drink tea.");
  });
});
