import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listLanguages, listThemes, loadLanguage, loadTheme } from "../../src/project/catalogue.ts";
import { untranslated } from "../../src/project/languages.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { answerTable, closingAnswer } from "../../src/puzzle/answer-table.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { themeFits, type CastOptions } from "../../src/words/theme/cast.ts";
import { withArticle } from "../../src/words/language/article.ts";
import { AXIS_KINDS } from "../../src/words/language/language.ts";
import { say } from "../../src/words/language/say.ts";
import { categoriesOf } from "../../src/words/theme/script.ts";
import { tellingsOf } from "../../src/words/theme/stories.ts";
import { nameKey, themeFrom, themeSchema } from "../../src/words/theme/theme.ts";
import { allTitles } from "../../src/words/language/titles.ts";
import { tempFolder } from "../support/folders.ts";
import { castFor, english, samplesOf, wordingOf } from "./sample.ts";

const themes = ["en", "zh", "th"].flatMap((code) => listThemes(PACKAGE_ROOT, code));
const inEnglish = themes.filter(({ language }) => language === "en");
const variantsOf = (theme: (typeof themes)[number]): (string | undefined)[] =>
  theme.variants ? Object.keys(theme.variants) : [undefined];

describe("the built-in themes", () => {
  test("cover both styles, every kind of axis and every size", () => {
    expect(inEnglish.length).toBeGreaterThanOrEqual(16);
    expect(
      themes.filter((theme) => !themeFits(theme, parseSize(theme.mystery || theme.early ? "5x3" : "5x4"))),
    ).toEqual([]);
    expect(inEnglish.filter((theme) => themeFits(theme, parseSize("8x8"))).length).toBeGreaterThanOrEqual(4);
    expect(new Set(inEnglish.map(({ style }) => style)).size).toBe(2);
    expect(inEnglish.map(({ axis }) => axis.kind)).toEqual(
      expect.arrayContaining(["row", "time", "price", "age", "floor"]),
    );
    for (const code of ["zh", "th"]) {
      expect(listThemes(PACKAGE_ROOT, code).length).toBeGreaterThanOrEqual(3);
      expect(listThemes(PACKAGE_ROOT, code).map(({ id }) => id)).toContain("houses");
    }
  });

  test("have over 400 English stories, 20 for every theme, and 12 for each in other languages", () => {
    for (const theme of themes)
      expect(tellingsOf(theme).length, theme.id).toBeGreaterThanOrEqual(theme.language === "en" ? 20 : 12);
    expect(inEnglish.flatMap((theme) => tellingsOf(theme)).length).toBeGreaterThan(400);
  });

  test("give every story its own title and opening, a question and an answer", () => {
    for (const code of ["en", "zh", "th"]) {
      const stories = listThemes(PACKAGE_ROOT, code).flatMap((theme) => tellingsOf(theme).map(({ story }) => story));
      const twice = (texts: (string | undefined)[]) => texts.filter((text, i) => texts.indexOf(text) < i);
      expect(twice(stories.map(({ title }) => title?.toLowerCase()))).toEqual([]);
      expect(twice(stories.map(({ text }) => text.slice(0, 36)))).toEqual([]);
      expect(stories.filter(({ title, question, answer }) => !title || !question || !answer)).toEqual([]);
    }
  });

  test("tell every story with its item, and close it with the item that the key gives", () => {
    for (const theme of themes.filter(({ mystery }) => !mystery))
      for (const telling of tellingsOf(theme)) {
        const size = { positions: 3, categories: Math.max(2, telling.needs.length) };
        const language = loadLanguage(PACKAGE_ROOT, theme.language);
        const stored = composePuzzle({
          seed: "s",
          collection: "c",
          slot: 0,
          size,
          grade: "easy",
          theme,
          language,
          telling,
        });
        const [category, item] = telling.story.about!.split(/: ?/);
        const axis = stored.categories[0].items;
        expect(stored.asks!.item).toBe(`${category}:${{ first: axis[0], last: axis.at(-1) }[item] ?? item}`);
        const reply = closingAnswer(stored)!.toLowerCase();
        const spelt =
          stored.asks!.category === stored.categories[0].name
            ? ["first", "second", "third"][axis.indexOf(reply)]
            : reply;
        expect(stored.answer!.toLowerCase()).toMatch(new RegExp(`${reply.replace(/[$.]/g, "\\$&")}|${spelt}`));
        expect(stored.intro + stored.question + stored.answer).not.toMatch(/[{}]|undefined/);
      }
  });

  test("leave plain lists 200 titles", () => {
    for (const { grammar } of listLanguages(PACKAGE_ROOT))
      expect(allTitles(grammar.plain.titles).length).toBeGreaterThanOrEqual(200);
  });

  test("have short items, none of them in two categories", () => {
    for (const theme of themes)
      for (const variant of variantsOf(theme)) {
        const items = categoriesOf(theme, variant).flatMap((category) =>
          category.items.map(({ name }) => nameKey(name)),
        );
        expect(
          items.filter((item, i) => items.indexOf(item) !== i || item.length > 13),
          theme.id,
        ).toEqual([]);
      }
  });
});

describe("variants, joined names and optional categories", async () => {
  // A story brings its own categories, so these are chosen with none.
  const told = await loadTheme(PACKAGE_ROOT, "nests");
  const variants = Object.entries(told.variants!).map(([id, variant]) => [id, { ...variant, stories: undefined }]);
  const nests = { ...told, variants: Object.fromEntries(variants) };
  const namesAt = (size: string, options?: CastOptions, seed = 1): string[] =>
    castFor(nests, parseSize(size), seed, options)
      .categories.slice(1)
      .map(({ name }) => name);
  const PARTS = ["Name start", "Name middle", "Name end"];

  test("the three parts of a name are one name in the answer", () => {
    const order = {
      seed: "1",
      collection: "c",
      slot: 0,
      size: parseSize("4x4"),
      grade: "easy",
      theme: nests,
      language: english,
    } as const;
    const stored = composePuzzle({ ...order, options: { variant: "Mythical" } });
    const names = stored.solution.map((row) => row.slice(1, 4).join(""));
    expect(stored.variant).toBe("mythical");
    expect(answerTable(stored).rows.map((row) => row[1])).toEqual(names);
    expect(names).toContain(closingAnswer(stored));
  });

  test("the parts come together or not at all, and the question then asks for the nest", () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(namesAt("4x3", {}, seed)).toEqual(PARTS);
      expect(namesAt("4x2", {}, seed).filter((name) => PARTS.includes(name))).toEqual([]);
    }
    expect(castFor(nests, parseSize("4x2")).sought).toEqual([0]);
    expect(wordingOf(castFor(nests, parseSize("4x2")), []).question).toMatch(/^Which nest/);
    expect(wordingOf(castFor(nests, parseSize("4x3")), []).question).toMatch(/^Which creature lives in/);
  });

  test("optional categories are in only when they are asked for or needed", () => {
    for (let seed = 0; seed < 20; seed++) expect(namesAt("5x8", {}, seed)).not.toContain("Smoothie");
    expect(namesAt("5x5", { with: ["smoothies", "bottle-caps"] })).toEqual([...PARTS, "Smoothie", "Bottle cap"]);
    expect(namesAt("5x8", { without: ["Food", "Smoothie"] })).toContain("Bottle cap");
  });

  test("without a variant, puzzles take either", () => {
    const variants = Array.from({ length: 20 }, (_, seed) => castFor(nests, parseSize("4x4"), seed).variant);
    expect(new Set(variants)).toEqual(new Set(["tropical", "mythical"]));
  });

  test.each<[CastOptions, string, RegExp]>([
    [{ variant: "tropicl" }, "4x4", /no variant "tropicl".*\n.*Did you mean "tropical"/],
    [{ with: ["smothie"] }, "4x4", /Did you mean "Smoothie"/],
    [{ with: ["Food"], without: ["food"] }, "4x4", /both on and off/],
    [{ with: ["Name", "Smoothie"] }, "4x3", /4 categories are switched on.*\nAsk for 4x4/],
    [{ without: ["Name"] }, "8x8", /too few words for 8x8.*\n.*up to 8x7/],
  ])("%j is refused at %s", (options, size, message) => {
    expect(themeFits(nests, parseSize(size), options)).toBe(false);
    expect(() => namesAt(size, options)).toThrow(message);
  });
});

describe("a user's theme", () => {
  const fixture = join(PACKAGE_ROOT, "tests/fixtures/theme/format-1.yaml");
  const LISTS = "categories:\n  - { name: Name, items: [Ana, Bo, Cy] }\n  - { name: Pet, items: [cat, dog, eel] }\n";
  const load = (text: string): ReturnType<typeof loadTheme> =>
    loadTheme(tempFolder({ "mine.yaml": text }), "mine.yaml");

  test("of format 1 opens, and every field has its effect", async () => {
    const theme = await loadTheme(PACKAGE_ROOT, fixture);
    expect(structuredClone(theme)).toEqual(theme);
    const cast = castFor(theme, parseSize("4x4"), 1, { variant: "summer" });
    const { rule, intro, clues } = wordingOf(cast, [
      { kind: "offset", items: [8, 25], by: 2 },
      { kind: "either", items: [8, 24, 26] },
      { kind: "different", items: [9, 27] },
      { kind: "same", items: [17, 35] },
      { kind: "end", items: [10] },
    ]);
    expect([intro, rule]).toEqual([
      "Four bakers each took one day of the bake sale.",
      "The sale ran from Monday to Thursday.",
    ]);
    expect(clues.map(({ text }) => text)).toEqual([
      expect.stringMatching(
        /^(Ana baked exactly two days (before|earlier than) the baker that made a flan|The baker .* two days (after|later than) Ana)\.$/,
      ),
      "Ana made either an eclair or some shortbread.",
      expect.stringMatching(/^Bo (made something|was not the baker that made nothing)\.$/),
      expect.stringMatching(/^Moss (goes with|was the baker with) “007”\.$/),
      "Cy baked on either the opening day or the closing day.",
    ]);
    expect(cast.joined).toEqual([{ name: "Baker", categories: ["First name", "Surname"], separator: " " }]);
    expect(castFor(theme, parseSize("4x4"), 1, { variant: "winter" }).categories[4].items).toContain("sleigh");
  });

  test("in content/themes adds to the built-in ones, or replaces one", async () => {
    const folder = tempFolder({
      "content/themes/pets.yaml": LISTS,
      "content/themes/houses.yml": LISTS,
      "content/themes/mao.yaml": `language: zh\n${LISTS}`,
    });
    expect(listThemes(folder, "en")).toHaveLength(inEnglish.length + 1);
    expect((await loadTheme(folder, "Houses")).categories).toHaveLength(2);
    expect((await loadTheme(folder, "houses", { language: "zh-CN" })).name).toBe("一排房子");
    expect((await loadTheme(folder, "mao")).language).toBe("zh");
    await expect(loadTheme(folder, "mao", { language: "en" })).rejects.toThrow(/Use --language zh/);
    await expect(loadTheme(folder, "petz")).rejects.toThrow(/Did you mean "pets"/);
  });

  test.each<[string, RegExp]>([
    [LISTS.replace("eel", "Cat"), /line 3.*\n.*"Cat" is there twice/],
    [LISTS.replace("Pet,", 'Pet, who: "the {iten} owner",'), /line 3[^]*Did you mean "\{item\}"/],
    [LISTS.replace("Pet,", "Pet, who: {item},"), /"who" in entry 2[^]*Put quotes around/],
    [LISTS.replace("Pet,", "Pet, who: the owner,"), /must contain \{item\}/],
    [`${LISTS}sentences: { before: "{a} is early." }`, /must contain \{b\}/],
    [`${LISTS}stories: "{cuont} pets."`, /unknown slot \{cuont\}/],
    [
      `${LISTS}stories: [{ text: Hm., about: "Pet: cta" }]`,
      /story "Hm.…" names the unknown item "cta".\nDid you mean "cat"/,
    ],
    [`${LISTS}stories: [{ text: Hm., about: "Name: Bo" }]`, /seeks "Name", which it is also about/],
    [`${LISTS}stories: [{ text: Hm., question: Who? }]`, /Add "about"/],
    [`${LISTS}stories: [{ text: Hm., about: "Pet: cat", answer: Nobody. }]`, /must contain \{who\}/],
    [`${LISTS}axis: { kind: price, items: [£1, £2, £5] }`, /do not rise by even steps/],
    [`${LISTS}axis: { kind: time, items: [May, June, July] }`, /needs 2 gaps/],
    [`${LISTS}axis: { kind: time }`, /needs its items/],
    [`${LISTS}join: [{ name: Both, categories: [Name, Pat] }]`, /no category "Pat"/],
    [`${LISTS}language: xx`, /mine\.yaml: There is no language "xx"/],
    [`${LISTS}format: 2`, /format/],
  ])("is refused with a remedy: %#", async (text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  test("may use any kind of axis in any language, with no phrases", () => {
    for (const { code } of listLanguages(PACKAGE_ROOT))
      for (const kind of AXIS_KINDS) {
        const categories = ["A", "B", "C"].map((name) => ({
          name,
          items: ["p", "q", "r", "s"].map((item) => name + item),
        }));
        const theme = themeFrom(themeSchema.parse({ axis: { kind, items: [2, 4, 6, 8] }, categories }), kind, code);
        const samples = samplesOf(theme, 2);
        expect(new Set(samples.map(({ shape }) => shape)).size).toBe(15);
        expect(samples.filter(({ text }) => /[{}[\]]|undefined/.test(text))).toEqual([]);
      }
  });

  test("takes its articles from the sound of a word", () => {
    const words = ["owl", "Egg", "unicorn", "hour", "horse", "ukulele", "umbrella", "uninvited guest", "ewe"];
    expect(words.map((word) => withArticle(word, english.grammar).split(" ")[0]).join(" ")).toBe(
      "an an a an a a an an a",
    );
  });
});

describe("languages", () => {
  test("Chinese and Thai have words of their own for every phrase", () => {
    for (const code of ["zh", "th"]) expect(untranslated(PACKAGE_ROOT, code)).toEqual([]);
  });

  test("a user's language falls back to English for what it lacks", () => {
    const folder = tempFolder({ "content/languages/fr.yaml": "name: Français\ngrades: { easy: Facile }" });
    const french = loadLanguage(folder, "FR");
    expect([french.name, say(french, "grades.easy"), say(french, "grades.hard")]).toEqual([
      "Français",
      "Facile",
      "Hard",
    ]);
    expect(untranslated(folder, "fr")).toContain("grades.hard");
  });

  test("a language without plurals keeps no English singular", () => {
    const singulars = Object.keys(english.phrases).filter(
      (key) => key.endsWith(".one") && /[a-z]/.test(english.phrases[key].replace(/\{\w+\}/g, "")),
    );
    expect(singulars.length).toBeGreaterThan(0);
    const chinese = loadLanguage(PACKAGE_ROOT, "zh");
    for (const key of singulars.map((one) => one.slice(0, -4)))
      expect(say(chinese, key, { count: 1 }), key).not.toBe(say(english, key, { count: 1 }));
  });

  test("a copy of the English file is a whole language to translate", () => {
    const text = readFileSync(join(PACKAGE_ROOT, "content/languages/en.yaml"), "utf8").replaceAll(
      "goes with",
      "gehört zu",
    );
    expect(loadLanguage(tempFolder({ "content/languages/de.yaml": text }), "de").grammar.plain.is).toContain(
      "gehört zu",
    );
  });

  test.each([
    ["grades: { eazy: Facile }", /no phrase "grades.eazy".*\nDid you mean "grades.easy"/],
    ['new: { seed: "Graine : {graine}" }', /has no slot \{graine\}/],
  ])("a wrong phrase is refused: %s", (text, message) => {
    expect(() => loadLanguage(tempFolder({ "content/languages/fr.yaml": text }), "fr")).toThrow(message);
  });
});
