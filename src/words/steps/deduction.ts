// The words of a hint on a screen: one deduction, short enough to leave the board in sight.
import type { Step } from "../../solve/deduce/step.ts";
import { say, type Phrasebook } from "../language/say.ts";
import { inHintParts } from "./hint-parts.ts";
import { StepWriter, type Explainable } from "./step-writer.ts";

/** A deduction in one part. One that takes more, as a "what if" may, goes on in further parts and leaves nothing out. */
export function wordDeduction(step: Step, puzzle: Explainable, phrasebook: Phrasebook): string[] {
  return inHintParts(new StepWriter(puzzle, phrasebook).inFull(step), say(phrasebook, "steps.space"));
}
