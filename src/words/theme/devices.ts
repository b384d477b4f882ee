import type { Device } from "../../puzzle/devices.ts";
import { SUMMED_KINDS } from "../language/language.ts";
import type { Theme, ThemeCategory } from "./theme.ts";

/** The devices of a puzzle: those asked for, or a mystery's own. A liar is a culprit too. */
export function devicesOf(theme: Theme, asked?: readonly Device[]): readonly Device[] {
  if (!theme.mystery) return asked ?? [];
  const traited = [theme.lead, ...theme.categories].some((category) => category?.traits);
  return [...new Set<Device>(["culprit", ...(asked ?? (traited ? ["traits", "liar"] : ["liar"]))] as Device[])];
}

/** The kind of its axis, if that has amounts which can be added up. */
export const summedKindOf = ({ axis }: Theme): ThemeCategory["kind"] =>
  axis.gaps ? undefined : SUMMED_KINDS.find((kind) => kind === axis.kind);

/** For each device: whether the theme has it with any categories, and else which of them would bring it. */
const NEEDS: Record<Device, { has(theme: Theme): boolean; brings?(category: ThemeCategory): boolean; lack: string }> = {
  traits: {
    has: ({ lead }) => lead?.traits !== undefined,
    brings: ({ traits }) => !!traits,
    lack: 'category with "traits"',
  },
  "second-order": { has: () => false, brings: ({ kind }) => !!kind, lack: 'category with a "kind" of its own' },
  sums: {
    has: (theme) => summedKindOf(theme) !== undefined,
    brings: ({ kind }) => !!kind,
    lack: `axis or category of the kind ${SUMMED_KINDS.join(", ")}`,
  },
  counts: { has: () => true, lack: "" },
  culprit: { has: ({ mystery }) => !!mystery, lack: '"mystery: true"' },
  liar: { has: ({ mystery }) => !!mystery, lack: '"mystery: true"' },
};

/** What the theme would need for the first of these devices that it cannot give. */
export function lackFor(theme: Theme, devices: readonly Device[]): { device: Device; lack: string } | undefined {
  const device = devices.find(
    (one) => !NEEDS[one].has(theme) && !theme.categories.some((own) => NEEDS[one].brings?.(own)),
  );
  return device && { device, lack: NEEDS[device].lack };
}

/** The indices of the categories that the devices call for, besides those that are in already. */
export function categoriesFor(theme: Theme, devices: readonly Device[], chosen: readonly number[]): number[] {
  const added: number[] = [];
  for (const { has, brings } of devices.map((device) => NEEDS[device]))
    if (brings && !has(theme) && ![...chosen, ...added].some((index) => brings(theme.categories[index])))
      added.push(theme.categories.findIndex(brings));
  return added;
}

/** Where no theme is named, a mystery comes only when it is asked for, and a picture theme only on one grid. */
export function unasked(all: readonly Theme[], categories: number, devices: readonly Device[] = []): Theme[] {
  const themes = all.filter(({ onlyWhenNamed }) => !onlyWhenNamed);
  const mystery = devices.includes("culprit") || devices.includes("liar");
  const offered = themes.filter(
    (theme) => !!theme.mystery === mystery && !!theme.early === (categories === 1 && !mystery),
  );
  return offered.length > 0 ? offered : themes.filter((theme) => !!theme.mystery === mystery);
}
