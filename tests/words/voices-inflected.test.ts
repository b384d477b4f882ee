import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { inspectTheme } from "../../src/generate/inspect/inspect.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import type { Grade } from "../../src/puzzle/grade.ts";
import { misgivingsIn } from "../../src/read/judge.ts";
import { themeFromText } from "../../src/words/lists/text.ts";
import { workedSolution } from "../../src/words/steps/steps.ts";
import { storyCount } from "../../src/words/theme/stories.ts";
import type { Theme } from "../../src/words/theme/theme.ts";

const languageOf = (code: string) => loadLanguage(PACKAGE_ROOT, code);

function puzzleOf(theme: Theme, slot: number, grade: Grade = "medium", positions = 4) {
  const [language, size] = [languageOf(theme.language), { positions, categories: theme.early ? 2 : 3 }];
  return composePuzzle({
    seed: "s",
    collection: "c",
    slot,
    size,
    grade: theme.early ? "beginner" : grade,
    theme,
    language,
  });
}

const textsOf = (puzzle: ReturnType<typeof puzzleOf>): string[] => [
  ...puzzle.clues.map(({ text }) => text),
  ...workedSolution(puzzle, languageOf(puzzle.language)).map(({ text }) => text),
  puzzle.question,
  puzzle.answer ?? "",
];

const word = (pattern: string) => new RegExp(`(?<!\\p{L})(${pattern})(?!\\p{L})`, "iu");

const SLIPS = {
  de: [word("(von|mit|bei|zu|aus|nach) (die|das|ein|eine|einen)"), word("(für|ohne) (dem|einem|einer)"), /,[,.]| {2}/],
  es: [word("de el|a el|y [ií]\\p{L}+|o [oó]\\p{L}+"), / {2}/],
};
const PRONOUNS = {
  de: word("er|ihm|ihn|seine?[mnr]|ihre[mnr]?"),
  es: word("él|ella|dueñ[oa]|(?<!persona )sentad[oa]"),
};

describe.each(["de", "es"] as const)("the themes in %s", (code) => {
  const themes = listThemes(PACKAGE_ROOT, code);
  const peopled = themes.filter(({ categories }) =>
    categories.some(({ items }) => items.some(({ gender }) => gender === "f")),
  );

  test("leave out nothing of their English structure, and have 15 stories each", () => {
    expect(themes.length).toBeGreaterThanOrEqual(9);
    expect(themes.flatMap(({ leftOut }) => leftOut!)).toEqual([]);
    expect(themes.filter((theme) => storyCount(theme) < 15).map(({ id }) => id)).toEqual([]);
  });

  test("have every slot filled, and no wrong case or missing contraction", () => {
    const texts = themes.flatMap((theme) => [0, 1, 2, 3].flatMap((slot) => textsOf(puzzleOf(theme, slot, "hard"))));
    expect(texts.filter((text) => [/[{}\uFDD0-\uFDD2]/, ...SLIPS[code]].some((slip) => slip.test(text)))).toEqual([]);
  });

  test("tell nobody's sex: with every name's gender turned, only a pronoun after that name changes", () => {
    const turned = new Map(
      peopled.map((theme) => {
        const categories = theme.categories.map((category) => ({
          ...category,
          items: category.items.map((item) => ({ ...item, gender: { f: "m", m: "f" }[item.gender!] ?? item.gender })),
        }));
        return [theme, { ...theme, categories }];
      }),
    );
    const masked = (theme: Theme, slot: number) => {
      const { categories, clues } = puzzleOf(theme, slot);
      const names = categories.flatMap(({ items, speech }) => (speech?.named ? items : []));
      return clues.map(({ text }) => text.replace(new RegExp(`(${names.join("|")}), (der|die) `, "g"), "$1 "));
    };
    expect(peopled.length).toBeGreaterThan(3);
    fc.assert(
      fc.property(fc.constantFrom(...peopled), fc.nat(10_000), (theme, slot) => {
        const clues = masked(theme, slot);
        expect(masked(turned.get(theme)!, slot)).toEqual(clues);
        expect(clues.filter((text) => PRONOUNS[code].test(text))).toEqual([]);
      }),
      { seed: 27, numRuns: 60 },
    );
  });

  test("are at fault where a label tells a sex that not every name has", () => {
    const houses = themes.find(({ id }) => id === "houses")!;
    const who = [{ de: "die Besitzerin von {item.dat}", es: "la dueña de {item.the}" }[code]];
    const categories = houses.categories.map((category, i) => (i === 2 ? { ...category, who } : category));
    expect(inspectTheme({ ...houses, categories }, languageOf(code)).faults.join()).toMatch(
      /tells a solver someone's sex/,
    );
  });
});

describe("a teacher's lists", () => {
  function spoken(code: string, csv: string): string {
    const language = languageOf(code);
    const theme = themeFromText(csv, { source: "a.csv", language });
    const puzzles = [0, 1, 2, 3, 4, 5, 6, 7].map((slot) => puzzleOf(theme, slot));
    expect(puzzles.flatMap((puzzle) => misgivingsIn(puzzle, language.grammar))).toEqual([]);
    return puzzles.flatMap(textsOf).join("\n");
  }

  test("take each case from the article in a cell", () => {
    const text = spoken(
      "de",
      "Kind;Haustier;Raum;Ziel: fährt zu {item}\nAnna;der Hase;die Küche;der Zoo\nBen;Das Pferd;der Flur;die Burg\nCem;die Katze;das Bad;der See\nDora;der Hund;der Keller;das Meer",
    );
    for (const right of [
      "den Hasen",
      "Kind mit dem Pferd",
      "im Flur",
      "in der Küche",
      "zum Zoo",
      "zur Burg",
      "das Kind, das im Bad ist",
    ])
      expect(text.toLowerCase()).toContain(right.toLowerCase());
    expect(text).not.toMatch(/(hat|mit|zu) (der (Hund|Hase|Zoo)|Das)/);
  });

  test("need no case where a cell has no article", () => {
    const text = spoken(
      "de",
      "Name;Haustier;Ding;Stadt\nAnna;Hase;Ball;Bonn\nBen;Pferd;Uhr;Kiel\nCem;Katze;Buch;Ulm\nDora;Hund;Hut;Jena",
    );
    expect(text).toContain("„Hase“ als Haustier");
    expect(text).not.toMatch(/ (de[mnr]|die|das) „?(Hase|Pferd|Katze|Hund|Ball|Uhr|Buch|Hut)\b/);
  });

  test("keep a Spanish cell's article, and contract it", () => {
    const text = spoken(
      "es",
      "Nombre,Mascota,Juguete,Origen: viene de {item}\nAna,la gata,pelota,el puerto\nInés,el perro,tren,la playa\nÓscar,El loro,cometa,el bosque\nHugo,la rana,robot,el río",
    );
    for (const right of ["tiene la gata", "el loro", "viene del puerto", "«tren» como juguete"])
      expect(text).toContain(right);
    expect(text).not.toMatch(/de el | y Inés| o Óscar/);
  });
});
