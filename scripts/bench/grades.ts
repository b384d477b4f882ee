import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gradePuzzle } from "../../src/solve/deduce/grade.ts";
import { RATINGS } from "../../src/puzzle/grade.ts";
import { parsePuzzle } from "../../src/puzzle/parse.ts";
import { formatSize } from "../../src/puzzle/size.ts";
import { logicOf } from "../../src/puzzle/stored.ts";
import { report } from "./measure.ts";

const LABELS = ["easy", "medium", "hard"];

/** Takes JSON Lines of puzzles, each with `source.label`. */
export function benchGrades(path: string): void {
  const lines = readFileSync(resolve(process.env.INIT_CWD ?? ".", path), "utf8")
    .trim()
    .split("\n");
  const puzzles = lines.map((line) => {
    const data = JSON.parse(line) as { source: { label: string } };
    const puzzle = logicOf(parsePuzzle(data, path));
    return { size: formatSize(puzzle.size), label: LABELS.indexOf(data.source.label), ...gradePuzzle(puzzle) };
  });
  const pairs = puzzles.flatMap((easier) =>
    puzzles.filter(({ size, label }) => size === easier.size && label > easier.label).map((harder) => [easier, harder]),
  );
  const agreement = (figure: (puzzle: (typeof puzzles)[number]) => number): string => {
    const points = pairs.reduce(
      (sum, [easier, harder]) => sum + (Math.sign(figure(harder) - figure(easier)) + 1) / 2,
      0,
    );
    return `${((100 * points) / pairs.length).toFixed(1)}% of ${pairs.length} pairs`;
  };
  report(
    `Agreement of the score, ${puzzles.length} puzzles`,
    agreement(({ score }) => score),
  );
  report(
    "Agreement of the grade alone",
    agreement(({ grade }) => RATINGS.indexOf(grade)),
  );
  for (const rating of RATINGS) {
    const counts = LABELS.map(
      (name, i) => `${puzzles.filter(({ grade, label }) => grade === rating && label === i).length} ${name}`,
    );
    report(`Labels of those we call ${rating}`, counts.join(", "));
  }
}
