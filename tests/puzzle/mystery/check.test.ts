import { expect, test } from "vitest";
import { checkFor, type ChapterCheck } from "../../../src/puzzle/mystery/check.ts";

const choices = ["Ann", "Ben", "Cal", "Dee", "Eve"];
const chapter = (seed: number) =>
  Array.from({ length: 6 }, (_, i) => ({ id: `${seed}-${i}`, choices, answer: choices[(seed + i * i) % 5] }));
const everyWay = (length: number): string[][] =>
  length === 0 ? [[]] : everyWay(length - 1).flatMap((some) => choices.map((one) => [...some, one]));

/** Whether some answers, one for each case in order, give the total. */
const passesCheck = ({ cases, total }: ChapterCheck, answers: readonly (string | undefined)[]): boolean =>
  cases.reduce((sum, { codes }, i) => sum + (codes.find(({ name }) => name === answers[i])?.code ?? NaN), 0) === total;

test("the right answers pass, no one or two wrong ones do, and few sets of any size", () => {
  const ways = everyWay(6);
  for (let seed = 0; seed < 10; seed++) {
    const [cases, check] = [chapter(seed), checkFor(chapter(seed))];
    const wrong = ways
      .filter((answers) => passesCheck(check, answers))
      .map((answers) => answers.filter((one, i) => one !== cases[i].answer).length);
    expect(wrong.filter((count) => count < 3)).toEqual([0]);
    expect(wrong.length / ways.length).toBeLessThan(0.005);
    expect(passesCheck(check, [undefined, ...cases.slice(1).map(({ answer }) => answer)])).toBe(false);
  }
});

test("the code numbers do not depend on the answers", () => {
  const other = chapter(1).map((one) => ({ ...one, answer: "Eve" }));
  expect(checkFor(other).cases).toEqual(checkFor(chapter(1)).cases);
});
