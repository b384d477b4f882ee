import { listThemes, loadLanguage, loadTheme } from "../../project/catalogue.ts";
import { checkFeasible, gradesAt } from "../../generate/feasible.ts";
import { InputError } from "../../base/errors.ts";
import { DEVICES, parseDevice } from "../../puzzle/devices.ts";
import type { Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { ALL_SIZES, formatSize } from "../../puzzle/size.ts";
import { checkFits, themeFits, type CastOptions } from "../../words/theme/cast.ts";
import { unasked } from "../../words/theme/devices.ts";
import type { Language } from "../../words/language/language.ts";
import { sizesToTry } from "../../words/lists/at-size.ts";
import { childrensThemes, forChildren } from "../../words/lists/children.ts";
import type { Theme } from "../../words/theme/theme.ts";

export interface NewFlags extends CastOptions {
  size?: Size;
  theme?: string;
  axis?: string;
  encoding?: string;
  pictures?: boolean;
  children?: boolean;
  grade?: Grade;
  language?: string;
  seed?: string | true;
  out?: string;
  answer: boolean;
  prompts: boolean;
}

export interface NewChoices {
  size: Size;
  theme: Theme;
  language: Language;
  options: CastOptions;
  grade: Grade;
}

export interface Option<T> {
  value: T;
  label: string;
  hint?: string;
}

/** Whoever makes the choices that the flags leave open. */
export interface Asker {
  one<T>(message: string, options: Option<T>[], usual: T): Promise<T>;
  /** Undefined leaves it to the theme. */
  some(message: string, names: string[]): Promise<string[] | undefined>;
}

export const usualAsker: Asker = { one: async (_, __, usual) => usual, some: async () => undefined };

const USUAL = { size: { positions: 5, categories: 4 }, theme: "houses", grade: "easy" } as const;

const GRADE_HINTS: Record<Grade, string> = {
  beginner: "plain clues only",
  easy: "read each clue and fill the gaps",
  medium: "reason through a clue",
  hard: "compare what is left",
  expert: 'a short "what if"',
};

/** Lists that would do at a smaller size get that size, and one grid only if they can make no more. */
const distanceFromUsual = ({ positions, categories }: Size): number =>
  Math.abs(positions - USUAL.size.positions) * 2 +
  (categories === 1 ? 100 : Math.abs(categories - USUAL.size.categories));

export const usualGrade = (size: Size, { children }: Pick<NewFlags, "children">): Grade =>
  gradesAt(size).includes(USUAL.grade) && !children ? USUAL.grade : gradesAt(size)[0];

function refuse(themes: readonly Theme[], size: Size, flags: NewFlags): never {
  if (flags.theme !== undefined) checkFits(themes[0], size, flags);
  if (flags.grade) checkFeasible(size, flags.grade);
  const choice = (flags.variant ?? flags.with ?? flags.without) ? " with that variant and those categories" : "";
  const narrowed = flags.devices ? ` with the devices ${flags.devices.join(", ")}` : choice;
  throw new InputError(
    flags.size
      ? `No theme can fill ${formatSize(size)}${narrowed}.`
      : `There is no theme${narrowed || " in that language"}.`,
    "`zebrapress list themes` shows each theme's sizes, variants and optional categories.",
  );
}

/** The themes on offer at a size. A mystery or a picture theme that is not named comes only where it belongs. */
function fittingAt(themes: readonly Theme[], size: Size, flags: NewFlags): Theme[] {
  const unnamed = (): Theme[] =>
    flags.children ? childrensThemes(themes, size, flags) : unasked(themes, size.categories, flags.devices);
  return (flags.theme === undefined ? unnamed() : themes).filter((theme) => themeFits(theme, size, flags));
}

async function chooseSize(themes: readonly Theme[], flags: NewFlags, asker: Asker): Promise<Size> {
  const possible = (size: Size): boolean =>
    (!flags.grade || gradesAt(size).includes(flags.grade)) && fittingAt(themes, size, flags).length > 0;
  if (flags.size) return possible(flags.size) ? flags.size : refuse(themes, flags.size, flags);
  const sizes = ALL_SIZES.filter(possible);
  const own = flags.children ? { ...themes[0], early: true } : flags.theme && themes[0];
  const tried = own ? sizesToTry(own) : undefined;
  const usual = tried?.find(possible) ?? sizes.toSorted((a, b) => distanceFromUsual(a) - distanceFromUsual(b)).at(0);
  if (!usual)
    refuse(
      themes,
      ALL_SIZES.find((size) => !flags.grade || gradesAt(size).includes(flags.grade))!,
      flags,
    );
  const options = sizes.map((size) => ({
    value: size,
    label: formatSize(size),
    hint: `${size.positions} positions, ${size.categories} categories`,
  }));
  return asker.one("Size", options, usual);
}

async function chooseOptions(theme: Theme, size: Size, flags: NewFlags, asker: Asker): Promise<CastOptions> {
  const options: CastOptions = {
    variant: flags.variant,
    with: flags.with,
    without: flags.without,
    devices: flags.devices,
  };
  const fits = (more: CastOptions): boolean => themeFits(theme, size, { ...options, ...more });
  const variants = Object.keys(theme.variants ?? {}).filter((variant) => fits({ variant }));
  if (flags.variant === undefined && variants.length > 1) {
    const named = variants.map((variant): Option<string> => ({ value: variant, label: variant }));
    options.variant = (await asker.one("Variant", [...named, { value: "", label: "surprise me" }], "")) || undefined;
  }
  const optional = theme.categories.filter(({ name, optional }) => optional && fits({ with: [name] }));
  if (flags.with || flags.without || optional.length === 0) return options;
  const chosen = await asker.some(
    "Optional categories",
    optional.map(({ name }) => name),
  );
  return chosen?.length ? { ...options, with: chosen } : options;
}

/** Only a theme with devices of its own is asked about: any can have "counts". */
async function chooseDevices(theme: Theme, size: Size, options: CastOptions, asker: Asker): Promise<CastOptions> {
  if (options.devices || theme.mystery) return options;
  const open = DEVICES.filter((device) => themeFits(theme, size, { ...options, devices: [device] }));
  const chosen = open.some((device) => device !== "counts") ? await asker.some("Devices", open) : undefined;
  if (!chosen?.length) return options;
  const wanted = { ...options, devices: chosen.map(parseDevice) };
  checkFits(theme, size, wanted);
  return wanted;
}

/** Size, theme, variant, optional categories, devices and grade: each from its flag, or from the asker among those that work. */
export async function choose(folder: string, flags: NewFlags, asker: Asker): Promise<NewChoices> {
  if (flags.axis !== undefined && flags.theme === undefined)
    throw new InputError("An axis is given, but no theme.", "Name the spreadsheet too, as in --theme class.csv.");
  const named = flags.theme === undefined ? undefined : await loadTheme(folder, flags.theme, flags);
  const language = loadLanguage(folder, named?.language ?? flags.language ?? "en");
  const themes = named ? [named] : listThemes(folder, language.code);
  const size = await chooseSize(themes, flags, asker);

  const fitting = fittingAt(themes, size, flags);
  const usual = fitting.find(({ id }) => id === USUAL.theme) ?? fitting[0];
  const listed = fitting.map((theme) => ({ value: theme, label: theme.name, hint: theme.description }));
  const theme = named ?? (await asker.one("Theme", listed, usual));

  const options = await chooseDevices(theme, size, await chooseOptions(theme, size, flags, asker), asker);
  const grades = gradesAt(size).map((grade) => ({ value: grade, label: grade, hint: GRADE_HINTS[grade] }));
  return {
    size,
    theme: flags.children ? forChildren(theme, language) : theme,
    language,
    options,
    grade: flags.grade ?? (await asker.one<Grade>("Grade", grades, usualGrade(size, flags))),
  };
}
