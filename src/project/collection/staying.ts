// Most collections are made anew from their settings, which give the same puzzles again. That is not so for an older
// generator's puzzles, nor for those that were made round others, so those stay for as long as they are asked for.
import { partOf } from "../../generate/slots.ts";
import { LIMITS } from "../../base/limits.ts";
import { defined } from "../../base/text/document.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import type { Theme } from "../../words/theme/theme.ts";
import type { PuzzleSettings } from "../recipe.ts";
import type { Manifest } from "./manifest.ts";
import type { Member, Holdings } from "./members.ts";
import type { Plan } from "./plan.ts";

/** What decides the puzzles of a part, but for the seed and the language, which each puzzle tells itself. */
const SHAPING = ["sizes", "grades", "themes", "axis", "variant", "with", "without", "devices"] as const;

function shapeOf(settings: PuzzleSettings, slot: number, keys: readonly (typeof SHAPING)[number][]): string {
  const part = { ...settings, ...defined(settings.parts?.[partOf(slot)] ?? {}) };
  return JSON.stringify(keys.map((key) => part[key]));
}

/** Parts share their themes' stories, so a change to one part's count would reach into the others if all were made anew. */
export function hasGrown(manifest: Manifest, { settings, ownThemesPrint }: Plan): boolean {
  const [before, now] = [manifest.settings.parts, settings.parts];
  const partsChanged = (before ?? now) !== undefined && JSON.stringify(before) !== JSON.stringify(now);
  return (manifest.grown === true || partsChanged) && manifest.themes === ownThemesPrint;
}

const known = new WeakMap<Theme, Set<string>>();

function itemsOf(theme: Theme): Set<string> {
  const changed = Object.values(theme.variants ?? {}).flatMap(({ categories = [] }) => categories);
  const lists = [theme.axis, ...theme.categories, ...changed];
  const items = known.get(theme) ?? new Set(lists.flatMap(({ items = [] }) => items.map(({ name }) => name)));
  known.set(theme, items);
  return items;
}

/** Whether the user has since changed or removed an item of the puzzle in their own theme. */
export function isOutdated({ categories, theme: id }: StoredPuzzle, ownThemes: readonly Theme[]): boolean {
  const themes = ownThemes.filter((theme) => theme.id === id);
  const hasAll = (theme: Theme): boolean =>
    categories.slice(theme.axis.items ? 0 : 1).every(({ items }) => items.every((item) => itemsOf(theme).has(item)));
  return themes.length > 0 && !themes.some(hasAll);
}

/**
 * The generated puzzles that the plan still asks for. A built-in recipe changes between versions through no act of the
 * user's, so for one of those give the `flags`: only they and the seed can ask for other puzzles.
 */
export function stillWanted({ members, manifest }: Holdings, plan: Plan, flags?: PuzzleSettings): Member[] {
  const [first] = plan.orders;
  if (!manifest || !first) return [];
  const generated = members.filter(({ origin }) => origin !== "own");
  const keys = SHAPING.filter((key) => !flags || flags[key] !== undefined);
  const slots = new Set(plan.orders.map(({ slot }) => slot));
  const allFit = flags && (flags.count ?? Infinity) >= generated.length;
  return generated.filter(
    ({ puzzle, puzzle: { slot = -1, seed, language } }) =>
      seed === first.seed &&
      language === first.language.code &&
      (allFit || slots.has(slot)) &&
      shapeOf(manifest.settings, slot, keys) === shapeOf(plan.settings, slot, keys) &&
      !isOutdated(puzzle, plan.ownThemes),
  );
}

/** A replacement is numbered in a part that no recipe has, so that it stands in no slot of the count. */
export const REPLACEMENT_PART = 1000;

/** How many slots of each part were ever made. */
export function dealtIn({ members, manifest }: Holdings, more: readonly { slot: number }[] = []): number[] {
  const dealt = [...(manifest?.dealt ?? [])];
  const stored = members.flatMap(({ origin, puzzle: { slot } }) =>
    origin === "own" || slot === undefined ? [] : slot,
  );
  for (const slot of [...stored, ...more.map(({ slot }) => slot)]) {
    const part = partOf(slot);
    if (part >= 0 && part < REPLACEMENT_PART) dealt[part] = Math.max(dealt[part] ?? 0, (slot % LIMITS.count) + 1);
  }
  // A file that was deleted by hand no longer tells its slot.
  if (!manifest?.dealt && dealt.length === 1) dealt[0] = Math.max(dealt[0], Object.keys(manifest?.files ?? {}).length);
  return Array.from(dealt, (count = 0) => count);
}
