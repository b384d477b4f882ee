import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import { workedPlan } from "../../src/words/plan/steps.ts";
import { firstHint, workedSolution } from "../../src/words/steps/steps.ts";
import { planComposer } from "./plans.ts";
import { report } from "./measure.ts";

const SIZES = ["4x3", "5x3", "5x4"];
const EACH = 40;

function spread(counts: readonly number[]): string {
  const sorted = counts.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))];
  return `least ${at(0)}, median ${at(0.5)}, nine in ten up to ${at(0.9)}, most ${at(1)}`;
}

/** A clue's number counts as a word. */
const wordsIn = (text: string): number => text.split(" ").length;

/** Fresh English puzzles of each size, from easy to expert, in every theme that fits. */
function stepsSample(): StoredPuzzle[] {
  const language = loadLanguage(PACKAGE_ROOT, "en");
  let slot = 0;
  return SIZES.map(parseSize).flatMap((size) => {
    const themes = listThemes(PACKAGE_ROOT, "en").filter((theme) => themeFits(theme, size));
    return GRADES.slice(1).flatMap((grade) =>
      Array.from({ length: EACH }, () =>
        composePuzzle({
          seed: "bench",
          collection: "bench",
          slot,
          size,
          grade,
          theme: themes[slot++ % themes.length],
          language,
        }),
      ),
    );
  });
}

/** How long worked solutions are to read, and what they and a book's hints cost to write. */
export function benchSteps(): void {
  const puzzles = stepsSample();
  const language = loadLanguage(PACKAGE_ROOT, "en");
  const timed = <Result>(what: string, work: (puzzle: StoredPuzzle) => Result): Result[] => {
    const start = process.cpuUsage();
    const results = puzzles.map(work);
    report(what, `${(process.cpuUsage(start).user / 1000 / puzzles.length).toFixed(1)} ms of CPU`);
    return results;
  };
  const solutions = timed("A solution", (puzzle) => workedSolution(puzzle, language).map(({ text }) => text));
  const hints = timed("A book's hint", (puzzle) => firstHint(puzzle, language));
  const lengths = solutions.map((steps) => wordsIn(steps.join(" ")));
  report(`Words in a solution, of ${puzzles.length}`, spread(lengths));
  const kindsOf = ({ style, culprit, children, difficulty }: StoredPuzzle): string[] => [
    style,
    difficulty.grade,
    culprit ? "whodunit" : children ? "children's" : `plain ${style}`,
  ];
  for (const kind of ["row", "grid", "plain grid", "whodunit", "children's", ...GRADES.slice(1)]) {
    const own = lengths.filter((_, i) => kindsOf(puzzles[i]).includes(kind));
    report(`  ${kind}`, spread(own));
  }
  report("Words in a step", spread(solutions.flat().map(wordsIn)));
  report("Words in a book's hint", spread(hints.map(wordsIn)));
  report(
    'Solutions that say "goes with"',
    `${solutions.filter((steps) => /\bgo(es)? with/.test(steps.join(" "))).length}`,
  );
}

/** The same for fresh English floor plans, with every grade in equal parts. */
export function benchPlanSteps(): void {
  const [language, make] = [loadLanguage(PACKAGE_ROOT, "en"), planComposer("bench")];
  for (const side of [6, 9]) {
    const plans = Array.from({ length: EACH * GRADES.length }, (_, slot) => make(slot, side));
    const start = process.cpuUsage();
    const lengths = plans.map((plan) => workedPlan(plan, language).reduce((sum, { text }) => sum + wordsIn(text), 0));
    report(
      `A ${side}x${side} floor plan's solution`,
      `${(process.cpuUsage(start).user / 1000 / plans.length).toFixed(1)} ms of CPU`,
    );
    report(`Words in it, of ${plans.length}`, spread(lengths));
    for (const grade of GRADES)
      report(`  ${grade}`, spread(lengths.filter((_, i) => plans[i].difficulty.grade === grade)));
  }
}
