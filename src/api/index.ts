// The library's pure part. It runs in Node and in browsers, and what it exports is kept for ever.
import { z } from "zod";
import type { AtHand } from "../family/family.ts";
import { finishDraft } from "../generate/set/finish.ts";
import { gridSetter } from "../generate/set/grid.ts";
import { planSetter } from "../generate/set/plan.ts";
import { finishOwnPuzzle } from "../project/collection/own-puzzle.ts";
import { filePartFor, ownPartsFor } from "../family/own.ts";
import type { PlanTechnique } from "../solve/deduce/plan/rungs.ts";
import type { PlanVerdict } from "../solve/plan/verdict.ts";
import type { Verdict } from "../solve/verdict.ts";
import type { Technique } from "../solve/deduce/step.ts";
import type { Device } from "../puzzle/devices.ts";
import { GRADES, type Grade } from "../puzzle/grade.ts";
import { documentOf } from "../base/text/document.ts";
import { familyOf, type AnyPuzzle, type AnyPuzzleFile } from "../puzzle/family.ts";
import type { StoredPlan } from "../puzzle/plan/stored.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { hearNotes } from "../base/text/notes.ts";
import { matchCode } from "../words/language/codes.ts";
import { toExport } from "../family/exports.ts";
import { FORMATS } from "../export/export.ts";
import { FORMAT_NAMES } from "../export/format.ts";
import type { Language } from "../words/language/language.ts";
import type { StepInWords } from "../words/own-part.ts";
import { checked, checkedLoosely, plainData } from "./checked.ts";
import type { GenerateOptions } from "./generate.ts";
import { CODES, languageNamed } from "./languages.ts";
import type { ByFamily, PlanInput, PuzzleInput } from "./input.ts";

export { CheckError, InputError } from "../base/errors.ts";
export { generate, type GenerateOptions, type ThemeInput } from "./generate.ts";
export type { CategoryInput, ClueInput, PlanClueInput, PlanInput, PuzzleInput } from "./input.ts";
export type { Device, Grade, PlanVerdict, StoredPlan as Plan, StoredPuzzle as Puzzle, Verdict };

export type ExplainedStep = StepInWords<Technique>;
export type ExplainedPlanStep = StepInWords<PlanTechnique>;

export interface ExportOptions {
  as: "text" | "markdown" | "html" | "dimacs";
  /** Adds the solution, except to DIMACS. */
  answer?: boolean;
}

const exportSchema = z.object({ as: z.enum(FORMAT_NAMES), answer: z.boolean().optional() }).strict();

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

/** What a puzzle's clues allow, in the form of `zebrapress solve --json`. */
export const solve = ((puzzle: unknown) => {
  const file = fileOf(puzzle);
  return ownPartsFor(file).solver.solve(file);
}) as ByFamily<Verdict, PlanVerdict>;

type WordOptions = Pick<GenerateOptions, "language" | "onNote">;

const languageFor = (file: AnyPuzzleFile, code?: string): Language =>
  languageNamed(code ?? matchCode(file.language ?? "", CODES) ?? "en");

const finishedFile = (file: AnyPuzzleFile, code?: string): AnyPuzzle =>
  finishOwnPuzzle(file, SOURCE, languageFor(file, code));

function finished(puzzle: unknown, options: WordOptions = {}): AnyPuzzle {
  const { language, onNote } = checkedLoosely(options, wordSchema);
  return finishedFile(fileOf(puzzle, onNote), language);
}

/** Proves and grades a puzzle, and words whatever has no text. Throws a CheckError unless it has one answer. */
export const word = finished as ByFamily<StoredPuzzle, StoredPlan, [options?: WordOptions]>;

export interface FinishOptions extends WordOptions {
  grade: Grade;
  /** Another gives other clues. */
  seed?: string | number;
}

const finishSchema = wordSchema.extend({ grade: z.enum(GRADES), seed: z.string().default("") }).strict();
const SETTERS: AtHand<"setter"> = { grid: { setter: gridSetter }, plan: { setter: planSetter } };

/** As `zebrapress finish`: adds clues to a draft until it has one answer at this grade, and then words it. */
export const finish = ((puzzle: unknown, options: FinishOptions) => {
  const { grade, seed, language: code, onNote } = checked(options, finishSchema);
  const file = fileOf(puzzle, onNote);
  const [parts, language] = [{ ...ownPartsFor(file), ...SETTERS[familyOf(file)] }, languageFor(file, code)];
  return finishedFile(finishDraft(parts, file, { grade, seed, language, source: SOURCE }), code);
}) as ByFamily<StoredPuzzle, StoredPlan, [options: FinishOptions]>;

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
