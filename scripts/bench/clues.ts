// How far fresh puzzles read as an editor's. The counts are made from the stored files, apart from the generator's own rules.
import { composePuzzle, type Order } from "../../src/generate/compose.ts";
import { tellsOf } from "../../src/generate/tell.ts";
import { commissionFor } from "../../src/project/revise/commission.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { answerOf, logicOf, type StoredPuzzle } from "../../src/puzzle/stored.ts";
import { report } from "./measure.ts";
import { hasSettledChoice, repeatsPair, SMALL_PRINT } from "./faults.ts";
import { asRead, reportVoice, themeSample, type Sampling } from "./voice.ts";

const SAMPLE = 2400;

const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}% of ${whole}`;
const shareOf = <T>(list: readonly T[], test: (entry: T) => boolean): string =>
  share(list.filter(test).length, list.length);

/** Fresh English puzzles of 4x3, 5x3 and 5x4, from easy to expert, with no theme named. */
async function freshPuzzles(count: number): Promise<StoredPuzzle[]> {
  const { orders } = await commissionFor(PACKAGE_ROOT, "bench", {
    sizes: ["4x3", "5x3", "5x4"],
    grades: ["easy", "medium", "hard", "expert"],
    count,
  });
  return (orders as Order[]).map(composePuzzle);
}

export async function benchClues(theme?: string, options: Sampling = {}): Promise<void> {
  const puzzles = theme ? await themeSample(theme, options) : await freshPuzzles(options.count ?? SAMPLE);
  for (const puzzle of puzzles.slice(0, options.show ?? (theme ? 6 : 0))) console.log(asRead(puzzle));
  reportVoice(theme ? puzzles : puzzles.filter(({ style }) => style === "grid"));
  if (theme) return;
  const cluesIn = (style?: string): StoredPuzzle["clues"] =>
    puzzles.filter((puzzle) => !style || puzzle.style === style).flatMap(({ clues }) => clues);
  const tells = puzzles.flatMap((puzzle) => tellsOf(logicOf(puzzle).clues, answerOf(puzzle))).filter(Boolean);
  const harder = puzzles.filter(({ difficulty }) => difficulty.grade !== "easy").map(logicOf);
  const openings = new Set(puzzles.slice(0, 300).map(({ intro }) => intro.split(" ").slice(0, 6).join(" ")));
  const figures = {
    "Clues with a disclaimer": shareOf(cluesIn(), ({ text }) => SMALL_PRINT.test(text)),
    "Grid clues that join facts": shareOf(cluesIn("grid"), ({ kind }) => kind === "all"),
    "Row clues that join facts": shareOf(cluesIn("row"), ({ kind }) => kind === "all"),
    "From medium up, one clue settles a choice": shareOf(harder, hasSettledChoice),
    "Two clues tell of one pair": shareOf(puzzles.map(logicOf), repeatsPair),
    "The true half is mentioned less": shareOf(tells, (tell) => tell > 0),
    "Different first six words": share(openings.size, Math.min(300, puzzles.length)),
  };
  for (const [what, figure] of Object.entries(figures)) report(what, figure);
}
