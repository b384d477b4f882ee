// The words of a hint on a screen: one deduction, short enough to leave the board in sight.
import type { Step } from "../../solve/deduce/step.ts";
import { say, type Phrasebook } from "../language/say.ts";
import { StepWriter, type Explainable } from "./step-writer.ts";

/** In characters. */
export const LONGEST_HINT = 240;

/** A sentence that long names have made too long is cut after a comma, or else at a space. */
function piecesOf(sentence: string): string[] {
  if (sentence.length <= LONGEST_HINT) return [sentence];
  const start = sentence.slice(0, LONGEST_HINT);
  const [head] = /^.{80,}[,，；]/s.exec(start) ?? /^.+\s/s.exec(start) ?? [start];
  return [head.trim(), ...piecesOf(sentence.slice(head.length).trim())];
}

/** A deduction in one part. One that takes more, as a "what if" may, goes on in further parts and leaves nothing out. */
export function wordDeduction(step: Step, puzzle: Explainable, phrasebook: Phrasebook): string[] {
  const space = say(phrasebook, "steps.space");
  const parts: string[] = [];
  for (const piece of new StepWriter(puzzle, phrasebook).inFull(step).flatMap(piecesOf)) {
    const longer = parts.length > 0 ? parts.at(-1) + space + piece : undefined;
    if (longer !== undefined && longer.length <= LONGEST_HINT) parts[parts.length - 1] = longer;
    else parts.push(piece);
  }
  return parts;
}
