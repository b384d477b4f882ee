import { completePuzzle } from "../project/collection/own-puzzle.ts";
import { counted } from "../base/report.ts";
import { languageOfPuzzle } from "../project/languages.ts";
import { openPuzzles, type PuzzleEntry } from "../project/collection/puzzle-files.ts";
import { readText } from "../project/disk/read.ts";
import { dimacsOf } from "../solve/prove/dimacs.ts";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { answerOf } from "../puzzle/stored.ts";
import { exportPuzzle, type ExportOptions } from "../export/export.ts";
import type { Template } from "../export/html.ts";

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
