import { pick, randomFrom } from "../../src/base/random.ts";
import type { Device } from "../../src/puzzle/devices.ts";
import { unasked } from "../../src/words/theme/devices.ts";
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

/** A puzzle of over this many items takes tens of times as long, so such sizes take part in one round in twelve. */
const LARGE = 30;
const LARGE_EVERY = 12;
const ASKED: readonly (readonly Device[])[] = [[], ["traits", "second-order", "sums", "counts"], ["traits", "liar"]];

/** Every size and grade in turn, plain and with devices, as stored, and with no SAT proof to catch a wrong one first. */
export function benchCheck(count = "100000"): void {
  const language = loadLanguage(PACKAGE_ROOT, "en");
  const all = listThemes(PACKAGE_ROOT, "en");
  const kinds = ASKED.flatMap((devices) =>
    ALL_SIZES.flatMap((size) => {
      const themes = unasked(all, size.categories, devices).filter((theme) => themeFits(theme, size, { devices }));
      const offered = themes.length > 0 && (devices.length === 0 || size.positions <= 5);
      return offered ? gradesAt(size).map((grade) => ({ size, grade, themes, options: { devices } })) : [];
    }),
  );
  const rounds = Array.from({ length: LARGE_EVERY }, (_, round) =>
    kinds.filter(({ size }) => round === 0 || size.positions * size.categories <= LARGE),
  ).flat();

  let [wrong, clues, spare, newer] = [0, 0, 0, 0];
  for (let slot = 0; slot < Number(count); slot++) {
    const { size, grade, themes, options } = rounds[slot % rounds.length];
    const theme = pick(randomFrom("check", slot), themes);
    const made = composePuzzle({ seed: "check", collection: "check", slot, size, grade, theme, language, options });
    if (made.format > 1) newer++;
    const stored = JSON.parse(JSON.stringify(made)) as StoredPuzzle;
    if (!hasOnlyItsSolution(stored)) wrong++;
    if (slot % SPARE_SAMPLE > 0 || grade === "beginner" || grade === "easy") continue;
    const analysis = analyse(logicOf(stored));
    clues += stored.clues.length;
    spare += analysis.status === "unique" ? analysis.redundant.length : 0;
  }
  report(`${count} puzzles, ${newer} in format 2`, `${wrong} wrong`);
  report("Spare clues from medium up, in a sample", `${((100 * spare) / clues).toFixed(1)}% of ${clues}`);
  if (wrong > 0) process.exitCode = 1;
}
