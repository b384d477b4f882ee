import { pick, randomFrom } from "../../src/base/random.ts";
import type { Device } from "../../src/puzzle/devices.ts";
import { unasked } from "../../src/words/theme/devices.ts";
import type { Theme } from "../../src/words/theme/theme.ts";
import { composePuzzle, type Order } from "../../src/generate/compose.ts";
import { gridProofreading } from "../../src/generate/proofread/grid.ts";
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

/** English has the most themes, and takes every other turn. */
const TURNS = ["en", "de", "en", "es", "en-US", "zh", "en", "th"];

type Round = Pick<Order, "size" | "grade" | "language" | "options"> & { themes: Theme[] };

/** The orders that a language's themes can fill: every size and grade, plain and with devices. */
function roundsIn(code: string): Round[] {
  const [language, all] = [loadLanguage(PACKAGE_ROOT, code), listThemes(PACKAGE_ROOT, code)];
  const kinds = ASKED.flatMap((devices) =>
    ALL_SIZES.flatMap((size) => {
      const themes = unasked(all, size.categories, devices).filter((theme) => themeFits(theme, size, { devices }));
      const offered = themes.length > 0 && (devices.length === 0 || size.positions <= 5);
      return offered ? gradesAt(size).map((grade) => ({ size, grade, themes, language, options: { devices } })) : [];
    }),
  );
  return Array.from({ length: LARGE_EVERY }, (_, round) =>
    kinds.filter(({ size }) => round === 0 || size.positions * size.categories <= LARGE),
  ).flat();
}

/** Each puzzle is checked and read as it is stored, and with no SAT proof to catch a wrong one first. */
export function benchCheck(count = "80000", first = "0"): void {
  const turns = TURNS.map(roundsIn);
  let [wrong, misread, clues, spare] = [0, 0, 0, 0];
  for (let slot = Number(first); slot < Number(first) + Number(count); slot++) {
    const rounds = turns[slot % turns.length];
    const { themes, ...order } = rounds[Math.floor(slot / turns.length) % rounds.length];
    const theme = pick(randomFrom("check", slot), themes);
    const made = composePuzzle({ seed: "check", collection: "check", slot, theme, ...order });
    const stored = JSON.parse(JSON.stringify(made)) as StoredPuzzle;
    if (!hasOnlyItsSolution(stored)) wrong++;
    misread += gridProofreading.wordingIn(stored, order.language).length;
    if (slot % SPARE_SAMPLE > 0 || order.grade === "beginner" || order.grade === "easy") continue;
    const analysis = analyse(logicOf(stored));
    clues += stored.clues.length;
    spare += analysis.status === "unique" ? analysis.redundant.length : 0;
  }
  report(`${count} grids`, `${wrong} wrong, and ${misread} sentences not read back`);
  report("Spare clues from medium up, in a sample", `${((100 * spare) / clues).toFixed(1)}% of ${clues}`);
  if (wrong + misread > 0) process.exitCode = 1;
}
