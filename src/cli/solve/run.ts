import { solvePuzzle, type Verdict } from "../../solve/verdict.ts";
import { openPuzzles, type PuzzleEntry } from "../../project/collection/puzzle-files.ts";
import type { FalseClue } from "../../words/clues/false-clues.ts";
import type { SolveFlags } from "./describe.ts";

/** Waits for a slow reader, and gives Ctrl-C and a closed pipe their turn. */
const print = (text: string): Promise<unknown> => new Promise((done) => process.stdout.write(`${text}\n`, done));

function summaryOf(statuses: readonly Verdict["status"][]): string {
  const count = (wanted: Verdict["status"]): number => statuses.filter((status) => status === wanted).length;
  const gaveUp = count("gave-up") > 0 ? `, ${count("gave-up")} with no verdict` : "";
  return `${statuses.length} puzzles: ${count("unique")} with one solution, ${count("ambiguous")} with several, ${count("impossible")} with none${gaveUp}.`;
}

/** Only a generated puzzle can have one, so the code for words is not loaded for any other. */
const falseCluesOf = async ({ file }: PuzzleEntry): Promise<FalseClue[]> =>
  file.generator === undefined ? [] : (await import("../../words/clues/false-clues.ts")).falseCluesIn(file);

function falseClueNote({ file }: PuzzleEntry, { clue, reason, text }: FalseClue): string {
  const remedy = text === undefined ? 'Remove its "text", and it is worded as an equation.' : `Write: ${text}`;
  return `Clue ${clue} is false as it is worded: ${reason}.\n  It reads: ${file.clues[clue - 1].text}\n  ${remedy}`;
}

/** Prints a verdict for each puzzle, and says whether all have one solution and no false clue. */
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
  let withFalse = 0;
  for (const entries of files)
    for (const entry of entries) {
      const verdict = solvePuzzle(entry.file);
      const untrue = await falseCluesOf(entry);
      const wording = untrue.map(({ clue, reason }) => ({ clue, status: "differs", reason }));
      const described = describe(entry, wording.length > 0 ? Object.assign(verdict, { wording }) : verdict);
      await print((flags.json || statuses.length === 0 ? "" : "\n") + described);
      if (!flags.json) for (const one of untrue) await print(`\n${falseClueNote(entry, one)}`);
      if (untrue.length > 0) withFalse++;
      statuses.push(verdict.status);
    }
  if (!flags.json && total > 1)
    await print(`\n${summaryOf(statuses)}${withFalse > 0 ? ` ${withFalse} with a false clue.` : ""}`);
  return withFalse === 0 && statuses.every((status) => status === "unique");
}
