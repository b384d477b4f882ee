import { RUNGS, covers, distinct, shows, type Mark, type Step, type View } from "../step.ts";

/** A step stays within these, unless a single deduction is larger. */
const MOST_DEDUCTIONS = 3;
const MOST_CONCLUSIONS = 4;
const MOST_CLUES = 2;

const made = (steps: readonly Step[], mark: Mark): boolean =>
  steps.some((step) => step.marks.some((own) => covers(own, mark)));

/** The marks that some deductions take from outside themselves. */
export function usesOf(parts: readonly Step[]): Mark[] {
  return distinct(parts.flatMap((part, i) => part.uses.filter((use) => !made(parts.slice(0, i), use))));
}

export const cluesOf = (parts: readonly Step[]): number[] => [...new Set(parts.flatMap((part) => part.clues))];

/** Crosses against several items of one category read as one conclusion. */
function conclusions(parts: readonly Step[], view: View): number {
  return parts.reduce((sum, { marks }) => {
    const shown = marks.filter((mark) => shows(view, mark));
    return sum + Math.min(new Set(shown.map(({ a }) => a)).size, new Set(shown.map(({ b }) => b)).size);
  }, 0);
}

const isRoutine = (part: Step): boolean => RUNGS[part.technique] <= RUNGS.carry;
const isFilling = (part: Step): boolean => isRoutine(part) && part.marks.every((mark) => mark.match);

/** Adds deductions to a run, but for any whose marks it has made already. */
const extend = (run: readonly Step[], more: readonly Step[]): Step[] => [
  ...run,
  ...more.filter((part) => !part.marks.every((mark) => made(run, mark))),
];

function belongs(run: readonly Step[], more: readonly Step[], view: View): boolean {
  const joined = extend(run, more);
  if (joined.length > MOST_DEDUCTIONS || conclusions(joined, view) > MOST_CONCLUSIONS) return false;
  if (cluesOf(joined).length > MOST_CLUES || more.some((part) => part.technique === "what-if")) return false;
  // A hard move is the point of its step, so no step has two.
  if (joined.filter((part) => !isRoutine(part)).length > 1) return false;
  const followsOn = more.some((part) => part.uses.some((use) => made(run, use)));
  const sameClue = cluesOf(more).some((clue) => cluesOf(run).includes(clue));
  const sameConcern = more.some((part) => part.marks.some((mark) => touches(run.at(-1), mark)));
  return followsOn || sameClue || sameConcern || (run.every(isFilling) && more.every(isFilling));
}

/** Whether a deduction marked the same row or column. */
function touches(step: Step | undefined, mark: Mark): boolean {
  return step?.marks.some((own) => covers({ ...own, match: true }, { ...mark, match: false })) ?? false;
}

/** Joins neighbouring runs of deductions into steps of a few sentences, each about one thing. */
export function merge(runs: readonly (readonly Step[])[], view: View): Step[] {
  const merged: Step[][] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last && belongs(last, run, view)) merged[merged.length - 1] = extend(last, run);
    else merged.push([...run]);
  }
  return merged.map((parts) => {
    if (parts.length === 1) return parts[0];
    const { technique } = parts.reduce((top, part) => (RUNGS[part.technique] > RUNGS[top.technique] ? part : top));
    const marks = parts.flatMap((part) => part.marks).filter((mark) => shows(view, mark));
    return { technique, clues: cluesOf(parts), uses: usesOf(parts), marks: distinct(marks), parts };
  });
}
