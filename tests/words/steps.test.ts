import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { explain } from "../../src/solve/deduce/explain.ts";
import { markOf } from "../../src/solve/deduce/step.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { itemAt } from "../../src/puzzle/model.ts";
import { logicOf } from "../../src/puzzle/stored.ts";
import { firstHint, wordStep, workedSolution } from "../../src/words/steps/steps.ts";

const english = loadLanguage(".", "en");
const street = (colours = ["green", "red", "white"]) => ({
  style: "row" as const,
  categories: [
    { name: "House", items: ["1", "2", "3"], mention: "house {}", layout: "row" as const },
    { name: "Colour", items: colours, mention: "the {} house" },
  ],
  clues: [
    { kind: "offset" as const, items: [`Colour:${colours[0]}`, `Colour:${colours[2]}`], by: 1, text: "First." },
    { kind: "different" as const, items: [`Colour:${colours[0]}`, "House:1"], text: "Second." },
  ],
});

describe("a step's words", () => {
  const step = { technique: "clue" as const, clues: [0], uses: [], marks: [markOf(itemAt(1, 0), 2, false)] };

  test("restate an order clue in a row, and draw the conclusion", () => {
    expect(wordStep(step, street(), english)).toBe(
      "Clue 1 puts the green house directly left of the white house, so the green house is not in house 3.",
    );
  });

  test("quote the clue where the axis is not a row", () => {
    const puzzle = street();
    const categories = [{ name: "Year", items: ["1990", "1991", "1992"] }, puzzle.categories[1]];
    expect(wordStep(step, { categories, clues: puzzle.clues.slice(0, 1) }, english)).toBe(
      "Clue 1 says: “First.” So the green house does not go with Year 1992.",
    );
  });

  test("say that two names for one person are each other, and that a thing goes with someone", () => {
    const categories = [
      { name: "House", items: ["1", "2"] },
      { name: "Nationality", items: ["Brit", "Dane"], mention: "the {}", who: true },
      { name: "Drink", items: ["milk", "tea"], mention: "the {} drinker", who: true },
      { name: "Pet", items: ["cat", "dog"], mention: "the {}" },
    ];
    const clues = [{ kind: "same" as const, items: ["Nationality:Dane", "Drink:tea"], text: "First." }];
    const ticks = [2, 3].map((category) => markOf(itemAt(1, 1), itemAt(category, 1), true));
    expect(wordStep({ ...step, marks: ticks }, { categories, clues }, english)).toBe(
      "By clue 1, the Dane is the tea drinker, and the Dane goes with the dog.",
    );
  });

  test("keep a user's names as text", () => {
    const text = workedSolution(street(["$&", "{a}", "<b>"]), english)
      .map((worked) => worked.text)
      .join(" ");
    for (const name of ["the $& house", "the {a} house", "the <b> house"]) expect(text).toContain(name);
  });
});

describe.each(["en", "zh", "th"])("worked solutions in %s", (code) => {
  const language = loadLanguage(".", code);
  const puzzles = listThemes(".", code).flatMap((theme, slot) =>
    GRADES.map((grade) =>
      composePuzzle({
        seed: "steps",
        collection: "",
        slot,
        size: { positions: 4, categories: 3 },
        grade,
        theme,
        language,
      }),
    ),
  );

  test.each(["table", "grid"] as const)(
    "on the %s leave no slot open, and name every clue that a step cites",
    (view) => {
      for (const puzzle of puzzles)
        for (const { step, text } of workedSolution(puzzle, language, view)) {
          expect(text).not.toMatch(/[{}]|undefined| {2}|, ,/);
          const word = { en: "[Cc]lue ", zh: "线索", th: "เบาะแสข้อ " }[code];
          for (const clue of step.clues) expect(text).toMatch(new RegExp(`${word}${clue + 1}(?!\\d)`));
        }
    },
  );

  test("open with a hint that reasons, and does not just copy a clue", () => {
    for (const puzzle of puzzles) {
      const copied = explain(logicOf(puzzle), "grid").filter((step) => !step.parts && step.uses.length === 0);
      expect(copied.map((step) => wordStep(step, puzzle, language))).not.toContain(firstHint(puzzle, language, "grid"));
    }
  });
});
