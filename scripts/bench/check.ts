import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { gradesAt } from "../../src/generate/feasible.ts";
import { analyse } from "../../src/solve/prove/analyse.ts";
import { hasOnlyItsSolution } from "../../src/puzzle/search.ts";
import { ALL_SIZES } from "../../src/puzzle/size.ts";
import { logicOf, type StoredPuzzle } from "../../src/puzzle/stored.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import { report } from "./measure.ts";

/** Counting spare clues takes a SAT call for each clue, so only every so many puzzles are counted. */
const SPARE_SAMPLE = 23;

/** Every size and grade in turn, as stored, and with no SAT proof to catch a wrong one first. */
export function benchCheck(count = "100000"): void {
  const language = loadLanguage(PACKAGE_ROOT, "en");
  const kinds = ALL_SIZES.flatMap((size) => {
    const themes = listThemes(PACKAGE_ROOT, "en").filter((theme) => themeFits(theme, size));
    return gradesAt(size).map((grade) => ({ size, grade, themes }));
  });

  let [wrong, clues, spare] = [0, 0, 0];
  for (let slot = 0; slot < Number(count); slot++) {
    const { size, grade, themes } = kinds[slot % kinds.length];
    const theme = themes[Math.floor(slot / kinds.length) % themes.length];
    const made = composePuzzle({ seed: "check", collection: "check", slot, size, grade, theme, language });
    const stored = JSON.parse(JSON.stringify(made)) as StoredPuzzle;
    if (!hasOnlyItsSolution(stored)) wrong++;
    if (slot % SPARE_SAMPLE > 0 || grade === "beginner" || grade === "easy") continue;
    const analysis = analyse(logicOf(stored));
    clues += stored.clues.length;
    spare += analysis.status === "unique" ? analysis.redundant.length : 0;
  }
  report(`${count} puzzles, ${kinds.length} sizes and grades`, `${wrong} wrong`);
  report("Spare clues from medium up, in a sample", `${((100 * spare) / clues).toFixed(1)}% of ${clues}`);
  if (wrong > 0) process.exitCode = 1;
}
