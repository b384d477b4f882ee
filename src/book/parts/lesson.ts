import type { Step } from "../../solve/deduce/step.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";

/** A small puzzle and the solver's own way through it, on a staircase. */
export interface Lesson {
  readonly puzzle: StoredPuzzle;
  readonly steps: readonly { readonly marks: Step["marks"]; readonly text: string }[];
}
