import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { GRADES } from "../../src/puzzle/grade.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import { workedSolution } from "../../src/words/steps/steps.ts";
import { report } from "./measure.ts";

const PUZZLES = 150;

function spread(counts: readonly number[]): string {
  const sorted = counts.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))];
  return `least ${at(0)}, median ${at(0.5)}, nine in ten up to ${at(0.9)}, most ${at(1)}`;
}

/** How long the worked solution of a 5x5 is to read. */
export function benchSteps(): void {
  const [size, language] = [parseSize("5x5"), loadLanguage(PACKAGE_ROOT, "en")];
  const themes = listThemes(PACKAGE_ROOT, "en").filter((theme) => themeFits(theme, size));
  const solutions = Array.from({ length: PUZZLES }, (_, slot) => {
    const [grade, theme] = [GRADES[slot % GRADES.length], themes[Math.floor(slot / GRADES.length) % themes.length]];
    return workedSolution(
      composePuzzle({ seed: "bench", collection: "bench", slot, size, grade, theme, language }),
      language,
    );
  });
  const wordsIn = (whatIf: boolean): number[] =>
    solutions
      .flat()
      .flatMap(({ step, text }) => ((step.technique === "what-if") === whatIf ? text.split(" ").length : []));
  report("Steps in a solution", spread(solutions.map((steps) => steps.length)));
  report('Words in a "what if"', spread(wordsIn(true)));
  report("Words in any other step", spread(wordsIn(false)));
}
