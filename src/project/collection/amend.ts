// Carries a change to a puzzle into the data of its file, and leaves all else as it was typed.
import type { Path } from "../../base/text/document.ts";
import { sameData, withValue } from "../../base/text/edit.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";

function changesBetween(before: unknown, after: unknown, path: Path): [Path, unknown][] {
  if (sameData(before, after)) return [];
  const isGroup = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
  const isShorter = Array.isArray(before) && Array.isArray(after) && after.length < before.length;
  if (!isGroup(before) || !isGroup(after) || isShorter) return [[path, after]];
  const steps = Array.isArray(after) ? [...after.keys()] : Object.keys({ ...before, ...after });
  return steps.flatMap((step) => changesBetween(before[step], after[step], [...path, step]));
}

/** `before` is the file as it was read from `typed`. */
export const amended = (typed: unknown, before: AnyPuzzleFile, after: AnyPuzzleFile): unknown =>
  changesBetween(before, after, []).reduce((data, [path, value]) => withValue(data, path, value), typed);
