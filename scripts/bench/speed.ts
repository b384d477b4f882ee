import { baselineCost, scriptCost } from "./baseline.ts";
import type { Device } from "../../src/puzzle/devices.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { unasked } from "../../src/words/theme/devices.ts";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { proveStored } from "../../src/solve/prove/prove.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import { cpuMsOf, inEmptyFolder, measure, median, report, reportCost, type Cost } from "./measure.ts";

/** A shared machine's speed drifts by more than the difference sought, so one pair of runs says little. */
const PAIRS = 5;
const ROUNDS = 3;

const makePuzzles = (size: string, count: number, jobs: number, memory = true): Promise<Cost> =>
  inEmptyFolder((folder) =>
    measure(
      folder,
      `puzzles --collection bench --size ${size} --count ${count} --seed bench --jobs ${jobs}`,
      PACKAGE_ROOT,
      { memory },
    ),
  );

export async function benchSpeed(other?: string): Promise<void> {
  for (const [side, count, baselineCount] of [
    [5, 2000, 100],
    [7, 300, 15],
  ]) {
    const rounds: Record<string, number>[] = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push({
        "our baseline": baselineCost(side, baselineCount),
        ...(other && { [other]: scriptCost(other, side, baselineCount) }),
        ours: (1000 * (await makePuzzles(`${side}x${side}`, count, 1, false)).cpuSeconds) / count,
      });
    const costOf = (name: string): number => median(rounds.map((round) => round[name]));
    const shares = Object.keys(rounds[0])
      .slice(0, -1)
      .map((name) => `${(costOf("ours") / costOf(name)).toFixed(3)} of ${name} (${costOf(name).toFixed(1)} ms)`);
    report(`${count} puzzles of ${side}x${side}`, `${costOf("ours").toFixed(2)} ms of CPU each: ${shares.join(", ")}`);
  }
}

/** A 4x3 with devices against a plain one of its grade, composed and proved. The kinds take turns, so drift is shared. */
export function benchDevices(): void {
  const language = loadLanguage(PACKAGE_ROOT, "en");
  const size = parseSize("4x3");
  const asked: Record<string, Device[]> = {
    plain: [],
    whodunit: ["traits", "liar"],
    magazine: ["traits", "second-order", "sums"],
  };
  const all = listThemes(PACKAGE_ROOT, "en").filter((theme) => theme.style === "grid");
  const kinds = Object.values(asked).map((devices) => ({
    options: { devices },
    themes: unasked(all, size.categories, devices).filter((theme) => themeFits(theme, size, { devices })),
  }));
  for (const grade of GRADES) {
    const costs = kinds.map((): number[] => []);
    for (let slot = 0; slot < 300; slot++)
      kinds.forEach(({ options, themes }, kind) => {
        const theme = themes[slot % themes.length];
        const order = { seed: "bench", collection: "bench", slot, size, grade, theme, language, options };
        costs[kind].push(cpuMsOf(() => proveStored(composePuzzle(order))));
      });
    const [plain, ...others] = costs.map((list) => list.reduce((sum, cost) => sum + cost));
    const ratios = others.map((cost, i) => `${Object.keys(asked)[i + 1]} ${(cost / plain).toFixed(1)}`);
    report(
      `4x3 ${grade}, against a plain one`,
      `${ratios.join(", ")}; the slowest took ${Math.max(...costs.flat()).toFixed(0)} ms`,
    );
  }
}

function slowestExpert(tries: number): number {
  const size = parseSize("8x8");
  const language = loadLanguage(PACKAGE_ROOT, "en");
  const themes = unasked(listThemes(PACKAGE_ROOT, "en"), size.categories).filter((theme) => themeFits(theme, size));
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
