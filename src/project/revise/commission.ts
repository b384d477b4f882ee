import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { counted } from "../../base/report.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { dealStories, type Deal, type FamilyShare } from "../../generate/deal-stories.ts";
import { countOneMore, dealSlots, partOf, type Slot } from "../../generate/slots.ts";
import type { FamilyName } from "../../puzzle/family.ts";
import { GRADES, type Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { formatSize, parseAnySize } from "../../puzzle/size.ts";
import type { Language } from "../../words/language/language.ts";
import type { WholeSerial } from "../../words/mystery/serial.ts";
import type { AnyTheme } from "../../words/theme/any-theme.ts";
import type { CastOptions } from "../../words/theme/fit.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { usualThemes } from "../catalogue.ts";
import { checkName } from "../disk/layout.ts";
import type { PuzzleSettings } from "../recipe.ts";
import { interruptibly } from "../workspace/interrupt.ts";
import { mixesOf, type Mix } from "./mixes.ts";
import { chaptersFor, leadTheme, ledBy, mysteryOrders } from "./mystery.ts";
import { isOwnTheme, namedThemes } from "./named-themes.ts";
import type { AnyOrder } from "../../generate/maker.ts";

const DEFAULT_COUNT = 20;

/** Everything that a collection will hold, settled and checked before any of it is made. */
export interface Commission extends Deal {
  name: string;
  settings: PuzzleSettings;
  parts: FamilyShare[];
  ownThemes: AnyTheme[];
  notes: string[];
  /** Only of one mystery, whose orders are in the book's order. */
  serial?: WholeSerial;
}

const unique = <T>(list: readonly T[]): T[] => [...new Set(list)];

export const themesOf = ({ parts }: Pick<Commission, "parts">): AnyTheme[] =>
  unique(parts.flatMap(({ sizes }) => sizes.flatMap(({ themes }) => themes)));

const optionsOf = (mix: Mix): CastOptions => ({
  variant: mix.variant,
  with: mix.with,
  without: mix.without,
  devices: mix.devices,
  varied: true,
});

function checkSupply(slots: readonly Slot<AnyTheme>[], parts: readonly FamilyShare[]): void {
  const wanted = new Map<string, number>();
  slots.forEach(({ slot, size, grade }, index) => {
    const most = parts[partOf(slot)].menu.mostOfAGrade(size);
    if (most !== undefined && countOneMore(wanted, `${formatSize(size)} ${grade}`) >= most)
      throw new InputError(
        `The size ${formatSize(size)} is too small for more than ${counted(most, `different ${grade} puzzle`)}.`,
        `A count of up to ${index} works. For more, choose a larger size or more grades.`,
      );
  });
}

/** A family's themes for the parts that name none, each beside its form for children if that is asked for. */
type Unnamed = ReadonlyMap<AnyTheme, AnyTheme>;

/** What the parts of one collection share. */
interface Common {
  name: string;
  language: Language;
  notes: Set<string>;
}

function noThemeFor(mix: Mix, themes: readonly AnyTheme[], size: Size, { language }: Common): InputError {
  const remedy = "`zebrapress list themes` shows each one's largest size, variants, optional categories and devices.";
  if (!themes.some((theme) => mix.menu.fits(theme, size)))
    return new InputError(`No theme in ${language.name} can fill ${formatSize(size)}.`, remedy);
  const asked = [mix.variant, mix.with, mix.without, mix.devices].flat().filter(Boolean).join('", "');
  return new InputError(`No theme in ${language.name} that is large enough offers "${asked}".`, remedy);
}

function shareOf(mix: Mix, unnamed: Unnamed, common: Common): FamilyShare {
  const { count, menu, children, themes: chosen } = mix;
  const [options, all] = [optionsOf(mix), [...unnamed.keys()]];
  const offered = (size: Size): AnyTheme[] =>
    chosen ?? menu.offered(all, size, { ...options, children }).map((theme) => unnamed.get(theme)!);
  const fitting = (size: Size): AnyTheme[] => offered(size).filter((theme) => menu.fits(theme, size, options));
  const usualSize = (): Size => {
    const tried = menu
      .usualSizes(chosen?.[0] ?? (children ? unnamed.get(all[0]) : undefined), false)
      .filter((size) => (mix.grades ?? []).every((grade) => menu.gradesAt(size).includes(grade)));
    return (
      tried.find((size) => fitting(size).length >= (chosen?.length ?? 1)) ??
      tried.find((size) => fitting(size).length > 0) ??
      menu.usualSizes(undefined, false).at(-1)!
    );
  };
  const sizes = mix.sizes ? unique(mix.sizes).map(parseAnySize) : [usualSize()];
  const gradesFor = (size: Size): Grade[] =>
    mix.grades
      ? GRADES.filter((grade) => mix.grades?.includes(grade))
      : menu.gradesAt(size).filter((grade) => !children || grade === "beginner" || grade === "easy");

  for (const size of sizes) {
    menu.checkSize(size, chosen);
    for (const grade of gradesFor(size)) menu.checkGrade(size, grade);
    if (chosen)
      for (const note of fitting(size).flatMap((theme) => menu.notesOn(theme, size, options))) common.notes.add(note);
    if (fitting(size).length > 0) continue;
    if (chosen) menu.checkFits(chosen[0], size, options);
    throw noThemeFor(mix, chosen ?? all, size, common);
  }
  for (const theme of chosen ?? [])
    if (!sizes.some((size) => fitting(size).includes(theme)))
      common.notes.add(
        `${common.name}: the theme "${theme.id}" cannot fill ${sizes.map(formatSize).join(" or ")}, and is left out.`,
      );
  return { count, menu, sizes: sizes.map((size) => ({ size, grades: gradesFor(size), themes: fitting(size) })) };
}

async function unnamedFor(folder: string, { family, menu, children }: Mix, common: Common): Promise<Unnamed> {
  const [{ name, language, notes }, part] = [common, await FAMILY_TABLE[family].themes()];
  const { themes, leftOut } = await interruptibly(() => usualThemes(part, folder, language.code));
  if (leftOut.length > 0)
    notes.add(`${name}: your own themes (${leftOut.join(", ")}) are used only where --theme or "themes" names them.`);
  return new Map(themes.map((theme) => [theme, children ? menu.forChildren(theme, language) : theme]));
}

async function commission(folder: string, name: string, settings: PuzzleSettings, led?: Theme): Promise<Commission> {
  const { themes: named, language } = await namedThemes(folder, settings);
  const common = { name, language, notes: new Set<string>() };
  const [asked, lead] = [
    await mixesOf(settings, named),
    settings.finale && leadTheme(folder, [...named.values()], language),
  ];
  const only = lead || led;
  const mixes = only ? ledBy(only, asked, (note) => common.notes.add(`${name}: ${note}`)) : asked;
  if (settings.axis !== undefined && named.size === 0)
    throw new InputError("An axis is given, but no theme.", "Name the spreadsheet too, as in --theme class.csv.");
  const unnamed = new Map<FamilyName, Unnamed>();
  for (const mix of mixes)
    if (!mix.themes && !unnamed.has(mix.family)) unnamed.set(mix.family, await unnamedFor(folder, mix, common));
  const parts = await interruptibly(() =>
    mixes.map((mix) => shareOf(mix, unnamed.get(mix.family) ?? new Map(), common)),
  );

  const total = settings.count ?? settings.parts?.reduce((sum, part) => sum + part.count, 0) ?? DEFAULT_COUNT;
  if (total > LIMITS.count)
    throw new InputError(
      `The parts come to ${counted(total, "puzzle")}.`,
      `A collection holds up to ${counted(LIMITS.count, "puzzle")}. Split it.`,
    );
  const [seed, options] = [settings.seed ?? name, mixes.map(optionsOf)];
  const deal = await interruptibly(() => {
    // A mystery's count takes in its closing cases and its finale.
    const chapters = lead ? chaptersFor(lead, settings, total) : 0;
    const slots = dealSlots(parts, lead ? total - chapters - 1 : total);
    checkSupply(slots, parts);
    const orders = slots.map((slot): AnyOrder => ({
      ...slot,
      seed,
      collection: name,
      language,
      options: options[partOf(slot.slot)],
    }));
    const all = lead ? mysteryOrders(orders, parts, lead, chapters) : { orders, parts };
    return { ...all, ...dealStories(all.orders, all.parts) };
  });
  const ownThemes = [...named].flatMap(([typed, theme]) => (isOwnTheme(folder, typed, theme) ? theme : []));
  return { name, settings, ...deal, ownThemes, notes: [...common.notes] };
}

/**
 * Turns a recipe's settings into an order for each puzzle, or refuses them by the collection's name. Puzzles for a
 * mystery that is already made are `led` by its theme.
 */
export async function commissionFor(
  folder: string,
  name: string,
  settings: PuzzleSettings,
  led?: Theme,
): Promise<Commission> {
  checkName(name);
  try {
    return await commission(folder, name, settings, led);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.problem}`, error.remedy) : error;
  }
}
