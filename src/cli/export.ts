import { completePuzzle } from "../build/complete.ts";
import { counted } from "../build/report.ts";
import { languageOfPuzzle } from "../files/puzzle-language.ts";
import { openPuzzles, type PuzzleEntry } from "../files/puzzles.ts";
import { readText } from "../files/read.ts";
import { dimacsOf } from "../prove/dimacs.ts";
import { InputError } from "../puzzle/errors.ts";
import { LIMITS } from "../puzzle/limits.ts";
import { answerOf } from "../puzzle/stored.ts";
import { exportPuzzle, type ExportOptions } from "../wording/export/export.ts";
import type { Template } from "../wording/export/html.ts";

export interface ExportFlags {
  as: ExportOptions["as"] | "dimacs";
  answer?: boolean;
  number?: number;
  language?: string;
  template?: string;
  header?: string;
  footer?: string;
  br?: boolean;
}

function chosenPuzzle(path: string, number: number | undefined): PuzzleEntry {
  let [count, chosen]: [number, PuzzleEntry?] = [0];
  for (const entry of openPuzzles(path)) if (++count === (number ?? 1)) chosen = entry;
  if (chosen && (number !== undefined || count === 1)) return chosen;
  throw new InputError(`${path} holds ${counted(count, "puzzle")}.`, `Choose one with --number, from 1 to ${count}.`);
}

const templateIn = (source: string | undefined): Template | undefined =>
  source === undefined ? undefined : { source, text: readText(source, LIMITS.templateBytes) };

export function exportFile(folder: string, path: string, flags: ExportFlags): string {
  const { as, answer, br } = flags;
  const stray = (["template", "header", "footer", "br"] as const).find((flag) => flags[flag] !== undefined);
  if (stray && as !== "html") throw new InputError(`--${stray} is only for HTML.`, "Add --as html, or leave it out.");
  const [template, header, footer] = [flags.template, flags.header, flags.footer].map(templateIn);
  const { file, source } = chosenPuzzle(path, flags.number);
  // A SAT solver may be given any puzzle. People are given only one with a single answer.
  if (as === "dimacs" && !answer) return dimacsOf(file);
  const language = languageOfPuzzle(folder, file, flags.language);
  const stored = completePuzzle(file, source, language);
  if (as === "dimacs") return dimacsOf(file, answerOf(stored));
  return exportPuzzle(stored, language, { as, answer, template, header, footer, br });
}
