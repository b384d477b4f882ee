import { describe, expect, test } from "vitest";
import { wrap } from "../../src/draw/wrap.ts";
import { punctuated } from "../../src/book/own/punctuation.ts";
import { loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { MARK } from "../../src/words/language/form-rules.ts";
import { Inflector, inflectorOf } from "../../src/words/language/inflect.ts";
import { say, sectionsOf } from "../../src/words/language/say.ts";

const [german, spanish] = ["de", "es"].map((code) => loadLanguage(PACKAGE_ROOT, code));
const [de, es] = [german, spanish].map(({ grammar }) => inflectorOf(grammar));

describe("German", () => {
  test.each([
    ["das Kind", "dat", "dem Kind"],
    ["der Hund", "acc", "den Hund"],
    ["der Hase", "acc", "den Hasen"],
    ["der Käse", "dat", "dem Käse"],
    ["der Kaffee", "acc", "den Kaffee"],
    ["der kleine Eisbär", "dat", "dem kleinen Eisbären"],
    ["der alte graue Elefant", "a.acc", "einen alten grauen Elefanten"],
    ["das rote Auto", "a", "ein rotes Auto"],
    ["die Katze", "a.dat", "einer Katze"],
    ["die roten Socken", "dat", "den roten Socken"],
    ["die roten Socken", "bare", "rote Socken"],
    ["der rote Ball", "bare", "roter Ball"],
    ["der Tee", "kein.acc", "keinen Tee"],
    ["die Person, die den Hund hat,", "dat", "der Person, die den Hund hat,"],
    ["die Person mit den Socken", "dat", "der Person mit den Socken"],
    ["Herr Falk", "dat", "Herrn Falk"],
    ["Anna", "dat", "Anna"],
    ["das Kind", "rel", "das"],
    ["hat das Pferd", "sub", "das Pferd hat"],
    ["hat den Hut gekauft", "sub", "den Hut gekauft hat"],
    ["kommt um 9 Uhr an", "sub", "um 9 Uhr ankommt"],
    ["freut sich auf den Zoo", "sub", "sich auf den Zoo freut"],
  ])("%s in the form %s is %s", (phrase, form, made) => {
    expect(de.form(phrase, form)).toBe(made);
  });

  test("a name has no pronoun until its gender is given", () => {
    expect(de.form("Kim", "rel")).toBeUndefined();
    expect(new Inflector(german.grammar, [{ Kim: { gender: "f" } }]).form("Kim", "rel")).toBe("die");
  });

  test("a form that is given outright comes before the rules", () => {
    const own = new Inflector(german.grammar, [{ "das Herz": { dat: "dem Herzen" }, "die Hunde": { gender: "pl" } }]);
    expect([own.form("das Herz", "dat"), own.form("die Hunde", "dat")]).toEqual(["dem Herzen", "den Hunden"]);
  });

  test.each([
    [["wohnt in ", "dem Haus"], "wohnt im Haus"],
    [["links von ", "dem Kind mit dem Hund"], "links vom Kind mit dem Hund"],
    [["links von ", "dem Kind, das malt,", "."], "links von dem Kind, das malt."],
    [["geht zu ", "der Schule"], "geht zur Schule"],
    [["in dem Moment sah ", "Anna"], "in dem Moment sah Anna"],
  ])("%j run together as %s", (pieces, text) => {
    expect(de.joined(pieces)).toBe(text);
  });

  test("a word that fits no line is hyphenated between syllables", () => {
    const syllables = (word: string) => de.changed(word, "syllables").split(MARK);
    const lines = (word: string, limit: number) => wrap(word, limit, (text) => text.length, { syllables });
    expect(lines("Meerschweinchen", 12)).toEqual(["Meerschwein-", "chen"]);
    expect(lines("Kühlschrank", 8)).toEqual(["Kühl-", "schrank"]);
    expect(lines("Arbeitszimmer", 9)).toEqual(["Arbeits-", "zimmer"]);
  });
});

describe("Spanish", () => {
  test.each([
    ["la gata", "a", "una gata"],
    ["los peces", "o", "os"],
    ["el agua", "o", "a"],
    ["el piso", "first", "el primer piso"],
    ["1:30", "at", "a la 1:30"],
    ["9:30", "at", "a las 9:30"],
    ["pidió sopa", "plural", "pidieron sopa"],
    ["se sienta delante", "plural", "se sientan delante"],
  ])("%s in the form %s is %s", (phrase, form, made) => {
    expect(es.form(phrase, form)).toBe(made);
  });

  test.each([
    [["al lado de ", "el gato"], "al lado del gato"],
    [["junto a ", "el piano"], "junto al piano"],
    [["viene de ", "El Salvador"], "viene de El Salvador"],
    [["Ana", " y ", "Inés"], "Ana e Inés"],
    [["agua", " y ", "hielo"], "agua y hielo"],
    [["7", " o ", "8"], "7 u 8"],
  ])("%j run together as %s", (pieces, text) => {
    expect(es.joined(pieces)).toBe(text);
  });

  test("a capital article is one only before a common noun", () => {
    expect(["La gata", "La Paz"].map((cell) => es.articled(cell))).toEqual(["la gata", undefined]);
  });
});

test("straight quotes become the language's own", () => {
  const typed = 'Sie rief "Hallo" laut';
  expect([german, spanish, undefined].map((language) => punctuated(typed, language))).toEqual([
    "Sie rief „Hallo“ laut",
    "Sie rief «Hallo» laut",
    "Sie rief “Hallo” laut",
  ]);
});

test("plurals follow the language's own rules", () => {
  const phrases = {
    "n.one": "{count} задача",
    "n.few": "{count} задачи",
    "n.many": "{count} задач",
    "n.other": "{count} з.",
  };
  const said = (count: number, more = {}) => say({ code: "ru", phrases: { ...phrases, ...more } }, "n", { count });
  expect([1, 3, 5, 21].map((count) => said(count))).toEqual(["1 задача", "3 задачи", "5 задач", "21 задача"]);
  expect(said(21, { "n.one": "одна задача" })).toBe("21 з.");
});

test("a player gets its own language's rules and no more of the grammar", () => {
  expect(sectionsOf(german, "steps").grammar).toEqual({ forms: german.grammar.forms });
  expect(sectionsOf(german, "play").grammar).toBeUndefined();
});
