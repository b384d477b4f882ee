import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { loadLanguage } from "../../src/project/languages.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { commaListOf } from "../../src/words/language/columns-schema.ts";
import type { Language } from "../../src/words/language/language.ts";
import { themeFromText } from "../../src/words/lists/text.ts";
import { scriptOf } from "../../src/words/theme/script.ts";
import { english } from "./sample.ts";

const PUPILS = "Pupil|Ann|Ben|Cy";

function themeOf(columns: string[], language: Language = english, axis?: string) {
  const lists = columns.map((column) => column.split("|"));
  const text = lists[0].map((_, row) => lists.map((list) => list[row]).join("\t")).join("\n");
  return themeFromText(text, { source: "c.csv", language, axis });
}

/** The three phrases for the first item of the last column. */
function phrasesOf(columns: string[], language: Language = english): string {
  const { who, is, isNot } = scriptOf(themeOf(columns, language), language).namers[columns.length].namingOf(0);
  return [who[0], is[0].text, isNot[0]].join("; ");
}

describe("a heading's own phrase", () => {
  test.each([
    ["Word: spelt {item}|brisk", "the pupil who spelt “brisk”; spelt “brisk”; did not spell “brisk”"],
    [
      "Hat: Wears a {item} hat|orange",
      "the pupil who wears an orange hat; wears an orange hat; does not wear an orange hat",
    ],
    ["Toy: juggles {item}|clubs", "the pupil who juggles clubs; juggles clubs; is not the pupil who juggles clubs"],
    [
      "Toy: juggles {item} / never juggles {item}|clubs",
      "the pupil who juggles clubs; juggles clubs; never juggles clubs",
    ],
    ["Seen: has met {item}|Jo", "the pupil who has met Jo; has met Jo; is not the pupil who has met Jo"],
    [
      "Hate: does not eat {item}|ham",
      "the pupil who does not eat ham; does not eat ham; is not the pupil who does not eat ham",
    ],
    ["Town: from {item}|York", "the pupil who is from York; is from York; is not from York"],
    ["Job: the {item}|vet", "the vet; is the vet; is not the vet"],
  ])("%s", (column, phrases) => {
    expect(phrasesOf([PUPILS, `${column}|b|c`])).toBe(phrases);
  });

  test("is no part of the category's name, and can speak for the axis", () => {
    const theme = themeOf(
      [PUPILS, "Word: spelt {item}|a|b|c", "Time: spoke at {item}|9:00|9:10|9:20"],
      english,
      "time",
    );
    expect([theme.axis.name, theme.categories[1].name, theme.words?.verb]).toEqual(["Time", "Word", "spoke"]);
  });

  test("works in a language that knows no headings", () => {
    const language = { ...english, grammar: { ...english.grammar, columns: undefined } };
    expect(phrasesOf([PUPILS, "Toy: likes {item}|tops|b|c"], language)).toMatch(
      /likes tops; likes tops; is not the .* likes tops/,
    );
  });

  test.each([
    ["Word: spelt", /cell B1: .* has a colon in it.\n.*\{item\}/],
    ["Word: spelt {word}", /cell B1: the phrase .* must have \{item\} once/],
  ])("is refused in %s", (heading, message) => {
    expect(() => themeOf([PUPILS, `${heading}|a|b|c`])).toThrow(message);
  });
});

describe("a common heading", () => {
  test.each([
    "Word|jam|mop|net",
    "Surname|Lind|Moss|Nye",
    "Club|art|chess|drama",
    "Ship|Victory|Beagle|Hind",
    "Power|flying|speed|healing",
  ])("keeps its noun with the item after “either” and “neither”: %s", (column) => {
    const theme = themeOf([PUPILS, column, "Pet|cat|dog|hen"]);
    const order = { seed: "1", collection: "c", size: parseSize("3x2"), grade: "easy", theme, language: english };
    const texts = Array.from({ length: 12 }, (_, slot) => composePuzzle({ ...order, slot }))
      .flatMap(({ clues }) => clues.map(({ text }) => text))
      .join("\n");
    const noun = column.split("|")[0].toLowerCase();
    expect(texts).toMatch(new RegExp(`either the ${noun} \\S+ n?or the ${noun} `));
    expect(texts).not.toMatch(new RegExp(`the ${noun} n?either`));
  });

  test.each([
    ["PETS|cat|dog|hen", "has the cat; does not have the cat"],
    ["Pet|a dog|cat|hen", "has a dog; does not have a dog"],
    ["Pet|Rex|Tom|Bo", "has “Rex”; does not have “Rex”"],
    ["Pet|none|cat|dog", "has “none” for “Pet”; does not have “none” for “Pet”"],
    ["Favorite color|red|blue|tan", "likes red; does not like red"],
    ["Colour|black and white|red|tan", "likes “black and white”; does not like “black and white”"],
    ["Food|rice|pizza|noodles", "likes rice; does not like rice"],
    ["Food|apple|rice|pie", "chooses the apple; does not choose the apple"],
    ["Sport|golf|tennis|rugby", "plays golf; does not play golf"],
    ["Sport|swimming|tennis|judo", "likes swimming; does not like swimming"],
    ["Job|artist|vet|pilot", "is the artist; is not the artist"],
    ["Age|1|2|3", "is aged 1; is not aged 1"],
    ["Age (months)|6|7|8", "has 6 for “Age (months)”; does not have 6 for “Age (months)”"],
    ["Time|9:00|9:10|9:30", "arrives at 9:00; does not arrive at 9:00"],
    ["Time|52 s|55 s|58 s", "has a time of 52 s; does not have a time of 52 s"],
    ["Favourite city|Rome|Oslo|Lima", "likes Rome; does not like Rome"],
    ["Kite|red|dark blue|striped", "has the red kite; does not have the red kite"],
    ["Colour of lunch boxes|red|blue|tan", "has the red lunch box; does not have the red lunch box"],
    ["Socks|red|blue|tan", "wears the red socks; does not wear the red socks"],
    ["Eye colour|blue|green|hazel", "has blue eyes; does not have blue eyes"],
    ["Team|red|blue|green", "is in the red team; is not in the red team"],
    ["Word|red|big|old", "has the word “red”; does not have the word “red”"],
    ["Cake|lemon|chocolate|carrot", "has the lemon cake; does not have the lemon cake"],
    ["Ship|Victory|Beagle|Endeavour", "has the ship Victory; does not have the ship Victory"],
    ["Find|coin|comb|brooch", "has the coin; does not have the coin"],
    ["Power|flying|speed|healing", "has the power “flying”; does not have the power “flying”"],
    ["Collects|stamps|shells|coins", "collects stamps; does not collect stamps"],
    ["Afraid of|moths|heights|mice", "is afraid of moths; is not afraid of moths"],
    ["Stickers|４|５|９", "has 4 stickers; does not have 4 stickers"],
    ["Goals|1|2|3", "has 1 goal; does not have 1 goal"],
    ["Wears|hat|coat|scarf", "wears the hat; does not wear the hat"],
    ["Fav colour|red|blue|tan", "likes red; does not like red"],
    ["List 2|brisk|deft|fond", "has “brisk”; does not have “brisk”"],
    ["Moods|glad|sad|shy", "has the mood “glad”; does not have the mood “glad”"],
  ])("%s", (column, phrases) => {
    expect(phrasesOf([PUPILS, column]).replace(/^.*?; /, "")).toBe(phrases);
  });

  test.each([
    ["zh", "姓名|小明|小红|小刚", "宠物|猫|狗|鱼", "养猫的人; 养猫; 不养猫"],
    ["zh", "姓名|小明|小红|小刚", "水果：吃了{item}|梨|桃|杏", "吃了梨的人; 吃了梨; 没吃梨"],
    ["th", "ชื่อ|นิด|ต้น|ฝน", "สี|แดง|ฟ้า|ดำ", "คนที่ชอบสีแดง; ชอบสีแดง; ไม่ชอบสีแดง"],
    ["th", "ชื่อ|นิด|ต้น|ฝน", "อาหาร|pizza|ส้มตำ|ผัดไทย", "คนที่ชอบกิน pizza; ชอบกิน pizza; ไม่ชอบกิน pizza"],
  ])("in %s: %s, %s", (code, names, column, phrases) => {
    expect(phrasesOf([names, column], loadLanguage(PACKAGE_ROOT, code))).toBe(phrases);
  });

  test.each(["Fruit", "Flavour"])("tells a colour from the same word under %s", (heading) => {
    expect(phrasesOf([PUPILS, `${heading}|orange|plum|fig`, "Colour|orange|red|tan"])).toBe(
      "the pupil who likes orange (Colour); likes orange (Colour); does not like orange (Colour)",
    );
  });

  test("gives two columns of numbers different phrases", () => {
    expect(phrasesOf([PUPILS, "Score|5|6|7", "Marks|5|8|9"])).toContain("has 5 marks");
  });

  test.each([
    ["Pirate|Anne|Calico|Bart", "the pirate with the red flag"],
    ["Finder|Tom|Priya|Xiu", "the person with the red flag"],
    ["Animal|cat|dog|hen", "the animal with the red flag"],
    ["Country|Peru|Chad|Laos", "the red flag"],
  ])("beside %s gives %s", (lead, who) => {
    expect(phrasesOf([lead, "Flag|red|blue|green"]).split("; ")[0]).toBe(who);
  });

  test("leaves a list of words in quotation marks, though some of them are things", () => {
    expect(phrasesOf(["Meaning|quick|pet|toy", "Word|brisk|cat|kite"])).toMatch(/^“brisk”;/);
  });

  test.each([["River|Nile|Seine|Po"], ["Name|Rex|Bo|Max", "Breed|pug|collie|boxer"]])(
    "gives nothing where there are no people: %s",
    (...columns) => {
      expect(scriptOf(themeOf([...columns, "Colour|red|tan|grey"]), english).plain).toBe(true);
    },
  );
});

test.each(["en", "zh", "th"])("every usage in %s makes clues with no slot, bracket or stiff phrase left", (code) => {
  const language = loadLanguage(PACKAGE_ROOT, code);
  const items = {
    words: "Ash|Elm|Oak",
    numbers: "5|10|15",
    measures: "£5|£10|£15",
    times: "9:00|9:10|9:20",
    weekdays: "Mon|Tue|Wed",
    months: "May|June|July",
    dates: "3 May|4 May|5 May",
  };
  for (const usage of language.grammar.columns!.usages) {
    const listed = commaListOf(usage.all ?? usage.some)
      .slice(0, 3)
      .join("|");
    const [heading = "Other"] = commaListOf(usage.for);
    const columns = [PUPILS, "Misc|x|y|z", `${heading}|${listed || items[usage.forms?.[0] ?? "words"]}`];
    const theme = themeOf(columns, language, usage.axis && heading);
    const order = { seed: heading, collection: "c", slot: 0, size: parseSize(usage.axis ? "3x2" : "3x3") };
    const { intro, clues, question } = composePuzzle({ ...order, grade: "easy", theme, language });
    expect([intro, question, ...clues.map(({ text }) => text)].join(" ")).not.toMatch(/[{}[\]]|go(es)? with|对应|คู่กับ/);
  }
});
