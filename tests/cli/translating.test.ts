import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadTheme } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { command } from "../support/command.ts";
import { tempFolder } from "../support/folders.ts";

const LIST = "Nom,Animal,Fruit\nAna,chat,pomme\nBen,chien,poire\nCé,lapin,prune\n";

const folderWith = (files: Record<string, string>): string => tempFolder({ "liste.csv": LIST, ...files });

const NEW = "new --theme liste.csv --size 3x2 --grade beginner --language fr";

describe("a half-done language", () => {
  const FRENCH = 'name: Français\ngrammar:\n  list: { between: ", ", last: " et " }\ngrades:\n  easy: Facile\n';

  test("says what it lacks whenever it is used", async () => {
    const { code, stderr } = await command(folderWith({ "content/languages/fr.yaml": FRENCH }), NEW);
    expect(code).toBe(0);
    expect(stderr).toMatch(/"fr" lacks \d+ parts of its grammar and [\d,]+ phrases.*check --language fr/);
  });

  test("is led through by `check`, which leaves out what is done", async () => {
    const folder = folderWith({ "content/languages/fr.yaml": FRENCH });
    const { code, stdout } = await command(folder, "check --language fr --json");
    const { grammar, phrases } = JSON.parse(stdout);
    expect(code).toBe(1);
    expect(grammar).toContain("grammar.sentences");
    expect(grammar).not.toContain("grammar.list");
    expect(phrases).toMatchObject({ "grades.hard": "Hard", "site.clues.one": "1 clue" });
    expect(phrases).not.toHaveProperty(["grades.easy"]);
  });

  test("is not whole for being a copy of the English file", async () => {
    const copy = readFileSync(join(PACKAGE_ROOT, "content/languages/en.yaml"), "utf8");
    const { stderr } = await command(folderWith({ "content/languages/fr.yaml": copy }), NEW);
    expect(stderr).toMatch(/"fr" lacks \d+ parts of its grammar and \d+ phrases/);
  });

  test("has a broken rule named by its line", async () => {
    const broken = "grammar:\n  forms:\n    dat: |-\n      ^le au\n";
    const { code, stderr } = await command(folderWith({ "content/languages/fr.yaml": broken }), NEW);
    expect(code).toBe(2);
    expect(stderr).toMatch(/fr\.yaml.*line \d.*"\^le au" has no "=>"/s);
  });
});

test.each(["de", "es", "zh", "th"])("the language %s is whole, and every kind of clue reads back", async (language) => {
  const { stdout } = await command(tempFolder(), `check --language ${language} --json`);
  expect(JSON.parse(stdout)).toEqual({ language, grammar: [], phrases: {}, faults: [] });
});

describe("a theme that translates another", () => {
  const THEME = `translates: little-pets
name: Tiere
categories:
  Friend: { name: Kind, who: "{item}", items: { Alien: Ali, Ghost: Gabi, Robot: Robo } }
  Pet:
    name: Tier
    is: hat [{item.acc}]
    traits: { legs: { name: Beine, is: hat ein Tier mit Beinen } }
    items: { dog: der Hund, snail: die Schnecke, crab: die Krabbe }
stories:
  - { retells: Wait for Me!, text: Wartet auf mich!, question: Wer hat die Schnecke? }
`;
  const folderFor = (theme: string) => folderWith({ "content/themes/de/tiere.yaml": theme });

  test("takes its pictures, traits and stories' needs from it, and leaves out what has no words", async () => {
    const theme = await loadTheme(folderFor(THEME), "tiere", { language: "de" });
    expect(theme).toMatchObject({ early: true, stories: [{ about: "Tier: Schnecke" }] });
    expect(theme).toHaveProperty("categories.1.items", [
      { name: "Hund", the: "der Hund", picture: "dog", traits: ["Beine"] },
      { name: "Krabbe", the: "die Krabbe", picture: "crab", traits: ["Beine"] },
      { name: "Schnecke", the: "die Schnecke", picture: "snail" },
    ]);
    expect(theme.leftOut).toContain("categories: Toy, Snack");
  });

  test.each([
    ["dog: der", "dgo: der", /tiere\.yaml: the English theme has no "dgo".*dog/s],
    ["{item.acc}", "{item.akk}", /no form "akk".*acc/s],
    ["translates: little-pets", "translates: little-pest", /no English theme "little-pest".*little-pets/s],
  ])("with %s as %s gives the message %s", async (right, wrong, message) => {
    const { stderr } = await command(folderFor(THEME.replace(right, wrong)), "check --theme tiere --language de");
    expect(stderr).toMatch(message);
  });

  test("is told which noun lacks the gender that a phrase needs", async () => {
    const theme = THEME.replace("der Hund", "Hund").replace("[{item.acc}]", "{item}, {item.rel} bellt");
    const { stderr } = await command(folderFor(theme), "check --theme tiere --language de");
    expect(stderr).toMatch(/gender of "Hund" is not known.*with its article/s);
  });
});
