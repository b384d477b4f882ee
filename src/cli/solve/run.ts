import { solvePuzzle, type Verdict } from "../../solve/verdict.ts";
import { openPuzzles, type PuzzleEntry } from "../../project/collection/puzzle-files.ts";
import type { SolveFlags } from "./describe.ts";

/** Waits for a slow reader, and gives Ctrl-C and a closed pipe their turn. */
const print = (text: string): Promise<unknown> => new Promise((done) => process.stdout.write(`${text}\n`, done));

function summaryOf(statuses: readonly Verdict["status"][]): string {
  const count = (wanted: Verdict["status"]): number => statuses.filter((status) => status === wanted).length;
  const gaveUp = count("gave-up") > 0 ? `, ${count("gave-up")} with no verdict` : "";
  return `${statuses.length} puzzles: ${count("unique")} with one solution, ${count("ambiguous")} with several, ${count("impossible")} with none${gaveUp}.`;
}

/** Prints a verdict for each puzzle, and says whether all have one solution. */
export async function solveFiles(folder: string, paths: readonly string[], flags: SolveFlags): Promise<boolean> {
  const files = paths.map(openPuzzles);
  // Every puzzle is checked first, so that a mistake in the last leaves no half of an output.
  const total = files.flatMap((entries) => Array.from(entries, () => 1)).length;
  // Bare JSON needs no language, and starts sooner without one.
  const bare = flags.json && !flags.explain && flags.language === undefined;
  const describe = bare
    ? (_: PuzzleEntry, verdict: Verdict): string => JSON.stringify(verdict)
    : (await import("./describe.ts")).describer(folder, flags);
  const statuses: Verdict["status"][] = [];
  for (const entries of files)
    for (const entry of entries) {
      const verdict = solvePuzzle(entry.file);
      await print((flags.json || statuses.length === 0 ? "" : "\n") + describe(entry, verdict));
      statuses.push(verdict.status);
    }
  if (!flags.json && total > 1) await print(`\n${summaryOf(statuses)}`);
  return statuses.every((status) => status === "unique");
}
