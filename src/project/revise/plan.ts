import { usualThemes } from "../catalogue.ts";
import { checkName } from "../disk/layout.ts";
import type { PuzzleSettings } from "../recipe.ts";
import { checkFeasible, gradesAt } from "../../generate/feasible.ts";
import { InputError } from "../../base/errors.ts";
import { GRADES, type Grade } from "../../puzzle/grade.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Size } from "../../puzzle/model.ts";
import { formatSize, parseSize } from "../../puzzle/size.ts";
import { leftOutNotes, sizesToTry } from "../../words/lists/at-size.ts";
import { childrensThemes, forChildren } from "../../words/lists/children.ts";
import { checkFits, themeFits, type CastOptions } from "../../words/theme/cast.ts";
import { unasked } from "../../words/theme/devices.ts";
import { defined } from "../../base/text/document.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { counted } from "../../base/report.ts";
import { dealStories, type Deal } from "../../generate/deal-stories.ts";
import { dealSlots, partOf, countOneMore, type Part, type Slot } from "../../generate/slots.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { isOwnTheme, namedThemes } from "./named-themes.ts";

const DEFAULT_COUNT = 20;
/** Where no size is given, the first of these that the themes can fill. */
const DEFAULT_SIZES = ["5x4", "5x3", "4x4", "4x3", "5x2", "4x2", "3x3", "3x2"].map(parseSize);

/**
 * The most puzzles of one grade that the tiniest sizes give. They have a few more, but finding that they have run out
 * can take minutes, and a refusal should come at once.
 */
const MOST_OF_A_GRADE: Partial<Record<string, number>> = { "3x2": 1000, "3x3": 10_000, "4x2": 10_000 };

/** Everything that a collection will hold, settled and checked before any of it is made. */
export interface Plan extends Deal {
  name: string;
  settings: PuzzleSettings;
  parts: Part[];
  ownThemes: Theme[];
  notes: string[];
}

const unique = <T>(list: readonly T[]): T[] => [...new Set(list)];

export const themesOf = ({ parts }: Plan): Theme[] =>
  unique(parts.flatMap(({ sizes }) => sizes.flatMap(({ themes }) => themes)));

function checkSupply(slots: readonly Slot[]): void {
  const wanted = new Map<string, number>();
  slots.forEach(({ size, grade }, index) => {
    const most = MOST_OF_A_GRADE[formatSize(size)];
    if (most !== undefined && countOneMore(wanted, `${formatSize(size)} ${grade}`) >= most)
      throw new InputError(
        `The size ${formatSize(size)} is too small for more than ${counted(most, `different ${grade} puzzle`)}.`,
        `A count of up to ${index} works. For more, choose a larger size or more grades.`,
      );
  });
}

async function plan(folder: string, name: string, settings: PuzzleSettings): Promise<Plan> {
  const { themes: named, language } = await namedThemes(folder, settings);
  if (settings.axis !== undefined && named.size === 0)
    throw new InputError("An axis is given, but no theme.", "Name the spreadsheet too, as in --theme class.csv.");
  const mixes = settings.parts?.map((part) => ({ ...settings, ...defined(part) })) ?? [{ ...settings, count: 1 }];
  const choices = mixes.map(({ variant, without, devices, ...mix }): CastOptions => ({
    variant,
    with: mix.with,
    without,
    devices,
    varied: true,
  }));
  const notes = new Set<string>();

  const { themes: all, leftOut } = mixes.every(({ themes }) => themes)
    ? { themes: [], leftOut: [] }
    : await interruptibly(() => usualThemes(folder, language.code));
  if (leftOut.length > 0)
    notes.add(`${name}: your own themes (${leftOut.join(", ")}) are used only where --theme or "themes" names them.`);
  const { children } = settings;
  const spoken = new Map(all.map((theme) => [theme, children ? forChildren(theme, language) : theme]));

  const partFor = (mix: (typeof mixes)[number], index: number): Part => {
    const [{ count }, options] = [mix, choices[index]];
    const chosen = mix.themes?.map((theme) => named.get(theme)!);
    const themes = chosen ? unique(chosen) : all;
    const offered = (size: Size): Theme[] => {
      if (chosen) return themes;
      if (!children) return unasked(all, size.categories, options.devices);
      return childrensThemes(all, size, options).map((theme) => spoken.get(theme)!);
    };
    const fitting = (size: Size): Theme[] => offered(size).filter((theme) => themeFits(theme, size, options));
    const usualSize = (): Size => {
      const first = chosen?.[0] ?? (children ? spoken.get(all[0]) : undefined);
      const tried = ((first && sizesToTry(first)) ?? DEFAULT_SIZES).filter((size) =>
        (mix.grades ?? []).every((grade) => gradesAt(size).includes(grade)),
      );
      return (
        tried.find((size) => fitting(size).length >= (chosen ? themes.length : 1)) ??
        tried.find((size) => fitting(size).length > 0) ??
        parseSize("3x2")
      );
    };
    const sizes = mix.sizes ? unique(mix.sizes).map(parseSize) : [usualSize()];
    const gradesFor = (size: Size): Grade[] =>
      mix.grades
        ? GRADES.filter((grade) => mix.grades?.includes(grade))
        : gradesAt(size).filter((grade) => !children || grade === "beginner" || grade === "easy");

    for (const size of sizes) {
      for (const grade of gradesFor(size)) checkFeasible(size, grade);
      if (chosen)
        for (const note of fitting(size).flatMap((theme) => leftOutNotes(theme, size, options))) notes.add(note);
      if (fitting(size).length > 0) continue;
      if (chosen) checkFits(chosen[0], size, options);
      const remedy =
        "`zebrapress list themes` shows each one's largest size, variants, optional categories and devices.";
      if (!themes.some((theme) => themeFits(theme, size)))
        throw new InputError(`No theme in ${language.name} can fill ${formatSize(size)}.`, remedy);
      const asked = [options.variant, options.with, options.without, options.devices]
        .flat()
        .filter(Boolean)
        .join('", "');
      throw new InputError(`No theme in ${language.name} that is large enough offers "${asked}".`, remedy);
    }
    for (const theme of chosen ?? [])
      if (!sizes.some((size) => fitting(size).includes(theme)))
        notes.add(
          `${name}: the theme "${theme.id}" cannot fill ${sizes.map(formatSize).join(" or ")}, and is left out.`,
        );
    return { count, sizes: sizes.map((size) => ({ size, grades: gradesFor(size), themes: fitting(size) })) };
  };

  const parts = await interruptibly(() => mixes.map(partFor));
  const total = settings.count ?? settings.parts?.reduce((sum, part) => sum + part.count, 0) ?? DEFAULT_COUNT;
  if (total > LIMITS.count)
    throw new InputError(
      `The parts come to ${counted(total, "puzzle")}.`,
      `A collection holds up to ${counted(LIMITS.count, "puzzle")}. Split it.`,
    );
  const seed = settings.seed ?? name;
  const deal = await interruptibly(() => {
    const slots = dealSlots(parts, total);
    checkSupply(slots);
    return dealStories(
      slots.map((slot) => ({ ...slot, seed, collection: name, language, options: choices[partOf(slot.slot)] })),
      parts,
    );
  });
  const ownThemes = [...named].flatMap(([typed, theme]) => (isOwnTheme(folder, typed, theme) ? theme : []));
  return { name, settings, parts, ...deal, ownThemes, notes: [...notes] };
}

/** Turns a recipe's settings into an order for each puzzle, or refuses them by the collection's name. */
export async function planCollection(folder: string, name: string, settings: PuzzleSettings): Promise<Plan> {
  checkName(name);
  try {
    return await plan(folder, name, settings);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.problem}`, error.remedy) : error;
  }
}
