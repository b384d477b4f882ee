import { statSync } from "node:fs";
import { finishOwnPuzzle } from "../project/collection/own-puzzle.ts";
import { refuseMisworded } from "../project/collection/wording.ts";
import { counted } from "../base/report.ts";
import { languageOfPuzzle, loadLanguage } from "../project/languages.ts";
import type { PuzzleEntry } from "../project/collection/puzzle-documents.ts";
import { openPuzzles } from "../project/collection/puzzle-files.ts";
import { readText } from "../project/disk/read.ts";
import { checkEnding, formatNamedBy } from "../project/disk/endings.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { checkReplaceable } from "../project/disk/overwrite.ts";
import { samePath, writeFileWhole } from "../project/disk/write.ts";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { FORMATS } from "../export/export.ts";
import {
  CUTTING_FORMATS,
  FILE_FORMATS,
  isCuttingFormat,
  type CuttingFormat,
  type Exported,
  type FormatName,
  type FormatOptions,
  type Template,
} from "../export/format.ts";
import { Disk } from "../project/disk/disk.ts";
import { toExport } from "../family/exports.ts";
import { picturesListed } from "../export/handout.ts";

export interface ExportFlags {
  as: FormatName | CuttingFormat;
  answer?: boolean;
  number?: number;
  collection?: string;
  language?: string;
  template?: string;
  header?: string;
  footer?: string;
  br?: boolean;
  width?: number;
  dpi?: number;
  colour?: boolean;
  table?: boolean;
  gridOnly?: boolean;
  browser?: string;
  out?: string;
}

type TextFlags = ExportFlags & { as: FormatName };

const ONLY_FOR = {
  template: ["html"],
  header: ["html"],
  footer: ["html"],
  br: ["html"],
  width: CUTTING_FORMATS,
  dpi: ["png"],
  "no-table": CUTTING_FORMATS,
  "grid-only": CUTTING_FORMATS,
} as const;

export function checkFlags(flags: ExportFlags): void {
  const given = { ...flags, "no-table": flags.table === false || undefined, "grid-only": flags.gridOnly };
  for (const [flag, formats] of Object.entries(ONLY_FOR))
    if (given[flag as keyof typeof ONLY_FOR] !== undefined && !formats.some((format) => format === flags.as))
      throw new InputError(
        `--${flag} is only for ${formats.map((format) => FILE_FORMATS[format]).join(", ")}.`,
        `Add --as ${formats[0]}, or leave it out.`,
      );
}

export function checkOut(out: string, { as, template }: ExportFlags): void {
  const named = formatNamedBy(out);
  const other = Object.entries(FILE_FORMATS).find(([, format]) => format === named)?.[0];
  if (isCuttingFormat(as) && (/[\\/]$/.test(out) || statSync(out, { throwIfNoEntry: false })?.isDirectory()))
    throw new InputError(`"${out}" is a folder.`, `Give --out a file's name that ends in .${as}.`);
  // Any text may go in a .txt file, and a template may write any kind of text.
  const textual = template === undefined ? named === "text" : !/\.(pdf|png|jpe?g|docx?|epub)$/i.test(out);
  if (isCuttingFormat(as) || !textual)
    checkEnding(out, "--out", FILE_FORMATS[as], other ? `Or use --as ${other}.` : "");
}

export function chosenPuzzle(folder: string, path: string, { number, language }: ExportFlags): Exported {
  let [count, chosen]: [number, PuzzleEntry?] = [0];
  for (const entry of openPuzzles(path)) if (++count === (number ?? 1)) chosen = entry;
  if (!chosen || (number === undefined && count > 1))
    throw new InputError(`${path} holds ${counted(count, "puzzle")}.`, `Choose one with --number, from 1 to ${count}.`);
  const { file, source } = chosen;
  const finished: Exported["finished"] = () => {
    const phrasebook = languageOfPuzzle(folder, file, language);
    const stored = finishOwnPuzzle(file, source, phrasebook);
    refuseMisworded(folder, file, source, file.language === undefined ? phrasebook : languageOfPuzzle(folder, file));
    return { stored, phrasebook };
  };
  return toExport(file, finished);
}

const templateIn = (source: string | undefined): Template | undefined =>
  source === undefined ? undefined : { source, text: readText(source, LIMITS.templateBytes) };

/** Markdown shows a picture at its own size. */
const PIXELS = { markdown: 40, html: 96 };

/** The pictures go inside the file, so that it stands alone. */
async function picturesOf(
  folder: string,
  puzzle: Exported,
  { as, colour, browser }: TextFlags,
): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  if (as !== "markdown" && as !== "html") return urls;
  const names = picturesListed(puzzle);
  if (names.length === 0) return urls;
  const [{ openGallery }, { loadPictures }] = await Promise.all([
    import("../project/pictures/gallery.ts"),
    import("../publish/pictures.ts"),
  ]);
  const gallery = openGallery(new Disk(folder));
  await loadPictures(gallery, names, { browser });
  for (const name of names) urls.set(name, await gallery.bitmapUrl(name, colour === false, PIXELS[as]));
  return urls;
}

/** Twice a screen's, which also prints well. */
const DRAWING_DPI = 192;

async function drawingFor(
  folder: string,
  puzzle: Exported,
  { as, colour = true }: TextFlags,
): Promise<FormatOptions["drawing"]> {
  if (as !== "html" || !puzzle.part.isDrawn) return undefined;
  const [{ DiskWorld }, { drawingOf }] = await Promise.all([
    import("../project/world.ts"),
    import("../publish/print/drawing.ts"),
  ]);
  const { png, width } = await drawingOf(new DiskWorld(folder), puzzle.finished().stored, colour, DRAWING_DPI);
  return { url: `data:image/png;base64,${png.toString("base64")}`, width: Math.round((width * 96) / 72) };
}

function checkSaving(
  out: string,
  text: string,
  sources: readonly string[],
  flags: TextFlags,
  options: FormatOptions,
): void {
  const source = [...sources, flags.template, flags.header, flags.footer].find((read) => read && samePath(read, out));
  if (source) throw new InputError(`Saving to ${out} would overwrite ${source}.`, "Give --out another name.");
  checkReplaceable(out, {
    name: `a puzzle that was exported as ${FILE_FORMATS[flags.as]}`,
    recognises(bytes) {
      // Git may have changed the lines' ends.
      const earlier = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
      return earlier === text || FORMATS[flags.as].recognises(earlier, options);
    },
  });
}

function optionsOf(flags: TextFlags): FormatOptions {
  const [template, header, footer] = [flags.template, flags.header, flags.footer].map(templateIn);
  return { answer: flags.answer, template, header, footer, br: flags.br };
}

const textOf = async (folder: string, puzzle: Exported, flags: TextFlags, options: FormatOptions): Promise<string> =>
  FORMATS[flags.as].write(puzzle, {
    ...options,
    pictures: await picturesOf(folder, puzzle, flags),
    drawing: await drawingFor(folder, puzzle, flags),
  });

/** Returns the export, and with `out` saves it too. */
export async function exportFile(folder: string, path: string, flags: TextFlags): Promise<string> {
  const options = optionsOf(flags);
  const text = await textOf(folder, chosenPuzzle(folder, path, flags), flags, options);
  if (flags.out === undefined) return text;
  checkSaving(flags.out, text, [path], flags, options);
  checkOut(flags.out, flags);
  writeFileWhole(flags.out, text);
  return text;
}

/** Saves each of a collection's puzzles, once it is known that all can be. */
export async function saveTexts(
  folder: string,
  destinations: readonly { puzzle: AnyPuzzle; file: string }[],
  flags: TextFlags,
): Promise<string[]> {
  const [options, texts] = [optionsOf(flags), new Map<string, string>()];
  for (const { puzzle: stored, file } of destinations) {
    const finished: Exported["finished"] = () => ({ stored, phrasebook: loadLanguage(folder, stored.language) });
    texts.set(file, await textOf(folder, toExport(stored, finished), flags, options));
    checkSaving(file, texts.get(file)!, [], flags, options);
  }
  for (const [file, text] of texts) writeFileWhole(file, text);
  return [...texts.keys()];
}
