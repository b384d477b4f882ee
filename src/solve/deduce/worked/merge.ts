import { categoryOf } from "../../../puzzle/model.ts";
import { RUNGS, covers, distinct, type Mark, type Step } from "../step.ts";

/** A step makes at most this many points, counting a run as one. */
const MOST_RUNS = 3;

const made = (steps: readonly Step[], mark: Mark): boolean =>
  steps.some((step) => step.marks.some((own) => covers(own, mark)));

/** The marks that some deductions take from outside themselves. */
export function usesOf(parts: readonly Step[]): Mark[] {
  return distinct(parts.flatMap((part, i) => part.uses.filter((use) => !made(parts.slice(0, i), use))));
}

export const cluesOf = (parts: readonly Pick<Step, "clues">[]): number[] => [
  ...new Set(parts.flatMap((part) => part.clues)),
];

export const followsFrom = (earlier: readonly Step[], later: readonly Step[]): boolean =>
  later.some(({ uses }) => uses.some((use) => made(earlier, use)));

/** Whether a deduction adds to a list of crosses in one row, or takes the cell that they leave. */
function continues({ point: last, lead: opening }: Step, { point, lead, recalls = [], technique }: Step): boolean {
  if (!last || !point || last.match || lead || recalls.length > 0 || opening?.form === "trial") return false;
  const sameLine = last.subject === point.subject && categoryOf(last.others[0]) === categoryOf(point.others[0]);
  return sameLine && (!point.match || technique === "last-cell");
}

/** Deductions as the runs that are said in one breath. One that goes without saying stays with the one before. */
export function runsOf(deductions: readonly Step[]): Step[][] {
  const runs: Step[][] = [];
  for (const deduction of deductions) {
    const run = runs.at(-1);
    if (run && (!deduction.point || continues(run[run.length - 1], deduction))) run.push(deduction);
    else runs.push([deduction]);
  }
  return runs;
}

const isPlacing = (run: readonly Step[]): boolean => run[0].technique === "carry" && run[0].marks[0].match;

function belongs(runs: readonly Step[][], run: readonly Step[]): boolean {
  const [first] = run;
  const last = runs[runs.length - 1];
  if (isPlacing(run) && followsFrom(runs.flat(), run)) return true;
  if (first.lead || runs.filter((other) => !isPlacing(other)).length >= MOST_RUNS) return false;
  // A "what if" is long enough with just what it settles.
  if (runs[0][0].assume) return runs.length === 1 && first.technique === "last-cell";
  const alike = first.technique === last[0].technique && first.point?.match === last[0].point?.match;
  return alike || followsFrom(runs.flat(), run) || first.point?.subject === last[0].point?.subject;
}

export function joined(parts: readonly Step[]): Step {
  if (parts.length === 1) return parts[0];
  const { technique } = parts.reduce((top, part) => (RUNGS[part.technique] > RUNGS[top.technique] ? part : top));
  const marks = distinct(parts.flatMap((part) => part.marks));
  return { technique, clues: cluesOf(parts), uses: usesOf(parts), marks, parts };
}

/** Groups neighbouring deductions into those of a step: a sentence or two about one thing. */
export function gathered(deductions: readonly Step[]): Step[][] {
  const steps: Step[][][] = [];
  for (const run of runsOf(deductions)) {
    const runs = steps.at(-1);
    if (runs && belongs(runs, run)) runs.push(run);
    else steps.push([run]);
  }
  return steps.map((runs) => runs.flat());
}
