import { finishOwnPuzzle } from "../project/collection/own-puzzle.ts";
import { counted } from "../base/report.ts";
import { languageOfPuzzle } from "../project/languages.ts";
import { openPuzzles, type PuzzleEntry } from "../project/collection/puzzle-files.ts";
import { readText } from "../project/disk/read.ts";
import { checkReplaceable } from "../project/disk/overwrite.ts";
import { samePath, writeFileWhole } from "../project/disk/write.ts";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { FORMATS } from "../export/export.ts";
import type { Exported, FormatName, FormatOptions } from "../export/format.ts";
import type { Template } from "../export/html.ts";

export interface ExportFlags {
  as: FormatName;
  answer?: boolean;
  number?: number;
  language?: string;
  template?: string;
  header?: string;
  footer?: string;
  br?: boolean;
  out?: string;
}

function chosenPuzzle(path: string, number: number | undefined): PuzzleEntry {
  let [count, chosen]: [number, PuzzleEntry?] = [0];
  for (const entry of openPuzzles(path)) if (++count === (number ?? 1)) chosen = entry;
  if (chosen && (number !== undefined || count === 1)) return chosen;
  throw new InputError(`${path} holds ${counted(count, "puzzle")}.`, `Choose one with --number, from 1 to ${count}.`);
}

const templateIn = (source: string | undefined): Template | undefined =>
  source === undefined ? undefined : { source, text: readText(source, LIMITS.templateBytes) };

function save(out: string, text: string, path: string, flags: ExportFlags, options: FormatOptions): void {
  const source = [path, flags.template, flags.header, flags.footer].find((read) => read && samePath(read, out));
  if (source) throw new InputError(`Saving to ${out} would overwrite ${source}.`, "Give --out another name.");
  const { title, recognises } = FORMATS[flags.as];
  checkReplaceable(out, {
    name: `a puzzle that was exported as ${title}`,
    recognises(bytes) {
      // Git may have changed the lines' ends.
      const earlier = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
      return earlier === text || recognises(earlier, options);
    },
  });
  writeFileWhole(out, text);
}

/** Returns the export, and with `out` saves it too. */
export function exportFile(folder: string, path: string, flags: ExportFlags): string {
  const { as, answer, br } = flags;
  const stray = (["template", "header", "footer", "br"] as const).find((flag) => flags[flag] !== undefined);
  if (stray && as !== "html") throw new InputError(`--${stray} is only for HTML.`, "Add --as html, or leave it out.");
  const [template, header, footer] = [flags.template, flags.header, flags.footer].map(templateIn);
  const { file, source } = chosenPuzzle(path, flags.number);
  const finished: Exported["finished"] = () => {
    const phrasebook = languageOfPuzzle(folder, file, flags.language);
    return { stored: finishOwnPuzzle(file, source, phrasebook), phrasebook };
  };
  const options = { answer, template, header, footer, br };
  const text = FORMATS[as].write({ file, finished }, options);
  if (flags.out !== undefined) save(flags.out, text, path, flags, options);
  return text;
}
