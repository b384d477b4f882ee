import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { documentOf } from "../../src/base/text/document.ts";
import { familyFor } from "../../src/family/table.ts";
import type { AnyPuzzle } from "../../src/puzzle/family.ts";
import { RATINGS, type Difficulty } from "../../src/puzzle/grade.ts";
import { report } from "./measure.ts";

const LABELS = ["easy", "medium", "hard"];

type Graded = Difficulty & { size: string; label: number };

/** Takes JSON Lines of grids or floor plans, each with `source.label`. Those with no single answer are left out. */
export async function benchGrades(path: string): Promise<void> {
  const lines = readFileSync(resolve(process.env.INIT_CWD ?? ".", path), "utf8")
    .trim()
    .split("\n");
  const graded: Graded[] = [];
  for (const line of lines) {
    const data = JSON.parse(line) as { format?: number; source: { label: string } };
    const family = familyFor(data);
    const file = (await family.file()).read(documentOf(data, path));
    const settled = (await family.solver()).settle(file);
    if ("status" in settled) continue;
    const size = family.outline.size(file as AnyPuzzle);
    graded.push({ size, label: LABELS.indexOf(data.source.label), ...settled.difficulty });
  }
  report("Within the ladder", `${graded.filter(({ grade }) => grade !== "beyond-expert").length} of ${graded.length}`);

  const puzzles = graded.filter(({ label }) => label >= 0);
  const agreement = (
    isPair: (easier: Graded, harder: Graded) => boolean,
    figure = ({ score }: Graded): number => score,
  ): string => {
    const points = puzzles.flatMap((easier) =>
      puzzles
        .filter((harder) => isPair(easier, harder))
        .map((harder) => (Math.sign(figure(harder) - figure(easier)) + 1) / 2),
    );
    return `${((100 * points.reduce((sum, point) => sum + point, 0)) / points.length).toFixed(1)}% of ${points.length} pairs`;
  };
  const ofOneSize = (easier: Graded, harder: Graded): boolean =>
    harder.size === easier.size && harder.label > easier.label;
  const farApart = (easier: Graded, harder: Graded): boolean => harder.label - easier.label === LABELS.length - 1;
  report(`Agreement of the score, ${puzzles.length} puzzles`, agreement(ofOneSize));
  report(
    "Agreement of the grade alone",
    agreement(ofOneSize, ({ grade }) => RATINGS.indexOf(grade)),
  );
  report(
    "Hard above easy, of one size",
    agreement((easier, harder) => ofOneSize(easier, harder) && farApart(easier, harder)),
  );
  report("Hard above easy, of any sizes", agreement(farApart));
  for (const rating of RATINGS) {
    const counts = LABELS.map(
      (name, i) => `${puzzles.filter(({ grade, label }) => grade === rating && label === i).length} ${name}`,
    );
    report(`Labels of those we call ${rating}`, counts.join(", "));
  }
}
