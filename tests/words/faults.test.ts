import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { categoryOf, itemsIn, type SimpleClue } from "../../src/puzzle/model.ts";
import { SHAPES, type Shape } from "../../src/puzzle/shape.ts";
import { itemNamed, labelOf, logicOf } from "../../src/puzzle/stored.ts";
import type { Form } from "../../src/words/language/sentence-schema.ts";
import { themeFromText } from "../../src/words/lists/text.ts";
import { categoriesOf, scriptOf } from "../../src/words/theme/script.ts";
import { tellingsOf } from "../../src/words/theme/stories.ts";
import { themeFrom, themeSchema } from "../../src/words/theme/theme.ts";
import { castFor, english, samplesOf, wordingOf, type Sample } from "./sample.ts";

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
    smallPrint: /either order\b|not both|one side or the other|different/,
    distinct: /^(The |There \w+ )?(three|four)|, one .*( and|;) the other/i,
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

// English is asked sentence by sentence below.
describe.each(["zh", "th"] as const)("order in %s", (code) => {
  const words = WORDS[code];
  const comparesAmounts = ({ theme }: Sample): boolean => ["price", "age", "amount"].includes(theme.axis.kind ?? "");

  test('"left of" always says "somewhere" or "directly"', () => {
    const loose = samplesIn(code, "before", "between").filter((sample) => !comparesAmounts(sample));
    expect(failing(loose, ({ text }) => words.loose.test(text) && !words.tight.test(text))).toEqual([]);
    expect(failing(samplesIn(code, "directly", "offset"), ({ text }) => words.tight.test(text))).toEqual([]);
  });

  test("a comparison points the right way", () => {
    const pointsRight = ({ cast, clue, text }: Sample): boolean => {
      const [a, b] = clue.items.map((item) => text.toLowerCase().indexOf(labelOf(cast.categories, item).toLowerCase()));
      return a < b === words.earlier.test(text);
    };
    expect(failing(samplesIn(code, "before", "directly", "offset"), pointsRight)).toEqual([]);
  });

  test("adjacency and distance are plainly two-sided", () => {
    const twoSided = ({ text }: Sample): boolean => words.bothSides.test(text) || /either .* or/.test(text);
    expect(failing(samplesIn(code, "nextTo", "apart"), twoSided)).toEqual([]);
  });
});

describe.each(Object.entries(WORDS))("in %s", (code, words) => {
  test("no clue has small print", () => {
    expect(failing(samplesIn(code, ...SHAPES), ({ text }) => !words.smallPrint.test(text))).toEqual([]);
  });

  test("a clue that needs its items to differ says so", () => {
    expect(failing(samplesIn(code, "allDifferent", "pairs"), ({ text }) => words.distinct.test(text))).toEqual([]);
  });

  test("every sentence names its items, and has no slot or bracket left in it", () => {
    const whole = ({ cast, clue, text }: Sample): boolean =>
      !/[{}[\]]|undefined| {2}|^\s|\s$/.test(text) &&
      clue.items.every(
        (item) =>
          item < 8 ||
          text.toLowerCase().includes(
            labelOf(cast.categories, item)
              .toLowerCase()
              .replace(/(ies|e?s)$/, ""),
          ),
      );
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

// The product's reader trusts a theme's sentences to mean what their forms do. Here their words alone are asked.
describe("every English sentence of order", () => {
  const EARLIER =
    "left|below|lower|down|before|earlier|ahead|front|less|fewer|younger|newer|cheaper|cheaply|smaller|thriftier|undercut|lost to|faster|already|junior|lighter|more modest";
  const LATER =
    "right|above|higher|up|stars|after|later|behind|back|more|older|senior|longer|bigger|better|further(?! (?:to the )?(?:left|right|back))|out[a-z]+|beat|slower|heavier";
  /** In these, the words of time or of a race run against the axis. */
  const CONTRARY = /foaled|born|(?<=^snails.*)beat|(?<=^quiz-night.*)(behind|ahead)/;
  /** Verbs and sayings that hold a word of order but do not mean it. */
  const IDIOMS =
    /(?:tied|picked|turned|went|ended|sets?|ran|knocked) (?:up|down)|left (?:Earth|th\w+ pad)|more (?=cheaply)|outs?\b/g;

  /** The sides that a sentence names, in turn: -1 for the start of the axis, and 1 for its end. */
  const sidesIn = (theme: string, text: string): number[] => {
    const flip = CONTRARY.test(`${theme} ${text}`) ? -1 : 1;
    const words = text
      .replace(IDIOMS, "")
      .matchAll(new RegExp(`\\b(?:(${EARLIER})|${LATER}|(not (?:\\w+ )?(?:as|so)))\\b`, "g"));
    return [...words].map(([, earlier, not]) => flip * (earlier || not ? -1 : 1));
  };
  const sentencesOf = (...forms: Form[]) =>
    [...englishThemes, ...lists].flatMap((theme) => {
      const scripts = [undefined, ...tellingsOf(theme)].map((one) =>
        scriptOf(theme, english, one?.variant, one?.story),
      );
      const books = scripts.flatMap(({ sentences, measures }) => [sentences, ...measures.map((one) => one?.sentences)]);
      const texts = books
        .flatMap((book) => forms.flatMap((form) => book?.[form] ?? []))
        .map(({ texts, slots }) =>
          texts.map((text, i) => text + (slots[i] ? ("ABC"[slots[i].item] ?? "GAP") : "")).join(""),
        );
      return [...new Set(texts)].map((text) => ({
        id: theme.id,
        kind: theme.axis.kind,
        text,
        sides: sidesIn(theme.id, text),
      }));
    });
  const lettersIn = (text: string): string =>
    text
      .replace(/^A cab/, "")
      .match(/\b[ABC]\b/g)!
      .join("");
  const named = ({ id, text }: { id: string; text: string }): string => `${id}: ${text}`;

  test("points the way that its form does", () => {
    const all = sentencesOf("before", "directly", "offset");
    expect(all.length).toBeGreaterThan(300);
    expect(all.filter(({ text, sides }) => sides[0] !== (lettersIn(text) === "AB" ? -1 : 1)).map(named)).toEqual([]);
    expect(sidesIn("", "B paid less than A.")).toEqual([-1]);
  });

  test('says for "between" which is on which side', () => {
    const SIDES: Record<string, string> = { BAC: "1,-1", BCA: "-1,1", ABC: "-1,1" };
    expect(
      sentencesOf("between")
        .filter(({ text, sides }) => `${sides}` !== SIDES[lettersIn(text)])
        .map(named),
    ).toEqual([]);
  });

  test("is plainly loose, or plainly exact", () => {
    const loose = /somewhere|some (time|years)|(er|more|less) .*than|not (\w+ )?(as|so)|\bout[a-z]+|already/;
    const exact = /GAP|directly|immediately|just|\bone (?!called)\w+|\bnext\b/;
    expect(
      sentencesOf("before", "between")
        .filter(({ text }) => !loose.test(text) || exact.test(text))
        .map(named),
    ).toEqual([]);
    expect(
      sentencesOf("directly", "offset")
        .filter(({ text }) => !exact.test(text))
        .map(named),
    ).toEqual([]);
  });

  test("is two-sided where its form is", () => {
    const oneSided = ({ text, sides }: { text: string; sides: number[] }): boolean =>
      !/right (alongside|beside)/.test(text) && sides.reduce((a, b) => a + b, 0) !== 0;
    expect(sentencesOf("nextTo", "apart").filter(oneSided).map(named)).toEqual([]);
  });
});

describe("what is printed", () => {
  test("an English denial has a word that denies", () => {
    const denies = ({ text }: Sample): boolean => /\b(not|no|never|neither)\b|n’t/i.test(text);
    expect(failing(samplesIn("en", "different", "notAt", "neither"), denies)).toEqual([]);
  });

  const finished = [...englishThemes, ...lists].flatMap((theme) =>
    GRADES.flatMap((grade, slot) =>
      [4, 5].map((positions) => {
        const size = { positions, categories: 3 };
        return composePuzzle({ seed: theme.id, collection: "c", slot, size, grade, theme, language: english });
      }),
    ),
  );

  test("many clues join two facts", () => {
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
    // An aside may speak of the story's own people, unless it follows a label.
    const own = ({ cast, text }: Sample): string =>
      (cast.asides ?? [])
        .filter((aside) => /^[\p{Lu}“]/u.test(aside))
        .reduce((rest, aside) => rest.replace(aside, ""), text);
    expect(failing(samples, (sample) => !/\b(he|she|him|his|hers?)\b|(?<!吉)[他她]|เธอ/i.test(own(sample)))).toEqual(
      [],
    );
  });
});

describe("it reads as an editor would write it", () => {
  test("sentences have their capitals, stops and articles", () => {
    const tidy = ({ text }: Sample): boolean =>
      /^[\p{Lu}“].*[.!?]”?$/u.test(text) &&
      !/\ba (?!uni|uk)[aeiou]|\ban (?!hour)(uni|[^aeiou])|\b(\w+) \3\b| [a-z]+[^su]s’s| [,.]/.test(
        text.replace("had had", ""),
      );
    expect(failing(samplesIn("en", ...SHAPES), tidy)).toEqual([]);
  });

  test("each category speaks with its own verb", () => {
    const houses = samplesOf(samplesIn("en", "same").find(({ theme }) => theme.id === "houses")!.theme, 12);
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
        // A plain fact has one sentence, which its verbs and its two orders vary. So has "twice as much", which is rare.
        const generated =
          !["chain", "everyone", "same", "different", "multiple"].includes(form) &&
          (script.axis.numbered || (form !== "odd" && form !== "even"));
        if (generated)
          expect(
            new Set(sentences.map((sentence) => JSON.stringify(sentence))).size,
            `${script.axis.name} ${form}`,
          ).toBeGreaterThan(1);
      }
  });

  test("the themes suit all ages, but for two murder settings that must be named, and rank no person by age or weight", () => {
    const all = listThemes(PACKAGE_ROOT, "en");
    const murders = all.filter(({ stories }) => stories?.some(({ culprit }) => culprit === "the murderer"));
    expect(murders.map(({ id, onlyWhenNamed }) => [id, onlyWhenNamed])).toEqual([
      ["bookshop", true],
      ["riviera", true],
    ]);
    expect(JSON.stringify(all.filter((theme) => !murders.includes(theme)))).not.toMatch(
      /\b(beer|wine|whisky|gin|smokes|cigar\w*|tobacco|murder\w*|poison|gun|bet)\b/i,
    );
    const measured = themes.filter(
      ({ axis }) => axis.kind === "age" || (axis.kind === "amount" && !["Score", "Stay"].includes(axis.name!)),
    );
    expect(measured.map(({ words }) => words?.person)).toEqual(["cat", "donkey", "pumpkin"]);
  });
});
