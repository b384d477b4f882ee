import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { categoryOf, itemsIn, type SimpleClue } from "../../src/puzzle/model.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { SHAPES, weakest, type Shape } from "../../src/puzzle/shape.ts";
import { itemNamed, labelOf, logicOf, sizeOf, solutionOf } from "../../src/puzzle/stored.ts";
import { themeFromText } from "../../src/words/lists/text.ts";
import { categoriesOf } from "../../src/words/theme/script.ts";
import { tellingsOf } from "../../src/words/theme/stories.ts";
import { themeFrom, themeSchema } from "../../src/words/theme/theme.ts";
import { readClue } from "./reader.ts";
import { castFor, english, meanTheSame, samplesOf, wordingOf, type Sample } from "./sample.ts";

// Each fault that players report in other products is a rule here.

// Puzzles with no order, and their devices, are in devices.test.ts.
const themes = ["en", "zh", "th"]
  .flatMap((code) => listThemes(PACKAGE_ROOT, code))
  .filter((theme) => !theme.mystery && theme.ordered !== false);
const englishThemes = themes.filter(({ language }) => language === "en");
const samples = themes.flatMap((theme) => samplesOf(theme, 6));

const LISTS = `Name,Word,Fruit,Time,Price
Ana,brisk,fig,9:00,£1.50
Bo,candid,kiwi,9:20,£2.00
Cy,deft,lime,9:40,£2.50
Di,eager,pear,10:00,£3.00
Ed,frugal,plum,10:20,£3.50`;
// Without `sheet`, the lists stand in numbered places at every size, and so give the clues of order.
const lists = [undefined, "Time", "Price"].map((axis) => ({
  ...themeFromText(LISTS, { source: "a.csv", language: english, axis }),
  sheet: undefined,
}));

function samplesIn(language: string, ...shapes: Shape[]): Sample[] {
  const found = samples.filter(({ theme, shape }) => theme.language === language && shapes.includes(shape));
  expect(found.length).toBeGreaterThan(20);
  return found;
}

const failing = (list: readonly Sample[], passes: (sample: Sample) => boolean): string[] =>
  list
    .filter((sample) => !passes(sample))
    .map(({ theme, text }) => `${theme.id}: ${text}`)
    .slice(0, 8);

const WORDS = {
  en: {
    loose: /somewhere|some time|later than|earlier than/,
    tight: /directly|exactly/,
    bothSides:
      /next.door|next to|side by side|neighbouring|between|separated|apart|away|directly .* or directly|exactly .* or exactly/,
    smallPrint: /either order|not both|one side or the other|different/,
    distinct: /^(The |There \w+ )?(three|four)|, one .* and the other/i,
    earlier: /\b(left|below|before|earlier|ahead|in front|less|younger)\b/,
    firstEnd: /1 on the left|at the bottom|at the front|run from 1st/,
  },
  zh: {
    loose: /比.*(靠左|靠右|先到|晚到|快|慢)/,
    tight: /隔壁|正好/,
    bothSides: /隔壁|相邻|紧挨着|之间|中间|相差|只差/,
    smallPrint: /只居其一|两样都占|不一定|不定|不同的|某处|成立/,
    distinct: /分别是|一[个位].*另一[个位]/,
    earlier: /左|前|先|少/,
    firstEnd: /从左到右|最先到/,
  },
  th: {
    loose: /หลังใดหลังหนึ่ง|ดีกว่า|ช้ากว่า/,
    tight: /พอดี/,
    bothSides: /ติดกั[นบ]|ระหว่าง|ห่างจาก|ต่าง(กัน|จาก)/,
    smallPrint: /อย่างใดอย่างหนึ่ง|ไม่ใช่ทั้งสองอย่าง|ไม่จำเป็น|คนละ/,
    distinct: /^(ทั้ง|กลุ่มนี้มี)?(สาม|สี่).*ได้แก่|(คน|ตัว)หนึ่ง.*อีก(คน|ตัว)/,
    earlier: /ทางซ้าย|ก่อน|น้อยกว่า|ดีกว่า/,
    firstEnd: /จากซ้ายไปขวา|ก่อนใคร/,
  },
};

describe.each(Object.entries(WORDS))("in %s", (code, words) => {
  const comparesAmounts = ({ theme }: Sample): boolean => ["price", "age", "amount"].includes(theme.axis.kind ?? "");

  test('"left of" always says "somewhere" or "directly"', () => {
    const loose = samplesIn(code, "before", "between").filter((sample) => !comparesAmounts(sample));
    expect(failing(loose, ({ text }) => words.loose.test(text) && !words.tight.test(text))).toEqual([]);
    expect(failing(samplesIn(code, "directly", "offset"), ({ text }) => words.tight.test(text))).toEqual([]);
  });

  test("a comparison points the right way", () => {
    const pointsRight = ({ cast, clue, text }: Sample): boolean => {
      const [a, b] = clue.items.map((item) => text.toLowerCase().indexOf(labelOf(cast.categories, item).toLowerCase()));
      return a < b === words.earlier.test(text.replace(/left behind/, ""));
    };
    // English is read in full below.
    const plain = samplesIn(code, "before", "directly", "offset").filter(
      ({ theme }) => code !== "en" || theme.id === "flats",
    );
    expect(failing(plain, pointsRight)).toEqual([]);
  });

  test("adjacency and distance are plainly two-sided", () => {
    const twoSided = ({ text }: Sample): boolean => words.bothSides.test(text) || /either .* or/.test(text);
    expect(failing(samplesIn(code, "nextTo", "apart"), twoSided)).toEqual([]);
  });

  test("no clue has small print", () => {
    expect(failing(samplesIn(code, ...SHAPES), ({ text }) => !words.smallPrint.test(text))).toEqual([]);
  });

  test("a clue that needs its items to differ says so", () => {
    expect(failing(samplesIn(code, "allDifferent", "pairs"), ({ text }) => words.distinct.test(text))).toEqual([]);
  });

  test("every sentence names its items, and has no slot or bracket left in it", () => {
    const whole = ({ cast, clue, text }: Sample): boolean =>
      !/[{}[\]]|undefined| {2}|^\s|\s$/.test(text) &&
      clue.items.every((item) => item < 8 || text.toLowerCase().includes(labelOf(cast.categories, item).toLowerCase()));
    expect(failing(samplesIn(code, ...SHAPES), whole)).toEqual([]);
  });

  test("every axis of places says which end is first, apart from the story", () => {
    for (const { cast } of samplesIn(code, "end")) {
      const { intro, rule } = wordingOf(cast, []);
      if (cast.script.axis.inPlaces) expect(rule).toMatch(words.firstEnd);
      expect(intro).not.toContain(rule ?? "{");
      expect(intro + rule).not.toMatch(/[{}]/);
    }
  });
});

describe("what is printed", () => {
  const misread = (list: readonly Sample[]): string[] =>
    failing(list, ({ cast, clue, text }) => {
      const read = readClue(text, cast.categories);
      return read !== undefined && meanTheSame(weakest(clue), read, cast.categories[0].items.length);
    });

  test("every English sentence, read from its words alone, means what its clue means", () => {
    expect(misread(samplesIn("en", ...SHAPES))).toEqual([]);
  });

  test("so does every plain sentence of a user's lists", () => {
    expect(misread(lists.flatMap((theme) => samplesOf(theme)))).toEqual([]);
  });

  test("the reader does notice a weaker sentence", () => {
    const cast = castFor(lists[0], { positions: 5, categories: 2 }, 1, { with: ["Word"] });
    const clue: SimpleClue = { kind: "offset", items: [8, 16], by: 1 };
    expect(meanTheSame(clue, readClue("Ana is directly left of “brisk”.", cast.categories)!, 5)).toBe(true);
    expect(meanTheSame(clue, readClue("Ana is left of “brisk”.", cast.categories)!, 5)).toBe(false);
  });

  const finished = [...englishThemes, ...lists].flatMap((theme) =>
    GRADES.flatMap((grade, slot) =>
      [4, 5].map((positions) => {
        const size = { positions, categories: 3 };
        return composePuzzle({ seed: theme.id, collection: "c", slot, size, grade, theme, language: english });
      }),
    ),
  );

  test("each sentence of a finished puzzle, joined ones too, is stored in its weakest reading", () => {
    const wrong = finished.flatMap((stored) => {
      const { size, clues } = logicOf(stored);
      return stored.clues.filter(({ text }, i) => {
        const read = readClue(text, stored.categories);
        return !read || !meanTheSame(clues[i], read, size.positions);
      });
    });
    expect(wrong.map(({ text }) => text)).toEqual([]);
    expect(finished.flatMap(({ clues }) => clues).filter(({ kind }) => kind === "all").length).toBeGreaterThan(200);
  });

  test("a joined clue that gives a place and an order has its verb once", () => {
    const texts = finished.flatMap(({ clues }) => clues.map(({ text }) => text));
    const doubled = /\b(lives|sits|stands|arrived) (?:in|on|at) [^,]*(?:,| and) \1 (?:next|directly|somewhere|exactly)/;
    expect(texts.filter((text) => doubled.test(text))).toEqual([]);
    expect(texts.some((text) => /\b(lives|sits|stands) (in|on) [^,]*, (next|directly|somewhere)/.test(text))).toBe(
      true,
    );
  });

  test("so the text alone leads to the key, and to no other answer", () => {
    for (const stored of finished) {
      const clues = stored.clues.map(({ text }) => readClue(text, stored.categories)!);
      const answers = findAnswers({ size: sizeOf(stored), clues }, 2);
      expect(answers.map((answer) => solutionOf(stored.categories, answer))).toEqual([stored.solution]);
    }
  });

  test("no clue names the item that the question turns on beside one that could answer it", () => {
    for (const stored of finished) {
      const asked = itemNamed(stored.categories, stored.asks!.item);
      const sought = stored.categories.findIndex(({ name }) => name === stored.asks!.category);
      const named = logicOf(stored).clues.map(itemsIn);
      expect(
        named.filter((items) => items.includes(asked) && items.some((item) => categoryOf(item) === sought)),
      ).toEqual([]);
    }
  });

  test("words of order never stand beside an item that has an order of its own", () => {
    const ordering = finished
      .filter(({ theme, categories }) => theme === "a" && categories[0].name === "Place")
      .flatMap(({ clues }) => clues.filter(({ kind }) => ["before", "offset", "apart", "end"].includes(kind)));
    expect(ordering.length).toBeGreaterThan(5);
    expect(ordering.filter(({ items }) => items!.some((item) => /^(Time|Price):/.test(item)))).toEqual([]);
  });

  test('a sentence that ends on "p.m." has one full stop', () => {
    const axis = { name: "Time", kind: "time", items: ["1 p.m.", "2 p.m.", "3 p.m."] };
    const categories = [
      { name: "Name", who: "{item}", items: ["Ana", "Bo", "Cy"] },
      { name: "Pet", items: ["cat", "dog", "eel"] },
    ];
    const theme = themeFrom(
      themeSchema.parse({ axis: { ...axis, rule: "It ends at {last}. Hurry." }, categories }),
      "t",
      "en",
    );
    const { rule, clues } = wordingOf(castFor(theme, { positions: 3, categories: 2 }), [
      { kind: "same", items: [8, 1] },
    ]);
    expect(clues[0].text).toBe("Ana comes at 2 p.m.");
    expect(rule).toBe("It ends at 3 p.m. Hurry.");
  });
});

describe("nothing is given away", () => {
  test("the order of a clue's options does not reach its sentence", () => {
    const reordered = ({ kind, items, by }: SimpleClue, shape: Shape): SimpleClue => {
      const [first, ...rest] = items;
      return {
        kind,
        by,
        items: shape === "either" || shape === "neither" ? [first, ...rest.reverse()] : items.toReversed(),
      };
    };
    const shapes: Shape[] = ["same", "different", "neither", "allDifferent", "nextTo", "apart", "either", "pairs"];
    const unmoved = ({ cast, clue, shape }: Sample): boolean =>
      wordingOf(cast, [clue]).clues[0].text === wordingOf(cast, [reordered(clue, shape)]).clues[0].text;
    expect(failing(samplesIn("en", ...shapes), unmoved)).toEqual([]);
  });

  test("lists keep the theme's order", () => {
    for (const { cast } of samplesIn("en", "end"))
      for (const { name, items } of cast.categories) {
        const all = cast.script.categories.find((category) => category.name === name)!.items.map((item) => item.name);
        expect(items).toEqual(all.filter((item) => items.includes(item)));
      }
  });

  test("no story names an item but the one that it is about", () => {
    const named = englishThemes.flatMap((theme) =>
      tellingsOf(theme).flatMap(({ story: { text, question, about }, variant }) =>
        categoriesOf(theme, variant)
          .flatMap(({ items }) => items)
          .filter(({ name }) => !about!.includes(name) && new RegExp(`\\b${name}s?\\b`).test(`${text} ${question}`))
          .map(({ name }) => `${theme.id}: ${name} in ${text}`),
      ),
    );
    expect(named).toEqual([]);
  });

  test("no pronoun in a clue tells a gender", () => {
    expect(samples.filter(({ text }) => /\b(he|she|him|his|hers?)\b|(?<!吉)[他她]|เธอ/i.test(text))).toEqual([]);
  });
});

describe("it reads as an editor would write it", () => {
  test("sentences have their capitals, stops and articles", () => {
    const tidy = ({ text }: Sample): boolean =>
      /^[\p{Lu}“].*\.$/u.test(text) &&
      !/\ba (?!uni|uk)[aeiou]|\ban (uni|[^aeiou])|\b(\w+) \3\b|[^s]s’s| [,.]/.test(text.replace("had had", ""));
    expect(failing(samplesIn("en", ...SHAPES), tidy)).toEqual([]);
  });

  test("each category speaks with its own verb", () => {
    const houses = samplesIn("en", ...SHAPES).filter(({ theme }) => theme.id === "houses");
    const objectsOf = (verb: string): Set<string> =>
      new Set(
        houses.flatMap(({ text }) =>
          [...text.matchAll(new RegExp(`\\b${verb}s? (?:n?either )?(?:the )?(\\w+)`, "g"))].map((match) => match[1]),
        ),
      );
    for (const [verb, category] of [
      ["drink", "Drink"],
      ["keep", "Pet"],
      ["play", "Instrument"],
    ]) {
      const items = houses[0].theme.categories.find(({ name }) => name === category)!.items.map(({ name }) => name);
      expect(objectsOf(verb).size).toBeGreaterThan(3);
      expect(items).toEqual(expect.arrayContaining([...objectsOf(verb)]));
    }
  });

  test("every theme has several sentences for each form of clue", () => {
    for (const script of new Set(samples.map(({ cast }) => cast.script)))
      for (const [form, sentences] of Object.entries(script.sentences)) {
        const generated =
          form !== "chain" && form !== "everyone" && (script.axis.numbered || (form !== "odd" && form !== "even"));
        if (generated)
          expect(new Set(sentences.map((sentence) => JSON.stringify(sentence))).size, form).toBeGreaterThan(1);
      }
  });

  test("the themes suit all ages, and rank no person by age or weight", () => {
    expect(JSON.stringify(englishThemes)).not.toMatch(
      /\b(beer|wine|whisky|gin|smokes|cigar\w*|tobacco|murder\w*|poison|gun|bet)\b/i,
    );
    const measured = themes.filter(
      ({ axis }) => axis.kind === "age" || (axis.kind === "amount" && axis.name !== "Score"),
    );
    expect(measured.map(({ words }) => words?.person)).toEqual(["donkey", "pumpkin"]);
  });
});
