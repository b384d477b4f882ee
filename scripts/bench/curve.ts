// How the difficulty of the built-in floor plans rises through their book, as a picture for the manual.
import { writeFileSync } from "node:fs";
import { silent } from "../../src/base/report.ts";
import { loadCollection } from "../../src/project/collection/load.ts";
import { makePuzzles } from "../../src/project/revise/make.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import type { AnyPuzzle } from "../../src/puzzle/family.ts";
import { inEmptyFolder, report } from "./measure.ts";
import { outlineOf } from "../../src/family/outlines.ts";

const COLLECTION = "floor-plans";
const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [720, 280, 44, 44, 36];
/** The line is the mean of this many cases to either side. */
const REACH = 4;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

function plot(puzzles: readonly AnyPuzzle[], rounds: readonly number[], smooth: readonly number[]): string {
  const most = 5 * Math.ceil(Math.max(...rounds) / 5);
  const x = (place: number): number => Math.round(LEFT + ((place + 0.5) * (WIDTH - LEFT - 8)) / puzzles.length);
  const y = (count: number): number => Math.round(HEIGHT - BOTTOM - (count * (HEIGHT - BOTTOM - TOP)) / most);
  const starts = (labelOf: (puzzle: AnyPuzzle) => string): [number, string][] =>
    puzzles.map(labelOf).flatMap((label, place, all) => (label === all[place - 1] ? [] : [[x(place - 0.5), label]]));
  const parts = [
    ...Array.from({ length: most / 5 + 1 }, (_, i) => 5 * i).map(
      (count) =>
        `<path d="M${LEFT} ${y(count)}H${WIDTH - 8}" stroke="#ddd"/><text x="${LEFT - 6}" y="${y(count) + 4}" text-anchor="end">${count}</text>`,
    ),
    ...starts(({ difficulty }) => difficulty.grade).map(
      ([at, grade]) =>
        `<path d="M${at} 6V${y(0)}" stroke="#999"/><text x="${at + 5}" y="18" font-weight="bold">${grade}</text>`,
    ),
    ...starts((puzzle) => outlineOf(puzzle).size(puzzle)).map(
      ([at, size]) => `<text x="${at + 5}" y="36">${size}</text>`,
    ),
    ...rounds.map((count, place) => `<circle cx="${x(place)}" cy="${y(count)}" r="2.5" fill="#888"/>`),
    `<polyline points="${smooth.map((count, place) => `${x(place)},${y(count)}`).join(" ")}" fill="none" stroke="#b3301a" stroke-width="2.5"/>`,
    `<text x="${(WIDTH + LEFT) / 2}" y="${HEIGHT - 12}" text-anchor="middle">Cases 1 to ${puzzles.length}</text>`,
    `<text transform="translate(14 ${y(most / 2)}) rotate(-90)" text-anchor="middle">Rounds of deduction</text>`,
  ];
  const head = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12">`;
  return [head, `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`, ...parts, "</svg>\n"].join("\n");
}

export async function benchCurve(out: string): Promise<void> {
  const { puzzles } = await inEmptyFolder(async (folder) => {
    await makePuzzles(folder, { collection: COLLECTION, jobs: 1 }, silent);
    return withWorkspace(folder, (workspace) => loadCollection(workspace, COLLECTION));
  });
  const rounds = puzzles.map(({ difficulty }) => difficulty.steps);
  const smooth = rounds.map((_, place) => mean(rounds.slice(Math.max(0, place - REACH), place + REACH + 1)));
  writeFileSync(out, plot(puzzles, rounds, smooth));
  report("Rounds of deduction, mean of nine cases", `from ${smooth[0].toFixed(1)} to ${smooth.at(-1)!.toFixed(1)}`);
}
