import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { proveStored } from "../../src/solve/prove/prove.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import { inEmptyFolder, measure, report, reportCost, type Cost } from "./measure.ts";

/** A shared machine's speed drifts by more than the difference sought, so one pair of runs says little. */
const PAIRS = 5;

const makePuzzles = (size: string, count: number, jobs: number): Promise<Cost> =>
  inEmptyFolder((folder) =>
    measure(folder, `puzzles --collection bench --size ${size} --count ${count} --seed bench --jobs ${jobs}`),
  );

/** The baseline takes positions, categories and a count, and prints JSON with `cpuMsPerPuzzle`. */
export async function benchSpeed(baseline: string): Promise<void> {
  const script = resolve(process.env.INIT_CWD ?? ".", baseline);
  for (const [side, count, baselineCount] of [
    [5, 2000, 100],
    [7, 300, 15],
  ]) {
    const args = [script, side, side, baselineCount].map(String);
    const printed = execFileSync(process.execPath, args, { cwd: PACKAGE_ROOT, encoding: "utf8" });
    const theirs = (JSON.parse(printed) as { cpuMsPerPuzzle: number }).cpuMsPerPuzzle;
    const ours = (1000 * (await makePuzzles(`${side}x${side}`, count, 1)).cpuSeconds) / count;
    const figures = `${ours.toFixed(2)} ms of CPU each, baseline ${theirs.toFixed(1)} ms: ${(ours / theirs).toFixed(3)}`;
    report(`${count} puzzles of ${side}x${side}`, figures);
  }
}

function slowestExpert(tries: number): number {
  const size = parseSize("8x8");
  const language = loadLanguage(PACKAGE_ROOT, "en");
  const themes = listThemes(PACKAGE_ROOT, "en").filter((theme) => themeFits(theme, size));
  const times = Array.from({ length: tries }, (_, slot) => {
    const start = performance.now();
    const theme = themes[slot % themes.length];
    proveStored(composePuzzle({ seed: "bench", collection: "bench", slot, size, grade: "expert", theme, language }));
    return performance.now() - start;
  });
  return Math.max(...times) / 1000;
}

export async function benchGenerator(): Promise<void> {
  const ratios: number[] = [];
  for (let pair = 0; pair < PAIRS; pair++) {
    const [one, two] = [await makePuzzles("5x5", 6000, 1), await makePuzzles("5x5", 6000, 2)];
    reportCost("6000 puzzles of 5x5, one worker", one);
    reportCost("6000 puzzles of 5x5, two workers", two);
    ratios.push(one.seconds / two.seconds);
  }
  const sorted = ratios.toSorted((a, b) => a - b).map((ratio) => ratio.toFixed(2));
  report("Two workers against one", `${sorted[PAIRS >> 1]} times the throughput, the median of ${sorted.join(", ")}`);
  report("The slowest of 100 expert 8x8", `${slowestExpert(100).toFixed(2)} s`);
}
