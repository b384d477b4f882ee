import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { exportAsText } from "../support/exports.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { slotsByPhrase, usablePhrases } from "../../src/project/phrases.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { themeFromText } from "../../src/words/lists/text.ts";
import { workedSolution } from "../../src/words/steps/steps.ts";
import { tempFolder } from "../support/folders.ts";
import { english } from "./sample.ts";

describe("a language file of the first release", () => {
  const text = readFileSync(join(PACKAGE_ROOT, "tests/fixtures/language/fr.yaml"), "utf8");
  const french = loadLanguage(tempFolder({ "content/languages/fr.yaml": text }), "fr");

  test("keeps its own words, and has every phrase of today with no slot that cannot be filled", () => {
    expect([french.name, french.phrases["grades.beginner"]]).toEqual(["Français", "Débutant"]);
    expect(french.grammar.either).toBe("soit {a} soit {b}");
    const [own, known] = [french, english].map(({ phrases }) => slotsByPhrase(Object.entries(phrases)));
    expect([...own.keys()].sort()).toEqual([...known.keys()].sort());
    for (const [stem, slots] of own) expect(known.get(stem), stem).toEqual(expect.arrayContaining([...slots]));
  });

  test("words puzzles, solutions and exports", () => {
    const lists = themeFromText("Nom,Animal,Prix\nAna,chat,€1\nBo,chien,€2\nCy,rat,€3\nDi,oie,€4", {
      source: "a.csv",
      language: french,
    });
    const themes = listThemes(PACKAGE_ROOT, "en").filter(({ id }) => ["houses", "cafe", "flats"].includes(id));
    for (const theme of [lists, ...themes])
      for (const grade of GRADES.slice(0, 4)) {
        const size = { positions: 4, categories: 3 };
        const puzzle = composePuzzle({ seed: "fr", collection: "c", slot: 0, size, grade, theme, language: french });
        const steps = workedSolution(puzzle, french).map((step) => step.text);
        expect(steps.length).toBeGreaterThan(0);
        expect([exportAsText(puzzle, french, { as: "text", answer: true }), ...steps].join(" ")).not.toMatch(
          /[{}]|undefined/,
        );
      }
  });
});

describe("a released phrase", () => {
  const usable = (key: string, text: string, today: Record<string, string[]>): string[] =>
    usablePhrases("fr.yaml", [[key, text]], new Map(Object.entries(today))).map(([kept]) =>
      kept.replace(/\.(one|other)$/, ""),
    );

  test("is kept while its slots are as they were", () => {
    expect(usable("new.seed", "Graine {seed}", { "new.seed": ["seed"] })).toEqual(["new.seed"]);
  });

  test.each([
    ["is retired", {}],
    ["has lost a slot", { "new.seed": [] }],
    ["has gained a slot", { "new.seed": ["seed", "size"] }],
  ])("gives way to English once it %s", (_, today) => expect(usable("new.seed", "Graine {seed}", today)).toEqual([]));

  test("is kept again once it is brought up to date", () => {
    expect(usable("new.seed", "{seed} {size}", { "new.seed": ["seed", "size"] })).toEqual(["new.seed"]);
  });

  test("is refused if its key or slot is mistyped", () => {
    expect(() => usable("new.sead", "Graine", { "new.seed": ["seed"] })).toThrow(/no phrase "new.sead"/);
    expect(() => usable("new.seed", "{sead}", { "new.seed": ["seed"] })).toThrow(/no slot \{sead\}/);
  });
});
