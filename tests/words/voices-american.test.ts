import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage, loadTheme } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { untranslated } from "../../src/project/languages.ts";
import { MATCHED, rewording } from "../../src/words/language/reword.ts";
import { slotsOf } from "../../src/words/language/slots.ts";
import { tellingsOf } from "../../src/words/theme/stories.ts";
import { nameKey, type Theme } from "../../src/words/theme/theme.ts";
import { tempFolder } from "../support/folders.ts";
import { builtInSettings } from "../support/settings.ts";
import { english } from "./sample.ts";

const american = loadLanguage(PACKAGE_ROOT, "en-US");
const [british, themes] = ["en", "en-US"].map((code) => listThemes(PACKAGE_ROOT, code));
const themeCalled = (id: string): Theme => themes.find((theme) => theme.id === id)!;

/** Codes, and the lists that are compared with what users type. */
const UNPRINTED = ["id", "language", "picture", "look", "renamed", ...MATCHED];

function textsIn(data: unknown): string[] {
  if (typeof data === "string") return [data];
  return Object.entries(data ?? {}).flatMap(([key, value]) => (UNPRINTED.includes(key) ? [] : textsIn(value)));
}

const anyOf = (words: string): RegExp => new RegExp(`\\b(${words.trim().split(/\s+/).join("|")})(e?s)?\\b`, "i");

/** Written apart from the overlay, and by shape where it can be, so that it finds what the overlay lacks. */
const BRITISH = [
  /£|\b\d+p\b|\d ?(kg|km)\b|\b(Mrs?|Dr) |”[.,]/,
  /\b(?!(?:dev|det|cont|glam|vel|troubad|param|downp|outp|s?c|fl)our)\w{2,}[^\Wfhpst]our(s|ed|ing|ite|ites|ful|less|able|hood)?\b|humour|vapour/i,
  /\w{2,}(gan|ogn|log|eal|tic|mor|mar|pit|ial|il|mer|ton|ron|mon|bol|ym?path)is(e|es|ed|er|ers|ing|ation)\b/i,
  /(cent|met|lit|theat|fib|sab|spect)res?\b|(trav|canc|lab|mod|jew|marv|tunn|quarr|snork|yod|shov)ell(ed|ing|er|ous)/i,
  anyOf(`aeroplane aluminium catalogue cheque chilli cosy defence doughnut draught enquir\\w+ grey jewellery kerb learnt
    licence liquorice maths mould moustache plough practis\\w+ programme pyjamas spelt spoilt storey tyre whilst yoghurt`),
  anyOf(`allotment anorak aubergine budgie candyfloss caretaker chemist courgette crisps dustbin dustman fortnight
    greengrocer hosepipe ironmonger ladybird launderette lorry lorries marrow motorway nappy pavement petrol postman
    pram pushchair queue rubbish rucksack solicitor spanner torch treacle trousers waistcoat wellingtons windscreen`),
  /\b(Mum|car park|fancy.dress|full stop|on holiday|tea towel|the (till|lift)|(a|her|his|the) jumper|block of flats)\b/,
  /\b(a|the|her|his|their|top|bottom) flat(\.|,| (is|was|has|had|gets|above|below|number)\b)/,
];

const leftIn = (texts: readonly string[], patterns = BRITISH): string[] =>
  texts.flatMap((text) => {
    const printed = text.replace(/\{[\w. ]+\}/g, "…");
    return patterns.flatMap((pattern) => pattern.exec(printed)?.[0].concat(` in: ${text}`) ?? []);
  });

describe("the built-in text", () => {
  test("has no British form left: where this fails, add the word to content/languages/en-US.yaml", () => {
    expect(leftIn(textsIn([themes, builtInSettings("en-US"), american.grammar, american.phrases]))).toEqual([]);
    expect(leftIn(textsIn(american.phrases), [/\btick(s|ed)?\b|\brubs? (\w+ )?out/i])).toEqual([]);
  });

  test("is still British in English, which every pattern above can tell", () => {
    const texts = textsIn(british);
    expect(BRITISH.filter((pattern) => leftIn(texts, [pattern]).length === 0)).toEqual([]);
  });

  test("keeps every slot", () => {
    const slotsIn = (data: unknown): string[] => textsIn(data).flatMap(slotsOf).sort();
    expect(slotsIn([themes, american.grammar, american.phrases])).toEqual(
      slotsIn([british, english.grammar, english.phrases]),
    );
    expect(untranslated(PACKAGE_ROOT, "en-US")).toEqual([]);
  });

  test("keeps items, categories and titles apart, and each story's references whole", () => {
    const repeated = (names: string[]): string[] => names.map(nameKey).filter((key, i, all) => all.indexOf(key) !== i);
    const repeatsIn = ({ categories, stories = [] }: Theme): string[] => [
      ...repeated(categories.map(({ name }) => name)),
      ...categories.flatMap(({ items }) => repeated(items.map(({ name }) => name))),
      ...repeated(stories.flatMap(({ title }) => title ?? [])),
    ];
    expect(themes.flatMap(repeatsIn)).toEqual([]);
    for (const { items, traits = {} } of themes.flatMap(({ categories }) => categories))
      expect(Object.keys(traits)).toEqual(expect.arrayContaining(items.flatMap((item) => item.traits ?? [])));
    expect(themes.map((theme) => tellingsOf(theme).length)).toEqual(british.map((theme) => tellingsOf(theme).length));
  });

  test("gives no story the name of an item that it is not about", () => {
    const named = themes.flatMap(({ id, categories, stories = [] }) =>
      stories.flatMap(({ text, question, about = "" }) =>
        categories
          .flatMap(({ items }) => items)
          .filter(({ name }) => !about.includes(name) && new RegExp(`\\b${name}s?\\b`).test(`${text} ${question}`))
          .map(({ name }) => `${id}: ${name} in ${text}`),
      ),
    );
    expect(named).toEqual([]);
  });

  test.each([
    ["cafe", /^\$\d+$/, / \$\d+ (more|less)/],
    ["pumpkins", /^\d+ lb$/, / \d+ lb (more|less|heavier|lighter)/],
  ])("measures %s in American units", (id, item, gap) => {
    const order = { seed: "us", collection: "c", size: { positions: 5, categories: 3 }, grade: "medium" } as const;
    const puzzles = [0, 1, 2].map((slot) =>
      composePuzzle({ ...order, slot, theme: themeCalled(id), language: american }),
    );
    expect(puzzles.map(({ language }) => language)).toEqual(["en-US", "en-US", "en-US"]);
    for (const label of puzzles[0].categories[0].items) expect(label).toMatch(item);
    expect(puzzles.flatMap(({ clues }) => clues.map(({ text }) => text)).join(" ")).toMatch(gap);
  });
});

describe("new text", () => {
  const reword = rewording(american.dialect!, {}, american.grammar);

  test.each([
    ["She rents a flat in town.", "She rents an apartment in town."],
    ["A flat stone lay flat by the flats.", "A flat stone lay flat by the apartments."],
    ["An aubergine, a torch and an anorak", "An eggplant, a flashlight and a parka"],
    ["Wait till Mrs Lee is at the till.", "Wait till Mrs. Lee is at the register."],
    ["Ask the Dr. He kept mum about Mum.", "Ask the Dr. He kept mum about Mom."],
    ["The high jumper’s jumpers are grey.", "The high jumper’s sweaters are gray."],
    ["{colour} and {a item}: Colourful lorries", "{colour} and {a item}: Colorful trucks"],
    ["Round 2 is a round trip round the world.", "Round 2 is a round trip around the world."],
    ["Something round and red won the county round.", "Something round and red won the county round."],
    ["Six pounds of peas cost two pounds.", "Six pounds of peas cost two dollars."],
    ["The organist organised a surprise sombrero.", "The organist organized a surprise sombrero."],
    ["He said “£5”, and travelled on.", "He said “$5,” and traveled on."],
  ])("%s", (text, expected) => expect(reword(text)).toBe(expected));

  test("a title keeps its capitals", () => {
    expect(reword("A Pram in the Car Park", true)).toBe("A Baby Carriage in the Parking Lot");
  });
});

describe("choosing it", () => {
  test.each([
    ["en_US", "en-US"],
    ["EN-us", "en-US"],
    ["en", "en"],
    ["en-GB", "en"],
  ])("%s is %s", (typed, code) => expect(loadLanguage(PACKAGE_ROOT, typed).code).toBe(code));

  test("it has every English theme, and the list of all themes has each once", () => {
    expect(themes.map(({ id }) => id)).toEqual(british.map(({ id }) => id));
    expect(listThemes(PACKAGE_ROOT).filter(({ language }) => language === "en-US")).toEqual([]);
  });

  test("an English theme is not said to be American", async () => {
    await expect(loadTheme(PACKAGE_ROOT, "cafe", { language: "zh" })).rejects.toThrow('in the language "en", not');
  });

  const own = (language: string): string => `${language}
categories:
  - { name: Colour, items: [grey, red, blue] }
  - { name: Van, items: [lorry, pram, bus] }`;

  test("a user's English themes can be used in either English, and keep their words", async () => {
    const folder = tempFolder({
      "content/themes/houses.yaml": own(""),
      "content/themes/stated.yaml": own("language: en-US"),
      "loose.yaml": own("language: en"),
    });
    for (const language of ["en", "en-US"])
      for (const name of ["houses", "stated", "loose.yaml"]) {
        const theme = await loadTheme(folder, name, { language });
        expect([theme.language, ...textsIn(theme.categories)].join(" ")).toBe(
          `${language} Colour grey red blue Van lorry pram bus`,
        );
      }
    expect((await loadTheme(folder, "stated")).language).toBe("en-US");
  });

  test("a user's own phrases stay as typed, over the American ones", () => {
    const folder = tempFolder({
      "content/languages/en.yaml": "grades: { easy: Grey }",
      "content/languages/en-us.yaml": "grades: { hard: Colourful }",
    });
    expect(loadLanguage(folder, "en-US").phrases).toEqual({
      ...american.phrases,
      "grades.easy": "Grey",
      "grades.hard": "Colourful",
    });
  });
});
