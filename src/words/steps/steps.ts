import { explain, stages } from "../../solve/deduce/explain.ts";
import { covers, type Step, type View } from "../../solve/deduce/step.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import type { Phrasebook } from "../language/say.ts";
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

export function workedSolution(puzzle: Styled, phrasebook: Phrasebook, view: View = viewOf(puzzle)): WorkedStep[] {
  const writer = new StepWriter(puzzle, phrasebook);
  return explain(logicOf(puzzle), view).map((step) => ({ step, text: writer.write(step) }));
}

const reasons = (step: Step): boolean => (step.parts ?? [step]).some(({ uses }) => uses.length > 0);

/** The first step that does more than copy one clue into the grid, after the clues to mark before it. */
export function firstHint(puzzle: Styled, phrasebook: Phrasebook, view: View = viewOf(puzzle)): string {
  const writer = new StepWriter(puzzle, phrasebook);
  const { facts } = writer;
  const steps: Step[] = [];
  for (const stage of stages(logicOf(puzzle), view)) {
    steps.push(...stage);
    if (stage.some(reasons)) break;
  }
  const hint = steps.find(reasons) ?? steps.at(0);
  if (!hint) return facts.say("noHint");

  const before = steps
    .slice(0, steps.indexOf(hint))
    .flatMap((step) => step.parts ?? [step])
    .filter(({ marks }) => marks.some((mark) => hint.uses.some((use) => covers(mark, use))));
  const numbers = [...new Set(before.flatMap(({ clues }) => clues))].sort((a, b) => a - b).map((clue) => `${clue + 1}`);
  const start =
    numbers.length > 0 ? [facts.say("markFirst", { count: numbers.length, list: facts.list(numbers, "and") })] : [];
  return [...start, writer.write(hint)].join(facts.say("space"));
}
