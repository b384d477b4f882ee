import { describe, expect, test } from "vitest";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { themeFromText } from "../../src/words/lists/text.ts";
import { samplesOf } from "./sample.ts";

const LISTS = {
  zh: "甲,乙,丙\n小明,松,70\n小红,竹,80\n小刚,梅,90\n小丽,兰,100",
  th: "หนึ่ง,สอง,สาม\nมานี,สน,70\nปิติ,ไผ่,80\nชูใจ,บัว,90\nวีระ,จาก,100",
};

function speaking(code: keyof typeof LISTS): { texts: string[]; clues: StoredPuzzle["clues"] } {
  const language = loadLanguage(PACKAGE_ROOT, code);
  const themes = listThemes(PACKAGE_ROOT, code);
  const lists = themeFromText(LISTS[code], { source: "a.csv", language });
  const size = { positions: 5, categories: 3 };
  const clues = themes.flatMap((theme) =>
    [...GRADES, ...GRADES].flatMap(
      (grade, slot) => composePuzzle({ seed: theme.id, collection: "c", slot, size, grade, theme, language }).clues,
    ),
  );
  const single = [...themes, lists].flatMap((theme) => samplesOf(theme, 6));
  return { clues, texts: [...clues, ...single].map(({ text }) => text) };
}

const [chinese, thai] = [speaking("zh"), speaking("th")];
const matching = (texts: readonly string[], pattern: RegExp): string[] => texts.filter((text) => pattern.test(text));

test.each([
  ["Chinese", chinese],
  ["Thai", thai],
])("%s joins facts about one subject", (_, { clues }) => {
  expect(clues.filter(({ kind }) => kind === "all").length).toBeGreaterThan(clues.length / 10);
});

describe("Chinese", () => {
  test("no clue reads as a translation, or has small print", () => {
    expect(matching(chinese.texts, /某处|某一|成立|不一定|不定|不同的|是是|的的/)).toEqual([]);
  });

  test("a side is named only with its distance", () => {
    const sided = matching(chinese.texts, /的[左右]|[^最][前后]面/);
    expect(sided.length).toBeGreaterThan(20);
    expect(sided.filter((text) => !/隔壁|紧[挨跟]|正好隔着/.test(text))).toEqual([]);
  });
});

describe("Thai", () => {
  test("a clue has a space only beside a number or a quoted word, or after a comma", () => {
    expect(matching(thai.texts, /\p{Script=Thai} \p{Script=Thai}/u)).toEqual([]);
  });

  test("a denial ends before what is joined to it", () => {
    const denials = thai.clues.filter(({ clues }) => clues?.[0].kind === "different").map(({ text }) => text);
    expect(denials.length).toBeGreaterThan(5);
    expect(denials.filter((text) => !/แต่|และไม่|ต่างก็ไม่/.test(text))).toEqual([]);
  });

  test("ระหว่าง is said only of what stands between two places", () => {
    expect(matching(thai.texts, /ระหว่าง(?!.*คั่นกลาง)/)).toEqual([]);
  });

  test("an either-or between two verbs shows where it starts", () => {
    expect(matching(thai.texts, /ถ้า.*ก็/).length).toBeGreaterThan(5);
    expect(matching(thai.texts, /หรือไม่ก็(เลี้ยง|ดื่ม|เล่น|เป็น|กิน|ซื้อ|จ่าย|ได้|มี)/)).toEqual([]);
  });
});
