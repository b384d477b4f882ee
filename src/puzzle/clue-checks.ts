// Checks of a file's clues that hold for every family.
import type { Path } from "../base/text/document.ts";
import type { Range } from "./kinds.ts";

/** Refuses one field of a clue, or the whole clue for an empty path. */
export type RefuseField = (field: Path, problem: string, remedy: string) => never;

export function checkLength(kind: string, key: string, count: number, [least, most]: Range, refuse: RefuseField): void {
  if (count >= least && count <= most) return;
  const wanted = least === most ? `exactly ${least}` : count < least ? `at least ${least}` : `at most ${most}`;
  refuse([key], `"${kind}" has ${count} under "${key}"`, `List ${wanted} there.`);
}

/** How many of its parts a `count` clue says are true. */
export function trueParts({ is, clues = [] }: { is?: number; clues?: unknown[] }, refuse: RefuseField): number {
  const remedy = `Say how many of its parts are true, from 0 to ${clues.length}.`;
  if (is === undefined) return refuse([], '"count" has no "is"', remedy);
  if (!Number.isInteger(is) || is < 0 || is > clues.length) refuse(["is"], `"count" has ${is} under "is"`, remedy);
  return is;
}
