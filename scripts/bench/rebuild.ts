import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { recipesIn } from "../../src/project/disk/layout.ts";
import { inEmptyFolder, measure, median, report, type Cost } from "./measure.ts";

const THEMES = ["houses", "cafe", "vet", "harbour"];

/** Four collections of 150 puzzles, in recipes that every version can read. */
function inBenchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  return inEmptyFolder((folder) => {
    mkdirSync(recipesIn(folder), { recursive: true });
    for (const theme of THEMES) {
      const recipe = `seed: bench\ncount: 150\nsizes: [4x3, 5x4]\nthemes: [${theme}]\n`;
      writeFileSync(join(recipesIn(folder), `${theme}.yaml`), recipe);
    }
    return work(folder);
  });
}

/** A cold build and one with nothing changed, against those of the version that is installed at `other`, taking turns. */
export async function benchRebuild(other: string, rounds = "3"): Promise<void> {
  const [theirs, ours] = [resolve(other), undefined].map((version) => ({
    version,
    cold: [] as Cost[],
    again: [] as Cost[],
  }));
  for (let round = 0; round < Number(rounds); round++)
    for (const { version, cold, again } of [theirs, ours])
      await inBenchFolder(async (folder) => {
        cold.push(await measure(folder, "build", version));
        again.push(await measure(folder, "build", version));
      });
  const secondsOf = (costs: readonly Cost[]): number => median(costs.map(({ seconds }) => seconds));
  for (const [what, key] of [
    ["A cold build", "cold"],
    ["With nothing changed", "again"],
  ] as const) {
    const [mine, others] = [secondsOf(ours[key]), secondsOf(theirs[key])];
    const megabytes = Math.max(...ours[key].map((cost) => cost.megabytes)).toFixed(0);
    report(
      what,
      `${mine.toFixed(2).padStart(6)} s ${megabytes.padStart(6)} MB  ${(mine / others).toFixed(2)} of its ${others.toFixed(2)} s`,
    );
  }
}
