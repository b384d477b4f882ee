import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { logicOf, type Category, type NamedClue, type StoredPuzzle } from "../../src/puzzle/stored.ts";
import { lessonSteps } from "../../src/solve/deduce/lesson.ts";
import { wayIn } from "../../src/solve/deduce/worked/way-in.ts";
import { RUNGS } from "../../src/solve/deduce/step.ts";
import { firstHint, viewOf, wordStep, workedSolution } from "../../src/words/steps/steps.ts";
import { themeFits } from "../../src/words/theme/cast.ts";

const english = loadLanguage(".", "en");
type Own = Pick<StoredPuzzle, "style" | "categories" | "clues" | "culprit">;

const own = (style: Own["style"], categories: Category[], ...clues: NamedClue[]): Own => ({
  style,
  categories,
  clues: clues.map((clue) => ({ ...clue, text: "A clue." })),
});
const told = (puzzle: Own): string =>
  workedSolution(puzzle, english)
    .map(({ text }) => text)
    .join(" ");
/** A quoted clue has inner quotation marks, and Spanish sets its full stop outside them. */
const unquoted = (text: string): string => text.replace(/[“”‘’„‚«»]/g, "").replace(/\.$/, "");
const houses: Category = { name: "House", items: ["1", "2", "3"], mention: "house {}", layout: "row" };
const street = ([a, b, c]: string[], mention: string): Own =>
  own(
    "row",
    [houses, { name: "Thing", items: [a, b, c], mention }],
    { kind: "offset", items: [`Thing:${a}`, `Thing:${c}`], by: 1 },
    { kind: "different", items: [`Thing:${a}`, "House:1"] },
  );

const cafe = (spoken: boolean): Own =>
  own(
    "grid",
    [
      {
        name: "Bill",
        items: ["£8", "£9", "£10"],
        mention: "the {} bill",
        speech: spoken ? { who: "the customer who paid {}", is: "paid {}", isNot: "did not pay {}" } : undefined,
      },
      {
        name: "Customer",
        items: ["Ann", "Bo", "Cy"],
        who: true,
        speech: spoken ? { who: "{}", is: "is {}", isNot: "is not {}", named: true } : undefined,
      },
      {
        name: "Soup",
        items: ["leek", "pea", "tomato"],
        mention: "the {} soup",
        speech: spoken
          ? { who: "the {} soup eater", is: "ordered the {} soup", isNot: "did not order the {} soup" }
          : undefined,
      },
    ],
    { kind: "same", items: ["Customer:Ann", "Soup:pea"] },
    { kind: "different", items: ["Soup:pea", "Bill:£8"] },
    { kind: "before", items: ["Customer:Ann", "Customer:Bo"] },
    { kind: "same", items: ["Soup:leek", "Bill:£8"] },
  );

describe("a solution's words", () => {
  test("use the theme's verbs and the best name so far, and leave carrying unsaid", () => {
    expect(told(cafe(true))).toMatchInlineSnapshot(
      `"Mark the matches in clues 1 and 4. Bo paid £10 (3), so Cy paid £8, Ann paid £9, and Bo ordered the tomato soup."`,
    );
  });

  test("make do with mentions where a puzzle has no phrases", () => {
    expect(told(cafe(false))).toMatchInlineSnapshot(
      `"Mark the matches in clues 1 and 4. Bo has the £10 bill (3), so Cy has the £8 bill, Ann has the £9 bill, and Bo has the tomato soup."`,
    );
  });

  test("put things in places, but do not put a house in a house", () => {
    expect(told(street(["cat", "dog", "fish"], "the {}"))).toMatchInlineSnapshot(
      `"The cat is not in house 1 (clue 2), so the fish is in house 3 (1). By elimination, the dog is in house 1, and the cat in house 2."`,
    );
    expect(told(street(["green", "red", "white"], "the {} house"))).toContain("the white house is house 3");
  });

  test("keep a user's names as text", () => {
    const text = told(street(["$&", "{a}", "<b>"], "the {} house"));
    for (const name of ["he $& house", "he {a} house", "he <b> house"]) expect(text).toContain(name);
  });

  test("weigh statements, and name the culprit last", () => {
    const says = (speaker: string, kind: "same" | "different", ...items: string[]): NamedClue => ({
      kind: "says",
      items: [`Suspect:${speaker}`],
      clues: [{ kind, items }],
    });
    const puzzle = own(
      "grid",
      [
        { name: "Suspect", items: ["Ash", "Birch", "Cole"] },
        { name: "Room", items: ["attic", "hall", "study"], mention: "the {}" },
      ],
      says("Ash", "same", "Suspect:Ash", "Room:hall"),
      says("Birch", "same", "Suspect:Birch", "Room:hall"),
      says("Cole", "same", "Suspect:Ash", "Room:study"),
    );
    const whodunit = { ...puzzle, culprit: { category: "Suspect" } };
    expect(told(whodunit)).toMatchInlineSnapshot(
      `"Suppose Birch is lying, so the others tell the truth. Then Ash has the hall (clue 1). That breaks clue 3, so Birch is innocent. Birch is telling the truth (2), so Birch has the hall. What Ash says is false (1), so Ash is the culprit. Cole is telling the truth (3), so Ash has the study. By elimination, Cole has the attic. The culprit is Ash."`,
    );
    expect(firstHint(whodunit, english)).toContain("Take each suspect in turn as the liar.");
  });
});

test("no two cases of a book share a hint, even where one case stands in it twice", () => {
  const [theme, size] = [listThemes(".", "en").find(({ id }) => id === "manor")!, { positions: 4, categories: 3 }];
  const cases = [0, 1, 2, 3, 4, 5].map((slot) =>
    composePuzzle({ seed: "hints", collection: "", slot, size, grade: "hard", theme, language: english }),
  );
  const given = new Set<string>();
  const hints = [...cases, cases[0]].map((puzzle) => firstHint(puzzle, english, "grid", given));
  expect(new Set(hints).size).toBe(7);
  expect(hints[6].replace(hints[0], "")).toMatch(/^ After that, turn to clue \d+\.$/);
  expect(hints.join(" ")).toMatch(/If \p{Lu}\p{L}+ were the liar/u);
});

test("a sum is told by the pairs of values that fit it", () => {
  const puzzle = own(
    "grid",
    [
      { name: "Stake", items: ["£10", "£20", "£40"], values: [10, 20, 40] },
      { name: "Name", items: ["Ann", "Bo", "Cy"] },
    ],
    { kind: "sum", items: ["Name:Ann", "Name:Bo"], is: 30 },
  );
  expect(told(puzzle).match(/must have £10 and £20 between them \(clue 1\), so|between them/g)).toEqual([
    "must have £10 and £20 between them (clue 1), so",
  ]);
});

test("a sum offers one value twice only for two who may be one", () => {
  const stakes: Category = { name: "Stake", items: ["£10", "£20", "£30", "£70"], values: [10, 20, 30, 70] };
  const names: Category = { name: "Name", items: ["Ann", "Bo", "Cy", "Di"] };
  const pets: Category = { name: "Pet", items: ["cat", "dog", "eel", "fox"] };
  const summing = (other: string) =>
    told(own("grid", [stakes, names, pets], { kind: "sum", items: ["Name:Ann", other], is: 40 }));
  expect(summing("Pet:cat")).toContain("£20 twice if they are one and the same");
  expect(summing("Name:Bo")).not.toContain("twice");
});

describe.each(["en", "zh", "th", "de", "es"])("in %s", (code) => {
  const language = loadLanguage(".", code);
  const size = { positions: 4, categories: 3 };
  const puzzles = listThemes(".", code)
    .filter((theme) => themeFits(theme, size))
    .flatMap((theme, slot) =>
      GRADES.filter((_, i) => code !== "en" || (i + slot) % 2 === 0).map((grade) =>
        composePuzzle({ seed: "steps", collection: "", slot, size, grade, theme, language }),
      ),
    );
  const unspoken = puzzles.map((puzzle) => ({
    ...puzzle,
    categories: puzzle.categories.map((category) => ({ ...category, speech: undefined })),
  }));

  test.each(["table", "grid"] as const)("steps on the %s are short and whole, and cite every clue they use", (view) => {
    for (const puzzle of [...puzzles, ...unspoken])
      for (const { step, text } of workedSolution(puzzle, language, view)) {
        expect(text).not.toMatch(/[{}\uFDD0\uFDD1]|undefined| {2}|, ,|\.\.|goes with/);
        expect(text.split(" ").length, text).toBeLessThanOrEqual(80);
        const cited =
          text.match(
            /[(（][^)）]*|(?:clues?|线索|เบาะแสข้อ|Hinweis|pistas?) ?[\d, 、]+(?:(?:and|和|และ|und|y) ?\d+)?/g,
          ) ?? [];
        const numbers = cited.join(" ").match(/\d+/g) ?? [];
        expect(
          step.clues.filter((clue) => !numbers.includes(`${clue + 1}`)),
          text,
        ).toEqual([]);
      }
  });

  test("a book's hint is at the first hard move, and states no mark", () => {
    for (const puzzle of puzzles) {
      const way = wayIn(logicOf(puzzle), viewOf(puzzle));
      expect(way && RUNGS[way.technique] > RUNGS.carry).toBe(puzzle.difficulty.rung > RUNGS.carry);
      expect(firstHint(puzzle, language)).not.toMatch(/[{}]|undefined|, so |所以|แสดงว่า/);
    }
  });

  test("a lesson takes one deduction at a time, and says each carry", () => {
    const easy = puzzles.filter(({ difficulty }) => difficulty.grade === "easy");
    const steps = easy.flatMap((puzzle) => lessonSteps(puzzle).map((step) => ({ step, puzzle })));
    expect(steps.some(({ step }) => step.technique === "carry")).toBe(true);
    for (const { step, puzzle } of steps) {
      expect((step.parts ?? []).filter(({ technique }) => technique !== "last-cell")).toEqual([]);
      const text = wordStep(step, puzzle, language);
      expect(text).not.toBe("");
      for (const clue of step.lead ? step.clues : [])
        expect(unquoted(text)).toContain(unquoted(puzzle.clues[clue].text));
    }
  });
});

test("Thai phrases have no space within a sentence, but round numbers, brackets and quotations", () => {
  const phrases = Object.entries(loadLanguage(".", "th").phrases).filter(([key]) => key.startsWith("steps."));
  const spaced = phrases.filter(([, text]) => /\S \S/.test(text)).map(([key]) => key);
  expect(spaced).toEqual(
    ["clues", "noted", "numbered", "toldApart", "quote", "hint.next"].map((key) => `steps.${key}`),
  );
});
