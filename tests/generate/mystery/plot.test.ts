import { expect, test } from "vitest";
import { randomFrom } from "../../../src/base/random.ts";
import { chapterCount, plotMystery } from "../../../src/generate/mystery/plot.ts";
import { GRADES } from "../../../src/puzzle/grade.ts";
import type { Size } from "../../../src/puzzle/model.ts";

const people = [..."ABCDEFGH"].map((name) => ({ name }));
const cases = Array.from({ length: 20 }, (_, i) => ({
  grade: GRADES[i % 3],
  size: { positions: 3 + (i % 2), categories: 2 },
  suspects: 3 + (i % 2),
  kind: i % 4 ? "grid" : "plan",
}));
const plotted = (seed: number) => plotMystery(cases, 4, people, () => true, randomFrom(seed)).scenes;

test("the mastermind is anyone, evenly, however often they were guilty before", () => {
  const runs = 2400;
  const [times, byRecord] = [new Map<string, number>(), [0, 0, 0]];
  let [closings, earlier] = [0, 0];
  for (let seed = 0; seed < runs; seed++) {
    const scenes = plotted(seed);
    const { culprit, carried, suspects } = scenes.at(-1)!.role;
    times.set(culprit, (times.get(culprit) ?? 0) + 1);
    const guilt = (name: string) => scenes.slice(0, -1).filter(({ role }) => role.culprit === name).length;
    byRecord[
      Math.floor(
        suspects.toSorted((a, b) => guilt(a.name) - guilt(b.name)).findIndex(({ name }) => name === culprit) / 2,
      )
    ]++;
    closings += carried!.filter((name) => name === culprit).length / runs;
    earlier += guilt(culprit) / runs;
  }
  for (const { name } of people) expect(Math.abs(times.get(name)! - runs / 8)).toBeLessThan(60);
  for (const count of byRecord) expect(Math.abs(count - runs / 3)).toBeLessThan(80);
  expect(closings).toBeCloseTo(4 / 6, 1);
  expect(Math.abs(earlier - 24 / 6)).toBeLessThan(0.2);
});

test("grades rise, and no list of suspects clears anyone in an earlier case", () => {
  const scenes = plotted(1);
  const grades = scenes.map(({ grade }) => GRADES.indexOf(grade));
  expect(grades).toEqual(grades.toSorted());
  scenes.slice(0, -1).forEach(({ role }, i) => {
    const next = role.carried ? scenes.at(-1)! : scenes.slice(i).find((one) => one.role.carried)!;
    expect(next.role.suspects).toEqual(expect.arrayContaining([...role.suspects]));
  });
});

test("a book has its theme's chapters if they can hold it, and a count that cannot be one mystery is refused", () => {
  const [any, small] = [() => true, ({ positions, categories }: Size) => positions <= 4 && categories <= 2];
  const counts = [chapterCount(65, any, 8), chapterCount(25, any, 4), chapterCount(13, any, 8), chapterCount(5, any)];
  expect(counts).toEqual([8, 4, 2, 2]);
  expect(chapterCount(13, small)).toBe(3);
  expect(() => chapterCount(4, any)).toThrow("from 5 to 157");
  expect(() => chapterCount(22, small)).toThrow("from 5 to 21 puzzles, not 22");
});
