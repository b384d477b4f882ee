import { flattened } from "../../base/arrays.ts";
import { InputError } from "../../base/errors.ts";
import type { Size } from "../../puzzle/model.ts";
import { shuffled, type Random } from "../../base/random.ts";
import { ALL_SIZES, formatSize } from "../../puzzle/size.ts";
import { suggest } from "../../base/suggest.ts";
import { axisItemsOf } from "./axis.ts";
import { categoriesFor, devicesOf, lackFor } from "./devices.ts";
import { themeAt } from "./unordered.ts";
import type { Device } from "../../puzzle/devices.ts";
import { categoriesOf } from "./script.ts";
import { isCalled, nameKey, type Theme, type ThemeCategory } from "./theme.ts";

export interface CastOptions {
  /** In a whodunit: the suspects by name, where they are not left to chance. */
  suspects?: readonly string[];
  variant?: string;
  /** Categories that must be in, and that must be out. */
  with?: readonly string[];
  without?: readonly string[];
  devices?: readonly Device[];
  /** Of a spreadsheet with more columns than the size has room for, each puzzle draws its own, and not the first. */
  varied?: boolean;
}

/** Indices of the theme's categories that come and go together: one, or the parts of a joined name. */
type Group = number[];

function namesIn(typed: readonly string[] = [], known: readonly string[], what: string, theme: Theme): string[] {
  return typed.map((name) => {
    if (known.includes(name)) return name;
    const found = known.find((one) => nameKey(one) === nameKey(name)) ?? known.find((one) => isCalled(one, name));
    if (found === undefined)
      throw new InputError(`The theme "${theme.id}" has no ${what} "${name}".`, suggest(name, known));
    return found;
  });
}

/** The variant that was asked for, or all of them. */
export function variantsOf(theme: Theme, { variant }: CastOptions): (string | undefined)[] {
  const known = Object.keys(theme.variants ?? {});
  if (variant !== undefined) return namesIn([variant], known, "variant", theme);
  return known.length > 0 ? known : [undefined];
}

function groupsOf(theme: Theme): Group[] {
  const names = theme.categories.map(({ name }) => name);
  const groupAt = (name: string, index: number): Group =>
    theme.join?.find((join) => join.categories.includes(name))?.categories.map((part) => names.indexOf(part)) ?? [
      index,
    ];
  return names.map(groupAt).filter((group, index) => Math.min(...group) === index);
}

function groupsNamed(theme: Theme, groups: Group[], typed?: readonly string[]): Group[] {
  if (!typed?.length) return [];
  const joins = theme.join ?? [];
  const known = [...[...theme.categories, ...joins].map(({ name }) => name), ...(theme.passedOver ?? [])];
  const renamed = Object.entries(theme.renamed ?? {});
  const spoken = typed.map((name) => renamed.find(([was]) => isCalled(was, name))?.[1] ?? name);
  const names = namesIn(spoken, known, "category", theme);
  const parts = names.map((name) => joins.find((join) => join.name === name)?.categories[0] ?? name);
  return groups.filter((group) => group.some((index) => parts.includes(theme.categories[index].name)));
}

/** Groups that hold exactly `room` categories, favouring the earlier ones. */
function fillRoom(groups: readonly Group[], room: number): number[] | undefined {
  if (room === 0) return [];
  const tried = new Set<number>();
  for (const [i, group] of groups.entries()) {
    if (group.length > room || tried.has(group.length)) continue;
    tried.add(group.length);
    const rest = fillRoom(groups.slice(i + 1), room - group.length);
    if (rest) return [...group, ...rest];
  }
  return undefined;
}

/** The indices of a puzzle's categories: those asked for, the first, others at random, and optional ones last. */
function chooseCategories(
  theme: Theme,
  categories: ThemeCategory[],
  size: Size,
  options: CastOptions,
  random: Random,
): number[] | undefined {
  const groups = groupsOf(theme);
  const [named, barred] = [options.with, options.without].map((typed) => groupsNamed(theme, groups, typed));
  const torn = named.find((group) => barred.includes(group));
  if (torn) throw new InputError(`"${categories[torn[0]].name}" is switched both on and off.`, "Keep one of the two.");
  const devices = devicesOf(theme, options.devices);
  if (lackFor(theme, devices)) return undefined;
  const brought = categoriesFor(theme, devices, flattened(named));
  const wanted = groups.filter((group) => named.includes(group) || group.some((index) => brought.includes(index)));
  if (wanted.some((group) => barred.includes(group))) return undefined;
  const longEnough = (group: Group): boolean =>
    group.every((index) => categories[index].items.length >= size.positions);
  if (axisItemsOf(theme).length < size.positions || !wanted.every(longEnough)) return undefined;
  const free = groups.filter((group) => !wanted.includes(group) && !barred.includes(group) && longEnough(group));
  const rankOf = (group: Group): number =>
    categories[group[0]].optional ? 2 : group === groups[0] && (theme.mystery || !theme.lead) ? 0 : 1;
  const preferred = (theme.sheet && !options.varied ? free : shuffled(random, free)).sort(
    (a, b) => rankOf(a) - rankOf(b),
  );
  const taken = flattened(wanted);
  const rest = fillRoom(preferred, size.categories - taken.length);
  return rest && [...taken, ...rest].sort((a, b) => a - b);
}

function fittingVariants(whole: Theme, size: Size, options: CastOptions): (string | undefined)[] {
  const theme = themeAt(whole, size);
  return variantsOf(theme, options).filter((variant) =>
    chooseCategories(theme, categoriesOf(theme, variant), size, options, () => 0),
  );
}

/** Whether the theme has the variant and categories that are asked for, and words enough for the size. */
export function themeFits(theme: Theme, size: Size, options: CastOptions = {}): boolean {
  try {
    return fittingVariants(theme, size, options).length > 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The sizes that no other of the theme's sizes holds. Most themes have one. */
export function largestSizes(theme: Theme, options: CastOptions = {}): Size[] {
  const sizes = ALL_SIZES.filter((size) => themeFits(theme, size, options));
  return sizes.filter(
    (size) =>
      !sizes.some(
        (other) => other !== size && other.positions >= size.positions && other.categories >= size.categories,
      ),
  );
}

/** A spreadsheet's columns that have too few items for a size. */
export const shortColumns = ({ sheet, axis, categories }: Theme, { positions }: Size): ThemeCategory[] =>
  [{ name: axis.name ?? "", items: axis.items ?? [], nextCell: axis.nextCell }, ...categories].filter(
    ({ items }) => sheet && items.length > 0 && items.length < positions,
  );

function misfit(theme: Theme, size: Size, options: CastOptions): InputError {
  const asked = formatSize(size);
  const lacking = lackFor(themeAt(theme, size), devicesOf(theme, options.devices));
  if (lacking)
    return new InputError(
      `The theme "${theme.id}" cannot give the device "${lacking.device}": it has no ${lacking.lack}.`,
      "Choose another theme, or name none. `zebrapress list themes` shows each one's devices.",
    );
  const wanted = groupsNamed(theme, groupsOf(theme), options.with).flat().length;
  if (wanted > size.categories)
    return new InputError(
      `${wanted} categories are switched on, but ${asked} has ${size.categories}.`,
      `Ask for ${size.positions}x${wanted}, or switch on fewer.`,
    );
  const largest = largestSizes(theme, options).map(formatSize).join(" or ");
  const smaller = largest ? `ask for a size up to ${largest}` : "switch on more categories";
  const { sheet, axis, categories } = theme;
  const [short] = categories.length >= size.categories ? shortColumns(theme, size) : [];
  if (short)
    return new InputError(
      `${sheet?.source}, cell ${short.nextCell}: the column "${short.name}" ends after ${short.items.length} items, and ${asked} needs ${size.positions}.`,
      `Add ${size.positions - short.items.length} more from that cell down, or ${smaller}.`,
    );
  if (sheet)
    return new InputError(
      `${sheet.source}, cell ${sheet.nextCell}: ${asked} needs ${size.categories} columns besides ${axis.items ? "the ordered one" : "the numbered places"}, and there are ${categories.length}.`,
      `Start another column in that cell, or ${smaller}.`,
    );
  return new InputError(
    `The theme "${theme.id}" has too few words for ${asked}.`,
    `Choose another theme, or ${smaller}.`,
  );
}

/** Throws an InputError that says what is lacking and what would work. */
export function checkFits(theme: Theme, size: Size, options: CastOptions = {}): void {
  if (fittingVariants(theme, size, options).length === 0) throw misfit(theme, size, options);
}

export function drawCategories(
  theme: Theme,
  size: Size,
  options: CastOptions,
  random: Random,
): { variant?: string; chosen: number[] } {
  const used = themeAt(theme, size);
  for (const variant of shuffled(random, variantsOf(theme, options))) {
    const chosen = chooseCategories(used, categoriesOf(used, variant), size, options, random);
    if (chosen) return { variant, chosen };
  }
  throw misfit(theme, size, options);
}
