// The library's pure part. It runs in Node and in browsers, and what it exports is kept for ever.
import { z } from "zod";
import { finishOwnPuzzle } from "../project/collection/own-puzzle.ts";
import { filePartFor, ownPartsFor } from "../family/own.ts";
import type { PlanTechnique } from "../solve/deduce/plan/rungs.ts";
import type { PlanVerdict } from "../solve/plan/verdict.ts";
import type { Verdict } from "../solve/verdict.ts";
import { composePuzzle } from "../generate/compose.ts";
import type { Technique } from "../solve/deduce/step.ts";
import { checkFeasible } from "../generate/feasible.ts";
import { proveStored } from "../solve/prove/prove.ts";
import { InputError } from "../base/errors.ts";
import { DEVICES, type Device } from "../puzzle/devices.ts";
import { GRADES, type Grade } from "../puzzle/grade.ts";
import { LIMITS } from "../base/limits.ts";
import type { Size } from "../puzzle/model.ts";
import { documentOf } from "../base/text/document.ts";
import { pick, randomFrom } from "../base/random.ts";
import { formatSize, parseSize } from "../puzzle/size.ts";
import type { AnyPuzzle, AnyPuzzleFile } from "../puzzle/family.ts";
import type { StoredPlan } from "../puzzle/plan/stored.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { suggest } from "../base/suggest.ts";
import { themeFits, type CastOptions } from "../words/theme/cast.ts";
import { hearNotes } from "../base/text/notes.ts";
import { baseOf, matchCode } from "../words/language/codes.ts";
import { themeInDialect } from "../words/theme/in-dialect.ts";
import { unasked } from "../words/theme/devices.ts";
import { toExport } from "../family/exports.ts";
import { FORMATS } from "../export/export.ts";
import type { Language } from "../words/language/language.ts";
import { themeFromText } from "../words/lists/text.ts";
import type { StepInWords } from "../words/own-part.ts";
import type { Theme } from "../words/theme/theme.ts";
import { languages, themes } from "./built-in.ts";
import { checked, checkedLoosely, plainData } from "./checked.ts";
import type { ByFamily, PlanInput, PuzzleInput } from "./input.ts";

export { CheckError, InputError } from "../base/errors.ts";
export type { CategoryInput, ClueInput, PlanClueInput, PlanInput, PuzzleInput } from "./input.ts";
export type { Device, Grade, PlanVerdict, StoredPlan as Plan, StoredPuzzle as Puzzle, Verdict };

export interface GenerateOptions {
  seed: string | number;
  /** Positions x categories, such as "5x4". */
  size: string;
  grade: Grade;
  /** A built-in theme's id, or your own lists as CSV text. Left out, the seed picks a theme. */
  theme?: string | { csv: string; axis?: string };
  language?: string;
  variant?: string;
  with?: readonly string[];
  without?: readonly string[];
  devices?: readonly Device[];
  /** Hears how your lists were read. Left out, that goes to `console.warn`. */
  onNote?: (message: string) => void;
}

export type ExplainedStep = StepInWords<Technique>;
export type ExplainedPlanStep = StepInWords<PlanTechnique>;

export interface ExportOptions {
  as: "text" | "markdown" | "html" | "dimacs";
  /** Adds the solution, except to DIMACS. */
  answer?: boolean;
}

const generateSchema = z
  .object({
    seed: z.string().min(1).max(LIMITS.textLength),
    size: z.string(),
    grade: z.enum(GRADES),
    theme: z.union([z.string(), z.object({ csv: z.string(), axis: z.string().optional() }).strict()]).optional(),
    language: z.string().default("en"),
    variant: z.string().optional(),
    with: z.array(z.string()).optional(),
    without: z.array(z.string()).optional(),
    devices: z.array(z.enum(DEVICES)).optional(),
  })
  .strict();
const exportSchema = z
  .object({ as: z.enum(["text", "markdown", "html", "dimacs"]), answer: z.boolean().optional() })
  .strict();

const wordSchema = z.object({ language: z.string().optional() });

const SOURCE = "The puzzle";

function fileOf(puzzle: unknown, onNote: GenerateOptions["onNote"] = console.warn): AnyPuzzleFile {
  hearNotes(onNote);
  try {
    const data = plainData(puzzle, SOURCE);
    return filePartFor(data).read(documentOf(data, SOURCE));
  } finally {
    hearNotes(undefined);
  }
}

const CODES = languages.map(({ code }) => code);

function languageNamed(typed: string): Language {
  const language = languages.find(({ code }) => code === matchCode(typed, CODES));
  if (language) return language;
  throw new InputError(`There is no language "${typed}".`, suggest(typed, CODES));
}

const themesIn = ({ code }: Language): Theme[] => themes.filter((theme) => theme.language === baseOf(code));

function themeNamed(id: string, language: Language): Theme {
  const theme = themesIn(language).find((known) => known.id === id);
  if (theme) return themeInDialect(theme, language);
  const ids = themesIn(language).map((known) => known.id);
  throw new InputError(`There is no theme "${id}".`, suggest(id, ids));
}

function themeBySeed(seed: string, language: Language, size: Size, options: CastOptions): Theme {
  const fitting = unasked(themesIn(language), size.categories, options.devices)
    .map((theme) => themeInDialect(theme, language))
    .filter((theme) => themeFits(theme, size, options));
  if (fitting.length > 0) return pick(randomFrom(seed, "theme"), fitting);
  throw new InputError(`No theme can fill ${formatSize(size)} with these options.`, "Choose a smaller size.");
}

/** One proved puzzle of exactly this grade. The same options give the same puzzle. */
export function generate(options: GenerateOptions): StoredPuzzle {
  const {
    seed,
    grade,
    theme: wanted,
    language: code,
    size: typed,
    onNote = console.warn,
    ...cast
  } = checked(options, generateSchema);
  const [size, language] = [parseSize(typed), languageNamed(code)];
  checkFeasible(size, grade);
  let theme: Theme;
  if (typeof wanted === "object")
    theme = themeFromText(wanted.csv, { source: "lists", language, axis: wanted.axis, without: cast.without });
  else theme = wanted === undefined ? themeBySeed(seed, language, size, cast) : themeNamed(wanted, language);
  for (const note of theme.notes ?? []) onNote(note);
  const puzzle = composePuzzle({ seed, collection: "", slot: 0, size, grade, theme, language, options: cast });
  proveStored(puzzle);
  return puzzle;
}

/** What a puzzle's clues allow, in the form of `zebrapress solve --json`. */
export const solve = ((puzzle: unknown) => {
  const file = fileOf(puzzle);
  return ownPartsFor(file).solver.solve(file);
}) as ByFamily<Verdict, PlanVerdict>;

type WordOptions = Pick<GenerateOptions, "language" | "onNote">;

const finishedFile = (file: AnyPuzzleFile, language?: string): AnyPuzzle =>
  finishOwnPuzzle(file, SOURCE, languageNamed(language ?? matchCode(file.language ?? "", CODES) ?? "en"));

function finished(puzzle: unknown, options: WordOptions = {}): AnyPuzzle {
  const { language, onNote } = checkedLoosely(options, wordSchema);
  return finishedFile(fileOf(puzzle, onNote), language);
}

/** Proves and grades a puzzle, and words whatever has no text. Throws a CheckError unless it has one answer. */
export const word = finished as ByFamily<StoredPuzzle, StoredPlan, [options?: WordOptions]>;

/** The worked solution. It stops short for a puzzle that is beyond expert. */
export const explain = ((puzzle: unknown) => {
  const stored = finished(puzzle);
  return ownPartsFor(stored).own.explained(stored, languageNamed(stored.language));
}) as ByFamily<ExplainedStep[], ExplainedPlanStep[]>;

/** A puzzle as `zebrapress export` writes it. */
export function exportPuzzle(puzzle: PuzzleInput | PlanInput, options: ExportOptions): string {
  const { as, answer } = checked(options, exportSchema);
  const file = fileOf(puzzle);
  const exported = toExport(file, () => {
    const stored = finishedFile(file);
    return { stored, phrasebook: languageNamed(stored.language) };
  });
  return FORMATS[as].write(exported, { answer: answer && as !== "dimacs" });
}
