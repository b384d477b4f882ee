import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { pick, randomFrom } from "../base/random.ts";
import { suggest } from "../base/suggest.ts";
import { checkData } from "../base/text/data.ts";
import { documentOf } from "../base/text/document.ts";
import type { AtHand } from "../family/family.ts";
import { ownPartsFor } from "../family/own.ts";
import { checkChoices, familyAsked } from "../generate/family-asked.ts";
import { gridMaker } from "../generate/grid-maker.ts";
import { gridMenu } from "../generate/grid-menu.ts";
import { planMaker } from "../generate/plan/maker.ts";
import { planMenu } from "../generate/plan/menu.ts";
import { DEVICES, type Device } from "../puzzle/devices.ts";
import { FAMILY_NAMES, type AnyPuzzle, type FamilyName } from "../puzzle/family.ts";
import { GRADES, type Grade } from "../puzzle/grade.ts";
import type { Size } from "../puzzle/model.ts";
import type { StoredPlan } from "../puzzle/plan/stored.ts";
import { formatSize, parseAnySize } from "../puzzle/size.ts";
import { OWN_THEME, type StoredPuzzle } from "../puzzle/stored.ts";
import { baseOf } from "../words/language/codes.ts";
import type { Language } from "../words/language/language.ts";
import { themeFromText } from "../words/lists/text.ts";
import { planThemes } from "../words/plan/theme-part.ts";
import { familyOfTheme, type AnyTheme } from "../words/theme/any-theme.ts";
import type { CastOptions } from "../words/theme/fit.ts";
import { gridThemes } from "../words/theme/grid-part.ts";
import { themes } from "./built-in.ts";
import { checked } from "./checked.ts";
import { languageNamed } from "./languages.ts";

/** The data of a theme's file, for grids or for floor plans. It is checked as a file would be. */
export type ThemeInput = Readonly<Record<string, unknown>> &
  ({ readonly categories: unknown } | { readonly family: "plan" } | { readonly extends: string });

export interface GenerateOptions {
  seed: string | number;
  /** Left out, that of the theme, or else "grid". */
  family?: FamilyName;
  /** Positions x categories, such as "5x4"; for a floor plan, its cells a side, such as "9x9". */
  size: string;
  grade: Grade;
  /** A built-in theme's id, your own lists as CSV text, or the data of a theme's file. Left out, the seed picks a theme. */
  theme?: string | { csv: string; axis?: string } | ThemeInput;
  language?: string;
  variant?: string;
  with?: readonly string[];
  without?: readonly string[];
  devices?: readonly Device[];
  /** Hears how your lists were read. Left out, that goes to `console.warn`. */
  onNote?: (message: string) => void;
}

const generateSchema = z
  .object({
    seed: z.string().min(1).max(LIMITS.textLength),
    family: z.enum(FAMILY_NAMES).optional(),
    size: z.string(),
    grade: z.enum(GRADES),
    theme: z.union([z.string(), z.record(z.unknown())]).optional(),
    language: z.string().default("en"),
    variant: z.string().optional(),
    with: z.array(z.string()).optional(),
    without: z.array(z.string()).optional(),
    devices: z.array(z.enum(DEVICES)).optional(),
  })
  .strict();

/** The library cannot wait for a module, so it has every family's parts at hand. */
const MAKING: AtHand<"themes" | "menu" | "maker"> = {
  grid: { themes: gridThemes, menu: gridMenu, maker: gridMaker },
  plan: { themes: planThemes, menu: planMenu, maker: planMaker },
};

const themesIn = ({ code }: Language): AnyTheme[] => themes.filter((theme) => theme.language === baseOf(code));

const inDialect = (theme: AnyTheme, language: Language): AnyTheme =>
  MAKING[familyOfTheme(theme)].themes.inDialect(theme, language);

function themeNamed(id: string, language: Language): AnyTheme {
  const theme = themesIn(language).find((known) => known.id === id);
  if (theme) return inDialect(theme, language);
  const ids = themesIn(language).map((known) => known.id);
  throw new InputError(`There is no theme "${id}".`, suggest(id, ids));
}

const listsSchema = z.object({ csv: z.string(), axis: z.string().optional() }).strict();

function themeFromData(data: Record<string, unknown>, language: Language, without?: readonly string[]): AnyTheme {
  const document = documentOf(data, "The theme");
  if ("csv" in data) {
    const { csv, axis } = checkData(document, listsSchema);
    return themeFromText(csv, { source: "lists", language, axis, without });
  }
  const base = data.extends === undefined ? undefined : themeNamed(String(data.extends), language);
  const part =
    MAKING[base ? familyOfTheme(base) : (FAMILY_NAMES.find((name) => name === data.family) ?? "grid")].themes;
  const whole = base ? part.extended(base, checkData(document, part.extensionSchema), language) : data;
  const file = checkData(documentOf(whole, "The theme"), part.schema);
  const theme = part.from({ ...file, language: language.code }, OWN_THEME, language);
  part.check?.(theme, language);
  return theme;
}

function themeBySeed(seed: string, family: FamilyName, language: Language, size: Size, options: CastOptions): AnyTheme {
  const [{ menu }, own] = [MAKING[family], themesIn(language).filter((theme) => familyOfTheme(theme) === family)];
  const fitting = menu
    .offered(own, size, options)
    .map((theme) => inDialect(theme, language))
    .filter((theme) => menu.fits(theme, size, options));
  if (fitting.length > 0) return pick(randomFrom(seed, "theme"), fitting);
  throw new InputError(`No theme can fill ${formatSize(size)} with these options.`, "Choose a smaller size.");
}

/** One proved puzzle of exactly this grade. The same options give the same puzzle. */
export function generate(options: GenerateOptions & { family: "plan" }): StoredPlan;
export function generate(options: GenerateOptions & { family?: "grid" }): StoredPuzzle;
export function generate(options: GenerateOptions): AnyPuzzle;
export function generate(options: GenerateOptions): AnyPuzzle {
  const {
    seed,
    family: said,
    grade,
    theme: wanted,
    language: code,
    size: typed,
    onNote = console.warn,
    ...cast
  } = checked(options, generateSchema);
  const [size, language] = [parseAnySize(typed), languageNamed(code)];
  const named =
    typeof wanted === "object"
      ? themeFromData(wanted, language, cast.without)
      : wanted === undefined
        ? undefined
        : themeNamed(wanted, language);
  const family = familyAsked(said, named && [named]);
  const { menu, maker } = MAKING[family];
  checkChoices(cast, [{ family, menu }]);
  menu.checkSize(size);
  menu.checkGrade(size, grade);
  const theme = named ?? themeBySeed(seed, family, language, size, cast);
  for (const note of theme.notes ?? []) onNote(note);
  const [puzzle] = maker.compose([{ seed, collection: "", slot: 0, size, grade, theme, language, options: cast }]);
  ownPartsFor(puzzle).solver.prove(puzzle);
  return puzzle;
}
