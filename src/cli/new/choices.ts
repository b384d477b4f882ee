import { InputError } from "../../base/errors.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { checkChoices, familyAsked } from "../../generate/family-asked.ts";
import { CHOICES, type MenuPart } from "../../generate/menu.ts";
import { loadLanguage, loadTheme, themesOfFamily } from "../../project/catalogue.ts";
import { DEVICES, parseDevice } from "../../puzzle/devices.ts";
import { FAMILY_CALLED, type FamilyName } from "../../puzzle/family.ts";
import type { Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { formatSize } from "../../puzzle/size.ts";
import type { Language } from "../../words/language/language.ts";
import type { AnyTheme } from "../../words/theme/any-theme.ts";
import type { CastOptions } from "../../words/theme/fit.ts";

export interface NewFlags extends CastOptions {
  family?: FamilyName;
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
  family: FamilyName;
  size: Size;
  theme: AnyTheme;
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

const USUAL_GRADE = "easy";

export const usualGrade = (menu: MenuPart, size: Size, { children }: Pick<NewFlags, "children">): Grade =>
  menu.gradesAt(size).includes(USUAL_GRADE) && !children ? USUAL_GRADE : menu.gradesAt(size)[0];

/** What there is to choose from, and who chooses. */
interface Choosing {
  menu: MenuPart;
  themes: readonly AnyTheme[];
  language: Language;
  flags: NewFlags;
  asker: Asker;
}

function refuse({ menu, themes, flags }: Choosing, size: Size): never {
  if (flags.theme !== undefined) menu.checkFits(themes[0], size, flags);
  if (flags.grade) menu.checkGrade(size, flags.grade);
  const choice = (flags.variant ?? flags.with ?? flags.without) ? " with that variant and those categories" : "";
  const narrowed = flags.devices ? ` with the devices ${flags.devices.join(", ")}` : choice;
  throw new InputError(
    flags.size
      ? `No theme can fill ${formatSize(size)}${narrowed}.`
      : `There is no theme${narrowed || " in that language"}.`,
    "`zebrapress list themes` shows each theme's sizes, variants and optional categories.",
  );
}

/** The themes on offer at a size. */
const fittingAt = ({ menu, themes, flags }: Choosing, size: Size): AnyTheme[] =>
  (flags.theme === undefined ? menu.offered(themes, size, flags) : themes).filter((theme) =>
    menu.fits(theme, size, flags),
  );

async function chooseSize(choosing: Choosing): Promise<Size> {
  const { menu, themes, language, flags, asker } = choosing;
  const hasGrade = (size: Size): boolean => !flags.grade || menu.gradesAt(size).includes(flags.grade);
  const possible = (size: Size): boolean => hasGrade(size) && fittingAt(choosing, size).length > 0;
  if (flags.size) {
    menu.checkSize(flags.size, themes);
    return possible(flags.size) ? flags.size : refuse(choosing, flags.size);
  }
  const sizes = menu.sizes.filter(possible);
  const own = flags.theme === undefined ? undefined : themes[0];
  const guide = flags.children && themes.length > 0 ? menu.forChildren(themes[0], language) : own;
  const usual = menu.usualSizes(guide, true).find((size) => sizes.includes(size));
  if (!usual) refuse(choosing, menu.sizes.find(hasGrade)!);
  const options = sizes.map((size) => ({ value: size, label: formatSize(size), hint: menu.describeSize(size) }));
  return asker.one("Size", options, usual);
}

async function chooseOptions({ menu, flags, asker }: Choosing, theme: AnyTheme, size: Size): Promise<CastOptions> {
  const options: CastOptions = {
    variant: flags.variant,
    with: flags.with,
    without: flags.without,
    devices: flags.devices,
  };
  const fits = (more: CastOptions): boolean => menu.fits(theme, size, { ...options, ...more });
  const offered = menu.choicesIn(theme);
  const variants = offered.variants.filter((variant) => fits({ variant }));
  if (flags.variant === undefined && variants.length > 1) {
    const named = variants.map((variant): Option<string> => ({ value: variant, label: variant }));
    options.variant = (await asker.one("Variant", [...named, { value: "", label: "surprise me" }], "")) || undefined;
  }
  const optional = offered.optional.filter((name) => fits({ with: [name] }));
  if (flags.with || flags.without || optional.length === 0) return options;
  const chosen = await asker.some("Optional categories", optional);
  return chosen?.length ? { ...options, with: chosen } : options;
}

/** Only a theme with devices of its own is asked about: any can have "counts". */
async function chooseDevices(
  { menu, asker }: Choosing,
  theme: AnyTheme,
  size: Size,
  options: CastOptions,
): Promise<CastOptions> {
  const { devices, mystery } = menu.choicesIn(theme);
  if (options.devices || mystery || devices.length === 0) return options;
  const open = DEVICES.filter((device) => menu.fits(theme, size, { ...options, devices: [device] }));
  const chosen = open.some((device) => device !== "counts") ? await asker.some("Devices", open) : undefined;
  if (!chosen?.length) return options;
  const wanted = { ...options, devices: chosen.map(parseDevice) };
  menu.checkFits(theme, size, wanted);
  return wanted;
}

/** The family is asked for only where no flag speaks of one: a size or a variant is a grid's unless it is said. */
async function chooseFamily(flags: NewFlags, named: AnyTheme | undefined, asker: Asker): Promise<FamilyName> {
  const usual = familyAsked(flags.family, named && [named]);
  if (named || flags.family || flags.size || CHOICES.some((choice) => flags[choice])) return usual;
  const kinds = Object.values(FAMILY_TABLE).map(({ name, description }) => ({
    value: name,
    label: FAMILY_CALLED[name],
    hint: description,
  }));
  return asker.one("Kind of puzzle", kinds, usual);
}

/** Family, size, theme, variant, optional categories, devices and grade: each from its flag, or else from the asker. */
export async function choose(folder: string, flags: NewFlags, asker: Asker): Promise<NewChoices> {
  const named = flags.theme === undefined ? undefined : await loadTheme(folder, flags.theme, flags);
  const family = await chooseFamily(flags, named, asker);
  const menu = await FAMILY_TABLE[family].menu();
  checkChoices(flags, [{ family, menu }]);
  if (flags.axis !== undefined && !named)
    throw new InputError("An axis is given, but no theme.", "Name the spreadsheet too, as in --theme class.csv.");
  const language = loadLanguage(folder, named?.language ?? flags.language ?? "en");
  const themes = named ? [named] : themesOfFamily(await FAMILY_TABLE[family].themes(), folder, language.code);
  const choosing = { menu, themes, language, flags, asker };
  const size = await chooseSize(choosing);

  const fitting = fittingAt(choosing, size);
  const usual = fitting.find(({ id }) => id === menu.usualTheme) ?? fitting[0];
  const listed = fitting.map((theme) => ({ value: theme, label: theme.name, hint: theme.description }));
  const theme = named ?? (await asker.one("Theme", listed, usual));

  const options = await chooseDevices(choosing, theme, size, await chooseOptions(choosing, theme, size));
  const grades = menu.gradesAt(size).map((grade) => ({ value: grade, label: grade, hint: menu.describeGrade(grade) }));
  return {
    family,
    size,
    theme: flags.children ? menu.forChildren(theme, language) : theme,
    language,
    options,
    grade: flags.grade ?? (await asker.one<Grade>("Grade", grades, usualGrade(menu, size, flags))),
  };
}
