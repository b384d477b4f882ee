import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { piecesOf } from "../../src/draw/breaks.ts";
import { wrap } from "../../src/draw/wrap.ts";

const squeezed = (text: string): string => text.replace(/\s/g, "");
const length = (text: string): number => [...text].length;

describe("breaking lines", () => {
  test("keeps every character, in order, and no line is too wide", () => {
    const letters = fc.constantFrom(..."abcdefg     --,.房子里，。“”บ้านสีแดง");
    fc.assert(
      fc.property(fc.string({ unit: letters, maxLength: 200 }), fc.integer({ min: 12, max: 60 }), (text, limit) => {
        const width = (line: string): number => length(line.replace(/\p{M}/gu, ""));
        const lines = wrap(text, limit, width);
        expect(squeezed(lines.join(""))).toBe(squeezed(text).normalize("NFC"));
        for (const line of lines) expect(width(line)).toBeLessThanOrEqual(limit);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("keeps a hyphenated word whole unless it is longer than a line", () => {
    expect(wrap("the merry-go-round", 15, length)).toEqual(["the", "merry-go-round"]);
    expect(wrap("the merry-go-round", 10, length)).toEqual(["the merry-", "go-round"]);
  });

  test("never starts a Chinese line with a stop, or ends one with an opening mark", () => {
    for (let limit = 5; limit < 16; limit++)
      for (const line of wrap("线索说：“英国人住在红色的房子里，养狗。”所以，他不养鱼。", limit, length))
        expect(line).not.toMatch(/^[，。：”]|“$/);
  });

  test("breaks Thai between its words", () => {
    expect(piecesOf("แมวกินปลา")).toEqual(["แมว", "กิน", "ปลา"]);
  });

  test.each([
    ["word", "a merry-go-round at 2:20 p.m. for £3.50", "a |merry-go-round |at |2:20 |p.m. |for |£3.50"],
    ["part", "Rainy-Day and/or", "Rainy-|Day |and/|or"],
    ["word", "Qui a le zèbre ? Pas « lui »\u00a0!", "Qui |a |le |zèbre ? |Pas |« lui »\u00a0!"],
    ["word", "ค่อย ๆ (แมวกิน) 5 บาท", "ค่อย ๆ |(แมว|กิน) |5 |บาท"],
    ["word", "红色的房子是第3名", "红色的|房子|是|第3|名"],
    ["phrase", "斑马谜题：从入门到专家", "斑马谜题：|从入门到专家"],
    ["part", "他说：“我养猫。”你呢？", "他|说：|“我|养|猫。”|你|呢？"],
  ] as const)("by %s, cuts %s", (grain, text, pieces) => {
    expect(piecesOf(text, grain).join("|")).toBe(pieces);
  });
});
