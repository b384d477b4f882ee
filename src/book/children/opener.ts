import type { AnyPuzzle } from "../../puzzle/family.ts";
import { text } from "../page/layout.ts";
import type { Rect } from "../../draw/geometry.ts";
import { type Box, slabOf, heightOf, stacked } from "../page/boxes.ts";
import { pictureBox } from "../parts/picture.ts";
import { type Level, levelName, stars, starsWidth } from "./levels.ts";
import type { BookLayout } from "../part.ts";

/** Some of the puzzles' pictures, as varied as they come. */
export function picturesFrom(layout: BookLayout, puzzles: readonly AnyPuzzle[], count: number): string[] {
  const firsts = puzzles.flatMap((puzzle) => layout.paperOf(puzzle).emblemsOf(layout, puzzle));
  const all = [...new Set(firsts)];
  return all.filter((_, index) => index % Math.max(1, Math.floor(all.length / count)) === 0).slice(0, count);
}

/** Pictures side by side, in the middle of a rectangle. */
export function parade(layout: BookLayout, pictures: readonly string[], { x, y, width, height }: Rect): Box[] {
  const pitch = Math.min(height * 1.3, width / pictures.length);
  const left = x + (width - pitch * pictures.length) / 2;
  return pictures.map((name, index) =>
    pictureBox(layout, name, { x: left + (index + 0.1) * pitch, y, width: pitch * 0.8, height }),
  );
}

/** The page that opens a level. */
export function levelOpener(layout: BookLayout, level: Level, puzzles: readonly AnyPuzzle[]): Box[] {
  const { width, height } = layout;
  const side = width / 6.5;
  const centred = { align: "centre", even: true } as const;
  const pictures = picturesFrom(layout, puzzles, 8);
  const row = { x: 0, y: 0, width, height: Math.min(width / 5.5, height / 7) };
  const slabs = [
    slabOf(parade(layout, pictures.slice(0, 4), row)),
    slabOf(stars(layout, level, (width - starsWidth(level, side)) / 2, 0, side), height * 0.07),
    slabOf([text(layout, "display", levelName(layout, level), { ...centred, tag: "h1" })], 15),
    slabOf([text(layout, "lead", layout.paperOf(puzzles[0]).aboutLevel(layout.language, level), centred)], 12),
    slabOf(parade(layout, pictures.slice(4), row), height * 0.07),
  ];
  return stacked(slabs, Math.max(0, (height - heightOf(slabs)) * 0.42));
}
