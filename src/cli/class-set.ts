import { isAbsolute, relative, sep } from "node:path";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { counted, type Reporter } from "../base/report.ts";
import type { Worksheet } from "../book/worksheets.ts";
import { FAMILY_TABLE } from "../family/table.ts";
import { cellCount, dealSeats, handedOut, levelLabel, levelsAmong, type Seat } from "../generate/seats.ts";
import { readClassList } from "../project/lists/class-list.ts";
import { classSet } from "../publish/print/worksheets.ts";
import { GRADES, type Grade } from "../puzzle/grade.ts";
import type { Size } from "../puzzle/model.ts";
import { formatSize } from "../puzzle/size.ts";
import type { Language } from "../words/language/language.ts";
import { say } from "../words/language/say.ts";
import type { ColumnChoice } from "../words/lists/class-columns.ts";
import type { Pupil } from "../words/lists/pupils.ts";
import { commandLine } from "./command-line.ts";
import { seedFrom } from "./flags.ts";
import { choose, usualAsker, usualGrade, type NewChoices, type NewFlags } from "./new/choices.ts";

export interface ClassFlags extends Omit<NewFlags, "answer" | "prompts" | "grade" | "size">, ColumnChoice {
  /** One for all, or one for each grade. */
  size?: Size[];
  /** They go in turn to the pupils who have no level. */
  grade?: Grade[];
  count?: number;
  names?: string;
  same?: boolean;
  keyOut?: string;
  solutions?: boolean;
  colour?: boolean;
  title?: string;
  trim?: string;
  largePrint?: boolean;
}

/** What is settled in making a set, where the flags leave it open. */
interface Made {
  count: number;
  seed: string;
  name: string;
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

/** The pupils, and how many sheets there are. Those beyond the names are spares. */
export async function classOf(flags: ClassFlags, reporter: Reporter): Promise<{ pupils: Pupil[]; count: number }> {
  const { names } = flags;
  if (names === undefined && (flags.nameColumns ?? flags.levelColumn))
    throw new InputError("A column is named, but no class list.", "Give the list too, as in --names class.csv.");
  const pupils = names === undefined ? [] : await readClassList(names, flags);
  checkCount(pupils.length, names ?? "");
  const count = flags.count ?? (pupils.length || USUAL_CLASS);
  if (count < pupils.length)
    throw new InputError(
      `${names} has ${counted(pupils.length, "name")}, but --count is ${count}.`,
      "Leave --count out, or make it larger to have spare sheets.",
    );
  if (pupils.length > 0)
    reporter.note(`${counted(pupils.length, "name")}, from "${pupils[0].name}" to "${pupils.at(-1)!.name}".`);
  return { pupils, count };
}

/** As it would be typed in the folder, on any system. */
const typedPath = (folder: string, path: string): string =>
  (isAbsolute(path) ? relative(folder, path) : path).replaceAll(sep, "/");

/** It has every flag that shapes the sheets. It names no file that may since have come to hold another set. */
function commandFor(folder: string, flags: ClassFlags, choices: NewChoices, made: Made): string {
  return commandLine("worksheets", {
    family: flags.family,
    theme: flags.theme === undefined ? choices.theme.id : typedPath(folder, flags.theme),
    size: (flags.size ?? [choices.size]).map(formatSize),
    grade: flags.grade,
    names: flags.names && typedPath(folder, flags.names),
    "name-columns": flags.nameColumns,
    "level-column": flags.levelColumn,
    count: flags.names && flags.count === undefined ? undefined : made.count,
    axis: flags.axis,
    encoding: flags.encoding,
    variant: flags.variant,
    with: flags.with,
    without: flags.without,
    devices: flags.devices,
    language: flags.language && choices.language.code,
    seed: made.seed,
    pictures: flags.pictures,
    children: flags.children,
    same: flags.same,
    title: flags.title,
    trim: flags.trim,
    "large-print": flags.largePrint,
    colour: flags.colour,
    solutions: flags.solutions,
    "key-out": flags.keyOut && `${made.name}-key.pdf`,
  });
}

/** The theme, and the size and grade for those who are given none. They suit the most that anyone is to have. */
function chooseFor(folder: string, flags: ClassFlags, pupils: readonly Pupil[]): Promise<NewChoices> {
  const sizes = flags.size ?? pupils.flatMap(({ size }) => size ?? []);
  const [size] = sizes.toSorted((a, b) => cellCount(b) - cellCount(a));
  const asked = [...(flags.grade ?? []), ...pupils.map((pupil) => (pupil.size ? undefined : pupil.grade))];
  const grade = GRADES.findLast((one) => asked.includes(one));
  return choose(folder, { ...flags, size, grade, answer: true, prompts: false }, usualAsker);
}

/** Such as "12 easy, 16 medium", with their sizes where those differ. */
function tallyOf(seats: readonly Seat[], levels: readonly Seat[]): string {
  const sized = levels.some(({ size }) => formatSize(size) !== formatSize(levels[0].size));
  const countOf = (level: Seat): number => seats.filter((seat) => levelLabel(seat) === levelLabel(level)).length;
  return `${levels.map((level) => `${countOf(level)} ${sized ? levelLabel(level) : level.grade}`).join(", ")}.`;
}

export async function wholeClass(folder: string, flags: ClassFlags, reporter: Reporter): Promise<Pile> {
  const { pupils, count } = await classOf(flags, reporter);
  const choices = await chooseFor(folder, flags, pupils);
  const { family, theme, size, language, options } = choices;
  const menu = await FAMILY_TABLE[family].menu();
  const seats = dealSeats(pupils, {
    count,
    grades: flags.grade,
    usual: usualGrade(menu, size, flags),
    sizes: flags.size ?? [size],
    gradesAt: menu.gradesAt,
  });
  const levels = levelsAmong(seats);
  for (const level of levels) {
    menu.checkSize(level.size, [theme]);
    menu.checkGrade(level.size, level.grade);
    menu.checkFits(theme, level.size, options);
  }
  for (const note of new Set(levels.flatMap((level) => menu.notesOn(theme, level.size, options)))) reporter.note(note);
  if (levels.length > 1 || pupils.some((pupil) => pupil.grade ?? pupil.size)) reporter.note(tallyOf(seats, levels));

  const seed = seedFrom(flags.seed ?? true)!;
  const wanted = flags.same ? levels : seats;
  const sheets = handedOut(seats, await classSet({ ...choices, seed }, wanted.length, reporter, wanted), flags.same);
  const shared = (texts: string[]): string => (new Set(texts).size > 1 ? "mixed" : texts[0]);
  const mix = [shared(levels.map((level) => formatSize(level.size))), shared(levels.map(({ grade }) => grade))];
  // With the seed in its name, a new set does not replace the key to sheets that were handed out.
  const name = ["worksheets", theme.id, ...new Set(mix), seed]
    .map((part) => part.slice(0, 24))
    .join("-")
    .replace(/[^\p{L}\p{M}\p{N}-]+/gu, "-");
  const command = commandFor(folder, flags, choices, { count, seed, name });
  return {
    sheets,
    language,
    name,
    origin: say(language, "book.worksheet.origin", { seed, command }),
    early: sheets.every(({ puzzle }) => puzzle.children) || undefined,
  };
}
