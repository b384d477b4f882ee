import { describe, expect, test } from "vitest";
import { pick, randomFrom, shuffled } from "../../src/base/random.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { idOf } from "../../src/puzzle/id.ts";
import { falseCluesIn, withTrueClues } from "../../src/words/clues/false-clues.ts";
import { itemFacts } from "../../src/words/item-facts.ts";
import { themeFrom, themeSchema } from "../../src/words/theme/theme.ts";
import { themed } from "../support/themed.ts";
import { english } from "./sample.ts";
import { ageOf } from "../../src/words/theme/measure.ts";

const plural = (n, unit) => `${n} ${unit}${n === 1 ? "" : "s"}`;
const pounds = (pence) => `${pence < 0 ? "-" : ""}£${(Math.abs(pence) / 100).toFixed(2)}`;

/** Each list is written from some numbers. `values` is what its theme claims of them, which may be in another unit. */
const LISTS = [
  { kind: "amount", from: [-6, -4, -3, -2, -1, 0, 1, 2, 3, 4], write: String },
  { kind: "amount", from: [-6, -3, -2, -1, 2, 4], write: (n) => String(n).replace("-", "−") },
  { kind: "price", from: [-15, -10, -5, 5, 10, 20], write: pounds },
  { kind: "price", from: [0, 100, 200, 300, 600], write: (n) => `£${n / 100}`, values: (n) => n },
  {
    kind: "price",
    from: [25, 50, 100, 150, 200, 300],
    write: (n) => (n < 100 ? `${n}p` : pounds(n)),
    values: (n) => n,
  },
  { kind: "age", from: [3, 6, 12, 18, 24], write: (n) => (n % 12 ? plural(n, "month") : plural(n / 12, "year")) },
  { kind: "age", from: [3, 6, 12, 18, 24], write: (n) => (n % 12 ? `${n}个月` : `${n / 12}岁`), values: (n) => n / 12 },
  { kind: "amount", from: [250, 500, 1000, 1500, 3000], write: (n) => (n < 1000 ? `${n} g` : `${n / 1000} kg`) },
  { kind: "amount", from: [2, 3, 4, 6, 9], write: (n) => `${n} kg`, values: (_, i) => i + 1 },
];

/** An amount as a solver reads it, in pence, months or grams. It knows nothing of the code under test. */
function read(text) {
  const found = [...text.matchAll(/([-−]?)(£?)(\d+(?:\.\d+)?) ?(p\b|months?|years?|个月|岁|年|ปี|kg|g\b)?/g)];
  expect(found, text).toHaveLength(1);
  const [, sign, pound, digits, unit = ""] = found[0];
  const size = pound ? 100 : /year|岁|年|ปี/.test(unit) ? 12 : unit === "kg" ? 1000 : 1;
  return { amount: Math.round((sign ? -size : size) * Number(digits)), unit: Boolean(pound || unit) };
}

const TIMES = [/twice|两倍|สองเท่า/, /three times|三倍|สามเท่า/];
const TOTAL = /between them|Together|add up|Added|加起来|一共|รวมกัน/;
const LESS = /less|younger|少|低|小|น้อยกว่า|ต่ำกว่า/;
const [NAMES, PETS] = [
  ["Ada", "Bo", "Cyd", "Dov"],
  ["Wasp", "Xerus", "Yak", "Zebu"],
];

function puzzleWith(amounts, code, seed) {
  const categories = [{ name: "Name", who: "{item}", items: NAMES }, amounts, { name: "Pet", items: PETS }];
  const theme = themeFrom(themeSchema.parse({ axis: { kind: "row" }, categories }), "sums", code);
  const language = loadLanguage(PACKAGE_ROOT, code);
  const order = { seed: String(seed), collection: "", slot: 0, size: { positions: 4, categories: 3 }, theme, language };
  return composePuzzle({ ...order, grade: "medium", options: { devices: ["sums"] } });
}

const sumsIn = ({ clues }) => clues.filter(({ kind }) => kind === "sum");

describe("a sentence about amounts", () => {
  test.each(["en", "zh", "th"])("is true of the items as they are shown, in %s", (code) => {
    const seen = new Set();
    for (let seed = 0; seed < 90; seed++) {
      const random = randomFrom("amounts", code, seed);
      const { kind, from, write, values } = LISTS[seed % LISTS.length];
      const numbers = shuffled(random, from)
        .slice(0, 4)
        .sort((a, b) => a - b);
      const list = { name: "Amount", kind, items: numbers.map(write), values: values && numbers.map(values) };
      const puzzle = puzzleWith(list, code, pick(random, [1, 2, 3]) + seed);
      expect(sumsIn(puzzle).length, `${list.items}`).toBeGreaterThan(0);
      for (const { text } of sumsIn(puzzle)) {
        const named = [...NAMES, ...PETS].filter((name) => text.includes(name));
        const [a, b] = named
          .sort((x, y) => text.indexOf(x) - text.indexOf(y))
          .map((name) => read(puzzle.solution.find((row) => row.includes(name))[2]));
        const times = TIMES.findIndex((words) => words.test(text)) + 2;
        const form = times > 1 ? "multiple" : TOTAL.test(text) ? "total" : LESS.test(text) ? "less" : "more";
        const where = `${text} (${list.items})`;
        seen.add(form);
        if (form === "multiple") expect([a.amount, numbers[0] > 0], where).toEqual([times * b.amount, true]);
        else {
          const amount = { total: a.amount + b.amount, less: b.amount - a.amount, more: a.amount - b.amount }[form];
          expect(read(text), where).toEqual({ amount, unit: a.unit });
        }
      }
    }
    expect([...seen].sort()).toEqual(["less", "more", "multiple", "total"]);
  });

  const formsFor = (list) =>
    new Set([1, 2, 3, 4, 5, 6].flatMap((seed) => sumsIn(puzzleWith(list, "en", seed)).map(({ times }) => times[1])));

  test.each([
    { name: "Heat", items: ["5°C", "10°C", "20°C", "30°C"] },
    { name: "Temperature", items: [5, 10, 20, 30] },
    { name: "Built", items: [1901, 1920, 1955, 1990] },
  ])("gives only differences on a scale with no zero: $items", (list) => {
    expect(formsFor({ ...list, kind: "amount" })).toEqual(new Set([-1]));
  });

  test.each([
    { items: ["1st", "2nd", "4th", "6th"], values: [1, 2, 4, 6] },
    { items: ["9:00", "9:30", "10:00", "11:00"], values: [1, 2, 3, 4] },
    { items: ["2 pints", "1 gallon", "3 gallons", "1 barrel"], values: [1, 2, 3, 4] },
    { items: ["60 s", "40 s", "30 s", "20 s"], values: [1, 2, 3, 4] },
  ])("is not made of items that cannot be added: $items", (list) => {
    expect(formsFor({ ...list, name: "Amount", kind: "amount" }).size).toBe(0);
  });

  test("gives bare ages the unit that their list names", () => {
    const list = { name: "Age in weeks", kind: "age", items: [1, 2, 5, 9] };
    const texts = [1, 2, 3, 4].flatMap((seed) => sumsIn(puzzleWith(list, "en", seed)).map(({ text }) => text));
    expect(texts.join()).toMatch(/\d weeks/);
    expect(texts.join()).not.toMatch(/year|\b1 weeks/);
  });

  test("has a verb that agrees with two subjects", () => {
    const list = { name: "Fee", kind: "price", items: ["£1", "£5", "£7", "£12"] };
    const texts = [1, 2, 3, 4, 5, 6].flatMap((seed) => sumsIn(puzzleWith(list, "en", seed)).map(({ text }) => text));
    expect(texts.filter((text) => TOTAL.test(text)).map((text) => /costs?/.exec(text)[0])).toContain("cost");
    expect(texts.filter((text) => TOTAL.test(text)).join()).not.toContain("costs");
  });
});

test.each([
  ["en", { name: "Age in Weeks" }, "1 week", "3 weeks"],
  ["de", { name: "Alter in Monaten" }, "1 Monat", "3 Monate"],
  ["de", { name: "Alter", is: ["ist [{item}] Tage alt"] }, "1 Tag", "3 Tage"],
  ["de", { name: "Alter" }, "1 Jahr", "3 Jahre"],
  ["es", { name: "Edad en días" }, "1 día", "3 días"],
  ["es", { name: "Edad", is: ["tiene [{item}] meses"] }, "1 mes", "3 meses"],
])("in %s, bare ages under %j are in the unit that is named", (code, list, one, three) => {
  const { grammar } = loadLanguage(PACKAGE_ROOT, code);
  expect(["1", "3"].map((number) => ageOf(number, list, grammar))).toEqual([one, three]);
});

test("an item is shown with its value only where it does not show that itself", () => {
  const facts = (items, values) => items.flatMap((_, i) => itemFacts({ name: "A", items, values }, i));
  expect(facts(["−2", "0", "3"], [-2, 0, 3])).toEqual([]);
  expect(facts(["6 months", "1 year", "18 months"], [6, 12, 18])).toEqual(["12 months"]);
  expect(facts(["1 Monat", "1 Jahr", "18 Monate"], [1, 12, 18])).toEqual(["12 Monate"]);
  expect(facts(["1 día", "1 semana", "9 días"], [1, 7, 9])).toEqual(["7 días"]);
  expect(facts(["penny", "dime"], [1, 10])).toEqual(["1", "10"]);
});

describe("a puzzle of generator 2", () => {
  /** Ada has the last item and Bo the second. */
  function stored(list, clue) {
    const categories = [{ name: "Name", items: NAMES }, list];
    const solution = [3, 1, 0, 2].map((index, i) => [NAMES[i], list.items[index]]);
    const clues = [{ kind: "sum", items: ["Name:Ada", "Name:Bo"], on: list.name, ...clue }];
    return { generator: 2, ordered: false, title: "T", intro: "I", question: "Q", categories, solution, clues };
  }
  const golf = { name: "Score", items: ["-9", "-6", "-4", "-3"], values: [-9, -6, -4, -3] };
  const treats = { name: "Treat", items: ["20p", "60p", "£1", "£3"], values: [20, 60, 100, 300] };
  const ages = { name: "Age", items: ["3 months", "6 months", "1 year", "2 years"], values: [3, 6, 12, 24] };
  const inYears = { ...ages, values: [0.25, 0.5, 1, 2] };
  const debts = { name: "Cash", items: ["-£0.20", "-£0.15", "£0.05", "£0.10"], values: [-0.2, -0.15, 0.05, 0.1] };
  const fees = { name: "Fee", items: ["£1", "£2", "£4", "£7"], values: [100, 200, 400, 700] };
  const weeks = { name: "Age in weeks", items: ["1", "2", "4", "7"], values: [1, 2, 4, 7] };

  test.each([
    [golf, [1, -2], 9, "Ada scored twice as much as Bo.", "Taking each one’s “Score”, Ada = 2 × Bo + 9."],
    [treats, [1, 1], 360, "Ada and Bo paid 360 between them.", "Ada and Bo paid £3.60 between them."],
    [treats, [1, -1], 240, "Ada的价格正好比Bo高240。", "Ada的价格正好比Bo高£2.40。"],
    [ages, [1, -1], 18, "Ada is exactly 18 years older than Bo.", "Ada is exactly 18 months older than Bo."],
    [ages, [1, -1], 18, "Adaมีอายุมากกว่า Bo อยู่ 18 ปีพอดี", "Adaมีอายุมากกว่า Bo อยู่ 18 monthsพอดี"],
    [debts, [1, 1], -0.05, "Together, Ada and Bo had £0.-5.", "Together, Ada and Bo had -£0.05."],
    [fees, [1, -1], 500, "Ada paid exactly 500 more than Bo.", "Ada paid exactly £5 more than Bo."],
    [weeks, [1, -1], 5, "Ada is exactly 5 years older than Bo.", "Ada is exactly 5 weeks older than Bo."],
  ])("is told of a false clue, and can have it worded truly: %#", (list, times, is, text, right) => {
    const puzzle = stored(list, { times, is, text });
    expect(falseCluesIn(puzzle)).toMatchObject([{ clue: 1, reason: expect.any(String) }]);
    const mended = withTrueClues(puzzle, english);
    expect([mended.clues[0].text, idOf(mended), falseCluesIn(mended)]).toEqual([right, idOf(puzzle), []]);
  });

  test.each([
    [golf, [1, -1], 3, "Ada scored exactly 3 more than Bo."],
    [golf, [1, 1], -9, "Ada and Bo scored -9 between them."],
    [treats, [1, -5], 0, "Ada paid five times as much as Bo."],
    [treats, [1, 1], 360, "Ada and Bo paid 360p between them."],
    [inYears, [1, -1], 1.5, "Ada is exactly 1.5 years older than Bo."],
    [{ ...fees, values: [1, 2, 4, 7] }, [1, -1], 5, "Ada paid exactly 5 more than Bo."],
    [{ ...fees, items: ["tin", "lead", "zinc", "gold"] }, [1, -1], 500, "Ada paid exactly 500 more than Bo."],
  ])("is not accused of a true one: %#", (list, times, is, text) => {
    expect(falseCluesIn(stored(list, { times, is, text }))).toEqual([]);
  });

  test("from a built-in theme has none", () => {
    const puzzles = ["donkeys", "auction", "pumpkins"].flatMap((id) => themed(id, "4x3", "medium", 10));
    expect(puzzles.flatMap((puzzle) => falseCluesIn({ ...puzzle, generator: 2 }))).toEqual([]);
  });
});
