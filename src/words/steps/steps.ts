import { CULPRIT, categoryOf } from "../../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { explain } from "../../solve/deduce/explain.ts";
import type { Mark, Step, View } from "../../solve/deduce/step.ts";
import { joined, runsOf } from "../../solve/deduce/worked/merge.ts";
import { wayIn } from "../../solve/deduce/worked/way-in.ts";
import type { Phrasebook } from "../language/say.ts";
import { wordWayIn } from "./hint.ts";
import { StepWriter, type Explainable } from "./step-writer.ts";

type Styled = Explainable & Pick<StoredPuzzle, "style">;

export interface WorkedStep {
  step: Step;
  text: string;
}

/** A row is explained by position, since the fill-in table is what its reader has. */
export const viewOf = ({ style }: Pick<StoredPuzzle, "style">): View => (style === "row" ? "table" : "grid");

export const wordStep = (step: Step, puzzle: Explainable, phrasebook: Phrasebook): string =>
  new StepWriter(puzzle, phrasebook).write(step);

/** Where names are long, a step with more words than this is told as two. */
const MOST_WORDS = 45;

function inBreaths(step: Step, writer: StepWriter): Step[] {
  const runs = step.parts && !step.assume ? runsOf(step.parts) : [];
  if (runs.length < 2 || writer.write(step).split(" ").length <= MOST_WORDS) return [step];
  const halves = [runs.slice(0, runs.length >> 1), runs.slice(runs.length >> 1)];
  return halves.flatMap((half) => inBreaths(joined(half.flat()), writer));
}

export function workedSolution(puzzle: Styled, phrasebook: Phrasebook, view: View = viewOf(puzzle)): WorkedStep[] {
  const writer = new StepWriter(puzzle, phrasebook);
  const logic = logicOf(puzzle);
  const measurer = new StepWriter(puzzle, phrasebook);
  const steps = explain(logic, view, writer.voice.names()).flatMap((step) => inBreaths(step, measurer));
  const unmasks = ({ a, b, match }: Mark): boolean => match && b === CULPRIT && categoryOf(a) === logic.size.suspects;
  const culprit = steps
    .slice(0, -1)
    .flatMap(({ marks }) => marks)
    .find(unmasks)?.a;
  return steps.map((step) => ({ step, text: writer.write(step, step === steps.at(-1) ? culprit : undefined) }));
}

/** A book's hint: where the way in is, without what is found there. */
export const firstHint = (puzzle: Styled, phrasebook: Phrasebook, view: View = viewOf(puzzle)): string =>
  wordWayIn(wayIn(logicOf(puzzle), view), puzzle.categories, phrasebook);
