import { categoryOf, onAxis } from "../../../puzzle/model.ts";
import { RUNGS, covers, distinctMarks, type Mark, type Step } from "../step.ts";

/** A step has at most this many runs, besides placings and last cells. */
const MOST_RUNS = 3;

const made = (steps: readonly Step[], mark: Mark): boolean =>
  steps.some((step) => step.marks.some((own) => covers(own, mark)));

/** The marks that some deductions take from outside themselves. */
export function usesOf(parts: readonly Step[]): Mark[] {
  return distinctMarks(parts.flatMap((part, i) => part.uses.filter((use) => !made(parts.slice(0, i), use))));
}

export const cluesCitedBy = (parts: readonly Pick<Step, "clues">[]): number[] => [
  ...new Set(parts.flatMap((part) => part.clues)),
];

export const followsFrom = (earlier: readonly Step[], later: readonly Step[]): boolean =>
  later.some(({ uses }) => uses.some((use) => made(earlier, use)));

/** Whether a deduction adds to a run's list of crosses in one row, or takes the cell that they leave. */
function continues(run: readonly Step[], { point, lead, recalls = [], technique }: Step): boolean {
  const last = run[run.length - 1].point;
  if (!last || !point || last.match || recalls.length > 0 || run[0].assume) return false;
  if (technique !== "last-cell" && JSON.stringify(lead) !== JSON.stringify(run[0].lead)) return false;
  if (last.subject !== point.subject || categoryOf(last.others[0]) !== categoryOf(point.others[0])) return false;
  // "Ann did not pay £8, which leaves Bo" needs a list before it to be clear.
  return !point.match || (technique === "last-cell" && (!onAxis(last.subject) || run.length + last.others.length > 2));
}

/** Groups deductions into runs, each of which is said in one clause. An unsaid deduction joins the run before it. */
export function pointRunsOf(deductions: readonly Step[]): Step[][] {
  const runs: Step[][] = [];
  for (const deduction of deductions) {
    const run = runs.at(-1);
    if (run && (!deduction.point || continues(run, deduction))) run.push(deduction);
    else runs.push([deduction]);
  }
  return runs;
}

export const isPlacing = (run: readonly Step[]): boolean => run[0].technique === "carry" && run[0].marks[0].match;

function belongs(runs: readonly Step[][], run: readonly Step[]): boolean {
  const [first] = run;
  const last = runs[runs.length - 1];
  if (isPlacing(run) && followsFrom(runs.flat(), run)) return true;
  // A last cell is short, and reads best beside what left it.
  const room = first.technique === "last-cell" ? MOST_RUNS * 2 : MOST_RUNS;
  if (first.lead || runs.filter((other) => !isPlacing(other)).length >= room) return false;
  // A "what if" is long enough with just what it settles.
  if (runs[0][0].assume) return runs.length === 1 && first.technique === "last-cell";
  const alike = first.technique === last[0].technique && first.point?.match === last[0].point?.match;
  return alike || followsFrom(runs.flat(), run) || first.point?.subject === last[0].point?.subject;
}

export function joined(parts: readonly Step[]): Step {
  if (parts.length === 1) return parts[0];
  const { technique } = parts.reduce((top, part) => (RUNGS[part.technique] > RUNGS[top.technique] ? part : top));
  const marks = distinctMarks(parts.flatMap((part) => part.marks));
  return { technique, clues: cluesCitedBy(parts), uses: usesOf(parts), marks, parts };
}

/** Groups neighbouring deductions into those of a step: a sentence or two about one thing. */
export function groupedInSteps(deductions: readonly Step[]): Step[][] {
  const steps: Step[][][] = [];
  for (const run of pointRunsOf(deductions)) {
    const runs = steps.at(-1);
    if (runs && belongs(runs, run)) runs.push(run);
    else steps.push([run]);
  }
  return steps.map((runs) => runs.flat());
}
