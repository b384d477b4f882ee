import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { exportAsText } from "../support/exports.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { finishOwnPuzzle } from "../../src/project/collection/own-puzzle.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { gridSubject } from "../../src/web/play/grid/subject-of.ts";
import { gridSheet } from "../../src/web/play/grid/view/sheet.ts";
import { rulesOf, storyAndRules } from "../../src/words/rules/rules.ts";
import { themed } from "../support/themed.ts";
import { english } from "./sample.ts";

const LIAR = "The culprit is lying; the other suspects, and the other clues, tell the truth.";
const languageOf = (code) => loadLanguage(PACKAGE_ROOT, code);
/** Each story beside its language, from lists of stories by language. */
const stories = (lists) => Object.entries(lists).flatMap(([code, some]) => some.map((story) => [code, story]));
const same = (...items) => ({ kind: "same", items });
const says = (speaker, claim) => ({ kind: "says", items: [speaker], clues: [claim] });

const whodunit = (intro, last = same("Bo", "loft")) =>
  parsePuzzle(
    {
      format: 2,
      intro,
      culprit: { category: "Guest" },
      categories: [
        { name: "Guest", items: ["Al", "Bo"] },
        { name: "Room", items: ["hall", "loft"] },
      ],
      clues: [same("Al", "hall"), says("Al", same("Al", "loft")), says("Bo", last)],
    },
    "a test",
  );

const inOrder = (axis, clue, more = {}) =>
  parsePuzzle({ categories: [axis, { name: "Pet", items: ["cat", "dog", "hen"] }], clues: [clue], ...more }, "a test");
const before = { kind: "before", items: ["cat", "dog", "hen"] };
const nextTo = { kind: "apart", items: ["cat", "dog"], by: 1 };
const houses = { name: "House", items: [1, 2, 3], layout: "row" };

describe("the liar's rule", () => {
  test.each(
    stories({
      en: [
        "The jam is gone.",
        "The truth lies somewhere in this house, and the others know it.",
        "One of them is lying, and the others tell the truth.",
        "The thief may lie, but the others tell the truth.",
        "The thief lies.",
        "The thief lies, and the others do not always tell the truth.",
        "The body lies in the hall. The others want the truth.",
      ],
      zh: ["有一个人在说谎，其他人说真话。"],
      th: ["มีคนหนึ่งโกหก ส่วนคนอื่นพูดความจริง"],
      de: [
        "Einer lügt, die anderen sagen die Wahrheit.",
        "Eine der vier lügt, die anderen sagen die Wahrheit.",
        "Der Dieb lügt vielleicht, die anderen sagen die Wahrheit.",
        "Der Dieb lügt nie, und die anderen sagen die Wahrheit.",
        "Der Dieb lügt, und die anderen sagen nicht immer die Wahrheit.",
      ],
      es: [
        "Alguien miente; los demás dicen la verdad.",
        "Una persona miente y las demás dicen la verdad.",
        "El ladrón no miente, y los demás dicen la verdad.",
        "El ladrón miente, y los demás no siempre dicen la verdad.",
      ],
    }),
  )("is added, in %s, to: %s", (code, intro) => {
    const language = languageOf(code);
    const rules = language.phrases["rules.liar"];
    expect(rulesOf(whodunit(intro), language)).toBe(rules);
    expect(storyAndRules(whodunit(intro), language)).toEqual({ story: intro, rules });
  });

  const OPENINGS = {
    en: "Mr. Cole’s jam is gone.",
    zh: "果酱不见了。",
    th: "แยมหายไป",
    de: "Dr. Kolbs Torte ist am 3. Mai verschwunden.",
    es: "La tarta de la Sra. Gil no está.",
  };
  test.each(
    stories({
      en: [
        "The nibbler is lying; the other suspects, and the other clues, tell the truth.",
        "The thief lies; the others tell the truth.",
        "The guilty one always lies. Everyone else tells the truth.",
        "The innocent tell the truth, but whoever took it is lying.",
        "Only the thief lies.",
      ],
      zh: ["小偷说的是假话，其他人说的都是真话，其余线索也都可信。", "捣蛋鬼在撒谎，其余的人都说实话。"],
      th: ["ขโมยพูดโกหก ส่วนคำพูดของคนอื่นและคำใบ้ข้ออื่นเป็นความจริงทั้งหมด"],
      de: [
        "Der Dieb lügt, alle anderen sagen die Wahrheit.",
        "Wer es war, schwindelt. Die Übrigen sind ehrlich.",
        "Nur die Täterin lügt.",
      ],
      es: [
        "El ladrón miente; los demás dicen la verdad.",
        "Quien lo hizo miente, y el resto dice la verdad.",
        "Solo la persona culpable miente.",
      ],
    }),
  )("is not given twice in %s, and stays in sight on a screen, after: %s", (code, rule) => {
    const [story, language] = [OPENINGS[code], languageOf(code)];
    const puzzle = whodunit(`${story} ${rule}`);
    expect(rulesOf(puzzle, language)).toBe("");
    expect(storyAndRules(puzzle, language)).toEqual({ story, rules: rule });
  });

  test("is lifted out of a long story that opens with it", () => {
    const story = "The jam is gone. ".repeat(8).trim();
    const found = storyAndRules(whodunit(`Only the thief lies. ${story}`), english);
    expect(found).toEqual({ story, rules: "Only the thief lies." });
  });

  test("says what makes a lie of a statement with two parts", () => {
    const puzzle = whodunit("", { kind: "all", clues: [same("Bo", "loft"), same("Al", "hall")] });
    expect(rulesOf(puzzle, english)).toBe(`${LIAR} A statement is a lie if any part of it is false.`);
  });

  const stored = finishOwnPuzzle(whodunit("The jam is gone."), "a test", english);
  const template = (text) => ({ as: "html", template: { source: "mine.html", text } });

  test.each([
    { as: "text" },
    { as: "markdown" },
    { as: "html" },
    template('<meta content="{{intro}}"><p>{{intro}}</p>{{clueList}}'),
    template("{{#clues}}{{text}}{{/clues}}"),
    template("{{intro}}{{clueList}}{{rules}}"),
  ])("is in an export once: %j", (options) => {
    const parts = exportAsText(stored, english, options).split(LIAR);
    expect(parts).toHaveLength(2);
    expect(parts[0]).not.toMatch(/<[^>]*$/);
  });

  test("is on the puzzle's page, outside the story that folds away", () => {
    expect(gridSheet(gridSubject(stored, english)).html).toContain(`gone.</p></div><p class="rules">${LIAR}</p>`);
  });

  test.each(["en", "de", "es", "zh", "th"])("is given apart from a generated story, in %s", (code) => {
    const language = loadLanguage(PACKAGE_ROOT, code);
    const theme = listThemes(PACKAGE_ROOT, code).find((one) => one.mystery && one.language === code);
    const order = { seed: "1", collection: "", slot: 0, size: { positions: 3, categories: 2 }, theme, language };
    const [hard, easy] = ["medium", "easy"].map((grade) => composePuzzle({ ...order, grade }));
    expect(rulesOf(hard, language)).toBe(language.phrases["rules.liar"]);
    expect(rulesOf(easy, language)).toBe(language.phrases["rules.guilty"]);
  });
});

describe("the rule of order", () => {
  test("says which end is which only where a clue has a direction", () => {
    expect(rulesOf(inOrder(houses, before), english)).toBe("House, from left to right: 1, 2, 3.");
    expect(rulesOf(inOrder(houses, nextTo), english)).toBe("");
    expect(rulesOf(inOrder(houses, same("cat", "1")), english)).toBe("");
  });

  test("is given for items that do not show their order, and not for those that do", () => {
    const rules = (items) => rulesOf(inOrder({ name: "Stop", items }, nextTo), english);
    expect(rules(["pier", "mill", "zoo"])).toBe("Stop, in order: pier, mill, zoo.");
    expect(rules([30, 20, 10])).toBe("Stop, in order: 30, 20, 10.");
    expect(rules(["£4", "£6", "£8"])).toBe("");
  });

  test("is given for a second order", () => {
    const puzzle = inOrder(houses, { kind: "end", items: ["1"], on: "Pet" }, { format: 2 });
    expect(rulesOf(puzzle, english)).toBe("Pet, in order: cat, dog, hen.");
  });

  test.each(
    stories({
      en: [
        "The houses are numbered 1 to 3, from left to right as you face them. Everything listed is used exactly once, so no two people share anything.",
        "The houses run from 1 on the left to 3 on the right. Each item is used once.",
        "House 1 is nearest the sea. Each item is used once.",
      ],
      zh: ["面朝这一排看，房子从左到右依次编为1号到3号。每个人的各项情况都不相同，列出的每一项只用一次。"],
      th: ["บ้านเรียงจากซ้ายไปขวาตั้งแต่หมายเลข 1 ถึง 3 แต่ละรายการใช้ได้ครั้งเดียว"],
    }),
  )("is found at the end of an earlier generator's story, in %s: %s", (code, rules) => {
    const puzzle = inOrder(houses, before, { generator: 1, intro: `A hen is loose. ${rules}` });
    expect(rulesOf(puzzle, languageOf(code), { alone: true })).toBe("");
    expect(storyAndRules(puzzle, languageOf(code))).toEqual({ story: "A hen is loose.", rules });
  });

  test.each([
    ["de", "Haus 1 steht links, Haus 3 rechts. Jedes Tier kommt nur einmal vor."],
    ["es", "La casa 1 está a la izquierda y la 3, a la derecha. Cada casa tiene un animal distinto."],
  ])("is found in an owner's story, in %s", (code, intro) => {
    expect(rulesOf(inOrder(houses, before, { intro }), languageOf(code), { alone: true })).toBe("");
  });

  test("comes in a theme's own words, and not in its story", () => {
    for (const puzzle of themed("train", "4x3", "medium", 5)) {
      expect(rulesOf(puzzle, english)).toBe("Carriage 1 is at the front, and carriage 4 is at the back.");
      expect(puzzle.intro).not.toMatch(/at the front, and|used once/);
    }
  });
});

test("a puzzle that needs no rule has none, unless it goes out with no guide to solving", () => {
  const [puzzle] = themed("cafe", "4x3", "medium", 1);
  expect(rulesOf(puzzle, english)).toBe("");
  expect(rulesOf(puzzle, english, { alone: true })).toBe("Each item is used once.");
  expect(rulesOf({ ...puzzle, children: true }, english, { alone: true })).toBe("No two have the same thing.");
});
