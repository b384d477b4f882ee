import { basename } from "node:path";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { counted, type Reporter } from "../base/report.ts";
import type { Worksheet } from "../book/worksheets.ts";
import { checkFeasible } from "../generate/feasible.ts";
import { readClassList, type Pupil } from "../project/lists/class-list.ts";
import { classSet } from "../publish/print/worksheets.ts";
import { GRADES, type Grade } from "../puzzle/grade.ts";
import { formatSize } from "../puzzle/size.ts";
import type { Language } from "../words/language/language.ts";
import { say } from "../words/language/say.ts";
import { leftOutNotes } from "../words/theme/cast.ts";
import { commandLine } from "./command-line.ts";
import { seedFrom } from "./flags.ts";
import { choose, unasked, type Choices, type NewFlags } from "./new/choices.ts";

export interface ClassFlags extends Omit<NewFlags, "answer" | "prompts" | "grade"> {
  /** They go in turn to the pupils who have no level. */
  grade?: Grade[];
  count?: number;
  names?: string;
  same?: boolean;
}

export interface Pile {
  sheets: Worksheet[];
  language: Language;
  /** The PDF's name, if --out gives none. */
  name: string;
  origin?: string;
  early?: boolean;
}

const USUAL_CLASS = 30;

export function checkCount(count: number, source: string): void {
  if (count > LIMITS.worksheets)
    throw new InputError(
      `${source} would make more than ${LIMITS.worksheets} worksheets.`,
      "Split it into several sets.",
    );
}

/** Who gets each sheet. Those beyond the names are spares. */
export async function seatsOf(flags: ClassFlags, reporter: Reporter): Promise<Partial<Pupil>[]> {
  const { names, encoding, language } = flags;
  const pupils = names === undefined ? [] : await readClassList(names, { encoding, language });
  checkCount(pupils.length, names ?? "");
  const count = flags.count ?? (pupils.length || USUAL_CLASS);
  if (count < pupils.length)
    throw new InputError(
      `${names} has ${counted(pupils.length, "name")}, but --count is ${count}.`,
      "Leave --count out, or make it larger to have spare sheets.",
    );
  if (pupils.length > 0)
    reporter.note(`${counted(pupils.length, "name")}, from "${pupils[0].name}" to "${pupils.at(-1)!.name}".`);
  return Array.from({ length: count }, (_, index) => pupils.at(index) ?? {});
}

function commandFor(flags: ClassFlags, { theme, size, language }: Choices, count: number, seed: string): string {
  return commandLine("worksheets", {
    theme: basename(flags.theme ?? theme.id),
    size: formatSize(size),
    grade: flags.grade,
    names: flags.names && basename(flags.names),
    count: flags.names && flags.count === undefined ? undefined : count,
    axis: flags.axis,
    encoding: flags.encoding,
    variant: flags.variant,
    with: flags.with,
    without: flags.without,
    devices: flags.devices,
    language: flags.language && language.code,
    seed,
    pictures: flags.pictures,
    same: flags.same,
  });
}

export async function wholeClass(folder: string, flags: ClassFlags, reporter: Reporter): Promise<Pile> {
  const seats = await seatsOf(flags, reporter);
  const levels = GRADES.filter((grade) => seats.some((seat) => seat.grade === grade));
  const hardest = GRADES.findLast((grade) => levels.includes(grade) || flags.grade?.includes(grade));
  const choices = await choose(folder, { ...flags, grade: hardest, answer: true, prompts: false }, unasked);
  const { theme, size, language } = choices;
  const dealt = flags.grade ?? (levels.length > 0 ? levels : [choices.grade]);
  // A pupil whose level is left empty is given nothing harder than the rest have.
  let turn = 0;
  const grades = seats.map(({ name, grade }) => grade ?? dealt[name && !flags.grade ? 0 : turn++ % dealt.length]);
  const used = GRADES.filter((grade) => grades.includes(grade));
  for (const grade of used) checkFeasible(size, grade);
  for (const note of leftOutNotes(theme, size)) reporter.note(note);
  if (levels.length > 0 || used.length > 1)
    reporter.note(`${used.map((grade) => `${grades.filter((own) => own === grade).length} ${grade}`).join(", ")}.`);

  const seed = seedFrom(flags.seed ?? true)!;
  const wanted = flags.same ? used : grades;
  const puzzles = classSet({ ...choices, seed }, wanted.length, reporter, wanted);
  const sheets = seats.map(({ name }, at) => ({
    puzzle: puzzles[flags.same ? used.indexOf(grades[at]) : at],
    pupil: name,
  }));
  // With the seed in its name, a new set does not replace the key to sheets that were handed out.
  const parts = ["worksheets", theme.id, formatSize(size), used.length > 1 ? "mixed" : used[0], seed];
  const name = parts.map((part) => part.slice(0, 24)).join("-");
  const origin = say(language, "book.worksheet.origin", {
    seed,
    command: commandFor(flags, choices, seats.length, seed),
  });
  return { sheets, language, name: name.replace(/[^\p{L}\p{M}\p{N}-]+/gu, "-"), origin, early: theme.early };
}
