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
  test.each([
    "The jam is gone.",
    "The truth lies somewhere in this house, and the others know it.",
    "One of them is lying, and the others tell the truth.",
    "The thief may lie, but the others tell the truth.",
    "The thief lies.",
    "The thief lies, and the others do not always tell the truth.",
    "The body lies in the hall. The others want the truth.",
    "有一个人在说谎，其他人说真话。",
    "มีคนหนึ่งโกหก ส่วนคนอื่นพูดความจริง",
  ])("is added to: %s", (intro) => {
    expect(rulesOf(whodunit(intro), english)).toBe(LIAR);
    expect(storyAndRules(whodunit(intro), english)).toEqual({ story: intro, rules: LIAR });
  });

  test.each([
    "The nibbler is lying; the other suspects, and the other clues, tell the truth.",
    "The thief lies; the others tell the truth.",
    "The guilty one always lies. Everyone else tells the truth.",
    "The innocent tell the truth, but whoever took it is lying.",
    "Only the thief lies.",
    "小偷说的是假话，其他人说的都是真话，其余线索也都可信。",
    "捣蛋鬼在撒谎，其余的人都说实话。",
    "ขโมยพูดโกหก ส่วนคำพูดของคนอื่นและคำใบ้ข้ออื่นเป็นความจริงทั้งหมด",
  ])("is not given twice, and stays in sight on a screen, after: %s", (rule) => {
    const puzzle = whodunit(`Mr. Cole’s jam is gone. ${rule}`);
    expect(rulesOf(puzzle, english)).toBe("");
    expect(storyAndRules(puzzle, english)).toEqual({ story: "Mr. Cole’s jam is gone.", rules: rule });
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

  test.each(["en", "zh", "th"])("is given apart from a generated story, in %s", (code) => {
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

  test.each([
    "The houses are numbered 1 to 3, from left to right as you face them. Everything listed is used exactly once, so no two people share anything.",
    "The houses run from 1 on the left to 3 on the right. Each item is used once.",
    "House 1 is nearest the sea. Each item is used once.",
    "面朝这一排看，房子从左到右依次编为1号到3号。每个人的各项情况都不相同，列出的每一项只用一次。",
    "บ้านเรียงจากซ้ายไปขวาตั้งแต่หมายเลข 1 ถึง 3 แต่ละรายการใช้ได้ครั้งเดียว",
  ])("is found at the end of an earlier generator's story: %s", (rules) => {
    const puzzle = inOrder(houses, before, { generator: 1, intro: `A hen is loose. ${rules}` });
    expect(rulesOf(puzzle, english, { alone: true })).toBe("");
    expect(storyAndRules(puzzle, english)).toEqual({ story: "A hen is loose.", rules });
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
