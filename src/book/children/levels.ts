// A child is shown stars, and never a grade.
import { rounded } from "../../draw/geometry.ts";
import type { InkedBox } from "../page/boxes.ts";
import { INKS } from "../page/inks.ts";
import type { Layout } from "../page/layout.ts";
import { square } from "../parts/picture.ts";
import { say } from "../../words/language/say.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";

export type Level = 1 | 2 | 3 | 4 | 5;

/** For a child, a grid's size counts for as much as its grade. */
export function levelOf(puzzle: Pick<StoredPuzzle, "categories" | "difficulty">): Level {
  const { positions, categories } = sizeOf(puzzle);
  const { grade } = puzzle.difficulty;
  if (grade === "easy") return categories === 1 ? 2 : 4;
  if (grade !== "beginner") return 5;
  return categories === 1 ? 1 : positions * categories <= 6 ? 2 : 3;
}

/** The level of each puzzle's chapter. A chapter opens wherever the level rises for good. */
export function chapterLevels(levels: readonly Level[]): Level[] {
  const floors = [...levels];
  for (let index = floors.length - 2; index >= 0; index--)
    if (floors[index + 1] < floors[index]) floors[index] = floors[index + 1];
  return floors;
}

export const levelName = ({ language }: Pick<Layout, "language">, level: Level): string =>
  say(language, "book.children.level", { count: level });

/** A plump star that fills a square from (0, 0). */
export function starPath(side: number): string {
  const points = Array.from({ length: 10 }, (_, index) => {
    const [radius, angle] = [side * (index % 2 ? 0.28 : 0.51), (index * Math.PI) / 5];
    return `${rounded(side / 2 + radius * Math.sin(angle))} ${rounded(side * 0.54 - radius * Math.cos(angle))}`;
  });
  return `M${points.join("L")}z`;
}

const GOLD = "#ffc629";

export const starsWidth = (level: Level, side: number): number => side * (1.15 * level - 0.15);

export function stars(layout: Layout, level: Level, x: number, y: number, side: number): InkedBox[] {
  const ink = {
    ...INKS.rule,
    width: Math.max(INKS.rule.width, side / 30),
    cap: "round",
    fill: layout.colour ? GOLD : "#b8b8b8",
  } as const;
  return Array.from({ length: level }, (_, index) => {
    return { kind: "shape", path: starPath(side), ink, ...square(x + index * side * 1.15, y, side) };
  });
}
